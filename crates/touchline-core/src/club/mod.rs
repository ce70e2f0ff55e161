//! Teams, players, tactics and strategies, and the checks that make them fit to store and to play.
//!
//! These types are plain data that can hold a half-typed form. [`Team::problems`] says what is
//! wrong with one, and a [`TeamSheet`] can only be made from a team that is fit to play.

mod attributes;
#[doc(hidden)]
mod editing;
#[doc(hidden)]
mod formation;
#[doc(hidden)]
mod generator;
#[doc(hidden)]
mod keyword;
mod line_up;
#[doc(hidden)]
mod naming;
mod player;
mod problem;
mod reshaping;
mod sheet;
mod strategy;
mod tactic;
mod team;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;
#[doc(hidden)]
mod timeline;
mod validation;

pub use attributes::{Attribute, Attributes, CurrentAttributes};
pub use formation::Formation;
pub use generator::{generate_team, presets};
pub use keyword::Keyword;
pub use naming::{LONGEST_SHORT_NAME, name_key, printable, search_key, unused_name, unused_short_name};
pub use player::{Foot, Player, Traits};
pub use problem::{Field, PlayerField, Problem, Severity, StrategyField, SwitchField, TacticField};
pub use sheet::{SheetError, TeamSheet};
pub use strategy::{GoalDifference, Men, Order, Strategy, Switch};
pub use tactic::{Position, Pressing, Role, Style, Tackling, Tactic, Takers};
pub use team::{Colour, Kit, Team};
