//! A football simulator in which every player, the ball and the referee is a thread.
//!
//! Build a [`club::Team`], turn it into a [`club::TeamSheet`], and give two sheets and a seed to
//! [`engine::Match`]. The same inputs always give the same match. `examples/two_teams.rs` does all that.
//!
//! What is documented here keeps working in every later release. Some types implement the traits of serde 1; the
//! shapes that are promised are those of the files that [`formats`] writes.

#![cfg_attr(
    not(all(feature = "gui", feature = "server")),
    allow(dead_code, unused_imports, reason = "only the app, or only the server, uses some of the library")
)]

#[cfg(feature = "gui")]
pub mod app;
pub mod cli;
mod clubhouse;
pub mod formats;
#[cfg(feature = "fuzz")]
#[doc(hidden)]
pub mod fuzzing;
#[cfg(feature = "server")]
mod server;
pub mod store;
mod workflows;

use touchline_lab::{competition, lab};

// Each name that is made public below is promised for good, so they are listed one by one.

/// What a match's frames and events add up to: statistics and commentary.
///
/// Both are fed one [`engine::Tick`] at a time, so they never know more than has been played.
pub mod analysis {
    pub(crate) use touchline_core::analysis::*;
    pub use touchline_core::analysis::{Commentary, Line, Scorer, SideStatistics, Statistics, Topic};
}

/// Teams, players, tactics and strategies, and the checks that make them fit to store and to play.
///
/// These types are plain data that can hold a half-typed form. [`club::Team::problems`] says what is
/// wrong with one, and a [`club::TeamSheet`] can only be made from a team that is fit to play.
pub mod club {
    pub(crate) use touchline_core::club::*;
    pub use touchline_core::club::{
        Attribute, Attributes, Colour, CurrentAttributes, Delivery, Field, Focus, Foot, GoalDifference, Instruction,
        Kit, Mark, Marking, Men, Off, On, Order, Pattern, Player, PlayerField, PlayerOrders, PlayerRole, PlayerScale,
        PlayingPosition, Point, Position, Pressing, Problem, Role, SetPiece, SetPieceDefence, Severity, SheetError,
        Strategy, StrategyField, Style, Switch, SwitchField, Tackling, Tactic, TacticField, Takers, Team, TeamOrders,
        TeamScale, TeamSheet, Traits,
    };
}

/// One match: two team sheets and a seed in, frames and events out. No I/O.
pub mod engine {
    pub(crate) use touchline_core::engine::*;
    pub use touchline_core::engine::{
        BallFrame, BodyPart, Call, Card, Clock, Event, EventKind, Fixture, Frame, KeeperTest, LiveOrder, Match,
        MatchError, MatchState, OffenceKind, Outcome, PassKind, PassOutcome, PlayerAction, PlayerFrame, RestartKind,
        Runner, ShotOutcome, Side, SwitchStatus, TICKS_PER_SECOND, TackleOutcome, TacticStatus, Tick, TouchKind,
        VERSION, pitch,
    };
}
