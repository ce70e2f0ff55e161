//! Passes along the ground: to feet, and into the space ahead of a runner.

use glam::Vec2;

use super::options::{Options, Pass, Technique};
use crate::engine::PassKind;
use crate::engine::action::{Flight, Purpose, Strike};
use crate::engine::ball::flight::rolling_speed;
use crate::engine::ball::reach::REACTION;
use crate::engine::field::zones::{self, OUR_GOAL, THEIR_GOAL};
use crate::engine::maths::{bearing, lerp, likelihood, ramp};

use crate::engine::reading::running::at_full_speed;

/// The shortest and longest pass along the ground, in metres.
const RANGE: (f32, f32) = (3.5, 42.0);
/// How fast a pass to his own keeper arrives, in m/s: gently, so that even a poor one does not go in.
const BACK_PASS_WEIGHT: f32 = 8.2;
/// The metres to the side of him that it is played.
const ASIDE: f32 = 2.7;
/// How fast a pass into space arrives, in m/s.
const WEIGHT_INTO_SPACE: f32 = 6.6;
/// How far ahead of a runner he thinks of playing it, in metres.
const LEADS: [f32; 2] = [7.0, 14.0];
/// The seconds that he wants his runner to have in hand.
const HEAD_START: f32 = 0.19;
/// He gives no more thought to a pass with less chance than this.
pub(super) const HOPELESS: f32 = 0.15;
/// The doubt about a race for a ball, in seconds.
const RACE_DOUBT: f32 = 0.54;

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
        let to_the_keeper = mate == self.sight.lineup.keeper;
        let target = if to_the_keeper { self.wide_of_the_goal(target) } else { target };
        let (heading, length) = (bearing(self.from, target), self.from.distance(target));
        let longest = if self.technique == Technique::KeepersHands { 30.0 } else { RANGE.1 };
        if !(RANGE.0..longest).contains(&length) {
            return;
        }
        let arriving_at = if to_the_keeper {
            BACK_PASS_WEIGHT
        } else {
            lerp(self.sight.tuning.short_pass_weight, self.sight.tuning.long_pass_weight, ramp(length, 6.0, 28.0))
        };
        let speed = (rolling_speed(length, arriving_at) + arriving_at) / 2.0;
        let seconds = length / speed;
        // He will come to meet it, so nobody behind him can cut it out.
        let exposed = length - 1.0 - 0.6 * view.us.pace[mate] * at_full_speed(seconds - REACTION);
        let success = view.them.lane_safety(self.from, heading, exposed, speed * 1.05, self.sight.tuning.lane_fear)
            * (1.0 - self.mishit(length) - self.awkwardness(heading));
        if success < HOPELESS {
            return;
        }
        let value = self.valuation.of_passing(success, target, seconds, self.from.lerp(target, 0.7));
        let kind = if self.is_cross(target) { PassKind::Cross } else { PassKind::Short };
        let strike =
            Strike { purpose: Purpose::Pass { to: mate, kind }, target, flight: Flight::Ground { arriving_at } };
        self.note_pass(Pass { mate, length, value, liking: 0.0, strike });
    }

    /// He plays it to one side of his keeper, so that it does not go in if that man misses it.
    fn wide_of_the_goal(&self, keeper: Vec2) -> Vec2 {
        let heading = bearing(self.from, keeper);
        let off_line = heading.perp_dot(OUR_GOAL - self.from);
        keeper - heading.perp() * (ASIDE * ramp(off_line.abs(), 8.0, 4.0)).copysign(off_line)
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
        let past_them = race * catches_it * (1.0 - 2.0 * self.mishit(length) - self.awkwardness(heading));
        if past_them < HOPELESS {
            return;
        }
        let success = past_them
            * view.them.lane_safety(self.from, heading, length - 2.0, speed * 1.1, self.sight.tuning.lane_fear);
        if success < HOPELESS {
            return;
        }
        let value = self.valuation.of_passing(success, target, seconds, self.from.lerp(target, 0.7));
        let kind = if target.x > view.offside_line { PassKind::Through } else { PassKind::Short };
        let flight = Flight::Ground { arriving_at: WEIGHT_INTO_SPACE };
        let strike = Strike { purpose: Purpose::Pass { to: mate, kind }, target, flight };
        self.note_pass(Pass { mate, length, value, liking: 0.0, strike });
    }

    /// From wide into the middle of the penalty area.
    pub(super) fn is_cross(&self, target: Vec2) -> bool {
        self.from.x > 22.0 && self.from.y.abs() > 15.0 && zones::in_their_area(target) && target.y.abs() < 11.0
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::super::options::Choice;
    use super::*;
    use crate::engine::pitch::GOAL_HALF_WIDTH;
    use crate::engine::player::Sight;
    use crate::engine::rng::Rng;
    use crate::engine::scenario::Who::Attacker;
    use crate::engine::scenario::at_both_ends;

    #[test]
    fn a_pass_to_his_own_keeper_is_played_wide_of_the_goal() {
        at_both_ends(|end| {
            let from = vec2(-30.0, -4.0);
            let play = end.scenario().player(Attacker(1), (-44.0, -3.0)).ball_with(Attacker(4), from.into(), false);
            let (sight, mut rng) = (Sight::new(play.now(), play.slot(Attacker(4))), Rng::new(1, "home-4"));
            let mut options = Options::new(&sight, from, Technique::Foot, &mut rng);
            options.passes_to(sight.lineup.keeper);
            options.offer_passes();
            let Choice::Strike(Strike { purpose: Purpose::Pass { .. }, target, .. }) = options.best() else { panic!() };
            let at_the_line = from.lerp(target, (OUR_GOAL.x - from.x) / (target.x - from.x)).y;
            assert!(at_the_line.abs() > GOAL_HALF_WIDTH + 1.0, "{at_the_line}");
        });
    }
}
