//! How a body gets from cell to cell: first everybody bids, then everybody moves.
//!
//! While bidding nobody writes an owner or acts on a bid, and while moving nobody writes a bid or acts
//! on another's ownership. So the order in which threads reach a cell cannot change what any of them does.

use glam::{Vec2, vec2};

use super::Field;
use super::rect::{BODY_LIMIT, CellRect};
use crate::engine::lineup::Slot;

/// A tick and a rank in it. The greater wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Bid(u32);

/// Everybody's rank in one tick.
#[derive(Clone, Copy, Debug)]
pub struct Ranks {
    tick: u32,
    draw: u32,
}

impl Ranks {
    /// `draw` is drawn anew for each tick.
    pub fn new(tick: u32, draw: u32) -> Self {
        Self { tick, draw }
    }

    /// Ranks are `(slot × stride + shift) mod 23`. As 23 is prime no two players share one, and either of any two is
    /// as likely to be the higher.
    pub fn bid_of(self, slot: Slot) -> Bid {
        const PRIME: u32 = 23;
        let (stride, shift) = (1 + self.draw % (PRIME - 1), self.draw / (PRIME - 1) % PRIME);
        Bid((self.tick + 1) << 5 | ((slot.of_all() as u32 * stride + shift) % PRIME))
    }
}

impl Bid {
    /// From 0 to 22.
    pub fn rank(self) -> u8 {
        (self.0 & 31) as u8
    }
}

/// A step that a player has bid for.
#[derive(Clone, Copy, Debug)]
pub struct Claim {
    from: CellRect,
    to: CellRect,
    /// `None` if the step stays within his own cells, which take no other bid.
    bid: Option<Ranks>,
}

impl Claim {
    /// Bids for every cell that the step sweeps; `None`, and no bid, if another player holds one.
    #[inline(always)]
    pub fn bid(field: &mut impl Field, slot: Slot, ranks: Ranks, from: CellRect, to: CellRect) -> Option<Self> {
        let swept = from.spanning(to);
        if swept == from {
            return Some(Self { from, to, bid: None });
        }
        field.bid(slot, swept, ranks).then_some(Self { from, to, bid: Some(ranks) })
    }

    /// Moves the body, if no higher rank wanted any of its cells. Call it once everybody has bid.
    #[inline(always)]
    pub fn settle(self, field: &mut impl Field, slot: Slot) -> bool {
        let won = self.bid.is_none_or(|ranks| field.is_won(slot, self.from.spanning(self.to), ranks));
        if won {
            field.shift(slot, self.from, self.to);
        }
        won
    }
}

/// Puts a body on the free cells nearest to `desired`, searching in a fixed order that turns with
/// `direction`, so that both ends are treated alike. Only the referee may, while the players wait.
pub fn place(field: &mut impl Field, slot: Slot, desired: Vec2, direction: f32) -> Vec2 {
    const STRIDE: f32 = 0.75;
    // The last square is 30 m across: far more room than 21 others can fill.
    let square = |size: i16| (-size..=size).flat_map(move |x| (-size..=size).map(move |y| (x, y)));
    let free = (0..20)
        .flat_map(square)
        .map(|(x, y)| (desired + vec2(x.into(), y.into()) * STRIDE * direction).clamp(-BODY_LIMIT, BODY_LIMIT))
        .find(|&place| field.is_free_for(slot, CellRect::under(place)))
        .unwrap_or(desired);
    field.hold(slot, CellRect::under(free));
    free
}

/// Takes a body off the field. Only the referee may.
pub fn remove(field: &mut impl Field, slot: Slot, centre: Vec2) {
    field.release(slot, CellRect::under(centre));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_never_tie_and_favour_nobody() {
        let draws = 22 * 23;
        for a in Slot::all() {
            for b in Slot::all().filter(|&b| b != a) {
                assert!((0..draws).all(|draw| Ranks::new(7, draw).bid_of(a) != Ranks::new(7, draw).bid_of(b)));
                let wins =
                    (0..draws).filter(|&draw| Ranks::new(7, draw).bid_of(a) > Ranks::new(7, draw).bid_of(b)).count();
                assert_eq!(wins, draws as usize / 2);
            }
        }
    }
}
