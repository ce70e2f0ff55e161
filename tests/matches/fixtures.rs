//! Kinds of fixture that try the Laws in different ways. The seed picks the teams too.

use std::sync::LazyLock;

use touchline::club::{
    Attributes, GoalDifference, Men, Order, Pressing, Strategy, Style, Switch, Tackling, Team, TeamSheet,
};
use touchline::engine::Fixture;
use touchline::formats::sample_teams;

use crate::checker::event::What;
use crate::played::Played;

static SAMPLES: LazyLock<Vec<Team>> = LazyLock::new(sample_teams);

/// The first stalemate that goes all the way, so that no tuning of the engine leaves the tests without one.
pub static SHOOTOUT: LazyLock<Played> =
    LazyLock::new(|| first(stalemate, |played| played.has(|what| matches!(what, What::ShootoutKick { .. }))));

pub fn first(fixture: fn(u64) -> Fixture, wanted: impl Fn(&Played) -> bool) -> Played {
    (0..100).map(|seed| Played::inline(&fixture(seed))).find(wanted).expect("no such match in 100 seeds")
}

pub fn between(teams: [Team; 2], seed: u64, knockout: bool) -> Fixture {
    let [home, away] = teams.map(|team| TeamSheet::new(&team, None).unwrap());
    let mut fixture = Fixture::new(home, away, seed);
    fixture.knockout = knockout;
    fixture
}

/// Two sample teams, each with one of its strategies. Every 64 seeds go through all the pairs.
pub fn pair(seed: u64) -> [Team; 2] {
    let (seed, count) = (seed as usize, SAMPLES.len());
    [(seed, seed / 2), (seed + seed / count + 1, seed / 3)].map(|(team, strategy)| {
        let mut team = SAMPLES[team % count].clone();
        team.strategies = vec![team.strategies.swap_remove(strategy % team.strategies.len())];
        team
    })
}

pub fn league(seed: u64) -> Fixture {
    between(pair(seed), seed, false)
}

/// Hard tackling with no bench, for sendings-off that cannot be covered. Every other one is a knockout.
pub fn brawl(seed: u64) -> Fixture {
    let teams = pair(seed).map(|mut team| {
        let mut tactic = team.tactics.swap_remove(0);
        (tactic.tackling, tactic.pressing) = (Tackling::Hard, Pressing::High);
        team.players.retain(|player| tactic.position_of(player.number).is_some());
        team.players.iter_mut().for_each(|player| player.traits.experience = 0);
        team.strategies = vec![Strategy::new("Hard, no bench", &tactic.name)];
        team.tactics = vec![tactic];
        team
    });
    between(teams, seed, seed % 2 == 1)
}

/// A knockout between sides that sit deep and cannot shoot.
pub fn stalemate(seed: u64) -> Fixture {
    let teams = pair(seed).map(|mut team| {
        team.strategies[0].name = "Stalemate".to_owned();
        for player in team.players.iter_mut().filter(|player| team.tactics[0].goalkeeper != Some(player.number)) {
            player.attributes = Attributes::new([4, 5, 2, 10, 4, 0, 5]);
        }
        for tactic in &mut team.tactics {
            (tactic.style, tactic.pressing) = (Style::Short, Pressing::Low);
            tactic.positions.iter_mut().for_each(|place| place.y = 350 + place.y / 2);
        }
        team
    });
    between(teams, seed, true)
}

/// Strategies that ask for more than the Laws allow, between changes that must still go ahead.
pub fn meddling(seed: u64) -> Fixture {
    let teams = pair(seed).map(|mut team| {
        team.tactics.iter_mut().for_each(|tactic| tactic.tackling = Tackling::Hard);
        let start = team.tactics[0].clone();
        let eleven: Vec<_> = start.positions.iter().map(|place| place.player).collect();
        let bench: Vec<_> = team.players.iter().map(|man| man.number).filter(|man| !eleven.contains(man)).collect();

        let mut reserves = start.clone();
        reserves.positions.iter_mut().zip(&bench).for_each(|(place, &reserve)| place.player = reserve);
        (reserves.name, reserves.takers) = ("Reserves".to_owned(), Default::default());
        reserves.goalkeeper = Some(bench[0]);
        team.tactics.push(reserves);

        let swap = |off, on| Order::Substitution { off: Some(off), on: Some(on) };
        let change_to = |name: &str| Order::Tactic(Some(name.to_owned()));
        let orders = [
            (5, swap(bench[1], bench[2])),
            (10, swap(eleven[3], eleven[4])),
            (15, swap(eleven[9], bench[6])),
            (20, swap(eleven[8], eleven[9])),
            (25, swap(eleven[9], bench[5])),
            (if seed.is_multiple_of(2) { 45 } else { 35 }, swap(eleven[7], bench[4])),
            // At 55 it takes the last stoppage; at 65 the reserves share that one and run into the limit of five.
            (if seed % 4 < 2 { 65 } else { 55 }, swap(eleven[0], bench[0])),
            (65, change_to("Reserves")),
            (75, change_to(&start.name)),
            (85, swap(eleven[10], bench[3])),
            (100, change_to("Reserves")),
        ];
        let mut strategy = Strategy::new("Meddling", &start.name);
        strategy.switches = orders.map(|(minute, order)| Switch::new(minute, GoalDifference::Any, order)).into();
        // This one names whoever has just been sent off.
        let mut short_handed = Switch::new(1, GoalDifference::Any, change_to(&team.tactics[1].name));
        (short_handed.until, short_handed.men) = (Some(120), Some(Men::Fewer));
        strategy.switches.push(short_handed);
        team.strategies = vec![strategy];
        team
    });
    between(teams, seed, seed.is_multiple_of(3))
}
