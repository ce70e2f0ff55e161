//! What a team hands to the referee.

use touchline_text::t;

use super::validation::quoted;
use super::{Field, Problem, Severity, Strategy, Tactic, Team, name_key};

/// A valid team with one complete strategy chosen: all that the engine needs of a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamSheet {
    team: Team,
    strategy: usize,
}

impl TeamSheet {
    /// Picks the strategy of this name, in any letter case, or else the team's first that is no draft.
    pub fn new(team: &Team, strategy: Option<&str>) -> Result<Self, SheetError> {
        let problems = team.problems();
        let unfit =
            |problem: &Problem| SheetError::Unfit { team: super::printable(&team.name), problem: problem.clone() };
        if let Some(problem) = problems.iter().find(|problem| problem.severity == Severity::Invalid) {
            return Err(unfit(problem));
        }
        if team.strategies.is_empty() {
            return Err(SheetError::NoStrategy { team: team.name.clone() });
        }
        let mut gaps = vec![None; team.strategies.len()];
        for problem in problems.iter().rev() {
            if let Field::Strategy(index, _) = problem.field {
                gaps[index] = Some(problem);
            }
        }
        let index = match strategy {
            None => gaps.iter().position(Option::is_none).unwrap_or(0),
            Some(name) => {
                team.strategies.iter().position(|known| name_key(&known.name) == name_key(name)).ok_or_else(|| {
                    SheetError::UnknownStrategy {
                        team: team.name.clone(),
                        name: name.to_owned(),
                        known: team.strategies.iter().map(|known| known.name.clone()).collect(),
                    }
                })?
            }
        };
        match gaps[index] {
            Some(problem) => Err(unfit(problem)),
            None => Ok(Self { team: team.clone(), strategy: index }),
        }
    }

    /// The team playing this one tactic throughout, whether or not it is one of its own.
    #[doc(hidden)]
    pub fn with_tactic(team: &Team, tactic: &Tactic) -> Result<Self, SheetError> {
        let strategies = vec![Strategy::new(&tactic.name, &tactic.name)];
        Self::new(&Team { tactics: vec![tactic.clone()], strategies, ..team.clone() }, None)
    }

    /// The same, with every player's traits [level](super::Traits::level).
    pub fn with_level_traits(&self) -> Self {
        Self { team: self.team.with_level_traits(), strategy: self.strategy }
    }

    /// The team as it was when the sheet was made.
    pub fn team(&self) -> &Team {
        &self.team
    }

    /// Where the tactic of this name is in the team's list, unless it is a draft.
    #[doc(hidden)]
    pub fn tactic_fit_to_play(&self, name: &str) -> Option<usize> {
        let is_draft = |index| {
            self.team.problems().iter().any(|problem| matches!(problem.field, Field::Tactic(at, _) if at == index))
        };
        self.team.tactic_index(name).filter(|&index| !is_draft(index))
    }

    /// The chosen strategy.
    pub fn strategy(&self) -> &Strategy {
        &self.team.strategies[self.strategy]
    }
}

/// Why a team cannot play.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SheetError {
    /// The team is invalid, or the strategy is a draft.
    #[error("{}", t!("problem-cannot-play", team = .team, problem = .problem))]
    #[non_exhaustive]
    Unfit {
        /// The team's name.
        team: String,
        /// The first thing in the way.
        problem: Problem,
    },
    /// The team has no strategy at all.
    #[error("{}", t!("problem-no-strategy", team = .team))]
    #[non_exhaustive]
    NoStrategy {
        /// The team's name.
        team: String,
    },
    /// The team has no strategy of that name.
    #[error("{}", t!("problem-unknown-strategy", team = .team, name = quoted(.name), known = .known.join(", ")))]
    #[non_exhaustive]
    UnknownStrategy {
        /// The team's name.
        team: String,
        /// The name asked for.
        name: String,
        /// The strategies that it has.
        known: Vec<String>,
    },
}
