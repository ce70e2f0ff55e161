//! What a match's frames and events add up to: statistics and commentary, and for the app its report.
//!
//! All are fed one [`crate::engine::Tick`] at a time, so they never know more than has been played.

mod commentary;
mod names;
pub(crate) mod report;
pub(crate) mod shape;
mod statistics;
mod survey;
#[cfg(test)]
pub(crate) mod testing;

pub use commentary::{Commentary, Line, Topic};
pub use statistics::{Scorer, SideStatistics, Statistics};
pub(crate) use survey::{Count, Survey, Tally};
