//! Teams, players, tactics and strategies, and the checks that make them fit to store and to play.
//!
//! These types are plain data that can hold a half-typed form. [`Team::problems`] says what is
//! wrong with one, and a [`TeamSheet`] can only be made from a team that is fit to play.

mod attributes;
#[cfg(feature = "gui")]
mod editing;
mod formation;
mod generator;
mod keyword;
mod line_up;
mod naming;
#[cfg(feature = "gui")]
mod outlook;
mod player;
mod problem;
mod reshaping;
mod sheet;
mod strategy;
mod tactic;
mod team;
#[cfg(test)]
pub(crate) mod testing;
mod validation;

pub use attributes::{Attribute, Attributes, CurrentAttributes};
pub(crate) use formation::Formation;
pub(crate) use generator::generate_team;
#[cfg(feature = "gui")]
pub(crate) use generator::presets;
pub(crate) use keyword::Keyword;
pub(crate) use naming::{unused_name, unused_short_name};
pub use player::{Foot, Player, Traits};
pub use problem::{Field, PlayerField, Problem, Severity, StrategyField, SwitchField, TacticField};
pub use sheet::{SheetError, TeamSheet};
pub use strategy::{GoalDifference, Men, Order, Strategy, Switch};
pub use tactic::{Position, Pressing, Role, Style, Tackling, Tactic, Takers};
pub use team::{Colour, Kit, Team};

/// The form of a name in which letter case, outer spaces and the way accents were typed do not count.
pub(crate) fn name_key(name: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    // Through upper case, so that "ß" and "SS", or "ς" and "σ", meet.
    name.trim().to_uppercase().to_lowercase().nfc().collect()
}

/// Without case or accents, and with a score's dash as a keyboard has it.
pub(crate) fn search_key(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    let plain = name_key(text)
        .nfd()
        .filter(|&letter| !unicode_normalization::char::is_combining_mark(letter))
        .collect::<String>();
    plain.replace('–', "-")
}
