//! Algorithms against each other, in a round robin or a knockout.

use std::cmp::{Ordering, Reverse};
use std::sync::atomic::{self, AtomicBool};

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::bot::Forfeit;
use super::level::Rng;
use super::{Bot, Budget, Game, GameResult, Level, Move};

const POINTS_FOR_A_WIN: u32 = 3;

#[derive(Clone, Debug)]
pub enum Algorithm {
    Level(Level),
    Bot(Bot),
}

#[derive(Clone, Debug)]
pub struct Player {
    pub name: String,
    pub algorithm: Algorithm,
}

/// One game. Players are known by their place among the entrants.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    /// The first seat's player, and the second's.
    pub seats: [usize; 2],
    pub winner: Option<usize>,
    pub moves: Vec<Move>,
    /// What the loser did, if that ended it.
    pub forfeit: Option<Forfeit>,
}

/// A match: two games with the seats swapped, and in a knockout two more if those were level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub players: [usize; 2],
    pub games: Vec<Played>,
    pub winner: Option<usize>,
    pub by_coin: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub player: usize,
    pub points: u32,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub games_won: u32,
}

pub struct Tournament<'a> {
    pub players: &'a [Player],
    pub is_knockout: bool,
    pub budget: Budget,
    pub seed: u64,
    /// Once it is set, no further move is asked for.
    pub stop: &'a AtomicBool,
}

impl Tournament<'_> {
    /// The standings, best first, and the matches in order. `None` if it was stopped.
    pub fn play<G: Game>(&self) -> Option<(Vec<Standing>, Vec<Match>)> {
        self.run(&|seats, rng| self.game::<G>(seats, rng))
    }

    fn run(&self, game: &dyn Fn([usize; 2], &mut Rng) -> Option<Played>) -> Option<(Vec<Standing>, Vec<Match>)> {
        let (count, rng, mut matches) = (self.players.len(), &mut Rng::seed_from_u64(self.seed), Vec::new());
        let mut standings: Vec<_> = (0..count).map(|player| Standing { player, ..Standing::default() }).collect();
        if self.is_knockout {
            let mut left = Vec::from_iter(0..count);
            left.shuffle(rng);
            while left.len() > 1 {
                let playing = left.split_off(left.len().next_power_of_two() - left.len());
                // A bye is worth a win, so that points tell how far each came.
                left.iter().for_each(|&idle| standings[idle].points += POINTS_FOR_A_WIN);
                for &pair in playing.as_chunks().0 {
                    matches.push(self.play_match(pair, game, rng)?);
                    left.extend(matches.last()?.winner);
                }
            }
        } else {
            for pair in (0..count).flat_map(|one| (one + 1..count).map(move |other| [one, other])) {
                matches.push(self.play_match(pair, game, rng)?);
            }
        }
        matches.iter().for_each(|it| it.players.iter().for_each(|&player| standings[player].count(it)));
        standings.sort_by_key(|standing| Reverse((standing.points, standing.games_won)));
        Some((standings, matches))
    }

    fn play_match(
        &self,
        players @ [one, other]: [usize; 2],
        game: &dyn Fn([usize; 2], &mut Rng) -> Option<Played>,
        rng: &mut Rng,
    ) -> Option<Match> {
        let (mut games, mut winner) = (Vec::new(), None);
        for _ in 0..1 + usize::from(self.is_knockout) {
            if winner.is_none() {
                let pair = [game([one, other], rng)?, game([other, one], rng)?];
                winner = match_winner(&pair);
                games.extend(pair);
            }
        }
        let by_coin = self.is_knockout && winner.is_none();
        let winner = if by_coin { Some(players[usize::from(rng.random::<bool>())]) } else { winner };
        Some(Match { players, games, winner, by_coin })
    }

    pub(super) fn game<G: Game>(&self, seats: [usize; 2], rng: &mut Rng) -> Option<Played> {
        let (mut game, mut moves, mut programs) = (G::default(), Vec::new(), [None, None]);
        // A stream of its own, so that a bot's choices change no other game.
        let rng = &mut Rng::seed_from_u64(rng.random());
        let (ending, forfeit) = loop {
            let seat = game.turn();
            if let Some(ending) = game.ending() {
                break (ending, None);
            } else if self.stop.load(atomic::Ordering::Relaxed) {
                return None;
            }
            let chosen = match &self.players[seats[seat as usize]].algorithm {
                Algorithm::Level(level) => Ok(level.choose(&game, self.budget, rng)?),
                Algorithm::Bot(bot) => match programs[seat as usize].get_or_insert_with(|| bot.start()) {
                    Ok(program) => program.choose(&game, &moves, self.stop),
                    Err(error) => Err(Forfeit::NotStarted(error.to_string())),
                },
            };
            match chosen {
                Ok(chosen) => moves.push(chosen),
                Err(fault) => break (GameResult::Won(seat.other()), Some(fault)),
            }
            game.play(*moves.last()?);
        };
        let winner = if let GameResult::Won(seat) = ending { Some(seats[seat as usize]) } else { None };
        (!self.stop.load(atomic::Ordering::Relaxed)).then_some(Played { seats, winner, moves, forfeit })
    }
}

/// Two wins take it, and with one each the shorter. Anything else is a draw.
fn match_winner([first, second]: &[Played; 2]) -> Option<usize> {
    let (one, other) = (first.winner?, second.winner?);
    match first.moves.len().cmp(&second.moves.len()) {
        Ordering::Less => Some(one),
        Ordering::Equal => (one == other).then_some(one),
        Ordering::Greater => Some(other),
    }
}

impl Standing {
    fn count(&mut self, played: &Match) {
        let (tally, points) = match played.winner {
            Some(winner) if winner == self.player => (&mut self.won, POINTS_FOR_A_WIN),
            Some(_) => (&mut self.lost, 0),
            None => (&mut self.drawn, 1),
        };
        *tally += 1;
        self.points += points;
        self.games_won += played.games.iter().filter(|game| game.winner == Some(self.player)).count() as u32;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(winner: Option<usize>, moves: usize) -> Played {
        Played { seats: [0, 1], winner, moves: vec![0; moves], forfeit: None }
    }

    #[test]
    fn two_wins_take_a_match_and_with_one_each_the_shorter_does() {
        let winner = |games: [(Option<usize>, usize); 2]| match_winner(&games.map(|(won, moves)| game(won, moves)));
        assert_eq!([9, 10, 11].map(|moves| winner([(Some(1), 10), (Some(1), moves)])), [Some(1); 3]);
        assert_eq!([9, 10, 11].map(|moves| winner([(Some(0), 10), (Some(1), moves)])), [Some(1), None, Some(0)]);
        assert_eq!([Some(0), Some(1), None].map(|won| winner([(won, 5), (None, 9)])), [None; 3]);
    }

    fn run(count: usize, is_knockout: bool, winner: fn([usize; 2]) -> Option<usize>) -> (Vec<Standing>, Vec<Match>) {
        let players = &vec![Player { name: String::new(), algorithm: Algorithm::Level(Level::Easy) }; count];
        let tournament =
            Tournament { players, is_knockout, budget: Budget::Positions(0), seed: 1, stop: &false.into() };
        tournament.run(&|seats, _| Some(Played { seats, ..game(winner(seats), 9) })).unwrap()
    }

    #[test]
    fn in_a_round_robin_every_pair_meets_once_with_the_seats_swapped() {
        let (standings, matches) = run(4, false, |[one, other]| Some(one.max(other)).filter(|&best| best > 1));
        assert_eq!(Vec::from_iter(standings.iter().map(|it| (it.player, it.points))), [(3, 9), (2, 6), (0, 1), (1, 1)]);
        assert_eq!(matches.len(), 6);
        assert_eq!(Vec::from_iter(matches[5].games.iter().map(|game| game.seats)), [[2, 3], [3, 2]]);
    }

    #[test]
    fn a_knockout_replays_a_drawn_match_once_and_then_tosses_a_coin() {
        for count in 2..10 {
            let (standings, matches) = run(count, true, |_| None);
            assert_eq!(matches.len(), count - 1);
            assert!(matches.iter().all(|it| it.games.len() == 4 && it.by_coin));
            assert!(
                matches[count - 2].winner == Some(standings[0].player) && standings[0].points > standings[1].points
            );
            let (standings, matches) = run(count, true, |seats| seats.into_iter().max());
            assert!(standings[0].player == count - 1 && matches.iter().all(|it| it.games.len() == 2 && !it.by_coin));
        }
    }
}
