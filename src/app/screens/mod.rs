//! The screens. Each holds view state, and no rule of the game.

pub mod broadcast;
pub mod career;
pub mod clubhouse;
#[cfg(test)]
mod coaching_tests;
pub mod competitions;
mod export;
pub mod history;
mod incident;
pub mod lab;
pub mod lessons;
mod line_up;
pub mod live;
mod match_command;
mod match_origin;
pub mod match_tab;
pub mod online;

mod path_field;
mod picking;
mod plan;
mod progress;
pub mod recovery;
mod replayer;
mod report;
mod scale;
mod scale_words;
mod setup;
mod single_orders;
mod team_search;
pub mod teams;
#[cfg(test)]
mod tests;
mod thread_table;
pub mod words;

pub use match_origin::MatchOrigin;
