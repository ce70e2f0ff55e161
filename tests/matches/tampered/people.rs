//! Forgeries of who plays, for how long, and with what result.

use touchline::club::{GoalDifference, Order, Switch, TeamSheet};

use super::{EVENTFUL, assert_reported};
use crate::checker::event::Side::Home;
use crate::checker::event::{Card, Shirt, What};
use crate::checker::record::Record;
use crate::fixtures::SHOOTOUT;

/// At the first stoppage, and the tracking agrees.
fn send_off(record: &mut Record, shirt: Shirt) {
    let tick = record.stoppages()[0];
    record.add(tick, shirt.side, Some(shirt.number), What::Card { colour: Card::Red });
    record.tracking[tick as usize..].iter_mut().for_each(|moment| moment.players.retain(|(other, _)| *other != shirt));
}

fn a_starter(record: &Record, wanted: impl Fn(What) -> bool) -> Shirt {
    let shirts = record.events.iter().rev().filter(|event| wanted(event.what)).map(|event| event.who());
    shirts.into_iter().find(|&shirt| record.tracking[0].place_of(shirt).is_some()).unwrap()
}

/// The tick of the first substitution, and who went off.
fn replaced(record: &Record) -> (u32, Shirt) {
    let change = record.find(|what| matches!(what, What::Substitution { .. }));
    let What::Substitution { off, .. } = change.what else { unreachable!() };
    (change.tick, change.side().shirt(off))
}

fn is_kick(what: What) -> bool {
    matches!(what, What::ShootoutKick { .. })
}

#[test]
fn a_sent_off_or_replaced_player_touches_the_ball() {
    assert_reported(&EVENTFUL, "sent off, touches the ball", |record| {
        send_off(record, a_starter(record, What::is_strike))
    });
    assert_reported(&EVENTFUL, "replaced, touches the ball", |record| {
        let (_, gone) = replaced(record);
        let last_pass = record.events.iter_mut().rfind(|event| event.what.is_strike()).unwrap();
        (last_pass.team, last_pass.player) = (Some(gone.side), Some(gone.number));
    });
}

#[test]
fn a_sent_off_or_replaced_player_returns_through_a_tactic_switch() {
    let returns = |record: &mut Record, after: u32, gone: Shirt| {
        let tick = record.stoppages().into_iter().find(|&tick| tick > after).unwrap();
        record.add(tick, gone.side, None, What::TacticChange);
        record.tracking[tick as usize..].iter_mut().for_each(|moment| moment.players.push((gone, [0.0, 36.0].into())));
    };
    assert_reported(&EVENTFUL, "sent off, is on the pitch", |record| {
        let gone = record.anyone(0, Home);
        send_off(record, gone);
        returns(record, record.stoppages()[0], gone);
    });
    assert_reported(&EVENTFUL, "replaced, is on the pitch", |record| {
        let (tick, gone) = replaced(record);
        returns(record, tick, gone);
    });
    assert_reported(&EVENTFUL, "replaced, comes on", |record| {
        let (tick, gone) = replaced(record);
        let off = record.anyone(tick, gone.side).number;
        record.add(tick, gone.side, None, What::Substitution { off, on: gone.number });
    });
}

#[test]
fn a_sent_off_or_replaced_player_joins_the_shootout() {
    assert_reported(&SHOOTOUT, "sent off, joins the shoot-out", |record| send_off(record, a_starter(record, is_kick)));
    assert_reported(&SHOOTOUT, "replaced, joins the shoot-out", |record| {
        let (_, gone) = replaced(record);
        let kick = record.events.iter_mut().find(|event| is_kick(event.what) && event.side() == gone.side).unwrap();
        kick.player = Some(gone.number);
    });
}

#[test]
fn a_team_has_no_keeper_or_too_few_men() {
    assert_reported(&EVENTFUL, "Home has no keeper", |record| {
        send_off(record, Home.shirt(record.sheets[0].team().tactics[0].goalkeeper.unwrap()));
    });
    assert_reported(&EVENTFUL, "plays on with fewer than seven", |record| {
        let five: Vec<_> = record.tracking[0].side(Home).take(5).collect();
        five.into_iter().for_each(|(shirt, _)| send_off(record, shirt));
    });
}

#[test]
fn a_skipped_substitution_uses_up_its_slot() {
    // Three impossible orders are skipped, and then so is a fourth that nothing stands in the way of.
    assert_reported(&EVENTFUL, "is refused a lawful substitution", |record| {
        let mut team = record.sheets[0].team().clone();
        let on_the_bench = |&number: &u8| record.tracking[0].place_of(Home.shirt(number)).is_none();
        let bench: Vec<_> = team.players.iter().map(|player| player.number).filter(on_the_bench).collect();
        let starter = record.anyone(0, Home).number;
        for (minute, off) in [(2, bench[1]), (4, bench[2]), (6, bench[3]), (8, starter)] {
            let order = Order::Substitution { off: Some(off), on: Some(bench[0]) };
            team.strategies[0].switches.push(Switch::new(minute, GoalDifference::Any, order));
            let tick = record.stoppages().into_iter().find(|&tick| tick > u32::from(minute) * 600).unwrap();
            record.add(tick, Home, None, What::OrderSkipped);
        }
        record.sheets[0] = TeamSheet::new(&team, None).unwrap();
    });
}

#[test]
fn a_change_is_over_the_limits_or_made_in_play() {
    let change = What::Substitution { off: 98, on: 99 };
    assert_reported(&EVENTFUL, "a sixth substitute", |record| {
        (0..6).for_each(|_| record.add(record.stoppages()[0], Home, None, change));
    });
    assert_reported(&EVENTFUL, "a fourth stoppage", |record| {
        record.stoppages().into_iter().take(4).for_each(|tick| record.add(tick, Home, None, change));
    });
    assert_reported(&EVENTFUL, "a change with the ball in play", |record| {
        record.add(record.find(What::is_strike).tick + 1, Home, None, What::TacticChange);
    });
}

#[test]
fn a_player_stays_on_after_two_yellows() {
    assert_reported(&EVENTFUL, "stays on after two yellows", |record| {
        let (tick, number) = (record.stoppages()[0], record.anyone(0, Home).number);
        (0..2).for_each(|_| record.add(tick, Home, Some(number), What::Card { colour: Card::Yellow }));
    });
}

#[test]
fn a_match_never_ends_or_ends_too_soon() {
    assert_reported(&EVENTFUL, "never ends", |record| {
        record.events.retain(|event| (event.period, event.what) != (2, What::PeriodEnd));
        record.result = None;
    });
    assert_reported(&EVENTFUL, "short of the time shown", |record| {
        let board = record.index(|what| matches!(what, What::AddedTime { .. }));
        record.events[board].what = What::AddedTime { minutes: 30 };
    });
    assert_reported(&SHOOTOUT, "period 3 is played though the match is over", |record| record.knockout = false);
}

#[test]
fn the_score_disagrees_with_the_goal_events() {
    let phrase = "disagrees with the goal events";
    assert_reported(&EVENTFUL, phrase, |record| record.result.as_mut().unwrap().goals[0] += 1);
    assert_reported(&EVENTFUL, phrase, |record| record.events.retain(|event| !matches!(event.what, What::Goal { .. })));
}

#[test]
fn a_shootout_breaks_its_rules() {
    assert_reported(&SHOOTOUT, "kicks twice before all have", |record| {
        let first = record.index(is_kick);
        record.events[first + 2].player = record.events[first].player;
    });
    assert_reported(&SHOOTOUT, "ends undecided", |record| {
        record.events.remove(record.events.len() - 2);
    });
    assert_reported(&SHOOTOUT, "after the shoot-out is decided", |record| {
        let last = record.events.len() - 2;
        record.events.insert(last, record.events[last].clone());
    });
}
