//! A restart, and where the Laws let everybody stand for it.

use glam::{Vec2, vec2};

use super::clock::ticks;
use super::field::zones::{self, AREA_EDGE, OUR_GOAL};
use super::lineup::Slot;
use super::maths::{bearing, rotated};
use super::pitch::{CIRCLE_RADIUS, GOAL_HALF_WIDTH, HALF_LENGTH};
use super::{RestartKind, Side};

/// Where a keeper stands for a kick-off.
pub const KEEPER_AT_KICK_OFF: Vec2 = vec2(OUR_GOAL.x + 7.0, 0.0);
/// For how many ticks a goal is celebrated before the wait for the kick-off begins.
pub const CELEBRATION: u32 = ticks(10.0);
/// This many ticks after it was due, a restart goes ahead wherever anybody stands.
const PATIENCE: u32 = ticks(60.0);
/// For how many ticks after it was due a set piece waits for those who are still getting into place.
const GETTING_SET: u32 = ticks(12.0);
/// The metres that opponents keep from a throw-in.
const THROW_IN_DISTANCE: f32 = 2.0;
/// The metres that everybody else keeps from a dropped ball.
const DROPPED_BALL_DISTANCE: f32 = 4.0;
/// A corner's 9.15 m count from the arc, whose radius is this.
const CORNER_ARC: f32 = 1.0;
/// The metres that team-mates leave the taker.
const TAKERS_ROOM: f32 = 2.0;
/// A free kick nearer goal than this many metres gets a wall.
pub const WALL_RANGE: f32 = 35.0;
/// A player this near his goal line has a foot on it.
const ON_THE_LINE: f32 = 0.3;
/// The metres by which a player overdoes it, to be sure.
const TO_BE_SURE: f32 = 0.6;
/// A free kick this near goal, in metres, is a chance to cross or shoot.
const ATTACKING_RANGE: f32 = 42.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Restart {
    pub kind: RestartKind,
    pub taker: Slot,
    /// In the frame of the taker's side.
    pub spot: Vec2,
    pub indirect: bool,
    /// The tick at which play stopped.
    pub awarded: u32,
    /// The tick before which it will not be taken.
    pub due: u32,
    /// How many of the ticks until then the side takes on purpose.
    pub wasted: u32,
    /// A random digit, from which the taker's side knows the routine.
    pub signal: u8,
    /// Whether it may be taken in the next tick.
    pub ready: bool,
    /// Of the goal that it follows, unless that was an own goal.
    pub scorer: Option<Slot>,
}

impl Restart {
    pub fn side(&self) -> Side {
        self.taker.side()
    }

    pub fn can_wait_no_longer(&self, tick: u32) -> bool {
        tick >= self.due + PATIENCE
    }

    /// The tick from which anywhere lawful will do for everybody.
    pub fn overdue_from(&self) -> u32 {
        self.due + if self.is_set_piece() { GETTING_SET } else { 0 }
    }

    pub fn spot_seen_by(&self, side: Side) -> Vec2 {
        if side == self.side() { self.spot } else { -self.spot }
    }

    pub fn has_a_wall(&self) -> bool {
        self.kind == RestartKind::FreeKick && self.spot.distance(zones::THEIR_GOAL) <= WALL_RANGE
    }

    /// Whether the sides crowd the penalty area for it.
    pub fn is_set_piece(&self) -> bool {
        match self.kind {
            RestartKind::Corner | RestartKind::Penalty => true,
            RestartKind::FreeKick => self.spot.distance(zones::THEIR_GOAL) < ATTACKING_RANGE,
            _ => false,
        }
    }

    /// If it is a corner, 0; if a free kick that is too wide or too far out for a shot, 1: an index into the routines.
    pub fn crossed_kind(&self) -> Option<usize> {
        let a_shot_is_on = !self.indirect && self.spot.distance(zones::THEIR_GOAL) < 29.0 && self.spot.y.abs() < 17.0;
        match self.kind {
            RestartKind::Corner => Some(0),
            RestartKind::FreeKick if self.is_set_piece() && !a_shot_is_on => Some(1),
            _ => None,
        }
    }

    /// Where the taker stands, in his own frame.
    pub fn takers_place(&self) -> Vec2 {
        match self.kind {
            RestartKind::ThrowIn => self.spot + vec2(0.0, 0.4_f32.copysign(self.spot.y)),
            RestartKind::Corner => self.spot + self.spot.signum() * 0.6,
            _ => self.spot - bearing(self.spot, zones::THEIR_GOAL) * 0.8,
        }
    }

    /// Whether the Laws forbid this player, who is not the taker, to stand at `place` in his own frame.
    pub fn forbids(&self, side: Side, is_keeper: bool, place: Vec2) -> bool {
        self.forbids_within(side, is_keeper, place, 0.0)
    }

    /// The nearest place to `desired` that is lawful and out of the taker's way.
    pub fn lawful_place(&self, side: Side, is_keeper: bool, desired: Vec2) -> Vec2 {
        let spot = self.spot_seen_by(side);
        let allowed = |place: Vec2| {
            !self.forbids_within(side, is_keeper, place, TO_BE_SURE / 2.0) && place.distance(spot) >= TAKERS_ROOM
        };
        if allowed(desired) {
            return desired;
        }
        if is_keeper && side != self.side() && self.kind != RestartKind::KickOff {
            return vec2(OUR_GOAL.x, desired.y.clamp(-2.0, 2.0));
        }
        let away = bearing(spot, desired) * (self.distance_for(side).max(TAKERS_ROOM) + TO_BE_SURE);
        let round_the_ball =
            (0..16).map(|nth| spot + rotated(away, 0.4 * f32::from(i8::pow(-1, nth) * (nth as i8 + 1) / 2)));
        let out_of_the_area = vec2((AREA_EDGE - TO_BE_SURE).copysign(spot.x), desired.y);
        let own_half = vec2(desired.x.min(-TO_BE_SURE), desired.y);
        let candidates = round_the_ball.chain([out_of_the_area, own_half]);
        let lawful = candidates.filter(|&place| allowed(place) && zones::to_nearest_line(place) >= 0.0);
        super::maths::min_by_cost(lawful, |place| place.distance(desired))
            .unwrap_or(vec2(-CIRCLE_RADIUS - TO_BE_SURE, 0.0))
    }

    fn forbids_within(&self, side: Side, is_keeper: bool, place: Vec2, margin: f32) -> bool {
        let (spot, opponent) = (self.spot_seen_by(side), side != self.side());
        let too_near = self.distance_for(side) > 0.0 && place.distance(spot) < self.distance_for(side) + margin;
        let on_goal_line = (place.x + HALF_LENGTH).abs() <= ON_THE_LINE && place.y.abs() < GOAL_HALF_WIDTH;
        let in_the_balls_area = zones::near_their_area(place * spot.x.signum(), margin);
        match self.kind {
            RestartKind::KickOff => too_near || place.x > -margin,
            RestartKind::Penalty if is_keeper && opponent => !on_goal_line,
            RestartKind::Penalty => too_near || in_the_balls_area || place.x * spot.x.signum() > spot.x.abs() - margin,
            RestartKind::GoalKick => opponent && in_the_balls_area,
            RestartKind::FreeKick => {
                (too_near && !on_goal_line) || (opponent && zones::in_our_area(self.spot) && in_the_balls_area)
            }
            RestartKind::Corner | RestartKind::ThrowIn | RestartKind::DroppedBall => too_near,
        }
    }

    /// The metres that players of this side must keep from the ball.
    fn distance_for(&self, side: Side) -> f32 {
        match self.kind {
            RestartKind::Penalty => CIRCLE_RADIUS,
            RestartKind::DroppedBall => DROPPED_BALL_DISTANCE,
            _ if side == self.side() => 0.0,
            RestartKind::GoalKick => 0.0,
            RestartKind::ThrowIn => THROW_IN_DISTANCE,
            RestartKind::Corner => CIRCLE_RADIUS + CORNER_ARC,
            RestartKind::KickOff | RestartKind::FreeKick => CIRCLE_RADIUS,
        }
    }
}
