//! What a sample of matches says, and how sure it is.

use std::cmp::Ordering;

use distrs::StudentsT;

/// The share of a distribution below the top of its 95% interval.
const UPPER_QUANTILE: f64 = 0.975;
/// That quantile of the normal distribution.
pub(super) const Z: f64 = 1.959_964;

/// A figure and its 95% interval, which is endless if the sample is too small to give one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub value: f64,
    pub low: f64,
    pub high: f64,
}

impl Estimate {
    /// A percentage with Wilson's interval, which stays honest near 0 and 100.
    fn share(count: u32, of: u32) -> Self {
        let (count, of) = (f64::from(count), f64::from(of.max(1)));
        let middle = (count + Z * Z / 2.0) / (of + Z * Z);
        let reach = Z * (count * (of - count) / of + Z * Z / 4.0).sqrt() / (of + Z * Z);
        let value = count / of;
        let (low, high) = ((middle - reach).clamp(0.0, value), (middle + reach).clamp(value, 1.0));
        Self { value: 100.0 * value, low: 100.0 * low, high: 100.0 * high }
    }

    /// Student's interval for a figure with this variance, estimated from `samples` values.
    fn around(value: f64, variance: f64, samples: u32) -> Self {
        let reach = match samples {
            0 | 1 => f64::INFINITY,
            _ => StudentsT::ppf(UPPER_QUANTILE, samples - 1) * variance.sqrt(),
        };
        Self { value, low: value - reach, high: value + reach }
    }

    /// How far its interval reaches on its longer side.
    pub fn margin(self) -> f64 {
        (self.high - self.value).max(self.value - self.low)
    }

    pub fn interval(self) -> Option<[f64; 2]> {
        (self.low.is_finite() && self.high.is_finite()).then_some([self.low, self.high])
    }
}

/// A running mean and its spread, by Welford's method.
#[derive(Clone, Copy, Debug, Default)]
pub struct Mean {
    samples: u32,
    mean: f64,
    squares: f64,
}

impl Mean {
    pub fn add(&mut self, value: f64) {
        self.samples += 1;
        let step = value - self.mean;
        self.mean += step / f64::from(self.samples);
        self.squares += step * (value - self.mean);
    }

    pub fn estimate(self) -> Estimate {
        Estimate::around(self.mean, self.variance_of_mean(), self.samples)
    }

    /// How far this mean is above that of another sample.
    pub fn less(self, other: Self) -> Estimate {
        let variance = self.variance_of_mean() + other.variance_of_mean();
        Estimate::around(self.mean - other.mean, variance, self.samples.min(other.samples))
    }

    /// Of one value.
    pub fn variance(self) -> f64 {
        self.squares / (f64::from(self.samples) - 1.0)
    }

    fn variance_of_mean(self) -> f64 {
        self.variance() / f64::from(self.samples)
    }
}

/// The mean gap between two plans' results on the same seeds. The gap in their luck, whose true mean is nothing, is a
/// control variate: the estimate is where the straight line through the sample has none.
#[derive(Clone, Copy, Debug)]
pub struct PairedDifference {
    mean: Mean,
    luck: Mean,
    /// The sum of the products of the two's distances from their means.
    products: f64,
    /// The most by which one match can differ.
    widest: f64,
}

impl PairedDifference {
    pub fn new(widest: f64) -> Self {
        Self { mean: Mean::default(), luck: Mean::default(), products: 0.0, widest }
    }

    pub fn add(&mut self, gap: f64) {
        self.add_with_luck(gap, 0.0);
    }

    pub fn add_with_luck(&mut self, gap: f64, luck: f64) {
        let step = luck - self.luck.mean;
        self.mean.add(gap);
        self.luck.add(luck);
        self.products += step * (gap - self.mean.mean);
    }

    pub fn estimate(self) -> Estimate {
        let doubted = self.doubted();
        let value = (self.mean.mean - doubted.slope() * self.luck.mean).clamp(-self.widest, self.widest);
        let doubted = doubted.without_luck().estimate();
        Estimate { value, low: doubted.low.clamp(-self.widest, value), high: doubted.high.clamp(value, self.widest) }
    }

    /// Of one pair of matches.
    pub fn variance(self) -> f64 {
        self.doubted().without_luck().variance()
    }

    /// As if it had also seen the widest gap each way, with no luck in it. A sample of whole numbers that are mostly
    /// the same would otherwise seem far surer than it is.
    fn doubted(mut self) -> Self {
        self.add(self.widest);
        self.add(-self.widest);
        self
    }

    /// The gap that goes with a point of luck. It is drawn towards nothing while there is little luck to tell it by.
    fn slope(self) -> f64 {
        self.products / (self.luck.squares + self.widest)
    }

    fn without_luck(self) -> Mean {
        let (slope, Self { mean, luck, products, .. }) = (self.slope(), self);
        let squares = mean.squares - 2.0 * slope * products + slope * slope * luck.squares;
        Mean { mean: mean.mean - slope * luck.mean, squares, ..mean }
    }
}

/// One team's results.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    lead: Mean,
}

impl Record {
    /// Takes its score compared with the opponents'.
    pub fn add(&mut self, result: Ordering) {
        match result {
            Ordering::Greater => self.wins += 1,
            Ordering::Equal => self.draws += 1,
            Ordering::Less => self.losses += 1,
        }
        self.lead.add(100.0 * f64::from(result as i8));
    }

    pub fn matches(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    /// The percentages won, drawn and lost.
    pub fn shares(self) -> [Estimate; 3] {
        [self.wins, self.draws, self.losses].map(|count| Estimate::share(count, self.matches()))
    }

    /// The same matches, as the opponents saw them.
    pub fn reversed(self) -> Self {
        Self { wins: self.losses, losses: self.wins, lead: Mean { mean: -self.lead.mean, ..self.lead }, ..self }
    }

    /// A match, at three for a win and one for a draw.
    pub fn points(self) -> f64 {
        (3.0 * f64::from(self.wins) + f64::from(self.draws)) / f64::from(self.matches().max(1))
    }

    /// Wins less losses, in percentage points.
    pub fn lead(self) -> Estimate {
        self.lead.estimate()
    }

    /// The same, with an interval that holds for a few matches or a rout too.
    pub fn payoff(self) -> Estimate {
        let luck = Mean { samples: self.lead.samples, ..Mean::default() };
        PairedDifference { mean: self.lead, luck, products: 0.0, widest: 100.0 }.estimate()
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};
    use rand_xoshiro::Xoshiro256PlusPlus;

    use super::*;

    /// The percentage of 4,000 simulated samples whose interval holds the true value.
    fn coverage(truth: f64, mut sample: impl FnMut(&mut Xoshiro256PlusPlus) -> Estimate) -> f64 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let held = (0..4000).map(|_| sample(rng)).filter(|found| (found.low..=found.high).contains(&truth));
        held.count() as f64 / 40.0
    }

    fn draw_points(rng: &mut Xoshiro256PlusPlus, win: f64) -> f64 {
        let luck: f64 = rng.random();
        [(win, 3.0), (win + 0.25, 1.0)].into_iter().find(|&(below, _)| luck < below).map_or(0.0, |(_, points)| points)
    }

    #[test]
    fn a_shares_interval_holds_the_truth_nineteen_times_in_twenty() {
        for (chance_of_a_win, matches) in [(0.45, 30), (0.45, 400), (0.25, 100), (0.03, 200), (0.9, 60)] {
            let held = coverage(100.0 * chance_of_a_win, |rng| {
                Estimate::share((0..matches).filter(|_| rng.random_bool(chance_of_a_win)).count() as u32, matches)
            });
            assert!((93.0..98.0).contains(&held), "{held}% at {chance_of_a_win} over {matches}");
        }
    }

    #[test]
    fn so_does_that_of_a_mean_of_goals() {
        let held = coverage(1.4, |rng| {
            let mut goals = || (0..14).filter(|_| rng.random_bool(0.1)).count() as f64;
            mean(&Vec::from_iter((0..50).map(|_| goals()))).estimate()
        });
        assert!((93.0..97.0).contains(&held), "{held}%");
    }

    #[test]
    fn so_does_a_payoffs_even_in_a_mismatch() {
        for (win, matches) in [(0.4, 100), (0.95, 20), (0.98, 20), (0.98, 100), (0.7, 3)] {
            let held = coverage(100.0 * (2.0 * win - 1.0), |rng| {
                let mut record = Record::default();
                (0..matches)
                    .for_each(|_| record.add(if rng.random_bool(win) { Ordering::Greater } else { Ordering::Less }));
                record.payoff()
            });
            assert!(held >= 93.0, "{held}% at {win} over {matches}");
        }
    }

    #[test]
    fn so_does_a_gaps_even_if_the_two_plans_seldom_part() {
        for (matches, differing, win, most) in
            [(400, 1.0, 0.45, 97.0), (30, 1.0, 0.55, 98.0), (200, 0.1, 0.45, 99.0), (40, 0.05, 0.65, 100.0)]
        {
            let held = coverage(differing * 3.0 * (win - 0.35), |rng| {
                let mut gap = PairedDifference::new(3.0);
                for _ in 0..matches {
                    let differed = rng.random_bool(differing);
                    gap.add(if differed { draw_points(rng, win) - draw_points(rng, 0.35) } else { 0.0 });
                }
                gap.estimate()
            });
            assert!((94.0..=most).contains(&held), "{held}% over {matches}, parting in {differing}");
        }
    }

    /// A side's points and its luck, in a match of 12 shots each.
    fn points_and_luck(rng: &mut Xoshiro256PlusPlus, chance: f64) -> (f64, f64) {
        let [ours, theirs] = [chance, 0.11].map(|chance| (0..12).filter(|_| rng.random_bool(chance)).count() as f64);
        let points = if ours == theirs { 1.0 } else { 3.0 * f64::from(ours > theirs) };
        (points, 0.6 * (ours - theirs - 12.0 * (chance - 0.11)) + rng.random_range(-0.8..0.8))
    }

    #[test]
    fn luck_narrows_a_gaps_interval_and_it_still_holds_the_truth() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
        let mut points = |chance| (0..100_000).map(|_| points_and_luck(rng, chance).0).sum::<f64>() / 100_000.0;
        let better_by = points(0.16) - points(0.11);
        for (matches, chance, truth) in [(5, 0.11, 0.0), (20, 0.16, better_by), (60, 0.11, 0.0), (60, 0.16, better_by)]
        {
            let mut narrowing = Mean::default();
            let held = coverage(truth, |rng| {
                let [mut plain, mut gap] = [PairedDifference::new(3.0); 2];
                for _ in 0..matches {
                    let [first, second] = [chance, 0.11].map(|chance| points_and_luck(rng, chance));
                    plain.add(first.0 - second.0);
                    gap.add_with_luck(first.0 - second.0, first.1 - second.1);
                }
                narrowing.add(gap.variance() / plain.variance());
                gap.estimate()
            });
            assert!(held >= 95.0 && (matches < 60 || narrowing.mean < 0.5), "{held}% over {matches}, {narrowing:?}");
        }
    }

    fn rounded(estimate: Estimate) -> [f64; 3] {
        [estimate.low, estimate.value, estimate.high].map(|figure| (figure * 100.0).round() / 100.0)
    }

    fn mean(values: &[f64]) -> Mean {
        let mut mean = Mean::default();
        values.iter().for_each(|&value| mean.add(value));
        mean
    }

    #[test]
    fn a_share_has_wilsons_interval() {
        assert_eq!(rounded(Estimate::share(50, 100)), [40.38, 50.0, 59.62]);
        assert_eq!(rounded(Estimate::share(0, 10)), [0.0, 0.0, 27.75]);
    }

    #[test]
    fn a_mean_has_students_interval() {
        let sample = mean(&[1.0, 2.0, 3.0, 4.0, 5.0]);
        assert_eq!(rounded(sample.estimate()), [1.04, 3.0, 4.96]);
        assert_eq!(rounded(sample.less(mean(&[0.0, 1.0, 2.0, 3.0, 4.0]))), [-1.78, 1.0, 3.78]);
        assert_eq!([mean(&[]), mean(&[2.0])].map(|few| few.estimate().interval()), [None, None]);
    }

    #[test]
    fn a_large_sample_has_the_normal_interval() {
        for samples in [2_000, 100_000, 10_000_000, u32::MAX] {
            assert_eq!(rounded(Estimate::around(0.0, 1.0, samples)), [-1.96, 0.0, 1.96], "{samples}");
        }
    }

    #[test]
    fn a_lead_is_wins_less_losses() {
        let mut record = Record::default();
        [2, 1, 0, -1].iter().for_each(|difference| record.add(difference.cmp(&0)));
        assert_eq!(record.shares().map(|share| share.value), [50.0, 25.0, 25.0]);
        assert_eq!(rounded(record.lead())[1], 25.0);
    }
}
