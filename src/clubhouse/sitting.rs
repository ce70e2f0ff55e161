//! A game that people play, against each other or against the computer, which thinks on a thread of its own.

use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use rand::SeedableRng;

use super::level::Chance;
use super::{Budget, Game, Level, Move, Seat};

/// For a move. A turn may have two, and stays under a second. The easier levels wait as long, to be followed.
const THINKING: Duration = Duration::from_millis(450);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seating {
    /// `None` for another person.
    pub computer: Option<Level>,
    pub computers_seat: Seat,
}

#[derive(Default)]
pub struct Sitting<G> {
    pub game: G,
    /// Each move, with the position that it was made in.
    past: Vec<(G, Move)>,
    /// With the seating that it was begun under.
    thought: Option<(JoinHandle<Option<Move>>, Seating)>,
}

impl Seating {
    pub fn level_of(self, seat: Seat) -> Option<Level> {
        self.computer.filter(|_| seat == self.computers_seat)
    }
}

impl<G: Game> Sitting<G> {
    /// The last, and the one before it.
    pub fn last_moves(&self) -> [Option<Move>; 2] {
        [0, 1].map(|back| self.past.iter().nth_back(back).map(|&(_, made)| made))
    }

    pub fn awaits_a_person(&self, seating: Seating) -> bool {
        self.game.ending().is_none() && seating.level_of(self.game.turn()).is_none()
    }

    /// An illegal move is ignored.
    pub fn play(&mut self, chosen: Move) {
        if self.game.moves().contains(&chosen) {
            self.past.push((self.game, chosen));
            (self.game, self.thought) = (self.game.after(chosen), None);
        }
    }

    fn persons_last_move(&self, seating: Seating) -> Option<usize> {
        self.past.iter().rposition(|(before, _)| seating.level_of(before.turn()).is_none())
    }

    pub fn can_undo(&self, seating: Seating) -> bool {
        self.persons_last_move(seating).is_some()
    }

    /// Takes back a person's last move, and whatever the computer has played since.
    pub fn undo(&mut self, seating: Seating) {
        if let Some(last) = self.persons_last_move(seating) {
            (self.game, self.thought) = (self.past[last].0, None);
            self.past.truncate(last);
        }
    }

    /// Sets the computer thinking, or makes the move that it has found. It never waits.
    pub fn let_the_computer_play(&mut self, seating: Seating) -> std::io::Result<()> {
        self.thought.take_if(|(_, then)| *then != seating);
        if let Some((thread, _)) = self.thought.take_if(|(thread, _)| thread.is_finished()) {
            thread.join().ok().flatten().into_iter().for_each(|chosen| self.play(chosen));
        }
        let (game, is_due) = (self.game, self.thought.is_none() && self.game.ending().is_none());
        let Some(level) = seating.level_of(game.turn()).filter(|_| is_due) else { return Ok(()) };
        let think = move || {
            let began = Instant::now();
            let chosen = level.choose(&game, Budget::Time(THINKING), &mut Chance::seed_from_u64(rand::random()));
            thread::sleep(THINKING.saturating_sub(began.elapsed()));
            chosen
        };
        self.thought = Some((thread::Builder::new().name("clubhouse".to_owned()).spawn(think)?, seating));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::clubhouse::Cube;

    #[test]
    fn undo_goes_back_to_before_a_persons_move_and_drops_what_the_computer_was_thinking() {
        let (mut sitting, seating) =
            (Sitting::<Cube>::default(), Seating { computer: Some(Level::Easy), computers_seat: Seat::Second });
        [0, 0, 1, 99].into_iter().for_each(|cell| sitting.play(cell));
        sitting.let_the_computer_play(seating).unwrap();
        assert_eq!((sitting.past.len(), sitting.thought.is_some()), (2, true));
        sitting.undo(Seating { computer: None, ..seating });
        assert_eq!((sitting.last_moves(), sitting.thought.is_some()), ([Some(0), None], false));
        sitting.play(5);
        sitting.undo(seating);
        assert!(sitting.game == Cube::default() && !sitting.can_undo(seating));
    }
}
