//! Any legal team plays a lawful match to its end, however little sense it makes.

use std::panic;

use rayon::prelude::*;
use touchline::club::{Attributes, Position, Team};
use touchline::engine::Fixture;
use touchline::formats::team_to_toml;

use crate::fixtures::{between, pair};
use crate::played::Played;
use crate::random;

fn is_lawful(number: u64) -> bool {
    passes_the_checker(&random::fixture(number))
}

fn is_lawful_when_coached(number: u64) -> bool {
    passes_the_checker(&random::coached_fixture(number))
}

/// If not, it says why and leaves the teams' files for `touchline play`.
fn passes_the_checker(fixture: &Fixture) -> bool {
    let report = panic::catch_unwind(|| Played::inline(fixture).report()).unwrap_or("it panicked".to_owned());
    for sheet in fixture.sheets.iter().filter(|_| !report.is_empty()) {
        let file = format!("{}/{}-{}.toml", env!("CARGO_TARGET_TMPDIR"), fixture.seed, sheet.team().name);
        std::fs::write(&file, team_to_toml(sheet.team())).unwrap();
        println!("{file}: {}", report.trim_end());
    }
    report.is_empty()
}

#[test]
fn any_legal_teams_play_a_lawful_match() {
    assert_eq!(Vec::from_iter((0..12).filter(|&number| !is_lawful(number))), [0; 0]);
}

#[test]
fn any_orders_from_the_touchline_leave_a_match_lawful() {
    assert_eq!(Vec::from_iter((0..6).filter(|&number| !is_lawful_when_coached(number))), [0; 0]);
}

#[test]
fn a_shoot_out_takes_no_orders() {
    assert!(is_lawful_when_coached(443));
}

#[test]
fn a_keeper_who_holds_the_ball_from_behind_his_line_steps_back_onto_the_pitch() {
    assert!(is_lawful_when_coached(3889));
}

#[test]
fn a_substitution_just_before_the_half_time_whistle_uses_a_stoppage() {
    assert!(is_lawful_when_coached(13987));
}

#[test]
fn a_man_between_a_free_kick_and_a_team_mate_at_the_corner_flag_finds_another_way_out() {
    assert!(is_lawful(8042));
}

#[test]
fn a_throw_with_nobody_in_range_is_still_a_pass() {
    assert!(is_lawful(340));
}

#[test]
fn a_man_who_is_stuck_behind_the_taker_far_from_his_place_finds_a_way_round() {
    assert!(is_lawful(14548));
}

#[test]
fn nine_goals_in_added_time_add_time_of_their_own() {
    assert!(is_lawful(182));
}

#[test]
fn the_best_defender_cannot_reach_a_ball_that_his_run_leaves_over_two_metres_off() {
    assert!(is_lawful(70));
}

#[test]
fn a_marker_whose_place_keeps_moving_across_a_free_kick_gives_it_up() {
    assert!(is_lawful(3032) && is_lawful(3646));
}

#[test]
fn a_ball_that_rolls_along_the_goal_line_is_a_goal_if_it_is_over_before_the_post() {
    assert!(is_lawful(14651));
}

#[test]
#[ignore = "takes half an hour; TOUCHLINE_SOAK=FIRST..END picks other matches"]
fn soak() {
    let range = std::env::var("TOUCHLINE_SOAK").unwrap_or("0..20000".to_owned());
    let (first, end) = range.split_once("..").unwrap();
    let numbers: std::ops::Range<u64> = first.parse().unwrap()..end.parse().unwrap();
    let passes =
        |number: u64| if number.is_multiple_of(2) { is_lawful(number) } else { is_lawful_when_coached(number) };
    assert_eq!(numbers.into_par_iter().filter(|&number| !passes(number)).collect::<Vec<_>>(), [0; 0]);
}

/// Both sides get the same treatment.
#[track_caller]
fn assert_lawful_with(name: &str, change: impl Fn(&mut Team)) {
    let mut teams = pair(0);
    for team in &mut teams {
        change(team);
        team.strategies[0].name = name.to_owned();
    }
    Played::inline(&between(teams, 0, false)).assert_lawful();
}

fn positions(team: &mut Team) -> impl Iterator<Item = &mut Position> {
    team.tactics.iter_mut().flat_map(|tactic| &mut tactic.positions)
}

#[track_caller]
fn assert_lawful_with_everyone_at(x: i16, y: i16) {
    assert_lawful_with(&format!("All at {x}, {y}"), |team| positions(team).for_each(|at| (at.x, at.y) = (x, y)));
}

#[test]
fn players_with_no_points_at_all() {
    assert_lawful_with("All zeros", |team| {
        team.players.iter_mut().for_each(|man| man.attributes = Attributes::default())
    });
}

#[test]
fn everyone_on_the_centre_spot() {
    assert_lawful_with_everyone_at(0, 0);
}

#[test]
fn everyone_at_a_far_corner_flag() {
    assert_lawful_with_everyone_at(470, -700);
}

#[test]
fn everyone_on_his_own_goal_line() {
    assert_lawful_with_everyone_at(0, 700);
}

#[test]
fn everyone_along_a_touchline() {
    assert_lawful_with("All on the left touchline", |team| positions(team).for_each(|at| at.x = -470));
}
