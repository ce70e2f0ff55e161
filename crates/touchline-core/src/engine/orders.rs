//! What a coach calls from the touchline, outside his strategy.

use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::Side;
use crate::club::{Instruction, Tactic, Team};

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

/// What a coach calls. Each suspends the strategy's switches until [`Call::HandBack`]. A tactic or a substitution
/// takes effect at the next stoppage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "call", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Call {
    /// Another tactic. Naming the one in force calls off a pending change, and any single orders.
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
    /// A single order. It takes effect at once, or after a change that is waiting, and holds until the tactic changes.
    Instruction {
        /// The order.
        instruction: Instruction,
    },
    /// The strategy's switches apply again.
    HandBack,
}

impl Call {
    /// Calls that are made together, as the coach of this team would say them. `tactic` is the one that they change.
    #[doc(hidden)]
    pub fn all_in_words(calls: &[Self], team: &Team, tactic: Option<&Tactic>) -> String {
        let name = |number: u8| team.player(number).map_or_else(|| number.to_string(), |man| man.surname().to_owned());
        let (mut said, mut instructions) = (Vec::new(), Vec::new());
        for call in calls {
            match *call {
                Self::Tactic { ref tactic } => said.push(t!("order-tactic", tactic)),
                Self::Substitution { off, on } => said.push(t!("order-substitution", on = name(on), off = name(off))),
                Self::Instruction { instruction } => instructions.push(instruction),
                Self::HandBack => said.push(t!("order-hand-back").to_owned()),
            }
        }
        said.extend((!instructions.is_empty()).then(|| Instruction::all_in_words(&instructions, team, tactic)));
        said.join(". ")
    }
}
