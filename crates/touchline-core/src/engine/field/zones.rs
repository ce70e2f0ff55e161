//! Places on the pitch, as a side that attacks +x sees them.

use glam::{Vec2, vec2};

use crate::pitch::{BALL_RADIUS, HALF_LENGTH, HALF_WIDTH, PENALTY_AREA_DEPTH, PENALTY_AREA_HALF_WIDTH, PENALTY_SPOT};

pub const THEIR_GOAL: Vec2 = vec2(HALF_LENGTH, 0.0);
pub const OUR_GOAL: Vec2 = vec2(-HALF_LENGTH, 0.0);
pub const THEIR_SPOT: Vec2 = vec2(HALF_LENGTH - PENALTY_SPOT, 0.0);
/// The `x` of the front of their penalty area.
pub const AREA_EDGE: f32 = HALF_LENGTH - PENALTY_AREA_DEPTH;
/// A ball whose centre is beyond this, either way, is wholly over a line.
pub const PLAY_LIMIT: Vec2 = vec2(HALF_LENGTH + BALL_RADIUS, HALF_WIDTH + BALL_RADIUS);

/// The lines belong to the area.
pub fn in_their_area(place: Vec2) -> bool {
    near_their_area(place, 0.0)
}

pub fn in_our_area(place: Vec2) -> bool {
    in_their_area(-place)
}

/// In it, or within `margin` metres of it.
pub fn near_their_area(place: Vec2, margin: f32) -> bool {
    place.x >= AREA_EDGE - margin && place.y.abs() <= PENALTY_AREA_HALF_WIDTH + margin
}

pub fn in_play(ball: Vec2) -> bool {
    ball.abs().cmple(PLAY_LIMIT).all()
}

/// The share of its way from `from` to `to` after which a ball is out of play; 1 if it stays in.
pub fn share_in_play(from: Vec2, to: Vec2) -> f32 {
    let share = |from: f32, to: f32, limit: f32| match () {
        () if to.abs() <= limit => 1.0,
        () if from.abs() > limit => 0.0,
        () => (limit.copysign(to) - from) / (to - from),
    };
    share(from.x, to.x, PLAY_LIMIT.x).min(share(from.y, to.y, PLAY_LIMIT.y))
}

/// The nearest place that is at least `margin` metres inside the lines.
pub fn inside(place: Vec2, margin: f32) -> Vec2 {
    let limit = vec2(HALF_LENGTH - margin, HALF_WIDTH - margin);
    place.clamp(-limit, limit)
}

/// Metres to the nearest line; negative outside.
pub fn to_nearest_line(place: Vec2) -> f32 {
    (HALF_LENGTH - place.x.abs()).min(HALF_WIDTH - place.y.abs())
}
