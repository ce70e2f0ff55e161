//! A league's table.

use std::cmp::{Ordering, Reverse};

use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::Competition;
use crate::engine::Side;

/// Two entrants and their goals, home first.
pub(super) type Score = ([usize; 2], [u16; 2]);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub entrant: usize,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub goals_for: u32,
    pub goals_against: u32,
}

impl Standing {
    /// Of a table's columns of figures.
    pub fn headings() -> [&'static str; 8] {
        [
            t!("column-played"),
            t!("column-won"),
            t!("column-drawn"),
            t!("column-lost"),
            t!("column-goals-for"),
            t!("column-goals-against"),
            t!("column-goal-difference"),
            t!("column-points"),
        ]
    }

    pub fn played(self) -> u32 {
        self.won + self.drawn + self.lost
    }

    pub fn points(self) -> u32 {
        3 * self.won + self.drawn
    }

    pub fn goal_difference(self) -> i64 {
        i64::from(self.goals_for) - i64::from(self.goals_against)
    }

    pub(super) fn add(&mut self, [ours, theirs]: [u16; 2]) {
        self.goals_for += u32::from(ours);
        self.goals_against += u32::from(theirs);
        match ours.cmp(&theirs) {
            Ordering::Greater => self.won += 1,
            Ordering::Equal => self.drawn += 1,
            Ordering::Less => self.lost += 1,
        }
    }

    fn merit(self) -> Reverse<(u32, i64, u32)> {
        Reverse((self.points(), self.goal_difference(), self.goals_for))
    }
}

impl Competition {
    pub fn table(&self) -> Vec<Standing> {
        let mut table = table(self.entrants.len(), &Vec::from_iter(self.scores()));
        if self.results.is_empty() {
            table.sort_by_cached_key(|standing| crate::club::search_key(self.team_name(standing.entrant)));
        }
        table
    }

    pub(super) fn scores(&self) -> impl Iterator<Item = Score> {
        self.results.values().map(|result| (result.teams, result.score()))
    }

    /// How its latest five matches went, oldest first.
    pub fn form(&self, entrant: usize) -> Vec<Ordering> {
        let mut form: Vec<_> =
            self.matches_of(entrant).rev().take(5).map(|(result, side)| result.verdict(side)).collect();
        form.reverse();
        form
    }
}

/// By points, goal difference and goals scored; then by the same three in the matches between those who are
/// still level; and then by the draw.
pub(super) fn table(teams: usize, scores: &[Score]) -> Vec<Standing> {
    let mut table = tally(teams, scores.iter());
    table.sort_by_key(|standing| standing.merit());
    for level in table.chunk_by_mut(|one, other| one.merit() == other.merit()).filter(|level| level.len() > 1) {
        let is_level = |team: &usize| level.iter().any(|standing| standing.entrant == *team);
        let between = tally(teams, scores.iter().filter(|(pair, _)| pair.iter().all(is_level)));
        level.sort_by_key(|standing| between[standing.entrant].merit());
    }
    table
}

fn tally<'a>(teams: usize, scores: impl Iterator<Item = &'a Score>) -> Vec<Standing> {
    let mut table: Vec<_> = (0..teams).map(|entrant| Standing { entrant, ..Standing::default() }).collect();
    for (pair, goals) in scores {
        for side in Side::BOTH {
            table[pair[side]].add([goals[side], goals[side.other()]]);
        }
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;

    fn order(scores: &[Score]) -> Vec<usize> {
        table(4, scores).into_iter().map(|standing| standing.entrant).collect()
    }

    #[test]
    fn points_come_first_then_goal_difference_then_goals_scored() {
        assert_eq!(order(&[([3, 0], [1, 0]), ([3, 1], [0, 0]), ([2, 0], [9, 0])]), [3, 2, 1, 0]);
        assert_eq!(order(&[([2, 0], [4, 3]), ([3, 1], [2, 0])]), [3, 2, 0, 1]);
        assert_eq!(order(&[([2, 0], [1, 0]), ([3, 1], [2, 1])]), [3, 2, 1, 0]);
    }

    #[test]
    fn then_the_matches_between_them_and_last_the_draw() {
        assert_eq!(order(&[([1, 0], [1, 0]), ([0, 2], [1, 0]), ([3, 1], [1, 0])]), [3, 1, 0, 2]);
        assert_eq!(order(&[([3, 1], [1, 1])]), [1, 3, 0, 2]);
    }
}
