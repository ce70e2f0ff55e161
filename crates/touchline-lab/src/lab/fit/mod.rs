//! Fits the engine's [`Tuning`] to real football and to the balance checks.
//!
//! Matches are dear, so the search runs on a model of them. A round plays matches in which every value of a few
//! groups is a little above or below its own, which gives each figure's level and its slope by each value. CMA-ES
//! then finds the best values for all that the rounds so far have shown.

mod chains;
mod design;
mod goal;
mod model;
mod plan;
mod subjects;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use self::design::Design;
use self::goal::Goal;
use self::model::{Model, Values};
pub use self::plan::{PLAN, Step};
use super::{Lab, LabError};
use crate::engine::Tuning;

/// The fit's seeds begin far above those that anybody checks it on, and each round has its own.
const FIRST_SEED: u64 = 1 << 40;
const SEEDS_A_ROUND: u64 = 1 << 20;

#[derive(Debug, thiserror::Error)]
pub enum FitError {
    #[error(transparent)]
    Lab(#[from] LabError),
    #[error(transparent)]
    File(#[from] io::Error),
    #[error("the values cannot be read: {0}")]
    Values(#[from] toml::de::Error),
    #[error("the log cannot be read: {0}")]
    Log(#[from] serde_json::Error),
    #[error("the matches had too few passing moves to measure")]
    NoChains,
    #[error("the search failed: {0}")]
    Search(String),
}

/// What one round measured. The log has one on each line.
#[derive(Debug, Serialize, Deserialize)]
struct Round {
    step: String,
    /// Those that it was played about.
    values: Values,
    /// How far each varied value stood from its own, as a share of its range.
    spread: f64,
    readings: Vec<Reading>,
}

/// One figure of a round.
#[derive(Debug, Serialize, Deserialize)]
struct Reading {
    figure: String,
    goal: Goal,
    level: f64,
    /// Half the difference between the matches with each value raised and those with it lowered.
    effects: Values,
    /// The standard error of the level, and of each effect.
    error: f64,
}

/// The file of values that a fit rewrites after every round, and the log from which it resumes.
pub struct Fit {
    pub values: PathBuf,
    pub log: PathBuf,
}

impl Fit {
    /// Plays the rounds of [`PLAN`] that the log does not have.
    pub fn finish(&self, lab: &Lab, out: &mut impl Write) -> Result<(), FitError> {
        let planned = PLAN.iter().flat_map(|(step, spreads)| spreads.iter().map(move |&spread| (step, spread)));
        planned.skip(self.rounds()?.len()).try_for_each(|(step, spread)| self.round(lab, step, spread, out))
    }

    /// Plays one round, moves the step's values, and says how the figures stand.
    pub fn round(&self, lab: &Lab, step: &Step, spread: f64, out: &mut impl Write) -> Result<(), FitError> {
        let (mut rounds, tuning) = (self.rounds()?, toml::from_str::<Tuning>(&fs::read_to_string(&self.values)?)?);
        let first_seed = FIRST_SEED + SEEDS_A_ROUND * rounds.len() as u64;
        let design = |matches| Design::new(&tuning, step.groups, spread, matches, first_seed);
        let mut readings = Vec::new();
        if step.football > 0 {
            // Each kind of squad has a whole design: in a part of one, the effects of the values would not cancel.
            readings.extend(subjects::mixed_squads(lab, &design(step.football))?);
            readings.extend(subjects::full_squads(lab, &design(step.football))?);
        }
        for &(check, only, matches) in step.checks {
            readings.extend(subjects::balance(lab, &design(matches), check, only)?);
        }
        let round = Round { step: step.name.to_owned(), values: model::shares(&tuning), spread, readings };
        writeln!(File::options().create(true).append(true).open(&self.log)?, "{}", serde_json::to_string(&round)?)?;
        rounds.push(round);

        let (model, before) = (Model::new(&rounds), model::shares(&tuning));
        let after = model.best(step.groups, &before, spread)?;
        fs::write(&self.values, model::to_toml(&after))?;
        writeln!(
            out,
            "\nRound {}, {}: loss {:.1}, and {:.1} expected",
            rounds.len(),
            step.name,
            model.loss(&before),
            model.loss(&after)
        )?;
        for Reading { figure, goal, level, error, .. } in rounds.iter().next_back().iter().flat_map(|it| &it.readings) {
            let (expected, held_out) = (model.expected(figure, &after), if goal.held_out { " held out" } else { "" });
            let miss = goal.miss(*level);
            writeln!(out, "{figure:58}{level:8.2} ±{error:5.2} → {expected:7.2}  {goal:20}{miss:+5.1}{held_out}")?;
        }
        Ok(())
    }

    fn rounds(&self) -> Result<Vec<Round>, FitError> {
        let log = if self.log.exists() { fs::read_to_string(&self.log)? } else { String::new() };
        Ok(log.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
    }
}
