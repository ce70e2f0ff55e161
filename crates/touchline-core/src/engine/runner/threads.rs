//! A named thread for each player on the pitch, one for the ball and one for the referee.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::thread::{self, JoinHandle, Scope};
use std::time::Instant;

use crossbeam::channel::{self, Receiver, Sender};
use parking_lot::{Mutex, RwLock};

use super::barrier::{Barrier, Broken, Step};
use super::digest::Digest;
use super::inline::Inline;
use super::trace::{PlayerLog, PlayerTrace, Stopwatch, TickTrace, TracedGrid};
use crate::engine::ball::Ball;
use crate::engine::field::Field;
use crate::engine::field::grid::Grid;
use crate::engine::lineup::Slot;
use crate::engine::player::Players;
use crate::engine::referee::Referee;
use crate::engine::reports::{BallReport, Reports};
use crate::engine::snapshot::Snapshot;
use crate::engine::{CellRect, MatchError, Tick};

/// How many ticks the threads may play ahead of their reader before they sleep.
const AHEAD: usize = 64;

type Played = (Tick, Digest, TickTrace);

/// The reader's end. Dropping it joins every thread.
pub struct Threads {
    ticks: Option<Receiver<Played>>,
    referee: Option<JoinHandle<Result<(), MatchError>>>,
}

/// What the actors share.
struct Shared {
    grid: Grid,
    /// Read by everybody in the first three steps of a tick, and written by the referee in the last.
    snapshot: RwLock<Snapshot>,
    reports: Mutex<Reports>,
    ball: Mutex<BallReport>,
    player_logs: [Mutex<PlayerLog>; Slot::COUNT],
    balls_stopwatch: Mutex<Stopwatch>,
    barrier: Barrier,
    failure: Mutex<Option<MatchError>>,
}

impl Threads {
    /// Plays on from the inline runner's latest tick, which is not the match's last.
    pub fn take_over(actors: Inline) -> Result<Self, MatchError> {
        let (sender, ticks) = channel::bounded(AHEAD);
        let referee =
            thread::Builder::new().name(Referee::NAME.to_owned()).spawn(move || run_referee(actors, &sender))?;
        Ok(Self { ticks: Some(ticks), referee: Some(referee) })
    }

    /// Call it only until the last tick.
    pub fn next_tick(&mut self) -> Result<Played, MatchError> {
        if let Some(tick) = self.ticks.as_ref().and_then(|ticks| ticks.recv().ok()) {
            return Ok(tick);
        }
        match self.referee.take().map(JoinHandle::join) {
            Some(Ok(Err(failure))) => Err(failure),
            Some(Err(panic)) => Err(panicked(Referee::NAME, &*panic)),
            _ => Err(panicked(Referee::NAME, &"it had already stopped")),
        }
    }
}

impl Drop for Threads {
    fn drop(&mut self) {
        // With nobody listening the referee's next send fails, and he aborts the barrier.
        self.ticks = None;
        self.referee.take().map(JoinHandle::join);
    }
}

/// The referee's thread, which starts the others and outlives them.
fn run_referee(actors: Inline, ticks: &Sender<Played>) -> Result<(), MatchError> {
    let shared = Shared::new(&actors);
    thread::scope(|scope| shared.guard(Referee::NAME, || shared.officiate(scope, actors, ticks)));
    shared.failure.into_inner().map_or(Ok(()), Err)
}

impl Shared {
    fn new(actors: &Inline) -> Self {
        let (grid, snapshot) = (Grid::new(), actors.snapshot.clone());
        let reports = Mutex::new(actors.players.reports.clone());
        snapshot.playing().for_each(|slot| (&grid).hold(slot, CellRect::under(snapshot.bodies.of(slot).position)));
        let (ball, player_logs, balls_stopwatch, barrier, failure) = Default::default();
        Self { grid, snapshot: RwLock::new(snapshot), reports, ball, player_logs, balls_stopwatch, barrier, failure }
    }

    fn officiate<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        Inline { mut players, ball, mut referee, mut digest, .. }: Inline,
        ticks: &Sender<Played>,
    ) -> Result<(), Broken> {
        let first_tick = self.snapshot.read().tick + 1;
        self.spawn(scope, Ball::NAME.to_owned(), move || self.run_ball(ball, first_tick))?;
        let (mut shirts, mut stopwatch) = ([None; Slot::COUNT], Stopwatch::default());
        while !referee.has_finished() {
            let snapshot = self.snapshot.read();
            let (tick, party) = (snapshot.tick + 1, snapshot.playing().count());
            for slot in snapshot.playing() {
                if shirts[slot].replace(snapshot.man(slot).number) != Some(snapshot.man(slot).number) {
                    players.follow_changes(&snapshot);
                    let player = players.only(slot);
                    self.spawn(scope, player.of(slot).name(), move || self.play(player, slot, tick))?;
                }
            }
            drop(snapshot);
            let opened = Instant::now();
            self.barrier.open(tick, party);
            self.barrier.wait_for(tick, Step::Referee)?;
            let played = stopwatch.time(0, || {
                let mut snapshot = self.snapshot.write();
                referee.officiate(&mut snapshot, &self.reports.lock(), &self.ball.lock(), &mut &self.grid);
                let played = referee.publish(&snapshot);
                digest.add(&snapshot, &played.events);
                played
            });
            ticks.send((played, digest.clone(), self.trace(&stopwatch, opened))).map_err(|_| Broken)?;
        }
        Err(Broken)
    }

    /// A player's thread, from the tick that he comes on until he leaves the pitch.
    fn play(&self, mut player: Players, slot: Slot, first_tick: u32) -> Result<(), Broken> {
        let mut stopwatch = Stopwatch::default();
        for tick in first_tick.. {
            self.barrier.wait_for(tick, Step::Bid)?;
            let (snapshot, mut bidding) = (self.snapshot.read(), Default::default());
            if !player.of(slot).is_playing(&snapshot) {
                break;
            }
            stopwatch.time(0, || player.decide_and_bid(&snapshot, &mut TracedGrid(&self.grid, &mut bidding)));
            let (number, intention) = (snapshot.man(slot).number, player.intention(&snapshot, slot));
            drop(snapshot);
            self.barrier.finish(tick, Step::Bid);

            self.barrier.wait_for(tick, Step::Move)?;
            stopwatch.time(1, || player.step(&self.snapshot.read(), &mut TracedGrid(&self.grid, &mut bidding)));
            self.reports.lock().copy(slot, &player.reports);
            *self.player_logs[slot].lock() = PlayerLog { number, stopwatch, bidding, intention };
            self.barrier.finish(tick, Step::Move);
        }
        Ok(())
    }

    /// The ball's thread.
    fn run_ball(&self, mut ball: Ball, first_tick: u32) -> Result<(), Broken> {
        for tick in first_tick.. {
            self.barrier.wait_for(tick, Step::Ball)?;
            *self.ball.lock() =
                self.balls_stopwatch.lock().time(0, || ball.play(&self.snapshot.read(), &self.reports.lock()));
            self.barrier.finish(tick, Step::Ball);
        }
        Ok(())
    }

    /// Call it between ticks, while all but the referee wait.
    fn trace(&self, referees: &Stopwatch, opened: Instant) -> TickTrace {
        let (snapshot, now) = (self.snapshot.read(), Instant::now());
        let player = |slot: Slot| {
            let PlayerLog { number, stopwatch, bidding, intention: (intention, target) } =
                *self.player_logs[slot].lock();
            (number == snapshot.man(slot).number).then(|| PlayerTrace {
                who: (slot.side(), number),
                holds: CellRect::under(snapshot.bodies.of(slot).position),
                bid: bidding.bid,
                outbid: bidding.outbid,
                intention,
                target,
                thread_time: stopwatch.thread_time(opened, now),
            })
        };
        let [ball, referee] =
            [*self.balls_stopwatch.lock(), *referees].map(|stopwatch| stopwatch.thread_time(opened, now));
        TickTrace { players: snapshot.playing().filter_map(player).collect(), ball, referee }
    }

    fn spawn<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        name: String,
        actor: impl FnOnce() -> Result<(), Broken> + Send + 'scope,
    ) -> Result<(), Broken> {
        let spawned = thread::Builder::new().name(name.clone()).spawn_scoped(scope, move || self.guard(&name, actor));
        spawned.map(drop).map_err(|error| self.fail(error.into()))
    }

    /// Runs an actor. If it panics or finds the match over, nobody is left waiting for it.
    fn guard(&self, name: &str, actor: impl FnOnce() -> Result<(), Broken>) {
        let ended = panic::catch_unwind(AssertUnwindSafe(actor));
        if ended.unwrap_or_else(|panic| Err(self.fail(panicked(name, &*panic)))).is_err() {
            self.barrier.abort();
        }
    }

    fn fail(&self, error: MatchError) -> Broken {
        self.failure.lock().get_or_insert(error);
        Broken
    }
}

fn panicked(thread: &str, panic: &(dyn Any + Send)) -> MatchError {
    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    MatchError::Panicked { thread: thread.to_owned(), message: message.unwrap_or("it gave no reason").to_owned() }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scenario::plain_fixture;

    #[test]
    fn a_panic_in_one_thread_ends_the_match_with_its_name_and_leaves_nobody_waiting() {
        let actors = Inline::new(&plain_fixture(1));
        let (shared, (sender, _reader)) = (Shared::new(&actors), channel::unbounded());
        thread::scope(|scope| {
            let streaker = || {
                shared.barrier.wait_for(20, Step::Move)?;
                panic!("tripped")
            };
            assert!(shared.spawn(scope, "home-99".to_owned(), streaker).is_ok());
            shared.guard(Referee::NAME, || shared.officiate(scope, actors, &sender));
        });
        let failure = shared.failure.into_inner().unwrap();
        assert_eq!(failure.to_string(), "the match stopped because its thread home-99 failed: tripped");
    }
}
