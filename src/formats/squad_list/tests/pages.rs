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
    reading.assert_notes("left out, as not like the squad");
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
    reading.assert_notes("\"Coach: Ana REIS\" (row 6)");
    reading.assert_notes("attributes come from the position");

    let single = "=  Norway - Coast Cup 2031\n  1,  Odd Lunde,   GK,   5/0  , b. 2005,  Vestvik (NOR)\n";
    assert_eq!(sheets(&read(single).teams), ["Norway: 1 Odd Lunde"]);
    assert!(refusal(format!("{single}  2,\n")).starts_with("list:3: \"2,\" is not like"));
}
