//! The few curves that the engine uses. They need only + − × ÷ √ and `libm`, so that every platform
//! plays the same match: nothing in the engine may call `f32::sin`, `Vec2::from_angle` or the like.

use std::ops::{Add, Div, Mul, Sub};

use glam::{Vec2, vec2};

/// An `f32`, or one for each player.
pub trait Float:
    Copy + From<f32> + Add<Output = Self> + Sub<Output = Self> + Mul<Output = Self> + Div<Output = Self>
{
    fn lesser(self, other: Self) -> Self;
    fn greater(self, other: Self) -> Self;
    fn root(self) -> Self;
}

/// As `min` and `max` without their care for NaN, which costs three instructions.
impl Float for f32 {
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        if self < other { self } else { other }
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        if self > other { self } else { other }
    }

    #[inline(always)]
    fn root(self) -> Self {
        self.sqrt()
    }
}

/// 0 at `from`, 1 at `to`, a straight line between and level outside. `from` may be the greater.
#[inline(always)]
pub fn ramp<R: Float>(value: R, from: f32, to: f32) -> R {
    clamped((value - from.into()) * (1.0 / (to - from)).into(), 0.0, 1.0)
}

/// The chance of winning a race by `margin`, where ±1 is beyond doubt.
#[inline(always)]
pub fn likelihood<R: Float>(margin: R) -> R {
    let along = ramp(margin, -1.0, 1.0);
    along * along * (R::from(3.0) - along - along)
}

#[inline(always)]
pub fn lerp<R: Float>(from: f32, to: f32, share: R) -> R {
    share * (to - from).into() + from.into()
}

/// As `f32::clamp`, but it cannot panic. If the limits cross, `high` wins.
#[inline(always)]
pub fn clamped<R: Float>(value: R, low: f32, high: f32) -> R {
    value.greater(low.into()).lesser(high.into())
}

#[inline(always)]
pub fn lesser<R: Float>(a: R, b: impl Into<R>) -> R {
    a.lesser(b.into())
}

#[inline(always)]
pub fn greater<R: Float>(a: R, b: impl Into<R>) -> R {
    a.greater(b.into())
}

/// Of a number from 0 to 255, far sooner than `round` and `as` give it.
#[inline(always)]
pub fn nearest_whole(value: f32) -> usize {
    usize::from((value + 8_388_608.0).to_bits() as u8)
}

/// Turned to the left by this many radians.
pub fn rotated(vector: Vec2, angle: f32) -> Vec2 {
    let (sine, cosine) = libm::sincosf(angle);
    vec2(cosine, sine).rotate(vector)
}

/// The unit vector from one point to another; +x if they are one.
#[inline]
pub fn bearing(from: Vec2, to: Vec2) -> Vec2 {
    let length = from.distance(to);
    if length > 1e-6 { (to - from) / length } else { Vec2::X }
}

/// Shortened to `length`, if it is longer.
#[inline]
pub fn at_most(vector: Vec2, length: f32) -> Vec2 {
    vector * lesser(length / vector.length(), 1.0)
}

/// The candidate with the least cost; the first of equals.
#[inline]
pub fn min_by_cost<T: Copy>(candidates: impl Iterator<Item = T>, mut cost: impl FnMut(T) -> f32) -> Option<T> {
    let mut best = (None, f32::INFINITY);
    for candidate in candidates {
        let cost = cost(candidate);
        if cost < best.1 {
            best = (Some(candidate), cost);
        }
    }
    best.0
}
