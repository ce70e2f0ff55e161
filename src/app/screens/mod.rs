//! The screens. Each holds view state, and no rule of the game.

mod live;
pub mod match_day;
mod setup;
pub mod teams;
