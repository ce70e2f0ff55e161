//! What a pairing must show, and whether it did.

use std::fmt::{self, Display};

use super::Metric;
use crate::lab::Estimate;

/// A figure of a pairing's first team.
#[derive(Clone, Copy, Debug)]
pub enum Measure {
    Wins,
    Losses,
    /// Wins less losses, in percentage points.
    Lead,
    /// How far a metric stands above its mean for the same squads left unchanged.
    Shift(Metric),
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Above(f64),
    Below(f64),
    AtMost(f64),
    Between(f64, f64),
    /// Less than this far from zero.
    Within(f64),
    /// The whole 95% interval is above zero; the figure alone would be, half the time, by luck.
    Up,
    /// The whole 95% interval is below zero.
    Down,
}

#[derive(Clone, Copy, Debug)]
pub struct Finding {
    pub measure: Measure,
    pub estimate: Estimate,
    pub target: Target,
    pub passed: bool,
}

impl Target {
    pub fn is_met(self, Estimate { value, low, high }: Estimate) -> bool {
        match self {
            Self::Above(least) => value > least,
            Self::Below(most) => value < most,
            Self::AtMost(most) => value <= most,
            Self::Between(least, most) => (least..=most).contains(&value),
            Self::Within(reach) => value.abs() < reach,
            Self::Up => low > 0.0,
            Self::Down => high < 0.0,
        }
    }
}

impl Display for Measure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Wins => "won %",
            Self::Losses => "lost %",
            Self::Lead => "won less lost",
            Self::Shift(metric) => metric.title,
        })
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Above(least) => format!("above {least}"),
            Self::Below(most) => format!("below {most}"),
            Self::AtMost(most) => format!("at most {most}"),
            Self::Between(least, most) => format!("{least} to {most}"),
            Self::Within(reach) => format!("within {reach}"),
            Self::Up => "up".to_owned(),
            Self::Down => "down".to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::Target::*;
    use super::*;

    fn about(value: f64, reach: f64) -> Estimate {
        Estimate { value, low: value - reach, high: value + reach }
    }

    #[test]
    fn a_target_is_judged_on_the_figure_alone() {
        let misses_and_hits = [
            (Above(0.0), 0.0, 0.1),
            (Below(0.0), 0.0, -0.1),
            (AtMost(60.0), 62.0, 60.0),
            (Between(60.0, 85.0), 58.0, 60.0),
            (Between(60.0, 85.0), 87.0, 85.0),
            (Within(5.0), -5.0, -4.0),
            (Within(5.0), 7.0, 4.0),
        ];
        for (target, miss, hit) in misses_and_hits {
            assert_eq!([miss, hit].map(|value| target.is_met(about(value, 4.0))), [false, true], "{target}");
        }
    }

    #[test]
    fn a_shift_must_be_more_than_luck() {
        assert_eq!([5.0, 3.0, -5.0].map(|value| Up.is_met(about(value, 4.0))), [true, false, false]);
        assert_eq!([5.0, -3.0, -5.0].map(|value| Down.is_met(about(value, 4.0))), [false, false, true]);
    }
}
