//! A side's bodies, laid out so that a question about all of them is a few vector instructions.

use glam::Vec2;

use super::running::{at_full_speed, pace_lost, time_to_cover};
use crate::engine::Side;
use crate::engine::ball::reach::{BLOCK_REACH, FOOT_REACH, REACTION};
use crate::engine::bodies::{Bodies, FourBodies};
use crate::engine::lanes::{LANES, Lanes, PlayerSet, Points};
use crate::engine::lineup::Lineup;
use crate::engine::maths::{bearing, clamped, greater, lerp, lesser, likelihood, ramp};

/// The `y` at which an empty lane stands: too far off to get to any ball.
const NOWHERE: f32 = 1000.0;
/// The doubt about whether an opponent gets to a pass, in metres: this, and more for each metre of it.
const LANE_DOUBT: f32 = 1.2;
const LANE_DOUBT_PER_METRE: f32 = 0.103;

#[derive(Clone, Debug, Default)]
pub struct SideBodies {
    pub positions: Points,
    pub velocities: Points,
    /// Top speeds, in m/s.
    pub pace: Lanes,
    /// The seconds until each can move again.
    pub delay: Lanes,
    /// 1 for a player on the pitch, otherwise 0.
    present: Lanes,
}

impl SideBodies {
    /// Notes who is playing and how fast each is, with nobody off balance.
    pub fn note_condition(&mut self, side: Side, lineup: &Lineup, bodies: &Bodies) {
        self.present = lineup.playing().each(1.0);
        self.pace = lineup.top_speeds - pace_lost(bodies.lanes(side, |four| four.exertion));
        (self.pace[LANES - 1], self.delay) = (1.0, Lanes::default());
    }

    /// Takes those notes from the other side's view of them.
    pub fn copy_condition(&mut self, them: &Self) {
        (self.present, self.pace, self.delay) = (them.present, them.pace, them.delay);
    }

    #[inline]
    pub fn see(&mut self, side: Side, bodies: &Bodies, direction: f32) {
        let points = |of: fn(&FourBodies) -> Points<1>| Points {
            x: bodies.lanes(side, |four| of(four).x),
            y: bodies.lanes(side, |four| of(four).y),
        };
        let (positions, velocities) = (points(|four| four.position), points(|four| four.velocity));
        let turn = self.present * direction;
        (self.positions, self.velocities) = (positions * turn, velocities * turn);
        self.positions.y = self.positions.y.where_less(0.0, self.present, NOWHERE);
    }

    /// Takes their places as the other side sees them.
    #[inline]
    pub fn mirror(&mut self, them: &Self) {
        (self.positions, self.velocities) = (them.positions * -1.0, them.velocities * -1.0);
    }

    /// The second and third greatest `x`, now or in so many seconds, or 0 if that is more.
    #[inline]
    pub fn last_lines(&self, seconds: Option<f32>) -> (f32, f32) {
        let (second, third) = seconds.map_or(self.positions, |seconds| self.positions_in(seconds)).x.runners_up();
        (greater(second, 0.0), greater(third, 0.0))
    }

    #[inline(always)]
    pub fn position(&self, index: usize) -> Vec2 {
        self.positions.get(index)
    }

    #[inline(always)]
    pub fn velocity(&self, index: usize) -> Vec2 {
        self.velocities.get(index)
    }

    /// Where he will be if he keeps going.
    #[inline(always)]
    pub fn position_in(&self, index: usize, seconds: f32) -> Vec2 {
        self.position(index) + self.velocity(index) * seconds
    }

    #[inline(always)]
    pub fn positions_in(&self, seconds: impl Into<Lanes>) -> Points {
        self.positions + self.velocities * seconds
    }

    /// Each one's distance from `place`, if he keeps going for `seconds`.
    #[inline(always)]
    pub fn distances(&self, place: Vec2, seconds: f32) -> Lanes {
        (self.positions_in(seconds) - place).length()
    }

    /// Those who stand within the root of `radius_squared` of `place`.
    #[inline(always)]
    pub fn within(&self, place: Vec2, radius_squared: f32) -> PlayerSet {
        let offsets = self.positions - place;
        offsets.dot(offsets).up_to(radius_squared)
    }

    /// The least of those distances.
    #[inline]
    pub fn nearest(&self, place: Vec2, seconds: f32) -> f32 {
        let offsets = self.positions_in(seconds) - place;
        offsets.dot(offsets).least().sqrt()
    }

    /// The seconds that each needs to get a foot to `place`.
    #[inline]
    pub fn times_to(&self, place: Vec2) -> Lanes {
        let ways = Points::from(place) - self.positions;
        let distances = ways.length() + 1e-3;
        self.delay + time_to_cover(distances - FOOT_REACH, self.pace, self.velocities.dot(ways) / distances)
    }

    pub fn time_to(&self, index: usize, place: Vec2) -> f32 {
        let way = place - self.position(index);
        let distance = way.length() + 1e-3;
        let closing = self.velocity(index).dot(way) / distance;
        self.delay[index] + time_to_cover(distance - FOOT_REACH, self.pace[index], closing)
    }

    /// By how many metres he would fall short of `place` in `seconds`, setting off after
    /// `reaction`; negative with metres to spare.
    #[inline]
    pub fn shortfall(&self, index: usize, place: Vec2, seconds: f32, reaction: f32) -> f32 {
        let running = at_full_speed(seconds - greater(reaction, self.delay[index]));
        self.position_in(index, seconds - running).distance(place) - self.pace[index] * running
    }

    #[inline(always)]
    pub fn shortfalls(&self, places: impl Into<Points>, seconds: impl Into<Lanes>, reaction: f32) -> Lanes {
        let seconds = seconds.into();
        let running = at_full_speed(seconds - greater(self.delay, reaction));
        (self.positions_in(seconds - running) - places).length() - self.pace * running
    }

    /// The chance that none of them gets to a ball over the first `length` metres of its way.
    pub fn lane_safety(&self, from: Vec2, heading: Vec2, length: f32, speed: f32, lunge: f32) -> f32 {
        let abreast = (self.positions_in(REACTION) - from).dot(heading);
        // He has longer if he runs back with the ball than if he cuts straight across.
        let along = clamped(abreast * 1.1, 0.0, length);
        let seconds = along * (1.0 / speed);
        let reach = lerp(BLOCK_REACH, FOOT_REACH + lunge, lesser(seconds * (1.0 / REACTION), 1.0));
        let margin = self.shortfalls(Points::from(heading) * along + from, seconds + 0.15, REACTION + 0.15) - reach;
        likelihood(margin / (along * LANE_DOUBT_PER_METRE + LANE_DOUBT)).where_less(0.0, abreast, 1.0).product()
    }

    /// How many of them stand between `place` and the goal at `goal`, counting those off to a side less.
    pub fn goal_side_of(&self, place: Vec2, goal: Vec2) -> f32 {
        let (heading, offsets) = (bearing(place, goal), self.positions - place);
        let (along, aside) = (offsets.dot(heading), offsets.left_of(heading).abs());
        (ramp(along, -2.5, 1.0) * ramp(aside - along * 0.6, 7.0, 1.0) * self.present).sum()
    }

    /// The standard deviation of these men's `y`.
    pub fn spread_across(&self, men: PlayerSet) -> f32 {
        let (across, count) = (self.positions.y * men.each(1.0), men.each(1.0).sum());
        let mean = across.sum() / count;
        greater((across * across).sum() / count - mean * mean, 0.0).sqrt()
    }

    /// How many of them are beyond this `x`, counting those who are about level in part.
    pub fn beyond(&self, x: f32) -> f32 {
        (ramp(self.positions.x - x, -2.0, 4.0) * self.present).sum()
    }

    /// The rest of them.
    pub fn short_of(&self, x: f32) -> f32 {
        self.present.sum() - self.beyond(x)
    }
}

#[cfg(test)]
mod tests {
    use glam::vec2;

    use crate::engine::field::zones::THEIR_GOAL;
    use crate::engine::reading;
    use crate::engine::scenario::Who::Defender;
    use crate::engine::scenario::at_both_ends;

    #[test]
    fn only_those_on_the_pitch_are_counted_as_being_in_the_way() {
        at_both_ends(|end| {
            let mut play = end.scenario().back_line(-15.0).player(Defender(1), (-15.0, 0.0));
            let gone = play.slot(Defender(4));
            play.now_mut().lineups[gone.side()].remove(gone.index());
            reading::update(play.now_mut(), true);
            let them = &play.now().reading.views[end.attackers].them;
            assert_eq!(them.beyond(-25.0), 10.0);
            assert_eq!([12.0, -12.0].map(|y| them.goal_side_of(vec2(48.0, y), THEIR_GOAL)), [0.0; 2]);
        });
    }
}
