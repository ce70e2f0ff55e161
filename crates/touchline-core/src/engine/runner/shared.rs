//! What the threads of a match share, and starting and ending them.

use std::panic::{self, AssertUnwindSafe};
use std::thread::{self, Scope};
use std::time::Instant;

use parking_lot::{Mutex, RwLock};

use super::barrier::{Barrier, Broken};
use super::reader::panicked;
use super::stopwatch::Stopwatch;
use super::trace::{BidTrace, PlayerLog, PlayerTrace, TickTrace, TimedGrid};
use crate::engine::field::Field;
use crate::engine::field::grid::Grid;
use crate::engine::lineup::Slot;
use crate::engine::player::Players;
use crate::engine::reports::{BallReport, Reports};
use crate::engine::snapshot::Snapshot;
use crate::engine::{CellRect, MatchError};

pub struct Shared {
    pub grid: Grid,
    /// Read by everybody in the first three steps of a tick, and written by the referee in the last.
    pub snapshot: RwLock<Snapshot>,
    pub reports: Mutex<Reports>,
    /// Until the referee takes it.
    pub ball: Mutex<Option<BallReport>>,
    pub barrier: Barrier,
    pub stopwatches: [Stopwatch; Slot::COUNT],
    pub balls_stopwatch: Stopwatch,
    pub referees_stopwatch: Stopwatch,
    player_logs: [Mutex<PlayerLog>; Slot::COUNT],
    /// The shirt of the player whose thread was last started in each slot.
    started: Mutex<[Option<u8>; Slot::COUNT]>,
    failure: Mutex<Option<MatchError>>,
}

impl Shared {
    pub fn new(snapshot: &Snapshot, reports: &Reports) -> Self {
        let grid = Grid::new();
        snapshot.playing().for_each(|slot| (&grid).hold(slot, CellRect::under(snapshot.bodies.of(slot).position)));
        let (snapshot, reports) = (RwLock::new(snapshot.clone()), Mutex::new(reports.clone()));
        let (ball, barrier, stopwatches, balls_stopwatch, referees_stopwatch, player_logs, started, failure) =
            Default::default();
        Self {
            grid,
            snapshot,
            reports,
            ball,
            barrier,
            stopwatches,
            balls_stopwatch,
            referees_stopwatch,
            player_logs,
            started,
            failure,
        }
    }

    pub fn grid_for(&self, slot: Slot) -> TimedGrid<'_> {
        TimedGrid(&self.grid, &self.stopwatches[slot])
    }

    /// Hands on what a player has done in a tick.
    pub fn report(&self, snapshot: &Snapshot, player: &Players, slot: Slot, bidding: BidTrace) {
        self.stopwatches[slot].lock(&self.reports).copy(slot, &player.reports);
        let (number, intention) = (snapshot.man(slot).number, player.intention(snapshot, slot));
        *self.player_logs[slot].lock() = PlayerLog { number, bidding, intention };
    }

    /// Of the tick that began at `opened` and has just ended.
    pub fn trace(&self, snapshot: &Snapshot, opened: Instant) -> TickTrace {
        let player = |slot: Slot| {
            let PlayerLog { number, bidding, intention: (intention, target) } = *self.player_logs[slot].lock();
            (number == snapshot.man(slot).number).then(|| PlayerTrace {
                who: (slot.side(), number),
                holds: CellRect::under(snapshot.bodies.of(slot).position),
                bid: bidding.bid,
                outbid: bidding.outbid,
                intention,
                target,
                thread_time: self.stopwatches[slot].collect(opened),
            })
        };
        let players = snapshot.playing().filter_map(player).collect();
        let [ball, referee] = [&self.balls_stopwatch, &self.referees_stopwatch].map(|it| it.collect(opened));
        TickTrace { opened, players, ball, referee, waits: Vec::new() }
    }

    /// Starts a thread for each player who has none. `play` is given him, and his first tick.
    pub fn spawn_players<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        players: &mut Players,
        play: impl Fn(Players, Slot, u32) -> Result<(), Broken> + Copy + Send + 'scope,
    ) -> Result<(), Broken> {
        let (snapshot, mut started) = (self.snapshot.read(), self.started.lock());
        for slot in snapshot.playing() {
            if started[slot].replace(snapshot.man(slot).number) != Some(snapshot.man(slot).number) {
                players.follow_changes(&snapshot);
                self.stopwatches[slot].reset();
                let (player, tick) = (players.only(slot), snapshot.tick + 1);
                self.spawn(scope, player.of(slot).name(), move || play(player, slot, tick))?;
            }
        }
        Ok(())
    }

    pub fn spawn<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        name: String,
        actor: impl FnOnce() -> Result<(), Broken> + Send + 'scope,
    ) -> Result<(), Broken> {
        let spawned = thread::Builder::new().name(name.clone()).spawn_scoped(scope, move || self.guard(&name, actor));
        spawned.map(drop).map_err(|error| self.fail(error.into()))
    }

    /// Runs an actor. If it panics or finds the match over, nobody is left waiting for it.
    pub fn guard(&self, name: &str, actor: impl FnOnce() -> Result<(), Broken>) {
        let ended = panic::catch_unwind(AssertUnwindSafe(actor));
        if ended.unwrap_or_else(|panic| Err(self.fail(panicked(name, &*panic)))).is_err() {
            self.barrier.abort();
        }
    }

    /// Once every thread has ended.
    pub fn into_result(self) -> Result<(), MatchError> {
        self.failure.into_inner().map_or(Ok(()), Err)
    }

    fn fail(&self, error: MatchError) -> Broken {
        self.failure.lock().get_or_insert(error);
        Broken
    }
}
