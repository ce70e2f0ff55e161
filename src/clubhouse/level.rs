//! The computer's three levels.

use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::game::{Ending, Game, Move};
use super::search::{Budget, best_move};

pub(super) type Chance = Xoshiro256PlusPlus;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    /// Plays at random.
    Easy,
    /// Takes a win when it sees one and builds towards one, but does not defend.
    Medium,
    /// Searches.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// `None` if the game has ended.
    pub(super) fn choose<G: Game>(self, game: &G, budget: Budget, chance: &mut Chance) -> Option<Move> {
        let mut moves = game.moves();
        moves.shuffle(chance);
        match self {
            Self::Easy => moves.pop(),
            Self::Medium => moves.into_iter().max_by_key(|&next| {
                let after = game.after(next);
                (after.ending() == Some(Ending::Won(game.turn())), after.promise(game.turn()))
            }),
            Self::Hard => best_move(game, moves, budget),
        }
    }
}
