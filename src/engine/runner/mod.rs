//! Two ways to drive the same tick.

use super::{Fixture, MatchError, Outcome, Tick};

/// How a match is driven. Both give the same match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Runner {
    /// Every actor in turn, on the caller's thread.
    #[default]
    Inline,
    /// A named thread for each player, the ball and the referee.
    Threads,
}

/// A match under way. It runs only a little ahead of the caller, and sleeps until asked for more.
/// Dropping it joins every thread.
pub struct Match {
    outcome: Option<Outcome>,
}

impl Match {
    /// Sets the match up for its kick-off.
    pub fn start(_fixture: &Fixture, _runner: Runner) -> Result<Self, MatchError> {
        Err(std::io::Error::other("no runner yet").into())
    }

    /// Plays one tick; `None` after the last.
    pub fn advance(&mut self) -> Result<Option<&Tick>, MatchError> {
        Ok(None)
    }

    /// How it ended, once [`Match::advance`] has given the last tick.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Plays the rest of the match, showing each tick to `watch`.
    pub fn finish(self, _watch: impl FnMut(&Tick)) -> Result<Outcome, MatchError> {
        Err(std::io::Error::other("no runner yet").into())
    }
}
