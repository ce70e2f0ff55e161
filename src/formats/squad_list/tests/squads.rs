//! Clubs, shirts and the eleven.

use super::*;
use crate::club::{Order, Role, Switch, TeamSheet};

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
    assert_eq!(squad, players("No,Name,Pos\n13,Ana,GK\n9,Bea,FW"));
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
    let team = team_of("ST:90 ST:78 ST:60 DM:80 CM:80 CM:80 LW:85 RW:85 LB:50 CB:50 CB:50 RB:50 GK:40 GK:55");
    let tactic = &team.tactics[0];
    assert_eq!((tactic.name.as_str(), tactic.goalkeeper), ("4-3-3", Some(14)));
    assert_eq!([9, 10, 11, 12].map(|number| tactic.role_of(number)), [Some(Role::Defender); 4]);
    assert_eq!([1, 2, 3, 13].map(|number| tactic.role_of(number)), [Some(Role::Forward), None, None, None]);
    let sides = [7, 9, 8, 12].map(|number| tactic.position_of(number).unwrap().x / 300);
    assert_eq!(sides, [-1, -1, 1, 1]);
}

#[test]
fn a_star_winger_starts_on_his_wing_and_lines_alone_give_their_formation() {
    let team = team_of("GK:70 RB:70 CB:70 CB:70 LB:70 CM:70 CM:70 LM:70 RM:70 ST:70 ST:70 RW:90");
    assert!(team.tactics[0].position_of(12).is_some_and(|at| at.x > 300 && at.y < 0), "{:?}", team.tactics[0]);
    for (lines, formation) in [([4, 4, 2], "4-4-2"), ([4, 3, 3], "4-3-3")] {
        let outfield = ["DF:70 ", "MF:70 ", "FW:70 "].iter().zip(lines).map(|(line, count)| line.repeat(count));
        assert_eq!(team_of(&(String::from_iter(outfield) + "GK:70")).tactics[0].name, formation);
    }
}

#[test]
fn an_imported_team_brings_on_like_for_like_and_chases_a_match() {
    let team = team_of("GK:80 RB:80 CB:80 CB:80 LB:80 DM:80 CM:80 CM:80 LW:80 RW:80 ST:80 GK:76 LB:76 RW:76");
    let switches = &team.strategies[0].switches;
    let change = |it: &Switch| if let Order::Substitution { off, on } = it.order { off.zip(on) } else { None };
    assert_eq!(std::collections::BTreeSet::from_iter(switches.iter().filter_map(change)), [(5, 13), (10, 14)].into());
    assert!(switches.iter().any(|it| it.holds(80, -1, 0) && it.order == Order::Tactic(Some("Chasing".to_owned()))));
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
