//! A side's bodies, laid out so that a question about all of them is a few vector instructions.

use glam::{Vec2, vec2};

use super::running::{at_full_speed, time_to_cover};
use crate::engine::ball::reach::{BLOCK_REACH, FOOT_REACH, REACTION};
use crate::engine::maths::{blend, greater, lesser, likelihood, ramp, within};

/// Eleven, rounded up to whole vectors.
pub const LANES: usize = 12;
pub type Lanes = [f32; LANES];
/// Where an empty lane stands: too far off to matter to any question.
const NOWHERE: f32 = 1000.0;
/// The doubt about whether an opponent gets to a pass, in metres: this, and more for each metre of it.
const LANE_DOUBT: f32 = 0.94;
const LANE_DOUBT_PER_METRE: f32 = 0.1;

#[derive(Clone, Debug)]
pub struct Eleven {
    pub x: Lanes,
    pub y: Lanes,
    vx: Lanes,
    vy: Lanes,
    /// Top speeds, in m/s.
    pub pace: Lanes,
    /// The seconds until each can move again.
    pub delay: Lanes,
}

impl Default for Eleven {
    fn default() -> Self {
        let still = [0.0; LANES];
        Self { x: still, y: [NOWHERE; LANES], vx: still, vy: still, pace: [1.0; LANES], delay: still }
    }
}

impl Eleven {
    pub fn set(&mut self, index: usize, position: Vec2, velocity: Vec2, pace: f32, delay: f32) {
        [self.x[index], self.y[index]] = position.into();
        [self.vx[index], self.vy[index]] = velocity.into();
        (self.pace[index], self.delay[index]) = (pace, delay);
    }

    /// As the other side sees them.
    pub fn turned_round(&self) -> Self {
        let turned = |lanes: &Lanes| each(|index| -lanes[index]);
        Self { x: turned(&self.x), y: turned(&self.y), vx: turned(&self.vx), vy: turned(&self.vy), ..*self }
    }

    #[inline(always)]
    pub fn position(&self, index: usize) -> Vec2 {
        vec2(self.x[index], self.y[index])
    }

    #[inline(always)]
    pub fn velocity(&self, index: usize) -> Vec2 {
        vec2(self.vx[index], self.vy[index])
    }

    /// Where he will be if he keeps going.
    #[inline(always)]
    pub fn position_in(&self, index: usize, seconds: f32) -> Vec2 {
        self.position(index) + self.velocity(index) * seconds
    }

    /// Each one's distance from `place`, if he keeps going for `seconds`.
    pub fn distances(&self, place: Vec2, seconds: f32) -> Lanes {
        each(
            #[inline(always)]
            |index| self.position_in(index, seconds).distance(place),
        )
    }

    /// The seconds that each needs to get a foot to `place`.
    pub fn times_to(&self, place: Vec2) -> Lanes {
        each(
            #[inline(always)]
            |index| self.time_to(index, place),
        )
    }

    #[inline(always)]
    pub fn time_to(&self, index: usize, place: Vec2) -> f32 {
        let way = place - self.position(index);
        let distance = way.length() + 1e-3;
        let closing = self.velocity(index).dot(way) / distance;
        self.delay[index] + time_to_cover(distance - FOOT_REACH, self.pace[index], closing)
    }

    /// By how many metres he would fall short of `place` in `seconds`, setting off after
    /// `reaction`; negative with metres to spare.
    #[inline(always)]
    pub fn shortfall(&self, index: usize, place: Vec2, seconds: f32, reaction: f32) -> f32 {
        let running = at_full_speed(seconds - greater(reaction, self.delay[index]));
        self.position_in(index, seconds - running).distance(place) - self.pace[index] * running
    }

    pub fn shortfalls(&self, place: Vec2, seconds: f32, reaction: f32) -> Lanes {
        each(
            #[inline(always)]
            |index| self.shortfall(index, place, seconds, reaction),
        )
    }

    /// The chance that none of them gets to a ball over the first `length` metres of its way.
    pub fn lane_safety(&self, from: Vec2, heading: Vec2, length: f32, speed: f32) -> f32 {
        let safety = each(
            #[inline(always)]
            |index| {
                let abreast = (self.position_in(index, REACTION) - from).dot(heading);
                // He has longer if he runs back with the ball than if he cuts straight across.
                let along = within(abreast * 1.1, 0.0, length);
                let seconds = along / speed;
                let reach = blend(BLOCK_REACH, FOOT_REACH, ramp(seconds, 0.0, REACTION));
                let margin = self.shortfall(index, from + heading * along, seconds + 0.15, REACTION + 0.15) - reach;
                let safety = likelihood(margin / (LANE_DOUBT + LANE_DOUBT_PER_METRE * along));
                if abreast < 0.0 { 1.0 } else { safety }
            },
        );
        fold(safety, |a, b| a * b)
    }

    /// How many of them stand between `place` and the goal at `goal`, counting those off to a side less.
    pub fn goal_side_of(&self, place: Vec2, goal: Vec2) -> f32 {
        let heading = (goal - place).normalize_or(Vec2::X);
        let weights = each(
            #[inline(always)]
            |index| {
                let offset = self.position(index) - place;
                let (along, aside) = (offset.dot(heading), offset.perp_dot(heading).abs());
                ramp(along, -2.5, 1.0) * ramp(aside - 0.6 * along, 7.0, 1.0)
            },
        );
        fold(weights, |a, b| a + b)
    }
}

/// A value for each lane. Unlike `array::from_fn`, it always becomes one loop, which vectorises.
#[inline(always)]
pub fn each(value: impl Fn(usize) -> f32) -> Lanes {
    let mut lanes = [0.0; LANES];
    for (index, lane) in lanes.iter_mut().enumerate() {
        *lane = value(index);
    }
    lanes
}

#[inline(always)]
pub fn least(lanes: Lanes) -> f32 {
    fold(lanes, lesser)
}

/// In an order that vectorises, and is the same on every machine.
#[inline(always)]
fn fold(lanes: Lanes, join: impl Fn(f32, f32) -> f32) -> f32 {
    let column = |index: usize| join(join(lanes[index], lanes[index + 4]), lanes[index + 8]);
    join(join(column(0), column(2)), join(column(1), column(3)))
}
