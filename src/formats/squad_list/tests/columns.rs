//! Columns that are told by their values as well as their headings, and the warnings of weak guesses.

use super::*;
use crate::club::Foot;

#[test]
fn headings_are_known_without_accents_run_together_and_in_italian_and_dutch() {
    let rows = "\nAna,MF,70,72,95,15\nBea,MF,70,72,15,95";
    let plain = players(format!("Name,Position,Speed,Passing,Shooting,Tackling{rows}"));
    for header in [
        "Nombre,Posicion,Velocidad,Pases,Finalizacion,Marcacion",
        "Nome,Posicao,Velocidade,Passe,Finalizacao,Desarme",
        "PlayerName,Position,TopSpeed,ShortPassAccuracy,ShotAccuracy,Defence",
        "player_name,position,stat_pace,passing_rating,finishing_skill,standing_tackle",
        "Spieler,Position,Tempo,Kurze Paesse,Abschluss,Graetsche",
        "Giocatore,Ruolo,Velocita,Passaggi,Tiro,Contrasto",
        "Speler,Positie,Snelheid,Passen,Schieten,Verdedigen",
    ] {
        let reading = read(format!("{header}{rows}"));
        assert_eq!((&reading.teams[0].players, &reading.warnings[..]), (&plain, &[][..]), "{header}");
    }
    for text in [
        "Giocatore;Ruolo;Squadra;Maglia\nAna;Attaccante;Vale;9\nBea;Portiere;Vale;12",
        "Speler;Positie;Club;Rugnummer\nAna;Aanvaller;Vale;9\nBea;Doelman;Vale;12",
    ] {
        assert_eq!(
            (sheets(&read(text).teams), plays(&players(text))),
            (vec!["Vale: 9 Ana, 12 Bea".into()], vec!["ST".into(), "GK".into()])
        );
    }
}

#[test]
fn positions_are_found_under_any_heading_and_the_more_exact_are_taken() {
    let reading = read("Name,Nat,Sex,Pozycja\nAna,POR,F,GK\nBea,POR,M,RW");
    assert_eq!(plays(&reading.teams[0].players), ["GK", "RW"]);
    reading
        .assert_warns("\"Pozycja\" was read as the position, based only on its values", "--column \"Pozycja=ignored\"");
    assert_eq!(plays(&players("Name,Nat,Sex\nAna,POR,F\nBea,POR,M")), ["", ""]);
    assert_eq!(plays(&players("Position,Name,Job\n1,Ana,GK\n2,Bea,LB")), ["GK", "LB"]);
    assert_eq!(
        plays(&players("name,position,sub_position\nAna,Attack,Left Winger\nBea,Defender,Right-Back")),
        ["LW", "RB"]
    );
}

#[test]
fn percentages_beside_ratings_are_ignored_and_do_not_set_the_scale() {
    let list = |header: &str, more: &str| {
        format!("Name,Pac,Sta,Tck,Pas,Fin{header}") + &format!("\nAna,13,15,17,11,5{more}").repeat(3)
    };
    for (header, more) in [
        (",Tck %,Pas %", ",81%,88%"),
        (",Tck %,Pas %", ",0.81,0.88"),
        (",Tackle,Pass", ",81%,88%"),
        (",Tackle,Pass", ",0.81,0.88"),
        (",Pass (%),Pass", ",81,88"),
    ] {
        assert_eq!(players(list(header, more)), players(list("", "")), "{header}");
    }
    assert_eq!(players("Name,Tck %,Pas %,Shot %\nAna,81,88,40"), players("Name\nAna"));
}

#[test]
fn a_form_that_is_some_other_statistic_is_ignored_with_a_warning() {
    for form in ["-2", "3.5"] {
        let reading = read(format!("Name,Pos,form\n{}Bea,DF,{form}", "Ana,GK,4\n".repeat(20)));
        assert!(reading.teams[0].players.iter().all(|player| player.traits.form == 5), "{form}");
        reading.assert_warns("\"form\" was ignored", "--column \"form=form\"");
    }
    assert_eq!(players("Name,Pos,Form\nAna,GK,7")[0].traits.form, 7);
}

#[test]
fn two_columns_of_feet_give_the_better_one() {
    for (header, rows) in [
        ("Left Foot,Right Foot", ["Very Strong,Weak", "Strong,Very Strong", "Fairly Strong,Very Strong"]),
        ("left_foot,right_foot", ["20,6", "20,17", "11,20"]),
        ("Pé esquerdo,Pé direito", ["sim,não", "sim,sim", "não,sim"]),
    ] {
        let squad = players(format!("Name,{header}\nAna,{}\nBea,{}\nCat,{}", rows[0], rows[1], rows[2]));
        assert_eq!(
            Vec::from_iter(squad.iter().map(|it| it.traits.foot)),
            [Foot::Left, Foot::Both, Foot::Right],
            "{header}"
        );
    }
}

#[test]
fn what_looks_useful_is_never_ignored_in_silence() {
    let text = "Name,Age,Pace,Strzaly,Odbior\nAna Reis,21,80,70,30\nBea Hart,30,60,40,85";
    read(text).assert_warns("look like ratings: \"Strzaly\", \"Odbior\"", "--column HEADING=stamina");
    read("Name,Nazwisko\nAna,Reis\nBea,Hart")
        .assert_warns("\"Nazwisko\" was ignored, but looks like names", "=last-name");
    read("Zawodnik,Position\nAna Reis,GK\nBea Hart,DF").assert_warns("\"Zawodnik\" was read as the name", "=ignored");
    read("Name,Overall\nAna,4\nBea,5").assert_warns("read on a 0–10 scale, but none is above 5", "--scale");

    read("Name;POS;Speed;Stamina;Pass\nAna;0;70;70;70")
        .assert_warns("\"POS\" was ignored, but may hold positions", "=position");
    read("Name,Position,Pass\nAna,GK,55").assert_warns("strength depends on \"Pass\"", "Pass=ignored");
    read("Ana Reis\n€5.00m\nBea Hart\nCat Orr")
        .assert_warns("does not look like a person's name: \"€5.00m\" (row 2)", "--column");
    assert_eq!(read("Ana Reis\nBea Hart").warnings, []);

    let mut list = open(text);
    list.set_meaning(3, Meaning::Attribute(Attribute::Shooting));
    list.set_meaning(4, Meaning::Attribute(Attribute::Tackling));
    assert_eq!((list.read(None).unwrap().warnings, read(CLEAN).warnings), (vec![], vec![]));
}
