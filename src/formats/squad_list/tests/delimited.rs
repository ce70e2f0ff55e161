//! Text as people and spreadsheets save it.

use super::*;

fn each_line(change: impl Fn(&str) -> String) -> String {
    CLEAN.lines().map(|line| change(line) + "\n").collect()
}

fn with_header(header: &str) -> String {
    format!("{header}\n{}", CLEAN.split_once('\n').unwrap().1)
}

#[test]
fn every_encoding_and_line_end_gives_the_same_players() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    for bytes in [
        CLEAN.into(),
        marked.clone().into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        utf16(&marked.replace(',', "\t"), u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(CLEAN, u16::to_le_bytes),
    ] {
        assert_eq!(players(bytes), clean_players());
    }
    let western = read(encoding_rs::WINDOWS_1252.encode(CLEAN).0);
    assert_eq!(western.teams[0].players, clean_players());
    western.assert_notes("Windows-1252");
}

#[test]
fn every_way_of_writing_the_cells_gives_the_same_players() {
    for text in [
        CLEAN.replace(',', ";").replace(";9", ";9,0"),
        CLEAN.replace(',', "\t"),
        each_line(|line| format!("\"{line}\"")),
        each_line(|line| format!("{line},2,30")).replacen(",2,30", ",Dribbling,Overall", 1),
        CLEAN.replace("No,", "#,").replace("\n1,", "\n=\"1\","),
        CLEAN.replace(',', "    "),
        format!("sep=:\n{}", CLEAN.replace(',', ":")),
        format!("\"sep=;\"\n{}", CLEAN.replace(',', ";")),
        each_line(|line| format!("| {} |\n|---|:--|", line.replace(',', " | "))),
        each_line(|line| format!("\"{}\"", line.replace(',', "\", \""))),
        each_line(|line| format!(",{line},,\n,,,\n")),
        each_line(|line| line.split(',').rev().collect::<Vec<_>>().join(",")),
        each_line(|line| format!("{line},\"a remark,\nof two lines\"")),
        CLEAN.replace(' ', "\u{a0} ").replace(',', " ,\u{200b}").replace('ê', "e\u{302}"),
        CLEAN.replace(",9", ",９").replace(",7", ",'7").replace("10,", "#10,"),
    ] {
        assert_eq!(players(&text), clean_players(), "{text}");
    }
}

#[test]
fn rows_that_are_not_players_are_left_out_and_reported() {
    let header = CLEAN.lines().next().unwrap();
    let text = format!("Our squad, 2026\nSeason:,26/27\n\n{CLEAN}11\n16,Total,,14,17,13,13,13,10,9\n,Ana Reis,Head coach\n\n,Printed by the club")
        .replace("5,J", &format!("{header}\n,Substitutes\n5,J"));
    let reading = read(text);
    assert_eq!(reading.teams[0].players, clean_players());
    reading.assert_notes("not a player: \"Substitutes\" (row 7), \"11\" (row 10), \"Total\" (row 11) and 1 more");
    reading.assert_notes("read as the coach: \"Ana Reis\" (row 12)");
}

#[test]
fn headers_are_known_in_five_languages_and_any_case() {
    for header in [
        "SHIRT NO.,player_name,pos,Speed (0-10),STAMINA,BallControl,tackling,passing,shooting,goalkeeping",
        "Camisa,Jogador,Posicao,Velocidade,Resistência,Domínio,Desarme,Passe,Finalização,Goleiro",
        "Dorsal,Nombre,Posición,Velocidad,Resistencia,Control,Entradas,Pase,Tiro,Portería",
        "N°,Joueur,Poste,Vitesse,Endurance,Contrôle,Tacle,Passes,Tir,Gardien",
        "Nr.,Spieler,Position,Tempo,Ausdauer,Ballkontrolle,Zweikampf,Passen,Schuss,Torwart",
    ] {
        assert_eq!(players(with_header(header)), clean_players(), "{header}");
    }
}

#[test]
fn cells_with_no_header_are_told_by_their_values() {
    let reading = read(with_header("").replace(',', "\t"));
    assert_eq!(reading.teams[0].players, clean_players());
    reading.assert_notes("no header was found");
    assert_eq!(sheets(&read("Ana Reis\nBea Luz\n").teams), ["list: 1 Ana Reis, 2 Bea Luz"]);
}

#[test]
fn names_are_told_from_nations_where_there_is_no_header() {
    assert_eq!(
        sheets(&read("4\tDF\tWales\tHuw Bevan\n9\tFW\tGhana\tKofi Adu").teams),
        ["list: 4 Huw Bevan, 9 Kofi Adu"]
    );
}

#[test]
fn a_list_typed_as_in_a_message_is_read() {
    let table = players("No,Name,Pos\n9,Kofi Adu,FW\n13,Na Li,GK");
    for text in [
        "9. Kofi Adu (FW)\n13. Na Li (GK)",
        "9 Kofi Adu ST\n13 Na Li GK",
        "9) Kofi Adu - Striker\n#13 - Na Li – Keeper",
    ] {
        assert_eq!(players(text), table, "{text}");
    }
    assert_eq!(sheets(&read("9 Kofi ADU\n13 Na LI").teams), ["list: 9 Kofi ADU, 13 Na LI"]);
}

#[test]
fn unknown_headings_open_and_can_be_given_their_meanings() {
    let mut list = open("Koszulka;Zawodnik;Pozycja\n7;Łukasz Żak;FW\n1;Jan Bąk;GK\n");
    assert_eq!(list.columns()[1].examples, ["Łukasz Żak", "Jan Bąk"]);
    list.set_meaning(1, Meaning::Ignored);
    assert_eq!(list.read(None).unwrap_err().remedies(), [Remedy::Columns]);
    list.set_meaning(list.column_called("ZAWODNIK").unwrap(), Meaning::Name);
    list.set_meaning(list.column_called("1").unwrap(), Meaning::Number);
    assert_eq!(sheets(&list.read(Some("Orły")).unwrap().teams), ["Orły: 7 Łukasz Żak, 1 Jan Bąk"]);

    list.set_meaning(2, Meaning::Name);
    assert_eq!(list.columns()[1].meaning, Meaning::Ignored);
}

#[test]
fn two_name_columns_are_joined_whichever_is_just_called_name() {
    for text in [
        "Nom;Prénom\nLE ROY;Zoé",
        "Nombre;Apellidos\nZoé;LE ROY",
        "Surname;First name\nLE ROY;Zoé",
        "Name;First name\nZoé LE ROY;Zoé",
        "first_name;last_name;name\nZoé Anne;Roy;Zoé LE ROY",
    ] {
        assert_eq!(players(text)[0].name, "Zoé LE ROY", "{text}");
    }
    assert_eq!(sheets(&read("Name\nRoy, Zoé\n't Hart\nNan").teams), ["list: 1 Roy, Zoé, 2 't Hart, 3 Nan"]);
}

#[test]
fn heights_and_weights_come_in_any_unit() {
    let bodies = |reading: &ReadTeams| -> Vec<_> {
        reading.teams[0].players.iter().map(|player| (player.traits.height, player.traits.weight)).collect()
    };
    let mixed = read("Name;Taille;Poids\nA;1,91;88.0\nB;-;n/a\nC;5'7\";150 lbs\nD;0;0");
    assert_eq!(bodies(&mixed), [(191, 88), (180, 75), (170, 68), (180, 75)]);

    let american = read("Name,Height,Weight\nA,75,194\nB,67,150");
    assert_eq!(bodies(&american), [(191, 88), (170, 68)]);
    american.assert_notes("height in inches from \"Height\"; weight in pounds from \"Weight\"");
}

#[test]
fn a_row_that_may_have_slipped_is_reported() {
    read(CLEAN.replace("DF,5,", "DF,")).assert_notes("check that each is in the right column: \"Jürgen Maß\" (row 3)");
}
