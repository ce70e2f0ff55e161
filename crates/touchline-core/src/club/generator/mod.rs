//! Made-up teams, ready to play. The same seed gives the same team on every platform.

mod names;
mod player_type;

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus as Rng;

use super::formation::IN_GOAL;
use super::{Formation, GoalDifference, Order, Player, Position, ReadyTactic, Role, Strategy, Switch, Tactic, Team};
pub use names::give_brazilian_names;
use player_type::PlayerType;
pub use player_type::presets;

/// The outfield places, counted from the back of a formation, that have an understudy on the bench.
const COVERED: [usize; 6] = [0, 1, 5, 6, 7, 9];
/// When the last three understudies come on, the most advanced first. A stoppage is left for an injury.
const SUBSTITUTION_MINUTES: [u8; 3] = [64, 76, 76];

/// Eighteen players of `strength` points each (30 at most), shirts 1–11 lined up in `formation` with
/// the default instructions, and a strategy that brings on three of the others.
pub fn generate_team(formation: Formation, strength: u32, seed: u64) -> Team {
    let places = std::iter::once(IN_GOAL).chain(formation.outfield);
    let eleven = (1..).zip(places).map(|(player, (x, y))| Position { player, x, y }).collect();
    let mut tactic = Tactic::new(formation.name, Some(1), eleven);
    formation.push_up(&mut tactic);
    generate(tactic, strength, seed)
}

/// The same, playing a ready tactic.
pub fn generate_team_for(ready: &ReadyTactic, strength: u32, seed: u64) -> Team {
    generate(ready.with_shirts(1..), strength, seed)
}

/// The tactic has shirts 1–11 in its order, the keeper first.
fn generate(tactic: Tactic, strength: u32, seed: u64) -> Team {
    let (rng, eleven) = (&mut Rng::seed_from_u64(seed), &tactic.positions);
    let (keeper, outfield) = (eleven[0], &eleven[1..]);
    let covered: Vec<_> = std::iter::once(keeper).chain(COVERED.map(|place| outfield[place])).collect();

    let mut team = names::club(rng);
    let squad = names::people(rng, eleven.len() + covered.len());
    for ((number, &place), name) in (1..).zip(eleven.iter().chain(&covered)).zip(squad) {
        let on_the_wing = plays_on_the_wing(place, outfield);
        let given = tactic.orders_of(place.player).role.and_then(PlayerType::for_role);
        let player_type = if place == keeper {
            None
        } else {
            given.or_else(|| PlayerType::suited_to(place, on_the_wing).choose(rng))
        };
        let player_type = player_type.unwrap_or(&player_type::KEEPER);
        let player = Player::new(number, name, player_type.attributes(strength, rng));
        team.players.push(Player { traits: player_type.traits(on_the_wing && place.x < 0, rng), ..player });
    }

    let mut strategy = Strategy::new("Default", &tactic.name);
    let understudies = covered.iter().rev().zip(team.players.iter().rev());
    for (minute, (place, understudy)) in SUBSTITUTION_MINUTES.into_iter().zip(understudies) {
        let order = Order::Substitution { off: Some(place.player), on: Some(understudy.number) };
        strategy.switches.push(Switch::new(minute, GoalDifference::Any, order));
    }
    team.strategies.push(strategy);
    team.tactics.push(tactic);
    team
}

/// A wide forward plays inside if his flank has a wide midfielder.
fn plays_on_the_wing(place: Position, outfield: &[Position]) -> bool {
    let has_his_flank = |other: &Position| {
        other.is_wide() && other.outfield_role() == Role::Midfielder && other.x.signum() == place.x.signum()
    };
    place.is_wide() && !(place.outfield_role() == Role::Forward && outfield.iter().any(has_his_flank))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::club::Attribute;

    fn many(strength: u32) -> impl Iterator<Item = Team> {
        (0..120).map(move |seed| generate_team(Formation::ALL[seed % 6], strength, seed as u64))
    }

    #[test]
    fn every_team_can_play_and_has_the_strength_asked_for() {
        for (strength, points) in [(0, 0), (18, 18), (30, 30), (99, 30)] {
            for team in many(strength) {
                assert_eq!(team.problems(), []);
                assert!(team.players.iter().all(|player| player.attributes.total() == points));
                assert_eq!(team.players.iter().map(Player::surname).collect::<BTreeSet<_>>().len(), 18);
            }
        }
    }

    #[test]
    fn the_seed_alone_decides_the_squad() {
        let squad = |seed| generate_team(Formation::ALL[0], 30, seed);
        assert_eq!(squad(7), squad(7));
        assert!((8..20).all(|seed| squad(seed).players[1..] != squad(7).players[1..]));
        let strikers: BTreeSet<_> = (0..50).map(|seed| format!("{:?}", squad(seed).players[10].attributes)).collect();
        assert!(strikers.len() > 25, "{strikers:?}");
    }

    #[test]
    fn brazilians_are_each_called_by_a_name_of_their_own() {
        for (seed, mut team) in (0..).zip(many(30)) {
            give_brazilian_names(&mut team, seed);
            assert_eq!(team.problems(), []);
            assert_eq!(team.players.iter().map(Player::surname).collect::<BTreeSet<_>>().len(), 18);
            assert!(team.players.iter().any(|player| !player.name.ends_with(player.surname())));
        }
    }

    #[test]
    fn players_suit_their_places() {
        for team in many(30) {
            for player in &team.players {
                let rating = |attribute| player.attributes[attribute];
                let suited = match team.tactics[0].role_of(player.number) {
                    Some(Role::Goalkeeper) => rating(Attribute::Goalkeeping) >= 7,
                    Some(Role::Defender) => rating(Attribute::Tackling) >= 5,
                    Some(Role::Midfielder) => rating(Attribute::Passing) >= 3,
                    Some(Role::Forward) => rating(Attribute::Shooting) >= 4,
                    None => (rating(Attribute::Goalkeeping) > 0) == (player.number == 12),
                };
                assert!(suited, "{player:?}");
            }
        }
    }

    #[test]
    fn the_wide_forwards_of_a_4_3_3_are_wingers_and_those_of_a_3_4_3_are_not() {
        let on_the_wing = |formation: Formation| {
            let outfield = formation.outfield.map(|(x, y)| Position { player: 0, x, y });
            [7, 8, 9].map(|forward| plays_on_the_wing(outfield[forward], &outfield))
        };
        assert_eq!([Formation::ALL[1], Formation::ALL[4]].map(on_the_wing), [[true, false, true], [false; 3]]);
    }
}
