//! Coaching a match, and learning from its report.

use egui::{Key, Pos2, vec2};
use egui_kittest::kittest::Queryable;

use crate::app::testing::User;
use crate::club::{Instruction, Pattern};
use crate::engine::{Call, EventKind, Side};
use crate::formats::Recording;

impl User {
    /// With Northbridge's right flank left empty.
    fn with_a_weakness() -> Self {
        let mut user = Self::new();
        user.edit_elsewhere("NOR", |team| {
            team.strategies[0].switches.clear();
            team.tactics[0].player_orders.clear();
            team.tactics[0].positions.iter_mut().filter(|at| at.x > 210).for_each(|at| at.x = -40);
        });
        user.click("Match");
        user
    }

    fn orders_at_the_end(&mut self) -> Vec<String> {
        let recording = self.skip_to_the_end().only_stored_match();
        assert_eq!(Recording::of(recording.fixture()).unwrap().outcome(), recording.outcome());
        let text = |call: &Call| {
            if let Call::Instruction { instruction } = call { instruction.to_string() } else { format!("{call:?}") }
        };
        recording.fixture().orders.iter().map(|order| text(&order.call)).collect()
    }
}

#[test]
fn single_orders_take_a_click_each_and_are_stored_with_the_match() {
    let mut user = User::new();
    let line = user.kick_off().click("Orders").control("Line").rect();
    user.drag(line.center(), line.right_center())
        .click("Left")
        .click("Orders for 8")
        .click("Mark 10")
        .click("Play him as Playmaker");
    assert!(user.click("Strategy").sees("Set line to 10"));
    assert_eq!(user.orders_at_the_end(), ["line=10", "focus=left", "8.mark=10", "8.role=playmaker"]);
}

#[test]
fn a_player_is_dragged_to_another_place() {
    let mut user = User::new();
    // At the kick-off the home keeper is alone, in the middle of the left goal.
    let keeper = Pos2::new(79.0, 328.0);
    user.kick_off().press(Key::Home).drag(keeper, keeper + vec2(40.0, 0.0));
    let before = user.stored("NOR").unwrap().tactics[0].position_of(1).unwrap();
    let orders = user.orders_at_the_end();
    let Ok(Instruction::Place(after)) = orders[0].parse() else { panic!("{orders:?}") };
    assert!((after.player, after.x) == (1, before.x) && (80..110).contains(&(before.y - after.y)), "{after:?}");
}

#[test]
fn a_substitution_is_picked_from_the_list_and_a_tactic_says_what_it_would_spend() {
    let mut user = User::new();
    user.edit_elsewhere("NOR", |team| {
        let mut fresh = team.tactics[0].clone();
        fresh.name = "Fresh".to_owned();
        fresh.replace(2, Some(13));
        team.tactics.push(fresh);
    });
    let team = user.stored("NOR").unwrap();
    let name = |number| team.player(number).unwrap().surname();
    user.click("Match").kick_off().click("Subs").click(&format!("Take off {}", name(9)));
    assert!(user.click(&format!("Bring on {}", name(17))).sees("Left: 4 substitutions, in 2 stoppages"));
    let cost = format!("It uses 1 substitution and leaves 3: {} for {}.", name(13), name(2));
    assert!(user.click("Strategy").choose("Tactic", "Fresh").sees(&cost));
    assert_eq!(user.orders_at_the_end(), ["Substitution { off: 9, on: 17 }"]);
}

#[test]
fn half_time_is_a_pause_that_names_a_weakness_and_offers_the_order() {
    let mut user = User::with_a_weakness();
    user.fill("Seed", "7").click("Kick off").click("100×").wait_to_see("Start the second half");
    user.app.get_all_by_label_contains("m right of centre").next().unwrap().click();
    user.wait().click("Start the second half").wait_to_see("2nd half");
    let recording = user.skip_to_the_end().only_stored_match();
    let half_time = recording.ticks().find(|tick| tick.events.iter().any(|it| it.kind == EventKind::PeriodEnd));
    let order = &recording.fixture().orders[0];
    assert_eq!((order.side, order.tick), (Side::Home, half_time.unwrap().frame.tick));
}

#[test]
fn the_report_names_a_weakness_and_starts_the_lab_on_its_remedy() {
    let mut user = User::with_a_weakness();
    assert!(user.kick_off().skip_to_the_end().press(Key::Enter).click("Advice").sees("Our right flank is open"));
    user.app.get_all_by_label("Try it").next().unwrap().click();
    user.wait().click("Stop").wait_to_see("Try it");
    assert!(user.click("Tactics").sees("As played"));
    assert!(!user.click("Teams").sees("Full time"), "the header speaks of a match that has been seen to its end");
}

#[test]
fn a_locked_strategy_cannot_be_read_on_another_tab() {
    let mut user = User::new();
    user.click("Two players").click("Pick the home strategy").click("Lock it in and hide it");
    let is_closed = |user: &mut User| ["Teams", "Lab"].map(|tab| user.click(tab).sees("Closed until full time"));
    assert_eq!(is_closed(&mut user), [true; 2]);
    user.click("Match").click("Pick the away strategy").choose("Away team", "Northbridge");
    assert!(user.sees("is locked in") && !user.sees("Switch to 4-2-4"));
    user.click("Lock it in and hide it").kick_off();
    assert_eq!(is_closed(&mut user), [true; 2]);
    user.click("Match").skip_to_the_end();
    assert_eq!(is_closed(&mut user), [false; 2]);
}

#[test]
fn my_club_and_its_kit_are_there_when_the_app_is_next_opened() {
    let mut user = User::on_the_teams_tab();
    user.click("New team").fill("Team name", "Mine").click("Brazilian").click("Create");
    user.click("Club").click("This is my club").click("Hoops").click("Shorts: navy");
    let team = user.reopen().stored("Mine").unwrap();
    assert_eq!(team.kit.map(|kit| (kit.pattern, kit.shorts.is_some())), Some((Pattern::Hoops, true)));
    assert!(!team.players[0].shirt_name.is_empty());
    assert_eq!(user.kick_off().skip_to_the_end().only_stored_match().fixture().sheets[Side::Home].team().name, "Mine");
}
