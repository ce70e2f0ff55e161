//! A contact with the ball as a figure makes it: where he must stand for it, and for how long it takes him over.

use std::f32::consts::PI;

use glam::{FloatExt, Vec2, Vec3};

use super::contacts::{Contact, Move, PICK_UP};
use super::pose::{ANKLE, SIDES, Stance};
use super::track::{TICK, shortest_turn};
use crate::club::Foot;
use crate::engine::pitch::BALL_RADIUS;

/// From a diving keeper's pelvis to the ball in his hands.
pub const DIVING_REACH: f32 = 1.02;

/// The engine lets a player reach a ball that is a metre from his centre, and a keeper much more. So a figure leaves
/// his true place for a moment, by as little as brings his foot, his head or his hands to it.
#[derive(Clone, Copy, Debug)]
pub struct Action {
    pub contact: Contact,
    /// His stance as he meets it.
    pub stance: Stance,
    /// From his true stance at that time.
    shift: Vec2,
    turn: f32,
    /// Which of his legs he uses.
    pub leg: usize,
    /// How many times faster than usual he must get ready, if it follows close on his last.
    haste: f32,
}

impl Action {
    /// `truly` is his stance in the frames, and `since` the seconds since his last contact.
    pub fn new(contact: Contact, truly: Stance, foot: Foot, since: f32) -> Self {
        let (ball, size) = (contact.ball.truncate(), truly.size);
        let to_ball = (ball - truly.place).normalize_or(truly.facing());
        let (heading, most_turn) = match contact.kind {
            Move::Kick(_) => (contact.going, 1.9),
            Move::Header => ((contact.going - contact.coming).normalize_or(to_ball), 1.6),
            Move::Trap => (to_ball, 1.0),
            Move::Slide => (to_ball, PI),
            Move::Catch => ((to_ball - contact.coming).normalize_or(to_ball), PI),
            Move::Chest | Move::Dive => (-contact.coming, PI),
            Move::Throw(_) => (contact.going, PI),
            Move::Fall => (truly.facing(), 0.0),
        };
        let turn = shortest_turn(heading.to_angle() - truly.angle).clamp(-most_turn, most_turn);
        let facing = Vec2::from_angle(truly.angle + turn);
        let to_his_left = truly.facing().perp_dot(ball - truly.place);
        let preference = match (contact.kind, foot) {
            (Move::Kick(_), Foot::Left) => 0.5,
            (Move::Kick(_), Foot::Right) => -0.5,
            _ => -0.01,
        };
        let leg = usize::from(to_his_left + preference <= 0.0);
        let contact = match contact.kind {
            Move::Trap | Move::Slide => Contact { going: to_ball, ..contact },
            _ => contact,
        };
        let mut action = Self { contact, stance: truly, shift: Vec2::ZERO, turn, leg, haste: 1.0 };
        // Where he would best stand, and how far from there he can still reach it.
        let beside = |ahead: f32| {
            action.ankle_at_the_ball().truncate() - size * facing.rotate(Vec2::new(ahead, 0.1 * SIDES[leg]))
        };
        let (best, slack) = match contact.kind {
            Move::Kick(_) => (beside(0.16), 0.2),
            Move::Trap => (beside(0.2), 0.24),
            Move::Slide => (beside(0.62), 0.12),
            Move::Header | Move::Chest => (ball - 0.3 * size * facing, 0.05),
            Move::Catch => (ball - 0.42 * size * facing, 0.12),
            Move::Dive => ((contact.ball - DIVING_REACH * size * action.diving_way()).truncate(), 0.0),
            Move::Throw(_) => (ball - 0.18 * size * facing, 0.05),
            Move::Fall => (truly.place, 0.0),
        };
        let place = best.move_towards(truly.place, slack * size);
        (action.stance, action.shift) = (Stance { place, angle: truly.angle + turn, size }, place - truly.place);
        action.haste = (-action.timing()[0] / since.max(TICK)).max(1.0);
        action
    }

    /// In seconds from the contact, as if he had all the time that he needs.
    pub fn since(&self, time: f32) -> f32 {
        let since = time - self.contact.tick as f32 * TICK;
        if since < 0.0 { since * self.haste } else { since }
    }

    /// How much of his pose is the action's, 0–1.
    pub fn weight(&self, time: f32) -> f32 {
        let ([begins, is_whole, fades, ends], since) = (self.timing(), self.since(time));
        since.smoothstep(begins, is_whole) * (1.0 - since.smoothstep(fades, ends))
    }

    /// How much the ball is in his hands for a throw, 0–1.
    pub fn holding(&self, time: f32) -> f32 {
        let (Move::Throw(lay), since) = (self.contact.kind, self.since(time)) else { return 0.0 };
        let taken = if lay.is_some() { -PICK_UP as f32 * TICK } else { self.timing()[0] };
        since.smoothstep(taken - 0.05, taken + 0.1) * (1.0 - since.smoothstep(-0.02, 0.0))
    }

    /// His stance at this time, given what it would be without this action and what it truly is.
    pub fn steer(&self, time: f32, without: Stance, truly: Stance) -> Stance {
        let ([begins, is_whole, fades, ends], since) = (self.timing(), self.since(time));
        let is_down = matches!(self.contact.kind, Move::Dive | Move::Fall);
        // On the ground he stays where he fell, and catches up once he is on his feet.
        let (place, angle, back) = match is_down && since > 0.0 {
            true => {
                let slide = if self.contact.kind == Move::Dive {
                    0.3 * self.diving_way().truncate()
                } else {
                    0.7 * self.stance.facing()
                };
                (self.stance.place + slide * (1.0 - (-5.0 * since).exp()), self.stance.angle, (ends - 0.3, ends + 1.4))
            }
            false => (truly.place + self.shift, truly.angle + self.turn, (fades / 2.0, ends + 0.2)),
        };
        let share = since.smoothstep(begins, is_whole / 2.0) * (1.0 - since.smoothstep(back.0, back.1));
        let angle = without.angle + share * (angle - without.angle);
        Stance { place: without.place.lerp(place, share), angle, ..without }
    }

    /// With his boot against the ball.
    pub fn ankle_at_the_ball(&self) -> Vec3 {
        let ankle = self.contact.ball - self.contact.going.extend(0.0) * (BALL_RADIUS + 0.1 * self.stance.size);
        ankle.with_z(ankle.z.max(1.6 * ANKLE * self.stance.size))
    }

    /// A unit vector along a diving keeper, from his feet to his hands.
    pub fn diving_way(&self) -> Vec3 {
        let from = (self.stance.place - self.shift).extend(0.35 * self.stance.size);
        let way = (self.contact.ball - from).normalize_or(Vec3::Z);
        way.with_z(way.z.max(-0.05)).normalize_or(Vec3::Z)
    }

    /// In seconds from the contact: when it begins, is whole, starts to fade, and ends.
    fn timing(&self) -> [f32; 4] {
        match self.contact.kind {
            Move::Kick(_) => [-0.42, -0.14, 0.14, 0.45],
            Move::Trap => [-0.35, -0.03, 0.04, 0.3],
            Move::Slide => [-0.35, -0.03, 0.25, 0.7],
            Move::Header => [-0.55, -0.2, 0.25, 0.55],
            Move::Chest => [-0.4, -0.05, 0.05, 0.4],
            Move::Catch => [-0.45, -0.08, 0.1, 0.55],
            Move::Dive => [-0.38, -0.02, 0.85, 1.5],
            Move::Throw(Some(_)) => [-1.7, -PICK_UP as f32 * TICK, 0.2, 0.6],
            Move::Throw(None) => [-0.8, -0.45, 0.2, 0.6],
            Move::Fall => [0.0, 0.45, 1.2, 1.9],
        }
    }
}
