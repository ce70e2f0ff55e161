//! What a match's frames and events add up to: statistics and commentary, and for the app its report.
//!
//! All are fed one [`crate::engine::Tick`] at a time, so they never know more than has been played.

#[doc(hidden)]
pub mod advice;
mod commentary;
#[doc(hidden)]
mod mean_places;
#[doc(hidden)]
mod measures;
mod names;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod shape;
mod statistics;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;

#[doc(hidden)]
pub use crate::engine::passes;
pub use commentary::{Commentary, Line, Topic};
pub use mean_places::MeanPlaces;
pub use measures::{Count, Measurer, Observed, ObservedPlayer, Observer, Tally};
pub use statistics::{Scorer, SideStatistics, Statistics};
