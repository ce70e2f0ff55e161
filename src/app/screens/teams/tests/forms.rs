//! Making and editing a team.

use tap::Tap;

use super::*;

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
    assert_eq!(
        copy.tap_mut(|it| (it.name, it.short_name) = ("Northbridge".to_owned(), "NOR".to_owned())),
        user.northbridge()
    );
    user.click("New team")
        .fill("Team name", "Weak")
        .click("Amateur")
        .choose("Tactic", "Start from 3-5-2")
        .click("navy")
        .click("Create");
    let weak = user.stored("Weak").unwrap();
    assert_eq!(
        (weak.players[5].attributes.total(), &*weak.tactics[0].name, weak.kit.unwrap().shirt.0),
        (18, "3-5-2", [0x14, 0x21, 0x3d])
    );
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

    let before = user.click("With ball").click("Preview").northbridge();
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
        user.click("Strategies").sees("From minute 84 to 90, if behind, switch to 4-2-4.")
            && !user.sees("never be triggered")
    );
    assert!(user.click("+ Switch").sees("This switch can never be triggered: "));
    user.choose("Order", "Bring on a substitute")
        .fill("Minute", "85")
        .choose("Comes on", "7  Jamie Oakhurst")
        .choose("Goes off", "2  Callum Ridsdale");
    assert!(user.sees("Jamie Oakhurst (7) cannot come on, as he was taken off"));
}

#[test]
fn among_many_teams_one_is_found_by_a_few_letters() {
    let mut user = User::new();
    let (store, team) = (user.store(), user.northbridge());
    for nth in 0..60 {
        store
            .insert(&team.clone().tap_mut(|it| (it.name, it.short_name) = (format!("Übung {nth}"), nth.to_string())))
            .unwrap();
    }
    assert!(!user.click("Teams").sees("Übung 57") && user.fill("Find a team", "ubung 57").sees("Übung 57"));
    user.click("Match").app.get_by_role_and_label(egui::Role::ComboBox, "Away team").click();
    assert!(user.wait().type_in("58").click("Übung 58").click("Kick off").sees("Übung 58"));
}

#[test]
fn a_team_made_in_the_forms_is_stored_and_plays_to_full_time() {
    let mut user = User::on_the_teams_tab();
    user.click("New team").fill("Team name", "Águias d'Ouro").click("Empty").click("Create");
    user.click("Club").fill("Coach", "Inês").click("Shirt: claret");
    user.click("Next: players").click("+ Goalkeeper").fill("Player name", "Rui Muro").fill("Shirt number", "31");
    user.fill("Speed", "1");
    assert!(user.sees("2 of 30 left"));
    user.fill("Passing", "7").click("Traits").fill("Height", "195").click("Fill up to 11 players");
    user.click("+ Forward").fill("Player name", "Zé Banco").fill("Shooting", "3");
    user.click("Next: a tactic").click("31  Rui Muro").fill("x", "-25").fill("y", "655");
    user.click("New tactic").click("Start from 3-4-3").fill("Tactic name", "All out").click("Team").click("High");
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
    assert_eq!(switches[0], Switch::new(55, GoalDifference::AtMost(0), all_out).tap_mut(|it| it.until = Some(90)));
    assert_eq!(switches[1].order, Order::Substitution { off: Some(8), on: Some(11) });

    let [home, away] = [team, user.stored("PBR").unwrap()].map(|team| TeamSheet::new(&team, None).unwrap());
    let mut last = None;
    let game = Match::start(&Fixture::new(home, away, 1), Runner::Inline).unwrap();
    let outcome = game.finish(|tick| last = Some(tick.frame.state)).unwrap();
    assert_eq!(last, Some(MatchState::FullTime));
    assert!(outcome.ticks >= 54_000);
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
fn a_players_positions_are_kept_in_the_order_in_which_they_are_picked() {
    let mut user = User::on_the_teams_tab();
    user.click("Players").click("Positions").click("RW").click("GK").click("ST").click("GK");
    assert_eq!(user.stored("NOR").unwrap().players[0].plays_in_words(), "RW, ST");
}
