//! Touchline's experiments, leagues and cups: everything that plays many matches.
//!
//! It serves the `touchline` package, and none of it is promised to last.

#![allow(missing_docs, reason = "no part of this package is the public library")]

pub mod competition;
pub mod lab;

use touchline_core::{analysis, club, engine};
