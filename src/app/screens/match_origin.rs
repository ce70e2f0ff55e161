//! How a match came to be on show.

use touchline_text::t;

use crate::engine::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchOrigin {
    Live,
    /// Live, between two people who keep their strategies from each other.
    Duel,
    /// Live, in a league or a cup. The user coaches this side, if either.
    Competition(Option<Side>),
    Stored,
}

impl MatchOrigin {
    /// The button that leaves the match at full time.
    pub fn exit_label(self) -> &'static str {
        match self {
            Self::Live | Self::Duel => t!("live-new-match"),
            Self::Competition(_) => t!("live-continue"),
            Self::Stored => t!("close"),
        }
    }

    pub fn allows_a_rematch(self) -> bool {
        matches!(self, Self::Live | Self::Duel)
    }
}
