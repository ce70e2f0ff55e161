//! Forgeries of the play itself: restarts, the ball, offside, hands and bodies.

use glam::{Vec2, vec2};

use super::{EVENTFUL, assert_reported};
use crate::checker::event::{Body, Restart, Side, Touch, What};
use crate::checker::record::Record;

const CATCH: What = What::Touch { kind: Touch::Catch };

fn is_goal(what: What) -> bool {
    what == What::Goal { own_goal: false }
}

/// The index of the last touch of the ball before the first event of a kind.
fn touch_before(record: &Record, what: impl Fn(What) -> bool) -> usize {
    let tick = record.find(what).tick;
    record.events.iter().rposition(|event| event.tick < tick && event.what.touches_ball()).unwrap()
}

#[test]
fn an_opponent_is_too_near_a_restart() {
    for (kind, metres, phrase) in [
        (Restart::KickOff, 9.0, "inside the circle at a KickOff"),
        (Restart::FreeKick, 9.0, "too near at a FreeKick"),
        (Restart::Corner, 9.0, "too near at a Corner"),
        (Restart::ThrowIn, 1.9, "too near at a ThrowIn"),
        (Restart::GoalKick, 10.0, "in the penalty area at a GoalKick"),
    ] {
        assert_reported(&EVENTFUL, phrase, |record| {
            let kick = record.events[record.taking(kind)].clone();
            let place = kick.place() - kick.place().normalize_or(Vec2::X) * metres;
            record.put(kick.tick, record.anyone(kick.tick, kick.side().other()), place);
        });
    }
}

#[test]
fn a_restart_never_comes() {
    assert_reported(&EVENTFUL, "the restart stalls", |record| {
        let whistle = record.stoppages()[0];
        record.events.retain(|event| event.tick <= whistle);
    });
}

#[test]
fn a_restart_is_of_the_wrong_side_kind_or_place() {
    let award = |record: &Record, kind| record.index(|what| what == What::Award { kind, indirect: false });
    assert_reported(&EVENTFUL, "goes to the side that put the ball out", |record| {
        let index = award(record, Restart::ThrowIn);
        record.events[index].team = record.events[index].team.map(Side::other);
    });
    assert_reported(&EVENTFUL, "of the wrong kind", |record| {
        let index = award(record, Restart::GoalKick);
        record.events[index].what = What::Award { kind: Restart::Corner, indirect: false };
    });
    assert_reported(&EVENTFUL, "in the wrong place", |record| {
        let index = award(record, Restart::ThrowIn);
        record.events[index].x = record.events[index].x.map(|x| x + 6.0);
    });
    assert_reported(&EVENTFUL, "no offence calls for", |record| {
        record.events.retain(|event| !matches!(event.what, What::Foul { .. }));
    });
}

#[test]
fn the_taker_touches_the_ball_twice() {
    assert_reported(&EVENTFUL, "a second time", |record| {
        let kick = record.events[record.taking(Restart::KickOff)].clone();
        record.add(kick.tick + 1, kick.side(), kick.player, What::Touch { kind: Touch::Control });
    });
}

#[test]
fn play_goes_on_with_the_ball_out() {
    assert_reported(&EVENTFUL, "play goes on with the ball out", |record| {
        let tick = record.find(What::is_strike).tick;
        record.tracking[tick as usize + 1].ball.y = 34.15;
    });
}

#[test]
fn a_goal_is_given_that_was_none() {
    assert_reported(&EVENTFUL, "not wholly over the line", |record| {
        let tick = record.find(is_goal).tick as usize;
        record.tracking[tick].ball.x = 52.58_f32.copysign(record.tracking[tick].ball.x);
    });
    assert_reported(&EVENTFUL, "a ball wide or over", |record| {
        let tick = record.find(is_goal).tick as usize;
        record.tracking[tick - 1..=tick].iter_mut().for_each(|moment| moment.ball.z = 2.6);
    });
    assert_reported(&EVENTFUL, "straight from a restart that allows none", |record| {
        let (index, scorers) = (touch_before(record, is_goal), record.find(is_goal).team);
        (record.events[index].team, record.events[index].what) = (scorers, What::Pass { body: Body::Hands });
    });
}

#[test]
fn an_offside_is_wrongly_given_or_missed() {
    let is_flag = |what| what == What::Offside;
    assert_reported(&EVENTFUL, "but was onside", |record| {
        let flag = record.find(is_flag);
        (0..flag.tick).rev().take(200).for_each(|tick| record.put(tick, flag.who(), Vec2::ZERO));
    });
    assert_reported(&EVENTFUL, "from a ball that allows none", |record| {
        let throw = record.events[record.taking(Restart::ThrowIn)].clone();
        let mate = record.tracking[throw.tick as usize].side(throw.side()).find(|(shirt, _)| *shirt != throw.who());
        record.add(throw.tick + 1, throw.side(), mate.map(|(shirt, _)| shirt.number), What::Offside);
    });
    assert_reported(&EVENTFUL, "an offside is missed", |record| {
        let is_completed = |&index: &usize| {
            let [before, pass, next] = [index - 1, index, index + 1].map(|index| &record.events[index]);
            before.what.touches_ball() && pass.what.is_strike() && next.what.touches_ball() && pass.team == next.team
        };
        let index = (1..).find(is_completed).unwrap();
        let (pass, receiver) = (record.events[index].clone(), record.events[index + 1].who());
        record.put(pass.tick, receiver, vec2(53.0 * pass.side().attacks(pass.period), 0.0));
    });
}

#[test]
fn a_keeper_misuses_his_hands() {
    assert_reported(&EVENTFUL, "handles outside his area", |record| {
        let catch = record.index(|what| what == CATCH);
        record.events[catch].y = Some(21.0);
    });
    assert_reported(&EVENTFUL, "handles a back-pass", |record| {
        let (index, keeper) = (touch_before(record, |what| what == CATCH), record.find(|what| what == CATCH).who());
        let pass = &mut record.events[index];
        (pass.team, pass.player, pass.what) = (Some(keeper.side), Some(99), What::Pass { body: Body::Foot });
    });
    assert_reported(&EVENTFUL, "for under two seconds", |record| {
        let catch = record.find(|what| what == CATCH);
        record.add(catch.tick + 19, catch.side(), catch.player, What::Clearance);
    });
    assert_reported(&EVENTFUL, "for over eight seconds", |record| {
        let caught = record.find(|what| what == CATCH).tick;
        record.events.retain(|event| !(caught + 1..=caught + 81).contains(&event.tick));
    });
}

#[test]
fn a_body_does_the_impossible() {
    let nudge = |record: &mut Record, tick: u32, shirt, metres: f32| {
        let place = record.tracking[tick as usize].place_of(shirt).unwrap();
        record.put(tick, shirt, place + Vec2::Y * metres);
    };
    assert_reported(&EVENTFUL, "overlap", |record| {
        let players = &mut record.tracking[100].players;
        players[0].1 = players[1].1 + Vec2::X * 0.45;
    });
    assert_reported(&EVENTFUL, "jumps", |record| nudge(record, 0, record.anyone(0, Side::Home), 2.3));
    assert_reported(&EVENTFUL, "out of reach", |record| {
        let touch = record.events[record.touch_after(record.taking(Restart::KickOff))].clone();
        nudge(record, touch.tick, touch.who(), 6.0);
    });
    assert_reported(&EVENTFUL, "within 600 ms", |record| {
        let tackle = record.find(|what| matches!(what, What::Tackle { draw_won: false, .. }));
        nudge(record, tackle.tick + 6, tackle.who(), 0.05);
    });
}
