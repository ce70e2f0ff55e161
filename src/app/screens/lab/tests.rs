//! The lab, as a person would go through it, in the smallest window.

use egui::Key;
use egui_kittest::kittest::Queryable;

use crate::analysis::testing::fixture;
use crate::app::testing::User;
use crate::engine::{Call, LiveOrder, Side};
use crate::formats::Recording;
use crate::formats::testing::short_recording;

fn in_the_lab(page: &str) -> User {
    let mut user = User::new();
    user.click("Lab").click(page);
    user
}

#[test]
fn a_forecast_fills_in_and_any_of_its_matches_can_be_watched() {
    let mut user = in_the_lab("Forecast");
    assert!(user.fill("Matches", "0").sees("from 1 to 100000"));
    user.fill("Matches", "2").fill("First seed", "7").click("Run the forecast").wait_to_see("Played 2 matches");
    assert!(user.sees("NOR win") && user.sees("95% interval"));
    user.click("Watch Score, seed 8").wait_to_see("1st half");
    assert!(user.sees("seed 8") && user.click("Close").sees("Played 2 matches"));
}

#[test]
fn a_stopped_comparison_keeps_its_results_and_goes_on_behind_other_tabs_until_then() {
    let mut user = in_the_lab("Compare");
    user.fill("Matches each", "100000").fill("First seed", "1").click("Compare them").click("Teams").click("Lab");
    assert!(user.wait_to_see(", seed 2").sees("The result comes at the end") && user.sees(" left"));
    assert!(user.click("Stop").wait_to_see("Stopped after").sees("cannot tell") && user.sees(", seed 2"));
}

#[test]
fn the_payoff_table_names_an_equilibrium() {
    let mut user = in_the_lab("Payoff table");
    user.fill("Matches each", "1").click("Fill the table").wait_to_see("Played ");
    assert!(user.sees("Equilibrium: ") && user.sees("Play "));
}

#[test]
fn a_stopped_search_claims_no_gain_but_its_best_can_be_saved() {
    let mut user = User::new();
    user.edit_elsewhere("NOR", |team| team.tactics[0].positions.iter_mut().for_each(|position| position.y = -500));
    user.click("Lab").click("Improve").click("1 h").fill("First seed", "1").click("Start the search");
    user.wait_to_see("   Play ").click("Stop").wait_to_see("No gain was confirmed");
    assert!(user.fill("Name of the new tactic", "Plan B").click("Save unconfirmed").sees("Saved as"));
    assert!(crate::club::TeamSheet::new(&user.stored("NOR").unwrap(), Some("Plan B")).is_ok());
}

#[test]
fn a_live_match_is_branched_and_a_branch_is_watched() {
    let mut user = User::new();
    let tactic = user.stored("NOR").unwrap().tactics[1].name.clone();
    user.fill("Seed", "7").click("Kick off").press(Key::W);
    user.choose("New tactic", &tactic).fill("Matches each", "1").fill("First seed", "3").click("Simulate the rest");
    assert!(user.wait_to_see("Played 2 matches").sees("cannot tell"));
    user.click("Watch With the change, seed 3").wait_to_see("1st half");
}

#[test]
fn a_player_who_has_gone_off_is_not_offered_again() {
    let mut user = in_the_lab("What if");
    let mut fixture = fixture();
    fixture.orders.push(LiveOrder::new(0, Side::Home, Call::Substitution { off: 9, on: 17 }));
    // An injury could bring the other reserves on too.
    let is_injury = |event: &crate::engine::Event| matches!(event.kind, crate::engine::EventKind::Injury { .. });
    let mut recordings = (0..).map(|seed| {
        fixture.seed = seed;
        Recording::of(&fixture).unwrap()
    });
    let recording = recordings.find(|it| !it.ticks().any(|tick| tick.events.iter().any(is_injury))).unwrap();
    user.store().save_match(&recording).unwrap();
    user.click("Stored match").app.get_by_label_contains("Reds ").click();
    assert!(user.wait().click("Bring on").sees("Reds 18"));
    assert!(!user.sees("9  Reds 9") && !user.sees("17  Reds 17"));
}

#[test]
fn another_engines_match_says_why_it_cannot_be_branched() {
    let mut user = in_the_lab("What if");
    user.store().save_match(&short_recording(20).by_engine(0)).unwrap();
    assert!(user.choose("Stored match", "Reds 2–1 Blues").sees("engine version 0"));
}
