//! The engine of a live match, and the ticks that it has played ahead of the picture.

use std::collections::VecDeque;

use super::pace::PaceHints;
use crate::engine::{Match, MatchError, Outcome, Runner, Tick, TickTrace};

/// Dropping it joins the match's threads.
pub(super) struct LiveEngine {
    game: Match,
    /// An error waits its turn too.
    ahead: VecDeque<Result<(Tick, Option<TickTrace>), MatchError>>,
    failed: bool,
}

impl LiveEngine {
    /// For the ticks that `game` has still to give.
    pub fn start(game: Match, runner: Runner) -> Result<Self, MatchError> {
        let game = if runner == Runner::Threads { game.onto_threads()? } else { game };
        Ok(Self { game, ahead: VecDeque::new(), failed: false })
    }

    /// Plays one more tick, unless it is far enough ahead or there is none.
    pub fn play_ahead(&mut self) -> Option<&Tick> {
        if self.failed || self.ahead.len() > PaceHints::LOOK_AHEAD {
            return None;
        }
        let next = self.game.advance().map(Option::<&Tick>::cloned).transpose()?;
        self.failed = next.is_err();
        self.ahead.push_back(next.map(|tick| (tick, self.game.trace().cloned())));
        self.ahead.back()?.as_ref().ok().map(|(tick, _)| tick)
    }

    /// The earliest of those that it has played ahead.
    pub fn take(&mut self) -> Result<Option<(Tick, Option<TickTrace>)>, MatchError> {
        self.ahead.pop_front().transpose()
    }

    /// Once the last tick has been taken.
    pub fn outcome(&self) -> Option<Outcome> {
        self.game.outcome().filter(|_| self.ahead.is_empty())
    }
}
