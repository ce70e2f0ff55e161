//! What a ball does off a player who does not strike it: first touches, blocks and tackles.

use std::f32::consts::PI;

use glam::{Vec2, Vec3};

use crate::engine::Tuning;
use crate::engine::clock::ticks;
use crate::engine::lineup::{FieldedPlayer, centred};
use crate::engine::maths::{lerp, ramp, rotated};
use crate::engine::rng::Rng;

/// How often a player of middling control loses an easy ball, and what each difficulty adds at its worst.
const EASY_MISCONTROL: f32 = 0.003;
const PACE_MISCONTROL: f32 = 0.3;
const HEIGHT_MISCONTROL: f32 = 0.17;
const STRETCH_MISCONTROL: f32 = 0.04;
/// What a mishit pass adds, with time and room and with an opponent on him.
const MISHIT_MISCONTROL: (f32, f32) = (0.02, 0.32);
/// The seconds longer that a mishit pass takes to settle.
const SETTLING_A_MISHIT: f32 = 0.5;
/// The share by which each centimetre over 180 makes his first touch worse and slower, with a man on him.
const LONG_LEGS_PER_CM: f32 = 0.034;
/// And by which each one under 180 makes it better, marked or not, if he has the control to use it.
const SHORT_LEGS_PER_CM: f32 = 0.012;
/// What having no touch at all adds to the clumsiness of a player, whose usual is 1.
const NO_TOUCH: f32 = 1.3;
/// The share of its speed that a ball keeps when it comes straight back off a body.
const REBOUND: f32 = 0.551;
/// The share of its speed that a miscontrolled ball keeps, at most.
const HEAVY_TOUCH: f32 = 0.55;
/// How fast a ball runs from a tackle, in m/s.
const POKE_SPEED: (f32, f32) = (4.5, 11.5);

/// What an opponent on him adds to the chance of losing it.
const PRESSURE_MISCONTROL: f32 = 0.03;
/// And a sprint.
const RUNNING_MISCONTROL: f32 = 0.17;
/// And a firm ball that was not meant for his side.
const INTERCEPTION_MISCONTROL: f32 = 0.17;

/// A ball arriving at a player who wants it.
pub struct Reception<'a> {
    pub tuning: &'a Tuning,
    /// Relative to him, in m/s.
    pub speed: f32,
    /// His own, in m/s.
    pub running: f32,
    pub height: f32,
    /// 0 at his feet, 1 at the limit of his reach.
    pub stretch: f32,
    pub pressure: f32,
    pub mishit: bool,
    pub intercepted: bool,
}

impl Reception<'_> {
    pub fn chance_of_control(&self, man: &FieldedPlayer) -> f32 {
        let pace = ramp(self.speed, 10.0, 26.0);
        let surprise = if self.intercepted { INTERCEPTION_MISCONTROL * ramp(self.speed, 4.0, 13.0) } else { 0.0 };
        let difficulty = EASY_MISCONTROL
            + PACE_MISCONTROL * pace * pace
            + HEIGHT_MISCONTROL * ramp(self.height, 0.3, 1.6)
            + PRESSURE_MISCONTROL * self.pressure
            + RUNNING_MISCONTROL * ramp(self.running, 3.5, 7.0)
            + STRETCH_MISCONTROL * self.stretch * self.stretch
            + if self.mishit { lerp(MISHIT_MISCONTROL.0, MISHIT_MISCONTROL.1, self.pressure) } else { 0.0 }
            + surprise;
        1.0 - difficulty * self.clumsiness(man)
    }

    pub fn ticks_to_settle(&self, man: &FieldedPlayer) -> u32 {
        let bobble = if self.mishit { SETTLING_A_MISHIT } else { 0.0 };
        ticks((self.tuning.settling + bobble + 0.25 * self.height + 0.2 * self.stretch) * self.clumsiness(man))
    }

    /// 1 for a current control of 5.
    fn clumsiness(&self, man: &FieldedPlayer) -> f32 {
        let no_touch = man.lack_of_touch();
        (1.6 + NO_TOUCH * no_touch - 0.12 * man.now.control.min(6.0) - 0.05 * (man.now.control - 6.0).max(0.0))
            * (1.0 - 0.1 * centred(man.traits.form))
            * (1.0 + SHORT_LEGS_PER_CM * man.extra_height().min(0.0) * ramp(man.now.control, 1.5, 4.0))
            * (1.0 + LONG_LEGS_PER_CM * man.extra_height().max(0.0) * self.pressure.min(1.0))
    }
}

/// A first touch that runs away: onward if he had to `stretch` for it, and back off him if he was behind it.
pub fn heavy_touch(ball: Vec3, runner: Vec2, stretch: f32, rng: &mut Rng) -> Vec3 {
    let speed = 2.5 + ball.length() * rng.between(0.15, HEAVY_TOUCH);
    let turn = rng.between(0.0, 2.0) + (PI - 2.0) * ramp(stretch, 1.0, 0.5);
    let heading = rotated(ball.truncate().normalize_or(Vec2::X), turn * rng.sign());
    (heading * speed + runner * 0.5).extend(rng.between(0.0, 2.5))
}

/// A ball off a body. `glance` is 0 if it hits him full on, and 1 if it only clips him.
pub fn deflection(ball: Vec3, glance: f32, rng: &mut Rng) -> Vec3 {
    let turn = (lerp(0.75 * PI, 0.15, glance) + 0.6 * rng.normal()).abs().min(PI);
    let kept = lerp(0.85, REBOUND, ramp(turn, 0.0, 2.2)) * rng.between(0.75, 1.15);
    let lift = ball.length() * rng.between(0.0, 0.33);
    (rotated(ball.truncate(), turn * rng.sign()) * kept).extend(lift)
}

/// A ball knocked away by a tackler who came along `lunge`.
pub fn poke(lunge: Vec2, carried: Vec2, rng: &mut Rng) -> Vec3 {
    let speed = rng.between(POKE_SPEED.0, POKE_SPEED.1);
    (rotated(lunge, 0.8 * rng.normal()) * speed + carried * 0.5).extend(rng.between(0.0, 2.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_heavy_touch_runs_on_only_past_a_man_who_stretched_for_it() {
        let rng = &mut Rng::new(1, "ball");
        let mut onward =
            |stretch| (0..200).filter(|_| heavy_touch(Vec3::X * 8.0, Vec2::ZERO, stretch, rng).x > 0.0).count();
        let (behind_it, stretching) = (onward(0.2), onward(1.0));
        assert!(behind_it < 70 && stretching > 130, "{behind_it} {stretching}");
    }
}
