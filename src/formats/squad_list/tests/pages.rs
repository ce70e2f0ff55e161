//! Web pages, and openfootball's text.

use super::*;
use crate::club::Role;

fn roles(team: &Team) -> Vec<Role> {
    team.players.iter().map(|player| likely_role(player.attributes)).collect()
}

#[test]
fn a_table_with_its_end_tags_left_out_gives_the_same_players() {
    let rows =
        CLEAN.replace(',', "<TD align=left>").replace('ü', "&uuml;").replace('é', "&#233;").replace('\n', "\n<tr><td>");
    let page = format!("<!DOCTYPE html><script>let a = '<table><td>';</script><TABLE><tr><td>{rows}");
    assert_eq!(players(page), clean_players());
}

#[test]
fn an_encyclopedias_squad_is_found_among_its_other_tables() {
    let header = "<tr><th>No.</th><th><abbr>Pos.</abbr></th><th>Nation</th><th>Player</th></tr>";
    let reading = read(format!(
        "<html><table><tr><th>Full name</th><td>Harbour F.C.</td></tr><tr><th>Founded</th><td>1901</td></tr></table>
        <h2>Current squad<span class=mw-editsection>[edit]</span></h2>
        <table><tr><td><table>{header}
            <tr><td>1<td><span style='display: none'>1</span>GK<td>WAL<td><a>Huw
                Bevan</a> <i>(captain)</i><sup>[3]</sup></table>
        <td><table>{header}<tr><td>9<td>FW<td>GHA<td>Kofi&nbsp;Adu (on loan from Vale)</table></table>
        <h2>Staff</h2><table><tr><th>Position<th>Name<tr><td>Manager<td>Ana Reis</table>"
    ));
    assert_eq!(sheets(&reading.teams), ["list: 1 Huw Bevan, 9 Kofi Adu"]);
    assert_eq!(roles(&reading.teams[0]), [Role::Goalkeeper, Role::Forward]);
    reading.assert_notes("do not look like the squad");
}

#[test]
fn national_squads_are_named_by_their_headings_and_not_by_their_players_clubs() {
    let squad = |nation, player| {
        format!(
            "<h3>{nation}</h3><table><tr><th>No.<th>Pos.<th>Player<th>Caps<th>Club<tr><td>4<td>DF<td>{player}<td>31<td>Vale</table>"
        )
    };
    let page = squad("Ghana", "Kofi Adu") + &squad("Wales", "Huw Bevan");
    assert_eq!(sheets(&read(page).teams), ["Ghana: 4 Kofi Adu", "Wales: 4 Huw Bevan"]);
}

#[test]
fn spanned_cells_and_a_position_under_the_name_are_read() {
    let player = |name, position| format!("<table><tr><td rowspan=2><img><td><a>{name}</a><tr><td>{position}</table>");
    let reading = read(format!(
        "<table><tr><th colspan=4>Squad<tr><th>Club<th>#<th>Player<th>Foot
        <tr><td rowspan=2>Vale<td>3<td>{}<td>left<tr><td>-<td>{}<td>right</table>",
        player("Rhys Orr", "Left-Back"),
        player("Ivo Cruz", "Goalkeeper"),
    ));
    assert_eq!(sheets(&reading.teams), ["Vale: 3 Rhys Orr, 1 Ivo Cruz"]);
    assert_eq!(roles(&reading.teams[0]), [Role::Defender, Role::Goalkeeper]);
}

#[test]
fn openfootballs_squads_give_a_team_each() {
    let reading = read(
        "= Coast Cup 2031   # 2 Teams

== Ria Nova (POR)   # 2 Players
     12, Abel MOTA (BRA),     GK,  b. 2004/02/01
      7, Caio DE SÁ           FW,  b. 2006/06/30
  Coach: Ana REIS

== Vestvik
  (3)  DF  Odd Lunde    ## 14, Vestvik
         Per Aas,  MF,  b. 1899/01/12
",
    );
    assert_eq!(sheets(&reading.teams), ["Ria Nova: 12 Abel MOTA, 7 Caio DE SÁ", "Vestvik: 3 Odd Lunde, 2 Per Aas"]);
    assert_eq!(roles(&reading.teams[0]), [Role::Goalkeeper, Role::Forward]);
    assert_eq!(roles(&reading.teams[1]), [Role::Defender, Role::Midfielder]);
    assert_eq!(reading.teams[0].coach, "Ana REIS");
    reading.assert_notes("attributes come from the position");

    let single = "=  Norway - Coast Cup 2031\n  1,  Odd Lunde,   GK,   5/0  , b. 2005,  Vestvik (NOR)\n";
    assert_eq!(sheets(&read(single).teams), ["Norway: 1 Odd Lunde"]);
    assert!(refusal(format!("{single}  2,\n")).starts_with("list:3: \"2,\" is not in the form"));
}

#[test]
fn what_a_browser_hides_is_not_read() {
    let page = |head: &str, cell: &str, row: &str| {
        let table = format!("<table><tr><th>No.<th>Name<th>Pos{row}<tr><td>9<td>{cell}Teo Wren<td>FW</table>");
        sheets(&read(format!("<html><head><title>Title</title>{head}</head>{table}")).teams)
    };
    let style = "<style>/* a */ .a, td i.key, .shut .b { display: none } @media print { td { color: red } .b { display: none } }</style>";
    for cell in [
        "<noscript><img>photo</noscript>",
        "<b hidden>Wren, <b>Teo</b></b>",
        "<div style='color: red; DISPLAY : none'>Wren</div>",
        "<span style=visibility:hidden>Wren</span>",
        "<template>Wren</template><img hidden>",
        "<span class='x sr-only'>Wren</span>",
        "<i class=key>Wren</i><span class=b>",
        "<div class=a><table><tr><td>Wren</table></div>",
    ] {
        assert_eq!(page(style, cell, ""), ["list: 9 Teo Wren"], "{cell}");
    }
    for row in
        ["<tr hidden><td>1<td>Bo<td>GK", "<th hidden>Key", "<tbody style=display:none><tr><td>1<td>Bo<td>GK</tbody>"]
    {
        assert_eq!(page("", "", row), ["list: 9 Teo Wren"], "{row}");
    }
}

#[test]
fn a_caption_names_the_team_and_a_span_of_no_rows_reaches_the_end_of_its_group() {
    let reading = read(
        "<h2>Squad</h2><table><caption>Vale <b>Rovers</b></caption><thead><tr><th>Pos<th>Name
        <tbody><tr><td rowspan=0>CB<td>Ana<tr><td>Bea<tr><td>Cat<tbody><tr><td>ST<td>Dee</table>",
    );
    assert_eq!(sheets(&reading.teams), ["Vale Rovers: 2 Ana, 3 Bea, 4 Cat, 5 Dee"]);
    assert_eq!(plays(&reading.teams[0].players), ["CB", "CB", "CB", "ST"]);
}

#[test]
fn a_page_is_read_in_the_charset_that_it_declares_unless_it_has_been_saved_as_unicode() {
    for head in [
        "<!-- <meta charset=koi8-r> --><meta charset='ISO-8859-2'>",
        "<META http-equiv=Content-Type content='text/html; charset=latin2'>",
        "<?xml version='1.0' encoding='iso-8859-2'?>",
    ] {
        let page = format!("{head}<table><tr><th>Name<th>Pos<tr><td>Łuk Żak<td>GK</table>");
        assert_eq!(players(encoding_rs::ISO_8859_2.encode(&page).0)[0].name, "Łuk Żak", "{head}");
        assert_eq!(players(page)[0].name, "Łuk Żak", "{head}");
    }
}
