//! How a computer club changes its plan for the user's, from what it has seen of his matches.

use std::cmp::Ordering;

use touchline_text::Language;

use super::{Career, Flank};
use crate::club::{Focus, ReadyTactic, Strategy, Team};

impl Career {
    /// The team has one strategy. Its name says what is played, which the user can read after the match.
    pub(super) fn adapt_to_you(&self, club: usize, team: &mut Team) {
        let has_lost =
            self.meetings.iter().rfind(|it| it.opponent == club).is_some_and(|it| it.verdict() == Ordering::Greater);
        let usual = team.strategies.first().and_then(|strategy| strategy.start.clone()).unwrap_or_default();
        if let Some(style) = self.style_that_troubles_you().filter(|style| has_lost && style.name != usual) {
            team.tactics = vec![style.line_up(style.name.clone(), &team.players)];
            team.strategies = vec![Strategy::new(&style.name, &style.name)];
        }
        if let Some(flank) = self.scout(Self::YOURS).and_then(|report| report.weak_side()) {
            let focus = if flank == Flank::Left { Focus::Right } else { Focus::Left };
            team.tactics.iter_mut().for_each(|tactic| tactic.orders.focus = focus);
            if let Some(strategy) = team.strategies.first_mut() {
                // Results and recordings store it.
                strategy.name = format!("Down your {}", Language::english().scope(|| flank.word()));
            }
        }
    }

    /// The ready tactic that has lately made the most of expected goals against him, if any has beaten the mean.
    fn style_that_troubles_you(&self) -> Option<&'static ReadyTactic> {
        let seen = &self.your_club().observations;
        let mean = seen.iter().map(|it| it.xg[1] - it.xg[0]).sum::<f32>() / seen.len() as f32;
        let success = |style: &&ReadyTactic| -> f32 {
            seen.iter().filter(|it| it.styles[1] == style.name).map(|it| it.xg[1] - it.xg[0] - mean).sum()
        };
        ReadyTactic::all().iter().filter(|style| success(style) > 0.0).max_by(|a, b| success(a).total_cmp(&success(b)))
    }
}
