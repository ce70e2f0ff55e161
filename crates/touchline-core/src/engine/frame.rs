//! Where everything is at the end of a tick.

use arrayvec::ArrayVec;

use super::{BODY_RADIUS, Clock, RestartKind, Side};
use crate::club::Role;

/// The picture at the end of a tick. Lengths are metres from the centre spot; +y is on the left of
/// a player who faces +x.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// 100 ms steps since kick-off; never resets.
    pub tick: u32,
    /// The match clock.
    pub clock: Clock,
    /// What the match is doing.
    pub state: MatchState,
    /// Goals, home first.
    pub score: [u16; 2],
    /// Kicks scored, once a shoot-out has begun.
    pub shootout: Option<[u16; 2]>,
    /// The side that last controlled the ball; `None` while the ball is dead.
    pub possession: Option<Side>,
    /// The ball.
    pub ball: BallFrame,
    /// Each side's tactic, home first.
    pub tactics: [TacticStatus; 2],
    #[doc(hidden)]
    pub players: ArrayVec<PlayerFrame, 22>,
}

impl Frame {
    /// Goalless, with the ball in play on the centre spot and nobody on the pitch.
    #[doc(hidden)]
    pub fn empty(tick: u32, clock: Clock) -> Self {
        let (ball, state) = (BallFrame { x: 0.0, y: 0.0, z: 0.0, carrier: None }, MatchState::InPlay);
        let (score, shootout, possession, tactics, players) = Default::default();
        Self { tick, clock, state, score, shootout, possession, ball, tactics, players }
    }

    /// Whether two bodies overlap, which they do only in an experiment.
    #[doc(hidden)]
    pub fn has_overlap(&self) -> bool {
        // Two who only touch may be a rounding error nearer.
        const APART: f32 = 2.0 * BODY_RADIUS - 1e-3;
        let is_on = |a: &PlayerFrame, b: &PlayerFrame| glam::vec2(a.x - b.x, a.y - b.y).length() < APART;
        self.players.iter().enumerate().any(|(nth, one)| self.players[..nth].iter().any(|other| is_on(one, other)))
    }

    /// Those on the pitch, the home side first.
    pub fn players(&self) -> &[PlayerFrame] {
        &self.players
    }
}

/// What a match is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum MatchState {
    /// The ball is in play.
    InPlay,
    /// This side has just scored.
    Goal(Side),
    /// This side is about to put the ball back in play.
    Restart(Side, RestartKind),
    /// A period has ended and another follows. It lasts for this one frame.
    Interval,
    /// Kicks from the spot are being taken.
    Shootout,
    /// The last frame of the match.
    FullTime,
}

/// The ball in a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct BallFrame {
    /// Along the pitch.
    pub x: f32,
    /// Across the pitch.
    pub y: f32,
    /// From the grass to the underside of the ball.
    pub z: f32,
    /// The side and shirt number of the player who has it at his feet or in his hands.
    pub carrier: Option<(Side, u8)>,
}

/// A player in a frame.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct PlayerFrame {
    /// His side.
    pub side: Side,
    /// His shirt number.
    pub number: u8,
    /// His part in the tactic in force.
    pub role: Role,
    /// Along the pitch.
    pub x: f32,
    /// Across the pitch.
    pub y: f32,
    /// His base position in the tactic in force, as if his side attacked +x.
    pub base: [f32; 2],
    /// The way he faces, as a unit vector.
    pub facing: [f32; 2],
    /// Whole minutes that he has been on the pitch; see [`crate::club::Attributes::after_minutes`].
    pub minutes_played: u8,
    /// Whether he has a yellow card.
    pub booked: bool,
    /// Whether he lost a tackle within the last 600 ms.
    pub frozen: bool,
    /// For how many ticks running he has tried to move and could not.
    pub held_up: u8,
    /// His step in this tick, in m/s along x and y. A recording works it out from the places.
    pub velocity: [f32; 2],
    /// What a picture would show him doing.
    pub action: PlayerAction,
}

/// What a player is doing besides standing or running. Each lasts for some ticks, and none affects play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PlayerAction {
    /// Nothing else.
    #[default]
    None,
    /// He kicks the ball, in the first of its ticks.
    Kick,
    /// He heads the ball, or jumps for it.
    Header,
    /// He goes for the ball at an opponent's feet.
    Tackle,
    /// The keeper throws himself at a ball that is going in.
    Dive,
    /// He takes a throw-in, or the keeper throws the ball out.
    Throw,
    /// He lies injured.
    Down,
    /// His side has just scored.
    Celebrating,
}

impl PlayerFrame {
    /// Fresh, on the centre spot and facing +x.
    #[doc(hidden)]
    pub fn new(side: Side, number: u8, role: Role) -> Self {
        let (x, y, base, minutes_played, booked, frozen, held_up, velocity, action) = Default::default();
        let facing = [1.0, 0.0];
        Self { side, number, role, x, y, base, facing, minutes_played, booked, frozen, held_up, velocity, action }
    }
}

/// A side's tactic, as indices into its team's `tactics`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TacticStatus {
    /// The one being played.
    pub in_force: usize,
    /// The one that takes effect at the next stoppage.
    pub pending: Option<usize>,
}
