//! Two ways to drive the same tick.

mod barrier;
pub(super) mod checkpoint;
mod digest;
#[doc(hidden)]
pub(super) mod experiments;
pub(super) mod inline;
pub(super) mod luck;
mod reader;
mod shared;
#[doc(hidden)]
pub(super) mod stopwatch;
mod threads;
#[doc(hidden)]
pub(super) mod trace;

use std::sync::Arc;

use self::digest::Digest;
use self::inline::Inline;
use self::luck::ShotLuck;
use self::reader::Reader;
use self::trace::TickTrace;
use super::{EventKind, Fixture, MatchError, MatchState, Outcome, Tick, Tuning};

/// How a match is driven. Both give the same match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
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
    outcome: Option<Outcome>,
}

impl std::fmt::Debug for Match {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Match").field("outcome", &self.outcome).finish_non_exhaustive()
    }
}

enum Driver {
    Inline(Box<Inline>),
    /// With the latest tick, and how they worked on it.
    Threads(Reader, Box<(Tick, Digest)>, Box<Option<TickTrace>>),
}

impl Match {
    /// Sets the match up for its kick-off.
    pub fn start(fixture: &Fixture, runner: Runner) -> Result<Self, MatchError> {
        let game = Self::tuned(fixture, Tuning::fitted().clone());
        if runner == Runner::Threads { game.onto_threads() } else { Ok(game) }
    }

    /// Inline, with other values than the fitted ones.
    #[doc(hidden)]
    pub fn tuned(fixture: &Fixture, tuning: Arc<Tuning>) -> Self {
        let driver = Driver::Inline(Box::new(Inline::tuned(fixture, tuning)));
        Self { driver, started: false, outcome: None }
    }

    /// For a reader of events and the score: inline, its frames have no players from here on.
    #[doc(hidden)]
    pub fn without_players(mut self) -> Self {
        if let Driver::Inline(inline) = &mut self.driver {
            inline.shows_players = false;
            inline.tick.frame.players.clear();
        }
        self
    }

    /// Gives each actor its thread from here on. It is the same match.
    #[doc(hidden)]
    pub fn onto_threads(self) -> Result<Self, MatchError> {
        self.hand_over(threads::take_over)
    }

    fn hand_over(self, start: impl FnOnce(Inline) -> Result<Reader, MatchError>) -> Result<Self, MatchError> {
        match self.driver {
            Driver::Inline(inline) if self.outcome.is_none() => {
                let latest = Box::new((inline.tick.clone(), inline.digest.clone()));
                Ok(Self { driver: Driver::Threads(start(*inline)?, latest, Box::default()), ..self })
            }
            _ => Ok(self),
        }
    }

    /// Whether [`Match::advance`] would return without waiting for other threads.
    #[doc(hidden)]
    pub fn is_ready(&self) -> bool {
        !self.started || if let Driver::Threads(reader, ..) = &self.driver { reader.is_ready() } else { true }
    }

    /// What [`Match::advance`] last gave, or will give first.
    #[doc(hidden)]
    #[inline]
    pub fn latest(&self) -> &Tick {
        match &self.driver {
            Driver::Inline(inline) => &inline.tick,
            Driver::Threads(_, latest, _) => &latest.0,
        }
    }

    /// Makes the latest tick the last.
    #[doc(hidden)]
    pub fn stop(&mut self) {
        let (tick, digest) = match &self.driver {
            Driver::Inline(inline) => (&inline.tick, &inline.digest),
            Driver::Threads(_, latest, _) => (&latest.0, &latest.1),
        };
        self.outcome = Some(Outcome {
            score: tick.frame.score,
            shootout: tick.frame.shootout,
            abandoned: tick.events.iter().any(|event| matches!(event.kind, EventKind::Abandoned { .. })),
            ticks: tick.frame.tick + 1,
            digest: digest.value(),
        });
    }

    /// How the threads worked on the latest tick, if they played it.
    #[doc(hidden)]
    pub fn trace(&self) -> Option<&TickTrace> {
        if let Driver::Threads(.., trace) = &self.driver { (**trace).as_ref() } else { None }
    }

    /// Plays one tick; `None` after the last.
    pub fn advance(&mut self) -> Result<Option<&Tick>, MatchError> {
        self.advance_by(Inline::play_tick)
    }

    fn advance_by(&mut self, play_tick: impl FnOnce(&mut Inline)) -> Result<Option<&Tick>, MatchError> {
        if self.outcome.is_some() {
            return Ok(None);
        }
        if std::mem::replace(&mut self.started, true) {
            match &mut self.driver {
                Driver::Inline(inline) => play_tick(inline),
                Driver::Threads(reader, latest, trace) => {
                    let next = reader.next_tick()?;
                    (**latest, **trace) = ((next.0, next.1), Some(next.2));
                }
            }
        }
        if self.latest().frame.state == MatchState::FullTime {
            self.stop();
        }
        Ok(Some(self.latest()))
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

    /// The same, and also gives the luck of each shot, if the match is played inline.
    #[doc(hidden)]
    pub fn finish_with_luck(mut self, mut watch: impl FnMut(&Tick)) -> Result<(Outcome, Vec<ShotLuck>), MatchError> {
        let mut shots = Vec::new();
        loop {
            if let Some(outcome) = self.outcome {
                return Ok((outcome, shots));
            }
            let play_tick = |inline: &mut Inline| {
                inline.move_the_players();
                shots.extend(inline.luck_of_a_shot());
                inline.play_the_ball();
            };
            self.advance_by(play_tick)?.into_iter().for_each(&mut watch);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scenario::plain_fixture;
    use crate::engine::{Call, LiveOrder, Side};

    fn play(game: &mut Match, ticks: usize) -> Vec<Tick> {
        (0..ticks).map(|_| game.advance().unwrap().unwrap().clone()).collect()
    }

    #[test]
    fn threads_can_take_over_at_any_tick() {
        let start = || Match::start(&plain_fixture(3), Runner::Inline).unwrap();
        let mut whole = Vec::new();
        start().finish(|tick| whole.push(tick.frame.clone())).unwrap();
        let interval = whole.iter().position(|frame| frame.state == MatchState::Interval).unwrap();
        for played in [0, 1, 777, interval, interval + 1, interval + 2] {
            let mut game = start();
            play(&mut game, played);
            let rest = play(&mut game.onto_threads().unwrap(), 200);
            assert!(rest.iter().map(|tick| &tick.frame).eq(&whole[played..played + 200]), "after {played} ticks");
        }
    }

    #[test]
    fn a_match_without_players_in_its_frames_is_the_same_match() {
        let start = || Match::start(&plain_fixture(3), Runner::Inline).unwrap();
        let bare = start().without_players().finish(|tick| assert!(tick.frame.players().is_empty()));
        assert_eq!(bare.unwrap(), start().finish(|_| {}).unwrap());
    }

    #[test]
    fn a_live_order_changes_nothing_until_the_next_stoppage() {
        let mut fixture = plain_fixture(3);
        let without = play(&mut Match::start(&fixture, Runner::Inline).unwrap(), 4000);
        fixture.orders.push(LiveOrder::new(100, Side::Away, Call::Substitution { off: 9, on: 17 }));
        let with = play(&mut Match::start(&fixture, Runner::Inline).unwrap(), 4000);
        assert_eq!(with[..=100], without[..=100]);
        let change = EventKind::Substitution { team: Side::Away, off: 9, on: 17 };
        let made = with.iter().position(|tick| tick.events.iter().any(|event| event.kind == change)).unwrap();
        let stopped = 100 + with[100..].iter().position(|tick| tick.frame.state != MatchState::InPlay).unwrap();
        assert_eq!(made, stopped + 20, "two seconds after the whistle");
        assert!(with[..made].iter().zip(&without).all(|(with, without)| with.frame == without.frame));
    }
}
