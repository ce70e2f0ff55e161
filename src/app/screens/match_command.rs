//! What the viewer can ask of a match, on the pitch or in its report.

use crate::app::preferences::Preferences;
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
    Order(Side, Call),
    Report,
    Export,
    /// Take the moment on show to the lab.
    WhatIf,
    StoreAgain,
    Leave(Exit),
}

/// How the user left a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Leave,
    /// For the same fixture with a new seed.
    Rematch,
}
