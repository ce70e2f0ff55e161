//! What the viewer can ask of a match.

use super::Exit;
use crate::app::preferences::Preferences;
use crate::app::screens::report::Action;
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

impl From<Action> for Command {
    fn from(action: Action) -> Self {
        match action {
            Action::Show(tick) => Self::Excerpt(tick),
            Action::Watch => Self::Restart,
            Action::Export => Self::Export,
            Action::WhatIf => Self::WhatIf,
            Action::Rematch => Self::Leave(Exit::Rematch),
            Action::Leave => Self::Leave(Exit::Leave),
        }
    }
}
