//! The command line, through the real binary.
#![cfg(test)]

mod balance;
mod batch;
mod history;
mod import_export;
#[cfg(feature = "gui")]
mod lab;
mod pictures;
mod play;
mod realism;
mod sandbox;
mod shards;
mod store;
mod usage;
