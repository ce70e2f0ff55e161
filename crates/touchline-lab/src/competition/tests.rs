//! What must hold of every league and every cup.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::testing::{CUP, LEAGUE, enter, finish_with, result_of};
use super::*;
use crate::club::testing::plain_team;
use crate::engine::Side;

fn played(format: Format, teams: usize, seed: u64, scores: &[[u16; 2]]) -> Competition {
    let mut scores = scores.iter().copied().cycle();
    finish_with(enter(format, teams, seed), |_| scores.next().unwrap())
}

fn scores() -> impl Strategy<Value = Vec<[u16; 2]>> {
    prop::collection::vec([0..4_u16, 0..4_u16], 1..50)
}

fn nobody_plays_twice_in_a_round(competition: &Competition) -> bool {
    let mut seen = BTreeSet::new();
    competition.results.iter().all(|(slot, result)| result.teams.iter().all(|&team| seen.insert((slot.round, team))))
}

proptest! {
    #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_table_adds_up(teams in 2..=20_usize, two_legs: bool, seed: u64, scores in scores()) {
        let league = played(Format { two_legs, ..LEAGUE }, teams, seed, &scores);
        let table = league.table();
        let sum = |figure: fn(&Standing) -> u32| table.iter().map(figure).sum::<u32>();
        let draws = league.results.values().filter(|result| result.verdict(Side::Home).is_eq()).count();
        prop_assert!(nobody_plays_twice_in_a_round(&league));
        prop_assert!(table.iter().all(|row| row.played() as usize == (teams - 1) * league.format.legs()));
        prop_assert_eq!(sum(|row| row.won), sum(|row| row.lost));
        prop_assert_eq!(sum(|row| row.goals_for), sum(|row| row.goals_against));
        prop_assert_eq!(sum(|row| row.goals_for), league.scores().flat_map(|score| score.1).map(u32::from).sum::<u32>());
        prop_assert_eq!(sum(|row| row.points()) as usize, 3 * league.matches() - draws);
        prop_assert!(table.is_sorted_by_key(|row| std::cmp::Reverse((row.points(), row.goal_difference(), row.goals_for))));
        prop_assert_eq!(league.winner(), Some(table[0].entrant));
    }

    #[test]
    fn every_cup_has_one_winner(teams in 2..=70_usize, two_legs: bool, seed: u64, scores in scores()) {
        let cup = played(Format { two_legs, ..CUP }, teams, seed, &scores);
        prop_assert!(nobody_plays_twice_in_a_round(&cup));
        prop_assert_eq!(cup.results.len(), (teams - 1) * cup.format.legs());
        let unbeaten: Vec<_> = (0..teams).filter(|&team| cup.exit_of(team).is_none()).collect();
        prop_assert_eq!(unbeaten, [cup.winner().unwrap()]);
        for (slot, result) in &cup.results {
            let stage = slot.round / cup.format.legs();
            prop_assert!(result.teams.iter().all(|&team| cup.exit_of(team).is_none_or(|exit| exit >= stage)));
        }
    }
}

#[test]
fn in_a_league_of_any_size_every_pair_meets_once_at_each_ground_and_home_matches_are_shared_out() {
    for teams in 2..=league::MOST_TEAMS {
        let (half, mut meetings, mut at_home) = (league::rounds(teams), BTreeMap::new(), vec![0_usize; teams]);
        for round in 0..2 * half {
            let pairings = league::pairings(teams, round);
            let playing = BTreeSet::from_iter(pairings.iter().flat_map(|pairing| pairing.teams));
            assert_eq!((pairings.len(), playing.len()), (teams / 2, teams / 2 * 2));
            for Pairing { teams, .. } in pairings {
                assert_eq!(meetings.insert(teams, round), None);
                at_home[teams[0]] += usize::from(round < half);
            }
        }
        assert_eq!(meetings.len(), teams * (teams - 1));
        assert!(meetings.iter().all(|(&[home, away], &round)| meetings[&[away, home]].abs_diff(round) == half));
        assert!(at_home.iter().all(|&count| count.abs_diff(teams - 1 - count) <= 1), "{at_home:?}");
    }
}

#[test]
fn the_fixtures_that_stored_competitions_rely_on_stay_as_they_are() {
    let pairs =
        |competition: &Competition, round| Vec::from_iter(competition.pairings(round).iter().map(|it| it.teams));
    let league = enter(LEAGUE, 6, 1);
    assert_eq!([pairs(&league, 0), pairs(&league, 1)], [[[0, 5], [4, 1], [2, 3]], [[5, 1], [0, 2], [3, 4]]]);
    let cup = enter(CUP, 6, 1);
    assert_eq!((pairs(&cup, 0), cup.due()[1].slot.nth), (vec![[1, 2], [4, 5]], 3));
}

#[test]
fn a_tie_goes_by_aggregate_and_then_penalties_with_no_weight_on_away_goals() {
    let winner = |legs: [[u16; 2]; 2]| {
        finish_with(enter(Format { two_legs: true, ..CUP }, 2, 1), |pairing| legs[pairing.slot.round]).winner()
    };
    assert_eq!([winner([[3, 0], [2, 0]]), winner([[1, 0], [2, 0]])], [Some(0), Some(1)]);
    assert_eq!(winner([[2, 1], [1, 0]]), Some(0), "the away side of the second leg wins the shoot-out");
}

#[test]
fn a_side_that_falls_below_seven_loses_by_three_or_more_and_goes_out() {
    let mut cup = enter(Format { two_legs: true, ..CUP }, 2, 1);
    for (score, forfeit, counted) in [([0, 7], Side::Home, [0, 7]), ([2, 1], Side::Home, [0, 3])] {
        let pairing = cup.due()[0];
        let result = MatchResult { forfeit: Some(forfeit), ..result_of(pairing, score) };
        assert_eq!(result.score(), counted);
        cup.results.insert(pairing.slot, result.into());
    }
    assert_eq!(cup.winner(), Some(0));
}

#[test]
fn a_second_leg_goes_to_extra_time_only_if_the_aggregate_is_level() {
    let mut cup = enter(Format { two_legs: true, ..CUP }, 2, 1);
    let first = cup.due()[0];
    assert!(!cup.prepare_at_once(first).unwrap().fixture.knockout);
    cup.results.insert(first.slot, result_of(first, [1, 0]).into());
    let mut second = cup.prepare_at_once(cup.due()[0]).unwrap();
    assert_eq!((second.fixture.knockout, second.fixture.first_leg), (true, Some([0, 1])));
    let endings = (0..).map(|seed| {
        second.fixture.seed = seed;
        let PlayedFixture { result, events, .. } = second.play().unwrap();
        let goals_in_time = |side| {
            let is_goal = |kind: &_| matches!(*kind, crate::engine::EventKind::Goal { team, .. } if team == side);
            events.iter().filter(|event| event.clock.period() <= 2 && is_goal(&event.kind)).count()
        };
        let [home, away] = Side::BOTH.map(goals_in_time);
        assert_eq!(result.extra_time, home == away + 1, "seed {seed}");
        home as i32 - away as i32
    });
    // Until there has been both a drawn match and a level aggregate.
    let mut wanted = BTreeSet::from([0, 1]);
    assert!(endings.take(30).any(|lead| wanted.remove(&lead) && wanted.is_empty()));
}

#[test]
fn the_draw_depends_on_the_seed_and_not_on_the_order_of_entry() {
    let (one, mut entrants) = (enter(CUP, 9, 1), enter(CUP, 9, 2).entrants);
    assert_ne!(one.entrants, entrants);
    entrants.reverse();
    assert_eq!(Competition::draw("Test", CUP, 1, entrants).unwrap(), one);
}

#[test]
fn a_bad_entry_is_refused_with_its_cause() {
    let refusal = |name: &str, teams: &[&str]| {
        let entrants = teams.iter().map(|name| Entrant::new(plain_team(name), Coach::Easy));
        Competition::draw(name, LEAGUE, 1, entrants.collect()).unwrap_err().to_string()
    };
    assert_eq!(refusal("A", &["Reds"]), "a league needs at least two teams, but has 1");
    assert_eq!(refusal("A", &["Reds"; 41]), "a league has at most 40 teams, but this one has 41");
    assert_eq!(refusal("A", &["Reds", "Blues", "Reds"]), "Reds is entered twice");
    assert!(refusal("A", &["Reds", "REDDITCH"]).starts_with("Reds and REDDITCH have the same short name"));
    assert!(refusal(" ", &["Reds", "Blues"]).contains("name must be one line"));
}
