//! A coach choosing his side, and a hard one's trials in the lab.
//!
//! He has three questions: which strategy, whether to press high, and whether to play on the break. Every trial
//! takes one answer to each, in all combinations, so that each trial bears on all three. He goes by expected goals,
//! which tell more than goals do in so few matches, and he remembers what earlier rounds' trials showed.

use super::repair::{Repaired, repair};
use super::{Coach, Selection, plan};
use crate::club::{MIDDLE_OF_SCALE, Pressing, SheetError, Style, Tackling, Tactic, TeamScale, TeamSheet};
use crate::competition::trial_result::{Answer, TrialResult};
use crate::competition::{Absence, Entrant, LineUpNote, MATCH_SEEDS};
use crate::engine::{Fixture, Match, Runner, Side};
use crate::lab::{Lab, LabError, PlayedMatch};

/// For each match, as nearly as lets every combination be tried equally often.
pub(super) const TRIALS: usize = 24;
const MOST_STRATEGIES: usize = 8;
/// What a result against other opponents counts for, beside today's.
const MEMORY: f32 = 0.7;
/// What he believes before any trial, as results. One round's are far noisier than these effects are large, and
/// pressing high usually gains a little.
const EXPERIENCE: [TrialResult; 4] = [
    TrialResult { answer: Answer::PressHigh(true), margin: 0.5 },
    TrialResult { answer: Answer::PressHigh(false), margin: -0.5 },
    TrialResult { answer: Answer::Counter(true), margin: 0.15 },
    TrialResult { answer: Answer::Counter(false), margin: -0.15 },
];

#[derive(Clone, Debug, PartialEq)]
pub(in crate::competition) struct Preparation {
    entrant: Entrant,
    bans: Vec<(u8, Absence)>,
    trials: Vec<[Answer; 3]>,
    /// The side that he expects to meet, and the first trial's seed.
    sparring: Option<(TeamSheet, u64)>,
    /// Expected goals for less against, in each trial that has been played.
    margins: Vec<f32>,
    known: Vec<TrialResult>,
}

impl Preparation {
    pub fn new(entrant: &Entrant, bans: Vec<(u8, Absence)>) -> Self {
        let (trials, sparring, margins, known) = Default::default();
        Self { entrant: entrant.clone(), bans, trials, sparring, margins, known }
    }

    pub fn plan_trials(&mut self, opponents: TeamSheet, known: Vec<TrialResult>, seed: u64) {
        let [strategies, presses, counters] = self.questions();
        let mut combinations = Vec::new();
        for strategy in &strategies {
            for press in &presses {
                combinations.extend(counters.iter().map(|counter| [strategy, press, counter].map(Answer::clone)));
            }
        }
        let times = (TRIALS / combinations.len()).max(1);
        self.trials = std::iter::repeat_n(combinations, times).flatten().collect();
        // Never the seed of a real match, which would show him the future.
        (self.sparring, self.known) = (Some((opponents, MATCH_SEEDS + seed / 2)), known);
    }

    fn questions(&self) -> [Vec<Answer>; 3] {
        let mut names: Vec<_> =
            self.entrant.team.strategies.iter().take(MOST_STRATEGIES).map(|it| it.name.clone()).collect();
        if names.is_empty() {
            names.push(repair(&self.entrant.team, None, &[]).team.strategies.remove(0).name);
        }
        let either = |answer: fn(bool) -> Answer| vec![answer(false), answer(true)];
        [names.into_iter().map(Answer::Strategy).collect(), either(Answer::PressHigh), either(Answer::Counter)]
    }

    /// All of them side by side.
    pub fn run_trials(preparations: &mut [Self], lab: &Lab) -> Result<(), LabError> {
        let trials_of =
            |(nth, preparation): (usize, &Self)| (0..preparation.trials.len()).map(move |trial| (nth, trial));
        let (trials, mut margins) = (Vec::from_iter(preparations.iter().enumerate().flat_map(trials_of)), Vec::new());
        let play = |at: u64| preparations[trials[at as usize].0].play_trial(trials[at as usize].1);
        lab.each(trials.len() as u64, play, |margin| {
            margins.push(margin);
            Ok(())
        })?;
        trials.into_iter().zip(margins).for_each(|((nth, _), margin)| preparations[nth].margins.push(margin));
        Ok(())
    }

    fn play_trial(&self, nth: usize) -> Result<f32, LabError> {
        let Some((opponents, first_seed)) = &self.sparring else { return Ok(0.0) };
        let fixture =
            Fixture::new(self.selection(&self.trials[nth])?.sheet, opponents.clone(), first_seed + nth as u64);
        let played = PlayedMatch::finish(fixture.seed, Match::start(&fixture, Runner::Inline))?;
        Ok((played.xg(Side::Home) - played.xg(Side::Away)) as f32)
    }

    pub fn conclude(self) -> Result<Selection, SheetError> {
        let trial_results = self.trial_results();
        let merit = |answer: &Answer| {
            let sum =
                |all: &[TrialResult]| all.iter().filter(|it| it.answer == *answer).map(|it| it.margin).sum::<f32>();
            sum(&trial_results)
                + MEMORY * sum(&self.known)
                + if self.entrant.coach == Coach::Hard { sum(&EXPERIENCE) } else { 0.0 }
        };
        // A question on which he has learnt nothing is left as the team has it.
        let best = |answers: Vec<Answer>| {
            answers.into_iter().filter(|it| merit(it) > 0.0).max_by(|one, other| merit(one).total_cmp(&merit(other)))
        };
        let selection = self.selection(&Vec::from_iter(self.questions().into_iter().filter_map(best)))?;
        Ok(Selection { trial_results, ..selection })
    }

    fn trial_results(&self) -> Vec<TrialResult> {
        let mean = |wanted: &dyn Fn(&[Answer; 3]) -> bool| {
            let margins = self.trials.iter().zip(&self.margins).filter(|(trial, _)| wanted(trial)).map(|(_, &it)| it);
            let (count, sum) = margins.fold((0.0, 0.0), |(count, sum), margin| (count + 1.0, sum + margin));
            (count > 0.0).then(|| sum / count)
        };
        let trial_result =
            |answer| Some(TrialResult { margin: mean(&|trial| trial.contains(&answer))? - mean(&|_| true)?, answer });
        self.questions().into_iter().flatten().filter_map(trial_result).collect()
    }

    fn selection(&self, answers: &[Answer]) -> Result<Selection, SheetError> {
        let Entrant { team, coach, strategy, .. } = &self.entrant;
        let tried =
            answers.iter().find_map(|answer| if let Answer::Strategy(name) = answer { Some(name) } else { None });
        let wanted =
            if *coach == Coach::You { strategy.as_ref() } else { tried.filter(|_| !team.strategies.is_empty()) };
        let Repaired { mut team, notes } = repair(team, wanted.map(String::as_str), &self.bans);
        if matches!(coach, Coach::You | Coach::Easy) {
            return Repaired { team, notes }.selection();
        }
        let start = team.strategies[0].start.as_deref().and_then(|name| team.tactic_index(name)).unwrap_or(0);
        for answer in answers {
            let tactic = &mut team.tactics[start];
            match answer {
                Answer::PressHigh(true) => tactic.press(Pressing::High),
                Answer::PressHigh(false) if tactic.scale(TeamScale::Engage) > MIDDLE_OF_SCALE => {
                    tactic.press(Pressing::Mid)
                }
                Answer::Counter(true) => tactic.play(Style::Counter),
                Answer::Counter(false) if tactic.style == Style::Counter => tactic.play(Style::Mixed),
                _ => {}
            }
        }
        // Hard tackling loses more to fouls and cards than it wins.
        let rough = team.tactics.iter_mut().filter(|tactic| *coach == Coach::Hard && tactic.tackling == Tackling::Hard);
        rough.for_each(|tactic| tactic.tackling = Tackling::Normal);
        // He picks his own side, so all that is left of the repairs' notes is who is out, and any gap.
        let absence = |(number, cause): &(u8, Absence)| {
            let player = self.entrant.team.player(*number)?.name.clone();
            Some(LineUpNote::Absent { player, cause: *cause, stand_in: None })
        };
        let short = self.entrant.team.tactics.get(start).filter(|tactic| tactic.positions.len() < Tactic::PLAYERS);
        let gap = short.map(|tactic| LineUpNote::TacticFilled { tactic: tactic.name.clone() });
        let notes = self.bans.iter().filter_map(absence).chain(gap).collect();
        Repaired { team: plan::improve(team), notes }.selection()
    }
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::club::Strategy;
    use crate::club::testing::plain_team;

    /// Whose first strategy puts everybody on one flank.
    fn preparation(known: Vec<TrialResult>) -> Preparation {
        let mut team = plain_team("Reds");
        team.tactics.push(team.tactics[0].clone().tap_mut(|it| it.name = "Flank".to_owned()));
        team.tactics[1].positions[1..].iter_mut().for_each(|place| place.x = 450);
        team.strategies.insert(0, Strategy::new("Folly", "Flank"));
        let mut preparation = Preparation::new(&Entrant::new(team, Coach::Hard), Vec::new());
        preparation.plan_trials(TeamSheet::new(&plain_team("Blues"), None).unwrap(), known, 0);
        preparation
    }

    #[test]
    fn the_lab_shows_him_that_his_first_strategy_is_folly() {
        let mut preparations = [preparation(Vec::new())];
        assert_eq!(preparations[0].clone().conclude().unwrap().sheet.strategy().name, "Folly");
        preparations[0].trials = [0, 4].map(|nth| preparations[0].trials[nth].clone()).to_vec();
        Preparation::run_trials(&mut preparations, &Lab::new(None, |_, _| {}).unwrap()).unwrap();
        let selection = preparations[0].clone().conclude().unwrap();
        assert_eq!(selection.sheet.strategy().name, "Default");
        assert_eq!(
            preparation(selection.trial_results).conclude().unwrap().sheet.strategy().name,
            "Default",
            "he remembers"
        );
    }

    #[test]
    fn a_coach_who_picks_his_own_side_says_that_he_filled_a_deleted_players_place() {
        let mut team = plain_team("Reds");
        let notes = |team: &crate::club::Team| {
            Preparation::new(&Entrant::new(team.clone(), Coach::Medium), vec![]).conclude().unwrap().notes
        };
        assert!(notes(&team).is_empty());
        team.remove_player(9);
        assert_eq!(notes(&team), [LineUpNote::TacticFilled { tactic: "4-4-2".to_owned() }]);
    }

    #[test]
    fn every_trial_bears_on_every_question() {
        let mut preparation = preparation(Vec::new());
        let worth = |trial: &[Answer; 3]| {
            f32::from(trial.contains(&Answer::PressHigh(true)))
                - 2.0 * f32::from(trial.contains(&Answer::Counter(true)))
        };
        preparation.margins = preparation.trials.iter().map(worth).collect();
        let selection = preparation.clone().conclude().unwrap();
        assert_eq!(
            Vec::from_iter(selection.trial_results.iter().map(|it| it.margin)),
            [0.0, 0.0, -0.5, 0.5, 1.0, -1.0]
        );
        let start = selection.sheet.team().tactic("Flank").unwrap();
        assert_eq!((preparation.trials.len(), start.pressing, start.style), (TRIALS, Pressing::High, Style::Mixed));
    }
}
