//! Laws 8 and 13–17: who takes a restart, and when it may be taken.

use super::decision::Award;
use crate::engine::clock::{DT, ticks};
use crate::engine::field::zones::{OUR_GOAL, THEIR_GOAL, in_our_area, near_their_area};
use crate::engine::lineup::Slot;
use crate::engine::maths::{min_by_cost, ramp};
use crate::engine::player::set_piece::{self, Duty};
use crate::engine::restart::Restart;
use crate::engine::rng::Rng;
use crate::engine::snapshot::Snapshot;
use crate::engine::{RestartKind, Side};

/// After this many ticks, a taker who has not arrived gives way to the nearest team-mate.
const TAKERS_TIME: u32 = ticks(45.0);
/// The sides are set when each attacker and each man of the wall is within so many metres of his
/// place, and nobody near goal runs faster than so many m/s.
const IN_POSITION: f32 = 3.0;
const IN_THE_WALL: f32 = 1.0;
const MILLING_ABOUT: f32 = 2.0;
/// Within this many metres of his place the taker has arrived.
const AT_THE_BALL: f32 = 0.6;
/// The specialist takes a free kick within this many metres of goal, and the keeper one this near his own.
const SPECIALISTS_RANGE: f32 = 42.0;
const KEEPERS_RANGE: f32 = 24.0;
/// The share of the usual wait that a side saves when it is chasing the game.
const HURRYING: f32 = 0.3;
/// The most seconds that a side which is ahead adds to the wait, on average.
const TIME_WASTING: f32 = 24.0;
/// The chance of a caution for the longest such delay, and the seconds from which there is any.
const CAUTION_FOR_DELAY: f32 = 0.07;
const TOLERATED: f32 = 6.0;

/// The restart that follows from an award.
pub fn arrange(now: &Snapshot, award: Award, rng: &mut Rng) -> Restart {
    let Award { kind, spot, indirect, .. } = award;
    let (taker, signal) = (taker(now, award), (rng.next_u32() % 10) as u8);
    let mut restart = Restart {
        kind,
        taker,
        spot,
        indirect,
        awarded: now.tick,
        due: 0,
        wasted: 0,
        signal,
        ready: false,
        scorer: None,
    };
    // The mean seconds of fetching the ball, catching breath and arguing.
    let usual = match kind {
        RestartKind::ThrowIn | RestartKind::DroppedBall => 15.0,
        RestartKind::GoalKick | RestartKind::Corner => 28.5,
        RestartKind::FreeKick if restart.is_set_piece() => 45.0,
        RestartKind::FreeKick => 29.0,
        RestartKind::KickOff => 60.0,
        RestartKind::Penalty => 75.0,
    };
    let hurry = 1.0 - HURRYING * now.urgency(award.side);
    let luck = rng.between(0.6, 1.4);
    if now.lead(award.side) > 0 && !matches!(kind, RestartKind::KickOff | RestartKind::Penalty) {
        restart.wasted = ticks(TIME_WASTING * now.lineups[award.side].orders.time_wasting * luck);
    }
    restart.due = now.tick + ticks(usual * hurry * luck) + restart.wasted;
    restart
}

/// Whether the referee loses patience with the taker now. One who is booked already gets on with it in time.
pub fn is_booked_for_delay(now: &Snapshot, restart: &Restart, rng: &mut Rng) -> bool {
    restart.wasted > 0
        && now.tick == restart.due - restart.wasted / 4
        && !now.man(restart.taker).booked
        && rng.happens(CAUTION_FOR_DELAY * ramp(restart.wasted as f32 * DT, TOLERATED, 1.4 * TIME_WASTING))
}

pub fn taker(now: &Snapshot, award: Award) -> Slot {
    let (side, lineup) = (award.side, &now.lineups[award.side]);
    let named = |number: Option<u8>| number.and_then(|number| lineup.find(number));
    let least = |cost: &dyn Fn(usize) -> f32| min_by_cost(lineup.outfield(), cost);
    let gap = |index| now.seen_by(side, Slot::new(side, index)).distance(award.spot);
    let (men, to_goal) = (&lineup.men, award.spot.distance(THEIR_GOAL));
    // Whoever has a part in the routine is wanted for that.
    let busy =
        |index: usize, kind: usize| if men[index].orders.set_pieces[kind] == Default::default() { 0.0 } else { 100.0 };
    let not_the_target = |kind: usize| move |&index: &usize| !men[index].orders.set_pieces[kind].is_target;
    let index = match award.kind {
        RestartKind::GoalKick => None,
        RestartKind::KickOff => least(&|index| men[index].base.distance(THEIR_GOAL)),
        RestartKind::Penalty => {
            named(lineup.orders.takers.penalties).or_else(|| least(&|index| -men[index].now.shooting))
        }
        // The best in the air are wanted in the box.
        RestartKind::Corner => named(lineup.orders.takers.corners).filter(not_the_target(0)).or_else(|| {
            least(&|index| {
                3.0 * men[index].aerial_strength() - men[index].now.passing + 0.03 * gap(index) + busy(index, 0)
            })
        }),
        RestartKind::FreeKick if to_goal < SPECIALISTS_RANGE => {
            let shooting = if to_goal < 28.0 { 1.0 } else { 0.0 };
            let specialist = named(lineup.orders.takers.free_kicks);
            specialist.filter(|index| shooting > 0.0 || not_the_target(1)(index)).or_else(|| {
                least(&|index| {
                    (1.0 - shooting) * busy(index, 1) - men[index].now.passing - shooting * men[index].now.shooting
                })
            })
        }
        RestartKind::FreeKick if award.spot.distance(OUR_GOAL) < KEEPERS_RANGE => None,
        RestartKind::FreeKick => least(&|index| gap(index) + 0.4 * men[index].base.x),
        RestartKind::DroppedBall if in_our_area(award.spot) => None,
        RestartKind::DroppedBall => least(&gap),
        // The full-back on that side, unless he is far away.
        RestartKind::ThrowIn => {
            least(&|index| 0.4 * gap(index) + 0.35 * men[index].base.x - men[index].base.y * award.spot.y.signum())
        }
    };
    Slot::new(side, index.unwrap_or(lineup.keeper))
}

/// The restart as it stands a tick later.
pub fn oversee(now: &Snapshot, mut restart: Restart) -> Restart {
    restart.ready = false;
    if now.tick < restart.due {
        return restart;
    }
    let side = restart.side();
    let to_go = |slot| now.seen_by(side, slot).distance(restart.takers_place());
    let arrived = to_go(restart.taker) <= AT_THE_BALL;
    let only_he_may = now.is_shootout() || (restart.kind == RestartKind::DroppedBall && in_our_area(restart.spot));
    if !arrived && now.tick == (restart.awarded + TAKERS_TIME).max(restart.due) && !only_he_may {
        let nearest = min_by_cost(now.playing_for(side), to_go);
        return Restart { taker: nearest.unwrap_or(restart.taker), ..restart };
    }
    let ball_placed = now.ball.position.distance((restart.spot * now.direction[side]).extend(0.0)) < 0.01;
    let all_clear = || now.playing().all(|slot| slot == restart.taker || !encroaches(now, &restart, slot));
    let set = || now.tick >= restart.overdue_from() || sides_are_set(now, &restart);
    restart.ready = ball_placed && ((arrived && set() && all_clear()) || restart.can_wait_no_longer(now.tick));
    restart
}

fn sides_are_set(now: &Snapshot, restart: &Restart) -> bool {
    let (attackers, defenders) = (restart.side(), restart.side().other());
    let from_place = |side: Side, index: usize| {
        let slot = Slot::new(side, index);
        now.seen_by(side, slot).distance(now.signals[slot].anchor)
    };
    let in_the_wall =
        |&index: &usize| matches!(set_piece::duty(&now.lineups[defenders], restart, index), Duty::Wall { .. });
    let running_in = |slot: Slot| {
        near_their_area(now.seen_by(attackers, slot), 3.0) && now.bodies.of(slot).velocity.length() > MILLING_ABOUT
    };
    now.lineups[attackers]
        .outfield()
        .without(restart.taker.index())
        .all(|index| from_place(attackers, index) < IN_POSITION)
        && now.lineups[defenders].outfield().filter(in_the_wall).all(|index| from_place(defenders, index) < IN_THE_WALL)
        && !now.playing().any(running_in)
}

/// Whether he stands where he may not, or will by the time that the ball is struck.
fn encroaches(now: &Snapshot, restart: &Restart, slot: Slot) -> bool {
    let (side, is_keeper) = (slot.side(), slot == now.keeper(slot.side()));
    let place = now.seen_by(side, slot);
    if now.is_shootout() && !(is_keeper && side != restart.side()) {
        return set_piece::place(now, slot).is_some_and(|his| place.distance(his) > 6.0);
    }
    let next = place + now.bodies.of(slot).velocity * now.direction[side] * 1.5 * DT;
    [place, next].into_iter().any(|place| restart.forbids(side, is_keeper, place))
}
