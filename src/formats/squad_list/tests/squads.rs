//! Clubs, shirts and the eleven.

use super::*;
use crate::club::{Role, TeamSheet};

#[test]
fn each_club_is_a_team_and_one_can_be_picked() {
    let list = open("Name,Club,Foot\nAna,Vale,L\nBea,Harbour,sideways\nCat,VALE ,R\nDee,,R\n");
    assert!(list.names_its_clubs() && list.read(None).is_err());
    assert_eq!(sheets(&list.read(Some("vale")).unwrap().teams), ["Vale: 1 Ana, 2 Cat"]);
    assert_eq!(sheets(&list.read(Some("No club")).unwrap().teams), ["No club: 1 Dee"]);
    let message = list.read(Some("Harbor")).unwrap_err().to_string();
    assert!(message.starts_with("list: has no team called \"Harbor\", only \"Harbour\""), "{message}");
    assert!(!open(CLEAN).names_its_clubs());
}

#[test]
fn a_club_may_be_named_once_for_the_rows_below() {
    for text in [
        "Club,Name,Pos\nVale,Ana,GK\n,Bea,DF\nHarbour,Cat,GK\n,Dee,DF",
        "Vale\nName,Pos\nAna,GK\nBea,DF\n\nHarbour\nName,Pos\nCat,GK\nDee,DF",
    ] {
        assert_eq!(sheets(&read(text).teams), ["Vale: 1 Ana, 2 Bea", "Harbour: 1 Cat, 2 Dee"], "{text}");
    }
}

#[test]
fn a_sections_title_gives_its_players_their_position() {
    let squad = players("No,Name\nGoalkeepers\n13,Ana\nAttaquants\n9,Bea\n");
    let typical = [Role::Goalkeeper, Role::Forward].map(Role::typical_attributes);
    assert_eq!(squad.iter().map(|player| player.attributes).collect::<Vec<_>>(), typical);
}

#[test]
fn a_club_too_large_for_one_team_is_split_and_nobody_is_lost() {
    let reading =
        read((0..200).fold("Name,Club\n".to_owned(), |text, count| text + &format!("P{count},Free agents\n")));
    let sizes: Vec<_> = reading.teams.iter().map(|team| (team.name.as_str(), team.players.len())).collect();
    assert_eq!(sizes, [("Free agents", 67), ("Free agents (part 2)", 67), ("Free agents (part 3)", 66)]);
    reading.assert_notes("split into parts");
    assert!(reading.notes.len() < 8, "{:#?}", reading.notes);
}

#[test]
fn missing_repeated_and_impossible_shirts_are_assigned() {
    let reading = read("Number,Name,Position\n,Ana,DF\n2,Bea,DF\n2,Cat,MF\n-,Dee,GK\n104,Eve,FW\n3,Fay,FW");
    assert_eq!(sheets(&reading.teams), ["list: 4 Ana, 2 Bea, 5 Cat, 1 Dee, 6 Eve, 3 Fay"]);
    reading.assert_notes("one was assigned: \"Ana\" (row 2), \"Dee\" (row 5)");
    reading.assert_notes("another was assigned: \"Cat\" (row 4), \"Eve\" (row 6)");
}

/// Shirts from 1, with these positions and overall ratings.
fn team_of(squad: &str) -> Team {
    let rows = (1..)
        .zip(squad.split(' '))
        .map(|(number, player)| format!("{number},P{number},{}\n", player.replace(':', ",")));
    read(format!("No,Name,Position,Overall\n{}", rows.collect::<String>())).teams.remove(0)
}

#[test]
fn the_best_eleven_play_where_the_list_puts_them() {
    let team = team_of("ST:90 ST:88 ST:60 CM:80 CM:80 CM:80 LW:85 RW:85 LB:50 CB:50 CB:50 RB:50 GK:40 GK:55");
    let tactic = &team.tactics[0];
    assert_eq!((tactic.name.as_str(), tactic.goalkeeper), ("4-3-3", Some(14)));
    assert_eq!([9, 10, 11, 12].map(|number| tactic.role_of(number)), [Some(Role::Defender); 4]);
    assert_eq!([1, 2, 3, 13].map(|number| tactic.role_of(number)), [Some(Role::Forward), None, None, None]);
    let sides = [7, 9, 8, 12].map(|number| tactic.position_of(number).unwrap().x / 300);
    assert_eq!(sides, [-1, -1, 1, 1]);
}

#[test]
fn any_eleven_can_play_and_ten_get_no_tactic() {
    for player in ["GK:70", "ST:70", ":"] {
        let mut team = team_of(&[player; 11].join(" "));
        team.short_name = "ANY".to_owned();
        assert!(TeamSheet::new(&team, None).is_ok(), "{player}");
        assert_eq!(team_of(&[player; 10].join(" ")).tactics, []);
    }
    assert_eq!(team_of(&[":"; 11].join(" ")).tactics[0].goalkeeper, Some(1));
}
