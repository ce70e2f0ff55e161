//! How players move: accelerating, turning, braking, and squeezing past other bodies.
//!
//! It runs in every tick, so it works in the pitch's frame, from their steering alone, and on four at a time. Nothing
//! passes from one lane to another, so a player moves the same whoever is moved with him.

use glam::{Vec2, vec2};

use super::steering::Steering;
use crate::engine::bodies::{Bodies, Body, FourBodies};
use crate::engine::clock::{DT, ticks};
use crate::engine::field::Field;
use crate::engine::field::claim::{Claim, Ranks};
use crate::engine::field::rect::{BODY_LIMIT, CellRect};
use crate::engine::lanes::{Lanes, Points};
use crate::engine::lineup::{Slot, SlotSet};
use crate::engine::maths::clamped;
use crate::engine::reading::running::{LAG, exertion};
use crate::engine::snapshot::Snapshot;

/// The cosine and sine of the most that he turns in a tick.
const SWIVEL: Vec2 = vec2(0.796, 0.605_297);
/// The ways round a body, as the cosine and sine of a turn: the first few for a step that is
/// merely in the way, the rest once he has been held up.
const SIDESTEPS: [Vec2; 5] = [vec2(0.87, 0.5), vec2(0.5, 0.87), vec2(0.0, 1.0), vec2(-0.7, 0.7), vec2(-1.0, 0.0)];
/// The ticks after which he is held up, and for which he keeps to a side.
const HELD_UP: u8 = 3;
const DETOUR: u32 = ticks(1.0);
/// Slower than this many m/s he is not trying to get anywhere.
pub const LOITERING: f32 = 0.3;
/// One who means to stand does so once he is down to this many m/s.
const STOPPING: f32 = 0.1;

#[derive(Clone, Debug, Default)]
pub struct Movement {
    courses: [Courses; Slot::FOURS],
    /// The side, ±1, on which each is going round somebody, and until which tick.
    detours: [(f32, u32); Slot::COUNT],
    /// Those whose steps were near nobody else's.
    clear: SlotSet,
    /// The others' steps; `None` for one who found no way.
    claims: Vec<(Slot, Option<Claim>)>,
}

/// The steering of four players.
#[derive(Clone, Copy, Debug)]
struct Courses {
    desired: Points<1>,
    look: Points<1>,
    top_speed: Lanes<1>,
    turn: Lanes<1>,
    drive: Lanes<1>,
    /// The square of the speed under which he stops.
    stopping: Lanes<1>,
}

/// An empty lane must not divide 0 by 0.
impl Default for Courses {
    fn default() -> Self {
        let (desired, look, drive, stopping) = Default::default();
        Self { desired, look, top_speed: 1.0.into(), turn: 1.0.into(), drive, stopping }
    }
}

impl Movement {
    #[inline]
    pub fn steer(&mut self, slot: Slot, steering: Steering) {
        let (four, lane) = slot.place_in_fours();
        let course = &mut self.courses[four];
        course.desired.set(lane, steering.desired);
        course.look.set(lane, steering.look);
        (course.top_speed[lane], course.turn[lane]) = (steering.top_speed, steering.turn * LAG);
        course.drive[lane] = steering.drive * (DT / LAG);
        course.stopping[lane] = if steering.desired == Vec2::ZERO { STOPPING * STOPPING } else { 0.0 };
    }

    pub fn forget_detour(&mut self, slot: Slot) {
        self.detours[slot] = Default::default();
    }

    /// Bids for a step for each of `who`, and leaves in `next` where he will be if he gets it.
    pub fn bid(&mut self, snapshot: &Snapshot, who: SlotSet, next: &mut Bodies, field: &mut impl Field) {
        for ((next, was), course) in next.fours.iter_mut().zip(&snapshot.bodies.fours).zip(&self.courses) {
            *next = course.moved(was);
        }
        next.held_up = Default::default();
        SlotSet::ALL.without(snapshot.playing()).for_each(|slot| next.set(slot, snapshot.bodies.of(slot)));
        for slot in snapshot.frozen().among(who) {
            let was = snapshot.bodies.of(slot);
            next.set(slot, Body { held_up: 0, ..stepped(was, was.position, Vec2::ZERO) });
        }
        self.clear = field.bid_for_clear_steps(who, next);
        let ranks = Ranks::new(snapshot.tick + 1, snapshot.draw);
        for slot in who.without(self.clear) {
            let [from, to] = [&snapshot.bodies, next].map(|bodies| CellRect::under(bodies.of(slot).position));
            let claim = Claim::bid(field, slot, ranks, from, to);
            let claim = claim.or_else(|| self.squeeze_past(snapshot, slot, next, field));
            self.claims.push((slot, claim));
        }
    }

    /// Once everybody has bid: puts back in `next` whoever did not win his cells.
    #[inline]
    pub fn step(&mut self, snapshot: &Snapshot, next: &mut Bodies, field: &mut impl Field) {
        let mut stopped = field.take_clear_steps(self.clear);
        for (slot, claim) in self.claims.drain(..) {
            if !claim.is_some_and(|claim| claim.settle(field, slot)) {
                stopped = stopped.with(slot);
            }
        }
        for slot in stopped {
            let was = snapshot.bodies.of(slot);
            // One who is only checked for a moment keeps some of his momentum.
            let (velocity, held_up) = if self.is_trying(slot) {
                (was.velocity * 0.5, was.held_up.saturating_add(1))
            } else {
                (Vec2::ZERO, 0)
            };
            next.set(slot, Body { held_up, facing: next.of(slot).facing, ..stepped(was, was.position, velocity) });
        }
    }

    fn desired(&self, slot: Slot) -> Vec2 {
        let (four, lane) = slot.place_in_fours();
        self.courses[four].desired.get(lane)
    }

    fn is_trying(&self, slot: Slot) -> bool {
        self.desired(slot).length_squared() > LOITERING * LOITERING
    }

    /// It costs speed, the more the sharper the turn. He keeps to one side of whoever is in his way, and stops
    /// before he turns back, so that he does not dither.
    #[cold]
    fn squeeze_past(
        &mut self,
        snapshot: &Snapshot,
        slot: Slot,
        next: &mut Bodies,
        field: &mut impl Field,
    ) -> Option<Claim> {
        if !self.is_trying(slot) {
            return None;
        }
        let (was, meant, (side, until)) = (snapshot.bodies.of(slot), next.of(slot), self.detours[slot]);
        let side = if snapshot.tick < until { side } else { meant.velocity.perp_dot(self.desired(slot)).signum() };
        let (shuffle, held_up) = (meant.velocity.clamp_length_min(0.8), was.held_up >= HELD_UP);
        let ranks = Ranks::new(snapshot.tick + 1, snapshot.draw);
        for side in [side, -side] {
            for turn in &SIDESTEPS[..if held_up { SIDESTEPS.len() } else { 3 }] {
                let way = turn.with_y(turn.y * side).rotate(shuffle) * (0.5 + 0.45 * turn.x.max(0.0));
                if !held_up && way.dot(was.velocity) < 0.0 {
                    continue;
                }
                let to = (was.position + way * DT).clamp(-BODY_LIMIT, BODY_LIMIT);
                if let Some(claim) = Claim::bid(field, slot, ranks, CellRect::under(was.position), CellRect::under(to))
                {
                    let body = stepped(was, to, (to - was.position) / DT);
                    next.set(slot, Body { held_up: 0, facing: meant.facing, ..body });
                    self.detours[slot] = (side, snapshot.tick + DETOUR);
                    return Some(claim);
                }
            }
        }
        None
    }
}

fn stepped(was: Body, position: Vec2, velocity: Vec2) -> Body {
    Body { position, velocity, exertion: exertion(was.exertion, velocity.length_squared()), ..was }
}

impl Courses {
    /// A tick later, if nobody is in the way.
    #[inline(always)]
    fn moved(&self, was: &FourBodies) -> FourBodies {
        // The faster he already runs, the less he can add.
        let effort = (was.velocity + (self.desired - was.velocity) * (LAG / DT)).at_most(self.top_speed);
        let velocity = was.velocity + (effort - was.velocity).at_most(self.turn) * self.drive;
        let seconds = Lanes::from(DT).where_less(self.stopping, velocity.dot(velocity), 0.0);
        let to = was.position + velocity * seconds;
        let position =
            Points { x: clamped(to.x, -BODY_LIMIT.x, BODY_LIMIT.x), y: clamped(to.y, -BODY_LIMIT.y, BODY_LIMIT.y) };
        let velocity = (position - was.position) * (1.0 / DT);
        let exertion = exertion(was.exertion, velocity.dot(velocity));
        FourBodies { position, velocity, facing: self.swivelled(was.facing), exertion }
    }

    #[inline(always)]
    fn swivelled(&self, facing: Points<1>) -> Points<1> {
        let left = Points { x: -facing.y, y: facing.x };
        let turned = facing * SWIVEL.x + left * Lanes::from(SWIVEL.y).with_sign_of(left.dot(self.look));
        let cosine = facing.dot(self.look);
        Points {
            x: turned.x.where_less(cosine, SWIVEL.x, self.look.x),
            y: turned.y.where_less(cosine, SWIVEL.x, self.look.y),
        }
    }
}

/// The ticks that it takes to turn from one heading until another is within a kick's sweep.
pub fn ticks_to_turn(facing: Vec2, towards: Vec2) -> u32 {
    match facing.dot(towards) {
        0.3.. => 0,
        -0.3.. => 1,
        -0.8.. => 2,
        _ => 3,
    }
}
