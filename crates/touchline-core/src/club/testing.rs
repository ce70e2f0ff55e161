//! A team for unit tests.

use super::{Attributes, Player, Position, Strategy, Tactic, Team};

/// Shirts 1–11 in a 4-4-2, with a reserve keeper (12) and six more on the bench (13–18).
pub fn plain_team(name: &str) -> Team {
    const KEEPER: [u8; 7] = [3, 6, 4, 2, 5, 0, 10];
    const BACK: [u8; 7] = [5, 6, 4, 8, 6, 1, 0];
    const MIDDLE: [u8; 7] = [5, 6, 6, 4, 6, 3, 0];
    const FORWARD: [u8; 7] = [6, 5, 6, 1, 4, 8, 0];
    let mut team = Team::new(name, name.chars().take(3).collect::<String>());
    for number in 1..=18 {
        let attributes = match number {
            1 | 12 => KEEPER,
            2..=5 | 13 | 14 => BACK,
            9 | 10 | 17 | 18 => FORWARD,
            _ => MIDDLE,
        };
        team.players.push(Player::new(number, format!("{name} {number}"), Attributes::new(attributes)));
    }
    let places = [
        (0, 640),
        (330, 390),
        (-330, 390),
        (110, 450),
        (-110, 450),
        (-100, 100),
        (345, -40),
        (100, 100),
        (100, -350),
        (-100, -310),
        (-345, -40),
    ];
    let positions = (1..).zip(places).map(|(player, (x, y))| Position { player, x, y }).collect();
    team.tactics.push(Tactic::new("4-4-2", Some(1), positions));
    team.strategies.push(Strategy::new("Default", "4-4-2"));
    team
}
