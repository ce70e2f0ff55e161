//! Saving, refusing and undoing edits.

use super::*;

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
    user.edit_elsewhere("NOR", |team| team.coach = "Them".to_owned());
    assert!(user.undo().sees("has been changed by another program"));
    assert_eq!(user.northbridge().coach, "Them");
}

#[test]
fn an_edit_that_would_overwrite_another_programs_asks_first() {
    let mut user = User::on_the_teams_tab();
    user.edit_elsewhere("NOR", |team| team.coach = "Them".to_owned());
    assert!(user.click("Shirt: claret").sees("Not saved: Northbridge has been changed by another program"));
    assert_eq!(user.northbridge().coach, "Them");
    assert_eq!(user.click("Keep mine").northbridge().kit.unwrap().shirt.to_string(), "#8a1538");
    assert_eq!(user.undo().northbridge().coach, "Them");
}

#[test]
fn an_edit_that_the_disk_refuses_stays_on_screen_until_it_can_be_stored() {
    let mut user = User::on_the_teams_tab();
    let other = rusqlite::Connection::open(&user.database).unwrap();
    other.execute_batch("CREATE TRIGGER full BEFORE INSERT ON players BEGIN SELECT RAISE(ABORT, 'full'); END").unwrap();
    assert!(user.fill("Coach", "Me").sees("Not saved: cannot use the database"));
    assert!(user.click("Match").sees("An edit to Northbridge is not saved") && !user.app.state_mut().may_close());
    other.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(user.wait().click("Keep editing").click("Try again").northbridge().coach, "Me");
}

#[test]
fn pasted_cells_are_previewed_corrected_imported_and_undone() {
    let mut user = User::on_the_teams_tab();
    user.app.event(egui::Event::Paste("Name\tPosition\tZip\nAna Lima\tGK\t31\nBia Reis\tST\t77\n".to_owned()));
    assert!(user.wait().sees("Bia Reis") && user.stored("Lima").is_none());
    user.choose("Meaning of Zip", crate::workflows::import::Meaning::Number.title())
        .fill("Team name", "Lima")
        .click("Import the team");
    assert_eq!(user.stored("Lima").unwrap().player(77).unwrap().name, "Bia Reis");
    assert!(user.undo().stored("Lima").is_none());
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
fn another_programs_change_is_shown_and_not_overwritten() {
    let mut user = User::on_the_teams_tab();
    user.edit_elsewhere("NOR", |team| team.name = "Southbridge".to_owned());
    user.app.state_mut().refresh();
    user.wait().fill("Coach", "Me");
    assert_eq!(user.stored("NOR").map(|team| [team.name, team.coach]).unwrap(), ["Southbridge", "Me"]);
}
