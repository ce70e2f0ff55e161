//! Competitions whose results are made up, for unit tests.

#![allow(clippy::unwrap_used, reason = "only tests use it")]

use tap::Tap;

use super::{Coach, Competition, Entrant, Format, Kind, MatchResult, Pairing};
use crate::club::testing::plain_team;
use crate::engine::Outcome;

pub const LEAGUE: Format = Format { kind: Kind::League, two_legs: false, level_traits: false };
pub const CUP: Format = Format { kind: Kind::Cup, two_legs: false, level_traits: false };

/// Equal teams with easy coaches.
pub fn enter(format: Format, teams: usize, seed: u64) -> Competition {
    let team = |nth| plain_team(&format!("Team {nth}")).tap_mut(|it| it.short_name = format!("T{nth}"));
    Competition::draw("Test", format, seed, (0..teams).map(|nth| Entrant::new(team(nth), Coach::Easy)).collect())
        .unwrap()
}

pub fn result_of(pairing: Pairing, score: [u16; 2]) -> MatchResult {
    let outcome = Outcome::new(score, 1, 0);
    MatchResult { teams: pairing.teams, seed: 0, outcome, extra_time: false, forfeit: None, sides: Default::default() }
}

/// A level decider goes to the away side on penalties.
pub fn finish_with(mut competition: Competition, mut score: impl FnMut(Pairing) -> [u16; 2]) -> Competition {
    while let Some(&pairing) = competition.due().last() {
        let mut result = result_of(pairing, score(pairing));
        let ([home, away], [home_first, away_first]) =
            (result.score(), competition.first_leg(pairing.slot).unwrap_or_default());
        let is_level = competition.is_decider(pairing.slot) && home + home_first == away + away_first;
        result.outcome.shootout = is_level.then_some([3, 4]);
        assert!(competition.results.insert(pairing.slot, result.into()).is_none());
    }
    competition
}
