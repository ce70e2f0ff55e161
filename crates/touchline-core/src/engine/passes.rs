//! Joins each pass to its end, and each shot to the pass that made it.

use glam::{Vec2, vec2};

use crate::engine::{BodyPart, Clock, Event, EventKind, PassKind, PassOutcome, RestartKind, Side, TouchKind};

/// A pass from its strike to its end. Places are in the pitch's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pass {
    pub tick: u32,
    pub clock: Clock,
    pub team: Side,
    pub player: u8,
    pub from: Vec2,
    pub body: BodyPart,
    pub restart: Option<RestartKind>,
    pub kind: PassKind,
    pub end_tick: u32,
    pub to: Vec2,
    pub outcome: PassOutcome,
    /// The team-mate that it reached.
    pub receiver: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Passes {
    in_flight: Option<Event>,
    /// The latest to end, while its side still has the ball and has not shot.
    latest: Option<Pass>,
    key_pass: Option<Pass>,
}

impl Passes {
    /// Takes every event in turn, and gives the pass that it ends, if any.
    pub fn follow(&mut self, event: &Event) -> Option<Pass> {
        match event.kind {
            EventKind::Pass { .. } => (self.in_flight, self.latest) = (Some(event.clone()), None),
            EventKind::PassEnd { x, y, outcome, receiver } => {
                let (Event { tick, clock, kind }, end_tick, to) = (self.in_flight.take()?, event.tick, vec2(x, y));
                let EventKind::Pass { team, player, x, y, body, restart, kind } = kind else { return None };
                let from = vec2(x, y);
                let pass =
                    Pass { tick, clock, team, player, from, body, restart, kind, end_tick, to, outcome, receiver };
                self.latest = Some(pass);
                return self.latest;
            }
            EventKind::Shot { team, player, .. } => {
                self.key_pass = self.latest.take().filter(|pass| (pass.team, pass.receiver) == (team, Some(player)));
            }
            EventKind::Touch { team, kind: TouchKind::Control | TouchKind::Catch, .. }
            | EventKind::Clearance { team, .. } => self.latest = self.latest.filter(|pass| pass.team == team),
            EventKind::Restart { .. } => self.latest = None,
            _ => {}
        }
        None
    }

    /// The pass that found the player who shot last, if one did.
    pub fn key_pass(&self) -> Option<Pass> {
        self.key_pass
    }
}

impl Pass {
    pub fn is_complete(&self) -> bool {
        self.outcome == PassOutcome::Complete
    }
}
