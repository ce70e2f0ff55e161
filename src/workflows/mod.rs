//! Jobs that join the engine, the analysis and the store, with no GUI in them.

pub mod atomic_file;
pub(crate) mod branching;
pub(crate) mod camera;
pub(crate) mod career;
pub(crate) mod export;
pub(crate) mod import;
#[cfg(feature = "gui")]
pub(crate) mod lesson;
pub(crate) mod moment_spec;
#[cfg(feature = "gui")]
pub(crate) mod online;
pub(crate) mod season;
#[cfg(feature = "gui")]
pub(crate) mod task;
#[cfg(feature = "gui")]
pub(crate) mod viewing;

/// The speeds at which a match can be watched, in times real time.
pub(crate) const SPEEDS: std::ops::RangeInclusive<f32> = 1.0..=100.0;
