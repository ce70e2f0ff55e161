//! The command line, through the real binary.
#![cfg(test)]

mod import_export;
mod play;
mod sandbox;
mod usage;
