//! How a search may rebuild a squad, line by line, within the 30 points.

use tap::Tap;

use crate::club::{Attribute, Attributes, Player, Role, Tactic, Team, Traits};

/// By [`Role`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Builds(pub [Build; 4]);

/// What is added to each player of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Build {
    /// By [`Attribute`]. What passes 0 or 10 keeps an attribute there when the others change.
    pub points: [i16; 7],
    pub height: i16,
    pub weight: i16,
}

impl Builds {
    pub fn apply(&self, team: &Team, tactic: &Tactic) -> Team {
        let mut team = team.clone();
        for player in &mut team.players {
            let likest =
                || Role::ALL.into_iter().min_by_key(|role| unlikeness(role.typical_attributes(), player.attributes));
            self.0[tactic.role_of(player.number).or_else(likest).unwrap_or_default() as usize].apply(player);
        }
        team
    }
}

impl Build {
    /// He keeps his total, and each point goes where it is wanted most.
    fn apply(&self, player: &mut Player) {
        let (was, mut is) = (player.attributes, Attributes::default());
        for _ in 0..was.total() {
            let short_by = |&it: &Attribute| i16::from(was[it]) + self.points[it as usize] - i16::from(is[it]);
            let open = Attribute::ALL.into_iter().rev().filter(|&it| is[it] < Attributes::MAX);
            open.max_by_key(short_by).into_iter().for_each(|attribute| is[attribute] += 1);
        }
        let within = |was: u8, by: i16, legal: std::ops::RangeInclusive<u8>| {
            (i16::from(was) + by).clamp((*legal.start()).into(), (*legal.end()).into()) as u8
        };
        player.attributes = is;
        player.traits = player.traits.tap_mut(|traits| {
            traits.height = within(traits.height, self.height, Traits::HEIGHTS);
            traits.weight = within(traits.weight, self.weight, Traits::WEIGHTS);
        });
    }
}

pub fn unlikeness(one: Attributes, other: Attributes) -> u32 {
    Attribute::ALL.iter().map(|&attribute| u32::from(one[attribute].abs_diff(other[attribute]))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_rebuilt_player_keeps_his_points_and_pays_for_one_attribute_with_the_others() {
        let rebuilt = |build: Build| {
            Player::new(4, "", Attributes::new([6, 6, 4, 8, 5, 1, 0])).tap_mut(|player| build.apply(player))
        };
        assert_eq!(rebuilt(Build::default()).attributes, Attributes::new([6, 6, 4, 8, 5, 1, 0]));
        let runner = rebuilt(Build { points: [0, 9, 0, 0, 0, 0, 0], height: 90, weight: -5 });
        assert_eq!(runner.attributes, Attributes::new([6, 10, 3, 7, 4, 0, 0]));
        assert_eq!((runner.traits.height, runner.traits.weight), (230, 70));
    }
}
