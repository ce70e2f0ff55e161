//! The screens. Each holds view state, and no rule of the game.

pub mod teams;
