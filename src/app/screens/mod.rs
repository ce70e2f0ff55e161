//! The screens. Each holds view state, and no rule of the game.

pub mod broadcast;
pub mod clubhouse;
pub mod competitions;
mod export;
pub mod history;
mod incident;
pub mod lab;
mod line_up;
pub mod live;
mod match_command;
mod match_origin;
pub mod match_tab;

mod path_field;
mod picking;
mod plan;
mod progress;
pub mod recovery;
mod replayer;
mod report;
mod setup;
mod team_search;
pub mod teams;
#[cfg(test)]
mod tests;
pub mod words;

pub use match_origin::MatchOrigin;
