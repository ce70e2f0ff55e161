//! A line of the events export, as docs/reference/formats.md describes it.

use std::fmt::{self, Display};

use glam::{Vec2, vec2};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    Home,
    Away,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Home, Self::Away];

    pub fn other(self) -> Self {
        if self == Self::Home { Self::Away } else { Self::Home }
    }

    /// The sign of x at the goal that the side attacks.
    pub fn attacks(self, period: u8) -> f32 {
        match (self, period) {
            (Self::Home, 2 | 4) | (Self::Away, 1 | 3) => -1.0,
            _ => 1.0,
        }
    }

    pub fn shirt(self, number: u8) -> Shirt {
        Shirt { side: self, number }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shirt {
    pub side: Side,
    pub number: u8,
}

impl Display for Shirt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} {}", self.side, self.number)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Event {
    pub tick: u32,
    pub period: u8,
    pub clock: f64,
    pub team: Option<Side>,
    pub player: Option<u8>,
    pub x: Option<f32>,
    pub y: Option<f32>,
    #[serde(flatten)]
    pub what: What,
}

/// A type that is not listed fails the match, so that no new event goes unchecked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum What {
    PeriodStart,
    PeriodEnd,
    AddedTime { minutes: u32 },
    Award { kind: Restart, indirect: bool },
    Restart { kind: Restart },
    Pass { body: Body },
    Shot { body: Body },
    Clearance,
    Touch { kind: Touch },
    Goal { own_goal: bool },
    Tackle { opponent: u8, draw_won: bool },
    Foul { opponent: u8, advantage: bool },
    Offside,
    Offence { kind: Offence },
    TimeWasting,
    Card { colour: Card },
    TacticChange,
    Substitution { off: u8, on: u8 },
    KeeperChange,
    Order,
    OrderSkipped,
    Switch { status: SwitchStatus },
    ShootoutKick { scored: bool },
    Abandoned,
    Injury { plays_on: bool },
    Withdrawal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Restart {
    KickOff,
    ThrowIn,
    GoalKick,
    Corner,
    FreeKick,
    Penalty,
    DropBall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Body {
    Foot,
    Head,
    Hands,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Touch {
    Control,
    Miscontrol,
    Deflection,
    Catch,
    Parry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Offence {
    SecondTouch,
    BackPass,
    HeldTooLong,
    Handball,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    Yellow,
    SecondYellow,
    Red,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SwitchStatus {
    Fired,
    CarriedOut,
    Skipped,
}

impl Event {
    pub fn side(&self) -> Side {
        self.team.unwrap_or_else(|| panic!("no team in {self:?}"))
    }

    /// The player that it names. An own goal is listed under the side that gains it.
    pub fn who(&self) -> Shirt {
        let side = if self.what == (What::Goal { own_goal: true }) { self.side().other() } else { self.side() };
        side.shirt(self.player.unwrap_or_else(|| panic!("no player in {self:?}")))
    }

    pub fn place(&self) -> Vec2 {
        self.x.zip(self.y).map_or_else(|| panic!("no place in {self:?}"), |(x, y)| vec2(x, y))
    }
}

impl What {
    pub fn is_strike(self) -> bool {
        matches!(self, Self::Pass { .. } | Self::Shot { .. } | Self::Clearance)
    }

    pub fn touches_ball(self) -> bool {
        self.is_strike() || matches!(self, Self::Touch { .. } | Self::Tackle { draw_won: true, .. })
    }

    pub fn is_handling(self) -> bool {
        matches!(self, Self::Touch { kind: Touch::Catch | Touch::Parry })
    }

    pub fn is_sending_off(self) -> bool {
        matches!(self, Self::Card { colour: Card::SecondYellow | Card::Red })
    }
}
