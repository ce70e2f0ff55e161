//! Double 3D tic-tac-toe: four symbols, two to a seat, in a 3 × 3 × 3 cube.

use std::sync::LazyLock;

use super::game::{Game, GameResult, Move, Moves, Seat, bits, ends};

const CELLS: u8 = 27;

/// A bit for each cell. Three cells are in line if the middle one is halfway along every axis.
static LINES: LazyLock<Vec<u32>> = LazyLock::new(|| {
    let place = |cell: u8| [cell % 3, cell / 3 % 3, cell / 9];
    let is_line = |&(one, other): &(u8, u8)| (0..3).all(|axis| place(one)[axis].abs_diff(place(other)[axis]) != 1);
    let pairs = (0..CELLS).flat_map(|one| (one + 1..CELLS).map(move |other| (one, other)));
    pairs.filter(is_line).map(|(one, other)| 1 << one | 1 << one.midpoint(other) | 1 << other).collect()
});

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cube {
    /// Each symbol's cells.
    symbols: [u32; 4],
    played: u8,
    /// The one that has been filled, or 0.
    line: u32,
}

impl Cube {
    /// Of a symbol from 1 to 4.
    pub fn owner(symbol: u8) -> Seat {
        if matches!(symbol, 1 | 4) { Seat::First } else { Seat::Second }
    }

    fn taken(&self) -> u32 {
        self.symbols.iter().fold(0, |all, cells| all | cells)
    }
}

impl Game for Cube {
    const NAME: &'static str = "cube";

    fn turn(&self) -> Seat {
        Self::owner(self.in_hand())
    }

    fn ending(&self) -> Option<GameResult> {
        match self.line {
            0 => (self.played == CELLS).then_some(GameResult::Drawn),
            _ => Some(GameResult::Won(Self::owner((self.played - 1) % 4 + 1))),
        }
    }

    fn moves(&self) -> Moves {
        bits(if self.line == 0 { !self.taken() & ((1 << CELLS) - 1) } else { 0 }).collect()
    }

    fn play(&mut self, chosen: Move) {
        let cells = &mut self.symbols[usize::from(self.played % 4)];
        *cells |= 1 << chosen;
        self.line = LINES.iter().copied().find(|line| *cells & line == *line).unwrap_or(0);
        self.played += 1;
    }

    fn moves_played(&self) -> u8 {
        self.played
    }

    fn most_moves_left(&self) -> u8 {
        CELLS - self.played
    }

    fn heuristic_score(&self, seat: Seat) -> i32 {
        let of_a_symbol = |cells: u32| {
            let barred = self.taken() & !cells;
            let worth = |line: &u32| {
                let held = if line & barred == 0 { line & cells } else { 0 };
                i32::from(held != 0) + 5 * i32::from(held & held.wrapping_sub(1) != 0)
            };
            LINES.iter().map(worth).sum::<i32>()
        };
        (1..).zip(self.symbols).filter(|&(symbol, _)| Self::owner(symbol) == seat).map(|(_, it)| of_a_symbol(it)).sum()
    }

    fn key(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&self.symbols))
    }

    fn winning_line(&self) -> Option<[u8; 2]> {
        (self.line != 0).then(|| ends(self.line))
    }

    fn cells(&self) -> Vec<u8> {
        let symbol_in = |cell| (1..).zip(self.symbols).find(|(_, cells)| cells >> cell & 1 == 1);
        (0..CELLS).map(|cell| symbol_in(cell).map_or(0, |(symbol, _)| symbol)).collect()
    }

    fn in_hand(&self) -> u8 {
        self.played % 4 + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clubhouse::tests::played;

    #[test]
    fn there_are_49_lines_13_through_the_centre_7_through_a_corner_and_none_round_an_edge() {
        let through = |cell: u8| LINES.iter().filter(|line| *line >> (cell - 1) & 1 == 1).count();
        assert_eq!((LINES.len(), [14, 1, 5, 2].map(through)), (49, [13, 7, 5, 4]));
        assert!(!LINES.contains(&0b1110) && LINES.contains(&(1 | 1 << 13 | 1 << 26)));
    }

    #[test]
    fn after_the_first_move_each_has_two_in_a_row() {
        let turns =
            (0..9).map(|moves| played::<Cube>(&[1, 2, 3, 4, 6, 7, 8, 9][..moves])).map(|it| (it.in_hand(), it.turn()));
        let round = [(1, Seat::First), (2, Seat::Second), (3, Seat::Second), (4, Seat::First)];
        assert_eq!(Vec::from_iter(turns), [&round[..], &round, &round[..1]].concat());
    }

    #[test]
    fn only_a_single_symbol_fills_a_line() {
        assert_eq!(played::<Cube>(&[1, 10, 20, 2, 3]).ending(), None);
        let won = played::<Cube>(&[2, 4, 1, 5, 6, 8, 14, 9, 11, 12, 27]);
        assert_eq!((won.ending(), won.winning_line()), (Some(GameResult::Won(Seat::Second)), Some([0, 26])));
    }
}
