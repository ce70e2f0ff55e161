//! What had to change for a team to take the field.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use touchline_text::t;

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
        f.write_str(&match self {
            Self::Absent { player, cause, stand_in } => match (cause, stand_in) {
                (Absence::Injured, None) => t!("competition-note-injured", player),
                (Absence::Rested, None) => t!("competition-note-rested", player),
                (_, None) => t!("competition-note-suspended", player, cause),
                (Absence::Injured, Some(stand_in)) => t!("competition-note-injured-replaced", player, stand_in),
                (Absence::Rested, Some(stand_in)) => t!("competition-note-rested-replaced", player, stand_in),
                (_, Some(stand_in)) => t!("competition-note-suspended-replaced", player, cause, stand_in),
            },
            Self::StrategyGone { strategy, instead } => t!("competition-note-strategy-gone", strategy, instead),
            Self::NoStartingTactic { strategy, instead } => {
                t!("competition-note-no-starting-tactic", strategy, instead)
            }
            Self::FillsEmptyPlace { player, tactic } => t!("competition-note-fills-place", player, tactic),
            Self::GoesInGoal { player } => t!("competition-note-goes-in-goal", player),
            Self::SwitchDropped { minute } => t!("competition-note-switch-dropped", minute),
            Self::TacticFilled { tactic } => t!("competition-note-tactic-filled", tactic),
            Self::Sentence(sentence) => sentence.clone(),
        })
    }
}

impl Display for Absence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RedCard => f.write_str(t!("competition-absence-red-card")),
            Self::SecondYellow => f.write_str(t!("competition-absence-second-yellow")),
            Self::YellowCards(count) => f.write_str(&t!("competition-absence-yellow-cards", count)),
            Self::Injured => f.write_str(t!("competition-absence-injured")),
            Self::Rested => f.write_str(t!("competition-absence-rested")),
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
