use serde_json::json;

use super::*;
use crate::analysis::testing::{event, goal, pass, pass_end, shot, shot_end, tick};
use crate::engine::Side::{Away, Home};

/// These columns of each row, joined by spaces.
fn table(ticks: &[Tick], columns: &[&str]) -> Vec<String> {
    let (mut writer, mut out) = (SpadlWriter::new(7), Vec::new());
    ticks.iter().for_each(|tick| writer.record(tick));
    writer.write(&mut out).unwrap();
    let rows = csv::Reader::from_reader(&out[..]).into_deserialize::<std::collections::BTreeMap<String, String>>();
    rows.map(Result::unwrap).map(|row| Vec::from_iter(columns.iter().map(|&column| &*row[column])).join(" ")).collect()
}

fn actions(events: Vec<EventKind>) -> Vec<String> {
    table(&[tick(1, 1, events)], &["player_id", "type_name", "result_name"])
}

fn touch(team: Side, player: u8, kind: TouchKind) -> EventKind {
    event(json!({ "type": "touch", "team": team, "player": player, "x": 0, "y": 0, "kind": kind }))
}

#[test]
fn a_move_is_a_pass_a_dribble_and_a_shot_with_the_home_side_attacking_right_in_both_halves() {
    let mut received = tick(2, 2, vec![pass_end(Some(9)), touch(Away, 9, TouchKind::Control)]);
    received.frame.ball.carrier = Some((Away, 9));
    let goal = goal(Away, 9, false);
    let mut scored = tick(2, 4, vec![shot_end(ShotOutcome::Goal), goal]);
    (scored.frame.ball.x, scored.frame.ball.y) = (52.9, 2.0);
    let ticks = [tick(2, 1, vec![pass(Away, 8)]), received, tick(2, 3, vec![shot(Away, 9, 0.2)]), scored];
    let columns = ["time_seconds", "player_id", "type_id", "result_id", "start_x", "end_x", "end_y"];
    let expected = ["60.0 208 0 1 52.5 52.5 34.0", "120.0 209 21 1 52.5 12.0 34.0", "180.0 209 11 1 12.0 0.0 32.0"];
    assert_eq!(table(&ticks, &columns), expected);
}

#[test]
fn a_touch_is_named_for_the_ball_that_it_met() {
    let cut_out = vec![pass(Home, 8), pass_end(None), touch(Away, 4, TouchKind::Control)];
    assert_eq!(actions(cut_out), ["108 pass fail", "204 interception success"]);
    let saved = vec![shot(Home, 9, 0.1), shot_end(ShotOutcome::Saved), touch(Away, 1, TouchKind::Parry)];
    assert_eq!(actions(saved), ["109 shot fail", "201 keeper_save success"]);
    let fumbled = vec![pass(Home, 8), pass_end(Some(9)), touch(Home, 9, TouchKind::Miscontrol)];
    assert_eq!(actions(fumbled), ["108 pass success", "109 bad_touch fail"]);
}

#[test]
fn a_card_belongs_to_the_foul_though_play_went_on() {
    let foul =
        event(json!({ "type": "foul", "team": Away, "player": 4, "opponent": 8, "x": 0, "y": 0, "advantage": true }));
    let card = event(json!({ "type": "card", "team": Away, "player": 4, "colour": "second_yellow" }));
    assert_eq!(actions(vec![foul, pass(Home, 8), pass_end(None), card]), ["204 foul red_card", "108 pass fail"]);
}

#[test]
fn every_goal_is_one_successful_shot_or_one_own_goal() {
    let goal = |player, own_goal| goal(Home, player, own_goal);
    let deflected =
        vec![shot(Home, 9, 0.1), touch(Away, 4, TouchKind::Deflection), shot_end(ShotOutcome::Goal), goal(9, false)];
    assert_eq!(actions(deflected), ["109 shot success"]);
    assert_eq!(actions(vec![pass(Home, 7), pass_end(None), goal(7, false)]), ["107 pass fail", "107 shot success"]);
    assert_eq!(actions(vec![goal(4, true)]), ["204 bad_touch owngoal"]);
}

#[test]
fn a_handball_is_a_foul_and_has_its_card() {
    let handball = event(json!({ "type": "offence", "team": Away, "player": 4, "x": 0, "y": 0, "kind": "handball" }));
    let card = event(json!({ "type": "card", "team": Away, "player": 4, "colour": "red" }));
    assert_eq!(actions(vec![handball, card]), ["204 foul red_card"]);
}

#[test]
fn an_offside_is_the_result_of_whatever_sent_the_ball_there() {
    let offside = || event(json!({ "type": "offside", "team": Home, "player": 9, "x": 0, "y": 0 }));
    let clearance = event(json!({ "type": "clearance", "team": Home, "player": 4, "x": 0, "y": 0 }));
    assert_eq!(actions(vec![clearance, offside()]), ["104 clearance offside"]);
    let parried = vec![shot(Home, 8, 0.1), shot_end(ShotOutcome::Saved), touch(Away, 1, TouchKind::Parry), offside()];
    assert_eq!(actions(parried), ["108 shot offside", "201 keeper_save success"]);
    assert_eq!(actions(vec![touch(Home, 7, TouchKind::Deflection), offside()]), ["107 pass offside"]);
}

#[test]
fn a_high_ball_is_cleared_and_cut_out_with_the_head() {
    let clearance = event(json!({ "type": "clearance", "team": Home, "player": 4, "x": 0, "y": 0 }));
    for (z, body) in [(0.3, "foot"), (1.9, "head")] {
        let cut_out = vec![pass(Away, 8), pass_end(None), touch(Home, 4, TouchKind::Deflection), clearance.clone()];
        let mut met = tick(1, 1, cut_out);
        met.frame.ball.z = z;
        assert_eq!(table(&[met], &["bodypart_name"]), ["foot", body, body]);
    }
}

#[test]
fn a_goal_that_was_no_shot_starts_where_the_scorer_touched_it() {
    let (mut touched, mut scored) =
        (tick(1, 1, vec![touch(Home, 9, TouchKind::Deflection)]), tick(1, 2, vec![goal(Home, 9, false)]));
    (touched.frame.ball.x, scored.frame.ball.x) = (45.5, 52.8);
    assert_eq!(table(&[touched, scored], &["type_name", "start_x", "end_x"]), ["shot 98.0 105.0"]);
}
