//! Three board games, their computer opponents and their tournaments. It knows nothing of football.

mod bot;
mod cube;
mod game;
mod level;
mod noughts;
mod quarto;
mod search;
mod sitting;
#[cfg(test)]
mod tests;
mod tournament;
mod ultimate;

pub(crate) use self::bot::Bot;
pub(crate) use self::cube::Cube;
pub(crate) use self::game::{Ending, Game, Move, Seat};
pub(crate) use self::level::Level;
pub(crate) use self::noughts::Classic;
pub(crate) use self::quarto::{Piece, Quarto};
pub(crate) use self::search::Budget;
pub(crate) use self::sitting::{Seating, Sitting};
pub(crate) use self::tournament::{Algorithm, Encounter, Played, Player, Standing, Tournament};
pub(crate) use self::ultimate::Ultimate;
