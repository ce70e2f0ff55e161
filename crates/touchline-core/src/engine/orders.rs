//! What a coach calls from the touchline, outside his strategy.

use serde::{Deserialize, Serialize};

use super::Side;

/// An order given during a match. It is an input like the seed, so the match still repeats exactly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LiveOrder {
    /// The last tick that is played as if it had not been given.
    pub tick: u32,
    /// Whose coach gives it.
    pub side: Side,
    /// What he calls.
    pub call: Call,
}

impl LiveOrder {
    /// A call made once this tick has been seen.
    pub fn new(tick: u32, side: Side, call: Call) -> Self {
        Self { tick, side, call }
    }
}

/// What a coach calls. A change takes effect at the next stoppage, and suspends the strategy's switches until [`Call::HandBack`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Call {
    /// Another tactic. Naming the one in force calls off a pending change.
    Tactic {
        /// Its name.
        tactic: String,
    },
    /// One player for another.
    Substitution {
        /// The shirt number of the one who goes off.
        off: u8,
        /// The shirt number of the one who comes on.
        on: u8,
    },
    /// The strategy's switches apply again.
    HandBack,
}
