//! Each of one team's strategies against each of another's.

use tap::Tap;
use touchline_text::{percent, t};

use super::equilibrium::Equilibrium;
use super::estimate::{PairedDifference, Record};
use super::{Aggregate, Experiment, LabError, PlayedMatch};
use crate::club::{Team, TeamSheet};
use crate::engine::{Fixture, Side};

/// A table's memory grows as the cube of this.
const MOST_STRATEGIES: usize = 30;

/// The home side's strategies are the rows. A payoff is its wins less its losses, in percentage points.
#[derive(Clone, Debug)]
pub struct Payoff {
    /// Each side's strategies.
    pub names: [Vec<String>; 2],
    /// The home side's results, row by row.
    records: Vec<Record>,
    /// For each side, by how much one strategy leads another against each of the opponents'.
    gaps: [Vec<PairedDifference>; 2],
}

/// Another strategy of the same side did at least as well against everything, and better against something.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dominated {
    pub by: usize,
    /// Whether the other's lead against everything is beyond its 95% interval.
    pub surely: bool,
}

impl Payoff {
    /// Of every strategy that is fit to play.
    pub fn set_up(teams: [&Team; 2], knockout: bool) -> Result<(Experiment, Self), LabError> {
        if let Some(team) = teams.into_iter().find(|team| team.strategies.len() > MOST_STRATEGIES) {
            return Err(LabError::TooManyStrategies { team: team.name.clone(), most: MOST_STRATEGIES });
        }
        let [home, away] = teams.map(|team| {
            let sheets = team.strategies.iter().filter_map(|strategy| TeamSheet::new(team, Some(&strategy.name)).ok());
            TeamSheet::new(team, None).map(|_| sheets.collect::<Vec<_>>())
        });
        let sheets = [home?, away?];
        let pairs = sheets[0].iter().flat_map(|home| sheets[1].iter().map(move |away| (home.clone(), away.clone())));
        let arms = pairs.map(|(home, away)| Fixture::new(home, away, 0).tap_mut(|it| it.knockout = knockout));
        let names = sheets.each_ref().map(|all| all.iter().map(|sheet| sheet.strategy().name.clone()).collect());
        Ok((Experiment::new(arms), Self::new(names)))
    }

    fn new(names: [Vec<String>; 2]) -> Self {
        let cells = names[0].len() * names[1].len();
        let gaps = names.each_ref().map(|own| vec![PairedDifference::new(2.0); own.len() * cells]);
        Self { records: vec![Record::default(); cells], gaps, names }
    }

    /// For each cell.
    pub fn matches(&self) -> u32 {
        self.records.first().map_or(0, |record| record.matches())
    }

    /// Which of the experiment's arms a cell is.
    pub fn arm(&self, row: usize, column: usize) -> usize {
        row * self.names[Side::Away].len() + column
    }

    pub fn record(&self, row: usize, column: usize) -> Record {
        self.records[self.arm(row, column)]
    }

    /// Of the strategies that are not dominated. It is one of the whole table too, which may have others.
    pub fn equilibrium(&self) -> Option<Equilibrium> {
        let [rows, columns] = Side::BOTH
            .map(|side| Vec::from_iter((0..self.names[side].len()).filter(|&own| self.dominated(side, own).is_none())));
        let payoffs = |&row: &usize| columns.iter().map(|&column| self.record(row, column).lead().value).collect();
        let found = Equilibrium::of(&Vec::from_iter(rows.iter().map(payoffs))).filter(|_| self.matches() > 0)?;
        let mut mixes = self.names.each_ref().map(|names| vec![0.0; names.len()]);
        for ((mix, kept), shares) in mixes.iter_mut().zip([rows, columns]).zip(found.mixes) {
            kept.into_iter().zip(shares).for_each(|(strategy, share)| mix[strategy] = share);
        }
        Some(Equilibrium { mixes, value: found.value })
    }

    pub fn dominated(&self, side: Side, strategy: usize) -> Option<Dominated> {
        let (own, others) = (self.names[side].len(), self.names[side.other()].len());
        let dominates = |by: usize| {
            let gaps = self.gaps[side][(by * own + strategy) * others..][..others].iter().map(|gap| gap.estimate());
            // Whole numbers, so that a tie is one.
            let lead = |own, other| {
                let Record { wins, losses, .. } = self.records[self.cell(side, own, other)];
                (i64::from(wins) - i64::from(losses)) * if side == Side::Home { 1 } else { -1 }
            };
            let leads = || (0..others).map(|other| lead(by, other) - lead(strategy, other));
            (leads().all(|lead| lead >= 0) && leads().any(|lead| lead > 0))
                .then(|| Dominated { by, surely: gaps.into_iter().all(|gap| gap.low > 0.0) })
        };
        (0..own).rev().filter_map(dominates).max_by_key(|dominated| dominated.surely)
    }

    fn cell(&self, side: Side, own: usize, other: usize) -> usize {
        if side == Side::Home { self.arm(own, other) } else { self.arm(other, own) }
    }

    /// A side's part of an equilibrium, such as `Press 70%, Sit deep 30%`.
    pub fn mix_in_words(&self, side: Side, equilibrium: &Equilibrium) -> String {
        let mut used: Vec<_> = self.names[side].iter().zip(&equilibrium.mixes[side]).filter(|it| *it.1 > 0.0).collect();
        used.sort_by(|a, b| b.1.total_cmp(a.1));
        match used[..] {
            [(name, _)] => t!("lab-always-strategy", strategy = name),
            _ => Vec::from_iter(used.iter().map(|(name, share)| format!("{name} {}", percent(100.0 * *share, 0))))
                .join(", "),
        }
    }
}

impl Aggregate for Payoff {
    fn add(&mut self, round: &[PlayedMatch]) {
        self.records.iter_mut().zip(round).for_each(|(record, played)| record.add(played.result(Side::Home)));
        for side in Side::BOTH {
            let (own, others) = (self.names[side].len(), self.names[side.other()].len());
            for index in 0..self.gaps[side].len() {
                let result = |own| f64::from(round[self.cell(side, own, index % others)].result(side) as i8);
                let gap = result(index / others / own) - result(index / others % own);
                self.gaps[side][index].add(gap);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Strategy;
    use crate::club::testing::plain_team;

    /// Three rows and two columns, with the home side's goal difference in each.
    fn table(rounds: usize, differences: [i16; 6]) -> Payoff {
        let mut payoff =
            Payoff::new([&["A", "B", "C"][..], &["X", "Y"]].map(|all| all.iter().map(|&it| it.into()).collect()));
        (0..rounds).for_each(|_| payoff.add(&differences.map(|lead| PlayedMatch::ending([(1 + lead) as u16, 1]))));
        payoff
    }

    #[test]
    fn a_dominated_strategy_is_marked_on_either_side_and_surely_only_on_enough_matches() {
        let marks = |payoff: Payoff| {
            Side::BOTH.map(|side| {
                let marks = (0..payoff.names[side].len()).map(|strategy| payoff.dominated(side, strategy));
                Vec::from_iter(marks.map(|mark| mark.map(|mark| (mark.by, mark.surely))))
            })
        };
        let steps = [1, 0, 1, 0, 0, -1];
        assert_eq!(marks(table(2, steps)), [vec![None, None, Some((0, false))], vec![Some((1, false)), None]]);
        assert_eq!(marks(table(50, steps)), [vec![None, None, Some((0, true))], vec![Some((1, true)), None]]);
    }

    #[test]
    fn plans_that_beat_each_other_are_mixed() {
        let payoff = table(1, [1, -1, -1, 0, -1, -1]);
        let equilibrium = payoff.equilibrium().unwrap();
        assert_eq!(Side::BOTH.map(|side| payoff.mix_in_words(side, &equilibrium)), ["B 67%, A 33%", "Y 67%, X 33%"]);
        assert!((equilibrium.value + 100.0 / 3.0).abs() < 1e-6);
    }

    #[test]
    fn among_equilibria_none_is_given_that_plays_a_dominated_strategy() {
        for (differences, theirs) in [([1, 1, 0, 1, 0, 0], "always X"), ([1, 1, 1, 0, 0, 0], "always Y")] {
            let payoff = table(1, differences);
            assert_eq!(payoff.mix_in_words(Side::Away, &payoff.equilibrium().unwrap()), theirs);
        }
    }

    #[test]
    fn each_cell_is_its_two_strategies_and_drafts_are_left_out() {
        let mut team = plain_team("Reds");
        team.strategies
            .extend([Strategy::default().tap_mut(|it| it.name = "Draft".into()), Strategy::new("B", "4-4-2")]);
        let (experiment, payoff) = Payoff::set_up([&team, &team], false).unwrap();
        let cell = experiment.arms[payoff.arm(1, 0)].sheets.each_ref().map(|sheet| &*sheet.strategy().name);
        assert_eq!((experiment.arms.len(), cell), (4, ["B", "Default"]));
    }
}
