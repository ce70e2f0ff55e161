//! The forms, used as a person would, in the smallest window.

use egui::vec2;

use crate::app::testing::User;
use crate::club::{Attribute, GoalDifference, Order, Position, Pressing, Switch, Team, TeamSheet};
use crate::engine::{Fixture, Match, MatchState, Runner};
use crate::store::Store;

#[test]
fn a_team_made_in_the_forms_is_stored_and_plays_to_full_time() {
    let mut user = User::on_the_teams_tab();
    user.click("New team").fill("Name", "Águias d'Ouro").fill("Coach", "Inês").click("Shirt: claret");
    user.click("Next: players").click("+ Goalkeeper").fill("Player name", "Rui Muro").fill("Shirt number", "31");
    user.fill("Speed", "1");
    assert!(user.sees("2 of 30 points left"));
    user.fill("Passing", "7").fill("Height", "195").click("Make up the eleven");
    user.click("+ Forward").fill("Player name", "Zé Banco").fill("Shooting", "3");
    user.click("Next: a tactic").click("31  Rui Muro").fill("x", "-25").fill("y", "655");
    user.click("New tactic").click("Start from 3-4-3").fill("Tactic name", "All out").click("High");
    user.click("Next: a strategy").click("+ Switch").fill("Minute", "55").choose("Score", "Level or behind");
    user.click("+ Switch").choose("Order", "Bring on a substitute");
    user.choose("Comes on", "11  Zé Banco").choose("Goes off", "8  Forward 8");
    assert!(user.sees("All changes saved") && user.sees("Ready to play"));

    let team = user.stored("ÁGU").unwrap();
    assert_eq!((&*team.name, &*team.coach, team.players.len()), ("Águias d'Ouro", "Inês", 12));
    assert_eq!(team.kit.unwrap().shirt.to_string(), "#8a1538");
    let keeper = team.player(31).unwrap();
    assert_eq!((&*keeper.name, keeper.attributes[Attribute::Passing], keeper.traits.height), ("Rui Muro", 7, 195));
    assert_eq!(team.tactics[0].position_of(31), Some(Position { player: 31, x: -25, y: 655 }));
    assert_eq!((&*team.tactics[1].name, team.tactics[1].pressing), ("All out", Pressing::High));
    let switches = &team.strategies[0].switches;
    let all_out = Order::Tactic(Some("All out".to_owned()));
    assert_eq!(switches[0], Switch { until: Some(90), ..Switch::new(55, GoalDifference::AtMost(0), all_out) });
    assert_eq!(switches[1].order, Order::Substitution { off: Some(8), on: Some(11) });

    let [home, away] = [team, user.stored("PBR").unwrap()].map(|team| TeamSheet::new(&team, None).unwrap());
    let mut last = None;
    let game = Match::start(&Fixture::new(home, away, 1), Runner::Inline).unwrap();
    let outcome = game.finish(|tick| last = Some(tick.frame.state)).unwrap();
    assert_eq!(last, Some(MatchState::FullTime));
    assert!(outcome.ticks >= 54_000);
}

#[test]
fn an_error_stands_beside_its_field_and_is_not_stored() {
    let mut user = User::on_the_teams_tab();
    let before = user.stored("NOR");
    for (form, field, text, message) in [
        ("Club", "Short name", "?", "The short name must be 1 to 5 letters or digits"),
        ("Club", "Name", "", "The name is empty"),
        ("Players", "Shirt number", "7", "Jamie Oakhurst already wears number 7"),
        ("Players", "Speed", "fast", "Speed must be a whole number from 0 to 10"),
        ("Players", "Goalkeeping", "", "Goalkeeping must be a whole number from 0 to 10"),
        ("Tactics", "x", "-", "X must be a whole number from -470 to 470"),
    ] {
        user.click(form).fill(field, text);
        assert!(user.sees_under(field, message) && user.sees("Not saved: "), "{message}");
        assert_eq!(user.stored("NOR"), before, "{message}");
        assert!(user.click("Discard").sees("All changes saved"));
    }
    user.fill("x", "471");
    assert!(user.sees_under("x", "Number 1 is off the pitch: x is 471, but must be from -470 to 470"));
    user.click("Discard").click("Club").fill("Short name", "kit");
    assert!(user.sees_under("Short name", "The short name kit already belongs to Kitahama"));
    assert_eq!(user.click("Discard").stored("NOR"), before, "what was saved on the way, \"k\" and \"ki\", goes too");
}

#[test]
fn thirty_one_points_wait_on_screen_until_they_are_mended() {
    let mut user = User::on_the_teams_tab();
    let before = user.stored("NOR");
    user.click("Players").fill("Shooting", "1");
    assert!(user.sees("1 over the 30 points"));
    user.click("Match").click("Teams").click("Club").click("Kitahama");
    assert!(user.sees("Your latest changes to Northbridge are not saved"));
    user.click("Keep editing");
    assert!(!user.app.state_mut().may_close());
    user.wait().click("Keep editing");
    assert_eq!(user.stored("NOR"), before);

    user.fill("Goalkeeping", "9");
    let attributes = user.stored("NOR").unwrap().players[0].attributes;
    assert_eq!([Attribute::Shooting, Attribute::Goalkeeping].map(|each| attributes[each]), [1, 9]);
    assert!(user.app.state_mut().may_close());
}

#[test]
fn a_refused_tactic_name_is_kept_until_it_is_given_up() {
    let mut user = User::on_the_teams_tab();
    user.click("Tactics").fill("Tactic name", "5-4-1").click("Club").click("Show me");
    assert!(user.sees_under("Tactic name", "Another tactic is already called \"5-4-1\""));
    user.click("Kitahama").click("Discard them");
    assert!(user.sees("1  Kōsuke Amemiya") && user.sees("All changes saved"));
    assert_eq!(user.stored("NOR").unwrap().tactics[0].name, "4-4-2");
}

#[test]
fn discarding_keeps_the_valid_edits_that_came_before() {
    let mut user = User::on_the_teams_tab();
    user.fill("Coach", "Me").fill("Name", "").click("Discard");
    assert_eq!(user.stored("NOR").map(|team| [team.name, team.coach]).unwrap(), ["Northbridge", "Me"]);
}

#[test]
fn deleting_a_player_says_what_becomes_a_draft_and_the_bench_mends_it() {
    let mut user = User::on_the_teams_tab();
    user.click("Players").click("10  Lewis Fairbrass").click("Delete player");
    assert!(user.sees("become drafts") && user.sees("The tactic “4-2-4”") && user.sees("The strategy “Default”"));
    assert!(user.click("Keep").stored("NOR").unwrap().player(10).is_some());

    user.click("Delete player").click("Yes, delete");
    assert!(TeamSheet::new(&user.stored("NOR").unwrap(), None).is_err());
    user.click("Complete the tactic").click("17  Kofi Landry").click("Complete the tactic").click("17  Kofi Landry");
    assert!(user.sees("Ready to play") && TeamSheet::new(&user.stored("NOR").unwrap(), None).is_ok());
}

#[test]
fn deleting_a_tactic_leaves_its_strategies_as_drafts() {
    let mut user = User::on_the_teams_tab();
    user.click("Tactics").click("5-4-1").click("Delete tactic");
    assert!(user.sees("The strategy “Default”") && !user.sees("Go for it"));
    user.click("Yes, delete").click("Strategies");
    assert!(user.sees("Default (draft)") && user.sees("No tactic is chosen"));
    assert_eq!(user.stored("NOR").unwrap().tactics.len(), 2);
}

#[test]
fn a_team_is_deleted_only_once_confirmed_and_an_empty_list_says_what_to_do() {
    let mut user = User::on_the_teams_tab();
    assert!(user.click("Delete").click("Keep").stored("NOR").is_some());
    for _ in 0..8 {
        user.click("Delete").click("Yes, delete");
    }
    assert!(user.stored("NOR").is_none() && user.sees("Choose New team"));
}

#[test]
fn a_dragged_player_is_stored_where_he_is_dropped() {
    let mut user = User::on_the_teams_tab();
    let from = user.click("Tactics").control("9  Gregor Stannard").rect().center();
    let beyond_the_far_left_corner = from + vec2(300.0, -200.0);
    user.app.hover_at(from);
    user.app.drag_at(from);
    user.app.hover_at(from + vec2(20.0, -20.0));
    user.app.hover_at(beyond_the_far_left_corner);
    user.app.drop_at(beyond_the_far_left_corner);
    let dropped = user.wait().stored("NOR").unwrap().tactics[0].position_of(9);
    assert_eq!(dropped, Some(Position { player: 9, x: -470, y: -700 }));
}

#[test]
fn another_programs_change_is_shown_and_not_overwritten() {
    let mut user = User::on_the_teams_tab();
    let store = Store::open(&user.database).unwrap();
    let (id, team) = store.find("NOR").unwrap().unwrap();
    store.update(id, &Team { name: "Southbridge".to_owned(), ..team }).unwrap();
    user.app.state_mut().refresh();
    user.wait().fill("Coach", "Me");
    assert_eq!(user.stored("NOR").map(|team| [team.name, team.coach]).unwrap(), ["Southbridge", "Me"]);
}
