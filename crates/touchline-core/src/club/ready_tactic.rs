//! The tactics that fans know by sight, which data/tactics.toml defines.

use std::sync::LazyLock;

use serde::Deserialize;
use touchline_text::t;

use super::{Player, PlayerOrders, Position, Tactic, TeamOrders};

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct ReadyTactic {
    pub name: String,
    #[serde(flatten)]
    orders: TeamOrders,
    /// The keeper's first.
    positions: [ReadyPlace; Tactic::PLAYERS],
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
struct ReadyPlace {
    x: i16,
    y: i16,
    #[serde(flatten)]
    orders: PlayerOrders,
}

#[derive(Deserialize)]
struct File {
    tactics: Vec<ReadyTactic>,
}

impl ReadyTactic {
    pub fn all() -> &'static [Self] {
        #[expect(clippy::expect_used, reason = "the file is part of the binary, and a test reads it")]
        static FILE: LazyLock<File> =
            LazyLock::new(|| toml::from_str(include_str!("../../data/tactics.toml")).expect("the tactics are valid"));
        &FILE.tactics
    }

    /// For people. A tactic that is made from it is stored under `name`, whatever the language.
    pub fn label(&self) -> &str {
        self.label_and_about().0
    }

    pub fn about(&self) -> &str {
        self.label_and_about().1
    }

    fn label_and_about(&self) -> (&str, &str) {
        match self.name.as_str() {
            "Positional 4-3-3" => (t!("ready-positional"), t!("ready-positional-about")),
            "Gegenpress" => (t!("ready-gegenpress"), t!("ready-gegenpress-about")),
            "Low block and counter" => (t!("ready-low-block"), t!("ready-low-block-about")),
            "Route one" => (t!("ready-route-one"), t!("ready-route-one-about")),
            "Catenaccio" => (t!("ready-catenaccio"), t!("ready-catenaccio-about")),
            "Brazilian box 4-2-2-2" => (t!("ready-brazilian-box"), t!("ready-brazilian-box-about")),
            "Wing play 3-5-2" => (t!("ready-wing-play"), t!("ready-wing-play-about")),
            "Total football" => (t!("ready-total-football"), t!("ready-total-football-about")),
            name => (name, ""),
        }
    }

    /// With the players who best suit its roles; a draft if the squad is short.
    pub fn line_up(&self, name: String, squad: &[Player]) -> Tactic {
        let mut tactic = self.with_shirts(squad.iter().map(|player| player.number));
        tactic.pick_the_best(squad);
        Tactic { name, ..tactic }
    }

    /// With these shirts in the order of its places.
    pub fn with_shirts(&self, shirts: impl Iterator<Item = u8>) -> Tactic {
        let mut tactic = Tactic { name: self.name.clone(), orders: self.orders.clone(), ..Tactic::default() };
        for (player, &ReadyPlace { x, y, ref orders }) in shirts.zip(&self.positions) {
            tactic.positions.push(Position { player, x, y });
            tactic.edit_orders(player, |his| his.clone_from(orders));
        }
        Tactic { goalkeeper: tactic.positions.first().map(|place| place.player), ..tactic }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::plain_team;
    use crate::club::{Attribute, PlayerRole};

    #[test]
    fn each_ready_tactic_fills_itself_from_a_squad_in_any_order() {
        let mut team = plain_team("Reds");
        team.players[16].traits.height = 195;
        team.players.reverse();
        assert_eq!(ReadyTactic::all().len(), 8);
        for ready in ReadyTactic::all() {
            team.tactics[0] = ready.line_up("4-4-2".to_owned(), &team.players);
            assert_eq!(team.problems(), [], "{}", ready.name);
            assert!(ready.label() == ready.name && !ready.about().is_empty(), "{}", ready.name);
            for player in &team.players {
                let suits = match team.tactics[0].player_role(player.number) {
                    Some(PlayerRole::TargetMan) => player.traits.height == 195,
                    Some(PlayerRole::CentreBack) => player.attributes[Attribute::Tackling] == 8,
                    Some(PlayerRole::Poacher) => player.attributes[Attribute::Shooting] == 8,
                    role => role.is_none_or(|role| role.is_a_keepers() == player.is_a_keeper()),
                };
                assert!(suits, "{}: {player:?}", ready.name);
            }
        }
    }
}
