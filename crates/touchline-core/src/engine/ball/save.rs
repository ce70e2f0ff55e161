//! The keeper against a ball that is going in.

use glam::{Vec3, vec2};

use super::odds;
use super::reach::Approach;
use crate::engine::lineup::FieldedPlayer;
use crate::engine::maths::{ramp, rotated};
use crate::engine::pitch::{GOAL_HALF_WIDTH, HALF_LENGTH};
use crate::engine::rng::Rng;
use crate::engine::{KeeperTest, Tuning};

/// How far he reaches at once, in metres, and how fast a dive adds to that, in m/s.
const STANDING_REACH: f32 = 1.05;
const DIVE_SPEED: f32 = 4.4;
/// What he adds by spreading himself, once he has come out to a man.
const SPREADING: f32 = 0.36;
/// His longest dive, in metres: this, and `DIVE_PER_POINT` for each point of current goalkeeping.
const LONGEST_DIVE: f32 = 1.7;
const DIVE_PER_POINT: f32 = 0.16;
/// The seconds sooner that his dive starts for each point.
const REFLEX_PER_POINT: f32 = 0.03;
/// And later for each centimetre over 180.
const GETTING_DOWN_PER_CM: f32 = 0.0015;
/// How far he reaches after diving the wrong way at a penalty, and the share of his longest dive
/// that he makes after diving the right way.
const TRAILING_LEG: f32 = 0.5;
const PENALTY_DIVE: f32 = 0.85;
/// The seconds more that he needs to get his body behind a ball, for each m/s.
const GATHER_TIME_PER_SPEED: f32 = 0.02;
/// The share of parries that go round the post or over the bar.
const TURNED_BEHIND: f32 = 0.75;
/// The metres by which he means such a parry to miss the post, and the widest angle that he can turn it by.
const PAST_THE_POST: f32 = 0.6;
const SQUARE: f32 = 1.45;

/// The seconds in which he gets his body behind the slowest shot.
const GATHERING: f32 = 0.31;

pub enum SaveResult {
    Held,
    /// With this velocity.
    Parried(Vec3),
    Beaten,
}

/// A ball passing the keeper, in the pitch's frame.
pub struct ShotOnTarget<'a> {
    pub tuning: &'a Tuning,
    pub approach: &'a Approach,
    pub velocity: Vec3,
    /// The seconds since it was struck, and for which he has seen it coming.
    pub flight: f32,
    pub seen: f32,
    /// The side that he guessed at a penalty, or 0.
    pub dive: f32,
}

impl ShotOnTarget<'_> {
    pub fn is_within_reach(&self, keeper: &FieldedPlayer) -> bool {
        let longest = LONGEST_DIVE + DIVE_PER_POINT * keeper.now.goalkeeping + (keeper.leap() - 2.4) / 2.0;
        let reach = if self.dive == 0.0 {
            let reflex = self.tuning.reflex - REFLEX_PER_POINT * keeper.now.goalkeeping
                + GETTING_DOWN_PER_CM * keeper.extra_height();
            let spread = SPREADING * ramp(HALF_LENGTH - self.approach.at.x.abs(), 2.5, 5.0);
            (STANDING_REACH + spread.max(DIVE_SPEED * (self.seen - reflex))).min(longest)
        } else if self.dive * self.approach.offset.y > 0.0 {
            longest * PENALTY_DIVE
        } else {
            TRAILING_LEG
        };
        let above_his_shoulders = (self.approach.at.z - 1.6).max(0.0);
        vec2(self.approach.offset.length(), above_his_shoulders).length() <= reach
            && self.approach.at.z <= keeper.leap() + super::reach::ARMS
    }

    /// For a ball within his reach. Call it once.
    pub fn attempt(&self, keeper: &FieldedPlayer, rng: &mut Rng) -> (KeeperTest, SaveResult) {
        let speed = self.velocity.length();
        if self.flight >= GATHERING + GATHER_TIME_PER_SPEED * speed {
            return (KeeperTest::Gathered, SaveResult::Held);
        }
        if !rng.happens(odds::save(&keeper.now)) {
            return (KeeperTest::Drawn, SaveResult::Beaten);
        }
        let comfort = ramp(speed, 28.0, 10.0) * ramp(self.approach.offset.length(), 2.4, 0.4);
        (KeeperTest::Drawn, if rng.happens(comfort) { SaveResult::Held } else { SaveResult::Parried(self.parry(rng)) })
    }

    fn parry(&self, rng: &mut Rng) -> Vec3 {
        let (goalward, wide) = (self.velocity.x.signum(), self.approach.at.y.signum());
        let speed = self.velocity.length() * rng.between(0.35, 0.6);
        // Angles are from straight at the goal. He turns it behind only if he can get it round the post.
        let at = self.approach.at.abs();
        let round_the_post = libm::atan2f(GOAL_HALF_WIDTH + PAST_THE_POST - at.y, HALF_LENGTH - at.x).max(1.0);
        let angle = if round_the_post < SQUARE && rng.happens(TURNED_BEHIND) {
            rng.between(round_the_post, (round_the_post + 0.25).min(SQUARE))
        } else {
            rng.between(1.8, 2.9)
        };
        let heading = rotated(vec2(1.0, 0.0), angle) * vec2(goalward, wide);
        (heading * speed).extend(rng.between(0.5, 4.5))
    }
}
