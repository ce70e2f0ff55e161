//! What the viewer can ask of a match, on the pitch or in its report.

use crate::app::preferences::Preferences;
use crate::club::Instruction;
use crate::engine::{Call, Side};

#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    TogglePause,
    Step {
        forward: bool,
    },
    Seek(u32),
    /// Pause on this tick.
    Freeze(u32),
    /// Play from the kick-off.
    Restart,
    /// Show the last few seconds again.
    ShowAgain,
    /// Show this tick's passage, and go back to the report.
    Excerpt(u32),
    EndPassage,
    Skip,
    ToggleKeyMoments,
    Prefer(Preferences),
    Order(Side, Vec<Call>),
    Report,
    Export,
    /// Write the goal at this tick as a GIF, in 3D.
    ShareGoal(u32),
    /// Take the moment on show to the lab.
    WhatIf,
    StoreAgain,
    Leave(Exit),
}

impl Command {
    /// `None` if there are no orders.
    pub fn instruct(side: Side, orders: Vec<Instruction>) -> Option<Self> {
        let calls = Vec::from_iter(orders.into_iter().map(|instruction| Call::Instruction { instruction }));
        (!calls.is_empty()).then_some(Self::Order(side, calls))
    }
}

/// How the user left a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Leave,
    /// For the same fixture with a new seed.
    Rematch,
}
