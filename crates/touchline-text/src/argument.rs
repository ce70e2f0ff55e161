//! What a message's arguments become.
//!
//! The macro calls `(&Argument(..)).to_fluent()`. Method lookup finds [`AsNumber`] for a number, and only otherwise
//! borrows once more and finds [`AsText`].

#![allow(missing_docs, reason = "it is public only for the macros")]

use std::fmt::Display;

use fluent_bundle::FluentValue;

use crate::Number;

/// The largest whole number that Fluent, which counts in `f64`, holds exactly.
pub(crate) const MOST_EXACT: f64 = (1_u64 << 53) as f64;

pub struct Argument<'a, T: ?Sized>(pub &'a T);

pub trait AsNumber {
    fn to_fluent(&self) -> FluentValue<'static>;
}

impl<T: Numeric> AsNumber for Argument<'_, T> {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.0.to_argument()
    }
}

pub trait AsText {
    fn to_fluent(&self) -> FluentValue<'static>;
}

impl<T: Display + ?Sized> AsText for &Argument<'_, T> {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.0.to_string().into()
    }
}

pub trait Numeric {
    fn to_argument(&self) -> FluentValue<'static>;
}

impl<T: Numeric> Numeric for &T {
    fn to_argument(&self) -> FluentValue<'static> {
        T::to_argument(self)
    }
}

impl Numeric for Number {
    fn to_argument(&self) -> FluentValue<'static> {
        self.to_fluent()
    }
}

macro_rules! whole_numbers {
    ($($type:ty),+) => {$(
        impl Numeric for $type {
            fn to_argument(&self) -> FluentValue<'static> {
                let value = *self as f64;
                if value.abs() < MOST_EXACT { value.into() } else { self.to_string().into() }
            }
        }
    )+};
}

whole_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

macro_rules! floats {
    ($($type:ty),+) => {$(
        /// With as many decimal places as it takes.
        impl Numeric for $type {
            fn to_argument(&self) -> FluentValue<'static> {
                let places = self.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len());
                crate::decimal(*self, places).to_fluent()
            }
        }
    )+};
}

floats!(f32, f64);
