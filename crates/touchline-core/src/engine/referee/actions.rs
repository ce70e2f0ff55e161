//! What each player is seen to be doing, for the frames. Play does not depend on it.

use crate::engine::action::{BallAction, Contact};
use crate::engine::clock::ticks;
use crate::engine::lineup::Slot;
use crate::engine::snapshot::{BallState, Snapshot};
use crate::engine::{BodyPart, PlayerAction, PlayerFrame};

/// The ticks for which each is shown.
const STRIKE: u32 = ticks(0.4);
const CHALLENGE: u32 = ticks(0.6);
const DIVE: u32 = ticks(1.0);
/// A keeper dives this many seconds before a ball of over so many m/s passes him, between so many metres off.
const TAKE_OFF: f32 = 0.25;
const WORTH_A_DIVE: f32 = 9.0;
const DIVING_RANGE: std::ops::Range<f32> = 0.8..5.0;

#[derive(Clone, Debug, Default)]
pub struct Actions {
    /// Each one's latest, and the first tick in which it is over.
    latest: [(PlayerAction, u32); Slot::COUNT],
    all_over: u32,
}

impl Actions {
    pub fn show(&mut self, slot: Slot, action: PlayerAction, until: u32) {
        (self.latest[slot], self.all_over) = ((action, until), self.all_over.max(until));
    }

    /// `was` is the ball a tick ago.
    #[inline]
    pub fn note(&mut self, now: &Snapshot, was: &BallState, contact: Option<Contact>) {
        if let Some(side) = was.threatens {
            self.note_dive(now, was, now.keeper(side));
        }
        if let Some(contact) = contact {
            self.note_contact(now.tick, contact);
        }
    }

    /// A substitute takes over the slot of a man who may have been down.
    pub fn note_changes(&mut self, now: &Snapshot) {
        for slot in Slot::all().filter(|&slot| !now.is_frozen(slot)) {
            self.latest[slot] = Default::default();
        }
    }

    /// Brings the frames of those on the pitch up to date. In most ticks there is nothing to do.
    #[inline]
    pub fn publish(&self, now: &Snapshot, players: &mut [PlayerFrame]) {
        if now.tick <= self.all_over {
            for (player, slot) in players.iter_mut().zip(now.playing()) {
                player.action = self.of(slot, now.tick);
                // `frozen` is promised to mean a lost tackle.
                player.frozen &= player.action != PlayerAction::Down;
            }
        }
    }

    pub fn of(&self, slot: Slot, tick: u32) -> PlayerAction {
        let (action, until) = self.latest[slot];
        if tick < until { action } else { PlayerAction::None }
    }

    fn note_contact(&mut self, tick: u32, contact: Contact) {
        let jump = (PlayerAction::Header, CHALLENGE);
        let his = match contact.action {
            BallAction::Pass { body, .. } | BallAction::Shot { body } | BallAction::Clearance { body } => match body {
                BodyPart::Foot => Some((PlayerAction::Kick, STRIKE)),
                BodyPart::Head => Some(jump),
                BodyPart::Hands => Some((PlayerAction::Throw, STRIKE)),
            },
            BallAction::Tackle(_) => Some((PlayerAction::Tackle, CHALLENGE)),
            BallAction::Touch(_) => (contact.rival.is_some() && !contact.is_handled()).then_some(jump),
        };
        for (slot, (action, length)) in [Some(contact.by).zip(his), contact.rival.zip(Some(jump))].into_iter().flatten()
        {
            self.show(slot, action, tick + length);
        }
    }

    /// Whether or not he gets to it.
    fn note_dive(&mut self, now: &Snapshot, ball: &BallState, keeper: Slot) {
        let (way, speed) = ball.velocity.truncate().normalize_and_length();
        let offset = now.bodies.of(keeper).position - ball.position.truncate();
        let passes_him = (0.0..speed * TAKE_OFF).contains(&offset.dot(way));
        let is_free = self.of(keeper, now.tick) == PlayerAction::None;
        if speed > WORTH_A_DIVE && passes_him && DIVING_RANGE.contains(&offset.perp_dot(way).abs()) && is_free {
            self.show(keeper, PlayerAction::Dive, now.tick + DIVE);
        }
    }
}
