//! A game that people play, against each other or against the computer, which thinks on a thread of its own.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::level::Rng;
use super::{Budget, Game, Level, Move, Seat};

/// For a move. A turn may have two, and stays under a second. The easier levels wait as long, to be followed.
const THINKING: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    /// `None` for another person.
    pub computer: Option<Level>,
    pub computers_seat: Seat,
}

#[derive(Default)]
pub struct LocalGame<G> {
    pub game: G,
    /// Each move, with the position that it was made in.
    past: Vec<(G, Move)>,
    /// With the seating that it was begun under.
    search: Option<(JoinHandle<Option<Move>>, Opponent)>,
}

impl Opponent {
    pub fn level_of(self, seat: Seat) -> Option<Level> {
        self.computer.filter(|_| seat == self.computers_seat)
    }
}

impl<G: Game> LocalGame<G> {
    /// The last, and the one before it.
    pub fn last_moves(&self) -> [Option<Move>; 2] {
        [0, 1].map(|back| self.past.iter().nth_back(back).map(|&(_, made)| made))
    }

    pub fn awaits_a_person(&self, opponent: Opponent) -> bool {
        self.game.ending().is_none() && opponent.level_of(self.game.turn()).is_none()
    }

    /// An illegal move is ignored.
    pub fn play(&mut self, chosen: Move) {
        if self.game.moves().contains(&chosen) {
            self.past.push((self.game, chosen));
            (self.game, self.search) = (self.game.after(chosen), None);
        }
    }

    fn persons_last_move(&self, opponent: Opponent) -> Option<usize> {
        self.past.iter().rposition(|(before, _)| opponent.level_of(before.turn()).is_none())
    }

    pub fn can_undo(&self, opponent: Opponent) -> bool {
        self.persons_last_move(opponent).is_some()
    }

    /// Takes back a person's last move, and whatever the computer has played since.
    pub fn undo(&mut self, opponent: Opponent) {
        if let Some(last) = self.persons_last_move(opponent) {
            (self.game, self.search) = (self.past[last].0, None);
            self.past.truncate(last);
        }
    }

    /// Sets the computer thinking, or makes the move that it has found. It never waits.
    pub fn let_the_computer_play(&mut self, opponent: Opponent) -> std::io::Result<()> {
        self.search.take_if(|(_, then)| *then != opponent);
        if let Some((thread, _)) = self.search.take_if(|(thread, _)| thread.is_finished()) {
            thread.join().ok().flatten().into_iter().for_each(|chosen| self.play(chosen));
        }
        let (game, is_due) = (self.game, self.search.is_none() && self.game.ending().is_none());
        let Some(level) = opponent.level_of(game.turn()).filter(|_| is_due) else { return Ok(()) };
        let think = move || {
            let began = Instant::now();
            let chosen = level.choose(&game, Budget::Time(THINKING), &mut Rng::seed_from_u64(rand::random()));
            thread::sleep(THINKING.saturating_sub(began.elapsed()));
            chosen
        };
        self.search = Some((thread::Builder::new().name("clubhouse".to_owned()).spawn(think)?, opponent));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clubhouse::Cube;

    #[test]
    fn undo_goes_back_to_before_a_persons_move_and_drops_what_the_computer_was_thinking() {
        let (mut local, opponent) =
            (LocalGame::<Cube>::default(), Opponent { computer: Some(Level::Easy), computers_seat: Seat::Second });
        [0, 0, 1, 99].into_iter().for_each(|cell| local.play(cell));
        local.let_the_computer_play(opponent).unwrap();
        assert_eq!((local.past.len(), local.search.is_some()), (2, true));
        local.undo(Opponent { computer: None, ..opponent });
        assert_eq!((local.last_moves(), local.search.is_some()), ([Some(0), None], false));
        local.play(5);
        local.undo(opponent);
        assert!(local.game == Cube::default() && !local.can_undo(opponent));
    }
}
