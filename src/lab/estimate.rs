//! What a sample of matches says, and how sure it is.

use std::cmp::Ordering;

use distrs::StudentsT;

/// The share of a distribution below the top of its 95% interval.
const UPPER_QUANTILE: f64 = 0.975;
/// That quantile of the normal distribution.
const Z: f64 = 1.959_964;

/// A figure and its 95% interval, which is endless if the sample is too small to give one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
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
        Self {
            value: 100.0 * value,
            low: 100.0 * (middle - reach).clamp(0.0, value),
            high: 100.0 * (middle + reach).clamp(value, 1.0),
        }
    }

    /// Student's interval for a figure with this variance, estimated from `samples` values.
    fn around(value: f64, variance: f64, samples: u32) -> Self {
        let reach = match samples {
            0 | 1 => f64::INFINITY,
            _ => StudentsT::ppf(UPPER_QUANTILE, samples - 1) * variance.sqrt(),
        };
        Self { value, low: value - reach, high: value + reach }
    }

    pub fn interval(self) -> Option<[f64; 2]> {
        (self.low.is_finite() && self.high.is_finite()).then_some([self.low, self.high])
    }
}

/// A running mean and its spread, by Welford's method.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Mean {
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

    fn variance_of_mean(self) -> f64 {
        let samples = f64::from(self.samples);
        self.squares / (samples * (samples - 1.0))
    }
}

/// One team's results.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Record {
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

    /// Wins less losses, in percentage points.
    pub fn lead(self) -> Estimate {
        self.lead.estimate()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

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
