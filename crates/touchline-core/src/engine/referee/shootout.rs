//! Law 10: kicks from the penalty mark.

use super::decision::Play;
use super::out_of_play::{self, LineCrossing};
use crate::engine::Side;
use crate::engine::clock::ticks;
use crate::engine::lineup::{Lineup, Slot};

/// The kicks that each side takes before sudden death.
const ROUNDS: u16 = 5;
/// For how many ticks he watches a ball that is neither in nor out nor held.
const SPENT: u32 = ticks(2.0);

#[derive(Clone, Debug)]
pub struct Shootout {
    /// Those who kick, in order, as many on each side.
    kickers: [Vec<usize>; 2],
    first: Side,
    taken: [u16; 2],
    pub scored: [u16; 2],
}

impl Shootout {
    /// Among those on the pitch. The side with more leaves out its worst, but not its keeper.
    pub fn new(lineups: &[Lineup; 2], first: Side) -> Self {
        let count = lineups.iter().map(|lineup| lineup.playing().count()).min().unwrap_or(0);
        let kickers = lineups.each_ref().map(|lineup| {
            let mut order: Vec<_> = lineup.outfield().collect();
            let rank = |&index: &usize| {
                let man = &lineup.men[index];
                if lineup.orders.takers.penalties == Some(man.number) { f32::MAX } else { man.now.shooting }
            };
            order.sort_by(|a, b| rank(b).total_cmp(&rank(a)));
            order.truncate(count.saturating_sub(1));
            let named = lineup.orders.takers.penalties == Some(lineup.men[lineup.keeper].number);
            order.insert(if named { 0 } else { order.len() }, lineup.keeper);
            order
        });
        Self { kickers, first, taken: [0; 2], scored: [0; 2] }
    }

    /// Whose turn it is; `None` once it is decided.
    pub fn next_kicker(&self) -> Option<Slot> {
        let due = ROUNDS.max(self.taken[self.first]);
        let beaten = |side: Side| self.scored[side] + (due - self.taken[side]) < self.scored[side.other()];
        if Side::BOTH.into_iter().any(beaten) {
            return None;
        }
        let side =
            if self.taken[self.first] > self.taken[self.first.other()] { self.first.other() } else { self.first };
        let kickers = &self.kickers[side];
        Some(Slot::new(side, kickers[usize::from(self.taken[side]) % kickers.len()]))
    }

    pub fn record(&mut self, side: Side, scored: bool) {
        self.taken[side] += 1;
        self.scored[side] += u16::from(scored);
    }
}

/// Whether the kick went in, once it is over.
pub fn judge(play: &Play) -> Option<bool> {
    let ball = &play.now.ball;
    match out_of_play::judge(play) {
        Some(crossing) => Some(matches!(crossing, LineCrossing::Goal(_))),
        None => (ball.hold.is_some() || (ball.threatens.is_none() && play.now.since_touch() >= SPENT)).then_some(false),
    }
}
