//! A 3 × 3 board, and classic tic-tac-toe on it.

use super::game::{Game, GameResult, Move, Moves, Seat, bits, ends};

/// A bit for each cell, row by row.
pub(super) const LINES: [u16; 8] = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124];
pub(super) const ALL: u16 = 0o777;

/// The line that these cells fill, if any.
pub(super) fn line_in(cells: u16) -> Option<u16> {
    LINES.into_iter().find(|line| cells & line == *line)
}

/// For each line that is not `barred`, 1 for one cell of it and 4 for two.
pub(super) fn open_line_score(cells: u16, barred: u16) -> i32 {
    LINES.into_iter().filter(|line| line & barred == 0).map(|line| (line & cells).count_ones().pow(2) as i32).sum()
}

/// 1 for the first seat's, 2 for the second's and 0 for neither's.
pub(super) fn mark(marks: [u16; 2], cell: u8) -> u8 {
    ((marks[0] >> cell & 1) + 2 * (marks[1] >> cell & 1)) as u8
}

/// Each seat's cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Classic([u16; 2]);

impl Classic {
    fn empty(self) -> u16 {
        ALL & !(self.0[0] | self.0[1])
    }
}

impl Game for Classic {
    const NAME: &'static str = "classic";

    fn turn(&self) -> Seat {
        Seat::BOTH[(9 - self.empty().count_ones() as usize) % 2]
    }

    fn ending(&self) -> Option<GameResult> {
        let winner = Seat::BOTH.into_iter().find(|&seat| line_in(self.0[seat as usize]).is_some());
        winner.map(GameResult::Won).or((self.empty() == 0).then_some(GameResult::Drawn))
    }

    fn moves(&self) -> Moves {
        bits(if self.ending().is_none() { self.empty().into() } else { 0 }).collect()
    }

    fn play(&mut self, chosen: Move) {
        self.0[self.turn() as usize] |= 1 << chosen;
    }

    fn moves_played(&self) -> u8 {
        9 - self.most_moves_left()
    }

    fn most_moves_left(&self) -> u8 {
        self.empty().count_ones() as u8
    }

    fn heuristic_score(&self, seat: Seat) -> i32 {
        open_line_score(self.0[seat as usize], self.0[seat.other() as usize])
    }

    fn key(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&self.0))
    }

    fn winning_line(&self) -> Option<[u8; 2]> {
        self.0.into_iter().find_map(line_in).map(|line| ends(line.into()))
    }

    fn cells(&self) -> Vec<u8> {
        (0..9).map(|cell| mark(self.0, cell)).collect()
    }

    fn in_hand(&self) -> u8 {
        self.turn() as u8 + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The first seat's wins, the second's, and the draws.
    fn count(game: Classic, endings: &mut [u32; 3]) {
        match game.ending() {
            Some(GameResult::Won(seat)) => endings[seat as usize] += 1,
            Some(GameResult::Drawn) => endings[2] += 1,
            None => game.moves().into_iter().for_each(|next| count(game.after(next), endings)),
        }
    }

    #[test]
    fn there_are_255_168_possible_games() {
        let mut endings = [0; 3];
        count(Classic::default(), &mut endings);
        assert_eq!((endings.iter().sum::<u32>(), endings), (255_168, [131_184, 77_904, 46_080]));
    }
}
