//! Hand-built passages of play, for unit tests.

use crate::club::testing::plain_team;
use crate::club::{Role, TeamSheet};
use crate::engine::{
    BallFrame, BodyPart, Clock, Event, EventKind, Fixture, Frame, MatchState, PassKind, PassOutcome, PlayerFrame,
    RestartKind, ShotOutcome, Side, TICKS_PER_MINUTE, Tick,
};

/// Reds against Blues, whose players are called "Reds 9" and so on.
pub(crate) fn fixture() -> Fixture {
    let [home, away] = ["Reds", "Blues"].map(|name| TeamSheet::new(&plain_team(name), None).unwrap());
    Fixture::new(home, away, 7)
}

/// A tick this many minutes into a period, with only the two keepers on the pitch.
pub(crate) fn tick(period: u8, minutes: u32, events: Vec<EventKind>) -> Tick {
    let (tick, clock) = (minutes * TICKS_PER_MINUTE, Clock::start_of(period).after(minutes * TICKS_PER_MINUTE));
    let keeper = |side| PlayerFrame {
        side,
        number: 1,
        role: Role::Goalkeeper,
        x: 0.0,
        y: 0.0,
        base: [-48.0, 0.0],
        facing: [1.0, 0.0],
        minutes_played: 0,
        booked: false,
        frozen: false,
        held_up: 0,
    };
    let frame = Frame {
        tick,
        clock,
        state: MatchState::InPlay,
        score: [0, 0],
        shootout: None,
        possession: None,
        ball: BallFrame { x: 0.0, y: 0.0, z: 0.0, carrier: None },
        tactics: Default::default(),
        players: Side::BOTH.map(keeper).into_iter().collect(),
    };
    Tick { frame, events: events.into_iter().map(|kind| Event { tick, clock, kind }).collect() }
}

pub(crate) fn pass(team: Side, player: u8) -> EventKind {
    EventKind::Pass { team, player, x: 0.0, y: 0.0, body: BodyPart::Foot, restart: None, kind: PassKind::Short }
}

pub(crate) fn pass_end(receiver: Option<u8>) -> EventKind {
    let outcome = if receiver.is_some() { PassOutcome::Complete } else { PassOutcome::Incomplete };
    EventKind::PassEnd { x: 0.0, y: 0.0, outcome, receiver }
}

/// A shot from 12 m short of the +x goal.
pub(crate) fn shot(team: Side, player: u8, xg: f32) -> EventKind {
    EventKind::Shot { team, player, x: 40.5, y: 0.0, body: BodyPart::Foot, restart: None, xg }
}

pub(crate) fn penalty(team: Side, player: u8) -> EventKind {
    EventKind::Shot {
        team,
        player,
        x: 41.5,
        y: 0.0,
        body: BodyPart::Foot,
        restart: Some(RestartKind::Penalty),
        xg: 0.76,
    }
}

pub(crate) fn shot_end(outcome: ShotOutcome) -> EventKind {
    EventKind::ShotEnd { outcome, keeper: None }
}
