//! Three board games, their computer opponents and their tournaments. It knows nothing of football.

mod bot;
mod cube;
mod game;
mod level;
mod local_game;
mod noughts;
mod quarto;
mod search;
#[cfg(test)]
mod tests;
mod tournament;
mod ultimate;

pub(crate) use self::bot::Bot;
pub(crate) use self::cube::Cube;
pub(crate) use self::game::{Game, GameResult, Move, Seat};
pub(crate) use self::level::Level;
pub(crate) use self::local_game::{LocalGame, Opponent};
pub(crate) use self::noughts::Classic;
pub(crate) use self::quarto::{Piece, Quarto};
pub(crate) use self::search::Budget;
pub(crate) use self::tournament::{Algorithm, Match, Played, Player, Standing, Tournament};
pub(crate) use self::ultimate::Ultimate;
