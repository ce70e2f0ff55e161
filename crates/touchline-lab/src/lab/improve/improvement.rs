//! What a search has found, and what may be claimed for it.

use std::time::Duration;

use touchline_text::{decimal, t, whole};

use super::{Budget, CHECKED_PER_ROUND, Plan, ROUND, SearchProblem};
use crate::lab::{Comparison, Estimate, Verdict, time_left};

/// How far it has got.
#[derive(Clone, Debug)]
pub struct Improvement {
    /// The search's best guess. Only `check` says whether it is better.
    pub best: Plan,
    pub rounds: u32,
    /// The matches of the search, on the seeds from the first on.
    pub searched: u32,
    /// `best` and then the original, on the seeds that follow the search's; `None` until the search has ended.
    pub check: Option<Comparison>,
    /// Whether it ran its course. A check that is stopped when it looks good proves nothing.
    pub finished: bool,
}

/// One way in which the search's best differs from the original.
#[derive(Clone, Debug)]
pub struct Change {
    pub words: String,
    /// In goals a match. It is from the search's own matches, so it errs on the high side.
    pub worth: f64,
}

impl Improvement {
    pub fn new(problem: &SearchProblem) -> Self {
        Self { best: Plan::new(problem.tactic.clone()), rounds: 0, searched: 0, check: None, finished: false }
    }

    /// In points a match.
    pub fn confirmed_gain(&self) -> Option<Estimate> {
        let is_whole = |check: &&Comparison| self.finished && u64::from(check.matches()) == self.seeds_to_check();
        if let Verdict::Better(0, gain) = self.check.as_ref().filter(is_whole)?.verdict() { Some(gain) } else { None }
    }

    pub(super) fn seeds_to_check(&self) -> u64 {
        u64::from(self.rounds) * u64::from(CHECKED_PER_ROUND)
    }

    /// In the order in which they were made.
    pub fn changes(&self, problem: &SearchProblem) -> Vec<Change> {
        let Plan { tactic, tweaks, .. } = &self.best;
        tweaks.iter().map(|&(tweak, worth)| Change { words: tweak.in_words(&problem.team, tactic), worth }).collect()
    }

    /// In the search and the check together.
    pub fn played(&self) -> u64 {
        u64::from(self.searched) + 2 * u64::from(self.check.as_ref().map_or(0, Comparison::matches))
    }

    /// The share that is done, 0–1, and the time left if that can be told.
    pub fn progress(&self, budget: Budget, elapsed: Duration) -> (f64, Option<Duration>) {
        match budget {
            Budget::Time(time) => (elapsed.div_duration_f64(time).min(1.0), Some(time.saturating_sub(elapsed))),
            Budget::Rounds(rounds) => {
                let share = self.played() as f64 / (f64::from(rounds) * f64::from(ROUND + 2 * CHECKED_PER_ROUND));
                (share, time_left(share, elapsed))
            }
        }
    }

    /// A headline, and a sentence that backs it.
    pub fn in_words(&self, problem: &SearchProblem) -> [String; 2] {
        let checked = self.check.as_ref().filter(|check| check.matches() > 0);
        match (self.confirmed_gain(), checked) {
            _ if self.best.tactic == problem.tactic => {
                [t!("lab-nothing-better").to_owned(), t!("lab-no-change-helped", matches = whole(self.searched))]
            }
            (Some(Estimate { value, low, high }), Some(check)) => [
                t!("lab-gain-confirmed", gain = decimal(value, 2)),
                t!("lab-gain-interval", low = decimal(low, 2), high = decimal(high, 2), seeds = whole(check.matches())),
            ],
            (_, Some(check)) if !self.finished => {
                [t!("lab-no-gain").to_owned(), t!("lab-check-stopped", seeds = whole(check.matches()))]
            }
            (_, Some(check)) => {
                [t!("lab-no-gain").to_owned(), t!("lab-not-clearly-better", seeds = whole(check.matches()))]
            }
            (_, None) => [t!("lab-no-gain").to_owned(), t!("lab-not-checked").to_owned()],
        }
    }
}
