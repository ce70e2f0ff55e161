//! The kinds of player, and how one differs from the next of his kind.

use rand::RngExt;
use touchline_text::t;

use super::Rng;

use crate::club::{Attributes, Foot, PlayerRole, PlayingPosition, Position, Role, Traits};

/// How far each attribute's weight may stray from his kind's, as a share of it.
const VARIETY: f32 = 0.22;
/// A midfielder whose `y` is at least this holds, or is a wing-back.
const DEEP: i16 = 100;
/// A midfielder whose `y` is at most this plays off the forwards.
const ADVANCED: i16 = -100;

pub(super) struct PlayerType {
    /// A typical 30 points, in the order of `Attribute::ALL`.
    profile: [f32; 7],
    /// A typical height, in centimetres.
    height: i32,
}

pub(super) const KEEPER: PlayerType = PlayerType { profile: [3.0, 5.5, 4.0, 2.0, 5.5, 0.0, 10.0], height: 190 };
const STOPPER: PlayerType = PlayerType { profile: [5.0, 6.5, 3.5, 9.5, 4.5, 1.0, 0.0], height: 189 };
const BALL_PLAYING_BACK: PlayerType = PlayerType { profile: [4.5, 6.0, 4.5, 8.0, 6.0, 1.0, 0.0], height: 186 };
const FULL_BACK: PlayerType = PlayerType { profile: [6.5, 6.5, 4.0, 7.0, 5.0, 1.0, 0.0], height: 179 };
const WING_BACK: PlayerType = PlayerType { profile: [7.0, 7.0, 4.0, 5.0, 5.5, 1.5, 0.0], height: 178 };
const BALL_WINNER: PlayerType = PlayerType { profile: [4.0, 7.0, 4.5, 7.0, 6.0, 1.5, 0.0], height: 183 };
const BOX_TO_BOX: PlayerType = PlayerType { profile: [5.0, 7.0, 5.0, 4.0, 6.0, 3.0, 0.0], height: 181 };
const PLAYMAKER: PlayerType = PlayerType { profile: [4.0, 6.0, 6.5, 2.0, 8.0, 3.5, 0.0], height: 177 };
const NUMBER_TEN: PlayerType = PlayerType { profile: [4.5, 5.0, 7.0, 1.5, 7.0, 5.0, 0.0], height: 176 };
const WINGER: PlayerType = PlayerType { profile: [7.5, 5.5, 6.0, 2.0, 5.0, 4.0, 0.0], height: 176 };
const WIDE_FORWARD: PlayerType = PlayerType { profile: [7.5, 5.0, 6.0, 1.0, 4.5, 6.0, 0.0], height: 178 };
const TARGET_MAN: PlayerType = PlayerType { profile: [4.0, 6.0, 6.0, 2.0, 4.0, 8.0, 0.0], height: 190 };
const POACHER: PlayerType = PlayerType { profile: [6.5, 5.0, 5.5, 1.0, 3.5, 8.5, 0.0], height: 180 };

/// Each kind's name, and its 30 points.
pub fn presets() -> [(&'static str, Attributes); 13] {
    let kinds = [
        (t!("role-keeper"), KEEPER),
        (t!("role-stopper"), STOPPER),
        (t!("preset-ball-playing-back"), BALL_PLAYING_BACK),
        (t!("role-full-back"), FULL_BACK),
        (t!("role-wing-back"), WING_BACK),
        (t!("role-ball-winner"), BALL_WINNER),
        (t!("role-box-to-box"), BOX_TO_BOX),
        (t!("role-playmaker"), PLAYMAKER),
        (t!("preset-number-ten"), NUMBER_TEN),
        (t!("role-winger"), WINGER),
        (t!("preset-wide-forward"), WIDE_FORWARD),
        (t!("role-target-man"), TARGET_MAN),
        (t!("role-poacher"), POACHER),
    ];
    kinds.map(|(name, player_type)| (name, Attributes::in_proportion(player_type.profile, Attributes::BUDGET)))
}

#[doc(hidden)]
impl PlayingPosition {
    pub fn typical_attributes(self) -> Attributes {
        let kind = match self {
            Self::LeftBack | Self::RightBack => FULL_BACK,
            Self::DefensiveMidfielder => BALL_WINNER,
            Self::AttackingMidfielder => NUMBER_TEN,
            Self::LeftWinger | Self::RightWinger => WIDE_FORWARD,
            _ => return self.role().typical_attributes(),
        };
        Attributes::in_proportion(kind.profile, Attributes::BUDGET)
    }
}

impl PlayerType {
    /// The kinds that a coach would pick for an outfield place.
    pub fn suited_to(place: Position, on_the_wing: bool) -> &'static [Self] {
        match (place.outfield_role(), on_the_wing, place.y) {
            (Role::Defender, true, _) => &[FULL_BACK],
            (Role::Defender, false, _) => &[STOPPER, BALL_PLAYING_BACK],
            (Role::Forward, true, _) => &[WIDE_FORWARD],
            (Role::Forward, false, _) => &[TARGET_MAN, POACHER],
            (_, true, DEEP..) => &[WING_BACK],
            (_, true, _) => &[WINGER],
            (_, false, DEEP..) => &[BALL_WINNER, BALL_WINNER, BOX_TO_BOX],
            (_, false, ..=ADVANCED) => &[NUMBER_TEN],
            (_, false, _) => &[PLAYMAKER, BOX_TO_BOX],
        }
    }

    /// The kind that a role calls for, if it calls for one.
    pub fn for_role(role: PlayerRole) -> Option<&'static Self> {
        Some(match role {
            PlayerRole::Stopper => &STOPPER,
            PlayerRole::Sweeper | PlayerRole::Libero | PlayerRole::InvertedFullBack => &BALL_PLAYING_BACK,
            PlayerRole::BallWinner => &BALL_WINNER,
            PlayerRole::Playmaker => &PLAYMAKER,
            PlayerRole::Winger => &WINGER,
            PlayerRole::InsideForward => &WIDE_FORWARD,
            PlayerRole::TargetMan => &TARGET_MAN,
            PlayerRole::FalseNine => &NUMBER_TEN,
            _ => return None,
        })
    }

    pub fn attributes(&self, strength: u32, rng: &mut Rng) -> Attributes {
        let weights = self.profile.map(|weight| weight * (1.0 + rng.random_range(-VARIETY..VARIETY)));
        Attributes::in_proportion(weights, strength)
    }

    pub fn traits(&self, on_the_left_wing: bool, rng: &mut Rng) -> Traits {
        let left_footers = if on_the_left_wing { 0.7 } else { 0.15 };
        let foot = match rng.random::<f32>() {
            draw if draw < left_footers => Foot::Left,
            draw if draw < 0.92 => Foot::Right,
            _ => Foot::Both,
        };
        // Two dice, so that the middle is commoner than the ends.
        let mut near = |middle: i32, die: i32| {
            (middle + rng.random_range(0..=die) - rng.random_range(0..=die)).clamp(0, u8::MAX.into()) as u8
        };
        let height = near(self.height, 8);
        let above_average = i32::from(height) - 180;
        Traits {
            height,
            weight: near(75 + above_average * 4 / 5, 5),
            foot,
            heading: near(5 + above_average / 5, 2).min(*Traits::RATINGS.end()),
            intelligence: near(5, 3),
            experience: near(5, 4),
            form: near(5, 2),
        }
    }
}
