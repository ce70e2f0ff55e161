//! Who gets to a loose ball as it travels through a tick.

use glam::{Vec2, Vec3};

use super::BallContext;
use crate::engine::action::{BallAction, Request};
use crate::engine::clock::{DT, ticks};
use crate::engine::field::zones;
use crate::engine::lineup::Slot;
use crate::engine::maths::{lerp, min_by_cost, ramp};
use crate::engine::rng::Rng;

/// How far from his centre a player can play the ball, in metres: with a foot, his head, his hands.
pub const FOOT_REACH: f32 = 1.0;
const HEAD_REACH: f32 = 0.9;
const HAND_REACH: f32 = 1.4;
/// However good he is, he cannot play one that his run leaves further off than this by the end of the tick.
const LONGEST_LUNGE: f32 = 2.0;
/// How much further he stretches to cut out a pass, in metres, for each point of current tackling over 5.
const STRETCH_PER_POINT: f32 = 0.05;
/// The share of his reach that the worst defender loses in his own half, and of his chance against a pass in the air.
const FLAT_FOOTED: f32 = 0.45;
const MISTIMED_JUMP: f32 = 0.4;
/// How near the ball must pass to hit a player who has had no time to move, or who would rather it did not.
pub const BLOCK_REACH: f32 = 0.55;
const BODY_REACH: f32 = 0.3;
/// The seconds that it takes to react to a ball that an opponent has played.
pub const REACTION: f32 = 0.28;
/// Above this many metres the ball is headed.
pub const HEAD_HEIGHT: f32 = 1.4;
/// The metres that a keeper's arms add to his leap.
pub const ARMS: f32 = 0.55;
/// For how many ticks a player cannot play a ball that he has just sent on its way.
pub const FOLLOW_THROUGH: u32 = ticks(0.4);
/// An opponent within this many metres of a high ball jumps for it too.
const DUEL_RANGE: f32 = 1.7;
/// How many times likelier hands are to win a high ball than a head.
const HANDS_ADVANTAGE: f32 = 2.5;
/// Each team-mate within this many metres of a high ball blocks the opponent's run, and adds this share to his chance.
const IN_SUPPORT: f32 = 5.5;
const CROWDING: f32 = 0.35;
/// Nobody who ends a tick further than this many metres from the ball's way can have reached it, even by a dive.
const OUT_OF_RANGE: f32 = 4.0;

/// The ball's nearest approach to a player within a tick.
#[derive(Clone, Copy, Debug)]
pub struct Approach {
    pub slot: Slot,
    /// How much of the tick had passed.
    pub share: f32,
    pub at: Vec3,
    /// From his centre to the ball, along the ground.
    pub offset: Vec2,
    /// Whether this is as near as it will come.
    pub passing: bool,
}

/// Everybody who could conceivably reach a ball that goes from `from` to `to`, while it is in play.
pub(super) fn approaches(context: &BallContext, from: Vec3, to: Vec3) -> impl Iterator<Item = Approach> {
    let in_play = zones::share_in_play(from.truncate(), to.truncate());
    let near = context.players.bodies.within(to.truncate(), from.distance(to) + OUT_OF_RANGE);
    near.filter(|&slot| context.can_play(slot)).filter_map(move |slot| {
        // In his own frame of motion, so that no ball slips by between two ticks.
        let start = from.truncate() - context.before.bodies.of(slot).position;
        let way = to.truncate() - context.position(slot) - start;
        let nearest = -start.dot(way) / way.length_squared().max(1e-6);
        let running_away = nearest < 0.0 && way.length() > 3.0 * DT;
        let share = nearest.clamp(0.0, in_play);
        let passing = nearest <= 1.0 || in_play < 1.0 || way.length() < 4.0 * DT;
        let (at, offset) = (from.lerp(to, share), start + way * share);
        (!running_away).then_some(Approach { slot, share, at, offset, passing })
    })
}

/// 0 if the ball has just been played and he could not know where, 1 once he has reacted.
pub(super) fn readiness(context: &BallContext, slot: Slot) -> f32 {
    match context.before.ball.last_touch {
        _ if context.before.ball.meant_for == Some(slot) => 1.0,
        Some(touch) => ramp((context.tick() - touch.tick) as f32 * DT, DT, REACTION + DT),
        None => 1.0,
    }
}

pub(super) fn is_within_reach(context: &BallContext, approach: &Approach) -> bool {
    let (slot, height) = (approach.slot, approach.at.z);
    let (man, ready) = (context.before.man(slot), readiness(context, slot));
    let (reach, ceiling) = match context.request(slot) {
        Request::Leave | Request::Tackle => {
            // He steps out of the way of a team-mate's pass, but a shot is too quick for that.
            let dodges = context.before.ball.last_touch.is_none_or(|touch| {
                touch.by == slot || (touch.by.side() == slot.side() && !matches!(touch.action, BallAction::Shot { .. }))
            });
            (if dodges { 0.0 } else { BODY_REACH }, man.leap() - 0.6)
        }
        Request::Handle { .. } => (lerp(FOOT_REACH, HAND_REACH, ready), man.leap() + ARMS),
        Request::Take | Request::Strike(_) => {
            let cutting_out = context.before.ball.meant_for.is_some_and(|receiver| receiver.side() != slot.side());
            let stretch = if cutting_out {
                STRETCH_PER_POINT * (man.now.tackling - 5.0) + context.before.tuning.lunge * ramp(height, 0.9, 0.4)
            } else {
                0.0
            };
            let full = if height > HEAD_HEIGHT { HEAD_REACH } else { FOOT_REACH + stretch };
            let defending = context.before.ball.last_touch.is_some_and(|touch| touch.by.side() != slot.side());
            let at_the_back = ramp(approach.at.x * context.before.direction[slot.side()], 10.0, -15.0);
            let flat_footed = if defending { FLAT_FOOTED * at_the_back * man.poor_defending() } else { 0.0 };
            (lerp(BLOCK_REACH, full, ready) * (1.0 - flat_footed), man.leap() - 0.5 * (1.0 - ready))
        }
    };
    let distance = approach.offset.length();
    let has_run_on = || context.position(slot).distance(approach.at.truncate()) > LONGEST_LUNGE;
    distance < reach
        && height <= ceiling
        && (approach.passing || distance < 0.6 * reach)
        && (matches!(context.request(slot), Request::Handle { .. }) || !has_run_on())
}

/// Settles a high ball that an opponent also jumps for. Gives the winner and the loser.
pub(super) fn aerial_duel(context: &BallContext, first: &Approach, rng: &mut Rng) -> Option<(Slot, Slot)> {
    let gap = |slot| context.position(slot).distance(first.at.truncate());
    let jumps = |slot| {
        let willing = matches!(context.request(slot), Request::Take | Request::Strike(_) | Request::Handle { .. });
        willing && context.can_play(slot) && readiness(context, slot) >= 1.0
    };
    if first.at.z < HEAD_HEIGHT || !jumps(first.slot) {
        return None;
    }
    let rivals = context.before.playing_for(first.slot.side().other()).filter(|&slot| jumps(slot));
    let rival = min_by_cost(rivals, gap).filter(|&slot| gap(slot) < DUEL_RANGE)?;
    let weight = |slot| {
        let (hands, poor) = match context.request(slot) {
            Request::Handle { .. } => (HANDS_ADVANTAGE, 0.0),
            _ => (1.0, context.before.man(slot).poor_defending()),
        };
        let facing_it = context.before.ball.meant_for.is_some_and(|receiver| receiver.side() != slot.side());
        let (tuning, set_piece) = (&context.before.tuning, context.before.delivery.is_some_and(|it| it.is_set_piece()));
        let defending = if facing_it {
            (1.0 - MISTIMED_JUMP * poor) * tuning.defenders_leap / if set_piece { tuning.running_start } else { 1.0 }
        } else {
            1.0
        };
        let helpers = context.before.playing_for(slot.side()).filter(|&mate| mate != slot && gap(mate) < IN_SUPPORT);
        let crowding = 1.0 + CROWDING * helpers.count() as f32;
        context.before.man(slot).aerial_strength() * hands * defending * crowding * (1.0 - 0.3 * gap(slot) / DUEL_RANGE)
    };
    let first_wins = rng.happens(weight(first.slot) / (weight(first.slot) + weight(rival)));
    Some(if first_wins { (first.slot, rival) } else { (rival, first.slot) })
}
