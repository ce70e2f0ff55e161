//! What the threads did in a tick, for the app to show. Play does not depend on it.

use std::time::Instant;

use glam::Vec2;

use crate::engine::field::Field;
use crate::engine::field::claim::Ranks;
use crate::engine::field::grid::Grid;
use crate::engine::lineup::Slot;
use crate::engine::{CellRect, Intention, Side};

#[derive(Clone, Debug, Default)]
pub struct TickTrace {
    /// Those who played in the tick and are still on the pitch, the home side first.
    pub players: Vec<PlayerTrace>,
    pub ball: ThreadTime,
    pub referee: ThreadTime,
}

#[derive(Clone, Copy, Debug)]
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

/// A thread's time, by the wall clock.
#[derive(Clone, Copy, Debug, Default)]
pub struct ThreadTime {
    /// When it began and ended each of its steps, in microseconds from the start of the tick. Only a player has two.
    pub steps: [Option<[f32; 2]>; 2],
    /// The seconds that it has worked, and waited, since it started.
    pub worked: f32,
    pub waited: f32,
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

/// Times one thread's steps.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    started: Instant,
    worked: f64,
    steps: [Option<[Instant; 2]>; 2],
}

impl Default for Stopwatch {
    fn default() -> Self {
        Self { started: Instant::now(), worked: 0.0, steps: [None; 2] }
    }
}

impl Stopwatch {
    /// Does the thread's `nth` step of this tick.
    pub fn time<T>(&mut self, nth: usize, work: impl FnOnce() -> T) -> T {
        let (began, result, ended) = (Instant::now(), work(), Instant::now());
        self.worked += (ended - began).as_secs_f64();
        self.steps[nth] = Some([began, ended]);
        result
    }

    /// For the tick that began at `opened` and has just ended.
    pub fn thread_time(&self, opened: Instant, now: Instant) -> ThreadTime {
        let micros = |at: Instant| at.saturating_duration_since(opened).as_secs_f32() * 1e6;
        ThreadTime {
            steps: self.steps.map(|step| step.map(|step| step.map(micros))),
            worked: self.worked as f32,
            waited: ((now - self.started).as_secs_f64() - self.worked).max(0.0) as f32,
        }
    }
}

/// What a player's thread leaves for the referee's to collect.
#[derive(Clone, Copy, Default)]
pub struct PlayerLog {
    pub number: u8,
    pub stopwatch: Stopwatch,
    pub bidding: BidTrace,
    pub intention: (Intention, Option<Vec2>),
}

#[derive(Clone, Copy, Default)]
pub struct BidTrace {
    pub bid: Option<(CellRect, u8)>,
    pub outbid: bool,
}

/// The grid, with a note taken of how one player's bid fares.
pub struct TracedGrid<'a>(pub &'a Grid, pub &'a mut BidTrace);

impl Field for TracedGrid<'_> {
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
}

#[cfg(test)]
mod tests {
    use crate::engine::scenario::plain_fixture;
    use crate::engine::{Match, Runner};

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
                assert!(player.thread_time.steps.iter().all(Option::is_some));
            }
            collisions += trace.collisions().count();
            before = frame;
        }
    }
}
