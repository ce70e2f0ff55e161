//! Every shot, with who made it and how it ended.

use glam::{Vec2, vec2};

use super::own_frame;
use crate::analysis::passes::Passes;
use crate::engine::pitch::{HALF_LENGTH, PENALTY_AREA_DEPTH, PENALTY_AREA_HALF_WIDTH};
use crate::engine::{BodyPart, Clock, Event, EventKind, RestartKind, ShotOutcome, Side, TICKS_PER_SECOND};

/// A shot this soon after its side's corner or free kick comes from that set piece.
const SET_PIECE_TICKS: u32 = 8 * TICKS_PER_SECOND;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub tick: u32,
    pub clock: Clock,
    pub side: Side,
    pub player: u8,
    /// As if his side attacked +x.
    pub place: Vec2,
    pub body: BodyPart,
    pub xg: f32,
    pub outcome: ShotOutcome,
    /// The corner, free kick or penalty that it came from.
    pub set_piece: Option<RestartKind>,
    /// The team-mate whose pass found him.
    pub maker: Option<u8>,
}

impl Shot {
    /// A shot with at least this chance of scoring is a big chance.
    pub const BIG_CHANCE: f32 = 0.3;

    pub fn metres(&self) -> f32 {
        self.place.distance(vec2(HALF_LENGTH, 0.0))
    }

    pub fn in_the_box(&self) -> bool {
        self.place.x >= HALF_LENGTH - PENALTY_AREA_DEPTH && self.place.y.abs() <= PENALTY_AREA_HALF_WIDTH
    }

    pub fn on_target(&self) -> bool {
        matches!(self.outcome, ShotOutcome::Goal | ShotOutcome::Saved)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Shots {
    pub all: Vec<Shot>,
    set_piece: Option<(Side, RestartKind, u32)>,
}

impl Shots {
    /// `passes` has already followed the event.
    pub fn count(&mut self, event: &Event, passes: &Passes) {
        match event.kind {
            EventKind::Restart { team, kind } => {
                let counts = matches!(kind, RestartKind::Corner | RestartKind::FreeKick | RestartKind::Penalty);
                self.set_piece = counts.then_some((team, kind, event.tick));
            }
            EventKind::Shot { team, player, x, y, body, xg, .. } => {
                let set_piece =
                    self.set_piece.filter(|taken| taken.0 == team && event.tick <= taken.2 + SET_PIECE_TICKS);
                // A rebound from a penalty is no penalty.
                self.set_piece.take_if(|taken| taken.1 == RestartKind::Penalty);
                self.all.push(Shot {
                    tick: event.tick,
                    clock: event.clock,
                    side: team,
                    player,
                    place: own_frame(x, y, team, event.clock),
                    body,
                    xg,
                    outcome: ShotOutcome::Wide,
                    set_piece: set_piece.map(|taken| taken.1),
                    maker: passes.key_pass().map(|pass| pass.player),
                });
            }
            EventKind::ShotEnd { outcome, .. } => {
                self.all.last_mut().into_iter().for_each(|shot| shot.outcome = outcome)
            }
            _ => {}
        }
    }
}
