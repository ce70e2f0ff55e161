//! Law 12: fouls, the cards that they bring, and advantage.

use super::decision::{Award, Play};
use crate::club::Tackling;
use crate::engine::action::{BallAction, Challenge};
use crate::engine::clock::ticks;
use crate::engine::field::zones::{self, THEIR_GOAL};
use crate::engine::lineup::{Slot, centred};
use crate::engine::maths::{bearing, lerp, ramp};
use crate::engine::rng::Rng;
use crate::engine::snapshot::Snapshot;
use crate::engine::{RestartKind, Side};

/// How often a well-timed tackle from the front is a foul when it gets the ball.
const CLEAN_TACKLE_FOUL: f32 = 0.071;
/// How many times likelier a foul is when he is as late as can be, and from straight behind.
const LATE: f32 = 1.8;
const FROM_BEHIND: f32 = 1.9;
/// How many times as often a foul is reckless far from his own goal, and near it, where he must stop his man.
const BY_DANGER: (f32, f32) = (0.25, 1.9);
/// How often a foul on a man who is running at a short defence is cautioned for stopping the attack.
const STOPS_AN_ATTACK: f32 = 0.3;
/// The share of both that is left in a player who has been booked.
const CARE_WHEN_BOOKED: f32 = 0.28;
/// The share of reckless fouls that use excessive force.
const EXCESSIVE_FORCE: f32 = 0.012;
/// A chance is obvious only within this many metres of goal.
const OBVIOUS_RANGE: f32 = 30.0;
/// For how many ticks he waits to see whether an advantage comes.
const ADVANTAGE_WAIT: u32 = ticks(2.5);

/// The share of a defender's fouls that are left in his own area, where he holds back.
const CARE_IN_THE_AREA: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sanction {
    Caution,
    SendingOff,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Foul {
    pub by: Slot,
    pub victim: Slot,
    pub sanction: Option<Sanction>,
    pub award: Award,
    /// Whether play goes on.
    pub advantage: bool,
}

/// Judges a tackle, after its draw, or an aerial duel.
pub fn judge(play: &Play, rng: &mut Rng) -> Option<Foul> {
    let contact = play.contact?;
    let (by, victim, challenge) = match (contact.action, contact.rival) {
        (BallAction::Tackle(challenge), _) => (contact.by, challenge.carrier, Some(challenge)),
        (_, Some(rival)) if contact.is_handled() || rng.happens(0.6) => (rival, contact.by, None),
        (_, Some(rival)) => (contact.by, rival, None),
        _ => return None,
    };
    if !rng.happens(likelihood(play.now, by, victim, challenge)) {
        return None;
    }
    let award = Award::direct_free_kick(victim.side(), play.now.seen_by(victim.side(), victim));
    let reckless = rng.happens(recklessness(play.now, by, victim, challenge));
    let for_the_manner =
        reckless.then(|| if rng.happens(EXCESSIVE_FORCE) { Sanction::SendingOff } else { Sanction::Caution });
    // In the area, a try for the ball is punished by the penalty and a caution.
    let for_the_chance = (challenge.is_some() && denies_an_obvious_chance(play.now, by, victim))
        .then_some(if award.kind == RestartKind::Penalty { Sanction::Caution } else { Sanction::SendingOff });
    let sanction = for_the_manner.max(for_the_chance);
    let goes_off = sanction == Some(Sanction::SendingOff) || (sanction.is_some() && play.now.man(by).booked);
    let promising = is_promising(play.now, victim);
    let kept_it = play.now.ball.hold.is_some_and(|hold| hold.by == victim);
    let advantage = kept_it && !goes_off && award.kind != RestartKind::Penalty && promising;
    // An attack that goes on has not been stopped, so Law 12 has no caution for that after advantage.
    let stopped_an_attack = promising && !advantage && rng.happens(STOPS_AN_ATTACK * care(play.now, by));
    let sanction = sanction.max(stopped_an_attack.then_some(Sanction::Caution));
    Some(Foul { by, victim, sanction, award, advantage })
}

/// The chance that a tackle, or with `None` an aerial duel, is a foul.
pub fn likelihood(now: &Snapshot, by: Slot, victim: Slot, challenge: Option<Challenge>) -> f32 {
    let plain = challenge.map_or(now.tuning.aerial_foul, |challenge| {
        let timing = lerp(1.0, LATE, challenge.lateness) * lerp(1.0, FROM_BEHIND, challenge.from_behind);
        timing * if challenge.won { CLEAN_TACKLE_FOUL } else { now.tuning.missed_tackle_foul }
    });
    let care = if zones::in_their_area(now.seen_by(victim.side(), victim)) { CARE_IN_THE_AREA } else { 1.0 };
    plain * care * aggression(now, by.side()) * (1.0 - 0.15 * centred(now.man(by).traits.experience))
}

fn aggression(now: &Snapshot, side: Side) -> f32 {
    match now.lineups[side].orders.tackling {
        Tackling::Passive => 0.85,
        Tackling::Normal => 1.0,
        Tackling::Hard => 1.15,
    }
}

fn recklessness(now: &Snapshot, by: Slot, victim: Slot, challenge: Option<Challenge>) -> f32 {
    let manner = challenge.map_or(0.6, |challenge| 1.0 + 0.4 * (challenge.lateness + challenge.from_behind));
    let danger =
        lerp(BY_DANGER.0, BY_DANGER.1, ramp(now.seen_by(victim.side(), victim).distance(THEIR_GOAL), 80.0, 25.0));
    now.tuning.reckless * manner * danger * care(now, by) * aggression(now, by.side())
}

fn care(now: &Snapshot, by: Slot) -> f32 {
    if now.man(by).booked { CARE_WHEN_BOOKED } else { 1.0 }
}

/// How many opponents he still has to beat, the keeper among them, and how fast he is heading for goal.
fn prospects(now: &Snapshot, victim: Slot) -> (f32, f32) {
    let (side, place) = (victim.side(), now.seen_by(victim.side(), victim));
    let speed = (now.bodies.of(victim).velocity * now.direction[side]).dot(bearing(place, THEIR_GOAL));
    (now.reading.views[side].them.goal_side_of(place, THEIR_GOAL), speed)
}

/// Running at a defence that is short of men.
fn is_promising(now: &Snapshot, victim: Slot) -> bool {
    let (to_beat, speed) = prospects(now, victim);
    speed > 2.5 && to_beat < lerp(6.0, 4.0, ramp(now.seen_by(victim.side(), victim).x, 0.0, 35.0))
}

fn denies_an_obvious_chance(now: &Snapshot, by: Slot, victim: Slot) -> bool {
    let (side, place) = (victim.side(), now.seen_by(victim.side(), victim));
    let could_cover = |other: Slot| {
        let (heading, offset) = (bearing(place, THEIR_GOAL), now.seen_by(side, other) - place);
        offset.dot(heading) > -2.0 && offset.perp_dot(heading).abs() < 7.0 + offset.dot(heading)
    };
    let others = now.playing_for(by.side()).filter(|&other| other != by && could_cover(other));
    let in_front_of_goal = place.distance(THEIR_GOAL) < OBVIOUS_RANGE && place.y.abs() < 4.0 + THEIR_GOAL.x - place.x;
    in_front_of_goal && prospects(now, victim).1 > 2.0 && others.count() <= 1
}

/// A foul after which play went on, while the referee can still go back to it.
#[derive(Clone, Copy, Debug)]
pub struct Advantage {
    pub award: Award,
    pub since: u32,
}

impl Advantage {
    /// Whether it has come, by a shot or by the ball being kept for long enough.
    pub fn has_accrued(&self, play: &Play) -> bool {
        play.now.tick > self.since + ADVANTAGE_WAIT
            || play.contact.is_some_and(|contact| matches!(contact.action, BallAction::Shot { .. }))
    }

    /// The free kick, if the fouled side has lost the ball before then.
    pub fn call_back(&self, play: &Play) -> Option<Award> {
        (play.now.ball.possession != Some(self.award.side)).then_some(self.award)
    }
}
