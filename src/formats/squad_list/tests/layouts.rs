//! Titles, sections and headers that could pass for players or clubs, and players that could pass for them.

use super::*;

const VALE: &str = "1,Al Reed,GK\n4,Bo Hart,DF";
const HILL: &str = "1,Ed Moss,GK\n4,Fy Lane,DF";

fn names(text: &str) -> Vec<String> {
    players(text).into_iter().map(|player| player.name).collect()
}

#[test]
fn a_nickname_is_a_player_and_a_section_is_reported() {
    assert_eq!(names("Al\nCam\nEd\nDel"), ["Al", "Cam", "Ed", "Del"]);
    let reading = read("GK\nAl Reed\nForwards\nCam");
    assert_eq!(sheets(&reading.teams), ["list: 1 Al Reed, 2 Cam"]);
    reading.assert_notes("the position of the players below: \"GK\" (row 1), \"Forwards\" (row 3)");
}

#[test]
fn dc_goes_by_the_language_of_the_other_positions_and_is_reported() {
    for (others, like, note) in [("GR\nB;MCO\nC;PL", "CB", "centre-back,"), ("Portero\nB;MC", "FW", "centre-forward,")]
    {
        let list = |position| format!("Nome;Pos\nA;{others}\nZ;{position}");
        assert_eq!(players(list("DC")), players(list(like)));
        read(list("DC")).assert_notes(note);
    }
}

#[test]
fn titles_under_one_header_are_clubs_but_sections_are_not() {
    let two = ["Vale United: 1 Al Reed, 4 Bo Hart", "Hill Rovers: 1 Ed Moss, 4 Fy Lane"];
    assert_eq!(sheets(&read(format!("No,Name,Pos\nVale United\n{VALE}\nHill Rovers\n{HILL}")).teams), two);
    assert_eq!(sheets(&read(format!("No,Name,Pos\n,Vale United\n{VALE}\n,Hill Rovers\n{HILL}")).teams), two);
    assert_eq!(names(&format!("Starters\nNo,Name,Pos\n{VALE}\nSubstitutes\nNo,Name,Pos\n{HILL}")).len(), 4);
    assert_eq!(names("Name,Pos\nAl Reed\nBo Hart,DF\nEd Moss\nFy Lane,DF").len(), 4);
}

#[test]
fn a_typed_lists_title_and_coach_are_no_players_but_a_keeper_set_apart_is() {
    let three = ["Al Reed", "Bo Hart", "Cy Dunn"];
    for text in [
        "Vale United\n\nAl Reed\nBo Hart\nCy Dunn\n\nCoach: Ed Moss",
        "Vale United\n\n1. Al Reed (GK)\n4. Bo Hart (DF)\n9. Cy Dunn (FW)",
        "Al Reed\n\nBo Hart\n\nCy Dunn",
    ] {
        assert_eq!(names(text), three, "{text}");
    }
}

#[test]
fn a_typed_list_may_group_its_players_or_put_the_position_first() {
    let table = players("No,Name,Pos\n1,Al Reed,GK\n4,Bo Hart,DF\n5,Fy Lane,DF");
    for text in [
        "Our squad\nGoalkeepers: 1 Al Reed\nDefenders: 4 Bo Hart, 5 Fy Lane,",
        "1.GK Al Reed\n4-DF Bo Hart\n5) DF Fy Lane",
    ] {
        assert_eq!(players(text), table, "{text}");
    }
    assert_eq!(names("Al Reed, Bo Hart, Cy Dunn, Ed Moss").len(), 4);
}

#[test]
fn a_gap_in_a_table_lined_up_with_spaces_shifts_nothing() {
    let aligned = "Name     Pos  Speed  Passing  Shooting\nAl Reed  FW      70                 90\n         MF\n";
    assert_eq!(players(aligned), players("Name,Pos,Speed,Passing,Shooting\nAl Reed,FW,70,,90"));
}

#[test]
fn a_header_on_two_rows_is_one() {
    let text = CLEAN.replace("No,Name,Position,", "No,Name,Position,Physical,,Technical,,,,\n,,,");
    assert_eq!(players(text), clean_players());
}

#[test]
fn one_slip_in_a_short_list_rescales_nobody() {
    assert!(refusal("Name,Overall\nA,15\nB,12\nC,41\nD,14\nE,13").starts_with("list:4: Overall is \"41\""));
}
