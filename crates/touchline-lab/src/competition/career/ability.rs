//! How good a player is, and how good a squad.

use crate::club::{Attributes, Player, PlayingPosition, Role};
use crate::competition::coach::player_value;

/// For each of [`Role::ALL`]: how many start, and how many reserves are of any use.
const STARTERS: [usize; 4] = [1, 4, 3, 3];
const RESERVES: [usize; 4] = [1, 2, 2, 2];
/// What a reserve counts for, beside a starter.
const RESERVE_SHARE: f32 = 0.3;

/// Everybody in a career has one.
pub fn position(player: &Player) -> PlayingPosition {
    player.plays.first().copied().unwrap_or(PlayingPosition::CentralMidfielder)
}

/// What a coach takes him to be worth in his own line, where a typical player of 30 points is 30.
pub fn ability(player: &Player) -> f32 {
    let role = position(player).role();
    let typical = Player::new(0, "", role.typical_attributes());
    // One minute of each spell between two drops in stamina.
    let worth = |player| (0..5).map(|spell| player_value::over(player, role, 18 * spell..18 * spell + 1)).sum::<i32>();
    Attributes::BUDGET as f32 * worth(player) as f32 / worth(&typical) as f32
}

/// A squad's abilities in each of [`Role::ALL`], the best first.
#[derive(Clone)]
pub(super) struct Depth([Vec<f32>; 4]);

impl Depth {
    pub fn of<'a>(squad: impl IntoIterator<Item = &'a Player>) -> Self {
        squad
            .into_iter()
            .fold(Self(Default::default()), |depth, player| depth.with(position(player).role(), ability(player)))
    }

    pub fn with(mut self, role: Role, ability: f32) -> Self {
        let line = &mut self.0[role as usize];
        line.insert(line.partition_point(|&other| other >= ability), ability);
        self
    }

    /// The mean ability of its starters and, for less, of its first reserves.
    pub fn strength(&self) -> f32 {
        let (mut sum, mut weights) = (0.0, 0.0);
        for ((line, starters), reserves) in self.0.iter().zip(STARTERS).zip(RESERVES) {
            for rank in 0..starters + reserves {
                let weight = if rank < starters { 1.0 } else { RESERVE_SHARE };
                // Somebody from another line would fill the gap, and do less well.
                let stand_in = || 0.8 * line.last().copied().unwrap_or(0.0);
                (sum, weights) = (sum + weight * line.get(rank).copied().unwrap_or_else(stand_in), weights + weight);
            }
        }
        sum / weights
    }
}
