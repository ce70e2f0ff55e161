//! Where each player really stood, with the ball and without it.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use crate::engine::{Clock, Frame, Side};

/// One frame in this many is enough.
const EVERY: u32 = 5;

/// Over any number of matches, while the ball is in play.
#[derive(Clone, Debug, Default)]
pub struct MeanPlaces {
    /// By side, shirt and whether his side has the ball: the sum of his places, and how many.
    sums: BTreeMap<(Side, u8, bool), (Vec2, f32)>,
}

impl MeanPlaces {
    pub fn record(&mut self, frame: &Frame) {
        let counts = frame.tick.is_multiple_of(EVERY) && frame.clock.period() != Clock::SHOOTOUT;
        let Some(possession) = frame.possession.filter(|_| counts) else { return };
        for player in frame.players() {
            let (sum, count) = self.sums.entry((player.side, player.number, player.side == possession)).or_default();
            *sum += vec2(player.x, player.y) * player.side.direction(frame.clock.period());
            *count += 1.0;
        }
    }

    /// In metres, with his side attacking +x.
    pub fn of(&self, side: Side, number: u8, with_ball: bool) -> Option<Vec2> {
        self.sums.get(&(side, number, with_ball)).map(|&(sum, count)| sum / count)
    }
}
