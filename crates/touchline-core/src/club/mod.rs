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
mod instruction;
mod instruction_text;
mod instruction_words;
#[doc(hidden)]
mod keyword;
mod kit;
mod labels;
mod line_up;
#[doc(hidden)]
mod naming;
mod player;
mod player_orders;
mod playing_position;
mod problem;
#[doc(hidden)]
mod ready_tactic;
mod reshaping;
#[doc(hidden)]
mod roles;
mod sheet;
mod strategy;
mod tactic;
mod team;
mod team_orders;
#[cfg(any(test, feature = "testing"))]
#[doc(hidden)]
pub mod testing;
#[doc(hidden)]
mod timeline;
mod validation;

pub use attributes::{Attribute, Attributes, CurrentAttributes};
pub use formation::Formation;
pub use generator::{generate_team, generate_team_for, give_brazilian_names, presets};
pub use instruction::Instruction;
pub use keyword::Keyword;
pub use kit::{Colour, Kit, Pattern};
pub use line_up::assign;
pub use naming::{LONGEST_SHORT_NAME, name_key, printable, search_key, unused_name, unused_short_name};
pub use player::{Foot, Player, Traits};
pub use player_orders::{Mark, PlayerOrders, PlayerScale, Point};
pub use playing_position::PlayingPosition;
pub use problem::{Field, PlayerField, Problem, Severity, StrategyField, SwitchField, TacticField};
pub use ready_tactic::ReadyTactic;
pub use roles::{Movement, PlayerRole};
pub use sheet::{SheetError, TeamSheet};
pub use strategy::{GoalDifference, Men, Off, On, Order, Strategy, Switch};
pub use tactic::{Position, Pressing, Role, Style, Tackling, Tactic, Takers};
pub use team::Team;
pub use team_orders::{
    Delivery, Focus, MIDDLE_OF_SCALE, Marking, SCALE, SetPiece, SetPieceDefence, TeamOrders, TeamScale,
};
