//! What the commentator calls everybody.

use std::collections::BTreeMap;

use touchline_text::t;

use crate::engine::{Fixture, Side};

/// A name for each team and player that no other in the match shares.
#[derive(Clone, Debug)]
pub(super) struct Names {
    teams: [String; 2],
    players: BTreeMap<(Side, u8), String>,
}

impl Names {
    pub fn new(fixture: &Fixture) -> Self {
        let [home, away] = fixture.sheets.each_ref().map(|sheet| sheet.team());
        let everybody = || home.players.iter().chain(&away.players);
        let mut players = BTreeMap::new();
        for side in Side::BOTH {
            for player in &fixture.sheets[side].team().players {
                let name = if everybody().filter(|other| other.surname() == player.surname()).count() == 1 {
                    player.surname().to_owned()
                } else if everybody().filter(|other| other.name == player.name).count() == 1 {
                    player.name.clone()
                } else {
                    t!("analysis-namesake-player", name = player.surname(), side = label(side), number = player.number)
                };
                players.insert((side, player.number), name);
            }
        }
        let teams = Side::BOTH.map(|side| match &fixture.sheets[side].team().name {
            name if home.name == away.name => format!("{name} ({})", label(side)),
            name => name.clone(),
        });
        Self { teams, players }
    }

    pub fn team(&self, side: Side) -> &str {
        &self.teams[side]
    }

    pub fn player(&self, side: Side, number: u8) -> &str {
        self.players.get(&(side, number)).map_or(t!("analysis-unknown-player"), String::as_str)
    }
}

fn label(side: Side) -> &'static str {
    match side {
        Side::Home => t!("analysis-home"),
        Side::Away => t!("analysis-away"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::TeamSheet;
    use crate::club::testing::plain_team;

    #[test]
    fn namesakes_are_told_apart() {
        let (mut home, mut away) = (plain_team("Reds"), plain_team("Blues"));
        for (index, names) in
            [["Ana Reis", "Bo Lind"], ["Rui Silva", "Ivo Silva"], ["Jo Kim", "Jo Kim"]].iter().enumerate()
        {
            [home.players[index].name, away.players[index].name] = names.map(str::to_owned);
        }
        let [home, away] = [home, away].map(|team| TeamSheet::new(&team, None).unwrap());
        let names = Names::new(&Fixture::new(home, away, 0));
        assert_eq!([1, 2, 3].map(|number| names.player(Side::Home, number)), ["Reis", "Rui Silva", "Kim (home 3)"]);
    }
}
