use crossbeam::channel::{self, Receiver};

use super::*;
use crate::analysis::testing::fixture;
use crate::club::TeamSheet;
use crate::club::testing::plain_team;
use crate::engine::{EventKind, Match, MatchState};
use crate::formats::testing::short_recording;

fn fastest() -> Pace {
    Pace { speed: 100.0, ..Pace::default() }
}

/// With whatever it archives.
fn live() -> (Viewing, Receiver<Recording>) {
    let (sender, archived) = channel::unbounded();
    let save =
        move |recording: &Recording| sender.send(recording.clone()).map(|()| MatchId(1)).map_err(|_| String::new());
    (Viewing::live(&fixture(), fastest(), Box::new(save)).unwrap(), archived)
}

fn look(viewing: &Viewing) -> Moment {
    viewing.look(&mut MatchLog::default()).unwrap()
}

fn wait_until(viewing: &Viewing, holds: impl Fn(&Moment) -> bool) -> Moment {
    loop {
        let moment = look(viewing);
        if holds(&moment) {
            return moment;
        }
        assert!(moment.next_in.is_some(), "it stands still at tick {}", moment.frame.tick);
        thread::sleep(Duration::from_millis(1));
    }
}

fn pause_after(viewing: &Viewing, tick: u32) -> Moment {
    wait_until(viewing, |moment| moment.frame.tick >= tick);
    viewing.set_paused(true);
    look(viewing)
}

fn statistics_after(tick: u32) -> Statistics {
    let mut statistics = Statistics::default();
    short_recording(tick + 1).ticks().for_each(|tick| statistics.record(&tick));
    statistics
}

#[test]
fn a_paused_match_shows_nothing_of_what_the_engine_has_played_ahead() {
    let (viewing, _archived) = live();
    let (paused, mut log) = (pause_after(&viewing, 700), MatchLog::default());
    viewing.seek(u32::MAX);
    let moment = viewing.look(&mut log).unwrap();
    assert_eq!((moment.frame.tick, moment.furthest.tick, moment.next_in), (paused.frame.tick, paused.frame.tick, None));
    assert_eq!(moment.statistics, statistics_after(moment.furthest.tick));
    assert!(log.lines.iter().all(|line| line.tick <= moment.furthest.tick));
    assert_eq!(viewing.frames().length(), moment.furthest.tick + 1);
}

#[test]
fn a_live_match_is_stepped_and_scrubbed_either_way() {
    let (viewing, _archived) = live();
    let furthest = pause_after(&viewing, 1300).furthest.tick;
    for tick in [650, 1250, 1251, 3] {
        viewing.seek(tick);
        let moment = look(&viewing);
        assert_eq!(
            (moment.frame.tick, moment.furthest.tick, moment.statistics),
            (tick, furthest, statistics_after(tick))
        );
        assert_eq!(moment.trace.map(|trace| trace.players.len()), Some(22));
    }
    viewing.step(false);
    assert_eq!(look(&viewing).frame.tick, 2);
    viewing.seek(furthest);
    viewing.step(true);
    assert_eq!(wait_until(&viewing, |moment| moment.next_in.is_none()).frame.tick, furthest + 1);
}

#[test]
fn an_order_counts_from_the_furthest_tick_shown_and_the_stored_match_repeats_exactly() {
    let (viewing, archived) = live();
    let furthest = pause_after(&viewing, 300).furthest.tick;
    viewing.seek(10);
    viewing.order(Side::Home, [Call::Substitution { off: 9, on: 17 }]);
    viewing.set_paused(false);
    wait_until(&viewing, |moment| moment.frame.players().iter().any(|player| player.number == 17));
    viewing.skip_to_end();
    // Nobody looks at it from here on.
    let recording = archived.recv().unwrap();
    assert_eq!(
        recording.fixture().orders,
        [LiveOrder::new(furthest, Side::Home, Call::Substitution { off: 9, on: 17 })]
    );

    let mut events = Vec::new();
    let again =
        Match::start(recording.fixture(), Runner::Inline).unwrap().finish(|tick| events.extend(tick.events.clone()));
    assert_eq!(again.unwrap(), recording.outcome());
    assert_eq!(events, recording.ticks().flat_map(|tick| tick.events).collect::<Vec<_>>());
    assert!(events.iter().any(|event| event.tick == furthest + 1 && matches!(event.kind, EventKind::Order { .. })));
    let end = wait_until(&viewing, |moment| matches!(moment.status, Status::Finished(_)));
    assert_eq!((end.frame.state, end.next_in), (MatchState::FullTime, None));
}

fn portuguese() -> Language {
    Language::best_for(["pt"]).unwrap()
}

#[test]
fn a_live_match_is_worded_again_in_another_language_and_plays_on_in_it() {
    let (viewing, _archived) = live();
    let (paused, mut log) = (pause_after(&viewing, 700), MatchLog::default());
    viewing.look(&mut log);
    let first = log.lines[0].clone();
    portuguese().scope(|| {
        assert_eq!(viewing.look(&mut log).unwrap().frame.tick, paused.frame.tick);
        viewing.set_paused(false);
        let is_new = |line: &Line| line.tick > paused.furthest.tick;
        while !log.lines.iter().any(is_new) {
            viewing.look(&mut log);
            thread::sleep(Duration::from_millis(1));
        }
    });
    let translated = log.lines.clone();
    viewing.look(&mut log);
    assert_eq!(log.lines[0], first);
    assert!(translated.iter().zip(&log.lines).all(|(one, other)| one.tick == other.tick && one.text != other.text));
}

#[test]
fn the_assistant_has_made_the_same_remarks_in_each_language() {
    let (mut team, mut fixture) = (plain_team("Reds"), fixture());
    team.tactics[0].positions.iter_mut().filter(|at| at.x > 210).for_each(|at| at.x = -40);
    fixture.sheets[Side::Home] = TeamSheet::new(&team, None).unwrap();
    let mut game = Match::start(&fixture, Runner::Inline).unwrap();
    let mut coaching = Coaching::at_the_kick_off(&fixture, game.advance().unwrap().unwrap()).unwrap();
    while coaching.remarks().is_empty() {
        coaching.follow(&fixture, game.advance().unwrap().unwrap());
    }
    let (english, translated) = (&coaching.remarks()[0], portuguese().scope(|| &coaching.remarks()[0]));
    assert_eq!((english.tick, &english.calls), (translated.tick, &translated.calls));
    assert!(english.text != translated.text && english.answer != translated.answer);
}

#[test]
fn leaving_ends_the_threads_and_stores_nothing() {
    for pause in [false, true] {
        let (viewing, archived) = live();
        viewing.set_paused(pause);
        drop(viewing);
        assert_eq!(archived.try_recv().unwrap_err(), channel::TryRecvError::Disconnected);
    }
}

#[test]
fn a_replay_runs_to_its_end_and_takes_no_orders() {
    let viewing = Viewing::replay(short_recording(60), fastest()).unwrap();
    viewing.order(Side::Home, [Call::HandBack]);
    let end = wait_until(&viewing, |moment| moment.next_in.is_none());
    assert_eq!((end.frame.tick, end.fixture.orders.len()), (59, 0));
    assert_eq!(end.nearby.earlier(15).map(|frame| frame.tick).collect::<Vec<_>>(), Vec::from_iter(44..59));
}

#[test]
fn a_failure_is_reported_and_what_was_shown_can_still_be_watched() {
    let (viewing, _archived) = live();
    let furthest = pause_after(&viewing, 50).furthest.tick;

    viewing.change(|state, now| state.fail("home-9 failed: tripped".to_owned(), now));
    viewing.seek(0);
    viewing.set_paused(false);
    let end = wait_until(&viewing, |moment| moment.next_in.is_none());
    assert!(matches!(end.status, Status::Failed(reason) if reason.ends_with("home-9 failed: tripped")));
    assert_eq!(end.frame.tick, furthest);
}
