//! Passes along the ground: to feet, and into the space ahead of a runner.

use glam::Vec2;

use super::options::{Options, Technique};
use crate::club::Style;
use crate::engine::action::{Flight, Purpose, Strike};
use crate::engine::ball::flight::rolling_speed;
use crate::engine::ball::reach::REACTION;
use crate::engine::field::zones::{self, OUR_GOAL, THEIR_GOAL};
use crate::engine::maths::{bearing, lerp, likelihood, ramp};
use crate::engine::player::support::on_the_break;
use crate::engine::reading::running::at_full_speed;
use crate::engine::{PassKind, RestartKind};

/// The shortest and longest pass along the ground, in metres.
const RANGE: (f32, f32) = (5.0, 42.0);
/// How fast a pass to feet arrives, in m/s, when short and when long.
const WEIGHT: (f32, f32) = (8.4, 12.39);
/// How fast a pass to his own keeper arrives, in m/s: gently, so that even a poor one does not go in.
const BACK_PASS_WEIGHT: f32 = 6.0;
/// How fast a pass into space arrives, in m/s.
const WEIGHT_INTO_SPACE: f32 = 6.2;
/// How far ahead of a runner he thinks of playing it, in metres.
const LEADS: [f32; 2] = [7.0, 14.0];
/// The seconds that he wants his runner to have in hand.
const HEAD_START: f32 = 0.26;
/// The doubt about a race for a ball, in seconds.
const RACE_DOUBT: f32 = 0.6;
/// What each style adds to the passes that it likes or takes off those that it does not, as a share
/// of what is at stake.
const SHORT_PASSING: f32 = 0.15;
const LONG_BALLS: f32 = 0.42;
const DIRECT_PLAY: f32 = 0.15;
const WING_PLAY: f32 = 0.1;
/// What he takes off a forward pass for each point that his side is better on the ball: the better side
/// can wait for an opening, and the worse one gets it forward before it is lost.
const PATIENCE: f32 = 0.11;
/// What he adds for a pass upfield while the break is on.
const BREAKING_PASS: f32 = 0.25;
/// What he takes off the shortest pass, which moves no opponent and leaves the ball in the crowd.
const TOO_NEAR: f32 = 0.333;
/// What he takes off a pass right across the pitch, which he is less likely to see.
const OUT_OF_SIGHT: f32 = 0.074;
/// The share of passes straight at his own goal that he fears will go in.
const OWN_GOAL_FEAR: f32 = 0.012;

impl Options<'_> {
    pub(super) fn passes_to(&mut self, mate: usize) {
        if matches!(self.technique, Technique::Head | Technique::ThrowIn) {
            return;
        }
        self.pass_to_feet(mate);
        let us = &self.sight.view.us;
        let (position, velocity) = (us.position(mate), us.velocity(mate));
        if velocity.x > 2.0 && position.x > -15.0 && self.technique != Technique::KeepersHands {
            let way = (velocity.normalize() + 0.3 * bearing(position, THEIR_GOAL)).normalize();
            for lead in LEADS {
                self.pass_into_space(mate, position + way * lead);
            }
        }
    }

    fn pass_to_feet(&mut self, mate: usize) {
        let view = self.sight.view;
        let rough = view.us.position(mate).distance(self.from);
        let target = zones::inside(view.us.position_in(mate, (0.2 + rough / 14.0).min(1.2) * 0.8), 1.5);
        let (heading, length) = (bearing(self.from, target), self.from.distance(target));
        let longest = if self.technique == Technique::KeepersHands { 30.0 } else { RANGE.1 };
        if !(RANGE.0..longest).contains(&length) {
            return;
        }
        let to_the_keeper = mate == self.sight.lineup.keeper;
        let arriving_at =
            if to_the_keeper { BACK_PASS_WEIGHT } else { lerp(WEIGHT.0, WEIGHT.1, ramp(length, 6.0, 28.0)) };
        let speed = (rolling_speed(length, arriving_at) + arriving_at) / 2.0;
        let seconds = length / speed;
        // He will come to meet it, so nobody behind him can cut it out.
        let exposed = length - 1.0 - 0.6 * view.us.pace[mate] * at_full_speed(seconds - REACTION);
        let success = view.them.lane_safety(self.from, heading, exposed, speed * 1.05)
            * (1.0 - self.mishit(length) - self.awkwardness(heading));
        let at_our_goal = ramp(heading.perp_dot(OUR_GOAL - self.from).abs(), 6.0, 3.0)
            * ramp(target.distance(OUR_GOAL), 25.0, 8.0)
            * ramp(heading.x, 0.0, -0.3);
        let value = self.valuation.of_passing(success, target, seconds, self.from.midpoint(target))
            - OWN_GOAL_FEAR * at_our_goal;
        let kind = if self.is_cross(target) { PassKind::Cross } else { PassKind::Short };
        let strike =
            Strike { purpose: Purpose::Pass { to: mate, kind }, target, flight: Flight::Ground { arriving_at } };
        self.offer_pass(mate, value, self.liking_for(target, length), strike);
    }

    fn pass_into_space(&mut self, mate: usize, target: Vec2) {
        let view = self.sight.view;
        let (heading, length) = (bearing(self.from, target), self.from.distance(target));
        if !(RANGE.0..RANGE.1).contains(&length) || zones::to_nearest_line(target) < 4.0 {
            return;
        }
        let speed = (rolling_speed(length, WEIGHT_INTO_SPACE) + WEIGHT_INTO_SPACE) / 2.0;
        let (ball, runner) = (length / speed, view.us.time_to(mate, target));
        let seconds = ball.max(runner);
        let race = likelihood((view.them.times_to(target).least() + REACTION - HEAD_START - seconds) / RACE_DOUBT);
        let catches_it = ramp(runner - ball, 0.9, 0.2);
        let success = view.them.lane_safety(self.from, heading, length - 2.0, speed * 1.1)
            * race
            * catches_it
            * (1.0 - 2.0 * self.mishit(length) - self.awkwardness(heading));
        let value = self.valuation.of_passing(success, target, seconds, self.from.lerp(target, 0.7));
        let kind = if target.x > view.offside_line { PassKind::Through } else { PassKind::Short };
        let flight = Flight::Ground { arriving_at: WEIGHT_INTO_SPACE };
        let strike = Strike { purpose: Purpose::Pass { to: mate, kind }, target, flight };
        self.offer_pass(mate, value, self.liking_for(target, length), strike);
    }

    /// From wide into the middle of the penalty area.
    pub(super) fn is_cross(&self, target: Vec2) -> bool {
        self.from.x > 22.0 && self.from.y.abs() > 15.0 && zones::in_their_area(target) && target.y.abs() < 11.0
    }

    /// How his side's style colours a pass, as a share of what is at stake.
    pub(super) fn liking_for(&self, target: Vec2, length: f32) -> f32 {
        if self.is_restart(RestartKind::Corner) {
            return 0.0;
        }
        let too_near = TOO_NEAR * ramp(length, 16.0, 6.0);
        let upfield = ramp(target.x - self.from.x, 12.0, 35.0);
        let forward = ramp(target.x - self.from.x, -10.0, 20.0);
        let style = match self.sight.lineup.style {
            Style::Mixed => 0.0,
            Style::Counter => DIRECT_PLAY * forward,
            Style::Short => 0.4 * too_near - SHORT_PASSING * ramp(length, 18.0, 35.0),
            Style::Long => LONG_BALLS * upfield,
            Style::Wings if self.is_cross(target) => WING_PLAY * 2.0,
            Style::Wings => WING_PLAY * (ramp(target.y.abs(), 12.0, 24.0) - 0.4),
        };
        let out_of_sight = OUT_OF_SIGHT * ramp((target.y - self.from.y).abs(), 22.0, 40.0);
        let patience = PATIENCE * self.sight.view.class * (forward - 0.4) * ramp(self.from.x, 25.0, 10.0);
        style - patience - too_near - out_of_sight
            + BREAKING_PASS * on_the_break(self.sight) * ramp(target.x - self.from.x, 0.0, 25.0)
    }
}
