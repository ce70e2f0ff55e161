//! What the lab keeps of a match.

use std::cmp::Ordering;

use touchline_text::t;

use super::luck::Luck;
use super::{LabError, Label};
use crate::analysis::{SideStatistics, Statistics};
use crate::engine::{Match, MatchError, Outcome, Side};

/// One of a side's figures that a batch averages.
pub struct Statistic {
    /// As in a match's JSON report.
    pub key: &'static str,
    pub title: Label,
    read: fn(&SideStatistics) -> f64,
}

pub const STATISTICS: [Statistic; 13] = [
    Statistic { key: "possession", title: Label(|| t!("lab-statistic-possession")), read: |side| side.possession },
    Statistic { key: "xg", title: Label(|| t!("lab-statistic-xg")), read: |side| side.xg },
    Statistic { key: "shots", title: Label(|| t!("lab-statistic-shots")), read: |side| side.shots.into() },
    Statistic {
        key: "shots_on_target",
        title: Label(|| t!("lab-statistic-on-target")),
        read: |side| side.shots_on_target.into(),
    },
    Statistic { key: "passes", title: Label(|| t!("lab-statistic-passes")), read: |side| side.passes.into() },
    Statistic {
        key: "passes_completed",
        title: Label(|| t!("lab-statistic-passes-completed")),
        read: |side| side.passes_completed.into(),
    },
    Statistic {
        key: "pass_completion",
        title: Label(|| t!("lab-statistic-pass-completion")),
        read: |side| side.pass_completion,
    },
    Statistic {
        key: "tackles_won",
        title: Label(|| t!("lab-statistic-tackles-won")),
        read: |side| side.tackles_won.into(),
    },
    Statistic { key: "corners", title: Label(|| t!("lab-statistic-corners")), read: |side| side.corners.into() },
    Statistic { key: "offsides", title: Label(|| t!("lab-statistic-offsides")), read: |side| side.offsides.into() },
    Statistic { key: "fouls", title: Label(|| t!("lab-statistic-fouls")), read: |side| side.fouls.into() },
    Statistic {
        key: "yellow_cards",
        title: Label(|| t!("lab-statistic-yellow-cards")),
        read: |side| side.yellow_cards.into(),
    },
    Statistic { key: "red_cards", title: Label(|| t!("lab-statistic-red-cards")), read: |side| side.red_cards.into() },
];

/// Where expected goals are in [`STATISTICS`].
const XG: usize = 1;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct PlayedMatch {
    pub seed: u64,
    pub score: [u16; 2],
    /// The goals that each side brought to a second leg.
    pub first_leg: [u16; 2],
    pub shootout: Option<[u16; 2]>,
    pub abandoned: bool,
    /// Each side's, in the order of [`STATISTICS`]. They are rounded as a match's JSON report has them,
    /// so that merged reports add up to exactly what a batch does.
    pub figures: [[f64; STATISTICS.len()]; 2],
    /// Nothing, unless it was measured.
    pub luck: Luck,
}

impl PlayedMatch {
    pub fn new(seed: u64, outcome: Outcome, statistics: &Statistics) -> Self {
        let Outcome { score, shootout, abandoned, .. } = outcome;
        let figure = |side, statistic: Statistic| ((statistic.read)(statistics.side(side)) * 100.0).round() / 100.0;
        let figures = Side::BOTH.map(|side| STATISTICS.map(|statistic| figure(side, statistic)));
        Self { seed, score, first_leg: [0; 2], shootout, abandoned, figures, luck: Luck::default() }
    }

    /// Plays what is left of a match. The figures are of that part alone.
    pub fn finish(seed: u64, game: Result<Match, MatchError>) -> Result<Self, LabError> {
        let mut statistics = Statistics::default();
        let outcome = game.and_then(|game| game.without_players().finish(|tick| statistics.record(tick)));
        Ok(Self::new(seed, outcome.map_err(|source| LabError::Match { seed, source })?, &statistics))
    }

    /// The same with its luck, which takes a little longer.
    pub fn finish_with_luck(seed: u64, game: Result<Match, MatchError>) -> Result<Self, LabError> {
        let mut statistics = Statistics::default();
        let played = game.and_then(|game| game.without_players().finish_with_luck(|tick| statistics.record(tick)));
        let (outcome, shots) = played.map_err(|source| LabError::Match { seed, source })?;
        Ok(Self { luck: Luck::of(&shots), ..Self::new(seed, outcome, &statistics) })
    }

    /// A side's score against the other's, on aggregate. A shoot-out's winner has won the match.
    pub fn result(&self, side: Side) -> Ordering {
        let score =
            self.shootout.unwrap_or(Side::BOTH.map(|side| self.score[side].saturating_add(self.first_leg[side])));
        score[side].cmp(&score[side.other()])
    }

    pub fn points(&self, side: Side) -> f64 {
        match self.result(side) {
            Ordering::Greater => 3.0,
            Ordering::Equal => 1.0,
            Ordering::Less => 0.0,
        }
    }

    pub fn xg(&self, side: Side) -> f64 {
        self.figures[side][XG]
    }

    #[cfg(any(test, feature = "testing"))]
    pub fn ending(score: [u16; 2]) -> Self {
        Self { score, ..Self::default() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::{pass, pass_end, shot, tick};

    #[test]
    fn every_number_in_a_match_report_is_kept_under_its_own_key() {
        let mut statistics = Statistics::default();
        let passes = [Some(9), None, None].map(|receiver| [pass(Side::Home, 4), pass_end(receiver)]);
        statistics.record(&tick(1, 0, [&passes.concat()[..], &[shot(Side::Home, 9, 0.123)]].concat()));
        let outcome = Outcome::new([0, 0], 1, 0);
        let played = PlayedMatch::new(1, outcome, &statistics);
        for (key, value) in serde_json::to_value(statistics.side(Side::Home)).unwrap().as_object().unwrap() {
            let place = STATISTICS.iter().position(|statistic| statistic.key == key);
            assert_eq!(place.map(|place| played.figures[Side::Home][place]), value.as_f64(), "{key}");
        }
        assert_eq!(played.xg(Side::Home), 0.12);
    }
}
