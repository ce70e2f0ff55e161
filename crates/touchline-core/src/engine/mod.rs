//! One match: two team sheets and a seed in, frames and events out. No I/O.

mod action;
mod ball;
mod bodies;
mod clock;
mod coach;
mod event;
mod expected_goals;
mod field;
mod fixture;
mod frame;
mod instructions;
mod lanes;
mod lineup;
mod maths;
mod orders;
#[doc(hidden)]
pub mod passes;
#[cfg(test)]
mod pinned_matches;
mod player;
#[doc(hidden)]
mod rating;
mod reading;
mod referee;
mod reports;
mod restart;
mod rng;
mod runner;
#[cfg(test)]
mod scenario;
mod shape_preview;
mod side;
#[doc(hidden)]
mod skip_cause;
mod slot;
mod snapshot;
#[doc(hidden)]
mod tuning;

pub use crate::pitch;
pub use ball::HEAD_HEIGHT;
pub use clock::{Clock, TICKS_PER_MINUTE, TICKS_PER_SECOND};
pub use coach::substitutions::{STOPPAGES, SUBSTITUTIONS};
pub use event::{
    BodyPart, Card, Event, EventKind, KeeperTest, OffenceKind, PassKind, PassOutcome, RestartKind, ShotOutcome,
    SwitchStatus, TackleOutcome, TouchKind,
};
pub use field::rect::{BODY_RADIUS, CELL_SIZE, CellRect};
pub use fixture::{Fixture, Fork, MatchError, Outcome, Tick};
pub use frame::{BallFrame, Frame, MatchState, PlayerAction, PlayerFrame, TacticStatus};
pub use orders::{Call, LiveOrder};
pub use player::{Intention, thread_name};
pub use rating::{Counts, Performances};
pub use runner::checkpoint::Checkpoint;
pub use runner::experiments::{Controls, Cure, Protocol, RACE_WINDOW, SLOW_STEP, Scene};
pub use runner::luck::ShotLuck;
pub use runner::stopwatch::{Activity, Span, ThreadTime};
pub use runner::trace::{Collision, TickTrace, Wait};
pub use runner::{Match, Runner};
pub use side::Side;
pub use skip_cause::SkipCause;
pub use tuning::{TunedValue, Tuning};
pub use {
    coach::{PlayerAsOrdered, SideAsOrdered, dry_run::switch_warnings},
    shape_preview::{set_piece_preview, shape_preview},
};

/// Goes up whenever a seed would give another match than it did.
pub const VERSION: u32 = 2;
