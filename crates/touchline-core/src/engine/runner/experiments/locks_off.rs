//! Check, then move. Each look at a cell and each write to one takes its lock, so this is safe Rust with no data
//! race. But no lock is held from the check to the move, and that is a race condition.

use std::thread;
use std::time::Duration;

use super::Experiment;
use crate::engine::field::Field;
use crate::engine::field::claim::Ranks;
use crate::engine::lineup::Slot;
use crate::engine::player::Players;
use crate::engine::runner::trace::{BidTrace, TimedGrid, Traced};
use crate::engine::snapshot::Snapshot;
use crate::engine::{Activity, CellRect};

/// The sleep between the check and the move. The race is there without it, but far too rare for a class.
pub const RACE_WINDOW: Duration = Duration::from_micros(300);

impl Experiment {
    pub(super) fn check_then_move(&self, player: &mut Players, slot: Slot, snapshot: &Snapshot, log: &mut BidTrace) {
        let (stopwatch, mut field) = (&self.shared.stopwatches[slot], Traced(NoBids(self.shared.grid_for(slot)), log));
        stopwatch.begin(Activity::Check);
        player.bid(snapshot, &mut field);
        if field.1.bid.is_some() {
            stopwatch.begin(Activity::Sleep);
            thread::sleep(RACE_WINDOW);
        }
        stopwatch.begin(Activity::Move);
        player.step(snapshot, &mut field);
    }
}

/// A field on which a bid only looks whether the cells are free, and always wins.
struct NoBids<'a>(TimedGrid<'a>);

impl Field for NoBids<'_> {
    fn is_free_for(&mut self, slot: Slot, rect: CellRect) -> bool {
        self.0.is_free_for(slot, rect)
    }

    fn bid(&mut self, slot: Slot, rect: CellRect, _: Ranks) -> bool {
        self.is_free_for(slot, rect)
    }

    fn is_won(&mut self, _: Slot, _: CellRect, _: Ranks) -> bool {
        true
    }

    fn hold(&mut self, slot: Slot, rect: CellRect) {
        self.0.hold(slot, rect);
    }

    fn release(&mut self, slot: Slot, rect: CellRect) {
        self.0.release(slot, rect);
    }
}
