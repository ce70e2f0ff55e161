//! A career, as a person would go through it, in the smallest window.

use egui_kittest::kittest::Queryable;

use crate::app::testing::User;
use crate::club::Attribute;
use crate::competition::career::{Career, Day, Size};

impl User {
    fn career(&self) -> Career {
        let store = self.store();
        store.career(store.careers().unwrap()[0].id).unwrap().0
    }

    /// Of Northbridge and seven generated clubs.
    fn with_a_small_career() -> Self {
        let mut user = Self::new();
        let career = Career::start(user.stored("NOR").unwrap(), Vec::new(), Size { divisions: 2, clubs: 4 }, 7);
        user.store().add_career(&career.unwrap()).unwrap();
        user.click("Career").click("Open");
        user
    }

    fn click_row(&mut self, text: &str) -> &mut Self {
        self.app.get_all_by_label_contains(text).next().unwrap().click();
        self.wait()
    }

    fn go_on(&mut self) -> &mut Self {
        self.click("Continue").wait_for_the_matches()
    }

    fn wait_for_the_matches(&mut self) -> &mut Self {
        while self.wait().sees("Playing…") {
            std::thread::sleep(std::time::Duration::from_millis(20));
        }
        self
    }
}

#[test]
fn three_clicks_start_it_and_its_plans_and_transfers_never_reach_the_stored_teams() {
    let mut user = User::new();
    let stored = user.store().teams().unwrap();
    user.click("Career").click("Coach Castelvento").fill("SEED", "7").click("Start the career");
    assert!(user.wait_to_see("The board wants you to").sees("DIVISION 1: FORECAST"));
    let first = user.career();
    assert_eq!((first.club_name(Career::YOURS), first.clubs.len(), first.seed), ("Castelvento", 24, 7));

    user.click("Plans").click("Mirror");
    assert_ne!(user.career().your_club().team.tactics, first.your_club().team.tactics);

    user.click("Transfers").click("Within my budget").click("Sort by age").click("Sort by age").click_row(", 17, ");
    user.app.get_by_label("Fee in thousands").focus();
    user.wait().app.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    user.app.event(egui::Event::Text("1".to_owned()));
    assert!(user.wait().click("Make the offer").sees("The offer is refused; his club wants"));
    assert!(user.click("Make the offer").sees("He has joined Castelvento for"));
    user.choose("Train", "Stamina");
    let career = user.reopen().career();
    let (club, player, profile) = career.player(career.transfers[0].player).unwrap();
    assert_eq!((club, player.age, profile.training()), (Career::YOURS, Some(17), Some(Attribute::Stamina)));
    assert_eq!(user.store().teams().unwrap(), stored);
    assert!(user.click("Career").click("Delete").click("Yes, delete").store().careers().unwrap().is_empty());
}

#[test]
fn continue_leads_through_a_season_with_one_match_watched_and_the_tired_rested() {
    let mut user = User::with_a_small_career();
    assert!(user.go_on().click("Scouting").sees("They have not played yet"));
    user.click("Watch live").wait_to_see("Skip to end");
    assert!(!user.click("Teams").app.state_mut().may_close());
    user.wait().click("Stay").click("Skip to end").wait_to_see("Counted in the competition");
    assert!(user.click("Continue").wait_for_the_matches().click("Scouting").sees("Threat: "));
    assert!(user.click("Home").click("Last match").sees("Replay"));
    user.click("Close");

    let mut has_rested = false;
    while user.career().today() != Day::Review {
        assert!(user.career().needs_you());
        if !user.career().tired_starters().is_empty() && user.sees("Watch live") {
            has_rested |= user.click("Rest tired players").sees(" is rested, so ");
        }
        user.go_on();
    }
    assert!(has_rested && user.sees("The board asked you to") && user.store().matches("").unwrap().len() == 1);
    assert!(user.go_on().sees("joins from the youth team") && user.sees("Season 2"));
    let career = user.career();
    let champions = format!("1, {}, Champions", career.club_name(career.history[0].champion()));
    assert!(user.click("Past seasons").click_row(" in division 1, ").sees(&champions));
    assert!(user.click("Records").click_row("Most matches for you").sees("1, Northbridge, "));
}
