//! What has happened to the user's players.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};

use super::{development, position};
use crate::club::{Attribute, Keyword, Player};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum News {
    Injured {
        player: String,
        match_days: u32,
    },
    /// `attribute` is as in a team file.
    Changed {
        player: String,
        attribute: String,
        to: u8,
        is_up: bool,
    },
    Retired {
        player: String,
        age: u8,
        successor: Option<String>,
    },
    Youth {
        player: String,
        position: String,
        potential: u32,
    },
}

impl News {
    pub(super) fn changed(player: &Player, attribute: Attribute, is_up: bool) -> Self {
        let to = player.attributes[attribute];
        Self::Changed { player: player.name.clone(), attribute: attribute.name().to_owned(), to, is_up }
    }

    pub(super) fn retired(player: &Player, successor: Option<String>) -> Self {
        Self::Retired { player: player.name.clone(), age: development::age(player), successor }
    }

    pub(super) fn youth(player: &Player, potential: u32) -> Self {
        Self::Youth { player: player.name.clone(), position: position(player).word().to_owned(), potential }
    }

    pub fn is_good(&self) -> bool {
        matches!(self, Self::Changed { is_up: true, .. } | Self::Youth { .. })
    }
}

impl Display for News {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Injured { player, match_days: 1 } => write!(f, "{player} is injured, and out for one match day."),
            Self::Injured { player, match_days } => {
                write!(f, "{player} is injured, and out for {match_days} match days.")
            }
            Self::Changed { player, attribute, to, is_up } => {
                write!(f, "{player}'s {attribute} is {} to {to}.", if *is_up { "up" } else { "down" })
            }
            Self::Retired { player, age, successor: None } => write!(f, "{player} has retired at {age}."),
            Self::Retired { player, age, successor: Some(successor) } => {
                write!(f, "{player} has retired at {age}, and {successor} takes his place.")
            }
            Self::Youth { player, position, potential } => {
                write!(f, "{player} ({position}) joins from the youth team. He can reach {potential} points.")
            }
        }
    }
}
