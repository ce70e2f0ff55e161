use tap::Tap;
use tempfile::TempDir;
use touchline_text::Language;

use super::*;
use crate::club::testing::plain_team;
use crate::club::{GoalDifference, Order, PlayingPosition, Switch, Team, TeamSheet};
use crate::formats::testing::team_with_orders;
use crate::formats::{squad_to_csv, team_to_toml};
use crate::store::Store;

/// A database that holds the sample teams and `Reds`, who have a coach and a substitution.
struct TestStore {
    store: Store,
    _folder: TempDir,
}

fn reds() -> Team {
    let mut team = plain_team("Reds");
    team.coach = "Ana Reis".to_owned();
    let order = Order::Substitution { off: Some(9), on: Some(17) };
    team.strategies[0].switches.push(Switch::new(60, GoalDifference::Any, order));
    team
}

fn csv_of(team: &Team) -> String {
    String::from_utf8(squad_to_csv(team)).unwrap()
}

impl TestStore {
    fn new() -> Self {
        let (folder, store) = Store::temporary();
        store.insert(&reds()).unwrap();
        Self { store, _folder: folder }
    }

    /// Returns how many teams were added or changed.
    fn import(&self, text: &str, on_clash: OnClash) -> usize {
        let teams = Source::pasted(text).unwrap().read(None).unwrap().teams;
        self.store.apply(&changes(&plan(teams, &self.store.teams().unwrap()), on_clash)).unwrap().len()
    }

    fn team(&self, name: &str) -> Team {
        self.store.find(name).unwrap().unwrap().1
    }
}

#[test]
fn a_team_file_is_told_by_its_content_and_its_faults_wait_for_the_reading() {
    let source = Source::pasted(&team_to_toml(&reds())).unwrap();
    assert!(source.columns().is_empty() && source.names_its_clubs());
    assert_eq!(source.read(Some("RED")).unwrap().teams, [reds()]);
    let faulty = Source::pasted("# mine\nname = Reds").unwrap();
    assert!(faulty.read(None).unwrap_err().to_string().starts_with("Pasted squad:2: not valid TOML"));
    assert_eq!(Source::pasted("Club,Name\nname=x,Ana").unwrap().read(None).unwrap().teams[0].name, "name=x");
}

#[test]
fn the_language_changes_the_notes_but_not_the_teams() {
    for text in [csv_of(&reds()).as_str(), "Ana Reis\nBea Hart", "Name,Club\nAna,\nBea,Vale"] {
        let read = || Source::pasted(text).unwrap().read(None).unwrap();
        let (english, portuguese) = (read(), Language::best_for(["pt"]).unwrap().scope(read));
        assert_eq!(portuguese.teams, english.teams);
        assert_ne!(portuguese.notes, english.notes);
    }
}

#[test]
fn a_team_is_exported_alike_in_every_language() {
    let team = team_with_orders().tap_mut(|it| it.players[8].plays = vec![PlayingPosition::Striker]);
    let exports = || (csv_of(&team), team_to_toml(&team));
    Language::all().for_each(|language| assert_eq!(language.scope(exports), exports()));
}

#[test]
fn made_up_short_names_are_free_and_a_second_import_makes_no_doubles() {
    let db = TestStore::new();
    let text = (0..120).fold("Name,Club\n".to_owned(), |text, count| text + &format!("Ana,Red Star {count}\n"));
    assert_eq!(db.import(&text, OnClash::Skip), 120);
    let short_names = ["Reds", "Red Star 0", "Red Star 119"].map(|name| db.team(name).short_name);
    assert_eq!(short_names, ["Red", "RED2", "RE121"]);
    assert_eq!(db.import(&text, OnClash::KeepBoth), 0);
}

#[test]
fn a_teams_own_exports_change_nothing() {
    let db = TestStore::new();
    for text in [csv_of(&reds()), team_to_toml(&reds())] {
        assert_eq!(db.import(&text, OnClash::Replace), 0);
    }
}

#[test]
fn a_clash_is_skipped_or_kept_under_names_of_its_own() {
    let db = TestStore::new();
    let mut edited = reds();
    edited.players[0].name = "Ivo Cruz".to_owned();
    assert_eq!(db.import(&csv_of(&edited), OnClash::Skip), 0);
    db.import(&csv_of(&edited), OnClash::KeepBoth);
    db.import(&team_to_toml(&edited), OnClash::KeepBoth);
    assert_eq!(db.team("Reds"), reds());
    assert_eq!(db.team("Reds (2)").players, edited.players);
    assert_eq!(
        db.team("Reds (3)"),
        edited.tap_mut(|it| (it.name, it.short_name) = ("Reds (3)".to_owned(), "RED3".to_owned()))
    );
}

#[test]
fn a_team_file_replaces_the_whole_team_of_its_name() {
    let db = TestStore::new();
    let other = plain_team("Reds").tap_mut(|it| it.short_name = "RDS".to_owned());
    db.import(&team_to_toml(&other), OnClash::Replace);
    assert_eq!(db.team("Reds"), other);
}

#[test]
fn the_plans_follow_their_players_through_a_new_squad_list() {
    let db = TestStore::new();
    let mut edited = reds();
    // The keeper and the striker swap shirts, and a new defender takes over number 2.
    assert!(edited.renumber_player(1, 50) && edited.renumber_player(9, 1) && edited.renumber_player(50, 9));
    edited.players[1].name = "Rhys Orr".to_owned();
    db.import(&csv_of(&edited), OnClash::Replace);
    assert_eq!(db.team("Reds"), edited);
}

#[test]
fn orders_routines_and_rules_follow_their_players_through_a_new_squad_list() {
    let (db, mut edited) = (TestStore::new(), team_with_orders());
    db.import(&team_to_toml(&edited), OnClash::Replace);
    assert!(edited.renumber_player(4, 50) && edited.renumber_player(9, 4) && edited.renumber_player(13, 9));
    db.import(&csv_of(&edited), OnClash::Replace);
    assert_eq!(db.team("Reds"), edited);
}

#[test]
fn a_team_whose_keeper_has_left_keeps_its_plans_as_drafts_and_can_still_play() {
    let db = TestStore::new();
    let mut edited = reds();
    edited.remove_player(1);
    db.import(&csv_of(&edited), OnClash::Replace);
    let team = db.team("Reds");
    assert_eq!((&team.tactics[0], &team.strategies[0]), (&edited.tactics[0], &edited.strategies[0]));
    assert_eq!(team.tactics[1].goalkeeper, Some(12));
    assert!(TeamSheet::new(&team, None).is_ok());
    assert_eq!(db.import(&csv_of(&edited), OnClash::Replace), 0);
}
