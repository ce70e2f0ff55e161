//! The pitch, and the field of cells that keeps bodies apart.

pub mod claim;
pub mod grid;
#[cfg(test)]
mod interleavings;

#[doc(hidden)]
pub mod rect;
pub mod rect_field;
pub mod zones;

use self::claim::Ranks;
use self::rect::CellRect;
use super::bodies::Bodies;
use super::lineup::{Slot, SlotSet};

/// Who holds which cells, and who has bid for them.
pub trait Field {
    /// Whether nobody but `slot` holds any of the cells.
    fn is_free_for(&mut self, slot: Slot, rect: CellRect) -> bool;
    /// Bids for the cells, unless another player holds one; says whether it did.
    fn bid(&mut self, slot: Slot, rect: CellRect, ranks: Ranks) -> bool;
    /// Whether his bid is the best in every one of the cells. Ask it once for each bid.
    fn is_won(&mut self, slot: Slot, rect: CellRect, ranks: Ranks) -> bool;
    fn hold(&mut self, slot: Slot, rect: CellRect);
    fn release(&mut self, slot: Slot, rect: CellRect);

    fn shift(&mut self, slot: Slot, from: CellRect, to: CellRect) {
        if from != to {
            self.release(slot, from);
            self.hold(slot, to);
        }
    }

    /// Bids at once for those of `who` whose steps to these bodies' places touch no other's step or cells, and says who
    /// they are. Only a field that is shown every step can tell; on any other, each must bid for himself.
    fn bid_for_clear_steps(&mut self, _who: SlotSet, _next: &Bodies) -> SlotSet {
        SlotSet::default()
    }

    /// Moves them, before anybody else moves, and gives those who were outbid after all by a step aside.
    fn take_clear_steps(&mut self, _clear: SlotSet) -> SlotSet {
        SlotSet::default()
    }
}
