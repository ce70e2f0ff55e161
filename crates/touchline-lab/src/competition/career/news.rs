//! What has happened to the user's players.

use std::fmt::{self, Display};

use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::{development, position};
use crate::club::{Attribute, Keyword, Player, PlayingPosition};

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
    /// `position` is as in a team file.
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
        f.write_str(&match self {
            Self::Injured { player, match_days } => t!("competition-news-injured", player, match_days),
            Self::Changed { player, attribute, to, is_up } => {
                let known = Attribute::ALL.into_iter().find(|known| known.name() == attribute);
                let attribute = known.map_or(attribute.as_str(), |known| known.label()).to_lowercase();
                match is_up {
                    true => t!("competition-news-attribute-up", player, attribute, to),
                    false => t!("competition-news-attribute-down", player, attribute, to),
                }
            }
            Self::Retired { player, age, successor: None } => t!("competition-news-retired", player, age),
            Self::Retired { player, age, successor: Some(successor) } => {
                t!("competition-news-retired-replaced", player, age, successor)
            }
            Self::Youth { player, position, potential } => {
                let position = PlayingPosition::from_word(position).map_or(position.as_str(), |known| known.label());
                t!("competition-news-youth", player, position, potential)
            }
        })
    }
}
