//! Whole matches: the Laws as an independent checker sees them, and threads against inline.
#![cfg(test)]

mod checker;
mod fixtures;
mod odd_teams;
mod played;
mod random;
mod sample;
mod tampered;
mod threads;
