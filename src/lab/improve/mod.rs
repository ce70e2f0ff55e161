//! The search for a better tactic against one opponent, and the check that it is one.

mod bandit;
mod differences;
mod tweak;

use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use self::bandit::Bandit;
pub(crate) use self::differences::differences;
use self::tweak::Tweak;
use super::{
    Comparison, Estimate, Experiment, Findings, Lab, LabError, Played, Seeds, Verdict, tactic_called, time_left,
};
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
/// Expected goals are far less noisy than goals, but know nothing of who shoots and who is in goal.
const WEIGHT_OF_XG: f64 = 0.7;
/// A wider margin, in goals, is worth no more points, and would drown what other matches say.
const ROUT: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Budget {
    /// For the search and the check together.
    Time(Duration),
    /// Of the search. The same number and seed give the same result on any machine.
    Rounds(u32),
}

/// What to improve, and against whom.
#[derive(Clone, Debug)]
pub(crate) struct Brief {
    pub team: Team,
    pub tactic: Tactic,
    pub opponent: TeamSheet,
}

/// How far it has got.
#[derive(Clone, Debug)]
pub(crate) struct Improvement {
    /// The search's best guess. Only `check` says whether it is better.
    pub best: Tactic,
    pub rounds: u32,
    /// The matches of the search, on the seeds from the first on.
    pub searched: u32,
    /// `best` and then the original, on the seeds that follow the search's; `None` until the search has ended.
    pub check: Option<Comparison>,
    /// Whether it ran its course. A check that is stopped when it looks good proves nothing.
    pub finished: bool,
}

impl Improvement {
    pub fn new(brief: &Brief) -> Self {
        Self { best: brief.tactic.clone(), rounds: 0, searched: 0, check: None, finished: false }
    }

    /// In points a match.
    pub fn confirmed_gain(&self) -> Option<Estimate> {
        if let Verdict::Better(0, gain) = self.check.as_ref().filter(|_| self.finished)?.verdict() {
            Some(gain)
        } else {
            None
        }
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
    pub fn in_words(&self, brief: &Brief) -> [String; 2] {
        let checked = self.check.as_ref().filter(|check| check.matches() > 0);
        match (self.confirmed_gain(), checked) {
            _ if self.best == brief.tactic => [
                "The search found nothing better.".to_owned(),
                format!("No change stood out in {} matches.", self.searched),
            ],
            (Some(Estimate { value, low, high }), Some(check)) => [
                format!("Confirmed: a gain of {value:.2} points a match."),
                format!(
                    "The 95% interval is {low:.2} to {high:.2}, on {} seeds that the search never used.",
                    check.matches()
                ),
            ],
            (_, Some(check)) if !self.finished => [
                "No gain was confirmed.".to_owned(),
                format!("The check was stopped after {} seeds, and only a whole one counts.", check.matches()),
            ],
            (_, Some(check)) => [
                "No gain was confirmed.".to_owned(),
                format!(
                    "On {} fresh seeds, the search's best was not clearly better than the original.",
                    check.matches()
                ),
            ],
            (_, None) => ["No gain was confirmed.".to_owned(), "The search's best has not been checked.".to_owned()],
        }
    }
}

impl Brief {
    /// `tactic` defaults to the one that the team's first strategy starts with.
    pub fn new(team: &Team, tactic: Option<&str>, opponent: TeamSheet) -> Result<Self, LabError> {
        let name = match tactic {
            Some(name) => name.to_owned(),
            None => TeamSheet::new(team, None)?.strategy().start.clone().unwrap_or_default(),
        };
        let tactic = tactic_called(team, &name)?;
        let brief = Self { team: team.clone(), tactic: tactic.clone(), opponent };
        brief.fixture(tactic, 0).map(|_| brief)
    }

    /// `team` with the tactic added under a name like `wish`, and a strategy that plays it throughout.
    pub fn adopt(team: &Team, tactic: &Tactic, wish: &str) -> (Team, String) {
        let taken = team.tactics.iter().map(|it| &it.name).chain(team.strategies.iter().map(|it| &it.name));
        let (name, mut team) = (unused_name(wish.trim(), taken), team.clone());
        team.tactics.push(Tactic { name: name.clone(), ..tactic.clone() });
        team.strategies.push(Strategy::new(&name, &name));
        (team, name)
    }

    /// The tactic is played throughout, so that no switch hides what it does.
    fn fixture(&self, tactic: &Tactic, seed: u64) -> Result<Fixture, LabError> {
        let strategies = vec![Strategy::new(&tactic.name, &tactic.name)];
        let team = Team { tactics: vec![tactic.clone()], strategies, ..self.team.clone() };
        Ok(Fixture::new(TeamSheet::new(&team, None)?, self.opponent.clone(), seed))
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
        let chance = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut stage = Stage::new(self.tactic.clone(), tweak::sweeping(&self.tactic));
        while has_time_for_a_round(found.rounds) && !lab.stop.is_requested() {
            if found.rounds % FIRST_STAGE == 0 && (found.rounds / FIRST_STAGE).is_power_of_two() {
                stage = Stage::new(found.best.clone(), tweak::fine(&found.best, &self.team.players, chance));
            }
            let trials: Vec<_> = (0..ROUND).map(|_| stage.bandit.choose(chance)).collect();
            let (first, mut results) = (seed.wrapping_add(found.searched.into()), Vec::new());
            let play = |nth: u64| {
                let fixture = self.fixture(&stage.tactic(&trials[nth as usize], self), first.wrapping_add(nth))?;
                Played::finish(fixture.seed, Match::start(&fixture, Runner::Inline))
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
            if deadline.is_some_and(|deadline| Instant::now() >= deadline) {
                break;
            }
        }
        Ok(())
    }
}

/// A part of the search: one tactic, and questions about it that every match answers a little of.
struct Stage {
    base: Tactic,
    /// Each question's answers; the first is to change nothing.
    questions: Vec<Vec<Tweak>>,
    bandit: Bandit,
}

impl Stage {
    fn new(base: Tactic, questions: Vec<Vec<Tweak>>) -> Self {
        let doubts = questions.iter().map(|answers| answers.iter().map(|tweak| tweak.doubt()).collect());
        Self { bandit: Bandit::new(doubts.collect()), base, questions }
    }

    fn tactic(&self, answers: &[usize], brief: &Brief) -> Tactic {
        let mut tactic = self.base.clone();
        for (question, &answer) in self.questions.iter().zip(answers) {
            question[answer].apply(&mut tactic, &brief.team.players);
        }
        tactic
    }
}

/// How well the home side did, in goals.
fn merit(played: &Played) -> f64 {
    let goals = f64::from(played.score[Side::Home]) - f64::from(played.score[Side::Away]);
    let xg = played.xg(Side::Home) - played.xg(Side::Away);
    (WEIGHT_OF_XG * xg + (1.0 - WEIGHT_OF_XG) * goals).clamp(-ROUT, ROUT)
}

#[cfg(test)]
mod tests {
    use std::num::NonZero;

    use super::*;
    use crate::club::Attribute;
    use crate::club::testing::plain_team;

    /// All ten outfield players stand on the left wing.
    fn lopsided() -> Brief {
        let mut team = plain_team("Reds");
        team.tactics[0].positions[1..].iter_mut().for_each(|position| position.x = position.x / 8 - 400);
        // Any sound tactic beats these, so that a dozen seeds can show it.
        let mut minnows = plain_team("Blues");
        minnows.players.iter_mut().for_each(|player| player.attributes[Attribute::Goalkeeping] = 0);
        minnows.players.iter_mut().for_each(|player| player.attributes[Attribute::Tackling] = 0);
        Brief::new(&team, None, TeamSheet::new(&minnows, None).unwrap()).unwrap()
    }

    #[test]
    fn a_bad_tactic_is_mended_and_the_gain_is_confirmed_on_other_seeds() {
        let (brief, lab) = (lopsided(), Lab::new(None, |_, _| ()).unwrap());
        let found = brief.improve(&lab, 1, Budget::Rounds(1), |_| {}).unwrap();
        assert_eq!((found.searched, found.played()), (36, 60));
        assert!(found.confirmed_gain().is_some_and(|gain| gain.value >= 0.3), "{:?}", found.in_words(&brief));
        assert_eq!(Improvement { finished: false, ..found.clone() }.confirmed_gain(), None);
        let (team, name) = Brief::adopt(&brief.team, &found.best, "default");
        assert_eq!((team.problems(), &*name), (vec![], "default (2)"));
    }

    #[test]
    fn a_stopped_search_keeps_its_best_but_claims_no_gain_whatever_the_jobs() {
        let brief = lopsided();
        let [one, three] = [1, 3].map(|jobs| {
            let lab = Lab::new(NonZero::new(jobs), |_, _| ()).unwrap();
            let stop_soon = |found: &Improvement| {
                if found.searched == 12 {
                    lab.stop.request();
                }
            };
            brief.improve(&lab, u64::MAX, Budget::Time(Duration::MAX / 2), stop_soon).unwrap()
        });
        assert_eq!((one.searched, one.confirmed_gain(), &one.best), (12, None, &three.best));
        assert_ne!(one.best, brief.tactic);
    }
}
