//! The command line, through the real binary.
#![cfg(test)]

mod balance;
mod batch;
mod import_export;
mod play;
mod realism;
mod sandbox;
mod usage;
