//! One match: two team sheets and a seed in, frames and events out. No I/O.

mod clock;
mod event;
mod field;
mod fixture;
mod frame;
mod runner;
mod side;

pub use clock::{Clock, TICKS_PER_SECOND};
pub use event::{
    BodyPart, Card, Event, EventKind, KeeperTest, OffenceKind, PassKind, PassOutcome, RestartKind, ShotOutcome,
    TackleOutcome, TouchKind,
};
pub use field::pitch;
pub use fixture::{Fixture, MatchError, Outcome, Tick};
pub use frame::{BallFrame, Frame, MatchState, PlayerFrame, TacticStatus};
pub use runner::{Match, Runner};
pub use side::Side;
