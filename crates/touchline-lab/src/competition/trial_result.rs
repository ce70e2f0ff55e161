//! What a hard coach's trials showed. Results store it, so its names must not change.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Strategy(String),
    PressHigh(bool),
    Counter(bool),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrialResult {
    pub answer: Answer,
    /// The expected goals a match by which the trials with it beat the mean of all.
    pub margin: f32,
}
