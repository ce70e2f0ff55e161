//! The field for a single thread. It keeps each player's rectangle instead of each cell's owner,
//! which gives the grid's answers in a few vector instructions.

use super::Field;
use super::claim::Bid;
use super::patch::Patch;
use crate::engine::lineup::Slot;

/// The slots, rounded up to whole vectors.
const LANES: usize = 32;
/// A column beyond the field.
const NOWHERE: Patch = Patch { columns: [u8::MAX; 2], rows: [u8::MAX; 2] };

#[derive(Clone, Debug, Default)]
pub struct Ledger {
    held: Patches,
    wanted: Patches,
    bids: [Bid; Slot::COUNT],
}

/// One for each slot, edge by edge.
#[derive(Clone, Debug)]
struct Patches([[u8; LANES]; 4]);

impl Default for Patches {
    fn default() -> Self {
        Self([[u8::MAX; LANES]; 4])
    }
}

impl Patches {
    #[inline]
    fn set(&mut self, slot: Slot, patch: Patch) {
        let ([left, right, bottom, top], lane) = (&mut self.0, slot.of_all() % LANES);
        ([left[lane], right[lane]], [bottom[lane], top[lane]]) = (patch.columns, patch.rows);
    }

    #[inline]
    fn overlaps(&self, lane: usize, patch: Patch) -> bool {
        let [left, right, bottom, top] = &self.0;
        (left[lane] <= patch.columns[1])
            & (right[lane] >= patch.columns[0])
            & (bottom[lane] <= patch.rows[1])
            & (top[lane] >= patch.rows[0])
    }

    #[inline]
    fn count_overlaps(&self, patch: Patch) -> u8 {
        (0..LANES).fold(0, |count, lane| count.wrapping_add(u8::from(self.overlaps(lane, patch))))
    }
}

impl Field for Ledger {
    #[inline]
    fn is_free_for(&mut self, slot: Slot, patch: Patch) -> bool {
        self.held.count_overlaps(patch) == u8::from(self.held.overlaps(slot.of_all(), patch))
    }

    #[inline]
    fn bid(&mut self, slot: Slot, patch: Patch, bid: Bid) {
        self.wanted.set(slot, patch);
        self.bids[slot] = bid;
    }

    #[inline]
    fn is_won(&mut self, patch: Patch, bid: Bid) -> bool {
        self.wanted.count_overlaps(patch) == 1
            || Slot::all().all(|slot| self.bids[slot] <= bid || !self.wanted.overlaps(slot.of_all(), patch))
    }

    #[inline]
    fn hold(&mut self, slot: Slot, patch: Patch) {
        self.held.set(slot, patch);
    }

    #[inline]
    fn release(&mut self, slot: Slot, _: Patch) {
        self.held.set(slot, NOWHERE);
    }
}
