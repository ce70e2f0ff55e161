//! What the players and the ball hand on to the later steps of a tick.

use super::action::{Contact, Request};
use super::snapshot::{BallState, Body};

/// What a player did in a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlayerReport {
    pub body: Body,
    pub request: Request,
}

/// What the ball did in a tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct BallReport {
    pub ball: BallState,
    /// It is played at most once in a tick, and then moves no further until the next.
    pub contact: Option<Contact>,
    pub hit_woodwork: bool,
}
