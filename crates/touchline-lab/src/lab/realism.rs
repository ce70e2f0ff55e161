//! Our matches' figures beside those of real football.

use serde::Deserialize;

use super::{Lab, LabError, Seeds, tally_of};
use crate::analysis::Tally;
use crate::club::{Attributes, Formation, TeamSheet, generate_team};
use crate::engine::Fixture;

const REFERENCE: &str = include_str!("../../data/realism.csv");

/// Who plays the matches.
pub enum Entrants {
    /// Each at home to each other in turn; one alone plays itself.
    Teams(Vec<TeamSheet>),
    /// Two new full-strength squads for every match, in each pair of formations in turn.
    Generated,
}

impl Entrants {
    /// It depends on the seed alone, so a match is the same in any run that includes it.
    fn fixture(&self, seed: u64) -> Result<Fixture, LabError> {
        let [home, away] = match self {
            Self::Teams(sheets) => {
                let count = sheets.len() as u64;
                let home = seed.checked_rem(count).ok_or(LabError::NoTeams)?;
                let away = (home + 1 + (seed / count).checked_rem(count - 1).unwrap_or(0)) % count;
                [home, away].map(|index| sheets[index as usize].clone())
            }
            Self::Generated => {
                let count = Formation::ALL.len() as u64;
                let sheet = |turn: u64, squad| {
                    let formation = Formation::ALL[(turn % count) as usize];
                    TeamSheet::new(&generate_team(formation, Attributes::BUDGET, squad), None)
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
}

impl Figure {
    pub fn band(&self) -> Option<(f64, f64)> {
        self.low.zip(self.high)
    }

    /// `None` if it has no band. What could not be measured is not inside.
    pub fn inside(&self) -> Option<bool> {
        self.band().map(|(low, high)| self.measured.is_some_and(|measured| (low..=high).contains(&measured)))
    }
}

/// Every figure of `data/realism.csv`, in its order.
#[derive(Debug)]
pub struct Realism {
    pub readings: Vec<Figure>,
    /// Fewer than were asked for, if the lab was stopped.
    pub matches: u32,
}

impl Realism {
    pub fn measure(lab: &Lab, entrants: &Entrants, seeds: Seeds) -> Result<Self, LabError> {
        let (mut total, mut matches) = (Tally::default(), 0);
        let add = |sides: [Tally; 2]| {
            sides.iter().for_each(|side| total += side);
            matches += 1;
            Ok(())
        };
        lab.run(seeds, |seed| tally_of(&entrants.fixture(seed)?), add)?;
        Ok(Self { matches, ..Self::of(&total) })
    }

    #[expect(clippy::expect_used, reason = "the file is part of the binary, and a test reads it")]
    pub fn of(total: &Tally) -> Self {
        let reference = csv::ReaderBuilder::new().comment(Some(b'#')).from_reader(REFERENCE.as_bytes());
        let readings = reference.into_deserialize().map(|row| {
            let reading: Figure = row.expect("the reference figures are valid");
            Figure { measured: total.figure(&reading.figure), ..reading }
        });
        Self { readings: readings.collect(), matches: 0 }
    }

    pub fn outside(&self) -> impl Iterator<Item = &Figure> {
        self.readings.iter().filter(|reading| reading.inside() == Some(false))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::club::testing::plain_team;

    fn pairings(entrants: &Entrants, matches: u64, name: fn(&TeamSheet) -> &str) -> BTreeSet<[String; 2]> {
        let pairing = |seed| entrants.fixture(seed).unwrap().sheets.map(|sheet| name(&sheet).to_owned());
        (7..7 + matches).map(pairing).collect()
    }

    #[test]
    fn each_team_is_at_home_to_each_other_in_turn_and_one_alone_plays_itself() {
        let teams = |names: &[&str]| {
            Entrants::Teams(names.iter().map(|name| TeamSheet::new(&plain_team(name), None).unwrap()).collect())
        };
        let round = pairings(&teams(&["A", "B", "C", "D", "E"]), 20, |sheet| &sheet.team().name);
        assert!(round.len() == 20 && round.iter().all(|[home, away]| home != away), "{round:?}");
        assert_eq!(Vec::from_iter(pairings(&teams(&["A"]), 3, |sheet| &sheet.team().name)), [["A", "A"]]);
        assert!(matches!(teams(&[]).fixture(1), Err(LabError::NoTeams)));
    }

    #[test]
    fn generated_squads_meet_in_every_pair_of_formations() {
        assert_eq!(pairings(&Entrants::Generated, 36, |sheet| &sheet.team().tactics[0].name).len(), 36);
        let [home, away] = Entrants::Generated.fixture(0).unwrap().sheets;
        assert_ne!(home.team().players, away.team().players);
    }

    #[test]
    fn real_football_is_inside_every_band_and_an_unmeasured_figure_is_not() {
        let mut realism = Realism::of(&Tally::default());
        assert_eq!(realism.outside().count(), 28);
        realism.readings.iter_mut().for_each(|reading| reading.measured = reading.real.or(Some(100.0)));
        assert_eq!(realism.outside().count(), 0);
        realism.readings[0].measured = Some(3.21);
        assert_eq!(Vec::from_iter(realism.outside().map(|reading| &reading.figure)), ["goals"]);
    }

    #[test]
    fn every_figure_of_the_reference_is_measured() {
        let realism = Realism::of(&Tally::of_one_each());
        let unmeasured = realism.readings.iter().filter(|reading| reading.measured.is_none());
        assert_eq!(Vec::from_iter(unmeasured.map(|reading| &*reading.figure)), [""; 0]);
    }
}
