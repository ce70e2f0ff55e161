//! A football simulator in which every player, the ball and the referee is a thread.
//!
//! Build a [`club::Team`], turn it into a [`club::TeamSheet`], and give two sheets and a seed to
//! [`engine::Match`]. The same inputs always give the same match.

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
