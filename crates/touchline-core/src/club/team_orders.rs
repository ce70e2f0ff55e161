//! A tactic's orders to the whole team.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Position, Pressing, Style, Tactic};

/// The legal values of a scale, a team's or a player's.
pub const SCALE: RangeInclusive<u8> = 0..=10;
/// The value of a scale that leans neither way.
pub const MIDDLE_OF_SCALE: u8 = 5;

/// How the team plays, beyond [`Tactic::style`] and [`Tactic::pressing`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct TeamOrders {
    /// Those that are given, each 0–10. The others follow the tactic's style and pressing.
    #[serde(flatten)]
    pub scales: BTreeMap<TeamScale, u8>,
    /// Where it attacks.
    pub focus: Focus,
    /// Whether the back line steps up on a runner instead of going with him; default false.
    pub offside_trap: bool,
    /// Whether it takes more risks when behind as time runs out; default true.
    pub chase_score: bool,
    /// Its corners.
    pub corner: SetPiece,
    /// Its free kicks that are crossed.
    pub free_kick: SetPiece,
    /// How it defends both.
    pub defend_set_pieces: SetPieceDefence,
}

impl Default for TeamOrders {
    fn default() -> Self {
        let (scales, focus, corner, free_kick, defend_set_pieces) = Default::default();
        Self { scales, focus, offside_trap: false, chase_score: true, corner, free_kick, defend_set_pieces }
    }
}

/// An order to the team that is a whole number from 0 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TeamScale {
    /// The back line without the ball, from deep to high.
    Line,
    /// From waiting in its own half to pressing their keeper.
    Engage,
    /// On losing the ball, from regrouping to winning it back at once.
    CounterPress,
    /// With the ball, from narrow to wide.
    Width,
    /// Without the ball, from spread out to close together.
    Compactness,
    /// From slow to quick.
    Tempo,
    /// From short passes to long ones.
    Directness,
    /// From protecting its goal to all-out attack.
    Mentality,
    /// When ahead, from none to as much as it dares; default 0.
    TimeWasting,
}

/// The third of the pitch's width through which a team attacks, as it faces the opponents' goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Focus {
    /// Wherever looks best.
    #[default]
    Any,
    /// Its left.
    Left,
    /// The middle.
    Centre,
    /// Its right.
    Right,
}

/// A routine for a corner or a crossed free kick, drawn for one from the right and mirrored for the left.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SetPiece {
    /// Where the ball goes.
    pub delivery: Delivery,
    /// The shirt number of the one of the eleven that it is meant for.
    pub target: Option<u8>,
    /// Where any of the eleven stand. The others fill the usual places.
    pub places: Vec<Position>,
}

/// Where a set piece is sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Delivery {
    /// The taker varies it, or finds the target if there is one.
    #[default]
    Mixed,
    /// To the near post.
    Near,
    /// To the far post.
    Far,
    /// To the edge of the area.
    Edge,
    /// To a team-mate who comes short.
    Short,
}

/// How a team defends corners and crossed free kicks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct SetPieceDefence {
    /// What each defender guards.
    pub marking: Marking,
    /// How many players wait upfield for a break, 0–3; default 1.
    pub stay_up: u8,
}

impl SetPieceDefence {
    /// The legal values of `stay_up`.
    pub const STAY_UP: RangeInclusive<u8> = 0..=3;
}

impl Default for SetPieceDefence {
    fn default() -> Self {
        Self { marking: Marking::Man, stay_up: 1 }
    }
}

/// What a defender guards at a set piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Marking {
    /// A place.
    Zonal,
    /// An opponent.
    #[default]
    Man,
}

impl Tactic {
    /// The value that the team plays with: as given, or else as its style and pressing set it.
    pub fn scale(&self, scale: TeamScale) -> u8 {
        self.orders.scales.get(&scale).copied().unwrap_or_else(|| self.preset(scale))
    }

    /// The value that its style and pressing give a scale.
    #[doc(hidden)]
    pub fn preset(&self, scale: TeamScale) -> u8 {
        use TeamScale::*;
        let style = match (self.style, scale) {
            (_, TimeWasting) => return 0,
            (Style::Short, Directness) => -4,
            (Style::Short, Tempo) => -1,
            (Style::Long, Directness) | (Style::Wings, Width) => 4,
            (Style::Long, Tempo) => 1,
            (Style::Counter, Directness | Tempo) => 2,
            (Style::Counter, Line | Engage | CounterPress) => -2,
            _ => 0,
        };
        let pressing = match scale {
            Line => 2,
            Engage | CounterPress => 3,
            _ => 0,
        } * match self.pressing {
            Pressing::Low => -1,
            Pressing::Mid => 0,
            Pressing::High => 1,
        };
        MIDDLE_OF_SCALE.saturating_add_signed(style + pressing).min(*SCALE.end())
    }
}

#[test]
fn a_scale_that_is_given_overrides_the_style_and_the_pressing() {
    let mut tactic = Tactic { style: Style::Counter, pressing: Pressing::Low, ..Tactic::default() };
    let scales = [TeamScale::Engage, TeamScale::Directness, TeamScale::Width, TeamScale::TimeWasting];
    assert_eq!(scales.map(|scale| tactic.scale(scale)), [0, 7, 5, 0]);
    tactic.orders.scales.insert(TeamScale::Engage, 9);
    assert_eq!(scales.map(|scale| tactic.scale(scale)), [9, 7, 5, 0]);
}
