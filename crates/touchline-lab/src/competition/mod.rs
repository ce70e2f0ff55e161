//! Leagues, cups and careers, and the computer coaches who play in them. No I/O.
//!
//! A competition is its entrants and its results. All else, from the next round to who is suspended, follows from
//! those, so one that is read back from the database goes on exactly as it would have.

pub mod career;
mod coach;
mod coach_comparison;
mod cup;
mod discipline;
mod entrant;
mod forecast;
mod kick_off;
mod leaderboards;
mod league;
mod line_up_note;
mod result;
mod table;
#[cfg(any(test, feature = "testing"))]
pub mod testing;
#[cfg(test)]
mod tests;
mod trial_result;

use std::collections::BTreeMap;
use std::sync::Arc;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use touchline_text::{Language, t};
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub use self::coach::{Coach, Selection, add_usual_switches};
pub use self::coach_comparison::CoachComparison;
pub use self::cup::Tie;
pub use self::entrant::Entrant;
pub use self::forecast::{Forecast, percent};
pub use self::kick_off::{PlayedFixture, PreparedFixture, Recorder};
pub use self::leaderboards::{LeaderboardRow, Leaderboards};
pub use self::line_up_note::{Absence, LineUpNote};
pub use self::result::{MatchResult, letter, letter_label};
pub use self::table::Standing;
use crate::club::{SheetError, TeamSheet, name_key};

const LONGEST_NAME: usize = 200;
/// Matches' seeds are below this, so that they can be read off the screen; trials' are not.
const MATCH_SEEDS: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    League,
    Cup,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Format {
    pub kind: Kind,
    /// Whether teams that meet do so twice, once at each one's ground.
    pub two_legs: bool,
    /// Whether every match is played with [level traits](crate::club::Traits::level).
    pub level_traits: bool,
}

/// A fixture's round and its place in that round, both from 0. In a cup each leg is a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Slot {
    pub round: usize,
    pub nth: usize,
}

/// A fixture whose teams are known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub slot: Slot,
    /// Their places among the entrants, home first.
    pub teams: [usize; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Competition {
    pub name: String,
    pub format: Format,
    pub seed: u64,
    /// In the order of the draw, which fixes the fixtures and settles the last tie in a table.
    pub entrants: Vec<Entrant>,
    pub results: BTreeMap<Slot, Arc<MatchResult>>,
}

#[derive(Debug, thiserror::Error)]
pub enum EntryError {
    #[error("{}", match .kind {
        Kind::League => t!("competition-league-too-few-teams", count),
        Kind::Cup => t!("competition-cup-too-few-teams", count),
    })]
    TooFew { kind: Kind, count: usize },
    #[error("{}", t!("competition-too-many-teams", most = league::MOST_TEAMS, count = .0))]
    TooMany(usize),
    #[error("{}", t!("competition-entered-twice", team = .0))]
    Twice(String),
    #[error("{}", t!("competition-same-short-name", one = names[0], other = names[1], short_name))]
    SameShortName { names: [String; 2], short_name: String },
    #[error("{}", t!("competition-bad-name", most = LONGEST_NAME))]
    BadName,
    #[error(transparent)]
    Unfit(#[from] SheetError),
}

impl Kind {
    pub fn word(self) -> &'static str {
        if self == Self::League { "league" } else { "cup" }
    }

    pub fn label(self) -> &'static str {
        if self == Self::League { t!("competition-league") } else { t!("competition-cup") }
    }
}

impl Format {
    pub fn legs(self) -> usize {
        1 + usize::from(self.two_legs)
    }

    pub fn rounds(self, teams: usize) -> usize {
        self.legs() * if self.kind == Kind::League { league::rounds(teams) } else { cup::stages(teams) }
    }

    pub fn matches(self, teams: usize) -> usize {
        let others = teams.saturating_sub(1);
        self.legs() * if self.kind == Kind::League { teams * others / 2 } else { others }
    }

    pub fn title(self) -> &'static str {
        match (self.kind, self.two_legs) {
            (Kind::League, false) => t!("competition-league"),
            (Kind::League, true) => t!("competition-league-two-legs"),
            (Kind::Cup, false) => t!("competition-cup"),
            (Kind::Cup, true) => t!("competition-cup-two-legs"),
        }
    }

    /// For a competition that is given no name. It is stored, and so in English.
    pub fn usual_name(self) -> &'static str {
        Language::english().scope(|| self.kind.label())
    }

    /// To follow its other particulars.
    pub fn rules(self) -> &'static str {
        if self.level_traits { t!("competition-rules-equal-traits") } else { "" }
    }

    /// Whether it can be played by this many.
    pub fn check(self, teams: usize) -> Result<(), EntryError> {
        match teams {
            ..2 => Err(EntryError::TooFew { kind: self.kind, count: teams }),
            _ if self.kind == Kind::League && teams > league::MOST_TEAMS => Err(EntryError::TooMany(teams)),
            _ => Ok(()),
        }
    }
}

impl Competition {
    /// Makes the draw. It depends on the seed and on who enters, but not on the order in which they do.
    pub fn draw(name: &str, format: Format, seed: u64, mut entrants: Vec<Entrant>) -> Result<Self, EntryError> {
        format.check(entrants.len())?;
        let name = name.trim().to_owned();
        if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.chars().any(char::is_control) {
            return Err(EntryError::BadName);
        }
        entrants.sort_by_cached_key(|entrant| name_key(&entrant.team.short_name));
        for [one, other] in entrants.array_windows().map(|pair| pair.each_ref().map(|entrant| &entrant.team)) {
            if name_key(&one.short_name) == name_key(&other.short_name) {
                let (names, short_name) = ([one.name.clone(), other.name.clone()], one.short_name.clone());
                return Err(match one.name == other.name {
                    true => EntryError::Twice(one.name.clone()),
                    false => EntryError::SameShortName { names, short_name },
                });
            }
        }
        entrants.iter().try_for_each(|entrant| TeamSheet::new(&entrant.team, None).map(drop))?;
        entrants.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(seed));
        Ok(Self { name, format, seed, entrants, results: BTreeMap::new() })
    }

    pub fn rounds(&self) -> usize {
        self.format.rounds(self.entrants.len())
    }

    pub fn matches(&self) -> usize {
        self.format.matches(self.entrants.len())
    }

    pub fn matches_left(&self) -> usize {
        self.matches().saturating_sub(self.results.len())
    }

    pub fn round_name(&self, round: usize) -> String {
        match self.format.kind {
            Kind::League => t!("competition-round", number = round + 1),
            Kind::Cup if self.format.two_legs => match self.stage_name(round / 2) {
                stage if round.is_multiple_of(2) => t!("competition-first-leg", stage),
                stage => t!("competition-second-leg", stage),
            },
            Kind::Cup => self.stage_name(round),
        }
    }

    /// Those of its fixtures whose teams are known.
    pub fn pairings(&self, round: usize) -> Vec<Pairing> {
        match self.format.kind {
            Kind::League => league::pairings(self.entrants.len(), round),
            Kind::Cup => self.cup_pairings(round),
        }
    }

    pub fn pairing(&self, slot: Slot) -> Option<Pairing> {
        self.pairings(slot.round).into_iter().find(|pairing| pairing.slot == slot)
    }

    /// Those who have a bye in a round.
    pub fn idle(&self, round: usize) -> Vec<usize> {
        let playing: std::collections::BTreeSet<_> = self.pairings(round).iter().flat_map(|it| it.teams).collect();
        let has_byes = self.format.kind == Kind::League || round == 0;
        (0..self.entrants.len()).filter(|team| has_byes && !playing.contains(team)).collect()
    }

    /// The round being played; `None` once all are.
    pub fn round(&self) -> Option<usize> {
        // No round begins before the one before it has ended.
        let latest = self.results.last_key_value().map_or(0, |(slot, _)| slot.round);
        (latest..self.rounds()).find(|&round| !self.unplayed(round).is_empty())
    }

    /// What is left of the round being played.
    pub fn due(&self) -> Vec<Pairing> {
        self.round().map_or(Vec::new(), |round| self.unplayed(round))
    }

    fn unplayed(&self, round: usize) -> Vec<Pairing> {
        self.pairings(round).into_iter().filter(|pairing| !self.results.contains_key(&pairing.slot)).collect()
    }

    pub fn has_matches_left(&self, entrant: usize) -> bool {
        match self.format.kind {
            Kind::League => self.matches_of(entrant).count() < self.format.legs() * (self.entrants.len() - 1),
            Kind::Cup => self.matches_left() > 0 && self.exit_of(entrant).is_none(),
        }
    }

    pub fn winner(&self) -> Option<usize> {
        match self.format.kind {
            _ if self.matches_left() > 0 => None,
            Kind::League => self.table().first().map(|standing| standing.entrant),
            Kind::Cup => self.bracket().last()?.first()?.winner,
        }
    }

    /// The entrant that the user coaches.
    pub fn yours(&self) -> Option<usize> {
        self.entrants.iter().position(|entrant| entrant.coach == Coach::You)
    }

    pub fn team_name(&self, entrant: usize) -> &str {
        &self.entrants[entrant].team.name
    }

    /// The same on every platform, and unrelated to that for any other purpose.
    fn seed_for(&self, purpose: std::fmt::Arguments) -> u64 {
        xxh3_64_with_seed(purpose.to_string().as_bytes(), self.seed)
    }
}
