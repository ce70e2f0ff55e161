//! What habit and orders make a player like or dislike in a pass, each as a share of what is at stake.

use glam::Vec2;

use super::options::Options;
use crate::club::Movement;
use crate::engine::RestartKind;
use crate::engine::field::zones::{OUR_GOAL, THEIR_GOAL};
use crate::engine::instructions::by_scale;
use crate::engine::maths::{clamped, greater, lerp, lesser, ramp};

/// The share of his feeling about a short pass that is left near their goal.
const NEAR_GOAL: f32 = 0.35;
/// For a pass upfield while the break is on.
const BREAKING_PASS: f32 = 0.28;
/// At the ends of `directness`, for any pass that goes forward.
const FORWARD_PASS: (f32, f32) = (-0.03, 0.02);
/// At the ends of `width`, for a pass to the wing.
const WIDE_PASS: (f32, f32) = (-0.05, 0.2);
/// For a cross, at the ends of `crossing` and of `width`; and for a long one, of `directness`.
const CROSS: (f32, f32) = (-0.8, 0.6);
const CROSS_BY_WIDTH: (f32, f32) = (-0.1, 0.15);
const CROSS_BY_DIRECTNESS: (f32, f32) = (-0.25, 0.1);
/// At the ends of `risk`, for a pass that puts opponents out of the game.
const KILLER_BALL: (f32, f32) = (-0.3, 0.6);
/// For a pass to a playmaker, and for each point by which any team-mate passes better than the usual 5.
const TO_A_PLAYMAKER: f32 = 0.08;
const TO_A_GOOD_PASSER: f32 = 0.035;
/// For a long ball to a target man, and for a cross to him.
const TO_A_TARGET_MAN: (f32, f32) = (0.15, 1.0);

/// For a long pass across the front of his own goal.
const ACROSS_HIS_GOAL: f32 = -0.6;
/// For a pass to his keeper from one who has defenders behind him.
const OVER_HIS_DEFENCE: f32 = -1.2;
/// For a long ball upfield, for each point of passing under 5, unless he has orders.
const HIT_AND_HOPE: f32 = 0.09;

impl Options<'_> {
    #[inline(always)]
    pub(super) fn liking_for(&self, mate: usize, target: Vec2, length: f32) -> f32 {
        if self.is_restart(RestartKind::Corner) {
            return 0.0;
        }
        let (sight, gain) = (self.sight, target.x - self.from.x);
        let (team, his, receiver) = (sight.team, sight.orders, &sight.lineup.men[mate]);
        let habit = self.habit(mate, target, length)
            + self.liking_as_it_came(mate, target, length)
            + BREAKING_PASS * sight.stance.on_the_break * ramp(gain, 0.0, 25.0);
        let good_passer = if mate == sight.lineup.keeper { 0.0 } else { receiver.now.passing - 5.0 };
        let to_him = TO_A_PLAYMAKER * receiver.orders.does(Movement::SeekBall) + TO_A_GOOD_PASSER * good_passer;
        if self.is_cross(target) {
            let open_play = if self.restart.is_none() { 1.0 } else { 0.0 };
            return habit
                + open_play
                    * (by_scale(his.crossing, CROSS)
                        + by_scale(team.width, CROSS_BY_WIDTH)
                        + by_scale(team.directness, CROSS_BY_DIRECTNESS) * ramp(length, 12.0, 22.0));
        }
        let long = if team.directness > 0.0 {
            ramp(gain, 18.0, 34.0)
        } else {
            ramp(length, 18.0, 34.0) * ramp(target.x - sight.view.offside_line, 2.0, -2.0)
        };
        let in_midfield = ramp(self.from.x, 25.0, 10.0);
        habit
            + in_midfield * (to_him + by_scale(team.directness, FORWARD_PASS) * (ramp(gain, -10.0, 20.0) - 0.4))
            + by_scale(team.directness, (sight.tuning.short_game, sight.tuning.long_game)) * long
            + by_scale(team.width, WIDE_PASS) * (ramp(target.y.abs(), 12.0, 24.0) - 0.4)
            + by_scale(his.risk, KILLER_BALL)
                * ramp(gain, 3.0, 20.0)
                * ramp(sight.view.offside_line - target.x, 22.0, 2.0)
    }

    /// For going on the way that the ball came, and for giving it back.
    #[inline(always)]
    fn liking_as_it_came(&self, mate: usize, target: Vec2, length: f32) -> f32 {
        let Some((passer, came)) = self.passer else { return 0.0 };
        let (tuning, upfield) = (self.sight.tuning, ramp(self.from.x, -32.0, 25.0));
        tuning.onward_pass * upfield * came.dot(target - self.from) / length
            + if passer == mate { lerp(tuning.bounce_pass, tuning.return_pass, upfield) } else { 0.0 }
    }

    /// What any player feels about such a pass, with no orders.
    #[inline(always)]
    fn habit(&self, mate: usize, target: Vec2, length: f32) -> f32 {
        let (sight, tuning, way) = (self.sight, self.sight.tuning, target - self.from);
        let near_goal = ramp(self.from.x, 15.0, 30.0);
        let (square, back) = (way.y / length, lesser(way.x / length, 0.0));
        let cut_back =
            ramp(self.from.x, 38.0, 44.0) * ramp(way.x, 0.0, -4.0) * ramp(target.distance(THEIR_GOAL), 22.0, 16.0);
        let (at_the_back, playing_out) = (self.at_the_back(), self.playing_out());
        let past_his_goal = ramp(self.from.midpoint(target).distance(OUR_GOAL), 27.0, 17.0) * ramp(length, 12.0, 24.0);
        let left_alone =
            if sight.is_keeper() { 0.0 } else { ramp(self.room, 3.5, 8.5) * ramp(self.from.x, 10.0, -5.0) };
        (tuning.short_pass + tuning.short_pass_at_the_back * at_the_back + tuning.lay_off * ramp(self.held, 1.6, 0.6))
            * ramp(length, 18.0, 6.0)
            * lerp(1.0, NEAR_GOAL, near_goal)
            + tuning.long_pass * ramp(length, 20.0, 40.0) * ramp(self.from.x, 18.0, -2.0)
            + tuning.square_pass * square * square * (1.0 - near_goal)
            + tuning.back_pass * back * back * at_the_back * self.pressure * playing_out
            + tuning.bringing_it_out * left_alone * way.x / length
            + tuning.recycling * near_goal * ramp(way.x, -1.0, -12.0)
            + tuning.going_long * playing_out * ramp(self.from.x, -10.0, -30.0) * ramp(way.x, 12.0, 40.0)
            + tuning.over_the_top * ramp(way.x, 35.0, 55.0)
            + HIT_AND_HOPE
                * clamped(5.0 - sight.man.now.passing, -2.0, 2.5)
                * (1.0 - sight.team.directness.abs())
                * ramp(way.x, 12.0, 35.0)
                * (1.0 - near_goal)
            + ACROSS_HIS_GOAL * past_his_goal * square * square
            + tuning.switch_of_play * ramp(way.y.abs(), 20.0, 40.0)
            + tuning.through_ball * ramp(target.x - sight.view.offside_line, -1.0, 4.0) * ramp(way.x, 4.0, 10.0)
            + if self.restart.is_none() { tuning.cut_back * cut_back } else { 0.0 }
            + tuning.going_wide * ramp(target.y.abs(), 10.0, 22.0) * ramp(self.from.x, 18.0, -2.0)
            + if mate == sight.lineup.keeper { self.liking_for_his_keeper() } else { 0.0 }
    }

    /// 1 if his side means to play out from the back, and 0 if it is told to go long, or has waited to break.
    fn playing_out(&self) -> f32 {
        1.0 - greater(self.sight.team.directness, self.sight.stance.drawing_them_on * (1.0 - self.sight.stance.settled))
    }

    /// He turns to him when he is closed down, and when he has just won it and his side has no shape yet.
    fn liking_for_his_keeper(&self) -> f32 {
        let tuning = self.sight.tuning;
        let ahead_of_his_defence = ramp(self.from.x + self.sight.their_view().offside_line, 3.0, 14.0);
        tuning.pass_to_the_keeper
            + tuning.keeper_as_a_way_out * (self.pressure + 1.0 - self.sight.stance.settled) * self.playing_out()
            + OVER_HIS_DEFENCE * ahead_of_his_defence
    }

    pub(super) fn liking_for_a_high_ball(&self, mate: usize, length: f32, crossing: bool) -> f32 {
        let liking = if crossing { TO_A_TARGET_MAN.1 } else { TO_A_TARGET_MAN.0 };
        liking * self.sight.lineup.men[mate].orders.does(Movement::HoldUp) * ramp(length, 12.0, 20.0)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use super::super::options::Technique;
    use super::*;
    use crate::engine::player::Sight;
    use crate::engine::rng::Rng;
    use crate::engine::scenario::Who::Attacker;
    use crate::engine::scenario::{Scenario, at_both_ends};

    /// How the number 4 likes a pass from `from` to the player with this shirt, who is at `target`.
    fn liking(play: Scenario, from: Vec2, shirt: u8, target: Vec2) -> f32 {
        let play = play.ball_with(Attacker(4), from.into(), false);
        let (sight, mut rng) = (Sight::new(play.now(), play.slot(Attacker(4))), Rng::new(1, "home-4"));
        let options = Options::new(&sight, from, Technique::Foot, &mut rng);
        options.liking_for(play.slot(Attacker(shirt)).index(), target, from.distance(target))
    }

    #[test]
    fn passes_to_the_keeper_are_left_to_the_last_line() {
        at_both_ends(|end| {
            let [last, ahead] = [-20.0, -38.0].map(|cover| {
                liking(end.scenario().player(Attacker(2), (cover, 20.0)), vec2(-24.0, 0.0), 1, vec2(-46.0, 0.0))
            });
            assert!(ahead < last - 0.5, "{last} {ahead}");
        });
    }

    #[test]
    fn a_square_pass_is_disliked_across_the_front_of_his_own_goal() {
        at_both_ends(|end| {
            let [near, far] = [-40.0, -22.0].map(|x| liking(end.scenario(), vec2(x, 14.0), 3, vec2(x, -14.0)));
            assert!(near < far - 0.3, "{near} {far}");
        });
    }
}
