//! A player's own positions, and how far a place in a tactic is from them.

use glam::Vec2;

use super::{Keyword, Player, Position, Role};

/// The least `y` of a wing-back and of a holding midfielder, and the greatest of an attacking one or a winger.
const WING_BACK: f32 = 100.0;
const HOLDING: f32 = 140.0;
const ADVANCED: f32 = -100.0;
/// How far out of position a keeper is outfield, and anybody else in goal.
const IN_OR_OUT_OF_GOAL: u8 = 80;
/// How much further a full-back is on the other flank, and a winger.
const OTHER_FLANK: (u8, u8) = (4, 2);

/// A position that a player calls his own. It guides line-ups and substitutions, and changes nothing on the pitch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum PlayingPosition {
    /// `GK`
    Goalkeeper,
    /// `CB`
    CentreBack,
    /// `LB`
    LeftBack,
    /// `RB`
    RightBack,
    /// `DM`
    DefensiveMidfielder,
    /// `CM`
    CentralMidfielder,
    /// `AM`
    AttackingMidfielder,
    /// `LW`
    LeftWinger,
    /// `RW`
    RightWinger,
    /// `ST`
    Striker,
}

#[doc(hidden)]
impl PlayingPosition {
    pub fn role(self) -> Role {
        match self {
            Self::Goalkeeper => Role::Goalkeeper,
            Self::CentreBack | Self::LeftBack | Self::RightBack => Role::Defender,
            Self::DefensiveMidfielder | Self::CentralMidfielder | Self::AttackingMidfielder => Role::Midfielder,
            Self::LeftWinger | Self::RightWinger | Self::Striker => Role::Forward,
        }
    }

    /// The one whose place this is, in metres with the team attacking +x.
    pub fn at(place: Vec2, in_goal: bool) -> Self {
        let nearest = Self::WORDS.iter().map(|&(own, _)| own).min_by_key(|own| own.distance_to(place));
        nearest.filter(|_| !in_goal).unwrap_or(Self::Goalkeeper)
    }

    /// From 0, for its own place. The figures are our own judgement.
    fn distance_to(self, place: Vec2) -> u8 {
        // To centre-back, holding, central and attacking midfield and striker; then to full-back, wing-back,
        // wide midfield and wing.
        let (central, wide) = match self {
            Self::Goalkeeper => return IN_OR_OUT_OF_GOAL,
            Self::CentreBack => ([0, 6, 10, 16, 16], [6, 10, 16, 18]),
            Self::LeftBack | Self::RightBack => ([6, 8, 10, 14, 16], [0, 1, 6, 10]),
            Self::DefensiveMidfielder => ([6, 0, 1, 8, 16], [8, 8, 8, 14]),
            Self::CentralMidfielder => ([12, 2, 0, 2, 10], [10, 8, 4, 8]),
            Self::AttackingMidfielder => ([18, 8, 2, 0, 6], [16, 12, 4, 4]),
            Self::LeftWinger | Self::RightWinger => ([18, 16, 8, 4, 6], [12, 7, 1, 0]),
            Self::Striker => ([18, 18, 12, 6, 0], [18, 16, 8, 4]),
        };
        let y = -place.x / Position::METRES_PER_Y;
        let (is_back, is_forward) = (y > f32::from(Position::DEFENDERS) - 0.5, y < f32::from(Position::FORWARDS) + 0.5);
        let (in_front_of, is_advanced) = (|line: f32| usize::from(y < line - 0.5), usize::from(y < ADVANCED + 0.5));
        if place.y.abs() <= Position::WIDE {
            return central[usize::from(!is_back) + in_front_of(HOLDING) + is_advanced + usize::from(is_forward)];
        }
        let other_flank = match (self, place.y > 0.0) {
            (Self::LeftBack, false) | (Self::RightBack, true) => OTHER_FLANK.0,
            (Self::LeftWinger, false) | (Self::RightWinger, true) => OTHER_FLANK.1,
            _ => 0,
        };
        wide[usize::from(!is_back) + in_front_of(WING_BACK) + is_advanced] + other_flank
    }
}

#[doc(hidden)]
impl Player {
    /// How far out of position he is at `place`, in metres with his team attacking +x. It is 0 in his best position,
    /// and everywhere if he has none; and about 18 for a striker in defence.
    pub fn out_of_position(&self, place: Vec2, in_goal: bool) -> u8 {
        let distance = |(rank, &own): (usize, &PlayingPosition)| {
            let distance = match (in_goal, own) {
                (true, PlayingPosition::Goalkeeper) => 0,
                (true, _) => IN_OR_OUT_OF_GOAL,
                (false, _) => own.distance_to(place),
            };
            distance + u8::from(rank > 0)
        };
        self.plays.iter().enumerate().map(distance).min().unwrap_or(0)
    }

    /// Such as `RW, ST`.
    pub fn plays_in_words(&self) -> String {
        Vec::from_iter(self.plays.iter().map(|position| position.label())).join(", ")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Formation;

    #[test]
    fn the_places_of_a_4_3_3_and_a_4_2_3_1_are_those_that_a_fan_would_name() {
        let nearest = |(x, y)| PlayingPosition::at(Position { player: 0, x, y }.in_metres(), false).word();
        let named = [1, 2].map(|nth| Formation::ALL[nth].outfield.map(nearest).join(" "));
        assert_eq!(named, ["RB CB CB LB DM CM CM RW ST LW", "RB CB CB LB DM DM RW AM LW ST"]);
    }
}
