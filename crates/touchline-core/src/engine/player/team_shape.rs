//! What a player works out about his whole side whenever the game has been read again, and keeps until the next time.

use super::{Sight, pressing, set_piece, shape};
use crate::engine::Side;
use crate::engine::lanes::{Lanes, PlayerSet, Points};
use crate::engine::snapshot::{Phase, Snapshot};
use glam::Vec2;

#[derive(Clone, Debug, Default)]
pub struct TeamShape {
    places: Points,
    /// How badly placed each is to close the ball down, and those whose job it may be.
    closing_costs: (Lanes, PlayerSet),
}

impl TeamShape {
    pub fn update(&mut self, snapshot: &Snapshot, side: Side) {
        self.places = shape::places(snapshot, side);
        if snapshot.phase == Phase::InPlay && !snapshot.reading.views[side].attacking {
            self.closing_costs = pressing::costs(snapshot, side);
        }
    }

    /// His place in it, or at a set piece.
    #[inline]
    pub fn anchor(&self, sight: &Sight) -> Vec2 {
        let open_play = sight.snapshot.phase == Phase::InPlay && sight.snapshot.delivery.is_none();
        let at_a_set_piece = if open_play { None } else { set_piece::place(sight.snapshot, sight.slot) };
        at_a_set_piece.unwrap_or(self.places.get(sight.index))
    }

    /// How many team-mates are better placed than he is to close the ball down, up to three.
    pub fn rank(&self, index: usize) -> usize {
        let (costs, rivals) = self.closing_costs;
        costs.up_to(costs[index]).among(rivals.without(index)).take(3).count()
    }
}
