//! The search for a better tactic against one opponent, and the check that it is one.

mod bandit;
mod differences;
mod improvement;
mod stage;
mod tweak;

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;
use tap::Tap;

pub use self::differences::differences;
pub use self::improvement::Improvement;
use self::stage::{Stage, merit};
use super::{Aggregate, Comparison, Experiment, Lab, LabError, PlayedMatch, Seeds, tactic_called};
use crate::club::{Strategy, Tactic, Team, TeamSheet, unused_name};
use crate::engine::{Fixture, Match, Runner, Side};

/// The matches that are chosen together, before any of their results is known. It is fixed, so that the
/// number of jobs changes nothing.
const ROUND: u32 = 36;
/// For each round of the search, the seeds on which the check plays both tactics.
const CHECKED_PER_ROUND: u32 = 12;
/// The rounds of the first stage, which tries whole formations. Each later one is as long as all before it.
const FIRST_STAGE: u32 = 6;
/// The part of the time that a search plans to use, since matches do not all take as long.
const PLANNED: f64 = 0.97;
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Budget {
    /// For the search and the check together.
    Time(Duration),
    /// Of the search. The same number and seed give the same result on any machine.
    Rounds(u32),
}

/// What to improve, and against whom.
#[derive(Clone, Debug)]
pub struct SearchProblem {
    pub team: Team,
    pub tactic: Tactic,
    pub opponent: TeamSheet,
}

impl SearchProblem {
    /// `tactic` defaults to the one that the team's first strategy starts with.
    pub fn new(team: &Team, tactic: Option<&str>, opponent: TeamSheet) -> Result<Self, LabError> {
        let name = match tactic {
            Some(name) => name.to_owned(),
            None => TeamSheet::new(team, None)?.strategy().start.clone().unwrap_or_default(),
        };
        let tactic = tactic_called(team, &name)?;
        let problem = Self { team: team.clone(), tactic: tactic.clone(), opponent };
        problem.fixture(tactic, 0).map(|_| problem)
    }

    /// `team` with the tactic added under a name like `wanted`, and a strategy that plays it throughout.
    pub fn adopt(team: &Team, tactic: &Tactic, wanted: &str) -> (Team, String) {
        let taken = team.tactics.iter().map(|it| &it.name).chain(team.strategies.iter().map(|it| &it.name));
        let (name, mut team) = (unused_name(wanted.trim(), taken), team.clone());
        team.tactics.push(tactic.clone().tap_mut(|it| it.name.clone_from(&name)));
        team.strategies.push(Strategy::new(&name, &name));
        (team, name)
    }

    /// The tactic is played throughout, so that no switch hides what it does.
    fn fixture(&self, tactic: &Tactic, seed: u64) -> Result<Fixture, LabError> {
        Ok(Fixture::new(TeamSheet::with_tactic(&self.team, tactic)?, self.opponent.clone(), seed))
    }

    /// Searches and then checks, telling `watch` after each match. Seeds run on from `seed`, wrapping round.
    pub fn improve(
        &self,
        lab: &Lab,
        seed: u64,
        budget: Budget,
        mut watch: impl FnMut(&Improvement),
    ) -> Result<Improvement, LabError> {
        let (began, mut found) = (Instant::now(), Improvement::new(self));
        // The check has as many matches for each round, so the search's pace says how long both will take.
        let has_time_for_a_round = |rounds: u32| match budget {
            Budget::Rounds(most) => rounds < most,
            Budget::Time(time) => {
                let whole = f64::from(rounds + 1) * f64::from(ROUND + 2 * CHECKED_PER_ROUND);
                rounds == 0 || began.elapsed().mul_f64(whole / f64::from(rounds * ROUND)) <= time.mul_f64(PLANNED)
            }
        };
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut stage = Stage::new(self.tactic.clone(), tweak::sweeping(&self.tactic));
        while has_time_for_a_round(found.rounds) && !lab.stop.is_requested() {
            if found.rounds % FIRST_STAGE == 0 && (found.rounds / FIRST_STAGE).is_power_of_two() {
                stage = Stage::new(found.best.clone(), tweak::fine(&found.best, &self.team.players, rng));
            }
            let trials: Vec<_> = (0..ROUND).map(|_| stage.bandit.choose(rng)).collect();
            let (first, mut results) = (seed.wrapping_add(found.searched.into()), Vec::new());
            let play = |nth: u64| {
                let fixture = self.fixture(&stage.tactic(&trials[nth as usize], self), first.wrapping_add(nth))?;
                PlayedMatch::finish(fixture.seed, Match::start(&fixture, Runner::Inline))
            };
            lab.each(ROUND.into(), play, |played| {
                results.push(merit(&played));
                found.searched += 1;
                watch(&found);
                Ok(())
            })?;
            stage.bandit.learn(trials.into_iter().zip(results));
            (found.best, found.rounds) = (stage.tactic(&stage.bandit.best(), self), found.rounds + 1);
        }
        if found.best != self.tactic && !lab.stop.is_requested() {
            let deadline = if let Budget::Time(time) = budget { began.checked_add(time) } else { None };
            self.check(lab, seed.wrapping_add(found.searched.into()), deadline, &mut found, &mut watch)?;
        }
        found.finished = !lab.stop.is_requested();
        watch(&found);
        Ok(found)
    }

    /// Only the clock may cut it short, never what it has found so far: that would favour lucky runs.
    fn check(
        &self,
        lab: &Lab,
        first: u64,
        deadline: Option<Instant>,
        found: &mut Improvement,
        watch: &mut impl FnMut(&Improvement),
    ) -> Result<(), LabError> {
        let experiment = Experiment::new([self.fixture(&found.best, 0)?, self.fixture(&self.tactic, 0)?]);
        let all = found.rounds.saturating_mul(CHECKED_PER_ROUND);
        let first = if Seeds::new(first, all).is_ok() { first } else { 0 };
        for done in (0..all).step_by(CHECKED_PER_ROUND as usize) {
            experiment.play(lab, Seeds::new(first + u64::from(done), CHECKED_PER_ROUND)?, |round| {
                found.check.get_or_insert_with(|| Comparison::new(Side::Home)).add(round);
                watch(found);
            })?;
            if lab.stop.is_requested() || deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use super::*;
    use crate::club::Attribute;
    use crate::club::testing::plain_team;

    /// All ten outfield players stand on the left wing.
    fn lopsided() -> SearchProblem {
        let mut team = plain_team("Reds");
        team.tactics[0].positions[1..].iter_mut().for_each(|position| position.x = position.x / 8 - 400);
        // Any sound tactic beats these, so that a dozen seeds can show it.
        let mut minnows = plain_team("Blues");
        minnows.players.iter_mut().for_each(|player| player.attributes[Attribute::Goalkeeping] = 0);
        minnows.players.iter_mut().for_each(|player| player.attributes[Attribute::Tackling] = 0);
        SearchProblem::new(&team, None, TeamSheet::new(&minnows, None).unwrap()).unwrap()
    }

    #[test]
    fn a_bad_tactic_is_mended_and_the_gain_is_confirmed_on_other_seeds() {
        let (problem, lab) = (lopsided(), Lab::new(None, |_, _| ()).unwrap());
        let found = problem.improve(&lab, 1, Budget::Rounds(1), |_| {}).unwrap();
        assert_eq!((found.searched, found.played()), (36, 60));
        assert!(found.confirmed_gain().is_some_and(|gain| gain.value >= 0.3), "{:?}", found.in_words(&problem));
        assert_eq!(Improvement { finished: false, ..found.clone() }.confirmed_gain(), None);
        let (team, name) = SearchProblem::adopt(&problem.team, &found.best, "default");
        assert_eq!((team.problems(), &*name), (vec![], "default (2)"));
    }

    #[test]
    fn a_stopped_search_keeps_its_best_but_claims_no_gain_whatever_the_jobs() {
        let problem = lopsided();
        let [one, three] = [1, 3].map(|jobs| {
            let lab = Lab::new(NonZero::new(jobs), |_, _| ()).unwrap();
            let stop_soon = |found: &Improvement| {
                if found.searched == 12 {
                    lab.stop.request();
                }
            };
            problem.improve(&lab, u64::MAX, Budget::Time(Duration::MAX / 2), stop_soon).unwrap()
        });
        assert_eq!((one.searched, one.confirmed_gain(), &one.best), (12, None, &three.best));
        assert_ne!(one.best, problem.tactic);
    }
}
