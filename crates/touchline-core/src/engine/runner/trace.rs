//! What the threads did in a tick, for the app to show. Play does not depend on it.

use std::time::Instant;

use glam::Vec2;

use super::stopwatch::{Activity, Stopwatch, ThreadTime};
use crate::engine::ball::Ball;
use crate::engine::field::Field;
use crate::engine::field::claim::Ranks;
use crate::engine::field::grid::{Cell, Grid, Locks};
use crate::engine::lineup::Slot;
use crate::engine::referee::Referee;
use crate::engine::{CellRect, Intention, Side, thread_name};

#[derive(Clone, Debug)]
pub struct TickTrace {
    pub opened: Instant,
    /// Those who played in the tick and are still on the pitch, the home side first.
    pub players: Vec<PlayerTrace>,
    pub ball: ThreadTime,
    pub referee: ThreadTime,
    /// Only in the experiment on deadlock does a thread wait for a cell.
    pub waits: Vec<Wait>,
}

#[derive(Clone, Debug)]
pub struct PlayerTrace {
    pub who: (Side, u8),
    /// His cells at the end of the tick.
    pub holds: CellRect,
    /// The cells that he bid for, and his rank.
    pub bid: Option<(CellRect, u8)>,
    /// Whether he found one of them taken by a higher rank.
    pub outbid: bool,
    pub intention: Intention,
    pub target: Option<Vec2>,
    pub thread_time: ThreadTime,
}

/// An edge of the wait-for graph.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    pub who: (Side, u8),
    pub cell: CellRect,
    pub holder: (Side, u8),
}

/// Two bids for the same cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Collision {
    /// Each with his rank.
    pub winner: ((Side, u8), u8),
    pub loser: ((Side, u8), u8),
    pub cells: CellRect,
}

impl TickTrace {
    /// Each with its name.
    pub fn threads(&self) -> impl Iterator<Item = (String, &ThreadTime)> {
        let players = self.players.iter().map(|player| (thread_name(player.who), &player.thread_time));
        players.chain([(Ball::NAME.to_owned(), &self.ball), (Referee::NAME.to_owned(), &self.referee)])
    }

    /// A cycle of the wait-for graph, in order; empty if it has none.
    pub fn deadlock(&self) -> Vec<Wait> {
        let next = |wait: &Wait| self.waits.iter().copied().find(|next| next.who == wait.holder);
        let cycle_from = |&first: &Wait| {
            let path = Vec::from_iter(std::iter::successors(Some(first), next).take(self.waits.len()));
            path.iter().position(|wait| wait.holder == first.who).map(|last| path[..=last].to_vec())
        };
        self.waits.iter().find_map(cycle_from).unwrap_or_default()
    }

    /// Two who both checked before either had moved, and took the same cells. It only happens with the locks off.
    pub fn race(&self) -> Option<([&PlayerTrace; 2], CellRect)> {
        let movers = || self.players.iter().filter(|player| player.bid.is_some());
        let pairs = movers().enumerate().flat_map(|(nth, one)| movers().take(nth).map(move |other| [other, one]));
        let checked_first = |one: &PlayerTrace, other: &PlayerTrace| {
            let spans = one.thread_time.span_of(Activity::Check).zip(other.thread_time.span_of(Activity::Move));
            spans.is_some_and(|(check, step)| check.from < step.from)
        };
        pairs
            .filter(|&[one, other]| checked_first(one, other) && checked_first(other, one))
            .find_map(|pair| Some((pair, pair[0].holds.shared_with(pair[1].holds)?)))
    }

    pub fn collisions(&self) -> impl Iterator<Item = Collision> {
        let bids = |outbid_only: bool| {
            let players = self.players.iter().filter(move |player| player.outbid || !outbid_only);
            players.filter_map(|player| player.bid.map(|(cells, rank)| ((player.who, rank), cells)))
        };
        bids(true).flat_map(move |(loser, wanted)| {
            let higher = bids(false).filter(move |(rival, _)| rival.1 > loser.1);
            higher
                .filter_map(move |(winner, cells)| Some(Collision { winner, loser, cells: cells.shared_with(wanted)? }))
        })
    }
}

/// What a player's thread leaves for the referee's to collect.
#[derive(Clone, Copy, Default)]
pub struct PlayerLog {
    pub number: u8,
    pub bidding: BidTrace,
    pub intention: (Intention, Option<Vec2>),
}

#[derive(Clone, Copy, Default)]
pub struct BidTrace {
    pub bid: Option<(CellRect, u8)>,
    pub outbid: bool,
}

/// The grid, with any wait for a cell's lock timed.
#[derive(Clone, Copy)]
pub struct TimedGrid<'a>(pub &'a Grid, pub &'a Stopwatch);

impl Locks for TimedGrid<'_> {
    fn with<R>(&mut self, cell: usize, visit: impl FnOnce(&mut Cell) -> R) -> R {
        visit(&mut self.1.lock(self.0.cell(cell)))
    }
}

/// A field, with a note taken of how one player's bid fares.
pub struct Traced<'a, F>(pub F, pub &'a mut BidTrace);

impl<F: Field> Field for Traced<'_, F> {
    fn is_free_for(&mut self, slot: Slot, rect: CellRect) -> bool {
        self.0.is_free_for(slot, rect)
    }

    fn bid(&mut self, slot: Slot, rect: CellRect, ranks: Ranks) -> bool {
        let taken = self.0.bid(slot, rect, ranks);
        self.1.bid = taken.then_some((rect, ranks.bid_of(slot).rank()));
        taken
    }

    fn is_won(&mut self, slot: Slot, rect: CellRect, ranks: Ranks) -> bool {
        self.1.outbid = !self.0.is_won(slot, rect, ranks);
        !self.1.outbid
    }

    fn hold(&mut self, slot: Slot, rect: CellRect) {
        self.0.hold(slot, rect);
    }

    fn release(&mut self, slot: Slot, rect: CellRect) {
        self.0.release(slot, rect);
    }

    fn shift(&mut self, slot: Slot, from: CellRect, to: CellRect) {
        self.0.shift(slot, from, to);
    }
}

#[cfg(test)]
mod tests {
    use crate::engine::scenario::plain_fixture;
    use crate::engine::{Activity, Match, Runner};

    #[test]
    fn whoever_is_outbid_has_met_a_higher_rank_and_stays_where_he_was() {
        let mut game = Match::start(&plain_fixture(1), Runner::Threads).unwrap();
        let (mut before, mut collisions) = (game.advance().unwrap().unwrap().frame.clone(), 0);
        while collisions < 3 {
            let frame = game.advance().unwrap().unwrap().frame.clone();
            let trace = game.trace().unwrap();
            for (nth, player) in trace.players.iter().enumerate() {
                let (was, is) = (before.players()[nth], frame.players()[nth]);
                let [least, most] = player.holds.corners();
                assert!((least.x..most.x).contains(&is.x) && (least.y..most.y).contains(&is.y));
                assert_eq!(player.outbid, trace.collisions().any(|collision| collision.loser.0 == player.who));
                assert!(!player.outbid || (was.x, was.y) == (is.x, is.y));
                let did = |activity| player.thread_time.span_of(activity).is_some();
                assert!([Activity::Decide, Activity::WaitAtBarrier, Activity::Move].into_iter().all(did));
            }
            assert!(trace.race().is_none());
            collisions += trace.collisions().count();
            before = frame;
        }
    }
}
