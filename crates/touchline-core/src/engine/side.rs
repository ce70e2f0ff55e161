//! The two sides of a match.

use serde::{Deserialize, Serialize};

/// One of the two teams. Neither has an advantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Attacks +x in periods 1 and 3.
    Home,
    /// Attacks +x in periods 2 and 4.
    Away,
}

impl Side {
    /// Home, then away.
    pub const BOTH: [Self; 2] = [Self::Home, Self::Away];

    /// The opponents.
    pub fn other(self) -> Self {
        match self {
            Self::Home => Self::Away,
            Self::Away => Self::Home,
        }
    }

    /// `home` or `away`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Home => "home",
            Self::Away => "away",
        }
    }

    /// 1 if the side attacks +x in this period, otherwise −1. In a shoot-out both kick towards +x.
    pub fn direction(self, period: u8) -> f32 {
        if period > 4 || (self == Self::Home) == (period % 2 == 1) { 1.0 } else { -1.0 }
    }
}

/// A pair, home first, can be indexed by side.
impl<T> std::ops::Index<Side> for [T; 2] {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> std::ops::IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
