//! The field that the threads share: each cell behind its own lock.

use parking_lot::Mutex;

use super::Field;
use super::claim::{Bid, Ranks};
use super::rect::{CELLS, CellRect};
use crate::engine::lineup::Slot;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    pub owner: Option<Slot>,
    /// The best so far. A later tick outbids an earlier one, so nobody needs to clear it.
    pub bid: Bid,
}

/// Cells that are locked one at a time, so that there is no order of locking to get wrong.
pub trait Locks {
    fn with<R>(&mut self, cell: usize, visit: impl FnOnce(&mut Cell) -> R) -> R;
}

pub struct Grid(Box<[Mutex<Cell>]>);

impl Grid {
    pub fn new() -> Self {
        Self((0..CELLS).map(|_| Mutex::default()).collect())
    }

    pub fn cell(&self, cell: usize) -> &Mutex<Cell> {
        &self.0[cell]
    }
}

impl Locks for &Grid {
    fn with<R>(&mut self, cell: usize, visit: impl FnOnce(&mut Cell) -> R) -> R {
        visit(&mut self.0[cell].lock())
    }
}

impl<L: Locks> Field for L {
    fn is_free_for(&mut self, slot: Slot, rect: CellRect) -> bool {
        rect.cells().all(|cell| self.with(cell, |cell| cell.owner.is_none_or(|owner| owner == slot)))
    }

    fn bid(&mut self, slot: Slot, rect: CellRect, ranks: Ranks) -> bool {
        let (free, bid) = (self.is_free_for(slot, rect), ranks.bid_of(slot));
        if free {
            rect.cells().for_each(|cell| self.with(cell, |cell| cell.bid = cell.bid.max(bid)));
        }
        free
    }

    fn is_won(&mut self, slot: Slot, rect: CellRect, ranks: Ranks) -> bool {
        let bid = ranks.bid_of(slot);
        rect.cells().all(|cell| self.with(cell, |cell| cell.bid == bid))
    }

    fn hold(&mut self, slot: Slot, rect: CellRect) {
        rect.cells().for_each(|cell| self.with(cell, |cell| cell.owner = Some(slot)));
    }

    fn release(&mut self, slot: Slot, rect: CellRect) {
        rect.cells().for_each(|cell| self.with(cell, |cell| cell.owner = cell.owner.filter(|&owner| owner != slot)));
    }
}
