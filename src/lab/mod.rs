//! Many matches: batches, and the checks that the football is lifelike and fair.

mod balance;
mod estimate;
mod pool;
mod realism;
#[cfg(test)]
mod samples;
mod seeds;
mod summary;

pub(crate) use balance::{Check, Row, Trial};
pub(crate) use estimate::Estimate;
pub(crate) use pool::Lab;
pub(crate) use realism::{Entrants, Reading, Realism};
pub(crate) use seeds::Seeds;
pub(crate) use summary::{STATISTICS, Summary};

use crate::analysis::{Survey, Tally};
use crate::club::SheetError;
use crate::engine::{Fixture, Match, MatchError, Runner};

/// Why the lab could not play its matches.
#[derive(Debug, thiserror::Error)]
pub(crate) enum LabError {
    #[error("there must be at least one match")]
    NoMatches,
    #[error("there must be at least one team")]
    NoTeams,
    #[error("{matches} matches from seed {first} would go past the last seed, {}; start lower", u64::MAX)]
    SeedOverflow { first: u64, matches: u32 },
    #[error("cannot start the jobs: {0}")]
    Jobs(#[from] rayon::ThreadPoolBuildError),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("seed {seed}: {source}")]
    Match { seed: u64, source: MatchError },
}

/// Plays one match, and gives each side's tally, home first.
fn survey(fixture: &Fixture) -> Result<[Tally; 2], LabError> {
    let mut survey = Survey::default();
    Match::start(fixture, Runner::Inline)
        .and_then(|game| game.finish(|tick| survey.record(tick)))
        .map_err(|source| LabError::Match { seed: fixture.seed, source })?;
    Ok(survey.finish())
}
