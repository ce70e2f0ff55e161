//! A tactic's orders to one player.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{PlayerRole, Position, Tactic};

/// What one of the eleven is told, beside his base position. The default tells him nothing more.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct PlayerOrders {
    /// His place while his side has the ball; `None` for his base position.
    pub with_ball: Option<Point>,
    /// `None` for the plainest one for his place.
    pub role: Option<PlayerRole>,
    /// Those that are given, each 0–10. The others follow his role.
    #[serde(flatten)]
    pub scales: BTreeMap<PlayerScale, u8>,
    /// The opponent that he follows, leaving his own zone.
    pub mark: Option<Mark>,
}

/// A place on the pitch, in the units of [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point {
    /// From −470 (the team's own left) to 470.
    pub x: i16,
    /// From −700 (the opponents' goal line) to 700 (the team's own).
    pub y: i16,
}

/// An order to a player that is a whole number from 0 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PlayerScale {
    /// From staying back to getting forward.
    Runs,
    /// How readily he runs with the ball.
    Dribbling,
    /// How readily he shoots.
    Shooting,
    /// How readily he crosses.
    Crossing,
    /// From safe passes to killer balls.
    Risk,
    /// How readily he leaves his place to press and tackle.
    ClosingDown,
}

/// The opponent that a player follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Mark {
    /// The outfield player who has passed most so far.
    Playmaker,
    /// The foremost.
    Striker,
    /// The one with this shirt number, while he is on the pitch.
    #[serde(untagged)]
    Shirt(u8),
}

impl Tactic {
    /// The role that this player has, if he is picked: as given, or else the plainest for his place.
    pub fn player_role(&self, number: u8) -> Option<PlayerRole> {
        let position = self.position_of(number)?;
        let plainest =
            if self.goalkeeper == Some(number) { PlayerRole::Keeper } else { PlayerRole::plainest(position) };
        Some(self.orders_of(number).role.unwrap_or(plainest))
    }

    /// His place while his side has the ball, if he is picked.
    pub fn with_ball(&self, number: u8) -> Option<Position> {
        let position = self.position_of(number)?;
        Some(self.orders_of(number).with_ball.map_or(position, |Point { x, y }| Position { x, y, ..position }))
    }
}

#[doc(hidden)]
impl Tactic {
    pub fn orders_of(&self, number: u8) -> &PlayerOrders {
        static NONE: PlayerOrders = PlayerOrders { with_ball: None, role: None, scales: BTreeMap::new(), mark: None };
        self.player_orders.get(&number).unwrap_or(&NONE)
    }

    /// As given, or else as his role sets it.
    pub fn player_scale(&self, number: u8, scale: PlayerScale) -> Option<u8> {
        let of_his_role = self.player_role(number)?.definition().scale(scale);
        Some(self.orders_of(number).scales.get(&scale).copied().unwrap_or(of_his_role))
    }

    /// Changes a player's orders. He has no entry while he has none, so that equal tactics compare equal.
    pub fn edit_orders<T>(&mut self, number: u8, edit: impl FnOnce(&mut PlayerOrders) -> T) -> T {
        let result = edit(self.player_orders.entry(number).or_default());
        self.player_orders.retain(|_, orders| *orders != PlayerOrders::default());
        result
    }
}
