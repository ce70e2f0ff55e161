//! What a pairing must show, and whether it did.

use std::fmt::{self, Display};

use touchline_text::t;

use super::Metric;
use super::obedience::Move;
use crate::lab::Estimate;

/// A figure of a pairing's first team.
#[derive(Clone, Copy, Debug)]
pub enum Measure {
    Wins,
    Losses,
    /// Wins less losses, in percentage points.
    Lead,
    /// A metric's mean.
    Level(Metric),
    /// How far that stands above the baseline's, and how many times it is.
    Shift(Metric),
    Times(Metric),
    /// The per cent of a move in the editor that shows in mean places.
    Obeyed {
        moved: Move,
        with_ball: bool,
    },
    /// The most metres that it moves anybody else.
    TeamMatesMoved(Move),
    /// A count of tactics, by its title.
    OfTheTable(&'static str),
}

impl Measure {
    pub(super) fn metric(self) -> Option<Metric> {
        if let Self::Level(metric) | Self::Shift(metric) | Self::Times(metric) = self { Some(metric) } else { None }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Target {
    Above(f64),
    Below(f64),
    AtLeast(f64),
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
            Self::AtLeast(least) => value >= least,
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
            Self::Wins => t!("balance-figure-won"),
            Self::Losses => t!("balance-figure-lost"),
            Self::Lead => t!("balance-figure-lead"),
            Self::Level(metric) | Self::Shift(metric) => metric.title.text(),
            Self::Times(metric) => return f.pad(&format!("× {}", metric.title)),
            Self::Obeyed { with_ball: true, .. } => t!("balance-figure-obeyed-with-ball"),
            Self::Obeyed { with_ball: false, .. } => t!("balance-figure-obeyed-without-ball"),
            Self::TeamMatesMoved(_) => t!("balance-figure-team-mates-moved"),
            Self::OfTheTable(title) => title,
        })
    }
}

impl Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Above(least) => t!("balance-target-above", least),
            Self::Below(most) => t!("balance-target-below", most),
            Self::AtLeast(least) => t!("balance-target-at-least", least),
            Self::AtMost(most) => t!("balance-target-at-most", most),
            Self::Between(least, most) => t!("range", low = least, high = most),
            Self::Within(reach) => t!("balance-target-within", reach),
            Self::Up => t!("balance-target-up").to_owned(),
            Self::Down => t!("balance-target-down").to_owned(),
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
            (AtLeast(60.0), 58.0, 60.0),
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
