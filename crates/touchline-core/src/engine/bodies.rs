//! Where every body is and how it moves, laid out so that four are moved at a time.

use glam::Vec2;

use super::Side;
use super::lanes::{Lanes, Points};
use super::lineup::{Slot, SlotSet};

/// In the pitch's frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Body {
    pub position: Vec2,
    pub velocity: Vec2,
    pub facing: Vec2,
    /// For how many ticks running he has tried to move and could not.
    pub held_up: u8,
    /// His hard running over the last few minutes; see `running::exertion`.
    pub exertion: f32,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct FourBodies {
    pub position: Points<1>,
    pub velocity: Points<1>,
    pub facing: Points<1>,
    pub exertion: Lanes<1>,
}

/// By [`Slot::lane`].
#[derive(Clone, Copy, Debug, Default)]
pub struct Bodies {
    pub fours: [FourBodies; Slot::FOURS],
    pub held_up: [u8; Slot::COUNT],
}

impl Bodies {
    #[inline(always)]
    pub fn of(&self, slot: Slot) -> Body {
        let (four, lane) = slot.place_in_fours();
        let FourBodies { position, velocity, facing, exertion } = &self.fours[four];
        let [position, velocity, facing] = [position.get(lane), velocity.get(lane), facing.get(lane)];
        Body { position, velocity, facing, held_up: self.held_up[slot], exertion: exertion[lane] }
    }

    #[inline]
    pub fn set(&mut self, slot: Slot, body: Body) {
        let (four, lane) = slot.place_in_fours();
        let four = &mut self.fours[four];
        four.position.set(lane, body.position);
        four.velocity.set(lane, body.velocity);
        four.facing.set(lane, body.facing);
        (four.exertion[lane], self.held_up[slot]) = (body.exertion, body.held_up);
    }

    pub fn change(&mut self, slot: Slot, change: impl FnOnce(&mut Body)) {
        let mut body = self.of(slot);
        change(&mut body);
        self.set(slot, body);
    }

    /// The slots whose bodies are within so many metres of `place`.
    #[inline(always)]
    pub fn within(&self, place: Vec2, metres: f32) -> SlotSet {
        SlotSet::by_fours(|four| {
            let offsets = self.fours[four].position - place;
            offsets.dot(offsets).up_to(metres * metres)
        })
    }

    /// One figure for each of a side.
    #[inline(always)]
    pub fn lanes(&self, side: Side, figure: impl Fn(&FourBodies) -> Lanes<1>) -> Lanes {
        let four = |nth: usize| figure(&self.fours[3 * side as usize + nth]);
        Lanes::joined([four(0), four(1), four(2)])
    }
}
