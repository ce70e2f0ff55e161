//! What a match's frames and events add up to: statistics and commentary, and for the app its report.
//!
//! All are fed one [`crate::engine::Tick`] at a time, so they never know more than has been played.

mod commentary;
mod names;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod shape;
mod statistics;
#[doc(hidden)]
mod survey;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;

pub use commentary::{Commentary, Line, Topic};
pub use statistics::{Scorer, SideStatistics, Statistics};
#[doc(hidden)]
pub use survey::{Count, Survey, Tally};
