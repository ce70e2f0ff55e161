//! Quarto. A turn is two moves: the cell for the piece in hand, and then the piece to hand over.

use touchline_text::t;

use super::game::{Game, GameResult, Move, Moves, Seat, bits, ends};

/// A bit for each cell, row by row.
const LINES: [u16; 10] = [0x000f, 0x00f0, 0x0f00, 0xf000, 0x1111, 0x2222, 0x4444, 0x8888, 0x8421, 0x1248];

/// One less than its number, which makes each feature a bit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece(pub u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Quarto {
    /// For each bit of a piece, the cells whose piece has it set.
    features: [u16; 4],
    filled: u16,
    /// A bit for each piece that is on the board or in hand.
    used: u16,
    hand: Option<Piece>,
    /// The one that has been completed, or 0.
    line: u16,
}

impl Piece {
    /// Whether it is large, square, solid and blue.
    pub fn features(self) -> [bool; 4] {
        [0, 1, 2, 3].map(|bit| self.0 >> bit & 1 == 1)
    }

    pub fn name(self) -> String {
        let words = [
            [t!("clubhouse-piece-small"), t!("clubhouse-piece-large")],
            [t!("clubhouse-piece-round"), t!("clubhouse-piece-square")],
            [t!("clubhouse-piece-hollow"), t!("clubhouse-piece-solid")],
            [t!("clubhouse-piece-red"), t!("clubhouse-piece-blue")],
        ];
        let [size, shape, filling, colour] = [0, 1, 2, 3].map(|bit| words[bit][usize::from(self.features()[bit])]);
        t!("clubhouse-piece-description", size, shape, filling, colour)
    }
}

impl Quarto {
    /// Those that are neither on the board nor in hand.
    pub fn spare_pieces(&self) -> impl Iterator<Item = Piece> + use<> {
        bits((!self.used).into()).map(Piece)
    }

    /// What the winning line's pieces have in common.
    pub fn winning_features(&self) -> Vec<&'static str> {
        self.shared(self.line).filter(|_| self.line != 0).collect()
    }

    fn shared(&self, cells: u16) -> impl Iterator<Item = &'static str> {
        let name = move |(set, [if_clear, if_set]): (u16, [&'static str; 2])| match set & cells {
            0 => Some(if_clear),
            held => (held == cells).then_some(if_set),
        };
        let words = [
            [t!("clubhouse-pieces-small"), t!("clubhouse-pieces-large")],
            [t!("clubhouse-pieces-round"), t!("clubhouse-pieces-square")],
            [t!("clubhouse-pieces-hollow"), t!("clubhouse-pieces-solid")],
            [t!("clubhouse-pieces-red"), t!("clubhouse-pieces-blue")],
        ];
        self.features.into_iter().zip(words).filter_map(name)
    }
}

impl Game for Quarto {
    const NAME: &'static str = "quarto";

    fn turn(&self) -> Seat {
        Seat::BOTH[self.used.count_ones() as usize % 2]
    }

    fn ending(&self) -> Option<GameResult> {
        if self.line != 0 {
            Some(GameResult::Won(self.turn()))
        } else {
            (self.filled == u16::MAX).then_some(GameResult::Drawn)
        }
    }

    fn moves(&self) -> Moves {
        let taken = if self.hand.is_some() { self.filled } else { self.used };
        bits(if self.line == 0 { (!taken).into() } else { 0 }).collect()
    }

    fn play(&mut self, chosen: Move) {
        let Some(piece) = self.hand.take() else {
            (self.hand, self.used) = (Some(Piece(chosen)), self.used | 1 << chosen);
            return;
        };
        self.filled |= 1 << chosen;
        self.features.iter_mut().zip(piece.features()).for_each(|(cells, has)| *cells |= u16::from(has) << chosen);
        let is_won = |line: &u16| self.filled & line == *line && self.shared(*line).next().is_some();
        self.line = LINES.into_iter().find(is_won).unwrap_or(0);
    }

    fn moves_played(&self) -> u8 {
        32 - self.most_moves_left()
    }

    fn most_moves_left(&self) -> u8 {
        (self.filled.count_zeros() + self.used.count_zeros()) as u8
    }

    /// The lines belong to nobody, so it is the same for both.
    fn heuristic_score(&self, _: Seat) -> i32 {
        let begun = LINES.into_iter().map(|line| line & self.filled);
        begun.filter(|&cells| self.shared(cells).next().is_some()).map(|cells| cells.count_ones().pow(2) as i32).sum()
    }

    /// Whatever is built is built for both, so only a search to the end tells who is better off.
    fn lead(&self) -> i32 {
        0
    }

    fn key(&self) -> u64 {
        let rest = u64::from(self.filled) << 8 | u64::from(self.in_hand());
        xxhash_rust::xxh3::xxh3_64(bytemuck::bytes_of(&[bytemuck::cast(self.features), rest]))
    }

    fn winning_line(&self) -> Option<[u8; 2]> {
        (self.line != 0).then(|| ends(self.line.into()))
    }

    fn cells(&self) -> Vec<u8> {
        let piece = |cell: u8| (0..).zip(self.features).map(|(bit, cells)| (cells >> cell & 1) << bit).sum::<u16>();
        (0..16).map(|cell| if self.filled >> cell & 1 == 1 { piece(cell) as u8 + 1 } else { 0 }).collect()
    }

    fn in_hand(&self) -> u8 {
        self.hand.map_or(0, |piece| piece.0 + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clubhouse::tests::played;

    #[test]
    fn the_pieces_are_numbered_as_the_rules_say() {
        let that_are = |word| Vec::from_iter((1..=16).filter(|number| Piece(number - 1).name().contains(word)));
        assert_eq!(that_are("red"), [1, 2, 3, 4, 5, 6, 7, 8]);
        assert_eq!(that_are("large"), [2, 4, 6, 8, 10, 12, 14, 16]);
        assert_eq!(that_are("square"), [3, 4, 7, 8, 11, 12, 15, 16]);
        assert_eq!(that_are("solid"), [5, 6, 7, 8, 13, 14, 15, 16]);
    }

    #[test]
    fn any_piece_shares_three_features_with_4_two_with_6_one_with_4_and_none_with_1() {
        for piece in 1..=16 {
            let in_common = |other| played::<Quarto>(&[piece, 1, other, 2]).shared(0b11).count();
            let others = |count| (1..=16).filter(|&other| other != piece && in_common(other) == count).count();
            assert_eq!([3, 2, 1, 0].map(others), [4, 6, 4, 1]);
        }
    }

    #[test]
    fn each_places_what_the_other_hands_over_and_whoever_completes_a_line_wins() {
        let moves = [1, 4, 4, 7, 6, 10, 7, 13];
        let turns = (0..5).map(|count| played::<Quarto>(&moves[..count]).turn() as u8);
        assert_eq!(Vec::from_iter(turns), [0, 1, 1, 0, 0]);
        let won = played::<Quarto>(&moves);
        assert_eq!((won.ending(), won.winning_line()), (Some(GameResult::Won(Seat::First)), Some([3, 12])));
        assert_eq!(won.winning_features(), ["red"]);
        assert_eq!(played::<Quarto>(&[1, 4, 4, 7, 6, 10, 15, 13]).ending(), None);
    }
}
