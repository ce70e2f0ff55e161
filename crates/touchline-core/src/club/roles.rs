//! The roles: named sets of a player's scales and movements, which data/roles.toml defines.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::{MIDDLE_OF_SCALE, PlayerScale, Position};

/// A central player from this `y` back holds, and a wide one is a wing-back.
const DEEP_MIDFIELD: f32 = 140.0;
/// Within this many metres of the border between two roles' places, he plays a mixture of both.
const MIXED_WITHIN: f32 = 2.0;

#[expect(clippy::expect_used, reason = "the file is part of the binary, and a test reads it")]
static ROLES: LazyLock<BTreeMap<PlayerRole, RoleDefinition>> =
    LazyLock::new(|| toml::from_str(include_str!("../../data/roles.toml")).expect("the roles are valid"));

/// A named set of orders to a player. [`super::Role`] is only the line that he stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "docs/reference/tactics.md describes each")]
pub enum PlayerRole {
    Keeper,
    SweeperKeeper,
    CentreBack,
    Stopper,
    Sweeper,
    Libero,
    FullBack,
    WingBack,
    InvertedFullBack,
    Holding,
    BallWinner,
    Playmaker,
    BoxToBox,
    Winger,
    InsideForward,
    TargetMan,
    Poacher,
    FalseNine,
    PressingForward,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoleDefinition {
    /// What each attribute counts for in picking him, in the order of `Attribute::ALL`.
    pub needs: [i32; 7],
    scales: BTreeMap<PlayerScale, u8>,
    pub movements: Vec<Movement>,
}

/// A way of moving that a role adds to a player's places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Movement {
    Hold,
    Overlap,
    ComeInside,
    Drop,
    StepUp,
    RunBehind,
    SeekBall,
    HoldUp,
    TrackBack,
    Sweep,
    StepOut,
}

impl Movement {
    pub(crate) const COUNT: usize = Self::StepOut as usize + 1;

    pub fn words(self) -> &'static str {
        match self {
            Self::Hold => t!("role-movement-hold"),
            Self::Overlap => t!("role-movement-overlap"),
            Self::ComeInside => t!("role-movement-come-inside"),
            Self::Drop => t!("role-movement-drop"),
            Self::StepUp => t!("role-movement-step-up"),
            Self::RunBehind => t!("role-movement-run-behind"),
            Self::SeekBall => t!("role-movement-seek-ball"),
            Self::HoldUp => t!("role-movement-hold-up"),
            Self::TrackBack => t!("role-movement-track-back"),
            Self::Sweep => t!("role-movement-sweep"),
            Self::StepOut => t!("role-movement-step-out"),
        }
    }
}

impl RoleDefinition {
    pub fn scale(&self, scale: PlayerScale) -> u8 {
        self.scales.get(&scale).copied().unwrap_or(MIDDLE_OF_SCALE)
    }
}

#[doc(hidden)]
impl PlayerRole {
    pub fn definition(self) -> &'static RoleDefinition {
        &ROLES[&self]
    }

    pub fn is_a_keepers(self) -> bool {
        matches!(self, Self::Keeper | Self::SweeperKeeper)
    }

    /// For an outfield place.
    pub fn plainest(position: Position) -> Self {
        let mixture = Self::plain_mixture(position).into_iter();
        mixture.max_by(|one, other| one.1.total_cmp(&other.1)).map_or(Self::BoxToBox, |(role, _)| role)
    }

    /// The plain roles with their shares in an outfield place, so that nothing jumps as the place is moved.
    pub(crate) fn plain_mixture(position: Position) -> [(Self, f32); 7] {
        let beyond = |metres: f32| (0.5 + metres / (2.0 * MIXED_WITHIN)).clamp(0.0, 1.0);
        let behind = |y: f32| beyond((f32::from(position.y) - y) * Position::METRES_PER_Y);
        let wide = beyond(position.in_metres().y.abs() - Position::WIDE);
        let (back, deep) = (behind(f32::from(Position::DEFENDERS) - 0.5), behind(DEEP_MIDFIELD));
        // A wing-back runs much further than a winger does from the same place, so they mix over twice the distance.
        let deep_and_wide = beyond((f32::from(position.y) - DEEP_MIDFIELD) * Position::METRES_PER_Y / 2.0);
        let not_forward = behind(f32::from(Position::FORWARDS) + 0.5);
        [
            (Self::CentreBack, (1.0 - wide) * back),
            (Self::Holding, (1.0 - wide) * (deep - back)),
            (Self::BoxToBox, (1.0 - wide) * (not_forward - deep)),
            (Self::Poacher, (1.0 - wide) * (1.0 - not_forward)),
            (Self::FullBack, wide * back),
            (Self::WingBack, wide * (deep_and_wide - back)),
            (Self::Winger, wide * (1.0 - deep_and_wide)),
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::PlayerRole::*;
    use super::*;
    use crate::club::{Formation, Keyword, SCALE};

    #[test]
    fn every_role_is_defined_within_the_scales() {
        for (role, _) in PlayerRole::WORDS {
            assert!(role.definition().scales.values().all(|value| SCALE.contains(value)), "{role:?}");
        }
    }

    #[test]
    fn a_4_3_3_has_the_roles_that_a_fan_would_name() {
        let roles = Formation::ALL[1].outfield.map(|(x, y)| PlayerRole::plainest(Position { player: 0, x, y }));
        let expected =
            [FullBack, CentreBack, CentreBack, FullBack, Holding, BoxToBox, BoxToBox, Winger, Poacher, Winger];
        assert_eq!(roles, expected);
    }

    #[test]
    fn the_plain_role_changes_by_degrees_as_a_place_is_moved() {
        for (x, y) in (0..470).step_by(5).flat_map(|x| (-700..700).step_by(5).map(move |y| (x, y))) {
            let [here, near] = [0, 5].map(|by| PlayerRole::plain_mixture(Position { player: 0, x: x + by, y: y + by }));
            assert!((here.iter().map(|it| it.1).sum::<f32>() - 1.0).abs() < 1e-5, "{x} {y}");
            assert!(here.iter().zip(near).all(|(here, near)| (here.1 - near.1).abs() < 0.2), "{x} {y}");
        }
    }
}
