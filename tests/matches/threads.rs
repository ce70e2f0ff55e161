//! The threaded runner plays the same match as the inline one, on threads that come and go with the players.

use std::hint::spin_loop;
use std::sync::Arc;
use std::thread;

use parking_lot::Mutex;
use touchline::engine::{Fixture, Runner};

use crate::checker::event::What;
use crate::fixtures::{SHOOTOUT, brawl, league};
use crate::played::Played;

/// Three seconds, in ticks.
const LONGEST_HOLD_UP: u8 = 30;

/// One threaded match at a time, so that a test can tell whose threads it sees.
static GROUND: Mutex<()> = Mutex::new(());

/// The checker covers overlaps and long steps; only the frames tell of a player who is stuck.
#[track_caller]
fn assert_same_on_threads(fixture: &Fixture) -> Played {
    let played = Played::watched(fixture, Runner::Threads, |tick| {
        let stuck = tick.frame.players().iter().find(|player| player.held_up > LONGEST_HOLD_UP);
        assert_eq!(stuck, None, "at tick {}", tick.frame.tick);
    });
    assert_eq!(played.outcome, Played::inline(fixture).outcome);
    played.assert_lawful();
    played
}

#[test]
fn a_hard_match_has_the_same_digest_on_threads() {
    let _ground = GROUND.lock();
    assert_same_on_threads(&brawl(20));
}

#[test]
fn a_knockout_with_substitutions_has_the_same_digest_on_threads() {
    let fixture = &SHOOTOUT.fixture;
    let _ground = GROUND.lock();
    assert!(assert_same_on_threads(fixture).has(|what| matches!(what, What::Substitution { .. })));
}

#[test]
fn the_digest_is_the_same_with_the_cores_loaded() {
    let _ground = GROUND.lock();
    // The busy threads stop when this is dropped, as it is on a panic too.
    let playing = Arc::new(());
    for _ in 0..thread::available_parallelism().map_or(2, usize::from) {
        let playing = Arc::downgrade(&playing);
        thread::spawn(move || {
            while playing.strong_count() > 0 {
                spin_loop();
            }
        });
    }
    assert_same_on_threads(&league(21));
}

#[cfg(target_os = "linux")]
mod names {
    use std::fs;
    use std::time::{Duration, Instant};

    use touchline::club::{GoalDifference, Order, Switch};
    use touchline::engine::{EventKind, Frame, Match};
    use touchline_core::engine::{Controls, Protocol};

    use super::*;
    use crate::fixtures::{between, pair};

    /// Only a failing test waits this long.
    const PATIENCE: Duration = Duration::from_secs(30);

    fn match_threads() -> Vec<String> {
        let tasks = fs::read_dir("/proc/self/task").unwrap().flatten();
        let names = tasks.filter_map(|task| Some(fs::read_to_string(task.path().join("comm")).ok()?.trim().to_owned()));
        let is_actor =
            |name: &String| ["home-", "away-", "ball", "referee"].iter().any(|start| name.starts_with(start));
        names.filter(is_actor).collect()
    }

    /// A thread names itself once it runs, and the kernel lists it for a moment after it is joined.
    #[track_caller]
    fn assert_threads_become(mut expected: Vec<String>) {
        expected.sort();
        let began = Instant::now();
        loop {
            let mut names = match_threads();
            names.sort();
            if names == expected || began.elapsed() > PATIENCE {
                return assert_eq!(names, expected);
            }
            thread::sleep(Duration::from_millis(5));
        }
    }

    fn actors(frame: &Frame) -> Vec<String> {
        let players = frame.players().iter().map(|player| format!("{}-{}", player.side.name(), player.number));
        players.chain(["ball", "referee"].map(str::to_owned)).collect()
    }

    #[test]
    fn every_actor_has_his_own_thread_until_he_is_replaced_or_the_match_is_dropped() {
        let _ground = GROUND.lock();
        let mut teams = pair(0);
        assert!(teams[0].renumber_player(9, 90) && teams[0].renumber_player(18, 91));
        let change = Order::Substitution { off: Some(90), on: Some(91) };
        teams[0].strategies[0].switches = vec![Switch::new(1, GoalDifference::Any, change)];

        let mut game = Match::start(&between(teams, 0, false), Runner::Threads).unwrap();
        let starters = actors(&game.advance().unwrap().unwrap().frame);
        assert!(starters.len() == 24 && starters.contains(&"home-90".to_owned()), "{starters:?}");
        assert_threads_become(starters.clone());

        let is_change = |kind: &EventKind| matches!(kind, EventKind::Substitution { on: 91, .. });
        let after_the_change = loop {
            let tick = game.advance().unwrap().expect("the substitution is made");
            if tick.events.iter().any(|event| is_change(&event.kind)) {
                break actors(&tick.frame);
            }
        };
        assert!(after_the_change.contains(&"home-91".to_owned()) && !after_the_change.contains(&"home-90".to_owned()));
        assert_threads_become(after_the_change);

        drop(game);
        assert_threads_become(Vec::new());
    }

    #[test]
    fn dropping_a_deadlocked_experiment_ends_all_its_threads() {
        let _ground = GROUND.lock();
        let controls = Arc::new(Mutex::new(Controls::sleeping(Duration::from_millis(1))));
        let mut game = Match::experiment(&league(1), Protocol::Deadlock, None, controls).unwrap();
        while game.trace().is_none_or(|trace| trace.deadlock().is_empty()) {
            game.advance().unwrap().expect("there is a deadlock before full time");
        }
        assert_threads_become(actors(&game.latest().frame));
        drop(game);
        assert_threads_become(Vec::new());
    }
}
