//! Two plans on the same seeds: which is better, or that the sample cannot tell.

use touchline_text::{decimal, t, whole};

use super::estimate::{PairedDifference, Z};
use super::{Aggregate, Estimate, PlayedMatch, Summary};
use crate::engine::Side;

/// The normal quantile that a test passes four times in five.
const POWER: f64 = 0.841_621;
/// In points a match: two points a season. Nobody is told to play the matches that a smaller gap needs.
const LEAST_GAP: f64 = 0.05;

#[derive(Clone, Debug)]
pub struct Comparison {
    /// Whose plans they are.
    pub side: Side,
    pub plans: [Summary; 2],
    gap: PairedDifference,
    /// Whether the two have had different scores or statistics on any seed.
    differed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Verdict {
    /// The plan at this index, by a gap whose 95% interval is above zero.
    Better(usize, Estimate),
    /// This many matches each would show a true gap of this size, four times in five.
    CannotTell { matches: u64, gap: f64 },
    /// Every seed gave both the same score and statistics.
    Identical,
}

impl Comparison {
    pub fn new(side: Side) -> Self {
        Self { side, plans: Default::default(), gap: PairedDifference::new(3.0), differed: false }
    }

    /// For each plan.
    pub fn matches(&self) -> u32 {
        self.plans[0].record.matches()
    }

    /// The first plan's points a match, less the second's, allowing for luck in front of goal.
    pub fn gap(&self) -> Estimate {
        self.gap.estimate()
    }

    pub fn verdict(&self) -> Verdict {
        let Estimate { value, low, high } = self.gap();
        if low > 0.0 {
            Verdict::Better(0, self.gap())
        } else if high < 0.0 {
            Verdict::Better(1, Estimate { value: -value, low: -high, high: -low })
        } else if !self.differed && self.matches() > 0 {
            Verdict::Identical
        } else {
            let gap = value.abs().max(LEAST_GAP);
            let matches = (Z + POWER).powi(2) * self.gap.variance() / (gap * gap);
            Verdict::CannotTell { matches: round_up(matches.max(1.5 * f64::from(self.matches()))), gap }
        }
    }
}

impl Aggregate for Comparison {
    fn add(&mut self, round: &[PlayedMatch]) {
        let [first, second] = round else { return };
        self.plans.iter_mut().zip(round).for_each(|(plan, played)| plan.count(played));
        let luck = first.luck.points[self.side] - second.luck.points[self.side];
        self.gap.add_with_luck(first.points(self.side) - second.points(self.side), luck);
        self.differed |= first != second;
    }
}

impl Verdict {
    /// A headline, and a sentence that backs it.
    pub fn in_words(self, names: [&str; 2]) -> [String; 2] {
        match self {
            Self::Better(plan, Estimate { value, low, high }) => [
                t!("lab-better", plan = names[plan], gain = decimal(value, 2)),
                t!("lab-interval", low = decimal(low, 2), high = decimal(high, 2)),
            ],
            Self::CannotTell { matches, gap } => [
                t!("lab-cannot-tell").to_owned(),
                t!("lab-matches-needed", matches = whole(matches), gap = decimal(gap, 2)),
            ],
            Self::Identical => [t!("lab-no-difference").to_owned(), t!("lab-identical").to_owned()],
        }
    }
}

/// To two figures, since it is only a guide.
fn round_up(matches: f64) -> u64 {
    let matches = (matches.ceil() as u64).max(1);
    matches.next_multiple_of(10_u64.pow(matches.ilog10().saturating_sub(1)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::fixture;
    use crate::lab::{Experiment, Lab, Seeds};

    const WIN: [u16; 2] = [1, 0];
    const LOSS: [u16; 2] = [0, 1];

    fn verdict(side: Side, rounds: &[([[u16; 2]; 2], usize)]) -> Verdict {
        let mut comparison = Comparison::new(side);
        for (scores, times) in rounds {
            (0..*times).for_each(|_| comparison.add(&scores.map(PlayedMatch::ending)));
        }
        comparison.verdict()
    }

    #[test]
    fn a_strategy_compared_with_itself_is_not_called_better() {
        let (mut comparison, lab) = (Comparison::new(Side::Home), Lab::new(None, |_, _| ()).unwrap());
        let experiment = Experiment::pair([fixture(), fixture()]);
        experiment.play(&lab, Seeds::new(1, 4).unwrap(), |round| comparison.add(round)).unwrap();
        assert_eq!((comparison.matches(), comparison.verdict()), (4, Verdict::Identical));
    }

    #[test]
    fn the_better_plan_is_named_from_its_own_sides_view() {
        let rounds = [([WIN, LOSS], 30), ([LOSS, WIN], 10), ([WIN, WIN], 60)];
        let [home, away] = Side::BOTH.map(|side| verdict(side, &rounds).in_words(["Press", "Sit"]));
        assert_eq!(home, ["Press is better, by 0.60 points per match.", "The 95% interval is 0.23 to 0.95."]);
        assert_eq!(away, ["Sit is better, by 0.60 points per match.", "The 95% interval is 0.23 to 0.95."]);
    }

    #[test]
    fn a_few_lucky_matches_prove_nothing_and_the_number_needed_is_given() {
        assert!(matches!(verdict(Side::Home, &[([WIN, LOSS], 3)]), Verdict::CannotTell { .. }));
        // (1.96 + 0.84)² × a variance of 9.0 ÷ 0.3² is 785.
        let close = verdict(Side::Home, &[([WIN, LOSS], 55), ([LOSS, WIN], 45)]).in_words(["", ""]);
        assert_eq!(close[1], "About 790 matches each would probably show a gap of 0.30 points, if there is one.");
    }
}
