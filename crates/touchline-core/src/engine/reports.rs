//! What the players and the ball hand on to the later steps of a tick.

use glam::Vec2;

use super::action::{Contact, Request};
use super::bodies::Bodies;
use super::lineup::Slot;
use super::snapshot::BallState;

/// What the players did in a tick.
#[derive(Clone, Debug, Default)]
pub struct Reports {
    pub bodies: Bodies,
    pub requests: [Request; Slot::COUNT],
    pub signals: [Signal; Slot::COUNT],
}

impl Reports {
    /// Takes one player's from his own.
    pub fn copy(&mut self, slot: Slot, his: &Self) {
        self.bodies.set(slot, his.bodies.of(slot));
        (self.requests[slot], self.signals[slot]) = (his.requests[slot], his.signals[slot]);
    }
}

/// What a player lets his team-mates know, by calling and pointing, so that each can decide for himself.
#[derive(Clone, Copy, Debug, Default)]
pub struct Signal {
    /// His place in the side's shape, in its frame.
    pub anchor: Vec2,
    pub task: Task,
}

/// A job that he has called as his. A man is an index into the other side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Task {
    #[default]
    None,
    Press,
    /// A man in his zone, whom he will hand over.
    Mark(u8),
    /// A man whom he follows everywhere.
    Follow(u8),
    /// The keeper is coming for a loose ball.
    KeepersBall,
}

/// What the ball did in a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct BallReport {
    pub ball: BallState,
    /// It is played at most once in a tick, and then moves no further until the next.
    pub contact: Option<Contact>,
    pub hit_woodwork: bool,
}
