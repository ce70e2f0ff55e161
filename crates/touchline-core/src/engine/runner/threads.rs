//! A named thread for each player on the pitch, one for the ball and one for the referee.

use std::thread::{self, Scope};
use std::time::Instant;

use crossbeam::channel::Sender;

use super::barrier::{Broken, Step};
use super::inline::Inline;
use super::reader::{Played, Reader};
use super::shared::Shared;
use super::stopwatch::Activity;
use super::trace::{BidTrace, Traced};
use crate::engine::MatchError;
use crate::engine::ball::Ball;
use crate::engine::lineup::Slot;
use crate::engine::player::Players;
use crate::engine::referee::Referee;

/// How many ticks the threads may play ahead of their reader before they sleep.
const AHEAD: usize = 64;

/// Plays on from the inline runner's latest tick, which is not the match's last.
pub fn take_over(actors: Inline) -> Result<Reader, MatchError> {
    Reader::start(AHEAD, move |ticks| {
        let shared = Shared::new(&actors.snapshot, &actors.players.reports);
        thread::scope(|scope| shared.guard(Referee::NAME, || shared.officiate(scope, actors, ticks)));
        shared.into_result()
    })
}

impl Shared {
    /// The referee's thread.
    fn officiate<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        Inline { mut players, ball, mut referee, mut digest, snapshot, .. }: Inline,
        ticks: &Sender<Played>,
    ) -> Result<(), Broken> {
        let first_tick = snapshot.tick + 1;
        self.spawn(scope, Ball::NAME.to_owned(), move || self.run_ball(ball, first_tick))?;
        while !referee.has_finished() {
            self.spawn_players(scope, &mut players, |player, slot, tick| self.play(player, slot, tick))?;
            let opened = self.run_to_the_referees_step()?;
            let (mut snapshot, ball) = (self.snapshot.write(), self.ball.lock().take().ok_or(Broken)?);
            referee.officiate(&mut snapshot, &self.reports.lock(), &ball, &mut &self.grid);
            let played = referee.publish(&snapshot);
            digest.add(&snapshot, &played.events);
            let trace = self.trace(&snapshot, opened);
            drop(snapshot);
            ticks.send((played, digest.clone(), trace)).map_err(|_| Broken)?;
        }
        Err(Broken)
    }

    /// Opens the next tick, and gives when he did so.
    pub fn run_to_the_referees_step(&self) -> Result<Instant, Broken> {
        let snapshot = self.snapshot.read();
        let (tick, party) = (snapshot.tick + 1, snapshot.playing().count());
        self.referees_stopwatch.begin(Activity::WaitAtBarrier);
        let opened = Instant::now();
        self.barrier.open(tick, party);
        self.barrier.wait_for(tick, Step::Referee)?;
        self.referees_stopwatch.begin(Activity::Referee);
        Ok(opened)
    }

    /// A player's thread, from the tick that he comes on until he leaves the pitch.
    fn play(&self, mut player: Players, slot: Slot, first_tick: u32) -> Result<(), Broken> {
        let stopwatch = &self.stopwatches[slot];
        for tick in first_tick.. {
            self.barrier.wait_for(tick, Step::Bid)?;
            let (snapshot, mut bidding) = (self.snapshot.read(), BidTrace::default());
            if !player.of(slot).is_playing(&snapshot) {
                break;
            }
            stopwatch.begin(Activity::Decide);
            player.decide_and_bid(&snapshot, &mut Traced(self.grid_for(slot), &mut bidding));
            stopwatch.begin(Activity::WaitAtBarrier);
            self.barrier.finish(tick, Step::Bid);

            self.barrier.wait_for(tick, Step::Move)?;
            stopwatch.begin(Activity::Move);
            player.step(&snapshot, &mut Traced(self.grid_for(slot), &mut bidding));
            self.report(&snapshot, &player, slot, bidding);
            drop(snapshot);
            stopwatch.begin(Activity::WaitAtBarrier);
            self.barrier.finish(tick, Step::Move);
        }
        Ok(())
    }

    /// The ball's thread.
    pub fn run_ball(&self, mut ball: Ball, first_tick: u32) -> Result<(), Broken> {
        self.balls_stopwatch.begin(Activity::WaitAtBarrier);
        for tick in first_tick.. {
            self.barrier.wait_for(tick, Step::Ball)?;
            self.balls_stopwatch.begin(Activity::Ball);
            *self.ball.lock() = Some(ball.play(&self.snapshot.read(), &self.reports.lock()));
            self.balls_stopwatch.begin(Activity::WaitAtBarrier);
            self.barrier.finish(tick, Step::Ball);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crossbeam::channel;

    use super::*;
    use crate::engine::scenario::plain_fixture;

    #[test]
    fn a_panic_in_one_thread_ends_the_match_with_its_name_and_leaves_nobody_waiting() {
        let actors = Inline::new(&plain_fixture(1));
        let (shared, (sender, _reader)) =
            (Shared::new(&actors.snapshot, &actors.players.reports), channel::unbounded());
        thread::scope(|scope| {
            let streaker = || {
                shared.barrier.wait_for(20, Step::Move)?;
                panic!("tripped")
            };
            assert!(shared.spawn(scope, "home-99".to_owned(), streaker).is_ok());
            shared.guard(Referee::NAME, || shared.officiate(scope, actors, &sender));
        });
        let failure = shared.into_result().unwrap_err();
        assert_eq!(failure.to_string(), "the match stopped because its thread home-99 failed: tripped");
    }
}
