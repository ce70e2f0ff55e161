//! What a batch of one fixture adds up to.

use std::collections::BTreeMap;

use super::estimate::{Estimate, Mean, Record};
use super::{Aggregate, PlayedMatch, STATISTICS};
use crate::engine::Side;

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The home side's.
    pub record: Record,
    pub shootouts: u32,
    pub abandoned: u32,
    /// How often each score came up, home first.
    pub scorelines: BTreeMap<[u16; 2], u32>,
    goals: [Mean; 2],
    /// Each side's means, in the order of [`STATISTICS`].
    pub statistics: [[Mean; STATISTICS.len()]; 2],
}

impl Summary {
    /// The rows and the columns of [`Self::grid`]. The last is for that many goals or more.
    pub const GRID: usize = 6;

    /// No mean of goals is negative, whatever a small sample's interval says.
    pub fn goals(&self, side: Side) -> Estimate {
        let goals = self.goals[side].estimate();
        Estimate { low: goals.low.max(0.0), ..goals }
    }

    pub fn record_of(&self, side: Side) -> Record {
        if side == Side::Home { self.record } else { self.record.reversed() }
    }

    /// The percentage of matches with each score, by the home side's goals and then the away side's.
    pub fn grid(&self) -> [[f64; Self::GRID]; Self::GRID] {
        let mut grid = [[0.0; Self::GRID]; Self::GRID];
        for (&score, &count) in &self.scorelines {
            let [home, away] = Self::square_of(score);
            grid[home][away] += 100.0 * f64::from(count) / f64::from(self.record.matches());
        }
        grid
    }

    pub fn square_of(score: [u16; 2]) -> [usize; 2] {
        score.map(|goals| usize::from(goals).min(Self::GRID - 1))
    }

    /// The heading of a row or a column of the grid.
    pub fn grid_label(goals: usize) -> String {
        format!("{goals}{}", if goals + 1 == Self::GRID { "+" } else { "" })
    }

    pub fn count(&mut self, played: &PlayedMatch) {
        self.record.add(played.result(Side::Home));
        self.shootouts += u32::from(played.shootout.is_some());
        self.abandoned += u32::from(played.abandoned);
        *self.scorelines.entry(played.score).or_default() += 1;
        for side in Side::BOTH {
            self.goals[side].add(played.score[side].into());
            self.statistics[side].iter_mut().zip(played.figures[side]).for_each(|(mean, figure)| mean.add(figure));
        }
    }
}

impl Aggregate for Summary {
    fn add(&mut self, round: &[PlayedMatch]) {
        round.iter().for_each(|played| self.count(played));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shoot_out_decides_the_match_but_adds_no_goals() {
        let mut summary = Summary::default();
        for (score, shootout) in [([2, 0], None), ([1, 1], None), ([0, 0], Some([3, 4]))] {
            summary.count(&PlayedMatch { shootout, ..PlayedMatch::ending(score) });
        }
        let Record { wins, draws, losses, .. } = summary.record;
        assert_eq!([wins, draws, losses, summary.shootouts], [1; 4]);
        assert_eq!(summary.goals(Side::Home).value, 1.0);
    }

    #[test]
    fn the_last_row_of_the_grid_takes_every_rout() {
        let mut summary = Summary::default();
        summary.add(&[[5, 1], [9, 1], [0, 2], [1, 1]].map(PlayedMatch::ending));
        let grid = summary.grid();
        assert_eq!([grid[5][1], grid[0][2], grid[2][0], grid.as_flattened().iter().sum()], [50.0, 25.0, 0.0, 100.0]);
    }
}
