//! The few curves that the engine uses. They need only + − × ÷ √ and `libm`, so that every platform
//! plays the same match: nothing in the engine may call `f32::sin`, `Vec2::from_angle` or the like.

use glam::{Vec2, vec2};

/// 0 at `from`, 1 at `to`, a straight line between and level outside. `from` may be the greater.
#[inline]
pub fn ramp(value: f32, from: f32, to: f32) -> f32 {
    within((value - from) * (1.0 / (to - from)), 0.0, 1.0)
}

/// The chance of winning a race by `margin`, where ±1 is beyond doubt.
#[inline]
pub fn likelihood(margin: f32) -> f32 {
    let along = ramp(margin, -1.0, 1.0);
    along * along * (3.0 - 2.0 * along)
}

#[inline]
pub fn blend(from: f32, to: f32, share: f32) -> f32 {
    from + (to - from) * share
}

/// As `f32::clamp`, but it cannot panic, and it vectorises. If the limits cross, `high` wins.
#[inline]
pub fn within(value: f32, low: f32, high: f32) -> f32 {
    lesser(greater(value, low), high)
}

/// As `f32::min` without its care for NaN, which costs three instructions.
#[inline]
pub fn lesser(a: f32, b: f32) -> f32 {
    if a < b { a } else { b }
}

/// As `f32::max`, likewise.
#[inline]
pub fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

/// Turned to the left by this many radians.
pub fn turned(vector: Vec2, angle: f32) -> Vec2 {
    let (sine, cosine) = libm::sincosf(angle);
    vec2(cosine, sine).rotate(vector)
}

/// The unit vector from one point to another; +x if they are one.
#[inline]
pub fn bearing(from: Vec2, to: Vec2) -> Vec2 {
    (to - from).normalize_or(Vec2::X)
}

/// The candidate with the least cost; the first of equals.
#[inline]
pub fn cheapest<T: Copy>(candidates: impl Iterator<Item = T>, mut cost: impl FnMut(T) -> f32) -> Option<T> {
    let mut best = (None, f32::INFINITY);
    for candidate in candidates {
        let cost = cost(candidate);
        if cost < best.1 {
            best = (Some(candidate), cost);
        }
    }
    best.0
}
