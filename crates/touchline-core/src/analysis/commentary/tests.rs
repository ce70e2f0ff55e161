use super::*;
use crate::analysis::testing::{fixture, pass, pass_end, penalty, shot, shot_end, tick};
use crate::engine::Side::{Away, Home};
use crate::engine::{OffenceKind, RestartKind, ShotOutcome, TouchKind};

/// One who always uses an occasion's first line.
fn plain_speaker() -> Commentary {
    Commentary { phrases: Phrases::new(None), ..Commentary::new(&fixture()) }
}

fn said(tick: &Tick) -> Vec<String> {
    plain_speaker().describe(tick).into_iter().map(|line| line.text).collect()
}

fn goal_after(mut events: Vec<EventKind>) -> Vec<String> {
    events.extend([shot(Home, 9, 0.2), shot_end(ShotOutcome::Goal)]);
    events.push(EventKind::Goal { team: Home, player: 9, own_goal: false });
    let mut tick = tick(1, 10, events);
    tick.frame.score = [1, 0];
    said(&tick)
}

#[test]
fn a_shot_is_not_told_before_it_ends() {
    let mut commentary = plain_speaker();
    assert_eq!(commentary.describe(&tick(1, 10, vec![pass(Home, 8), pass_end(Some(9)), shot(Home, 9, 0.1)])), []);
    let lines = commentary.describe(&tick(1, 11, vec![shot_end(ShotOutcome::Saved)]));
    let lines: Vec<_> = lines.iter().map(|line| (line.tick, line.team, &*line.text)).collect();
    assert_eq!(lines, [(6600, Some(Home), "Blues 1 saves Reds 9's shot from 12 m.")]);
}

#[test]
fn distance_is_to_the_goal_under_attack() {
    let blocked = vec![shot(Away, 9, 0.1), shot_end(ShotOutcome::Blocked)];
    assert_eq!(said(&tick(2, 0, blocked)), ["Blues 9's shot from 12 m is blocked."]);
}

#[test]
fn a_goal_is_one_line_with_its_maker() {
    assert_eq!(
        goal_after(vec![pass(Home, 8), pass_end(Some(9))]),
        ["Goal for Reds! Reds 9 scores from 12 m after Reds 8's pass. 1–0."]
    );
}

#[test]
fn a_pass_makes_no_goal_once_the_opponents_have_had_the_ball() {
    let lost = EventKind::Touch { team: Away, player: 4, x: 0.0, y: 0.0, kind: TouchKind::Control };
    assert_eq!(
        goal_after(vec![pass(Home, 8), pass_end(Some(9)), lost]),
        ["Goal for Reds! Reds 9 scores from 12 m. 1–0."]
    );
}

#[test]
fn a_goal_is_told_in_the_current_language() {
    let portuguese = touchline_text::Language::best_for(["pt"]).unwrap();
    assert_eq!(
        portuguese.scope(|| goal_after(vec![pass(Home, 8), pass_end(Some(9))])),
        ["Gooool! Reds abre o placar! Reds 9 marca de 12 m, após o passe de Reds 8. 1 a 0."]
    );
}

#[test]
fn a_skipped_order_is_told_in_the_current_language_but_its_event_stays_in_english() {
    touchline_text::Language::best_for(["pt"]).unwrap().scope(|| {
        let causes = vec![SkipCause::NoSuchShirt(40)];
        let skipped = EventKind::OrderSkipped { team: Home, reason: String::new(), causes }.worded();
        assert!(matches!(&skipped, EventKind::OrderSkipped { reason, .. } if reason == "nobody in the squad wears 40"));
        assert_eq!(
            said(&tick(1, 10, vec![skipped])),
            ["Reds não consegue fazer a mudança: ninguém no elenco usa a camisa 40."]
        );
    });
}

#[test]
fn an_own_goal_names_a_player_of_the_other_side() {
    let mut tick = tick(1, 10, vec![EventKind::Goal { team: Away, player: 4, own_goal: true }]);
    tick.frame.score = [0, 1];
    assert_eq!(said(&tick), ["Goal for Blues! Reds 4 puts it in his own net. 0–1."]);
}

#[test]
fn the_referee_is_reported_but_not_for_a_throw_in() {
    let award = |kind, x| EventKind::Award { team: Home, kind, x, y: 0.0, indirect: false };
    let events = vec![
        EventKind::Foul { team: Away, player: 4, opponent: 9, x: 0.0, y: 0.0, advantage: true },
        EventKind::Card { team: Away, player: 4, colour: Card::Yellow },
        award(RestartKind::ThrowIn, 0.0),
        award(RestartKind::FreeKick, -30.5),
        award(RestartKind::FreeKick, 30.5),
        EventKind::Substitution { team: Home, off: 9, on: 17 },
        EventKind::AddedTime { minutes: 1 },
    ];
    let expected = [
        "Blues 4 fouls Reds 9, but the referee plays advantage.",
        "Blues 4 of Blues is booked.",
        "Free kick to Reds, 22 m from goal.",
        "Reds bring on Reds 17 for Reds 9.",
        "At least 1 minute will be added.",
    ];
    assert_eq!(said(&tick(1, 10, events)), expected);
}

#[test]
fn a_shoot_out_has_one_line_a_kick_and_a_winner() {
    let kick = EventKind::ShootoutKick { team: Home, player: 9, scored: false };
    let mut tick = tick(Clock::SHOOTOUT, 5, vec![penalty(Home, 9), shot_end(ShotOutcome::Wide), kick]);
    (tick.frame.state, tick.frame.shootout) = (MatchState::FullTime, Some([3, 4]));
    assert_eq!(
        said(&tick),
        ["Reds 9 fails to score for Reds: 3–4.", "Full time: Reds 0–0 Blues. Blues win 4–3 on penalties."]
    );
}

#[test]
fn a_weak_penalty_is_saved_and_not_merely_gathered() {
    let saved = EventKind::ShotEnd { outcome: ShotOutcome::Saved, keeper: Some(crate::engine::KeeperTest::Gathered) };
    let lines = said(&tick(1, 10, vec![penalty(Home, 9), saved]));
    assert!(lines.last().unwrap().ends_with("saves Reds 9's penalty!"), "{lines:?}");
}

#[test]
fn a_pass_of_note_is_told_when_it_arrives_but_not_every_one() {
    let (body, kind) = (crate::engine::BodyPart::Foot, crate::engine::PassKind::Cross);
    let cross = EventKind::Pass { team: Home, player: 7, x: 45.0, y: 25.0, body, restart: None, kind };
    let lines = said(&tick(1, 10, vec![cross.clone(), pass_end(Some(9)), cross, pass_end(None)]));
    assert_eq!(lines, ["Reds 7 crosses, and finds Reds 9."]);
}

#[test]
fn a_whole_match_has_few_lines_alike_and_the_same_ones_each_time() {
    let eventful = crate::engine::Fixture { seed: 0, ..fixture() };
    let told = || {
        let (mut commentary, mut lines) = (Commentary::new(&eventful), Vec::new());
        let game = crate::engine::Match::start(&eventful, crate::engine::Runner::Inline).unwrap();
        game.finish(|tick| lines.extend(commentary.describe(tick))).unwrap();
        lines
    };
    let lines = told();
    let wording = |line: &Line| {
        line.text.replace(|letter: char| letter.is_ascii_digit(), "").replace("Reds", "").replace("Blues", "")
    };
    let wordings: std::collections::BTreeSet<_> = lines.iter().map(wording).collect();
    assert!(wordings.len() > 60 && wordings.len() * 2 > lines.len(), "{} in {}", wordings.len(), lines.len());
    assert_eq!(lines, told());
}

#[test]
fn injuries_and_both_kinds_of_handball_are_told() {
    let handball = |player| EventKind::Offence { team: Home, player, x: 0.0, y: 0.0, kind: OffenceKind::Handball };
    let events = vec![
        handball(1),
        handball(4),
        EventKind::Injury { team: Home, player: 4, plays_on: true },
        EventKind::Injury { team: Home, player: 5, plays_on: false },
        EventKind::Award { team: Away, kind: RestartKind::DroppedBall, x: 0.0, y: 0.0, indirect: false },
        EventKind::Withdrawal { team: Home, player: 5 },
    ];
    let expected = [
        "Reds 1 handles the ball outside his area.",
        "Handball by Reds 4.",
        "Reds 4 is down with a knock.",
        "Reds 5 of Reds is down, and cannot go on.",
        "The referee stops play for treatment. It will be a dropped ball for Blues.",
        "Reds 5 is helped off, and Reds have nobody that they can bring on.",
    ];
    assert_eq!(said(&tick(1, 10, events)), expected);
}
