//! Builds two teams, plays them and reads the events: `cargo run --release --example two_teams`.

use touchline::club::{Attributes, Player, Position, Strategy, Tactic, Team, TeamSheet};
use touchline::engine::{EventKind, Fixture, Match, Runner};

/// A 4-4-2. Across the pitch x runs from -470 to 470, and y from 700 at its own goal to -700.
const PLACES: [(i16, i16); 11] = [
    (0, 650),
    (-300, 400),
    (-100, 450),
    (100, 450),
    (300, 400),
    (-300, 50),
    (-100, 100),
    (100, 100),
    (300, 50),
    (-80, -250),
    (80, -250),
];

/// Attributes are speed, stamina, control, tackling, passing, shooting and goalkeeping: 30 points in all.
fn team(name: &str, short_name: &str, outfield: [u8; 7]) -> Team {
    let (mut team, mut positions) = (Team::new(name, short_name), Vec::new());
    for (number, (x, y)) in (1..).zip(PLACES) {
        let attributes = if number == 1 { [3, 5, 4, 3, 5, 0, 10] } else { outfield };
        team.players.push(Player::new(number, format!("{name} {number}"), Attributes::new(attributes)));
        positions.push(Position { player: number, x, y });
    }
    team.tactics.push(Tactic::new("4-4-2", Some(1), positions));
    team.strategies.push(Strategy::new("Default", "4-4-2"));
    team
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let teams = [team("Runners", "RUN", [8, 7, 4, 4, 3, 4, 0]), team("Passers", "PAS", [4, 5, 6, 4, 7, 4, 0])];
    let fixture = Fixture::new(TeamSheet::new(&teams[0], None)?, TeamSheet::new(&teams[1], None)?, 7);
    let outcome = Match::start(&fixture, Runner::Threads)?.finish(|tick| {
        for event in &tick.events {
            let minute = event.clock.minute_label();
            match event.kind {
                EventKind::Goal { team, .. } => println!("{minute}' Goal for the {}", teams[team].name),
                EventKind::Card { team, player, colour, .. } => {
                    println!("{minute}' {colour:?} card: {} {player}", teams[team].name)
                }
                _ => {}
            }
        }
    })?;
    println!("{} {}–{} {}", teams[0].name, outcome.score[0], outcome.score[1], teams[1].name);
    Ok(())
}
