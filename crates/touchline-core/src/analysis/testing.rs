//! Hand-built passages of play, for unit tests.

#![allow(clippy::unwrap_used, reason = "only tests use it")]

use super::{Line, Topic};
use crate::club::testing::plain_team;
use crate::club::{Role, TeamSheet};
use crate::engine::{
    BodyPart, Clock, EventKind, Fixture, Frame, PassKind, PassOutcome, PlayerFrame, RestartKind, ShotOutcome, Side,
    TICKS_PER_MINUTE, Tick,
};

/// Reds against Blues, whose players are called "Reds 9" and so on.
pub fn fixture() -> Fixture {
    let [home, away] = ["Reds", "Blues"].map(|name| TeamSheet::new(&plain_team(name), None).unwrap());
    Fixture::new(home, away, 7)
}

/// A tick this many minutes into a period, with only the two keepers on the pitch.
pub fn tick(period: u8, minutes: u32, events: Vec<EventKind>) -> Tick {
    let (tick, clock) = (minutes * TICKS_PER_MINUTE, Clock::start_of(period).after(minutes * TICKS_PER_MINUTE));
    let keeper = |side| PlayerFrame { base: [-48.0, 0.0], ..PlayerFrame::new(side, 1, Role::Goalkeeper) };
    Tick::new(Frame { players: Side::BOTH.map(keeper).into_iter().collect(), ..Frame::empty(tick, clock) }, events)
}

pub fn line(said: &Frame, topic: Topic) -> Line {
    Line { tick: said.tick, clock: said.clock, team: None, topic, text: String::new() }
}

pub fn goal(team: Side, player: u8, own_goal: bool) -> EventKind {
    EventKind::Goal { team, player, own_goal }
}

/// Any event, from the JSON that a recording keeps. Other packages cannot write one as a literal.
pub fn event(json: serde_json::Value) -> EventKind {
    serde_json::from_value(json).unwrap()
}

pub fn pass(team: Side, player: u8) -> EventKind {
    EventKind::Pass { team, player, x: 0.0, y: 0.0, body: BodyPart::Foot, restart: None, kind: PassKind::Short }
}

pub fn pass_end(receiver: Option<u8>) -> EventKind {
    let outcome = if receiver.is_some() { PassOutcome::Complete } else { PassOutcome::Incomplete };
    EventKind::PassEnd { x: 0.0, y: 0.0, outcome, receiver }
}

/// A shot from 12 m short of the +x goal.
pub fn shot(team: Side, player: u8, xg: f32) -> EventKind {
    EventKind::Shot { team, player, x: 40.5, y: 0.0, body: BodyPart::Foot, restart: None, xg }
}

pub fn penalty(team: Side, player: u8) -> EventKind {
    let restart = Some(RestartKind::Penalty);
    EventKind::Shot { team, player, x: 41.5, y: 0.0, body: BodyPart::Foot, restart, xg: 0.76 }
}

pub fn shot_end(outcome: ShotOutcome) -> EventKind {
    EventKind::ShotEnd { outcome, keeper: None }
}
