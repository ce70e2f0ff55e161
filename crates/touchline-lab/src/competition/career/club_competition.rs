//! One season of a division, or of the cup.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

use super::{Career, Club, Rng};
use crate::club::Team;
use crate::competition::entrant::Member;
use crate::competition::{Coach, Competition, Entrant, Format, Kind, MatchResult, Slot, Standing};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "Stored", from = "Stored")]
pub struct ClubCompetition {
    /// For each entrant, its place among the career's clubs.
    pub clubs: Vec<usize>,
    pub competition: Competition,
}

/// Without the teams, which are the clubs'.
#[derive(Serialize, Deserialize)]
struct Stored {
    name: String,
    is_cup: bool,
    seed: u64,
    entrants: Vec<(usize, Vec<Member>)>,
    /// Each after its round and its place in that.
    results: Vec<(usize, usize, MatchResult)>,
}

fn format(is_cup: bool) -> Format {
    Format { kind: if is_cup { Kind::Cup } else { Kind::League }, two_legs: !is_cup, level_traits: false }
}

fn entrant(club: usize, team: Team) -> Entrant {
    Entrant::new(team, if club == Career::YOURS { Coach::You } else { Coach::Medium })
}

impl ClubCompetition {
    /// Of the clubs of this division, or with `None` the cup of them all.
    pub(super) fn draw(all: &[Club], division: Option<usize>, seed: u64) -> Self {
        let rng = &mut Rng::seed_from_u64(seed);
        let mut clubs =
            Vec::from_iter((0..all.len()).filter(|&club| division.is_none_or(|it| all[club].division == it)));
        clubs.shuffle(rng);
        let competition = Competition {
            name: division.map_or("Cup".to_owned(), |division| format!("Division {}", division + 1)),
            format: format(division.is_none()),
            seed: rng.random(),
            entrants: clubs.iter().map(|&club| entrant(club, all[club].team.clone())).collect(),
            results: Default::default(),
        };
        Self { clubs, competition }
    }

    pub fn entrant_of(&self, club: usize) -> Option<usize> {
        self.clubs.iter().position(|&entered| entered == club)
    }

    /// With clubs in place of entrants.
    pub fn table(&self) -> Vec<Standing> {
        self.competition.table().into_iter().map(|row| Standing { entrant: self.clubs[row.entrant], ..row }).collect()
    }

    /// From 1.
    pub fn place_of(&self, club: usize) -> Option<usize> {
        Some(self.table().iter().position(|row| row.entrant == club)? + 1)
    }

    /// How a club's latest five matches went, oldest first.
    pub fn form(&self, club: usize) -> Vec<std::cmp::Ordering> {
        self.entrant_of(club).map(|entrant| self.competition.form(entrant)).unwrap_or_default()
    }

    /// Whether one that was read back can be played by so many clubs.
    pub(super) fn is_sound(&self, clubs: usize) -> bool {
        let Competition { format, results, .. } = &self.competition;
        format.check(self.clubs.len()).is_ok()
            && self.clubs.iter().all(|&club| club < clubs)
            && results.iter().all(|(slot, result)| {
                slot.round < self.competition.rounds() && result.teams.iter().all(|&team| team < self.clubs.len())
            })
    }
}

impl From<ClubCompetition> for Stored {
    fn from(ClubCompetition { clubs, competition }: ClubCompetition) -> Self {
        let Competition { name, format, seed, entrants, results } = competition;
        let entrants = clubs.into_iter().zip(entrants).map(|(club, entrant)| (club, entrant.roll)).collect();
        let results = results.into_iter().map(|(slot, result)| (slot.round, slot.nth, (*result).clone())).collect();
        Self { name, is_cup: format.kind == Kind::Cup, seed, entrants, results }
    }
}

impl From<Stored> for ClubCompetition {
    fn from(Stored { name, is_cup, seed, entrants, results }: Stored) -> Self {
        let entered = |(club, roll)| (club, Entrant { roll, ..entrant(club, Team::default()) });
        let (clubs, entrants) = entrants.into_iter().map(entered).unzip();
        let results = results.into_iter().map(|(round, nth, result)| (Slot { round, nth }, result.into())).collect();
        Self { clubs, competition: Competition { name, format: format(is_cup), seed, entrants, results } }
    }
}
