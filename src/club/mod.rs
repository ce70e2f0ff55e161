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
pub(crate) use naming::{LONGEST_SHORT_NAME, name_key, printable, search_key, unused_name, unused_short_name};
pub use player::{Foot, Player, Traits};
pub use problem::{Field, PlayerField, Problem, Severity, StrategyField, SwitchField, TacticField};
pub use sheet::{SheetError, TeamSheet};
pub use strategy::{GoalDifference, Men, Order, Strategy, Switch};
pub use tactic::{Position, Pressing, Role, Style, Tackling, Tactic, Takers};
pub use team::{Colour, Kit, Team};
