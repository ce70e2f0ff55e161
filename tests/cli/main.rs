//! The command line, through the real binary.
#![cfg(test)]

mod balance;
mod batch;
mod career;
mod clubhouse;
mod competitions;
mod experiments;
mod history;
mod import_export;
#[path = "../released/keeps.rs"]
mod keeps;
mod lab;
mod languages;
mod layers;
#[cfg(feature = "gui")]
mod manual;
mod pictures;
mod play;
mod realism;
mod released;
mod sandbox;
mod shards;
mod store;
mod usage;
