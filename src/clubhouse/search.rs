//! Alpha-beta search, one move deeper each time, with a table of the positions that it has met.

use std::time::{Duration, Instant};

use super::game::{Game, GameResult, Move, Moves, Seat};

/// Above any lead. A win is worth this, and one more for each move that was not needed.
const WIN: i32 = 100_000;
/// Searched whatever the budget: both seats' turns, of at most two moves each.
const LEAST_DEPTH: u8 = 4;
/// With no more moves left than this, the search goes to the end whatever the budget.
pub(super) const ENDGAME: u8 = 12;
const LONGEST_GAME: u8 = 81;
const MOST_ENTRIES: u64 = 1 << 18;
/// In positions. Reading the clock costs about as much as one.
const CLOCK_INTERVAL: u64 = 1024;

#[derive(Clone, Copy, Debug)]
pub enum Budget {
    /// The same move on any machine.
    Positions(u64),
    Time(Duration),
}

/// What was found of a position, for the seat to move.
#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    /// Its value is within these.
    bounds: [i32; 2],
    depth: u8,
    best: Move,
}

struct Search {
    table: Vec<Entry>,
    budget: Budget,
    began: Instant,
    positions: u64,
    may_stop: bool,
}

/// The best of `moves`, and of equals the earliest.
pub(super) fn best_move<G: Game>(game: &G, mut moves: Moves, budget: Budget) -> Option<Move> {
    let entries = if let Budget::Positions(most) = budget { most.clamp(1 << 12, MOST_ENTRIES) } else { MOST_ENTRIES };
    let (table, moves_left) = (vec![Entry::default(); entries as usize], game.most_moves_left());
    let mut search = Search { table, budget, began: Instant::now(), positions: 0, may_stop: false };
    for depth in (1..=moves_left).filter(|_| game.moves().len() > 1) {
        search.may_stop = depth > LEAST_DEPTH && moves_left > ENDGAME;
        let Some((value, best)) = search.best_of(game, &moves, depth, [-2 * WIN, 2 * WIN]) else { break };
        bring_forward(&mut moves, best);
        if value.abs() >= WIN {
            break;
        }
    }
    moves.first().copied()
}

fn bring_forward(moves: &mut [Move], best: Move) {
    if let Some(place) = moves.iter().position(|&other| other == best) {
        moves[..=place].rotate_right(1);
    }
}

impl Search {
    /// `None` once the budget is spent.
    fn best_of<G: Game>(
        &mut self,
        game: &G,
        moves: &[Move],
        depth: u8,
        [mut low, high]: [i32; 2],
    ) -> Option<(i32, Move)> {
        let mut best = (-2 * WIN, 0);
        for &next in moves {
            let after = game.after(next);
            let value = match after.turn() == game.turn() {
                true => self.value(&after, depth - 1, [low, high])?,
                false => -self.value(&after, depth - 1, [-high, -low])?,
            };
            if value > best.0 {
                (best, low) = ((value, next), low.max(value));
            }
            if low >= high {
                break;
            }
        }
        Some(best)
    }

    /// For the seat to move. Outside the window it is only a bound.
    fn value<G: Game>(&mut self, game: &G, depth: u8, window @ [low, high]: [i32; 2]) -> Option<i32> {
        self.spend()?;
        let for_the_mover = |seat, value: i32| Some(if seat == game.turn() { value } else { -value });
        match game.ending() {
            Some(GameResult::Won(seat)) => {
                return for_the_mover(seat, WIN + i32::from(LONGEST_GAME - game.moves_played()));
            }
            Some(GameResult::Drawn) => return Some(0),
            None if depth == 0 => return for_the_mover(Seat::First, game.lead()),
            None => {}
        }
        let (key, mut moves) = (game.key(), game.moves());
        let slot = (key % self.table.len() as u64) as usize;
        if let known @ Entry { bounds: [least, most], .. } = self.table[slot]
            && known.key == key
        {
            if known.depth >= depth && (least >= high || most <= low || least == most) {
                return Some(if most <= low { most } else { least });
            }
            bring_forward(&mut moves, known.best);
        }
        let (value, best) = self.best_of(game, &moves, depth, window)?;
        let bounds = [if value > low { value } else { -2 * WIN }, if value < high { value } else { 2 * WIN }];
        self.table[slot] = Entry { key, bounds, depth, best };
        Some(value)
    }

    fn spend(&mut self) -> Option<()> {
        self.positions += 1;
        let is_spent = match self.budget {
            Budget::Positions(most) => self.positions > most,
            Budget::Time(most) => self.positions.is_multiple_of(CLOCK_INTERVAL) && self.began.elapsed() >= most,
        };
        (!(is_spent && self.may_stop)).then_some(())
    }
}
