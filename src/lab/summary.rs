//! What a batch of one fixture adds up to.

use super::estimate::{Mean, Record};
use crate::analysis::{SideStatistics, Statistics};
use crate::engine::{Outcome, Side};

/// One of a side's figures that a batch averages.
pub(crate) struct Statistic {
    /// As in a match's JSON report.
    pub key: &'static str,
    pub title: &'static str,
    read: fn(&SideStatistics) -> f64,
}

pub(crate) const STATISTICS: [Statistic; 13] = [
    Statistic { key: "possession", title: "Possession %", read: |side| side.possession },
    Statistic { key: "xg", title: "Expected goals", read: |side| side.xg },
    Statistic { key: "shots", title: "Shots", read: |side| side.shots.into() },
    Statistic { key: "shots_on_target", title: "On target", read: |side| side.shots_on_target.into() },
    Statistic { key: "passes", title: "Passes", read: |side| side.passes.into() },
    Statistic { key: "passes_completed", title: "Completed", read: |side| side.passes_completed.into() },
    Statistic { key: "pass_completion", title: "Completed %", read: |side| side.pass_completion },
    Statistic { key: "tackles_won", title: "Tackles won", read: |side| side.tackles_won.into() },
    Statistic { key: "corners", title: "Corners", read: |side| side.corners.into() },
    Statistic { key: "offsides", title: "Offsides", read: |side| side.offsides.into() },
    Statistic { key: "fouls", title: "Fouls", read: |side| side.fouls.into() },
    Statistic { key: "yellow_cards", title: "Yellow cards", read: |side| side.yellow_cards.into() },
    Statistic { key: "red_cards", title: "Red cards", read: |side| side.red_cards.into() },
];

#[derive(Default)]
pub(crate) struct Summary {
    /// The home side's. A shoot-out's winner has won the match.
    pub record: Record,
    pub shootouts: u32,
    pub abandoned: u32,
    pub goals: [Mean; 2],
    /// Each side's means, in the order of [`STATISTICS`].
    pub statistics: [[Mean; STATISTICS.len()]; 2],
}

impl Summary {
    pub fn add(&mut self, outcome: Outcome, statistics: &Statistics) {
        let [home, away] = outcome.shootout.unwrap_or(outcome.score);
        self.record.add(home.cmp(&away));
        self.shootouts += u32::from(outcome.shootout.is_some());
        self.abandoned += u32::from(outcome.abandoned);
        for side in Side::BOTH {
            self.goals[side].add(outcome.score[side].into());
            for (mean, statistic) in self.statistics[side].iter_mut().zip(&STATISTICS) {
                mean.add((statistic.read)(statistics.side(side)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::{pass, pass_end, shot, tick};

    #[test]
    fn a_shoot_out_decides_the_match_but_adds_no_goals() {
        let mut summary = Summary::default();
        for (score, shootout) in [([2, 0], None), ([1, 1], None), ([0, 0], Some([3, 4]))] {
            summary.add(Outcome { score, shootout, abandoned: false, ticks: 1, digest: 0 }, &Statistics::default());
        }
        let Record { wins, draws, losses, .. } = summary.record;
        assert_eq!([wins, draws, losses, summary.shootouts], [1; 4]);
        assert_eq!(summary.goals[Side::Home].estimate().value, 1.0);
    }

    #[test]
    fn every_number_in_a_match_report_is_averaged_under_its_own_key() {
        let mut statistics = Statistics::default();
        let passes = [pass(Side::Home, 4), pass_end(Some(9)), pass(Side::Home, 9), pass_end(None)];
        statistics.record(&tick(1, 0, [&passes[..], &[shot(Side::Home, 9, 0.25)]].concat()));
        let home = statistics.side(Side::Home);
        let report = serde_json::to_value(home).unwrap();
        for (key, value) in report.as_object().unwrap() {
            let statistic = STATISTICS.iter().find(|statistic| statistic.key == key);
            assert_eq!(statistic.map(|statistic| (statistic.read)(home)), value.as_f64(), "{key}");
        }
    }
}
