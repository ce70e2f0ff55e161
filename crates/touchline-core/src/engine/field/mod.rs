//! The pitch, and the field of cells that keeps bodies apart.

pub mod claim;
pub mod grid;
#[cfg(test)]
mod interleavings;

#[doc(hidden)]
pub mod rect;
pub mod rect_field;
pub mod zones;

use self::claim::Bid;
use self::rect::CellRect;
use super::lineup::Slot;

/// Who holds which cells, and who has bid for them.
pub trait Field {
    /// Whether nobody but `slot` holds any of the cells.
    fn is_free_for(&mut self, slot: Slot, rect: CellRect) -> bool;
    /// Bids for the cells, unless another player holds one; says whether it did.
    fn bid(&mut self, slot: Slot, rect: CellRect, bid: Bid) -> bool;
    /// Whether `bid` is the best in every one of the cells. Ask it once for each bid.
    fn is_won(&mut self, slot: Slot, rect: CellRect, bid: Bid) -> bool;
    fn hold(&mut self, slot: Slot, rect: CellRect);
    fn release(&mut self, slot: Slot, rect: CellRect);

    fn shift(&mut self, slot: Slot, from: CellRect, to: CellRect) {
        if from != to {
            self.release(slot, from);
            self.hold(slot, to);
        }
    }
}
