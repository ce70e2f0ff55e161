//! What a player asks of the ball, and what comes of it.

use glam::{Vec2, Vec3};

use super::lineup::Slot;

use super::{BodyPart, PassKind, TouchKind};

/// What a player would do to the ball, should he be able to reach it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Request {
    /// Let it run; or, if he has it, keep it.
    #[default]
    Leave,
    /// Bring it under control.
    Take,
    /// Use his hands. At a penalty `dive` is the side, ±y, that he has guessed; otherwise it is 0.
    Handle {
        dive: f32,
    },
    Strike(Strike),
    Tackle,
}

/// A kick, header or throw, as it is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Strike {
    pub purpose: Purpose,
    /// In the player's own team's frame.
    pub target: Vec2,
    pub flight: Flight,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    /// `to` is an index into his own side.
    Pass {
        to: usize,
        kind: PassKind,
    },
    /// With the flight [`Flight::Air`], a chip.
    Shot,
    Clearance,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flight {
    /// Along the grass, to arrive at this many m/s.
    Ground { arriving_at: f32 },
    /// Through the air, to arrive after this many seconds at this many metres up.
    Air { seconds: f32, height: f32 },
    /// As hard as is accurate.
    Driven,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Contact {
    pub by: Slot,
    pub at: Vec3,
    pub action: BallAction,
    /// The opponent who jumped with him for it.
    pub rival: Option<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BallAction {
    Pass { kind: PassKind, body: BodyPart },
    Shot { body: BodyPart },
    Clearance { body: BodyPart },
    Touch(TouchKind),
    Tackle(Challenge),
}

impl BallAction {
    /// Whether his own keeper may not handle the ball after it: a deliberate kick, or a throw-in.
    pub fn bars_the_keepers_hands(self) -> bool {
        matches!(self, Self::Pass { body, .. } | Self::Clearance { body } if body != BodyPart::Head)
    }
}

/// A tackle, after its draw.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Challenge {
    pub carrier: Slot,
    pub won: bool,
    /// 0 if the ball was at his feet, 1 if he had to lunge as far as he can.
    pub lateness: f32,
    /// 0 from in front or the side, 1 from straight behind.
    pub from_behind: f32,
}

impl Contact {
    /// Whether he got to the ball; a beaten tackler does not.
    pub fn touches_ball(&self) -> bool {
        !matches!(self.action, BallAction::Tackle(Challenge { won: false, .. }))
    }

    /// Whether he chose to play it, which a block or a save is not.
    pub fn is_deliberate(&self) -> bool {
        self.touches_ball() && !matches!(self.action, BallAction::Touch(TouchKind::Deflection | TouchKind::Parry))
    }

    pub fn is_handled(&self) -> bool {
        matches!(self.action, BallAction::Touch(TouchKind::Catch | TouchKind::Parry))
    }
}
