//! What a figure should be, and what it costs that it is not.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// Stands for no limit, since JSON has no infinity.
pub const FAR: f64 = 1e9;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Goal {
    /// Between these it costs nothing.
    pub low: f64,
    pub high: f64,
    /// A miss by this much costs about 1.
    pub tolerance: f64,
    /// Reported, and not fitted.
    pub held_out: bool,
}

impl Goal {
    pub fn between(low: f64, high: f64, tolerance: f64) -> Self {
        Self { low, high, tolerance, held_out: false }
    }

    /// Inside a band, so that other teams and seeds stay inside it too.
    pub fn inside(low: f64, high: f64) -> Self {
        let width = high - low;
        Self::between(low + 0.13 * width, high - 0.13 * width, 0.1 * width)
    }

    /// In tolerances; negative if it is too low.
    pub fn miss(&self, value: f64) -> f64 {
        (value - value.clamp(self.low, self.high)) / self.tolerance
    }

    /// Of a value with this standard error. It grows as the square of a small miss, and in step with a large one,
    /// so that a figure which is out of reach does not pull all the others away.
    pub fn cost(&self, value: f64, error: f64) -> f64 {
        let miss = self.miss(value) * self.tolerance / self.tolerance.hypot(error);
        if self.held_out { 0.0 } else { 8.0 * ((1.0 + miss * miss / 4.0).sqrt() - 1.0) }
    }
}

impl Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match *self {
            Self { low, high: FAR, .. } => format!("over {low:.2}"),
            Self { low, high, .. } if low == -FAR => format!("under {high:.2}"),
            Self { low, high, .. } if low == high => format!("{low:.2}"),
            Self { low, high, .. } => format!("{low:.2} to {high:.2}"),
        })
    }
}
