//! A part of the search: one plan, and questions about it that every match answers a little of.

use super::bandit::Bandit;
use super::builds::Builds;
use super::questions::Question;
use super::tweak::Tweak;
use crate::club::{Player, Tactic};
use crate::engine::Side;
use crate::lab::PlayedMatch;

/// A wider margin, in goals, is worth no more points, and would drown what other matches say.
const ROUT: f64 = 4.0;

/// A tactic, the squad that plays it, and how the search came to them.
#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub tactic: Tactic,
    pub(super) builds: Builds,
    /// With the goals a match that the search took each to be worth.
    pub(super) tweaks: Vec<(Tweak, f64)>,
}

impl Plan {
    pub fn new(tactic: Tactic) -> Self {
        Self { tactic, builds: Builds::default(), tweaks: Vec::new() }
    }

    fn take(&mut self, tweak: Tweak, worth: f64, squad: &[Player]) {
        let before = (self.tactic.clone(), self.builds);
        tweak.apply(&mut self.tactic, &mut self.builds, squad);
        if (&self.tactic, self.builds) == (&before.0, before.1) {
            return;
        }
        match self.tweaks.iter_mut().find_map(|earlier| Some((earlier.0.then(tweak)?, earlier))) {
            Some((both, earlier)) => *earlier = (both, earlier.1 + worth),
            None => self.tweaks.push((tweak, worth)),
        }
        self.tweaks.retain(|(tweak, _)| *tweak != Tweak::Keep);
    }
}

pub struct Stage {
    base: Plan,
    questions: Vec<Question>,
    pub bandit: Bandit,
}

impl Stage {
    pub fn new(base: Plan, questions: Vec<Question>) -> Self {
        let doubts = questions.iter().map(|answers| answers.iter().map(|tweak| tweak.doubt()).collect());
        Self { bandit: Bandit::new(doubts.collect()), base, questions }
    }

    pub fn plan(&self, answers: &[usize], squad: &[Player]) -> Plan {
        let mut plan = self.base.clone();
        for (nth, (question, &answer)) in self.questions.iter().zip(answers).enumerate().filter(|(_, it)| *it.1 > 0) {
            plan.take(question[answer], self.bandit.worth(nth, answer), squad);
        }
        plan
    }
}

/// How well the home side did, in goals, less its luck.
pub fn merit(played: &PlayedMatch) -> f64 {
    let goals = f64::from(played.score[Side::Home]) - f64::from(played.score[Side::Away]);
    (goals - played.luck.goals[Side::Home]).clamp(-ROUT, ROUT)
}

#[cfg(test)]
mod tests {
    use super::super::tweak::Amount;
    use super::*;
    use crate::club::TeamScale;
    use crate::club::testing::plain_team;

    #[test]
    fn changes_to_one_order_are_told_as_one_and_not_at_all_if_they_cancel() {
        let mut plan = Plan::new(plain_team("Reds").tactics.remove(0));
        let [line, tempo] = [TeamScale::Line, TeamScale::Tempo].map(Amount::Order);
        for (amount, by) in [(line, 3), (tempo, -3), (line, 2), (tempo, 3)] {
            plan.take(Tweak::Add(amount, by), 0.25, &[]);
        }
        assert_eq!((plan.tactic.scale(TeamScale::Line), plan.tweaks), (10, vec![(Tweak::Add(line, 5), 0.5)]));
    }
}
