mod columns;
mod delimited;
mod exports;
mod faults;
mod layouts;
mod pages;
mod people;
mod properties;
mod squads;
mod workbooks;

use super::*;
use crate::club::{Attribute, Attributes, Player, Team};

/// Three players with our own attributes. `squad.xls` holds the same cells.
const CLEAN: &str = "\
No,Name,Position,Speed,Stamina,Control,Tackling,Passing,Shooting,Goalkeeping
1,Inês Barata,GK,2,6,4,3,5,0,9
5,Jürgen Maß,DF,5,7,3,9,4,2,0
10,Noé Lefèvre,FW,7,4,6,1,4,8,0
";

fn clean_players() -> Vec<Player> {
    let player = |number, name, points| Player::new(number, name, Attributes::new(points));
    vec![
        player(1, "Inês Barata", [2, 6, 4, 3, 5, 0, 9]),
        player(5, "Jürgen Maß", [5, 7, 3, 9, 4, 2, 0]),
        player(10, "Noé Lefèvre", [7, 4, 6, 1, 4, 8, 0]),
    ]
}

#[track_caller]
fn open(bytes: impl AsRef<[u8]>) -> SquadList {
    SquadList::parse(bytes.as_ref(), "list").unwrap()
}

#[track_caller]
fn read(bytes: impl AsRef<[u8]>) -> ReadTeams {
    open(bytes).read(None).unwrap()
}

/// The players of a file that holds one team.
#[track_caller]
fn players(bytes: impl AsRef<[u8]>) -> Vec<Player> {
    let [team] = read(bytes).teams.try_into().unwrap();
    team.players
}

#[track_caller]
fn refusal(bytes: impl AsRef<[u8]>) -> String {
    SquadList::parse(bytes.as_ref(), "list").and_then(|list| list.read(None)).unwrap_err().to_string()
}

fn points(player: &Player) -> [u8; 7] {
    Attribute::ALL.map(|attribute| player.attributes[attribute])
}

fn plays(squad: &[Player]) -> Vec<String> {
    squad.iter().map(Player::plays_in_words).collect()
}

/// Each team as `Name: 1 Player, 2 Player`.
fn sheets(teams: &[Team]) -> Vec<String> {
    let shirt = |player: &Player| format!("{} {}", player.number, player.name);
    let sheet =
        |team: &Team| format!("{}: {}", team.name, team.players.iter().map(shirt).collect::<Vec<_>>().join(", "));
    teams.iter().map(sheet).collect()
}

impl ReadTeams {
    #[track_caller]
    fn assert_warns(&self, doubt: &str, cure: &str) {
        assert!(
            self.warnings.iter().any(|it| it.doubt.contains(doubt) && it.cure.contains(cure)),
            "{:#?}",
            self.warnings
        );
    }

    #[track_caller]
    fn assert_notes(&self, part: &str) {
        assert!(self.notes.iter().any(|note| note.contains(part)), "{part}: {:#?}", self.notes);
    }
}
