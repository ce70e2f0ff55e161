//! A number or a point for each of a side's players, worked on four at a time.
//!
//! Each lane gets the same IEEE arithmetic as an `f32`, and lanes are joined in a fixed order, so the
//! results are the same on every machine.

use std::ops::{Add, Div, Index, IndexMut, Mul, Neg, Sub};

use glam::{Vec2, vec2};
use wide::{f32x4, u32x4};

use super::maths::{Float, lesser};

/// Eleven, rounded up to whole vectors.
pub const LANES: usize = 12;

#[derive(Clone, Copy, Debug, Default)]
pub struct Lanes([f32x4; 3]);

/// A set of players, one bit for each index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerSet(u32);

#[derive(Clone, Copy, Debug, Default)]
pub struct Points {
    pub x: Lanes,
    pub y: Lanes,
}

impl Lanes {
    #[inline(always)]
    fn with(self, Self(b): Self, join: impl Fn(f32x4, f32x4) -> f32x4) -> Self {
        let a = self.0;
        Self([join(a[0], b[0]), join(a[1], b[1]), join(a[2], b[2])])
    }

    #[inline(always)]
    fn fold(self, join: impl Fn(f32x4, f32x4) -> f32x4, last: impl Fn(f32, f32) -> f32) -> f32 {
        let [a, b, c, d] = join(join(self.0[0], self.0[1]), self.0[2]).to_array();
        last(last(a, c), last(b, d))
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self.with(self, |a, _| a.abs())
    }

    /// Itself where `low` is less than `high`, and `otherwise` elsewhere.
    #[inline(always)]
    pub fn where_less(self, low: impl Into<Self>, high: impl Into<Self>, otherwise: impl Into<Self>) -> Self {
        let (Self(less), Self(otherwise)) = (low.into().with(high.into(), |a, b| a.simd_lt(b)), otherwise.into());
        let pick = |nth: usize| less[nth].select(self.0[nth], otherwise[nth]);
        Self([pick(0), pick(1), pick(2)])
    }

    /// Those whose value is `limit` or less.
    #[inline(always)]
    pub fn up_to(self, limit: f32) -> PlayerSet {
        let Self([a, b, c]) = self.with(limit.into(), |a, b| a.simd_le(b));
        PlayerSet(a.to_bitmask() | b.to_bitmask() << 4 | c.to_bitmask() << 8)
    }

    #[inline(always)]
    pub fn least(self) -> f32 {
        self.fold(f32x4::fast_min, lesser)
    }

    /// The first lane that has the least value, and that value.
    #[inline(always)]
    pub fn first_least(self) -> (usize, f32) {
        let least = self.least();
        (self.up_to(least).next().unwrap_or(0), least)
    }

    #[inline(always)]
    pub fn sum(self) -> f32 {
        self.fold(Add::add, Add::add)
    }

    #[inline(always)]
    pub fn product(self) -> f32 {
        self.fold(Mul::mul, Mul::mul)
    }
}

impl Float for Lanes {
    #[inline(always)]
    fn lesser(self, other: Self) -> Self {
        self.with(other, f32x4::fast_min)
    }

    #[inline(always)]
    fn greater(self, other: Self) -> Self {
        self.with(other, f32x4::fast_max)
    }

    #[inline(always)]
    fn root(self) -> Self {
        self.with(self, |a, _| a.sqrt())
    }
}

impl From<f32> for Lanes {
    #[inline(always)]
    fn from(value: f32) -> Self {
        Self([f32x4::splat(value); 3])
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl<T: Into<Self>> $operator<T> for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                self.with(other.into(), $operator::$method)
            }
        }
    )*};
}
lane_by_lane!(Add add, Sub sub, Mul mul, Div div);

impl Neg for Lanes {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self.with(self, |a, _| -a)
    }
}

impl Index<usize> for Lanes {
    type Output = f32;

    #[inline(always)]
    fn index(&self, index: usize) -> &f32 {
        &bytemuck::cast_ref::<_, [f32; LANES]>(&self.0)[index]
    }
}

impl IndexMut<usize> for Lanes {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut f32 {
        &mut bytemuck::cast_mut::<_, [f32; LANES]>(&mut self.0)[index]
    }
}

impl PlayerSet {
    #[inline(always)]
    pub fn has(self, index: usize) -> bool {
        self.0 & 1 << index != 0
    }

    #[inline(always)]
    pub fn with(self, index: usize) -> Self {
        Self(self.0 | 1 << index)
    }

    #[inline(always)]
    pub fn without(self, index: impl Into<Option<usize>>) -> Self {
        Self(self.0 & !index.into().map_or(0, |index| 1 << index))
    }

    /// Those who are in both.
    #[inline(always)]
    pub fn among(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    /// `value` in their lanes, and 0 in the others.
    #[inline(always)]
    pub fn each(self, value: f32) -> Lanes {
        let four = |first: u32| {
            let bits = u32x4::from_array([1 << first, 2 << first, 4 << first, 8 << first]);
            bytemuck::cast::<_, f32x4>((u32x4::splat(self.0) & bits).simd_eq(bits)) & f32x4::splat(value)
        };
        Lanes([four(0), four(4), four(8)])
    }

    /// `value` in the lanes that are not theirs.
    #[inline(always)]
    pub fn others(self, value: f32) -> Lanes {
        Self(!self.0).each(value)
    }
}

impl Iterator for PlayerSet {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        let first = (self.0 != 0).then(|| self.0.trailing_zeros() as usize)?;
        self.0 &= self.0 - 1;
        Some(first)
    }
}

impl FromIterator<usize> for PlayerSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        indices.into_iter().fold(Self::default(), Self::with)
    }
}

impl Points {
    #[inline(always)]
    pub fn get(&self, index: usize) -> Vec2 {
        vec2(self.x[index], self.y[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, point: Vec2) {
        [self.x[index], self.y[index]] = point.into();
    }

    #[inline(always)]
    pub fn dot(self, other: impl Into<Self>) -> Lanes {
        let other = other.into();
        self.x * other.x + self.y * other.y
    }

    /// How far each lies to the left of a line through the origin along `heading`.
    #[inline(always)]
    pub fn left_of(self, heading: Vec2) -> Lanes {
        self.dot(heading.perp())
    }

    #[inline(always)]
    pub fn length(self) -> Lanes {
        self.dot(self).root()
    }
}

impl From<Vec2> for Points {
    #[inline(always)]
    fn from(point: Vec2) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }
}

impl<T: Into<Self>> Add<T> for Points {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: T) -> Self {
        let other = other.into();
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<T: Into<Self>> Sub<T> for Points {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: T) -> Self {
        let other = other.into();
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<T: Into<Lanes>> Mul<T> for Points {
    type Output = Self;

    #[inline(always)]
    fn mul(self, scale: T) -> Self {
        let scale = scale.into();
        Self { x: self.x * scale, y: self.y * scale }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_question_about_all_lanes_has_the_answer_that_asking_each_would_give() {
        let values = [4.0, 9.0, 2.0, 7.0, 5.0, 3.0, 8.0, 6.0, 0.5, 10.0, 0.5, 1.0];
        let mut lanes = Lanes::default();
        values.iter().enumerate().for_each(|(index, &value)| lanes[index] = value);
        assert_eq!((lanes.first_least(), lanes.sum(), lanes.product()), ((8, 0.5), 56.0, 907_200.0));
        assert_eq!(Vec::from_iter(lanes.up_to(3.0).without(10)), [2, 5, 8, 11]);
        assert_eq!(lanes.where_less(lanes, 2.0, 0.0).sum(), 2.0);
    }
}
