//! What it is worth to have the ball in a place, and what it costs to lose it there, both in goals.

use std::sync::LazyLock;

use glam::{Vec2, vec2};

use crate::club::Focus;
use crate::engine::expected_goals::expected_goals;
use crate::engine::field::zones::THEIR_GOAL;
use crate::engine::instructions::times_by_scale;
use crate::engine::maths::{clamped, lerp, lesser, nearest_whole, ramp};
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::player::Sight;
use crate::engine::reading::side_bodies::SideBodies;
use crate::engine::{BodyPart, Tuning};

/// How free to shoot he counts himself with his marker behind him.
const AT_HIS_HEELS: f32 = 0.8;
/// The share of a chance that is left to a man who has run there with the ball, and drawn the defence.
const SHOT_AFTER_A_CARRY: f32 = 0.7;
/// With the nearest opponent this many metres off he is free.
const FREE: f32 = 9.0;
/// An opponent is wholly part of a crowd within the first of these metres, and not at all beyond the second.
const CROWD: (f32, f32) = (8.0, 20.0);
/// The goals that it costs to give it to a man with only the keeper to beat, and the chance of success at which he
/// no longer thinks of that.
const THROUGH_ON_GOAL: f32 = 0.12;
const SAFE_ENOUGH: f32 = 0.78;
/// How many times as much he fears being caught open, at the ends of `directness`: a direct side takes no risks at the back.
const NO_RISKS: (f32, f32) = (0.9, 1.5);
/// How many times as much he cares for ground, at the ends of `mentality`.
const GROUND_BY_MENTALITY: (f32, f32) = (0.95, 1.04);
/// How many times as much he minds losing the ball, at the ends of `mentality` and of `risk`.
const CAUTION_BY_MENTALITY: (f32, f32) = (1.05, 0.95);
const CAUTION_BY_RISK: (f32, f32) = (1.7, 0.55);
/// The share that it adds to the ball's worth that it is in the part of the pitch that his side attacks through.
const IN_FOCUS: f32 = 0.17;

/// The table of chances has this many points to a metre.
const PER_METRE: f32 = 2.0;
const COLUMNS: usize = (2.0 * HALF_LENGTH * PER_METRE) as usize + 1;
const ROWS: usize = (HALF_WIDTH * PER_METRE) as usize + 1;

/// The chance that a marked man loses it deep in his own half. Upfield it is a third of this.
const LOST_WHEN_MARKED: f32 = 0.28;
/// The goals that it adds to a keeper's loss that he has left his goal.
const EMPTY_NET: f32 = 0.28;
/// The share of the chance from a place that he counts on getting when marked.
const SHOT_WHEN_MARKED: f32 = 0.03;
/// Expected goals for a kick from each point of one flank.
static CHANCES: LazyLock<Vec<[f32; ROWS]>> = LazyLock::new(|| {
    let from = |column: usize, row: usize| vec2(column as f32, row as f32) / PER_METRE - Vec2::X * HALF_LENGTH;
    (0..COLUMNS).map(|column| std::array::from_fn(|row| expected_goals(from(column, row), BodyPart::Foot))).collect()
});

/// One player's scale of values at one moment.
pub struct Valuation<'a> {
    them: &'a SideBodies,
    tuning: &'a Tuning,
    /// How many times the usual he cares for getting forward, and for not losing the ball.
    directness: f32,
    caution: f32,
    caught_open: f32,
    in_goal: bool,
    /// The `x` of the offside line that his side gives the opponents.
    last_line: f32,
    focus: Focus,
}

impl<'a> Valuation<'a> {
    pub fn new(sight: &Sight<'a>) -> Self {
        let (directness, mentality) = (sight.team.directness, sight.stance.mentality);
        Self {
            them: &sight.view.them,
            tuning: sight.tuning,
            caught_open: sight.tuning.caught_open * times_by_scale(directness, NO_RISKS),
            in_goal: sight.is_keeper(),
            last_line: -sight.their_view().offside_line,
            focus: sight.team.focus,
            directness: times_by_scale(mentality, GROUND_BY_MENTALITY) + 0.5 * sight.stance.on_the_break,
            caution: sight.tuning.caution
                * lerp(1.0, sight.tuning.settled_caution, sight.stance.settled)
                * times_by_scale(directness, (sight.tuning.short_caution, sight.tuning.long_caution))
                * times_by_scale(mentality, CAUTION_BY_MENTALITY)
                * times_by_scale(sight.orders.risk, CAUTION_BY_RISK),
        }
    }

    /// A team-mate having it at `place` in so many seconds from now.
    pub fn of_receiving(&self, place: Vec2, seconds: f32) -> f32 {
        let (having, nearest) = self.of_having(place, seconds, 1.0);
        let marked = ramp(nearest, 5.0, 1.5);
        let lost = marked * LOST_WHEN_MARKED * lerp(1.0, 0.33, ramp(place.x, -25.0, 0.0));
        if lost > 0.0 { having - lost * self.of_losing(place) } else { having }
    }

    /// Still having it himself, with the defence closing on him.
    pub fn of_keeping(&self, place: Vec2, seconds: f32) -> f32 {
        self.of_having(place, seconds, SHOT_AFTER_A_CARRY).0
    }

    /// With the metres to the nearest opponent.
    fn of_having(&self, place: Vec2, seconds: f32, shot: f32) -> (f32, f32) {
        let distances = self.them.distances(place, seconds.min(0.7));
        let nearest = distances.least();
        let room = nearest - 1.2 * seconds;
        let crowded = ramp(ramp(distances, CROWD.1, CROWD.0).sum(), 0.5, 4.0);
        let kept = lerp(self.tuning.kept_when_marked, 1.0, ramp(room, 0.0, FREE))
            * (1.0 - self.tuning.crowd_discount * crowded);
        let (mut valuation, mut free_to_shoot) = (self.ground(place) * kept, ramp(room, 0.0, FREE / 2.0));
        if place.x > 0.0 {
            valuation += self.tuning.crossing_position
                * ramp(place.x, 20.0, 47.0)
                * ramp(place.y.abs(), 7.0, 13.0)
                * lerp(1.0, 0.5, ramp(place.y.abs(), 20.0, 32.0));
            let to_beat = (self.them.goal_side_of(place, THEIR_GOAL) - 1.0).max(0.0);
            let in_range = ramp(place.distance(THEIR_GOAL), 70.0, 25.0) * ramp(place.y.abs(), 30.0, 8.0);
            valuation += self.tuning.clean_through * in_range / ((1.0 + to_beat) * (1.0 + to_beat));
            // A man at his heels blocks no shot.
            free_to_shoot = free_to_shoot.max(AT_HIS_HEELS * ramp(to_beat, 0.9, 0.2));
        }
        let shot = shot * chance_from(place) * lerp(SHOT_WHEN_MARKED, self.tuning.shot_when_free, free_to_shoot);
        (valuation + shot, nearest)
    }

    /// Having it at `place`, whoever is about.
    pub fn of_territory(&self, place: Vec2) -> f32 {
        self.ground(place) + 0.6 * chance_from(place)
    }

    pub fn of_losing(&self, place: Vec2) -> f32 {
        let theirs = self.tuning.possession + self.territory(-place.x) + chance_from(-place);
        let empty_net = if self.in_goal { EMPTY_NET * ramp(place.x, -12.0, -38.0) } else { 0.0 };
        self.caution * (theirs + empty_net + self.caught_open * ramp(place.x, 5.0, -25.0))
    }

    /// A try that comes off with chance `success` and is then worth `gain`, or else loses the ball at `lost_at`.
    pub fn of_trying(&self, success: f32, gain: f32, lost_at: Vec2) -> f32 {
        success * gain - (1.0 - success) * self.of_losing(lost_at)
    }

    /// A pass that reaches a team-mate at `target` in so many seconds, with chance `success`.
    pub fn of_passing(&self, success: f32, target: Vec2, seconds: f32, lost_at: Vec2) -> f32 {
        let behind_us = ramp(lost_at.x - self.last_line, 7.0, 1.0) * ramp(lost_at.y.abs(), 28.0, 14.0);
        // He sees some doubt in any pass, so only a real one stops him playing along his back line.
        let doubt = ramp(success, SAFE_ENOUGH, 0.0);
        self.of_trying(success, self.of_receiving(target, seconds), lost_at) - THROUGH_ON_GOAL * behind_us * doubt
    }

    fn territory(&self, x: f32) -> f32 {
        let way = ramp(x, -HALF_LENGTH, HALF_LENGTH);
        self.tuning.territory * way * lerp(1.0, way * way, self.tuning.territory_curve)
    }

    fn ground(&self, place: Vec2) -> f32 {
        let in_focus = match self.focus {
            Focus::Any => 0.0,
            Focus::Left => ramp(place.y, -20.0, 16.0) - 0.5,
            Focus::Right => ramp(place.y, 20.0, -16.0) - 0.5,
            Focus::Centre => 1.5 * (ramp(place.y.abs(), 22.0, 6.0) - 0.5),
        };
        (self.tuning.possession + self.directness * self.territory(place.x))
            * (1.0 + IN_FOCUS * in_focus - self.tuning.touchline_discount * ramp(place.y.abs(), 10.0, 32.0))
    }
}

/// Expected goals for a kick from here, near enough to choose by.
#[inline]
pub fn chance_from(place: Vec2) -> f32 {
    let x = clamped(place.x + HALF_LENGTH, 0.0, 2.0 * HALF_LENGTH);
    let [column, row] = [x, lesser(place.y.abs(), HALF_WIDTH)].map(|metres| nearest_whole(metres * PER_METRE));
    CHANCES[column][row]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::scenario::Who::Attacker;
    use crate::engine::scenario::at_both_ends;

    #[test]
    fn a_doubtful_pass_costs_more_with_nobody_behind_it_and_a_safe_one_does_not() {
        at_both_ends(|end| {
            let worth = |success, cover: f32| {
                let play = end.scenario().player(Attacker(2), (cover, 0.0));
                let (sight, place) = (Sight::new(play.now(), play.slot(Attacker(4))), vec2(-30.0, -5.0));
                Valuation::new(&sight).of_passing(success, place, 1.0, place)
            };
            assert!(worth(0.5, -30.0) < worth(0.5, -42.0) - 0.03);
            assert_eq!(worth(0.95, -30.0), worth(0.95, -42.0));
        });
    }
}
