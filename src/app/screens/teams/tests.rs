//! The forms, used as a person would, in the smallest window.

use egui::{Key, Modifiers, Pos2, vec2};
use egui_kittest::kittest::Queryable;

use crate::app::testing::User;
use crate::club::{Attribute, GoalDifference, Order, Position, Pressing, Switch, Team, TeamSheet};
use crate::engine::{Fixture, Match, MatchState, Runner};
use crate::store::Store;

impl User {
    fn drag(&mut self, from: Pos2, to: Pos2) -> &mut Self {
        self.app.hover_at(from);
        self.app.drag_at(from);
        self.app.hover_at(from.lerp(to, 0.3));
        self.app.hover_at(to);
        self.app.drop_at(to);
        self.wait()
    }

    fn place_of(&self, label: &str) -> Pos2 {
        self.control(label).rect().center()
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        self.app.event(egui::Event::Text(text.to_owned()));
        self.wait()
    }

    fn undo(&mut self) -> &mut Self {
        self.app.key_press_modifiers(Modifiers::COMMAND, Key::Z);
        self.wait()
    }

    fn northbridge(&self) -> Team {
        self.stored("NOR").unwrap()
    }
}

#[test]
fn five_clicks_and_a_name_kick_off_with_a_team_of_ones_own() {
    let mut user = User::new();
    user.click("Teams").click("New team").type_in("東京 Слава").click("Create").click("Play a match").click("Kick off");
    assert!(user.sees("東京 Слава") && user.sees("1st half"));
    let team = user.stored("東京 Слава").unwrap();
    assert!(team.players.len() == 18 && team.players.iter().all(|player| player.attributes.total() == 30));
}

#[test]
fn a_new_team_is_as_strong_as_asked_or_a_copy() {
    let mut user = User::on_the_teams_tab();
    user.click("New team").click("A copy of NOR").click("Create");
    let copy = user.stored("Northbridge (2)").unwrap();
    assert_eq!(Team { name: "Northbridge".to_owned(), short_name: "NOR".to_owned(), ..copy }, user.northbridge());
    user.click("New team").fill("Team name", "Weak").click("Amateur").click("3-5-2").click("navy").click("Create");
    let weak = user.stored("Weak").unwrap();
    assert_eq!(
        (weak.players[5].attributes.total(), &*weak.tactics[0].name, weak.kit.unwrap().shirt.0),
        (18, "3-5-2", [0x14, 0x21, 0x3d])
    );
}

#[test]
fn every_edit_is_undone_in_turn_and_done_again() {
    let mut user = User::on_the_teams_tab();
    let edits: [fn(&mut User) -> &mut User; 6] = [
        |user| user.fill("Coach", "A name of many keystrokes"),
        |user| user.click("Players").choose("Role preset", "Poacher"),
        |user| user.click("Delete player").click("Yes, delete"),
        |user| user.click("Tactics").click("Best eleven"),
        |user| user.click("Mirror"),
        |user| user.click("Club").click("Delete").click("Yes, delete"),
    ];
    let mut states = vec![user.stored("NOR")];
    states.extend(edits.map(|edit| edit(&mut user).stored("NOR")));
    assert!(states.windows(2).all(|pair| pair[0] != pair[1]));
    for earlier in states.iter().rev().skip(1) {
        assert_eq!(&user.undo().stored("NOR"), earlier);
    }
    for later in &states[1..] {
        assert_eq!(&user.click("Redo").stored("NOR"), later);
    }
}

#[test]
fn undo_takes_back_an_unsaved_edit_first_and_never_another_programs_work() {
    let mut user = User::on_the_teams_tab();
    let before = user.stored("NOR");
    user.fill("Coach", "Me").fill("Short name", "kit").undo();
    assert_eq!(user.northbridge().coach, "Me");
    assert_eq!(user.undo().stored("NOR"), before);

    user.fill("Coach", "Me");
    let store = Store::open(&user.database).unwrap();
    let (id, team) = store.find("NOR").unwrap().unwrap();
    store.update(id, &Team { coach: "Them".to_owned(), ..team }).unwrap();
    assert!(user.undo().sees("has been changed by another program"));
    assert_eq!(user.northbridge().coach, "Them");
}

#[test]
fn an_edit_that_would_overwrite_another_programs_asks_first() {
    let mut user = User::on_the_teams_tab();
    let store = Store::open(&user.database).unwrap();
    let (id, team) = store.find("NOR").unwrap().unwrap();
    store.update(id, &Team { coach: "Them".to_owned(), ..team }).unwrap();
    assert!(user.click("Shirt: claret").sees("Not saved: Northbridge has been changed by another program"));
    assert_eq!(user.northbridge().coach, "Them");
    assert_eq!(user.click("Keep mine").northbridge().kit.unwrap().shirt.to_string(), "#8a1538");
    assert_eq!(user.undo().northbridge().coach, "Them");
}

#[test]
fn an_edit_that_the_disk_refuses_stays_on_screen_until_it_can_be_stored() {
    let mut user = User::on_the_teams_tab();
    // A folder where its journal must go stops SQLite from writing, even for root.
    let journal = user.database.with_file_name("touchline.db-journal");
    std::fs::create_dir(&journal).unwrap();
    assert!(user.fill("Coach", "Me").sees("Not saved: cannot use the database"));
    assert!(user.click("Match").sees("An edit to Northbridge is not saved") && !user.app.state_mut().may_close());
    std::fs::remove_dir(journal).unwrap();
    assert_eq!(user.wait().click("Keep editing").click("Try again").northbridge().coach, "Me");
}

#[test]
fn the_sorted_table_is_edited_by_keyboard_and_no_row_jumps() {
    let mut user = User::on_the_teams_tab();
    let mut by_shooting = user.northbridge().players;
    by_shooting.sort_by_key(|player| std::cmp::Reverse(player.attributes[Attribute::Shooting]));
    let [first, second, third] = [0, 1, 2].map(|rank| by_shooting[rank].clone());
    user.click("Players")
        .click("Sort by shooting")
        .click(&format!("{}  {}", first.number, first.name))
        .fill("Shooting", "0");
    user.press(Key::ArrowDown).type_in("1").press(Key::ArrowLeft).type_in("0").press(Key::Enter);
    (0..5).for_each(|_| _ = user.press(Key::ArrowLeft));
    user.type_in("Renamed").press(Key::Tab).type_in("2");

    let team = user.northbridge();
    let value = |player: &crate::club::Player, attribute| team.player(player.number).unwrap().attributes[attribute];
    let typed = [
        (&first, Attribute::Shooting),
        (&second, Attribute::Shooting),
        (&second, Attribute::Passing),
        (&third, Attribute::Speed),
    ];
    assert_eq!(typed.map(|(player, attribute)| value(player, attribute)), [0, 1, 0, 2]);
    assert_eq!(team.player(third.number).unwrap().name, "Renamed");
}

#[test]
fn players_are_dragged_on_from_the_bench_and_onto_each_other() {
    let mut user = User::on_the_teams_tab();
    let place = |user: &User, number| user.northbridge().tactics[0].position_of(number).map(|at| (at.x, at.y));
    let (up_front, at_the_back) = (place(&user, 9), place(&user, 2));
    user.click("Tactics");
    user.drag(user.place_of("17  Kofi Landry"), user.place_of("9  Gregor Stannard"));
    assert_eq!([place(&user, 17), place(&user, 9)], [up_front, None]);
    user.drag(user.place_of("17  Kofi Landry"), user.place_of("2  Callum Ridsdale"));
    assert_eq!([place(&user, 17), place(&user, 2)], [at_the_back, up_front]);

    let before = user.click("With the ball").northbridge();
    user.drag(user.place_of("Ball"), user.place_of("Ball") + vec2(90.0, 40.0));
    assert_eq!(user.northbridge(), before, "the preview changes nothing");
    assert_eq!(
        user.click("Formation").click("Line up in 3-4-3").northbridge().strategies[0].start.as_deref(),
        Some("3-4-3")
    );
}

#[test]
fn a_switch_reads_as_a_sentence_and_warns_of_what_would_go_wrong() {
    let mut user = User::on_the_teams_tab();
    assert!(
        user.click("Strategies").sees("From minute 70 to 90, if behind, switch to 4-2-4.") && !user.sees("never fire")
    );
    assert!(user.click("+ Switch").sees("This can never fire: whenever it holds, so does a switch further down"));
    user.choose("Order", "Bring on a substitute")
        .fill("Minute", "85")
        .choose("Comes on", "7  Jamie Oakhurst")
        .choose("Goes off", "2  Callum Ridsdale");
    assert!(user.sees("Jamie Oakhurst (7) cannot come on, as he was taken off"));
}

#[test]
fn pasted_cells_are_previewed_corrected_imported_and_undone() {
    let mut user = User::on_the_teams_tab();
    user.app.event(egui::Event::Paste(
        "Name	Position	Zip
Ana Lima	GK	31
Bia Reis	ST	77
"
        .to_owned(),
    ));
    assert!(user.wait().sees("Bia Reis") && user.stored("Lima").is_none());
    user.choose("Meaning of Zip", crate::workflows::import::Meaning::Number.title())
        .fill("Team name", "Lima")
        .click("Import the team");
    assert_eq!(user.stored("Lima").unwrap().player(77).unwrap().name, "Bia Reis");
    assert!(user.undo().stored("Lima").is_none());
}

#[test]
fn a_file_dropped_on_any_tab_is_previewed_and_one_of_its_clubs_taken() {
    #[derive(Debug)]
    struct Dropped(std::path::PathBuf);
    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &std::path::Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            std::fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut user = User::new();
    let file = user.database.with_file_name("league.csv");
    std::fs::write(&file, "club,name,position\nAces,Ana,GK\nBees,Bia,ST\n").unwrap();
    user.app.input_mut().dropped_files.push(std::sync::Arc::new(Dropped(file)));
    assert!(user.wait().sees("Import 2 teams"));
    user.choose("Team", "Bees").click("Only this one of the 2").click("Import the team");
    assert_eq!(["Aces", "Bees"].map(|name| user.stored(name).is_some()), [false, true]);
}

#[test]
fn among_many_teams_one_is_found_by_a_few_letters() {
    let mut user = User::new();
    let (store, team) = (Store::open(&user.database).unwrap(), user.northbridge());
    for nth in 0..60 {
        store.insert(&Team { name: format!("Übung {nth}"), short_name: nth.to_string(), ..team.clone() }).unwrap();
    }
    assert!(!user.click("Teams").sees("Übung 57") && user.fill("Find a team", "ubung 57").sees("Übung 57"));
    user.click("Match").app.get_by_role_and_label(egui::Role::ComboBox, "Away team").click();
    assert!(user.wait().type_in("58").click("Übung 58").click("Kick off").sees("Übung 58"));
}

#[test]
fn an_exported_team_imports_back_and_replaces_nothing_unasked() {
    let mut user = User::on_the_teams_tab();
    let (file, before) = (user.database.with_file_name("mine.toml"), user.northbridge());
    user.click("Export…").fill("Path", file.to_str().unwrap()).click("Export").click("Close").fill("Coach", "Me");
    assert!(user.click("Import").fill("Path", "/no/such/file.csv").click("Open").sees("file.csv"));
    assert!(
        user.fill("Path", file.to_str().unwrap())
            .click("Open")
            .click("Import the team")
            .sees("Northbridge is stored already")
    );
    assert_eq!(user.northbridge().coach, "Me");
    assert_eq!(user.click("Replace").click("Import the team").northbridge(), before);
}

#[test]
fn a_team_made_in_the_forms_is_stored_and_plays_to_full_time() {
    let mut user = User::on_the_teams_tab();
    user.click("New team").fill("Team name", "Águias d'Ouro").click("Empty").click("Create");
    user.click("Club").fill("Coach", "Inês").click("Shirt: claret");
    user.click("Next: players").click("+ Goalkeeper").fill("Player name", "Rui Muro").fill("Shirt number", "31");
    user.fill("Speed", "1");
    assert!(user.sees("2 of 30 left"));
    user.fill("Passing", "7").click("Traits").fill("Height", "195").click("Make up the eleven");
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
    assert!(user.sees("1 over the 30"));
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
    user.drag(from, beyond_the_far_left_corner);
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
