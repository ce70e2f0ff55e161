//! Jobs that join the engine, the analysis and the store, with no GUI in them.

#[cfg(feature = "gui")]
pub(crate) mod live;
