//! How often an average player scores from a place.
//!
//! A logistic fit to 42,499 shots in Wyscout's public data (Pappalardo et al. 2019, CC BY 4.0).

use glam::Vec2;

use super::BodyPart;
use super::pitch::{GOAL_HALF_WIDTH, HALF_LENGTH};

/// The share of penalties scored in the same data.
pub const PENALTY: f32 = 0.73;

/// For a shot that is not a penalty, at the goal on +x.
pub fn expected_goals(from: Vec2, body: BodyPart) -> f32 {
    let (depth, across) = ((HALF_LENGTH - from.x).max(0.0), from.y);
    let distance_squared = depth * depth + across * across;
    let angle = libm::atan2f(2.0 * GOAL_HALF_WIDTH * depth, distance_squared - GOAL_HALF_WIDTH * GOAL_HALF_WIDTH);
    let header = if body == BodyPart::Head { 0.9936 } else { 0.0 };
    let logit = -1.2715 - 0.0960 * distance_squared.sqrt() + 1.710 * angle - header;
    1.0 / (1.0 + libm::expf(-logit))
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::*;

    #[test]
    fn from_the_spot_in_open_play_a_kick_scores_twice_as_often_as_a_header() {
        // 11 m, and an angle of 2 atan(3.66 / 11) = 0.6424.
        let [kick, header] = [BodyPart::Foot, BodyPart::Head].map(|body| expected_goals(vec2(41.5, 0.0), body));
        assert!((kick - 0.2264).abs() < 1e-3 && (header - 0.0978).abs() < 1e-3, "{kick} {header}");
    }
}
