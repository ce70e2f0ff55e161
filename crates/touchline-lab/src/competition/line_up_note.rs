//! What had to change for a team to take the field.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

/// Results store it, so its variants and their fields keep their names.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LineUpNote {
    #[serde(rename = "suspended")]
    Absent {
        player: String,
        cause: Absence,
        stand_in: Option<String>,
    },
    StrategyGone {
        strategy: String,
        instead: String,
    },
    NoStartingTactic {
        strategy: String,
        instead: String,
    },
    FillsEmptyPlace {
        player: String,
        tactic: String,
    },
    GoesInGoal {
        player: String,
    },
    SwitchDropped {
        minute: u8,
    },
    TacticFilled {
        tactic: String,
    },
    /// As release 0.1 stored it.
    #[serde(untagged)]
    Sentence(String),
}

/// Why a player misses a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Absence {
    RedCard,
    SecondYellow,
    /// So many in the competition.
    YellowCards(u32),
    Injured,
    Rested,
}

impl Display for LineUpNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Absent { player, cause, stand_in } => {
                match cause {
                    Absence::Injured | Absence::Rested => write!(f, "{player} is {cause}")?,
                    _ => write!(f, "{player} is suspended ({cause})")?,
                }
                stand_in.iter().try_for_each(|stand_in| write!(f, ", so {stand_in} starts"))?;
                f.write_str(".")
            }
            Self::StrategyGone { strategy, instead } => {
                write!(f, "The strategy {strategy} is gone, so the side plays {instead}.")
            }
            Self::NoStartingTactic { strategy, instead } => {
                write!(f, "{strategy} has no tactic to start with, so it starts with {instead}.")
            }
            Self::FillsEmptyPlace { player, tactic } => write!(f, "{player} fills an empty place in {tactic}."),
            Self::GoesInGoal { player } => write!(f, "{player} goes in goal."),
            Self::SwitchDropped { minute } => write!(f, "The change planned for minute {minute} is off."),
            Self::TacticFilled { tactic } => write!(f, "{tactic} was short of players, so the coach has filled it."),
            Self::Sentence(sentence) => f.write_str(sentence),
        }
    }
}

impl Display for Absence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RedCard => f.write_str("red card"),
            Self::SecondYellow => f.write_str("second yellow card"),
            Self::YellowCards(count) => write!(f, "{count} yellow cards"),
            Self::Injured => f.write_str("injured"),
            Self::Rested => f.write_str("rested"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn notes_are_read_as_they_are_stored_now_and_as_they_were() {
        let stored = r#"["Lima goes in goal.", {"suspended": {"player": "Lima", "cause": {"yellow_cards": 5}}}]"#;
        let notes: [LineUpNote; 2] = serde_json::from_str(stored).unwrap();
        assert_eq!(notes.map(|note| note.to_string()), ["Lima goes in goal.", "Lima is suspended (5 yellow cards)."]);
    }
}
