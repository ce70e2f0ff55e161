//! Who in a list is a player of this squad, and what he is called.

use super::*;

/// Eight players under a header, and then `more`.
fn with_eight(header: &str, more: &str) -> String {
    let rows =
        (1..).zip(["GK", "DF", "DF", "DF", "MF", "MF", "FW", "FW"]).map(|(n, line)| format!("{n}, P{n}, {line}\n"));
    format!("{header}\n{}{more}", String::from_iter(rows))
}

#[test]
fn the_manager_is_the_coach_under_whatever_code() {
    for job in ["MG", "MGR", "HC", "CT", "Manager", "Head Coach", "Allenatore", "Bondscoach"] {
        for header in ["== Vale", "No, Name, Position"] {
            let [team] = read(with_eight(header, &format!("\n-, Ana Reis, {job}\n"))).teams.try_into().unwrap();
            assert_eq!((team.players.len(), team.coach.as_str()), (8, "Ana Reis"), "{job} under {header}");
        }
    }
}

#[test]
fn other_staff_are_left_out_and_an_unnumbered_player_is_not() {
    let squad = |more| sheets(&read(with_eight("No, Name, Position", more)).teams).remove(0);
    for staff in
        [", Bo Hart, PHY", ", Bo Hart, Physio", ", Bo Hart, AC", "Coaching staff\n, Bo Hart, Video\n, Al Reed,"]
    {
        assert!(squad(staff).ends_with("8 P8"), "{staff}");
    }
    for player in [", Bo Hart, DF", ", Bo Hart, SUB", ", Bo Hart, Player/Coach", "9, Bo Hart, MG"] {
        assert!(squad(player).ends_with("9 Bo Hart"), "{player}");
    }
    assert_eq!(plays(&players("Nom,Poste\nAna,GB\nBea,DG\nCat,MG\nDee,BU")), ["GK", "LB", "LW", "ST"]);
    let fantasy = "web_name,element_type\nAna,1\nBea,DEF\nCat,AM\nDee,4";
    assert_eq!(sheets(&read(fantasy).teams), ["list: 1 Ana, 2 Bea, 3 Dee"]);
}

#[test]
fn former_players_are_not_the_squad() {
    let table = |name| format!("<table><tr><th>No.<th>Name<th>Pos<tr><td>1<td>{name}<td>GK</table>");
    for (text, name) in [
        (
            "=  Vale - Second Division 2031/32\n\nNo,Name,Pos\n1,Ana,GK\n\n== Past Players\n\nNo,Name,Pos\n7,Bea,MF"
                .to_owned(),
            "Vale",
        ),
        ("No,Name,Pos\n1,Ana,GK\nEhemalige Spieler\nNo,Name,Pos\n7,Bea,MF".to_owned(), "list"),
        ("No,Name,Pos\n1,Ana,GK\nFormer players\nMidfielders\n7,Bea,MF".to_owned(), "list"),
        ("No,Name,Pos,Status\n1,Ana,GK,injured\n7,Bea,MF,Retired".to_owned(), "list"),
        ("== Vale\n1, Ana, GK\n== Past Players\n7, Bea, MF".to_owned(), "Vale"),
        (format!("<h2>Squad</h2>{}<h2>Former players</h2><h3>Nineties</h3>{}", table("Ana"), table("Bea")), "list"),
    ] {
        let reading = read(&text);
        assert_eq!(sheets(&reading.teams), [format!("{name}: 1 Ana")], "{text}");
        reading.assert_notes("skipped, no longer in the squad: \"Bea\"");
    }
}

#[test]
fn a_titles_markup_is_no_part_of_a_teams_name() {
    for title in ["= Vale", "== Vale ==", "**Vale**", "## Vale", "= Vale - Cup", "= Vale squad 2030–31"] {
        let list = open(format!("{title}\nNo,Name,Pos\n1,Ana,GK"));
        assert_eq!(sheets(&list.read(None).unwrap().teams), ["Vale: 1 Ana"], "{title}");
        assert_eq!(sheets(&list.read(Some("Mine")).unwrap().teams), ["Mine: 1 Ana"], "{title}");
    }
}

#[test]
fn a_club_has_a_squad_for_each_season_or_tournament() {
    let table = |name| format!("<h3>Vale</h3><table><tr><th>Name<th>Pos<tr><td>{name}<td>GK</table>");
    for text in [
        "tournament_id,tournament_name,team_name,name,pos\nC1,Cup 2026,Vale,Ana,GK\nC2,Cup 2030,Vale,Bea,GK".to_owned(),
        "Stagione;Squadra;Giocatore;Ruolo\nCup 2026;Vale;Ana;P\nCup 2030;Vale;Bea;P".to_owned(),
        "= Cup 2026\n== Vale\n1, Ana, GK\n= Cup 2030\n== Vale\n1, Bea, GK".to_owned(),
        "= Vale - Cup 2026\nName,Pos\nAna,GK\n= Vale - Cup 2030\nName,Pos\nBea,GK".to_owned(),
        "Cup 2026\nClub,Name,Pos\nVale,Ana,GK\nCup 2030\nClub,Name,Pos\nVale,Bea,GK".to_owned(),
        format!("<h2>Cup 2026</h2>{}<h2>Cup 2030</h2>{}", table("Ana"), table("Bea")),
    ] {
        assert_eq!(sheets(&read(&text).teams), ["Vale (Cup 2026): 1 Ana", "Vale (Cup 2030): 1 Bea"], "{text}");
    }
    assert_eq!(sheets(&read("Season,Club,Name\n2030,Vale,Ana").teams), ["Vale: 1 Ana"]);
}

#[test]
fn a_year_parts_squads_unless_it_is_one_of_birth() {
    let list = |heading: &str, year: fn(usize) -> usize| {
        let rows = (0..20).map(|nth| format!("{},Vale,P{nth},{}\n", year(nth), 1 + nth % 10));
        read(format!("{heading},Club,Name,No\n{}", String::from_iter(rows)))
    };
    assert_eq!(
        [list("Year", |nth| 2030 + nth / 10), list("Year", |nth| 2000 + nth % 7)].map(|it| it.teams.len()),
        [2, 1]
    );
    list("Sezon", |nth| 1930 + nth / 10).assert_warns("may be several squads: \"Vale\"", "HEADING=season");
}

#[test]
fn a_word_for_no_value_is_no_part_of_a_name() {
    for missing in ["not applicable", "Not Applicable", "n/a", "NA", "NaN", "null", "-"] {
        assert_eq!(players(format!("given_name,family_name\n{missing},Linho\nNa,Nan"))[0].name, "Linho", "{missing}");
    }
    assert_eq!(players("given_name,family_name\nNa,Nan")[0].name, "Na Nan");
}

#[test]
fn a_column_of_links_is_not_one_of_names() {
    let text = "player,playerLabel,team,teamLabel\nhttp://example.org/Q1,Ana Reis,http://example.org/Q2,Vale";
    assert_eq!(sheets(&read(text).teams), ["Vale: 1 Ana Reis"]);
    assert!(refusal("player,pos\nhttps://example.org/1,GK").contains("cannot find the column with the players' names"));
}

#[test]
fn a_tournaments_squads_are_its_nations_and_a_clubs_foreigners_stay_in_it() {
    let list = |heading: &str, nation: fn(usize) -> usize| {
        let rows = (0..22)
            .map(|nth| format!("{},P{nth},{}\n", ["Ghana", "Wales"][nation(nth)], ["A", "B", "C", "D"][nth % 4]));
        Vec::from_iter(read(format!("{heading}\n{}", String::from_iter(rows))).teams.into_iter().map(|team| team.name))
    };
    for heading in ["Team,Player,Club", "Country,Player,Club", "Country,Player,Group"] {
        assert_eq!(list(heading, |nth| nth / 11), ["Ghana", "Wales"], "{heading}");
    }
    assert_eq!(list("Country,Player,Group", |nth| nth / 12), ["list"]);
}

#[test]
fn a_player_with_several_rows_or_columns_of_positions_is_one_player() {
    for text in ["Name,Position\nAna Reis,ST\nAna Reis,RW", "Name,Position,Alternative positions\nAna Reis,ST,RW"] {
        assert_eq!(plays(&players(text)), ["ST, RW"], "{text}");
    }
    assert_eq!(players("Name,Position\nDanilo,RB\nDanilo,CM").len(), 2);
}

#[test]
fn a_name_is_whole_and_has_nothing_after_it() {
    for text in [
        "Voornaam;Tussenvoegsel;Achternaam\nJan;van der;Berg",
        "?playerLabel\t?position\n\"Jan van der Berg\"@nl\tGK",
        "Name,Position\nJan van der Berg †,GK\nOpponent Total,",
        "Name,Position\nJan van der Berg - Pick Player,GK",
        "<table><tr><th>Name<th>Pos<tr><td>Jan van der Berg<br>on loan from Vale<td>GK</table>",
        "Name,Role,Position\nJan van der Berg,Player,GK\nBo Hart,Athletiktrainer,",
    ] {
        assert_eq!(Vec::from_iter(players(text).into_iter().map(|it| it.name)), ["Jan van der Berg"], "{text}");
    }
}

#[test]
fn a_name_is_no_title_and_a_list_of_only_former_players_is_a_squad() {
    assert_eq!(players("Ana Reis\nKevin Staff\nBo Hart\nCoaching staff:\nAl Reed").len(), 3);
    assert_eq!(players("== Former players\n1, Ana Reis, GKC\n2, Bo Hart, DF").len(), 2);
    let table = |name| format!("<table><tr><th>Name<th>Pos<tr><td>{name}<td>GK</table>");
    let page = |title| format!("<h2>Current squad</h2>{}<h2>{title}</h2>{}", table("Ana"), table("Bea"));
    assert_eq!(sheets(&read(page("Academy")).teams), ["list: 1 Ana", "Academy: 1 Bea"]);
    for title in ["Notable players", "Out on loan", "Sold"] {
        assert_eq!(sheets(&read(page(title)).teams), ["list: 1 Ana"], "{title}");
    }
}
