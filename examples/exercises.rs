//! Three exercises in concurrency, each a small copy of a problem that the engine has to solve. The tests fail as the
//! file stands. Change only the function that an exercise names, and leave its sleep in.
//!
//! ```sh
//! rustc --edition 2024 --test examples/exercises.rs -o exercises && ./exercises
//! ```

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// The shirt of whoever has it.
pub type Cell = Mutex<Option<u8>>;

/// Long enough that another thread is sure to get in.
const WINDOW: Duration = Duration::from_millis(100);

fn lock(cell: &Cell) -> MutexGuard<'_, Option<u8>> {
    cell.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Exercise 1, a race. It gives whether the player got the cell. Let only one of them get it.
pub fn step_into(cell: &Cell, player: u8) -> bool {
    let is_free = lock(cell).is_none();
    thread::sleep(WINDOW);
    if is_free {
        *lock(cell) = Some(player);
    }
    is_free
}

/// Exercise 2, a deadlock. It swaps who stands in two different cells. Let it finish, whatever else is being swapped.
pub fn swap(cells: &[Cell], from: usize, to: usize) {
    let mut first = lock(&cells[from]);
    thread::sleep(WINDOW);
    let mut second = lock(&cells[to]);
    std::mem::swap(&mut *first, &mut *second);
}

/// Exercise 3, repeatable and fair. It leaves in `best` the winner so far among the players 0 to 21 who want a cell in
/// this tick. Make the winner the same in any order of arrival, and then see that nobody starves.
pub fn bid(best: &Cell, player: u8, _tick: u32) {
    lock(best).get_or_insert(player);
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use super::*;

    #[test]
    fn exercise_1_only_one_player_gets_the_cell() {
        let cell = &Cell::default();
        let got_it = thread::scope(|scope| {
            let players = [1, 2, 3, 4].map(|player| scope.spawn(move || step_into(cell, player).then_some(player)));
            Vec::from_iter(players.into_iter().filter_map(|player| player.join().unwrap()))
        });
        assert_eq!(got_it, Vec::from_iter(*lock(cell)), "on the left, all who think that they got it");
        assert_eq!(got_it.len(), 1);
    }

    #[test]
    fn exercise_2_three_swaps_round_a_ring_all_finish() {
        static CELLS: [Cell; 3] = [Cell::new(Some(7)), Cell::new(Some(8)), Cell::new(Some(9))];
        let (done, finished) = mpsc::channel();
        for from in 0..3 {
            let done = done.clone();
            thread::spawn(move || {
                swap(&CELLS, from, (from + 1) % 3);
                done.send(())
            });
        }
        (0..3).for_each(|_| finished.recv_timeout(Duration::from_secs(5)).expect("the threads are deadlocked"));
        // Three swaps among three always leave exactly one player where he began.
        let mut players = CELLS.each_ref().map(|cell| lock(cell).unwrap());
        assert_eq!((0..3).filter(|&nth| usize::from(players[nth]) == 7 + nth).count(), 1);
        players.sort();
        assert_eq!(players, [7, 8, 9]);
    }

    #[test]
    fn exercise_3_the_order_of_arrival_does_not_matter_and_nobody_starves() {
        let winner = |arrivals: [u8; 2], tick| {
            let best = Cell::default();
            arrivals.into_iter().for_each(|player| bid(&best, player, tick));
            *lock(&best)
        };
        for (one, other) in (0..22).flat_map(|one| (0..one).map(move |other| (one, other))) {
            assert!((0..100).all(|tick| winner([one, other], tick) == winner([other, one], tick)), "the order matters");
            for player in [one, other] {
                assert!((0..100).any(|tick| winner([one, other], tick) == Some(player)), "{player} starves");
            }
        }
    }
}
