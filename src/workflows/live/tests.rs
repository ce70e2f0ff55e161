use super::*;
use crate::analysis::testing::{fixture, pass, tick};
use crate::engine::Side;

const FASTEST: Pace = Pace { speed: 100.0, paused: false, hurry_restarts: false };
const PAUSED: Pace = Pace { paused: true, ..FASTEST };

/// A match with a pass in every tick. `ending` comes in place of the tick numbered `length`.
fn scripted(length: u32, ending: fn() -> Option<MatchError>, pace: Pace) -> (LiveMatch, Arc<()>) {
    let engine_alive = Arc::new(());
    let held = Arc::clone(&engine_alive);
    let engine = move |_| {
        let held = Arc::clone(&held);
        let ticks = (0..length).map(move |number| {
            let _held = &held;
            let mut tick = tick(1, 0, vec![pass(Side::Home, 8)]);
            tick.frame.tick = number;
            Ok(tick)
        });
        Ok(Box::new(ticks.chain(std::iter::once_with(ending).flatten().map(Err))) as _)
    };
    (LiveMatch::start_on(Box::new(engine), &fixture(), pace).unwrap(), engine_alive)
}

/// Waits for the pacer to end, without ever looking at the match.
fn run_out(mut live: LiveMatch, feed: &mut Vec<Line>) -> Moment {
    live.pacer.take().unwrap().join().unwrap();
    live.look(feed)
}

fn wait_for_tick(live: &LiveMatch, tick: u32) {
    loop {
        let moment = live.look(&mut Vec::new());
        if moment.frame.tick >= tick {
            return;
        }
        assert_eq!(moment.status, Status::Playing);
        thread::sleep(Duration::from_millis(1));
    }
}

#[test]
fn a_match_that_nobody_looks_at_still_ends() {
    let end = run_out(scripted(60, || None, FASTEST).0, &mut Vec::new());
    assert_eq!((end.status, end.frame.tick, end.next_in), (Status::Finished, 59, None));
    assert_eq!(end.earlier.iter().map(|frame| frame.tick).collect::<Vec<_>>(), [54, 55, 56, 57, 58]);
}

#[test]
fn a_paused_match_shows_nothing_of_what_the_engine_has_played_ahead() {
    let (live, _) = scripted(u32::MAX, || None, FASTEST);
    wait_for_tick(&live, 20);
    live.set_pace(PAUSED);
    let moment = live.look(&mut Vec::new());
    assert_eq!((moment.next_in, moment.statistics.side(Side::Home).passes), (None, moment.frame.tick + 1));
    live.set_pace(FASTEST);
    wait_for_tick(&live, moment.frame.tick + 20);
}

#[test]
fn leaving_lets_go_of_the_engine_whatever_the_match_is_doing() {
    for (pace, skip) in [(FASTEST, false), (PAUSED, false), (PAUSED, true)] {
        let (live, engine_alive) = scripted(u32::MAX, || None, pace);
        if skip {
            live.skip_to_end();
        }
        drop(live);
        assert_eq!(Arc::strong_count(&engine_alive), 1);
    }
}

#[test]
fn an_engine_error_is_reported_after_the_last_good_tick() {
    let failure = || Some(MatchError::Panicked { thread: "home-9".to_owned(), message: "tripped".to_owned() });
    let end = run_out(scripted(30, failure, FASTEST).0, &mut Vec::new());
    let reason = "the match stopped because its thread home-9 failed: tripped";
    assert_eq!((end.status, end.frame.tick), (Status::Failed(reason.to_owned()), 29));
}

#[test]
fn real_time_is_ten_ticks_a_second_and_no_pace_passes_the_limits() {
    let pace = |speed, hurry_restarts| Pace { speed, paused: false, hurry_restarts };
    assert_eq!(
        [pace(1.0, false).rate(true), pace(1.0, true).rate(false), pace(1.0, true).rate(true)],
        [10.0, 10.0, 80.0]
    );
    assert_eq!(
        [0.0, f32::NAN, 50.0, f32::INFINITY].map(|speed| pace(speed, true).rate(true)),
        [10.0, 10.0, 1000.0, 1000.0]
    );
}
