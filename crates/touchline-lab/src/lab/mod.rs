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
mod label;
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

use touchline_text::t;

pub use balance::{Check, Exploit, Row};
pub use branch_point::BranchPoint;
pub use comparison::{Comparison, Verdict};
pub use equilibrium::Equilibrium;
pub use estimate::{Estimate, Record};
pub use experiment::{Aggregate, Experiment};
pub use label::Label;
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
    #[error("{}", t!("lab-no-matches"))]
    NoMatches,
    #[error("{}", t!("lab-no-teams"))]
    NoTeams,
    #[error("{}", t!("lab-seed-overflow", matches, first, last = u64::MAX))]
    SeedOverflow { first: u64, matches: u32 },
    #[error("{}", t!("lab-cannot-start-jobs", cause = .0))]
    Jobs(#[from] rayon::ThreadPoolBuildError),
    #[error(transparent)]
    Sheet(#[from] SheetError),
    #[error("{}", t!("lab-match-failed", seed, cause = .source))]
    Match { seed: u64, source: MatchError },
    #[error("{}", t!("lab-too-many-strategies", most, team))]
    TooManyStrategies { team: String, most: usize },
    #[error("{}", t!("lab-match-over"))]
    Over,
    #[error("{}", t!("lab-change-impossible", cause = .0))]
    Obstacle(SkipCause),
    #[error("{}", t!("lab-plays-differently"))]
    PlaysOtherwise,
    #[error("{}", t!("lab-no-such-tactic", team, tactic = format!("{tactic:?}"), known))]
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
