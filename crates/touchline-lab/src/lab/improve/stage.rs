//! A part of the search: one tactic, and questions about it that every match answers a little of.

use super::SearchProblem;
use super::bandit::Bandit;
use super::tweak::Tweak;
use crate::club::Tactic;
use crate::engine::Side;
use crate::lab::PlayedMatch;

/// Expected goals are far less noisy than goals, but know nothing of who shoots and who is in goal.
const WEIGHT_OF_XG: f64 = 0.7;
/// A wider margin, in goals, is worth no more points, and would drown what other matches say.
const ROUT: f64 = 4.0;

pub struct Stage {
    base: Tactic,
    /// Each question's answers; the first is to change nothing.
    questions: Vec<Vec<Tweak>>,
    pub bandit: Bandit,
}

impl Stage {
    pub fn new(base: Tactic, questions: Vec<Vec<Tweak>>) -> Self {
        let doubts = questions.iter().map(|answers| answers.iter().map(|tweak| tweak.doubt()).collect());
        Self { bandit: Bandit::new(doubts.collect()), base, questions }
    }

    pub fn tactic(&self, answers: &[usize], problem: &SearchProblem) -> Tactic {
        let mut tactic = self.base.clone();
        for (question, &answer) in self.questions.iter().zip(answers) {
            question[answer].apply(&mut tactic, &problem.team.players);
        }
        tactic
    }
}

/// How well the home side did, in goals.
pub fn merit(played: &PlayedMatch) -> f64 {
    let goals = f64::from(played.score[Side::Home]) - f64::from(played.score[Side::Away]);
    let xg = played.xg(Side::Home) - played.xg(Side::Away);
    (WEIGHT_OF_XG * xg + (1.0 - WEIGHT_OF_XG) * goals).clamp(-ROUT, ROUT)
}
