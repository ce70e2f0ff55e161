//! One match: two team sheets and a seed in, frames and events out. No I/O.

mod action;
mod ball;
mod chance;
mod clock;
mod coach;
#[cfg(feature = "gui")]
mod drill;
mod event;
mod expected_goals;
mod field;
mod fixture;
mod frame;
mod lanes;
mod lineup;
mod maths;
mod orders;
mod player;
mod reading;
mod referee;
mod restart;
mod runner;
#[cfg(test)]
mod scenario;
mod side;
mod snapshot;

pub(crate) use clock::TICKS_PER_MINUTE;
pub use clock::{Clock, TICKS_PER_SECOND};
pub(crate) use coach::bench::{STOPPAGES, SUBSTITUTIONS};
pub use event::{
    BodyPart, Card, Event, EventKind, KeeperTest, OffenceKind, PassKind, PassOutcome, RestartKind, ShotOutcome,
    SwitchStatus, TackleOutcome, TouchKind,
};
pub(crate) use field::patch::{BODY_RADIUS, CELL_SIZE, Patch};
pub use field::pitch;
pub(crate) use fixture::Fork;
pub use fixture::{Fixture, MatchError, Outcome, Tick};
pub use frame::{BallFrame, Frame, MatchState, PlayerFrame, TacticStatus};
pub use orders::{Call, LiveOrder};
pub(crate) use player::Intention;
pub(crate) use runner::checkpoint::Checkpoint;
pub(crate) use runner::workings::{Collision, Labour, Workings};
pub use runner::{Match, Runner};
pub use side::Side;
#[cfg(feature = "gui")]
pub(crate) use {coach::dry_run::snags, drill::drill};

/// Goes up whenever a seed would give another match than it did.
pub const VERSION: u32 = 1;
