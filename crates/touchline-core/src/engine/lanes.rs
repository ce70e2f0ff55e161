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

/// In `N` vectors of four.
#[derive(Clone, Copy, Debug)]
pub struct Lanes<const N: usize = 3>([f32x4; N]);

/// A set of players, one bit for each index.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerSet(pub(super) u32);

#[derive(Clone, Copy, Debug, Default)]
pub struct Points<const N: usize = 3> {
    pub x: Lanes<N>,
    pub y: Lanes<N>,
}

impl<const N: usize> Lanes<N> {
    #[inline(always)]
    fn with(mut self, Self(other): Self, join: impl Fn(f32x4, f32x4) -> f32x4) -> Self {
        for (four, other) in self.0.iter_mut().zip(other) {
            *four = join(*four, other);
        }
        self
    }

    /// A `share` of the way to `other`.
    #[inline(always)]
    pub fn lerp(self, other: impl Into<Self>, share: impl Into<Self>) -> Self {
        self + (other.into() - self) * share
    }

    #[inline(always)]
    pub fn with_sign_of(self, other: Self) -> Self {
        self.with(other, f32x4::flipsign)
    }

    #[inline(always)]
    pub fn abs(self) -> Self {
        self.with(self, |a, _| a.abs())
    }

    /// Itself where `low` is less than `high`, and `otherwise` elsewhere.
    #[inline(always)]
    pub fn where_less(self, low: impl Into<Self>, high: impl Into<Self>, otherwise: impl Into<Self>) -> Self {
        let (Self(less), Self(otherwise)) = (low.into().with(high.into(), |a, b| a.simd_lt(b)), otherwise.into());
        Self(std::array::from_fn(|nth| less[nth].select(self.0[nth], otherwise[nth])))
    }

    /// Those whose value is `limit` or less.
    #[inline(always)]
    pub fn up_to(self, limit: f32) -> PlayerSet {
        let Self(within) = self.with(limit.into(), |a, b| a.simd_le(b));
        PlayerSet(within.iter().rev().fold(0, |set, four| set << 4 | four.to_bitmask()))
    }
}

impl Lanes<1> {
    #[inline(always)]
    pub fn bits(self) -> u32x4 {
        bytemuck::cast(self.0)
    }
}

impl Lanes {
    #[inline(always)]
    pub fn joined([a, b, c]: [Lanes<1>; 3]) -> Self {
        Self([a.0[0], b.0[0], c.0[0]])
    }

    #[inline(always)]
    pub fn fours(self) -> [Lanes<1>; 3] {
        self.0.map(|four| Lanes([four]))
    }

    #[inline(always)]
    fn fold(self, join: impl Fn(f32x4, f32x4) -> f32x4, last: impl Fn(f32, f32) -> f32) -> f32 {
        let [a, b, c, d] = join(join(self.0[0], self.0[1]), self.0[2]).to_array();
        last(last(a, c), last(b, d))
    }

    /// The second and third greatest.
    #[inline(always)]
    pub fn runners_up(self) -> (f32, f32) {
        let (max, min, [a, b, c]) = (f32x4::fast_max, f32x4::fast_min, self.0);
        // The three greatest of two lists of three, each in order.
        let merged = |[a, b, c]: [f32x4; 3], [x, y, z]: [f32x4; 3]| {
            [max(a, x), max(min(a, x), max(b, y)), max(max(c, z), max(min(a, y), min(b, x)))]
        };
        let swapped = |four: f32x4, order: [usize; 4]| f32x4::from_array(order.map(|lane| four.as_array()[lane]));
        let [high, low] = [max(a, b), min(a, b)];
        let best = [max(high, c), max(low, min(high, c)), min(low, c)];
        let best = merged(best, best.map(|four| swapped(four, [2, 3, 0, 1])));
        let [_, second, third] = merged(best, best.map(|four| swapped(four, [1, 0, 3, 2])));
        (second.as_array()[0], third.as_array()[0])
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

impl<const N: usize> Float for Lanes<N> {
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

impl<const N: usize> Default for Lanes<N> {
    fn default() -> Self {
        0.0.into()
    }
}

impl<const N: usize> From<f32> for Lanes<N> {
    #[inline(always)]
    fn from(value: f32) -> Self {
        Self([f32x4::splat(value); N])
    }
}

macro_rules! lane_by_lane {
    ($($operator:ident $method:ident),*) => {$(
        impl<T: Into<Self>, const N: usize> $operator<T> for Lanes<N> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: T) -> Self {
                self.with(other.into(), $operator::$method)
            }
        }

        impl<const N: usize> $operator<Lanes<N>> for f32 {
            type Output = Lanes<N>;

            #[inline(always)]
            fn $method(self, other: Lanes<N>) -> Lanes<N> {
                Lanes::from(self).with(other, $operator::$method)
            }
        }
    )*};
}
lane_by_lane!(Add add, Sub sub, Mul mul, Div div);

impl<const N: usize> Neg for Lanes<N> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        self.with(self, |a, _| -a)
    }
}

impl<const N: usize> Index<usize> for Lanes<N> {
    type Output = f32;

    #[inline(always)]
    fn index(&self, index: usize) -> &f32 {
        &bytemuck::cast_slice(&self.0)[index]
    }
}

impl<const N: usize> IndexMut<usize> for Lanes<N> {
    #[inline(always)]
    fn index_mut(&mut self, index: usize) -> &mut f32 {
        &mut bytemuck::cast_slice_mut(&mut self.0)[index]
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

    /// Those who are in either.
    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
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

impl<const N: usize> Points<N> {
    #[inline(always)]
    pub fn get(&self, index: usize) -> Vec2 {
        vec2(self.x[index], self.y[index])
    }

    #[inline(always)]
    pub fn set(&mut self, index: usize, point: Vec2) {
        [self.x[index], self.y[index]] = point.into();
    }

    #[inline(always)]
    pub fn dot(self, other: impl Into<Self>) -> Lanes<N> {
        let other = other.into();
        self.x * other.x + self.y * other.y
    }

    /// How far each lies to the left of a line through the origin along `heading`.
    #[inline(always)]
    pub fn left_of(self, heading: Vec2) -> Lanes<N> {
        self.dot(heading.perp())
    }

    #[inline(always)]
    pub fn length(self) -> Lanes<N> {
        self.dot(self).root()
    }

    /// Each shortened to `length`, if it is longer.
    #[inline(always)]
    pub fn at_most(self, length: Lanes<N>) -> Self {
        self * lesser(length / self.length(), 1.0)
    }
}

impl<const N: usize> From<Vec2> for Points<N> {
    #[inline(always)]
    fn from(point: Vec2) -> Self {
        Self { x: point.x.into(), y: point.y.into() }
    }
}

impl<T: Into<Self>, const N: usize> Add<T> for Points<N> {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: T) -> Self {
        let other = other.into();
        Self { x: self.x + other.x, y: self.y + other.y }
    }
}

impl<T: Into<Self>, const N: usize> Sub<T> for Points<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: T) -> Self {
        let other = other.into();
        Self { x: self.x - other.x, y: self.y - other.y }
    }
}

impl<T: Into<Lanes<N>>, const N: usize> Mul<T> for Points<N> {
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
        let mut lanes = <Lanes>::default();
        values.iter().enumerate().for_each(|(index, &value)| lanes[index] = value);
        assert_eq!((lanes.first_least(), lanes.sum(), lanes.product()), ((8, 0.5), 56.0, 907_200.0));
        assert_eq!(Vec::from_iter(lanes.up_to(3.0).without(10)), [2, 5, 8, 11]);
        assert_eq!(lanes.where_less(lanes, 2.0, 0.0).sum(), 2.0);
        for turn in 0..LANES {
            (0..LANES).for_each(|index| lanes[index] = values[(5 * index + turn) % LANES]);
            assert_eq!(lanes.runners_up(), (9.0, 8.0));
        }
    }
}
