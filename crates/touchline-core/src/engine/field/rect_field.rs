//! The field for a single thread. It keeps each player's rectangle instead of each cell's owner,
//! which gives the grid's answers in a few vector instructions.

use super::Field;
use super::claim::Bid;
use super::rect::CellRect;
use crate::engine::lineup::Slot;

/// The slots, rounded up to whole vectors.
const LANES: usize = 32;
/// A cell beyond the field.
const NOWHERE: CellRect = CellRect([u8::MAX; 4]);

#[derive(Clone, Debug)]
pub struct RectField {
    held: [CellRect; LANES],
    /// The cells that each holds or is bidding for, edge by edge.
    wanted: [[u8; LANES]; 4],
    bids: [Bid; LANES],
    outbid: [bool; LANES],
}

impl Default for RectField {
    fn default() -> Self {
        let (bids, outbid) = Default::default();
        Self { held: [NOWHERE; LANES], wanted: [[u8::MAX; LANES]; 4], bids, outbid }
    }
}

impl RectField {
    #[inline]
    fn wanted(&self, lane: usize) -> CellRect {
        let [left, bottom, right, top] = &self.wanted;
        CellRect([left[lane], bottom[lane], right[lane], top[lane]])
    }

    #[inline]
    fn want(&mut self, lane: usize, rect: CellRect) {
        let [left, bottom, right, top] = &mut self.wanted;
        [left[lane], bottom[lane], right[lane], top[lane]] = rect.0;
    }

    /// A bid for cells that somebody else holds or wants.
    #[cold]
    fn contest(&mut self, slot: Slot, rect: CellRect, bid: Bid) -> bool {
        let free = self.is_free_for(slot, rect);
        for rival in Slot::all().filter(|&rival| free && rival != slot) {
            if self.wanted(lane(rival)).overlaps(rect) {
                self.outbid[lane(if self.bids[lane(rival)] < bid { rival } else { slot })] = true;
            }
        }
        free
    }
}

#[inline]
fn lane(slot: Slot) -> usize {
    slot.of_all() % LANES
}

impl Field for RectField {
    fn is_free_for(&mut self, slot: Slot, rect: CellRect) -> bool {
        Slot::all().all(|other| other == slot || !self.held[lane(other)].overlaps(rect))
    }

    #[inline]
    fn bid(&mut self, slot: Slot, rect: CellRect, bid: Bid) -> bool {
        // One of those in the way is always he himself.
        let in_the_way =
            (0..LANES).fold(0_u8, |count, lane| count.wrapping_add(self.wanted(lane).overlaps(rect).into()));
        let free = in_the_way == 1 || self.contest(slot, rect, bid);
        if free {
            self.want(lane(slot), rect);
            self.bids[lane(slot)] = bid;
        }
        free
    }

    #[inline]
    fn is_won(&mut self, slot: Slot, _: CellRect, _: Bid) -> bool {
        let outbid = std::mem::take(&mut self.outbid[lane(slot)]);
        if outbid {
            self.want(lane(slot), self.held[lane(slot)]);
        }
        !outbid
    }

    #[inline]
    fn hold(&mut self, slot: Slot, rect: CellRect) {
        self.held[lane(slot)] = rect;
        self.want(lane(slot), rect);
    }

    #[inline]
    fn release(&mut self, slot: Slot, _: CellRect) {
        self.hold(slot, NOWHERE);
    }

    #[inline]
    fn shift(&mut self, slot: Slot, _: CellRect, to: CellRect) {
        self.hold(slot, to);
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::*;
    use crate::engine::field::claim::{self, Claim};
    use crate::engine::field::grid::Grid;
    use crate::engine::rng::Rng;

    /// Where everybody ends up after milling about in one crowd, and how many bids were outbid.
    fn scrum(field: &mut impl Field) -> (Vec<Vec2>, usize) {
        let (mut rng, mut outbid) = (Rng::new(1, "crowd"), 0);
        let mut places: Vec<_> = Slot::all().map(|slot| claim::place(field, slot, Vec2::ZERO, 1.0)).collect();
        for tick in 1..2000 {
            let draw = rng.next_u32();
            let bid = |(slot, &from): (Slot, &Vec2)| {
                let to = from * 0.95 + vec2(rng.between(-0.6, 0.6), rng.between(-0.6, 0.6));
                let [held, wanted] = [from, to].map(CellRect::under);
                Some((slot, to, Claim::bid(field, slot, || Bid::new(tick, draw, slot), held, wanted)?))
            };
            let claims: Vec<_> = Slot::all().zip(&places).filter_map(bid).collect();
            for (slot, to, claim) in claims {
                if claim.settle(field, slot) { places[slot.of_all()] = to } else { outbid += 1 }
            }
        }
        (places, outbid)
    }

    #[test]
    fn it_settles_a_crowd_exactly_as_the_locked_cells_do() {
        let (places, outbid) = scrum(&mut RectField::default());
        assert!(outbid > 500, "{outbid}");
        assert_eq!((places, outbid), scrum(&mut &Grid::new()));
    }
}
