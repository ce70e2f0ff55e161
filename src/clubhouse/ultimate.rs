//! Ultimate tic-tac-toe. A move is nine times its board, plus its cell.

use super::game::{Game, GameResult, Move, Moves, Seat, bits, ends};
use super::noughts::{ALL, LINES, line_in, mark, open_line_score};

/// What a won board adds to a seat's score, where two marks in a line of a small one add 4.
const WON_BOARD: i32 = 25;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Ultimate {
    /// Each board's cells, for each seat.
    marks: [[u16; 2]; 9],
    /// Each seat's boards.
    won: [u16; 2],
    dead: u16,
    /// The cell of the last move.
    sent_to: Option<u8>,
    played: u8,
    /// Each board's share of each seat's score, which only a move in that board changes.
    scores: [[u8; 2]; 9],
}

impl Ultimate {
    pub fn winner_of(&self, board: u8) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.won[seat as usize] >> board & 1 == 1)
    }

    pub fn is_dead(&self, board: u8) -> bool {
        self.dead >> board & 1 == 1
    }

    fn open(&self) -> u16 {
        ALL & !(self.won[0] | self.won[1] | self.dead)
    }

    fn empty_cells(&self, board: u8) -> u32 {
        let [first, second] = self.marks[usize::from(board)];
        (ALL & !(first | second)).into()
    }
}

impl Game for Ultimate {
    const NAME: &'static str = "ultimate";

    fn turn(&self) -> Seat {
        Seat::BOTH[usize::from(self.played % 2)]
    }

    fn ending(&self) -> Option<GameResult> {
        let last = self.turn().other();
        line_in(self.won[last as usize])
            .map(|_| GameResult::Won(last))
            .or((self.open() == 0).then_some(GameResult::Drawn))
    }

    fn moves(&self) -> Moves {
        let open = if self.ending().is_none() { self.open() } else { 0 };
        let boards = self.sent_to.map(|board| open & 1 << board).filter(|&sent| sent != 0).unwrap_or(open);
        bits(boards.into()).flat_map(|board| bits(self.empty_cells(board)).map(move |cell| 9 * board + cell)).collect()
    }

    fn play(&mut self, chosen: Move) {
        let (seat, board, cell) = (self.turn() as usize, usize::from(chosen / 9), chosen % 9);
        self.marks[board][seat] |= 1 << cell;
        let marks @ [first, second] = self.marks[board];
        if line_in(marks[seat]).is_some() {
            self.won[seat] |= 1 << board;
        } else if LINES.iter().all(|line| line & first != 0 && line & second != 0) {
            self.dead |= 1 << board;
        }
        self.scores[board] = [open_line_score(first, second) as u8, open_line_score(second, first) as u8];
        (self.sent_to, self.played) = (Some(cell), self.played + 1);
    }

    fn moves_played(&self) -> u8 {
        self.played
    }

    fn most_moves_left(&self) -> u8 {
        bits(self.open().into()).map(|board| self.empty_cells(board).count_ones() as u8).sum()
    }

    fn heuristic_score(&self, seat: Seat) -> i32 {
        let (ours, barred) = (self.won[seat as usize], self.won[seat.other() as usize] | self.dead);
        let mut score = WON_BOARD * ours.count_ones() as i32;
        for line in LINES.into_iter().filter(|line| line & barred == 0) {
            let won = (line & ours).count_ones() as i32;
            let begun =
                bits((line & !ours).into()).map(|board| i32::from(self.scores[usize::from(board)][seat as usize]));
            score += WON_BOARD * won * won + (1 + won) * begun.sum::<i32>();
        }
        score
    }

    fn key(&self) -> u64 {
        xxhash_rust::xxh3::xxh3_64_with_seed(bytemuck::bytes_of(&self.marks), self.sent_to.map_or(9, u64::from))
    }

    fn winning_line(&self) -> Option<[u8; 2]> {
        self.won.into_iter().find_map(line_in).map(|line| ends(line.into()))
    }

    fn cells(&self) -> Vec<u8> {
        self.marks.into_iter().flat_map(|marks| (0..9).map(move |cell| mark(marks, cell))).collect()
    }

    fn in_hand(&self) -> u8 {
        self.turn() as u8 + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With these marks in a board, row by row, whoever was sent where.
    fn with(mut game: Ultimate, board: u8, marks: &str) -> Ultimate {
        for (cell, mark) in (0..).zip(marks.replace(' ', "").chars()).filter(|&(_, mark)| mark != '.') {
            game.played = u8::from(mark == 'o');
            game.play(9 * board + cell);
        }
        game
    }

    fn boards(game: Ultimate) -> Vec<u8> {
        let mut boards = Vec::from_iter(game.moves().into_iter().map(|next| next / 9));
        boards.dedup();
        boards
    }

    #[test]
    fn the_first_move_is_free_and_its_cell_sends_the_opponent_to_that_board() {
        let start = Ultimate::default();
        assert_eq!(start.moves().len(), 81);
        assert_eq!(start.after(9 * 4 + 2).moves()[..], Vec::from_iter(18..27));
        assert_eq!(start.after(9 * 4 + 4).moves().len(), 8);
    }

    #[test]
    fn a_board_is_dead_once_neither_can_win_it_even_with_an_empty_cell() {
        let alive = with(Ultimate::default(), 0, "xox xoo o..");
        assert!(!alive.is_dead(0));
        let dead = with(alive, 0, "... ... .x.");
        assert!(dead.is_dead(0) && dead.cells()[8] == 0 && dead.winner_of(0).is_none());
        assert_eq!(boards(with(dead, 5, "o")), [1, 2, 3, 4, 5, 6, 7, 8]);
    }

    #[test]
    fn a_won_board_frees_whoever_is_sent_to_it_and_three_in_a_line_win() {
        let two = [2, 4].into_iter().fold(Ultimate::default(), |game, board| with(game, board, "xxx"));
        assert_eq!((two.ending(), boards(two)), (None, vec![0, 1, 3, 5, 6, 7, 8]));
        let three = with(two, 6, "x.. .x. ..x");
        assert_eq!((three.ending(), three.winning_line()), (Some(GameResult::Won(Seat::First)), Some([2, 6])));
        assert!(three.moves().is_empty());
    }

    #[test]
    fn with_no_move_left_it_is_a_draw_whoever_has_more_boards() {
        let rest = (1..9).fold(Ultimate::default(), |game, board| with(game, board, "xox xoo ox."));
        assert_eq!((rest.ending(), with(rest, 0, "xxx").ending()), (None, Some(GameResult::Drawn)));
    }
}
