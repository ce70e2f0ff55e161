//! A tactic: eleven base positions and the team instructions.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use glam::{Vec2, vec2};
use serde::{Deserialize, Serialize};

use super::{Attributes, PlayerOrders, SetPiece, TeamOrders};
use crate::pitch::{HALF_LENGTH, HALF_WIDTH};

/// Eleven players, where each stands, and how the team plays. An incomplete one is a draft.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Tactic {
    /// Unique among the team's tactics. Strategies name the tactic by it.
    pub name: String,
    /// The shirt number of the one of the eleven who keeps goal.
    pub goalkeeper: Option<u8>,
    /// One for each of the eleven.
    pub positions: Vec<Position>,
    /// How the team moves the ball.
    pub style: Style,
    /// How high up the pitch it defends.
    pub pressing: Pressing,
    /// How readily it goes in for the ball.
    pub tackling: Tackling,
    /// Who takes the set pieces.
    pub takers: Takers,
    /// The finer orders to the team.
    pub orders: TeamOrders,
    /// The orders to any of the eleven, by shirt number. Those of a player who is not picked count for nothing.
    pub player_orders: BTreeMap<u8, PlayerOrders>,
}

impl Tactic {
    /// The players in a complete tactic.
    pub const PLAYERS: usize = 11;

    /// A tactic with the default instructions.
    pub fn new(name: impl Into<String>, goalkeeper: Option<u8>, positions: Vec<Position>) -> Self {
        Self { name: name.into(), goalkeeper, positions, ..Self::default() }
    }

    /// Where the player with this shirt number stands, if he is picked.
    pub fn position_of(&self, number: u8) -> Option<Position> {
        self.positions.iter().copied().find(|position| position.player == number)
    }

    /// The role that follows from this player's base position, if he is picked.
    pub fn role_of(&self, number: u8) -> Option<Role> {
        let position = self.position_of(number)?;
        Some(if self.goalkeeper == Some(number) { Role::Goalkeeper } else { position.outfield_role() })
    }

    /// Gives whatever names the shirt `from` to the shirt `to`, who has no part in the tactic yet; or to nobody.
    pub(super) fn redirect(&mut self, from: u8, to: Option<u8>) {
        self.renumber(|number| if number == from { to } else { Some(number) });
    }

    /// Changes every shirt number of the team's own at once. No two may get the same one.
    #[doc(hidden)]
    pub fn renumber(&mut self, new: impl Fn(u8) -> Option<u8>) {
        let (TeamOrders { corner, free_kick, .. }, Takers { penalties, free_kicks, corners }) =
            (&mut self.orders, &mut self.takers);
        for duty in [&mut self.goalkeeper, penalties, free_kicks, corners, &mut corner.target, &mut free_kick.target] {
            *duty = duty.and_then(&new);
        }
        for places in [&mut self.positions, &mut corner.places, &mut free_kick.places] {
            *places = places.iter().filter_map(|&at| Some(Position { player: new(at.player)?, ..at })).collect();
        }
        let orders = std::mem::take(&mut self.player_orders).into_iter();
        self.player_orders = orders.filter_map(|(number, orders)| Some((new(number)?, orders))).collect();
    }

    /// The corner's routine and the free kick's.
    #[doc(hidden)]
    pub fn set_pieces(&self) -> [&SetPiece; 2] {
        [&self.orders.corner, &self.orders.free_kick]
    }
}

/// A player's base position, which is his place without the ball; 0, 0 is the centre spot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    /// His shirt number.
    pub player: u8,
    /// From −470 (the team's own left) to 470.
    pub x: i16,
    /// From −700 (the opponents' goal line) to 700 (the team's own).
    pub y: i16,
}

impl Position {
    /// The legal values of `x`.
    pub const X: RangeInclusive<i16> = -470..=470;
    /// The legal values of `y`.
    pub const Y: RangeInclusive<i16> = -700..=700;

    /// A base position more than this many metres from the middle is a wide one.
    #[doc(hidden)]
    pub const WIDE: f32 = 15.5;
    /// The least `y` of a defender, and the greatest of a forward.
    pub(super) const DEFENDERS: i16 = 280;
    pub(super) const FORWARDS: i16 = -220;
    pub(super) const METRES_PER_Y: f32 = HALF_LENGTH / *Self::Y.end() as f32;

    /// In metres from the centre spot, with the team attacking +x.
    #[doc(hidden)]
    pub fn in_metres(self) -> Vec2 {
        let along = -f32::from(self.y) / f32::from(*Self::Y.end());
        let across = -f32::from(self.x) / f32::from(*Self::X.end());
        vec2(along * HALF_LENGTH, across * HALF_WIDTH)
    }

    #[doc(hidden)]
    pub fn is_wide(self) -> bool {
        self.in_metres().y.abs() > Self::WIDE
    }

    #[doc(hidden)]
    pub fn outfield_role(self) -> Role {
        match self.y {
            Self::DEFENDERS.. => Role::Defender,
            ..=Self::FORWARDS => Role::Forward,
            _ => Role::Midfielder,
        }
    }
}

/// The part that a player has in a tactic.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// The tactic's named keeper, wherever his base position is.
    Goalkeeper,
    /// `y` is 280 or more.
    Defender,
    /// Between the defenders and the forwards.
    #[default]
    Midfielder,
    /// `y` is −220 or less.
    Forward,
}

#[doc(hidden)]
impl Role {
    pub const ALL: [Self; 4] = [Self::Goalkeeper, Self::Defender, Self::Midfielder, Self::Forward];

    pub fn typical_attributes(self) -> Attributes {
        Attributes::new(match self {
            Self::Goalkeeper => [3, 6, 4, 2, 5, 0, 10],
            Self::Defender => [6, 6, 4, 8, 5, 1, 0],
            Self::Midfielder => [5, 6, 6, 3, 7, 3, 0],
            Self::Forward => [6, 5, 6, 1, 4, 8, 0],
        })
    }
}

/// How a team moves the ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Style {
    /// Whatever looks best.
    #[default]
    Mixed,
    /// Short passes along the ground.
    Short,
    /// Early balls to the forwards.
    Long,
    /// Wide, and then a cross.
    Wings,
    /// Sit deep and break quickly.
    Counter,
}

/// How high up the pitch a team defends.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pressing {
    /// In its own half.
    Low,
    /// From around the halfway line.
    #[default]
    Mid,
    /// All over the pitch.
    High,
}

/// How readily a team goes in for the ball.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Tackling {
    /// Stay on your feet.
    Passive,
    /// Choose your moment.
    #[default]
    Normal,
    /// Get stuck in.
    Hard,
}

/// The shirt numbers of those who take the set pieces; `None` leaves it to whoever suits best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Takers {
    /// Takes penalties, and the first kick of a shoot-out.
    pub penalties: Option<u8>,
    /// Takes free kicks within range of goal.
    pub free_kicks: Option<u8>,
    /// Takes corners.
    pub corners: Option<u8>,
}
