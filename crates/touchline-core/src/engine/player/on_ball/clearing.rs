//! Getting the ball away from danger, to no one.

use glam::{Vec2, vec2};

use super::options::{Choice, Options, Technique};
use crate::engine::action::{Flight, Purpose, Strike};
use crate::engine::field::zones::{self, OUR_GOAL};
use crate::engine::maths::{bearing, min_by_cost, ramp};

/// He thinks of clearing only within this many metres of his own goal.
const DANGER: f32 = 48.0;
/// The metres beyond a forward at which he aims a clearance for him.
const AHEAD_OF_HIM: f32 = 15.0;
/// Running at his own goal faster than this many m/s, he cannot send it back upfield.
const FACING_HIS_GOAL: f32 = 2.0;

/// The metres wide that he aims a clearance for each metre upfield.
const CLEARING_WIDE: f32 = 0.46;

impl Options<'_> {
    pub(super) fn clearances(&mut self) {
        let distance = self.from.distance(OUR_GOAL);
        if distance > DANGER || self.restart.is_some() || self.technique == Technique::KeepersHands {
            return;
        }
        let flank = self.from.y.signum();
        let cornered = self.sight.velocity.x < -FACING_HIS_GOAL && self.pressure > 0.4;
        let strike = match () {
            // Wide of the post.
            () if (cornered || (self.technique != Technique::Foot && self.pressure > 0.8))
                && self.from.x < self.sight.tuning.putting_it_behind =>
            {
                towards(self.from, bearing(self.from, vec2(-54.0, self.from.y + 10.0 * flank)), self.technique)
            }
            () if cornered => towards(self.from, vec2(0.2, flank).normalize(), self.technique),
            () => self.for_a_forward().unwrap_or_else(|| upfield(self.from, self.technique)),
        };
        let lands = zones::inside(strike.target, 0.0);
        let lost_at = lands.with_x(lands.x.max(-25.0));
        let value =
            self.valuation.of_trying(self.sight.tuning.clearance_hope, self.valuation.of_territory(lands), lost_at);
        self.offer(
            value + self.sight.tuning.safety_first * self.pressure * ramp(distance, DANGER, 12.0),
            Choice::Strike(strike),
        );
    }

    /// A direct side clears it for its foremost man to chase, the more often the more direct it is.
    fn for_a_forward(&mut self) -> Option<Strike> {
        let us = &self.sight.view.us;
        let foremost = min_by_cost(self.sight.lineup.outfield(), |mate| {
            0.3 * (us.position(mate).y - self.from.y).abs() - us.position(mate).x
        })?;
        let heading = bearing(self.from, us.position(foremost) + Vec2::X * AHEAD_OF_HIM);
        (heading.x > 0.5 && self.rng.happens(2.0 * self.sight.team.directness))
            .then(|| towards(self.from, heading, self.technique))
    }
}

/// High, long and towards the nearer touchline.
pub fn upfield(from: Vec2, technique: Technique) -> Strike {
    let across = if technique == Technique::ThrowIn || from.x > 0.0 { -0.5 } else { CLEARING_WIDE };
    towards(from, vec2(1.0, across * from.y.signum()).normalize(), technique)
}

fn towards(from: Vec2, heading: Vec2, technique: Technique) -> Strike {
    let (length, seconds) = match technique {
        Technique::Head | Technique::ThrowIn => (17.0, 1.6),
        Technique::FirstTime => (32.0, 2.2),
        Technique::Foot | Technique::KeepersHands => (45.0, 2.8),
    };
    let flight = Flight::Air { seconds, height: 0.0 };
    Strike { purpose: Purpose::Clearance, target: from + heading * length, flight }
}
