//! The field for a single thread. It keeps each player's rectangle instead of each cell's owner,
//! which gives the grid's answers in a few vector instructions.

use bytemuck::cast;
use wide::{f32x4, u8x16, u32x4};

use super::Field;
use super::claim::Ranks;
use super::rect::CellRect;
use crate::engine::bodies::Bodies;
use crate::engine::lanes::PlayerSet;
use crate::engine::lineup::{Slot, SlotSet};

const LANES: usize = 4 * Slot::FOURS;
/// A rectangle is kept with these bits, its last column and row, inverted. The lesser of each byte then spans two.
const FAR_EDGES: u32 = 0xffff_0000;
/// It begins beyond the field and ends before it, so it overlaps nothing.
const NOWHERE: u32 = u32::MAX;

/// By [`Slot::lane`].
type Rects = [u32; LANES];

#[derive(Clone, Debug)]
pub struct RectField {
    held: Rects,
    /// The cells that each holds or is bidding for.
    wanted: Rects,
    /// What each will hold after the clear steps.
    after: Rects,
    outbid: SlotSet,
}

impl Default for RectField {
    fn default() -> Self {
        Self { held: [NOWHERE; LANES], wanted: [NOWHERE; LANES], after: [NOWHERE; LANES], outbid: SlotSet::default() }
    }
}

fn packed(rect: CellRect) -> u32 {
    u32::from_le_bytes(rect.0) ^ FAR_EDGES
}

/// The most that each byte of a rectangle may be, if it is to overlap these.
#[inline(always)]
fn limits(rects: u32x4) -> u32x4 {
    !(rects << 16_u32 | rects >> 16_u32)
}

#[inline(always)]
fn within(rects: u32x4, limits: u32x4) -> u32x4 {
    cast::<_, u32x4>(cast::<_, u8x16>(rects).saturating_sub(cast(limits))).simd_eq(u32x4::ZERO)
}

#[inline(always)]
fn set_of(lanes: u32x4) -> PlayerSet {
    PlayerSet(cast::<_, f32x4>(lanes).to_bitmask())
}

/// Those others whose rectangles overlap his.
#[inline]
fn overlapping(rects: &Rects, slot: Slot, his: u32) -> SlotSet {
    let (fours, limits): ([u32x4; Slot::FOURS], _) = (cast(*rects), limits(u32x4::splat(his)));
    SlotSet::by_fours(|nth| set_of(within(fours[nth], limits))).without(SlotSet::default().with(slot))
}

impl Field for RectField {
    fn is_free_for(&mut self, slot: Slot, rect: CellRect) -> bool {
        overlapping(&self.held, slot, packed(rect)).next().is_none()
    }

    fn bid(&mut self, slot: Slot, rect: CellRect, ranks: Ranks) -> bool {
        let free = self.is_free_for(slot, rect);
        if free {
            for rival in overlapping(&self.wanted, slot, packed(rect)) {
                self.outbid = self.outbid.with(if ranks.bid_of(rival) < ranks.bid_of(slot) { rival } else { slot });
            }
            self.wanted[slot.lane()] = packed(rect);
        }
        free
    }

    fn is_won(&mut self, slot: Slot, _: CellRect, _: Ranks) -> bool {
        let outbid = self.outbid.has(slot);
        self.outbid = self.outbid.without(SlotSet::default().with(slot));
        self.wanted[slot.lane()] = self.held[slot.lane()];
        !outbid
    }

    fn hold(&mut self, slot: Slot, rect: CellRect) {
        (self.held[slot.lane()], self.wanted[slot.lane()]) = (packed(rect), packed(rect));
    }

    fn release(&mut self, slot: Slot, _: CellRect) {
        (self.held[slot.lane()], self.wanted[slot.lane()]) = (NOWHERE, NOWHERE);
    }

    fn shift(&mut self, slot: Slot, _: CellRect, to: CellRect) {
        self.hold(slot, to);
    }

    #[inline]
    fn bid_for_clear_steps(&mut self, who: SlotSet, next: &Bodies) -> SlotSet {
        self.after = cast(next.fours.each_ref().map(|it| CellRect::under_four(it.position) ^ u32x4::splat(FAR_EDGES)));
        [self.after[LANES / 2 - 1], self.after[LANES - 1]] = [NOWHERE; 2];
        SlotSet::ALL.without(who).for_each(|slot| self.after[slot.lane()] = self.held[slot.lane()]);
        let [held, after]: [[u8x16; Slot::FOURS]; 2] = cast([self.held, self.after]);
        let wanted: [u32x4; Slot::FOURS] = std::array::from_fn(|nth| cast(held[nth].min(after[nth])));
        self.wanted = cast(wanted);

        // Each four meets itself and half of the other fours, in every order. That finds one of any two who touch.
        let touching = SlotSet::by_fours(
            #[inline(always)]
            |nth| {
                let limits = limits(wanted[nth]);
                let meets = |on: usize, turn: usize| {
                    let others = wanted[(nth + on) % Slot::FOURS].to_array();
                    within(u32x4::from_array([0, 1, 2, 3].map(|lane| others[(lane + turn) % 4])), limits)
                };
                let meets_all = |on: usize| meets(on, 0) | meets(on, 1) | meets(on, 2) | meets(on, 3);
                let opposite = if nth < Slot::FOURS / 2 { meets_all(3) } else { u32x4::ZERO };
                set_of(meets(0, 1) | meets(0, 2) | meets_all(1) | meets_all(2) | opposite)
            },
        );
        let others = |slot: Slot| overlapping(&self.wanted, slot, self.wanted[slot.lane()]);
        let touching = touching.map(others).fold(touching, SlotSet::union);
        for lane in touching.map(Slot::lane) {
            (self.wanted[lane], self.after[lane]) = (self.held[lane], self.held[lane]);
        }
        who.without(touching)
    }

    #[inline]
    fn take_clear_steps(&mut self, clear: SlotSet) -> SlotSet {
        let outbid = self.outbid.among(clear);
        outbid.for_each(|slot| self.after[slot.lane()] = self.held[slot.lane()]);
        (self.held, self.wanted, self.outbid) = (self.after, self.after, self.outbid.without(clear));
        outbid
    }
}

#[cfg(test)]
mod tests {
    use glam::{Vec2, vec2};

    use super::*;
    use crate::engine::field::claim::{self, Claim};
    use crate::engine::field::grid::Grid;
    use crate::engine::rng::Rng;

    /// Where everybody ends up after milling about in one crowd, how many bids were outbid, and how many steps were clear.
    fn scrum(field: &mut impl Field) -> ((Vec<Vec2>, usize), usize) {
        let (mut rng, mut outbid, mut were_clear) = (Rng::new(1, "crowd"), 0, 0);
        let mut places = Slot::each(|_| Vec2::ZERO);
        Slot::all().for_each(|slot| places[slot] = claim::place(field, slot, Vec2::ZERO, 1.0));
        for tick in 1..2000 {
            let (ranks, mut next) = (Ranks::new(tick, rng.next_u32()), Bodies::default());
            let mut step = |from: Vec2| from * 0.98 + vec2(rng.between(-0.6, 0.6), rng.between(-0.6, 0.6));
            let steps = places.map(|from| [step(from), step(from)]);
            Slot::all().for_each(|slot| next.change(slot, |body| body.position = steps[slot][0]));
            let clear = field.bid_for_clear_steps(SlotSet::ALL, &next);
            // One whose way is held tries another, which may cross a clear step.
            let bid = |slot: Slot| {
                let from = CellRect::under(places[slot]);
                let claim = |to| Some((slot, to, Claim::bid(field, slot, ranks, from, CellRect::under(to))?));
                steps[slot].into_iter().find_map(claim)
            };
            let claims = Vec::from_iter(SlotSet::ALL.without(clear).filter_map(bid));
            let stopped = field.take_clear_steps(clear);
            clear.without(stopped).for_each(|slot| places[slot] = steps[slot][0]);
            (outbid, were_clear) = (outbid + stopped.count(), were_clear + clear.count());
            for (slot, to, claim) in claims {
                if claim.settle(field, slot) { places[slot] = to } else { outbid += 1 }
            }
        }
        ((places.to_vec(), outbid), were_clear)
    }

    #[test]
    fn it_settles_a_crowd_exactly_as_the_locked_cells_do() {
        let (ending, were_clear) = scrum(&mut RectField::default());
        assert!(ending.1 > 500 && were_clear > 5000, "{} {were_clear}", ending.1);
        assert_eq!(ending, scrum(&mut &Grid::new()).0);
    }
}
