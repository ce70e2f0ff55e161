//! What the search, the tournament and the screen need to know of a game.

use arrayvec::ArrayVec;

/// A cell or a piece, from 0. People and bots see it from 1.
pub type Move = u8;
pub type Moves = ArrayVec<Move, 81>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won(Seat),
    Drawn,
}

/// A position, which starts as its default. A seat may have several moves in a row.
pub trait Game: Copy + Default + Send + 'static {
    /// As the command line and bots know it.
    const NAME: &'static str;

    fn turn(&self) -> Seat;

    fn ending(&self) -> Option<GameResult>;

    /// None once it has ended.
    fn moves(&self) -> Moves;

    /// One of [`Self::moves`].
    fn play(&mut self, chosen: Move);

    fn moves_played(&self) -> u8;

    /// It cannot last longer.
    fn most_moves_left(&self) -> u8;

    /// How far a seat has built towards a win, whatever the other has built: 0 to 10,000.
    fn heuristic_score(&self, seat: Seat) -> i32;

    /// A guess at how much better off the first seat is.
    fn lead(&self) -> i32 {
        self.heuristic_score(Seat::First) - self.heuristic_score(Seat::Second)
    }

    /// Equal for equal positions, and almost never otherwise.
    fn key(&self) -> u64;

    /// The two ends of the line that won it, as cells or boards.
    fn winning_line(&self) -> Option<[u8; 2]>;

    /// What is in each cell, as a number from 1, or 0 for nothing.
    fn cells(&self) -> Vec<u8>;

    /// The number that the next move puts in a cell, or 0 if it puts none.
    fn in_hand(&self) -> u8;

    fn after(mut self, chosen: Move) -> Self {
        self.play(chosen);
        self
    }
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}

/// The places of the bits that are set, lowest first.
pub(super) fn bits(mut set: u32) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// The first and the last cell of a line.
pub(super) fn ends(line: u32) -> [u8; 2] {
    [line.trailing_zeros() as u8, line.ilog2() as u8]
}
