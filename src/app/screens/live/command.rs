//! What the viewer can ask of a match.

use super::Parting;
use crate::app::preferences::Preferences;
use crate::app::screens::report::Wish;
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
    Part(Parting),
}

impl From<Wish> for Command {
    fn from(wish: Wish) -> Self {
        match wish {
            Wish::Show(tick) => Self::Excerpt(tick),
            Wish::Watch => Self::Restart,
            Wish::Export => Self::Export,
            Wish::WhatIf => Self::WhatIf,
            Wish::Rematch => Self::Part(Parting::Rematch),
            Wish::Leave => Self::Part(Parting::Leave),
        }
    }
}
