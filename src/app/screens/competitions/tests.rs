//! A season and a cup, as a person would go through them, in the smallest window.

use egui_kittest::kittest::Queryable;

use crate::app::testing::User;
use crate::competition::{Coach, Competition};

impl User {
    fn enter(&mut self, teams: &[&str]) -> &mut Self {
        self.click("Competitions").click("New competition").click("Easy").click("None");
        assert!(self.sees("A league needs at least two teams"));
        teams.iter().for_each(|team| _ = self.click(&format!("Enter {team}")));
        self.fill("SEED", "7")
    }

    fn competition(&self) -> Competition {
        let store = self.store();
        store.competition(store.competitions().unwrap()[0].id).unwrap()
    }
}

#[test]
fn a_league_is_played_with_the_chosen_strategy_live_and_then_to_its_end() {
    let mut user = User::new();
    user.enter(&["Northbridge", "Castelvento"]).choose("Your team", "Northbridge").click("Home and away");
    user.click("Make the draw").choose("Your strategy", "Go for it").click("Watch live").wait_to_see("Skip to end");
    assert!(user.click("Pause").click("Strategy").sees("Apply the tactic") && user.sees("Go for it"));
    assert!(!user.click("CAS").sees("Apply the tactic") && user.sees("stay hidden"));
    assert!(!user.click("Leave").click("Skip to the result").wait_to_see("Counted in the competition").sees("Rematch"));
    user.click("Continue").wait_to_see("1 of 2 matches played").click("Play to the end").wait_to_see("CHAMPIONS");

    let league = user.competition();
    let yours = league.entrants.iter().position(|entrant| entrant.coach == Coach::You).unwrap();
    let played = league.results.values().map(|it| &*it.sides[usize::from(it.teams[1] == yours)].strategy);
    assert_eq!((league.team_name(yours), Vec::from_iter(played)), ("Northbridge", vec!["Go for it"; 2]));
    assert!(user.click("Players").sees(&league.leaderboards().ratings[0].name));
    assert!(user.click("History").sees("1 match"));
    assert!(user.click("Competitions").click("All competitions").sees("Won by"));
    assert!(user.click("Delete").click("Yes, delete").sees("No competitions yet"));
}

#[test]
fn a_cup_has_a_bye_and_a_match_that_nobody_watched_is_replayed() {
    let mut user = User::new();
    assert!(
        user.enter(&["Northbridge", "Castelvento", "Real Cordilheira"]).click("Cup").click("Make the draw").sees("Bye")
    );
    user.click("Play the round").wait_to_see("NEXT: FINAL");
    user.app.get_by_label_contains("Result: ").click();
    user.wait().click("Report").wait_to_see("With those same shots");
    assert!(user.click("Close").sees("NEXT: FINAL"));
    assert_eq!(user.competition().results.len(), 1);
}

#[test]
fn closing_the_window_is_no_way_out_of_a_match_that_has_kicked_off() {
    let mut user = User::new();
    user.enter(&["Northbridge", "Castelvento"]).choose("Your team", "Northbridge").click("Make the draw");
    user.click("Watch live").wait_to_see("Skip to end");
    assert!(!user.click("Teams").app.state_mut().may_close());
    assert!(user.wait().click("Stay").sees("Skip to end") && user.competition().results.is_empty());

    assert!(!user.app.state_mut().may_close());
    user.wait().click("Finish it and close").wait_to_see("CHAMPIONS");
    assert!(user.app.state_mut().may_close() && user.competition().results.len() == 1);
}
