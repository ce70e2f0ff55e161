//! A named thread for each player on the pitch, one for the ball and one for the referee.

use std::any::Any;
use std::panic::{self, AssertUnwindSafe};
use std::thread::{self, JoinHandle, Scope};

use crossbeam::channel::{self, Receiver, Sender};
use parking_lot::{Mutex, RwLock};

use super::barrier::{Barrier, Broken, Step};
use crate::engine::action::{BallReport, PlayerReport};
use crate::engine::ball::Ball;
use crate::engine::field::grid::Grid;
use crate::engine::lineup::Slot;
use crate::engine::player::Player;
use crate::engine::referee::Referee;
use crate::engine::snapshot::Snapshot;
use crate::engine::{Fixture, MatchError, Tick};

/// How many ticks the threads may play ahead of their reader before they sleep.
const AHEAD: usize = 64;

/// The reader's end. Dropping it joins every thread.
pub struct Threads {
    ticks: Option<Receiver<Tick>>,
    referee: Option<JoinHandle<Result<(), MatchError>>>,
}

/// What the actors share.
struct Ground {
    grid: Grid,
    /// Read by everybody in the first three steps of a tick, and written by the referee in the last.
    snapshot: RwLock<Snapshot>,
    players: [Mutex<PlayerReport>; Slot::COUNT],
    ball: Mutex<BallReport>,
    barrier: Barrier,
    failure: Mutex<Option<MatchError>>,
}

impl Threads {
    pub fn start(fixture: &Fixture) -> Result<Self, MatchError> {
        let (fixture, (sender, ticks)) = (fixture.clone(), channel::bounded(AHEAD));
        let referee = thread::Builder::new().name(Referee::NAME.to_owned()).spawn(move || host(&fixture, &sender))?;
        Ok(Self { ticks: Some(ticks), referee: Some(referee) })
    }

    /// Call it only until the last tick.
    pub fn next_tick(&mut self) -> Result<Tick, MatchError> {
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
        // With nobody listening the referee's next send fails, and he sends the others home.
        self.ticks = None;
        self.referee.take().map(JoinHandle::join);
    }
}

/// The referee's thread, which starts the others and outlives them.
fn host(fixture: &Fixture, ticks: &Sender<Tick>) -> Result<(), MatchError> {
    let grid = Grid::new();
    let (referee, snapshot) = Referee::open(fixture, &mut &grid);
    let ground = Ground::new(grid, snapshot);
    thread::scope(|scope| ground.guard(Referee::NAME, || ground.officiate(scope, referee, fixture.seed, ticks)));
    ground.failure.into_inner().map_or(Ok(()), Err)
}

impl Ground {
    fn new(grid: Grid, snapshot: Snapshot) -> Self {
        let (players, ball, barrier, failure) = Default::default();
        Self { grid, snapshot: RwLock::new(snapshot), players, ball, barrier, failure }
    }

    fn officiate<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        mut referee: Referee,
        seed: u64,
        ticks: &Sender<Tick>,
    ) -> Result<(), Broken> {
        let ball = Ball::new(&self.snapshot.read(), seed);
        self.spawn(scope, Ball::NAME.to_owned(), move || self.roll(ball))?;
        let mut shirts = [None; Slot::COUNT];
        loop {
            let snapshot = self.snapshot.read();
            let (tick, players) = (snapshot.tick + 1, snapshot.playing().count());
            for slot in snapshot.playing() {
                if shirts[slot].replace(snapshot.man(slot).number) != Some(snapshot.man(slot).number) {
                    let player = Player::new(&snapshot, slot, seed);
                    self.spawn(scope, player.name(), move || self.play(player, tick))?;
                }
            }
            ticks.send(referee.publish(&snapshot)).map_err(|_| Broken)?;
            drop(snapshot);
            if referee.has_finished() {
                return Err(Broken);
            }
            self.barrier.open(tick, players);
            self.barrier.wait_for(tick, Step::Referee)?;
            referee.officiate(&mut self.snapshot.write(), &self.reports(), &self.ball.lock(), &mut &self.grid);
        }
    }

    /// A player's thread, from the tick that he comes on until he leaves the pitch.
    fn play(&self, mut player: Player, first_tick: u32) -> Result<(), Broken> {
        for tick in first_tick.. {
            self.barrier.wait_for(tick, Step::Bid)?;
            let snapshot = self.snapshot.read();
            if !player.is_playing(&snapshot) {
                break;
            }
            player.decide_and_bid(&snapshot, &mut &self.grid);
            drop(snapshot);
            self.barrier.finish(tick, Step::Bid);

            self.barrier.wait_for(tick, Step::Move)?;
            player.step(&mut &self.grid, &mut self.players[player.slot()].lock());
            self.barrier.finish(tick, Step::Move);
        }
        Ok(())
    }

    /// The ball's thread.
    fn roll(&self, mut ball: Ball) -> Result<(), Broken> {
        for tick in 1.. {
            self.barrier.wait_for(tick, Step::Ball)?;
            *self.ball.lock() = ball.play(&self.snapshot.read(), &self.reports());
            self.barrier.finish(tick, Step::Ball);
        }
        Ok(())
    }

    fn reports(&self) -> [PlayerReport; Slot::COUNT] {
        self.players.each_ref().map(|report| *report.lock())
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
            self.barrier.break_up();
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
        let grid = Grid::new();
        let (referee, snapshot) = Referee::open(&plain_fixture(1), &mut &grid);
        let (ground, (sender, _reader)) = (Ground::new(grid, snapshot), channel::unbounded());
        thread::scope(|scope| {
            let streaker = || {
                ground.barrier.wait_for(20, Step::Move)?;
                panic!("tripped")
            };
            assert!(ground.spawn(scope, "home-99".to_owned(), streaker).is_ok());
            ground.guard(Referee::NAME, || ground.officiate(scope, referee, 1, &sender));
        });
        let failure = ground.failure.into_inner().unwrap();
        assert_eq!(failure.to_string(), "the match stopped because its thread home-99 failed: tripped");
    }
}
