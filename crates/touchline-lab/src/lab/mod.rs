//! Many matches: experiments that say whether a plan is better, and checks that the football is lifelike and fair.

mod balance;
mod branch_point;
mod comparison;
mod equilibrium;
mod estimate;
mod experiment;
#[cfg(feature = "fit")]
pub mod fit;
pub mod improve;
mod luck;
mod payoff;
mod played;
mod pool;
mod realism;
#[cfg(test)]
mod samples;
mod seeds;
mod summary;
mod what_if;

pub use balance::{Check, Exploit, Row};
pub use branch_point::BranchPoint;
pub use comparison::{Comparison, Verdict};
pub use equilibrium::Equilibrium;
pub use estimate::{Estimate, Record};
pub use experiment::{Aggregate, Experiment};
pub use payoff::{Dominated, Payoff};
pub use played::{PlayedMatch, STATISTICS};
pub use pool::{Lab, Stop, time_left};
pub use realism::{Entrants, Figure, Measured, Realism};
pub use seeds::Seeds;
pub use summary::Summary;
pub use what_if::CoachChange;

use crate::club::{SheetError, Tactic, Team};
use crate::engine::{MatchError, SkipCause};

/// Why the lab could not play its matches.
#[derive(Debug, thiserror::Error)]
pub enum LabError {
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
    #[error("a payoff table takes at most {most} strategies a side, and {team} has more")]
    TooManyStrategies { team: String, most: usize },
    #[error("the match is over by then; choose an earlier moment")]
    Over,
    #[error("that change cannot be made: {0}")]
    Obstacle(SkipCause),
    #[error("this build does not play that match as it was recorded, so it cannot be branched; it still replays")]
    PlaysOtherwise,
    #[error("{team} has no tactic called {tactic:?}; it has: {known}")]
    NoTactic { team: String, tactic: String, known: String },
}

/// The team's tactic of this name, in any letter case.
pub fn tactic_called<'a>(team: &'a Team, name: &str) -> Result<&'a Tactic, LabError> {
    team.tactic(name).ok_or_else(|| LabError::NoTactic {
        team: team.name.clone(),
        tactic: name.to_owned(),
        known: Vec::from_iter(team.tactics.iter().map(|tactic| &*tactic.name)).join(", "),
    })
}
