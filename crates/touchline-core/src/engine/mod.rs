//! One match: two team sheets and a seed in, frames and events out. No I/O.

mod action;
mod ball;
mod clock;
mod coach;
mod event;
mod expected_goals;
mod field;
mod fixture;
mod frame;
mod lanes;
mod lineup;
mod maths;
mod orders;
#[cfg(test)]
mod pinned_matches;
mod player;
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
mod snapshot;

pub use crate::pitch;
#[doc(hidden)]
pub use clock::TICKS_PER_MINUTE;
pub use clock::{Clock, TICKS_PER_SECOND};
#[doc(hidden)]
pub use coach::substitutions::{STOPPAGES, SUBSTITUTIONS};
pub use event::{
    BodyPart, Card, Event, EventKind, KeeperTest, OffenceKind, PassKind, PassOutcome, RestartKind, ShotOutcome,
    SwitchStatus, TackleOutcome, TouchKind,
};
#[doc(hidden)]
pub use field::rect::{BODY_RADIUS, CELL_SIZE, CellRect};
#[doc(hidden)]
pub use fixture::Fork;
pub use fixture::{Fixture, MatchError, Outcome, Tick};
pub use frame::{BallFrame, Frame, MatchState, PlayerFrame, TacticStatus};
pub use orders::{Call, LiveOrder};
#[doc(hidden)]
pub use player::Intention;
#[doc(hidden)]
pub use runner::checkpoint::Checkpoint;
#[doc(hidden)]
pub use runner::trace::{Collision, ThreadTime, TickTrace};
pub use runner::{Match, Runner};
pub use side::Side;
#[doc(hidden)]
pub use skip_cause::SkipCause;
#[doc(hidden)]
pub use {coach::dry_run::switch_warnings, shape_preview::shape_preview};

/// Goes up whenever a seed would give another match than it did.
pub const VERSION: u32 = 1;
