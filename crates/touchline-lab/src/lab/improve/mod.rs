//! The search for a better tactic against one opponent or several, and the check that it is one.

mod bandit;
mod builds;
mod improvement;
mod questions;
mod stage;
mod tweak;
mod words;

use std::time::{Duration, Instant};

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use tap::Tap;
use touchline_text::t;

pub use self::improvement::{Change, Improvement};
use self::stage::{Plan, Stage, merit};
use super::{Aggregate, Comparison, Lab, LabError, PlayedMatch, tactic_called};
use crate::club::{Strategy, Switch, Tactic, Team, TeamSheet, unused_name};
use crate::engine::{Fixture, Match, Runner, Side};

/// The matches that are chosen together, before any of their results is known. It is fixed, so that the
/// number of jobs changes nothing.
const ROUND: u32 = 36;
/// For each round of the search, the seeds on which the check plays both tactics.
const CHECKED_PER_ROUND: u32 = 12;
/// The rounds of the first stage, which tries whole formations. Each later one is twice as long as all before it, up to the second number.
const FIRST_STAGE: u32 = 6;
const LONGEST_STAGE: u32 = 30;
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
    pub opponents: Vec<TeamSheet>,
    rebuilds: bool,
    substitutions: Vec<Switch>,
}

impl SearchProblem {
    /// `tactic` defaults to the one that the team's first strategy starts with.
    pub fn new(team: &Team, tactic: Option<&str>, opponents: Vec<TeamSheet>) -> Result<Self, LabError> {
        let name = match tactic {
            Some(name) => name.to_owned(),
            None => TeamSheet::new(team, None)?.strategy().start.clone().unwrap_or_default(),
        };
        let tactic = tactic_called(team, &name)?;
        let problem =
            Self { team: team.clone(), tactic: tactic.clone(), opponents, rebuilds: false, substitutions: Vec::new() };
        problem.opponents.first().ok_or(LabError::NoTeams)?;
        problem.sheet(&Plan::new(tactic.clone())).map(|_| problem)
    }

    /// `team` with the tactic added under a name like `wanted`, and a strategy that plays it throughout.
    pub fn adopt(team: &Team, tactic: &Tactic, wanted: &str) -> (Team, String) {
        let taken = team.tactics.iter().map(|it| &it.name).chain(team.strategies.iter().map(|it| &it.name));
        let (name, mut team) = (unused_name(wanted.trim(), taken), team.clone());
        team.tactics.push(tactic.clone().tap_mut(|it| it.name.clone_from(&name)));
        team.strategies.push(Strategy::new(&name, &name));
        (team, name)
    }

    /// With these substitutions, and with the squad's builds and sizes searched too.
    pub(super) fn rebuilding(self, substitutions: Vec<Switch>) -> Self {
        Self { rebuilds: true, substitutions, ..self }
    }

    /// Whom it is played against, in words.
    pub fn opposition(&self) -> String {
        match &self.opponents[..] {
            [only] => format!("{} ({})", only.team().name, only.strategy().name),
            league => t!("count-teams", count = league.len()),
        }
    }

    /// The tactic is played throughout, so that no switch hides what it does.
    pub(super) fn sheet(&self, plan: &Plan) -> Result<TeamSheet, LabError> {
        let mut team = plan.builds.apply(&self.team, &plan.tactic);
        (team.tactics, team.strategies) =
            (vec![plan.tactic.clone()], vec![Strategy::new("Default", &plan.tactic.name)]);
        team.strategies[0].switches.clone_from(&self.substitutions);
        Ok(TeamSheet::new(&team, None)?)
    }

    /// The opponents take turns.
    fn play(&self, plan: &Plan, seed: u64) -> Result<PlayedMatch, LabError> {
        let opponent = seed.checked_rem(self.opponents.len() as u64).ok_or(LabError::NoTeams)?;
        let fixture = Fixture::new(self.sheet(plan)?, self.opponents[opponent as usize].clone(), seed);
        PlayedMatch::finish_with_luck(seed, Match::start(&fixture, Runner::Inline))
    }

    /// Searches and then checks, telling `watch` after each match. Seeds run on from `seed`, wrapping round.
    pub fn improve(
        &self,
        lab: &Lab,
        seed: u64,
        budget: Budget,
        mut watch: impl FnMut(&Improvement),
    ) -> Result<Improvement, LabError> {
        // The check has as many matches for each round, so it takes a known share of the time.
        let share = f64::from(ROUND) / f64::from(ROUND + 2 * CHECKED_PER_ROUND);
        let budget = if let Budget::Time(time) = budget { Budget::Time(time.mul_f64(PLANNED * share)) } else { budget };
        let mut found = self.search(lab, seed, budget, &mut watch)?;
        if found.best.tactic != self.tactic && !lab.stop.is_requested() {
            self.check(lab, seed.wrapping_add(found.searched.into()), &mut found, &mut watch)?;
        }
        found.finished = !lab.stop.is_requested();
        watch(&found);
        Ok(found)
    }

    pub(super) fn search(
        &self,
        lab: &Lab,
        seed: u64,
        budget: Budget,
        watch: &mut impl FnMut(&Improvement),
    ) -> Result<Improvement, LabError> {
        let (began, mut found) = (Instant::now(), Improvement::new(self));
        let has_time_for_a_round = |rounds: u32| match budget {
            Budget::Rounds(most) => rounds < most,
            Budget::Time(time) => rounds == 0 || began.elapsed() / rounds * (rounds + 1) <= time,
        };
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let (mut stage, mut next_stage) = (self.stage(&found, rng), FIRST_STAGE);
        while has_time_for_a_round(found.rounds) && !lab.stop.is_requested() {
            if found.rounds == next_stage {
                (stage, next_stage) = (self.stage(&found, rng), next_stage + (2 * next_stage).min(LONGEST_STAGE));
            }
            let trials: Vec<_> = (0..ROUND).map(|_| stage.bandit.choose(rng)).collect();
            let (first, mut results) = (seed.wrapping_add(found.searched.into()), Vec::new());
            let play =
                |nth: u64| self.play(&stage.plan(&trials[nth as usize], &self.team.players), first.wrapping_add(nth));
            lab.each(ROUND.into(), play, |played| {
                results.push(merit(&played));
                found.searched += 1;
                watch(&found);
                Ok(())
            })?;
            stage.bandit.learn(trials.into_iter().zip(results));
            (found.best, found.rounds) = (stage.plan(&stage.bandit.best(), &self.team.players), found.rounds + 1);
        }
        Ok(found)
    }

    fn stage(&self, Improvement { best, rounds, .. }: &Improvement, rng: &mut impl Rng) -> Stage {
        let mut questions = match rounds {
            0 => questions::sweeping(&best.tactic),
            _ => questions::fine(&best.tactic, &self.team.players, rng),
        };
        if self.rebuilds {
            questions.extend(questions::builds(*rounds > FIRST_STAGE));
        }
        Stage::new(best.clone(), questions)
    }

    /// Its length is fixed beforehand. It runs over the time rather than be cut short, which would confirm nothing.
    fn check(
        &self,
        lab: &Lab,
        first: u64,
        found: &mut Improvement,
        watch: &mut impl FnMut(&Improvement),
    ) -> Result<(), LabError> {
        let (plans, mut round) = ([found.best.clone(), Plan::new(self.tactic.clone())], Vec::new());
        let play = |nth: u64| self.play(&plans[nth as usize % 2], first.wrapping_add(nth / 2));
        lab.each(2 * found.seeds_to_check(), play, |played| {
            round.push(played);
            if round.len() == plans.len() {
                found.check.get_or_insert_with(|| Comparison::new(Side::Home)).add(&std::mem::take(&mut round));
                watch(found);
            }
            Ok(())
        })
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
        SearchProblem::new(&team, None, vec![TeamSheet::new(&minnows, None).unwrap()]).unwrap()
    }

    #[test]
    fn a_bad_tactic_is_mended_and_the_gain_is_confirmed_on_other_seeds() {
        let (problem, lab) = (lopsided(), Lab::new(None, |_, _| ()).unwrap());
        let found = problem.improve(&lab, 1, Budget::Rounds(1), |_| {}).unwrap();
        assert_eq!((found.searched, found.played()), (36, 60));
        assert!(found.confirmed_gain().is_some_and(|gain| gain.value >= 0.3), "{:?}", found.in_words(&problem));
        assert_eq!(Improvement { finished: false, ..found.clone() }.confirmed_gain(), None);
        assert_eq!(Improvement { rounds: 2, ..found.clone() }.confirmed_gain(), None, "half a check");
        assert!(found.changes(&problem)[0].worth > 0.3, "{:?}", found.changes(&problem));
        let (team, name) = SearchProblem::adopt(&problem.team, &found.best.tactic, "default");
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
        assert_ne!(one.best.tactic, problem.tactic);
    }
}
