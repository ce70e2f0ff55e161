//! A football simulator in which every player, the ball and the referee is a thread.
//!
//! Build a [`club::Team`], turn it into a [`club::TeamSheet`], and give two sheets and a seed to
//! [`engine::Match`]. The same inputs always give the same match. `examples/two_teams.rs` does all that.
//!
//! What is documented here keeps working in every later release. Some types implement the traits of serde 1; the
//! shapes that are promised are those of the files that [`formats`] writes.

#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, reason = "only the app uses some of the library"))]

pub mod analysis;
#[cfg(feature = "gui")]
pub mod app;
pub mod cli;
pub mod club;
mod clubhouse;
mod competition;
pub mod engine;
pub mod formats;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzzing;
mod lab;
pub mod store;
mod workflows;
