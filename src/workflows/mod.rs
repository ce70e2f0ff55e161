//! Jobs that join the engine, the analysis and the store, with no GUI in them.

pub(crate) mod branching;
pub(crate) mod cue;
pub mod draft;
pub(crate) mod export;
pub(crate) mod import;
pub(crate) mod season;
#[cfg(feature = "gui")]
pub(crate) mod task;
#[cfg(feature = "gui")]
pub(crate) mod viewing;
