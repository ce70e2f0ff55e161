//! Two ways to drive the same tick.

mod barrier;
mod digest;
pub(super) mod inline;
mod threads;

use self::digest::Digest;
use self::inline::Inline;
use self::threads::Threads;
use super::{EventKind, Fixture, MatchError, MatchState, Outcome, Tick};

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
    driver: Driver,
    started: bool,
    digest: Digest,
    outcome: Option<Outcome>,
}

enum Driver {
    Inline(Box<Inline>),
    /// With the latest tick that they sent.
    Threads(Threads, Option<Box<Tick>>),
}

impl Match {
    /// Sets the match up for its kick-off.
    pub fn start(fixture: &Fixture, runner: Runner) -> Result<Self, MatchError> {
        let driver = match runner {
            Runner::Inline => Driver::Inline(Box::new(Inline::new(fixture))),
            Runner::Threads => Driver::Threads(Threads::start(fixture)?, None),
        };
        Ok(Self { driver, started: false, digest: Digest::default(), outcome: None })
    }

    /// Plays one tick; `None` after the last.
    pub fn advance(&mut self) -> Result<Option<&Tick>, MatchError> {
        if self.outcome.is_some() {
            return Ok(None);
        }
        let tick = match &mut self.driver {
            Driver::Inline(inline) => {
                if std::mem::replace(&mut self.started, true) {
                    inline.play_tick();
                }
                &inline.tick
            }
            Driver::Threads(threads, latest) => latest.insert(Box::new(threads.next_tick()?)),
        };
        self.digest.add(tick);
        if tick.frame.state == MatchState::FullTime {
            self.outcome = Some(Outcome {
                score: tick.frame.score,
                shootout: tick.frame.shootout,
                abandoned: tick.events.iter().any(|event| matches!(event.kind, EventKind::Abandoned { .. })),
                ticks: tick.frame.tick + 1,
                digest: self.digest.value(),
            });
        }
        Ok(Some(tick))
    }

    /// How it ended, once [`Match::advance`] has given the last tick.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Plays the rest of the match, showing each tick to `watch`.
    pub fn finish(mut self, mut watch: impl FnMut(&Tick)) -> Result<Outcome, MatchError> {
        loop {
            if let Some(outcome) = self.outcome {
                return Ok(outcome);
            }
            self.advance()?.into_iter().for_each(&mut watch);
        }
    }
}
