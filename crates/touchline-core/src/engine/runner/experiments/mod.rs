//! The real players on real threads, with one safeguard changed. They are for teaching, and no ordinary match comes here.

mod deadlock;
mod free_running;
mod locks_off;
mod scene;
#[cfg(test)]
mod tests;
mod with_barrier;

use std::sync::Arc;
use std::thread::{self, Scope};
use std::time::{Duration, Instant};

use crossbeam::channel::Sender;
use parking_lot::Mutex;

pub use self::deadlock::Cure;
use self::deadlock::Waiters;
pub use self::locks_off::RACE_WINDOW;
pub use self::scene::Scene;
pub use self::with_barrier::SLOW_STEP;
use super::barrier::Broken;
use super::inline::Inline;
use super::reader::{Played, Reader};
use super::shared::Shared;
use super::stopwatch::Activity;
use super::{Driver, Match};
use crate::engine::ball::Ball;
use crate::engine::lineup::Slot;
use crate::engine::player::Players;
use crate::engine::referee::Referee;
use crate::engine::reports::Reports;
use crate::engine::snapshot::Snapshot;
use crate::engine::{Fixture, MatchError, Side};

/// Few, so that a change to the controls soon shows.
const AHEAD: usize = 4;
/// With no barrier, the referee wakes this share of a tick after the others, by when most have usually moved.
const REFEREES_LAG: f64 = 0.7;

/// How the threads keep out of each other's way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    /// An ordinary match's: bid, barrier, move, barrier.
    Bids,
    /// Check, then move, with no lock held between.
    LocksOff,
    /// No barrier: sleep, then lock the cells ahead or go round.
    FreeRunning,
    /// The same, but he keeps his cells while he waits for one that is taken.
    Deadlock,
}

/// What can be changed while an experiment runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Controls {
    /// How long each thread sleeps in a tick, where there is no barrier. It is above zero.
    pub sleep: Duration,
    pub cure: Option<Cure>,
    /// The player whose thread takes [`SLOW_STEP`] longer to decide, where there is a barrier.
    pub slow: Option<(Side, u8)>,
    pub are_ranks_fixed: bool,
}

impl Controls {
    pub fn sleeping(sleep: Duration) -> Self {
        Self { sleep, cure: None, slow: None, are_ranks_fixed: false }
    }
}

struct Experiment {
    shared: Shared,
    protocol: Protocol,
    /// `None` in a match.
    scene: Option<Scene>,
    controls: Arc<Mutex<Controls>>,
    waiters: Waiters,
    began: Instant,
}

impl Match {
    /// While threads are deadlocked the clock stands still, and [`Match::advance`] gives the same frame again.
    #[doc(hidden)]
    pub fn experiment(
        fixture: &Fixture,
        protocol: Protocol,
        scene: Option<Scene>,
        controls: Arc<Mutex<Controls>>,
    ) -> Result<Self, MatchError> {
        let mut actors = Inline::new(fixture);
        scene.into_iter().for_each(|scene| scene.set(&mut actors));
        let start = move |actors: Inline| {
            Reader::start(AHEAD, move |ticks| {
                let shared =
                    Shared::new(&actors.snapshot, &Reports { bodies: actors.snapshot.bodies, ..Reports::default() });
                let it = Experiment {
                    shared,
                    protocol,
                    scene,
                    controls,
                    waiters: Waiters::default(),
                    began: Instant::now(),
                };
                thread::scope(|scope| it.shared.guard(Referee::NAME, || it.officiate(scope, actors, ticks)));
                it.shared.into_result()
            })
        };
        Self { driver: Driver::Inline(Box::new(actors)), started: false, outcome: None }.hand_over(start)
    }
}

impl Experiment {
    fn controls(&self) -> Controls {
        *self.controls.lock()
    }

    fn has_barrier(&self) -> bool {
        matches!(self.protocol, Protocol::Bids | Protocol::LocksOff)
    }

    fn decide(&self, player: &mut Players, slot: Slot, snapshot: &Snapshot) {
        self.shared.stopwatches[slot].begin(Activity::Decide);
        match self.scene {
            Some(scene) => scene.direct(player, slot, snapshot),
            None => player.decide(snapshot, player.who()),
        }
    }

    /// The referee's thread.
    fn officiate<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        Inline { mut players, ball, mut referee, mut digest, .. }: Inline,
        ticks: &Sender<Played>,
    ) -> Result<(), Broken> {
        let (shared, has_barrier) = (&self.shared, self.has_barrier());
        let run_ball = move || if has_barrier { shared.run_ball(ball, 1) } else { self.run_ball_freely(ball) };
        let play = move |player, slot, tick| match has_barrier {
            true => self.play_with_barrier(player, slot, tick),
            false => self.play_freely(player, slot),
        };
        shared.spawn(scope, Ball::NAME.to_owned(), run_ball)?;
        let mut is_deadlocked = false;
        while !referee.has_finished() {
            shared.spawn_players(scope, &mut players, play)?;
            let opened = if has_barrier { shared.run_to_the_referees_step()? } else { self.sleep_as_referee()? };
            let mut snapshot = shared.snapshot.write();
            let is_new = !is_deadlocked && self.end_tick(&mut referee, &mut snapshot);
            let mut played = referee.publish(&snapshot);
            if !is_new || self.scene.is_some() {
                played.events.clear();
            }
            is_new.then(|| digest.add(&snapshot, &played.events));
            let mut trace = shared.trace(&snapshot, opened);
            trace.waits = self.waiters.graph(&snapshot, &shared.grid);
            is_deadlocked = !trace.deadlock().is_empty();
            drop(snapshot);
            ticks.send((played, digest.clone(), trace)).map_err(|_| Broken)?;
        }
        Err(Broken)
    }

    /// Until the ball has moved, since there is nothing to judge before that. Gives when he began.
    fn sleep_as_referee(&self) -> Result<Instant, Broken> {
        let (opened, stopwatch) = (Instant::now(), &self.shared.referees_stopwatch);
        self.sleep(stopwatch, REFEREES_LAG)?;
        while self.shared.ball.lock().is_none() {
            self.sleep(stopwatch, REFEREES_LAG)?;
        }
        stopwatch.begin(Activity::Referee);
        Ok(opened)
    }

    /// Gives whether there was one to end.
    fn end_tick(&self, referee: &mut Referee, snapshot: &mut Snapshot) -> bool {
        let Some(ball) = self.shared.ball.lock().take() else { return false };
        let (mut reports, field) = (self.shared.reports.lock(), &mut &self.shared.grid);
        match self.scene {
            Some(scene) => scene.end_tick(snapshot, &reports, field),
            None => referee.officiate(snapshot, &reports, &ball, field),
        }
        if self.controls().are_ranks_fixed {
            snapshot.draw = 0;
        }
        // With no barrier, one whom he has just placed may miss the next tick, or be waiting for a cell far away.
        let is_placed = |&slot: &Slot| snapshot.bodies.of(slot).position != reports.bodies.of(slot).position;
        Slot::all()
            .filter(|slot| is_placed(slot) || !snapshot.playing().has(*slot))
            .for_each(|it| self.waiters.call_off(it));
        reports.bodies = snapshot.bodies;
        true
    }
}
