//! The numbers by which stored things are known.

use std::fmt::{self, Display};

/// A stored team's identity. It outlasts any edit, and is never given to another team.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TeamId(pub(super) i64);

/// A stored match's number. It is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MatchId(pub i64);

impl TeamId {
    /// For a team that is kept elsewhere, such as in a career.
    pub(crate) const NOT_STORED: Self = Self(0);
}

impl Display for MatchId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
