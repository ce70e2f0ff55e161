//! Where something is over the seconds round the tick on show. Times are seconds from that tick.

use std::f32::consts::{PI, TAU};

use glam::{Vec2, Vec3, vec2, vec3};

use crate::app::screens::broadcast::motion::{MOST_BALL_STEP, MOST_PLAYER_STEP};
use crate::engine::pitch::BALL_RADIUS;
use crate::engine::{Frame, PlayerFrame, Side, TICKS_PER_SECOND};
use crate::workflows::viewing::NearbyTicks;

pub const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// The ticks that a track reaches each way.
pub const REACH: i32 = 45;

/// It ends where the thing was placed or the period changed, and stands still beyond its ends.
#[derive(Clone)]
pub struct Track {
    /// The ticks from the one on show to the first sample.
    first: i32,
    samples: Vec<Vec3>,
}

impl Track {
    /// `sample` is given each frame with its time. A longer step than `most_step`, in x and y, ends the track.
    pub fn new(ticks: &NearbyTicks, most_step: f32, mut sample: impl FnMut(&Frame, f32) -> Option<Vec3>) -> Self {
        let now = sample(ticks.frame(), 0.0).unwrap_or_default();
        let mut outwards = |way: i32| -> Vec<Vec3> {
            let next = |last: &mut Vec3, offset: i32| {
                let frame = &ticks.get(way * offset)?.frame;
                let next = sample(frame, (way * offset) as f32 * TICK)?;
                let step = (next - std::mem::replace(last, next)).truncate().length();
                (step < most_step && frame.clock.period() == ticks.frame().clock.period()).then_some(next)
            };
            (1..=REACH).scan(now, next).collect()
        };
        let (before, after) = (outwards(-1), outwards(1));
        Self { first: -(before.len() as i32), samples: before.into_iter().rev().chain([now]).chain(after).collect() }
    }

    /// Of its centre.
    pub fn of_the_ball(ticks: &NearbyTicks) -> Self {
        Self::new(ticks, MOST_BALL_STEP, |frame, _| Some(centre_of_the_ball(frame)))
    }

    /// His x and y, and the angle that he faces.
    pub fn of_a_player(ticks: &NearbyTicks, who: (Side, u8)) -> Self {
        let sample = |him: &PlayerFrame| vec3(him.x, him.y, Vec2::from(him.facing).to_angle());
        Self::new(ticks, MOST_PLAYER_STEP, |frame, _| find(frame, who).map(sample)).with_z_as_an_angle()
    }

    /// So that it turns the short way from each sample to the next.
    pub fn with_z_as_an_angle(mut self) -> Self {
        for nth in 1..self.samples.len() {
            let before = self.samples[nth - 1].z;
            self.samples[nth].z = before + shortest_turn(self.samples[nth].z - before);
        }
        self
    }

    pub fn covers(&self, tick: i32) -> bool {
        (self.first..self.first + self.samples.len() as i32).contains(&tick)
    }

    /// On a straight line between two ticks.
    pub fn at(&self, time: f32) -> Vec3 {
        let tick = (time / TICK).floor();
        self.sample(tick as i32).lerp(self.sample(tick as i32 + 1), time / TICK - tick)
    }

    /// Over so many ticks before and after, the nearer the more.
    pub fn mean(&self, time: f32, before: i32, after: i32) -> Vec3 {
        let weight = |offset: i32| 1.0 - offset.abs() as f32 / (if offset < 0 { before } else { after } + 1) as f32;
        let sum: Vec3 = (-before..=after).map(|offset| weight(offset) * self.at(time + offset as f32 * TICK)).sum();
        sum / (-before..=after).map(weight).sum::<f32>()
    }

    /// Along the ground, over four ticks, since places are stored rounded.
    pub fn velocity(&self, time: f32) -> Vec2 {
        (self.at(time + 2.0 * TICK) - self.at(time - 2.0 * TICK)).truncate() / (4.0 * TICK)
    }

    fn sample(&self, tick: i32) -> Vec3 {
        self.samples[((tick - self.first).max(0) as usize).min(self.samples.len() - 1)]
    }
}

pub fn centre_of_the_ball(frame: &Frame) -> Vec3 {
    vec3(frame.ball.x, frame.ball.y, frame.ball.z + BALL_RADIUS)
}

pub fn find(frame: &Frame, who: (Side, u8)) -> Option<&PlayerFrame> {
    frame.players().iter().find(|player| (player.side, player.number) == who)
}

pub fn place(player: &PlayerFrame) -> Vec2 {
    vec2(player.x, player.y)
}

/// The same turn, between half a circle to the right and half a circle to the left.
pub fn shortest_turn(angle: f32) -> f32 {
    // An exact about-turn is common, and rounding must not decide its way.
    const MOST_TO_THE_RIGHT: f32 = PI - 0.01;
    (angle + MOST_TO_THE_RIGHT).rem_euclid(TAU) - MOST_TO_THE_RIGHT
}
