//! The computer's three levels.

use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::game::{Game, GameResult, Move};
use super::search::{Budget, best_move};

pub(super) type Rng = Xoshiro256PlusPlus;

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
    pub(super) fn choose<G: Game>(self, game: &G, budget: Budget, rng: &mut Rng) -> Option<Move> {
        let mut moves = game.moves();
        moves.shuffle(rng);
        match self {
            Self::Easy => moves.pop(),
            Self::Medium => moves.into_iter().max_by_key(|&next| {
                let after = game.after(next);
                (after.ending() == Some(GameResult::Won(game.turn())), after.heuristic_score(game.turn()))
            }),
            Self::Hard => best_move(game, moves, budget),
        }
    }
}
