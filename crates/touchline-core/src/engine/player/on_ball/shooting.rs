//! Having a go at goal.

use super::options::{Choice, Options, Technique};
use super::valuation::chance_from;
use crate::engine::RestartKind;
use crate::engine::action::{Flight, Purpose, Strike};
use crate::engine::field::zones::THEIR_GOAL;
use crate::engine::instructions::times_by_scale;
use crate::engine::maths::{bearing, lerp, ramp};

/// The furthest that he shoots from, in metres, with a foot and with his head; and at an empty goal.
const RANGE: f32 = 33.0;
const HEADING_RANGE: f32 = 14.0;
const OPEN_GOAL_RANGE: f32 = 45.0;
/// How many times as much a shot is worth to him at the ends of `shooting`.
const SHOOTING: (f32, f32) = (0.5, 1.5);
/// How many times the usual chance the worst and the best finisher give themselves.
const SKILL: (f32, f32) = (0.8, 1.05);
/// The share more that he fancies a header for each centimetre over 180.
const HEADING_PER_CM: f32 = 0.06;
/// The share of its worth that it keeps for one who is clean through, and has time to go closer.
const GOING_CLOSER: f32 = 0.3;
/// The metres from goal at which he is close enough.
const CLOSE_ENOUGH: f32 = 9.0;
/// The share of its worth that a shot keeps for a marked man with his back to goal.
const ON_THE_TURN: f32 = 0.4;
/// What a free kick in range and in front of goal is worth to its taker, as a share of what is at stake.
const FREE_KICK: f32 = 0.3;
/// A keeper this many metres off his line can be chipped.
const OFF_HIS_LINE: f32 = 9.0;
/// The seconds that a free kick takes if it is to clear the wall: these, and more for each metre.
const OVER_THE_WALL: (f32, f32) = (0.6, 0.029);

impl Options<'_> {
    pub(super) fn shots(&mut self) {
        let (view, distance) = (self.sight.view, self.from.distance(THEIR_GOAL));
        let heading = bearing(self.from, THEIR_GOAL);
        let keeper = view.them.position(self.sight.their_keeper());
        let to_keeper = keeper - self.from;
        let stranded = ramp(heading.perp_dot(to_keeper).abs(), 2.5, 6.0).max(ramp(to_keeper.dot(heading), 0.5, -1.5));
        let range = match (self.technique, self.restart) {
            (Technique::ThrowIn | Technique::KeepersHands, _) => 0.0,
            (_, Some(restart)) if restart.kind != RestartKind::FreeKick || restart.indirect => 0.0,
            (Technique::Head, _) => HEADING_RANGE,
            _ => lerp(RANGE, OPEN_GOAL_RANGE, stranded),
        };
        if distance > range {
            return;
        }
        let blockers = (distance - 4.0).min(heading.dot(to_keeper) - 2.0).max(0.0);
        let goes_over_them = self.restart.is_some() || self.technique == Technique::Head;
        let clear = if goes_over_them { 1.0 } else { view.them.lane_safety(self.from, heading, blockers, 24.0, 0.0) };
        let skill = lerp(SKILL.0, SKILL.1, self.sight.man.now.shooting / 10.0);
        let technique = match self.technique {
            Technique::Head if self.sight.is_set_piece() => self.sight.tuning.header_at_a_set_piece,
            Technique::Head => {
                self.sight.tuning.header_at_goal * (1.0 + HEADING_PER_CM * self.sight.man.extra_height().max(0.0))
            }
            Technique::Foot if self.restart.is_none() => {
                lerp(1.0, ON_THE_TURN, self.pressure * ramp(self.sight.facing().dot(heading), 0.8, -0.2))
            }
            _ => 1.0 - self.awkwardness(heading),
        };
        let chance = chance_from(self.from) * skill * technique * lerp(self.sight.tuning.through_a_crowd, 1.0, clear);
        let (nearness, angle) = (ramp(distance, 48.0, 8.0), ramp(heading.x, 0.1, 0.6));
        let chance = lerp(chance, chance.max(0.7 * angle * nearness * nearness), stranded * clear);

        let flight = match () {
            () if self.restart.is_some() => {
                Flight::Air { seconds: OVER_THE_WALL.0 + OVER_THE_WALL.1 * distance, height: 1.6 }
            }
            () if keeper.distance(THEIR_GOAL) > OFF_HIS_LINE && stranded < 0.5 && self.technique != Technique::Head => {
                Flight::Air { seconds: 0.9 + distance / 30.0, height: 1.2 }
            }
            () => Flight::Driven,
        };
        let in_range = ramp(distance, RANGE + 2.0, 25.0) * ramp(self.from.y.abs(), 24.0, 14.0);
        let free_kick = if self.restart.is_some() { FREE_KICK * in_range * self.stake } else { 0.0 };
        let clean_through = ramp(view.them.goal_side_of(self.from, THEIR_GOAL), 1.8, 1.2) * (1.0 - stranded);
        let closer = lerp(
            1.0,
            GOING_CLOSER,
            clean_through
                * ramp(distance, CLOSE_ENOUGH, CLOSE_ENOUGH + 4.0)
                * ramp(view.them.nearest(self.from, 0.3), 1.0, 2.0),
        );
        let time_to_hit_it = 1.0 + self.sight.tuning.long_shot * ramp(distance, 14.0, 22.0) * (0.5 - self.pressure);
        let ordered = closer
            * time_to_hit_it
            * times_by_scale(self.sight.orders.shooting, SHOOTING)
            * times_by_scale(
                self.sight.stance.mentality,
                (self.sight.tuning.protecting_shots, self.sight.tuning.all_out_shots),
            );
        self.offer(
            ordered * (self.sight.tuning.shot_appetite * chance + free_kick + self.sight.tuning.shot_aftermath),
            Choice::Strike(Strike { purpose: Purpose::Shot, target: THEIR_GOAL, flight }),
        );
    }
}
