//! Our matches' figures beside those of real football.

mod cautions;
pub(super) mod kicks;
mod labels;
pub(super) mod means;
mod measured;
mod passing;
#[cfg(test)]
mod tests;
mod tracking;

use serde::Deserialize;
use xxhash_rust::xxh3::xxh3_64;

pub use self::measured::Measured;
use super::{Lab, LabError, Seeds};
use crate::club::{Attributes, Formation, TeamSheet, generate_team};
use crate::engine::{Fixture, Match, Runner};

const TOTALS: &str = include_str!("../../../data/realism.csv");
const FINER: &str = include_str!("../../../data/finer.csv");
/// The most points that each player of a mixed squad is short of the budget.
const WEAKEST: u64 = 7;

/// Who plays the matches.
pub enum Entrants {
    /// Each at home to each other in turn; one alone plays itself.
    Teams(Vec<TeamSheet>),
    /// Two new full-strength squads for every match, in each pair of formations in turn.
    Generated,
    /// The same, each of 23 to 30 points a player.
    Mixed,
}

impl Entrants {
    /// It depends on the seed alone, so a match is the same in any run that includes it.
    pub(super) fn fixture(&self, seed: u64) -> Result<Fixture, LabError> {
        let [home, away] = match self {
            Self::Teams(sheets) => {
                let count = sheets.len() as u64;
                let home = seed.checked_rem(count).ok_or(LabError::NoTeams)?;
                let away = (home + 1 + (seed / count).checked_rem(count - 1).unwrap_or(0)) % count;
                [home, away].map(|index| sheets[index as usize].clone())
            }
            Self::Generated | Self::Mixed => {
                let count = Formation::ALL.len() as u64;
                let sheet = |turn: u64, squad: u64| {
                    let formation = Formation::ALL[(turn % count) as usize];
                    let short =
                        if matches!(self, Self::Mixed) { xxh3_64(&squad.to_le_bytes()) % (WEAKEST + 1) } else { 0 };
                    TeamSheet::new(&generate_team(formation, Attributes::BUDGET - short as u32, squad), None)
                };
                [sheet(seed, seed)?, sheet(seed / count, !seed)?]
            }
        };
        Ok(Fixture::new(home, away, seed))
    }
}

/// One figure, as measured and as it should be.
#[derive(Debug, Deserialize)]
pub struct Figure {
    pub figure: String,
    /// `None` if the matches gave nothing to measure it on.
    #[serde(skip)]
    pub measured: Option<f64>,
    pub real: Option<f64>,
    low: Option<f64>,
    high: Option<f64>,
    pub source: String,
    pub meaning: Option<String>,
}

impl Figure {
    #[expect(clippy::expect_used, reason = "the files are part of the binary, and a test reads them")]
    fn all(reference: &str, measured: &Measured) -> Vec<Self> {
        let reference = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(reference.as_bytes());
        let figures = reference.into_deserialize().map(|row| {
            let reading: Self = row.expect("the reference figures are valid");
            Self { measured: measured.figure(&reading.figure), ..reading }
        });
        figures.collect()
    }

    pub fn band(&self) -> Option<(f64, f64)> {
        self.low.zip(self.high)
    }

    /// `None` if it has no band. What could not be measured is not inside.
    pub fn inside(&self) -> Option<bool> {
        self.band().map(|(low, high)| self.measured.is_some_and(|measured| (low..=high).contains(&measured)))
    }
}

/// Every figure of `data/realism.csv` and of `data/finer.csv`, in their order.
#[derive(Debug)]
pub struct Realism {
    pub readings: Vec<Figure>,
    pub finer: Vec<Figure>,
    /// Fewer than were asked for, if the lab was stopped.
    pub matches: u32,
}

impl Realism {
    pub fn measure(lab: &Lab, entrants: &Entrants, seeds: Seeds) -> Result<Self, LabError> {
        let (mut total, mut matches) = (Measured::default(), 0);
        let play = |seed| {
            let game = Match::start(&entrants.fixture(seed)?, Runner::Inline);
            game.and_then(Measured::play).map_err(|source| LabError::Match { seed, source })
        };
        lab.run(seeds, play, |(one, _)| {
            total += &one;
            matches += 1;
            Ok(())
        })?;
        Ok(Self { matches, ..Self::of(&total) })
    }

    pub fn of(total: &Measured) -> Self {
        Self { readings: Figure::all(TOTALS, total), finer: Figure::all(FINER, total), matches: 0 }
    }

    pub fn outside(&self) -> impl Iterator<Item = &Figure> {
        self.readings.iter().filter(|reading| reading.inside() == Some(false))
    }
}
