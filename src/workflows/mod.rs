//! Jobs that join the engine, the analysis and the store, with no GUI in them.

pub(crate) mod cue;
#[cfg(feature = "gui")]
pub(crate) mod export;
#[cfg(feature = "gui")]
pub(crate) mod viewing;
