//! The thesis's design: no barrier. Each thread sleeps, wakes, and locks the cells that it steps into, so the
//! scheduler decides who is first. Nobody acts twice on one snapshot, and one who oversleeps misses a tick.

use std::collections::BTreeSet;
use std::thread;

use super::Experiment;
use crate::engine::ball::Ball;
use crate::engine::field::Field;
use crate::engine::field::claim::Ranks;
use crate::engine::field::grid::Locks;
use crate::engine::lineup::Slot;
use crate::engine::player::Players;
use crate::engine::runner::barrier::Broken;
use crate::engine::runner::stopwatch::Stopwatch;
use crate::engine::runner::trace::{BidTrace, Traced};
use crate::engine::{Activity, CellRect};

/// The cells that one player has locked. A cell is locked for as long as it has an owner.
pub(super) struct HeldCells<'a> {
    pub experiment: &'a Experiment,
    pub slot: Slot,
    pub cells: BTreeSet<usize>,
    /// The cell that he has found taken, and will wait for.
    wanted: Option<usize>,
}

impl Experiment {
    /// Until the next tick is due, or `lag` of a tick after that.
    pub(super) fn sleep(&self, stopwatch: &Stopwatch, lag: f64) -> Result<(), Broken> {
        stopwatch.begin(Activity::Sleep);
        let tick = self.controls().sleep;
        let ticks_gone = self.began.elapsed().div_duration_f64(tick) + 1.0 - lag;
        thread::sleep(tick.mul_f64(1.0 - ticks_gone.fract()));
        self.shared.barrier.check()
    }

    pub(super) fn play_freely(&self, mut player: Players, slot: Slot) -> Result<(), Broken> {
        let (shared, stopwatch, mut last_tick) = (&self.shared, &self.shared.stopwatches[slot], None);
        let mut held = HeldCells { experiment: self, slot, cells: BTreeSet::new(), wanted: None };
        loop {
            self.sleep(stopwatch, 0.0)?;
            let (snapshot, mut bidding) = (shared.snapshot.read(), BidTrace::default());
            if !player.of(slot).is_playing(&snapshot) {
                held.unlock_all_but_those_under_him();
                return Ok(());
            } else if last_tick.replace(snapshot.tick) == Some(snapshot.tick) {
                continue;
            }
            held.cells.extend(CellRect::under(snapshot.bodies.of(slot).position).cells());
            self.decide(&mut player, slot, &snapshot);
            stopwatch.begin(Activity::Move);
            player.bid(&snapshot, &mut Traced(&mut held, &mut bidding));
            player.step(&snapshot, &mut &mut held);
            shared.report(&snapshot, &player, slot, bidding);
            match held.wanted.take() {
                Some(cell) => held.wait_for(cell, snapshot)?,
                None => held.unlock_all_but_those_under_him(),
            }
        }
    }

    pub(super) fn run_ball_freely(&self, mut ball: Ball) -> Result<(), Broken> {
        let (shared, stopwatch) = (&self.shared, &self.shared.balls_stopwatch);
        loop {
            self.sleep(stopwatch, 0.0)?;
            let snapshot = shared.snapshot.read();
            shared.ball.lock().get_or_insert_with(|| {
                stopwatch.begin(Activity::Ball);
                ball.play(&snapshot, &stopwatch.lock(&shared.reports))
            });
        }
    }
}

impl HeldCells<'_> {
    /// The check and the taking are one step, so no two can both succeed.
    fn try_lock(&mut self, cell: usize) -> bool {
        let mut grid = self.experiment.shared.grid_for(self.slot);
        let is_his = grid.with(cell, |cell| *cell.owner.get_or_insert(self.slot) == self.slot);
        self.cells.extend(is_his.then_some(cell));
        is_his
    }

    fn unlock_all_but_those_under_him(&mut self) {
        let (Experiment { shared, waiters, .. }, slot) = (self.experiment, self.slot);
        let under_him = CellRect::under(shared.stopwatches[slot].lock(&shared.reports).bodies.of(slot).position);
        for cell in self.cells.extract_if(.., |&cell| !under_him.overlaps(CellRect::of_cell(cell))) {
            shared.grid_for(slot).release(slot, CellRect::of_cell(cell));
            waiters.wake(cell);
        }
    }
}

/// He holds all the cells of a step once he has bid for them, and lets the rest go after it.
impl Field for &mut HeldCells<'_> {
    fn is_free_for(&mut self, slot: Slot, rect: CellRect) -> bool {
        self.experiment.shared.grid_for(slot).is_free_for(slot, rect)
    }

    fn bid(&mut self, _: Slot, rect: CellRect, _: Ranks) -> bool {
        // One who will wait does not try to go round.
        if self.wanted.is_some() {
            return false;
        }
        let taken = rect.cells().find(|&cell| !self.try_lock(cell));
        self.wanted = taken.filter(|&cell| self.may_wait_for(cell));
        taken.is_none()
    }

    fn is_won(&mut self, _: Slot, _: CellRect, _: Ranks) -> bool {
        true
    }

    fn hold(&mut self, _: Slot, _: CellRect) {}

    fn release(&mut self, _: Slot, _: CellRect) {}
}
