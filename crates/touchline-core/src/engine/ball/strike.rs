//! What comes of a pass, a clearance or a shot: the fixed draw, and then the error.

use glam::{Vec2, Vec3, vec2};

use super::{flight, odds};
use crate::club::Foot;
use crate::engine::action::{Flight, Purpose, Strike};
use crate::engine::field::zones::THEIR_GOAL;
use crate::engine::lineup::{FieldedPlayer, centred};
use crate::engine::maths::{bearing, lerp, ramp, rotated};
use crate::engine::pitch::GOAL_HALF_WIDTH;
use crate::engine::rng::Rng;
use crate::engine::{BodyPart, PassKind, RestartKind, Tuning};

/// The most that a kick, a header and a throw can give the ball, in m/s.
const HARDEST_KICK: f32 = 33.0;
const HARDEST_HEADER: f32 = 16.0;
const HARDEST_THROW: f32 = 20.0;

/// A true pass's error in direction, as a deviation in radians.
const TRUE_PASS_ERROR: f32 = 0.012;
/// A mishit's error in pace, as a share of the pace.
const MISHIT_PACE_ERROR: f32 = 0.11;
/// The share of mishits that go badly wrong, for a poor passer and a fine one, and how many times worse they are.
const SHANK_SHARE: (f32, f32) = (0.55, 0.02);
const SHANK_ERROR: f32 = 4.0;
/// How many times as often they do with time and room, and with an opponent on him.
const SHANK_BY_PRESSURE: (f32, f32) = (0.3, 2.0);
/// The share by which the worst passer's mishit kicks go further astray.
const POOR_PASSER: f32 = 0.8;
/// The share of a cross's error that is left when nobody closes him down.
const FREE_TO_CROSS: f32 = 0.15;
/// The share of the error that is left when he kicks a still ball in his own time.
const STILL_BALL: f32 = 0.7;
/// How many times as great it is when he hits a moving ball, with an ordinary touch and with none.
const FIRST_TIME: (f32, f32) = (1.25, 2.45);
/// How many times worse a clearance is aimed than a pass.
const CLEARANCE_ERROR: f32 = 2.3;

/// A shot's error up or down, as a share of the error to the side.
const SHOT_LIFT_ERROR: f32 = 0.73;
/// The current shooting of a poor finisher and a fine one. Each pair below is for those two.
const FINISHERS: (f32, f32) = (3.4, 6.2);
/// How many times the usual error a kick at goal has when it is true and when it is not, and the usual power.
const TRUE_FINISH: (f32, f32) = (1.5, 0.87);
const MISHIT_FINISH: (f32, f32) = (1.8, 0.82);
const POWER: (f32, f32) = (0.88, 1.02);
/// The share of shots that go for a corner in open play; and anybody's from the spot.
const CORNER_SHARE: (f32, f32) = (0.4, 0.7);
const PENALTY_CORNER_SHARE: f32 = 0.85;
/// How many times smaller the error is with a still ball and time to pick a spot.
const STILL_BALL_CALM: f32 = 0.48;
/// How many times as great a header's error is when he puts power into it to score.
const HEADER_AT_GOAL: f32 = 1.1;
/// A shot's speed, in m/s.
const TRUE_SHOT_SPEED: (f32, f32) = (23.0, 30.0);
const MISHIT_SHOT_SPEED: (f32, f32) = (14.0, 25.0);
const HEADER_SPEED: (f32, f32) = (10.5, 15.5);

/// A true pass's error through the air, in direction and in pace.
const LOFTED_ERROR: f32 = 0.031;
/// A mishit header's error at goal, in radians. It is small, since how well he heads is a trait of its own.
const MISHIT_HEADER_ERROR: f32 = 0.085;

/// How the ball is met, in the striker's team's frame.
pub struct StrikeContext<'a> {
    pub tuning: &'a Tuning,
    pub man: &'a FieldedPlayer,
    pub ball: Vec3,
    pub facing: Vec2,
    pub body: BodyPart,
    /// 0 with time and room, 1 with an ordinary opponent on him, and up to 2 with a good or heavy one.
    pub pressure: f32,
    /// Whether he hits a moving ball without controlling it.
    pub first_time: bool,
    pub restart: Option<RestartKind>,
    /// Where the other side's keeper stands.
    pub keeper: Vec2,
}

/// A ball on its way, in the striker's team's frame.
pub struct Struck {
    pub velocity: Vec3,
    pub true_strike: bool,
}

pub fn strike(strike: Strike, context: &StrikeContext, rng: &mut Rng) -> Struck {
    let now = &context.man.now;
    let shooting = strike.purpose == Purpose::Shot;
    let true_strike = rng.happens(if shooting { odds::true_shot(now) } else { odds::true_pass(now) });
    let velocity =
        if shooting { shot(strike, context, true_strike, rng) } else { pass(strike, context, true_strike, rng) };
    let hardest = match context.body {
        BodyPart::Foot => HARDEST_KICK,
        BodyPart::Head => HARDEST_HEADER,
        BodyPart::Hands => HARDEST_THROW,
    };
    Struck { velocity: velocity.clamp_length_max(hardest), true_strike }
}

fn pass(strike: Strike, context: &StrikeContext, true_strike: bool, rng: &mut Rng) -> Vec3 {
    let meant = flight::launch(context.ball, strike.target, strike.flight);
    let mut scale = context.awkwardness(strike.target);
    if strike.purpose == Purpose::Clearance {
        scale *= CLEARANCE_ERROR;
    }
    let least_error = scale
        * match (context.body, strike.purpose, strike.flight) {
            (BodyPart::Head, ..) => context.tuning.header_error,
            (BodyPart::Foot, Purpose::Pass { kind: PassKind::Cross, .. }, _) if context.restart.is_none() => {
                context.tuning.cross_error * lerp(FREE_TO_CROSS, 1.0, context.pressure)
            }
            (BodyPart::Foot, Purpose::Pass { .. }, Flight::Air { .. }) if context.restart.is_none() => LOFTED_ERROR,
            _ => TRUE_PASS_ERROR,
        };
    let (aim_error, pace_error) = if true_strike {
        (least_error, least_error)
    } else {
        scale *= 1.0 + 0.3 * ramp(context.ball.truncate().distance(strike.target), 15.0, 50.0);
        if context.body == BodyPart::Foot {
            scale *= 1.0 + POOR_PASSER * ramp(context.man.now.passing, 4.5, 2.0);
        }
        let shank_share = lerp(SHANK_SHARE.0, SHANK_SHARE.1, ramp(context.man.now.passing, 2.0, 6.5))
            * lerp(SHANK_BY_PRESSURE.0, SHANK_BY_PRESSURE.1, context.pressure);
        scale *= if rng.happens(shank_share) { SHANK_ERROR } else { 1.0 };
        (
            (context.tuning.mishit_pass_error * scale).max(least_error),
            (MISHIT_PACE_ERROR * scale.sqrt()).max(least_error),
        )
    };
    let pace = (1.0 + pace_error * rng.normal()).clamp(0.55, 1.5);
    (rotated(meant.truncate(), aim_error * rng.normal()) * pace).extend(meant.z * pace.sqrt())
}

fn shot(strike: Strike, context: &StrikeContext, true_strike: bool, rng: &mut Rng) -> Vec3 {
    let (from, penalty) = (context.ball.truncate(), context.restart == Some(RestartKind::Penalty));
    let open_side = if bearing(from, THEIR_GOAL).perp_dot(context.keeper - from) > 0.0 { -1.0 } else { 1.0 };
    let side = if penalty || rng.happens(0.35) { rng.sign() } else { open_side };
    let by_finishing = |(poor, fine)| lerp(poor, fine, ramp(context.man.now.shooting, FINISHERS.0, FINISHERS.1));
    let corner = rng.happens(if penalty { PENALTY_CORNER_SHARE } else { by_finishing(CORNER_SHARE) });
    let across = if corner { GOAL_HALF_WIDTH - rng.between(0.4, 1.3) } else { rng.between(0.0, 2.0) };
    let target = vec2(THEIR_GOAL.x, side * across);

    let (slowest, fastest) = match context.body {
        BodyPart::Head => HEADER_SPEED,
        _ if true_strike => TRUE_SHOT_SPEED,
        _ => MISHIT_SHOT_SPEED,
    };
    // From close in he places it; from far out he has to hit it.
    let power = lerp(0.82, 1.05, ramp(from.distance(target), 6.0, 25.0)) * by_finishing(POWER);
    let speed = rng.between(slowest, fastest) * if context.body == BodyPart::Head { 1.0 } else { power };
    let path = match strike.flight {
        Flight::Air { .. } => strike.flight,
        _ => flight::driven(from.distance(target), speed, rng.between(0.1, 1.9)),
    };
    let meant = flight::launch(context.ball, target, path);
    let calm = match context.body {
        _ if context.restart.is_some() => STILL_BALL_CALM,
        BodyPart::Head => context.awkwardness(target) * HEADER_AT_GOAL,
        _ => context.awkwardness(target) * lerp(0.72, 1.15, ramp(from.distance(target), 10.0, 25.0)),
    };
    let error = calm
        * match (context.body, true_strike) {
            (BodyPart::Head, true) => context.tuning.true_shot_error,
            (BodyPart::Head, false) => MISHIT_HEADER_ERROR,
            (_, true) => context.tuning.true_shot_error * by_finishing(TRUE_FINISH),
            (_, false) => context.tuning.mishit_shot_error * by_finishing(MISHIT_FINISH),
        };
    let lift = meant.z + speed * error * SHOT_LIFT_ERROR * (rng.normal() + 0.3);
    rotated(meant.truncate(), error * rng.normal()).extend(if context.ball.z > 0.0 { lift } else { lift.max(0.0) })
}

impl StrikeContext<'_> {
    /// How many times the error grows, over a plain kick in plenty of time.
    fn awkwardness(&self, target: Vec2) -> f32 {
        let traits = &self.man.traits;
        let heading = bearing(self.ball.truncate(), target);
        // A right foot plays most easily across the body, to the left.
        let leftward = self.facing.perp_dot(heading);
        let technique = match (self.body, traits.foot) {
            (BodyPart::Hands, _) => 0.9,
            (BodyPart::Head, _) => 1.7 - 0.55 * centred(traits.heading),
            (BodyPart::Foot, Foot::Right) => 1.0 + 0.25 * (-leftward).max(0.0),
            (BodyPart::Foot, Foot::Left) => 1.0 + 0.25 * leftward.max(0.0),
            // He has no weak side, and no side quite as good as a one-footed player's best.
            (BodyPart::Foot, Foot::Both) => 1.06,
        };
        let hurry = match self.body {
            BodyPart::Foot if self.first_time => lerp(FIRST_TIME.0, FIRST_TIME.1, self.man.lack_of_touch()),
            BodyPart::Foot if self.restart.is_some() => STILL_BALL,
            _ => 1.0,
        };
        let nerves = 1.0 + self.pressure * (0.55 - 0.25 * centred(traits.experience));
        technique * hurry * nerves * (1.0 - 0.1 * centred(traits.form))
    }
}
