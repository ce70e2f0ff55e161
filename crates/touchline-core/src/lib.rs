//! Touchline's teams, match engine and analysis, with no database, command line or window.
//!
//! Programs use the `touchline` package, which re-exports the part of this one that is promised to last. The rest,
//! and whatever is `#[doc(hidden)]`, is public only so that the other packages of the workspace can reach it.

pub mod analysis;
pub mod club;
pub mod engine;
pub mod pitch;
