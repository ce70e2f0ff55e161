//! Passes through the air: long balls, crosses, throws and headers to a team-mate.

use glam::{Vec2, vec2};

use super::options::{Options, Pass, Technique};
use super::passing::HOPELESS;
use super::valuation::chance_from;
use crate::engine::action::{Flight, Purpose, Strike};
use crate::engine::ball::reach::{HEAD_HEIGHT, REACTION};
use crate::engine::field::zones::{self, THEIR_GOAL};
use crate::engine::lineup::FieldedPlayer;
use crate::engine::maths::{bearing, lerp, likelihood, ramp};
use crate::engine::player::routine::Routine;
use crate::engine::{PassKind, RestartKind};

/// The share of a kick's chance that a header from the same place has, with the second ball thrown in.
const HEADED_CHANCE: f32 = 0.54;
/// The share more often that he expects a team-mate to win a high ball, for each metre by which he is the taller.
const TALLER: f32 = 2.5;
/// An opponent who can get within this many metres of where it drops will jump for it.
const UNDER_IT: f32 = 0.4;
/// The share of lost duels after which his side still picks up the second ball.
const SECOND_BALL: f32 = 0.12;
/// The share of long balls to a free man that he brings down.
const BROUGHT_DOWN: f32 = 0.952;
/// What he takes off a cross with a man in the way, as a share of what is at stake: he would rather make a yard first.
const CHARGED_DOWN: f32 = 0.4;
/// How much more he likes one with nobody near him than with a man on him, likewise.
const TIME_TO_CROSS: f32 = 0.3;
/// What he adds for putting a free kick where his side has gone to meet it, likewise.
const INTO_THE_BOX: f32 = 0.55;
/// How far a man who stands waiting for a set piece runs to meet it, in metres.
pub const RUN_AT_A_SET_PIECE: f32 = 2.5;
/// And one who is still far from goal when a cross comes in open play.
const RUN_AT_A_CROSS: f32 = 3.5;
/// How far under the top of his man's leap he aims a cross, and the highest that he does, in metres.
const UNDER_HIS_LEAP: f32 = 0.55;
const HIGHEST_CROSS: f32 = 2.2;
/// The metres that a long ball goes before it is over their heads.
const RISING: f32 = 5.0;
/// The share of a runner's top speed at which he will just get to a ball over the top.
const OVER_THE_TOP: f32 = 0.85;

/// The chance that he gives a team-mate of winning a high ball against an opponent who faces it.
const DUEL_HOPE: f32 = 0.4;

pub fn cross_seconds(length: f32) -> f32 {
    0.5 + length / 27.0
}

pub fn cross_height(man: &FieldedPlayer) -> f32 {
    (man.leap() - UNDER_HIS_LEAP).clamp(HEAD_HEIGHT + 0.2, HIGHEST_CROSS)
}

fn lofted_seconds(length: f32) -> f32 {
    0.8 + length / 24.0
}

impl Options<'_> {
    pub(super) fn lofts_to(&mut self, mate: usize) {
        let us = &self.sight.view.us;
        let (position, velocity) = (us.position(mate), us.velocity(mate));
        if mate == self.sight.lineup.keeper && self.technique != Technique::Head {
            return;
        }
        let mut target = zones::inside(position + velocity * 0.9, 2.5);
        if self.is_cross(target) || self.is_into_the_box(target) {
            // For him to attack.
            let run = RUN_AT_A_CROSS * ramp(target.distance(THEIR_GOAL), 7.0, 13.0);
            target += bearing(target, THEIR_GOAL) * if self.restart.is_some() { RUN_AT_A_SET_PIECE } else { run };
        }
        self.loft(mate, target);
        if velocity.x > 3.0 && position.x > -10.0 && self.technique == Technique::Foot {
            let way = (velocity.normalize() + 0.3 * bearing(position, THEIR_GOAL)).normalize();
            let seconds = lofted_seconds(self.from.distance(position + way * 15.0));
            self.loft(mate, zones::inside(position + way * OVER_THE_TOP * us.pace[mate] * seconds, 6.0));
        }
    }

    fn is_into_the_box(&self, target: Vec2) -> bool {
        self.routine == Some(Routine::IntoTheBox) && zones::near_their_area(target, 4.0)
    }

    fn loft(&mut self, mate: usize, target: Vec2) {
        let (view, man) = (self.sight.view, &self.sight.lineup.men[mate]);
        let length = self.from.distance(target);
        let crossing = self.is_cross(target) && matches!(self.technique, Technique::Foot | Technique::FirstTime);
        let into_the_box = self.is_into_the_box(target);
        let (range, seconds, height) = match self.technique {
            Technique::Head => (4.0..17.0, 0.25 + length / 13.0, 0.3),
            Technique::ThrowIn => (4.0..26.0, 0.2 + length / 14.0, 0.4),
            _ if crossing || into_the_box => (12.0..48.0, cross_seconds(length), cross_height(man)),
            Technique::FirstTime => (20.0..40.0, lofted_seconds(length), 0.8),
            _ => (18.0..62.0, lofted_seconds(length), 0.8),
        };
        let backward = target.x < self.from.x - 10.0 && length > 20.0 && !self.is_restart(RestartKind::Corner);
        if !range.contains(&length) || backward {
            return;
        }
        let heading = (target - self.from) / length;
        let gets_there = likelihood((1.0 - view.us.shortfall(mate, target, seconds, 0.2)) / 2.0);
        let (marker, shortfall) = view.them.shortfalls(target, seconds, REACTION).first_least();
        let opposed = likelihood((UNDER_IT - shortfall) / (1.5 + 0.04 * length));
        let taller = 1.0 + TALLER * (man.leap() - self.sight.their_leap(marker));
        let wins_the_duel = (DUEL_HOPE * taller).clamp(0.1, 0.7);
        let keeper = view.them.shortfall(self.sight.their_keeper(), target, seconds, REACTION);
        let keepers_ball = if zones::in_their_area(target) { likelihood((0.5 - keeper) / 2.0) } else { 0.0 };
        let low = matches!(self.technique, Technique::Head | Technique::ThrowIn);
        let charged_down = if self.technique == Technique::KeepersHands {
            0.0
        } else if low {
            1.0
        } else if crossing {
            2.5
        } else {
            RISING
        };
        let gets_away = view.them.lane_safety(self.from, heading, charged_down, 20.0, 0.0);
        let success = gets_away.max(0.5)
            * gets_there
            * (1.0 - 0.7 * keepers_ball)
            * lerp(BROUGHT_DOWN, wins_the_duel + SECOND_BALL * (1.0 - wins_the_duel), opposed)
            * (1.0 - 1.3 * self.mishit(length) - self.awkwardness(heading));
        if success < HOPELESS && self.restart.is_none() && !crossing {
            return;
        }
        let kept = self.valuation.of_receiving(target, seconds);
        // A ball that has to be fought for is only half controlled.
        let gain = if crossing {
            (HEADED_CHANCE * chance_from(target)).max(kept * (1.0 - opposed))
        } else {
            kept * lerp(1.0, 0.85, opposed)
        };
        let kind = match () {
            () if crossing => PassKind::Cross,
            () if low => PassKind::Short,
            () if target.x > view.offside_line + 3.0 && self.restart.is_none() => PassKind::Through,
            () => PassKind::Lofted,
        };
        let habit = if crossing {
            lerp(self.sight.tuning.early_cross, self.sight.tuning.cross, ramp(self.from.x, 26.0, 45.0))
                - CHARGED_DOWN * (1.0 - gets_away)
                + TIME_TO_CROSS * (0.5 - self.pressure)
        } else if low {
            0.0
        } else {
            self.sight.tuning.lofted_pass
        };
        let towards_the_taker = target.y * self.from.y.signum();
        let as_signalled = match self.routine {
            Some(Routine::NearPost) if crossing => 0.5 + 0.2 * ramp(towards_the_taker, -3.0, 3.0),
            Some(Routine::FarPost) if crossing => 0.5 + 0.2 * ramp(towards_the_taker, 3.0, -3.0),
            Some(Routine::IntoTheBox) if into_the_box => INTO_THE_BOX,
            Some(Routine::LongKick) => 3.0 * ramp(length, 30.0, 50.0),
            Some(Routine::ShortCorner) => return,
            _ => 0.0,
        };
        let target = target + if crossing { vec2(0.0, 0.5 * self.from.y.signum()) } else { Vec2::ZERO };
        let strike =
            Strike { purpose: Purpose::Pass { to: mate, kind }, target, flight: Flight::Air { seconds, height } };
        let blocked = if crossing || low { 0.0 } else { ramp(gets_away, 0.8, 0.0) };
        let value = self.valuation.of_trying(success, gain, target)
            - blocked * (self.valuation.of_losing(self.from) - self.valuation.of_losing(target));
        let liking = self.liking_for_a_high_ball(mate, length, crossing) + habit + as_signalled;
        self.note_pass(Pass { mate, length, value, liking, strike });
    }
}
