//! A race may not happen at the first try, so these wait for one, up to a number of ticks that is far more than enough.

use std::collections::BTreeSet;

use super::*;
use crate::engine::scenario::plain_fixture;
use crate::engine::{Runner, TickTrace};

fn start(protocol: Protocol, scene: Option<Scene>) -> (Match, Arc<Mutex<Controls>>) {
    let controls = Arc::new(Mutex::new(Controls::sleeping(Duration::from_millis(1))));
    let mut game = Match::experiment(&plain_fixture(1), protocol, scene, controls.clone()).unwrap();
    game.advance().unwrap();
    (game, controls)
}

/// Gives whether it came to pass.
fn play_until(game: &mut Match, ticks: u32, mut wanted: impl FnMut(&Match, &TickTrace) -> bool) -> bool {
    (0..ticks).any(|_| game.advance().unwrap().is_some() && wanted(game, game.trace().unwrap()))
}

fn share_a_cell(trace: &TickTrace) -> bool {
    let players = &trace.players;
    players.iter().enumerate().any(|(nth, one)| players[..nth].iter().any(|other| one.holds.overlaps(other.holds)))
}

fn digest_after(mut game: Match, ticks: u32) -> u64 {
    assert!(!play_until(&mut game, ticks, |_, trace| share_a_cell(trace)));
    game.stop();
    game.outcome().unwrap().digest
}

#[test]
fn with_nothing_changed_it_is_the_ordinary_match() {
    let mut ordinary = Match::start(&plain_fixture(1), Runner::Threads).unwrap();
    ordinary.advance().unwrap();
    assert_eq!(digest_after(start(Protocol::Bids, None).0, 1000), digest_after(ordinary, 1000));
}

#[test]
fn with_the_locks_off_two_both_check_before_either_moves_and_their_bodies_overlap() {
    let (mut game, _) = start(Protocol::LocksOff, Some(Scene::HEAD_ON));
    assert!(play_until(&mut game, 5000, |game, trace| trace.race().is_some() && game.latest().frame.has_overlap()));

    let (mut game, _) = start(Protocol::Bids, Some(Scene::HEAD_ON));
    assert!(!play_until(&mut game, 500, |game, _| game.latest().frame.has_overlap()));
}

#[test]
fn with_no_barrier_nobody_overlaps_but_one_seed_gives_different_matches() {
    let digests = [(); 3].map(|()| digest_after(start(Protocol::FreeRunning, None).0, 600));
    assert!(BTreeSet::from(digests).len() > 1);
}

#[test]
fn hold_and_wait_stops_the_clock_with_a_cycle_until_either_cure_is_applied() {
    for (cure, scene) in [(Cure::LockOrdering, Some(Scene::CROSSROADS)), (Cure::BackOff, None)] {
        let (mut game, controls) = start(Protocol::Deadlock, scene);
        assert!(play_until(&mut game, 50_000, |_, trace| !trace.deadlock().is_empty()));
        let (cycle, tick) = (game.trace().unwrap().deadlock(), game.latest().frame.tick);
        assert!(cycle.iter().zip(cycle.iter().cycle().skip(1)).all(|(wait, next)| wait.holder == next.who));
        assert!(!play_until(&mut game, 50, |game, _| game.latest().frame.tick != tick));
        let is_blocked = |who| {
            let player = game.trace().unwrap().players.iter().find(|player| player.who == who).unwrap();
            player.thread_time.spans.iter().all(|span| span.activity == Activity::WaitForLock)
        };
        assert!(cycle.iter().all(|wait| is_blocked(wait.who)));

        controls.lock().cure = Some(cure);
        assert!(play_until(&mut game, 5000, |game, _| game.latest().frame.tick > tick + 100));
        assert!(!play_until(&mut game, 1000, |_, trace| !trace.deadlock().is_empty() || share_a_cell(trace)));
    }
}

#[test]
fn a_slow_thread_keeps_the_others_at_the_barrier_and_does_not_change_the_match() {
    let (mut game, controls) = start(Protocol::Bids, None);
    controls.lock().slow = Some((Side::Home, 9));
    let slept = |trace: &TickTrace| {
        let mut spans = trace.players.iter().flat_map(|player| &player.thread_time.spans);
        spans.find(|span| span.activity == Activity::Sleep).map(|span| span.to)
    };
    assert!(play_until(&mut game, 20, |_, trace| slept(trace).is_some()));
    controls.lock().slow = None;
    let (trace, played) = (game.trace().unwrap(), game.latest().frame.tick);
    let mut moves =
        trace.players.iter().flat_map(|it| &it.thread_time.spans).filter(|it| it.activity == Activity::Move);
    assert!(moves.all(|span| Some(span.from) > slept(trace)));
    assert_eq!(digest_after(game, 100 - played), digest_after(start(Protocol::Bids, None).0, 100));
}

#[test]
fn with_the_ranks_fixed_the_same_player_loses_every_time() {
    let losers = |are_ranks_fixed| {
        let (mut game, controls) = start(Protocol::Bids, Some(Scene::HEAD_ON));
        controls.lock().are_ranks_fixed = are_ranks_fixed;
        let mut losers = Vec::new();
        play_until(&mut game, 20 * Scene::HEAD_ON.round, |_, trace| {
            losers.extend(trace.collisions().map(|collision| collision.loser.0.0));
            false
        });
        Side::BOTH.map(|side| losers.iter().filter(|&&loser| loser == side).count())
    };
    let (fixed, drawn) = (losers(true), losers(false));
    assert!(fixed[0] >= 20 && fixed[1] == 0 && drawn.iter().all(|&lost| lost >= 5), "{fixed:?}, {drawn:?}");
}
