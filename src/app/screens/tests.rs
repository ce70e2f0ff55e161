//! Match day, as a person would go through it, in the smallest window.

use egui::accesskit::Toggled;
use egui::{Key, Role, pos2};
use egui_kittest::kittest::{NodeT, Queryable};
use touchline_text::{Language, t};

use crate::app::testing::User;
use crate::app::theme;
use crate::engine::{Call, EventKind};
use crate::formats::Recording;
use crate::formats::testing::short_recording;

impl User {
    pub(super) fn kick_off(&mut self) -> &mut Self {
        self.fill("Seed", "7").click("Kick off").click("Pause")
    }

    pub(super) fn skip_to_the_end(&mut self) -> &mut Self {
        self.press(Key::End).wait_to_see("Kept in the history")
    }

    pub(super) fn only_stored_match(&self) -> Recording {
        let [stored] = &self.store().matches("").unwrap()[..] else { panic!("not one match is stored") };
        self.store().recording(stored.id).unwrap()
    }
}

#[test]
fn a_finished_match_is_reported_exported_and_found_in_the_history() {
    let mut user = User::new();
    user.kick_off().skip_to_the_end().press(Key::Enter);
    assert!(user.sees("With those same shots"));
    for (tab, text) in [
        ("Players", "Owen Thackray"),
        ("Passing", " passes"),
        ("Heat maps", "Outfield players"),
        ("Tactics", "Poss. %"),
    ] {
        assert!(user.click(tab).sees(text), "{tab}");
    }
    user.click("Shots").app.get_all_by_label_contains("shot by").next().unwrap().click();
    assert!(user.wait().sees("REPLAY"));
    assert!(user.click("Back to report").sees("shot by"));

    let file = user.database.with_file_name("actions.csv");
    user.click("Export…").click("SPADL").fill("Path", file.to_str().unwrap()).click("Export").wait_to_see("Written: ");
    assert!(std::fs::read_to_string(file).unwrap().lines().count() > 1000);
    assert!(user.click("Close").click("New match").sees("Kick off"));

    assert_eq!(user.only_stored_match().fixture().seed, 7);
    assert!(user.click("History").sees("1 match"));
    assert!(user.click("Report").sees("With those same shots"));
    assert!(user.click("Watch again").sees("1st half"));
    // The next mark is not known yet, so this goes nowhere.
    assert!(user.click("Close").click("Replay").click("Pause").press(Key::PageDown).sees("00:0"));
}

#[test]
fn an_open_report_follows_the_language() {
    let mut user = User::new();
    assert!(user.kick_off().skip_to_the_end().press(Key::Enter).sees("WHAT DECIDED THE MATCH"));
    Language::best_for(["pt"]).unwrap().scope(|| {
        assert!(user.wait().sees("O QUE DECIDIU A PARTIDA") && !user.sees("With those same shots"));
    });
}

#[test]
fn the_top_bar_has_room_for_a_live_match_in_every_language() {
    let mut user = User::new();
    user.kick_off().click("Teams");
    for language in Language::all() {
        language.scope(|| {
            let last_tab = user.wait().app.get_by_role_and_label(Role::Tab, t!("tab-clubhouse")).rect();
            let menu = user.control(t!("app-language")).rect();
            let longest = format!("{}   NOR 0–0 CAS", t!("live-full-time"));
            let width =
                user.app.ctx.fonts_mut(|it| it.layout_no_wrap(longest, theme::bold(13.0), theme::TEXT).size().x);
            assert!(last_tab.right() + width < menu.left() && menu.right() < 1024.0, "{language}");
        });
    }
}

#[test]
fn one_key_switches_to_3d_which_is_remembered_and_a_drag_starts_an_orbit() {
    let mut user = User::new();
    let is_lit = |user: &User, camera| user.control(camera).accesskit_node().toggled() == Some(Toggled::True);
    assert!(!user.kick_off().sees("Broadcast"));
    assert!(is_lit(user.press(Key::V), "Broadcast") && is_lit(user.press(Key::Num4), "Tactical"));
    assert!(is_lit(user.drag(pos2(60.0, 200.0), pos2(160.0, 220.0)), "Orbit"));
    assert!(is_lit(user.reopen().kick_off(), "Broadcast"));
    assert!(!user.click("3D").sees("Broadcast"));
}

#[test]
#[ignore = "needs EGL"]
fn one_click_in_the_report_writes_a_goal_as_a_gif_and_never_over_another_file() {
    let mut user = User::new();
    let folder = user.database.with_file_name("");
    user.kick_off().skip_to_the_end().press(Key::Enter);
    user.click("Export…").fill("Path", folder.join("any").to_str().unwrap()).click("Close");
    user.app.get_all_by_label("GIF").next().unwrap().click();
    user.wait_to_see("Written: ").click("Close");
    let mut files = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let file = std::fs::File::open(files.find(|path| path.extension().is_some_and(|it| it == "gif")).unwrap());
    assert_eq!(gif::DecodeOptions::new().read_info(file.unwrap()).unwrap().into_iter().count(), 201);

    user.app.get_all_by_label("GIF").next().unwrap().click();
    assert!(user.wait().sees("already exists") && user.sees("Replace"));
}

#[test]
fn an_order_from_the_touchline_is_carried_out_and_stored() {
    let mut user = User::new();
    let team = user.stored("NOR").unwrap();
    let tactic = team.tactics[1].name.clone();
    user.kick_off().click("Strategy");
    assert!(user.sees("Waiting for minute"));
    user.choose("Tactic", &tactic).click("Apply the tactic");
    assert!(user.sees("You are in charge") && user.sees("Suspended"));

    let recording = user.skip_to_the_end().only_stored_match();
    assert_eq!(recording.fixture().orders[0].call, Call::Tactic { tactic: tactic.clone() });
    let mut events = recording.ticks().flat_map(|tick| tick.events);
    assert!(events.any(|event| matches!(event.kind, EventKind::TacticChange { tactic: name, .. } if name == tactic)));
    assert_eq!(Recording::of(recording.fixture()).unwrap().outcome(), recording.outcome());
}

#[test]
fn two_players_see_neither_strategy_until_full_time() {
    let mut user = User::new();
    let secret = user.stored("NOR").unwrap().strategies[1].name.clone();
    user.click("Two players")
        .click("Pick the home strategy")
        .choose("Home strategy", &secret)
        .click("Lock it in and hide it");
    assert!(user.click("Kick off").sees("Not picked yet"), "it kicked off before both had picked");
    user.click("Pick the away strategy").click("Lock it in and hide it");
    assert!(!user.sees(&secret) && !user.sees("Switch to"));

    user.kick_off().click("Strategy");
    assert!(user.sees("stay hidden") && !user.sees(&secret) && !user.sees("Waiting"));
    assert!(user.skip_to_the_end().sees(&secret));
}

#[test]
fn leaving_asks_first_and_keeps_nothing() {
    let mut user = User::new();
    assert!(user.kick_off().click("Leave").sees("is not kept"));
    assert!(user.click("Leave the match").click("History").sees("No matches yet"));
    assert!(user.click("Play a match").sees("Kick off"));
}

#[test]
fn a_match_that_could_not_be_stored_is_given_up_by_no_way_out_unasked() {
    let mut user = User::new();
    let disk = rusqlite::Connection::open(&user.database).unwrap();
    disk.execute_batch("CREATE TRIGGER full BEFORE INSERT ON matches BEGIN SELECT RAISE(ABORT, 'no room'); END")
        .unwrap();
    assert!(user.kick_off().app.state_mut().may_close(), "an unfinished friendly has no result to lose");
    user.press(Key::End).wait_to_see("Not kept in the history");
    for exit_label in ["Leave", "Rematch", "New match"] {
        assert!(user.click(exit_label).sees("will be lost"), "{exit_label}");
        user.click("Stay");
    }
    assert!(!user.click("Teams").app.state_mut().may_close() && user.wait().sees("will be lost"));

    disk.execute_batch("DROP TRIGGER full").unwrap();
    assert!(user.click("Stay").click("Try again").app.state_mut().may_close());
    assert_eq!(user.only_stored_match().fixture().seed, 7);
}

#[test]
fn the_history_is_searched_and_deletes_only_when_told_twice() {
    let mut user = User::new();
    user.store().save_match(&short_recording(20)).unwrap();
    assert!(user.click("History").fill("Search", "9-9").sees("No stored match has"));
    assert!(user.fill("Search", "2-1").click("Delete").click("Keep").sees("1 match"));
    assert!(user.click("Delete").click("Yes, delete").sees("0 matches"));
    assert_eq!(user.store().matches("").unwrap(), []);
}
