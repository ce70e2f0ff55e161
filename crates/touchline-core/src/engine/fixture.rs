//! What goes into a match, and what comes out.

use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::{Event, EventKind, Frame, LiveOrder, Side};
use crate::club::TeamSheet;

/// Everything that a match depends on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fixture {
    /// The two sides, home first.
    pub sheets: [TeamSheet; 2],
    /// The source of all chance in the match.
    pub seed: u64,
    /// Whether a level match goes to extra time and a shoot-out; default false.
    pub knockout: bool,
    /// In a second leg, the goals that each side brings from the first, home first; default none. Whether a side
    /// is ahead, for its players, its switches and extra time, is then judged on aggregate.
    pub first_leg: Option<[u16; 2]>,
    /// What the coaches call during the match, in tick order; default none.
    pub orders: Vec<LiveOrder>,
    /// The changes of seed, in tick order; default none.
    #[doc(hidden)]
    pub forks: Vec<Fork>,
}

/// A moment after which every actor draws from a new seed. The match up to it is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Fork {
    /// The last tick that is played as it would have been.
    pub tick: u32,
    /// The source of all chance from there on.
    pub seed: u64,
}

impl Fork {
    /// A fork once this tick has been seen.
    pub fn new(tick: u32, seed: u64) -> Self {
        Self { tick, seed }
    }
}

impl Fixture {
    /// A match that may end in a draw.
    pub fn new(home: TeamSheet, away: TeamSheet, seed: u64) -> Self {
        Self { sheets: [home, away], seed, knockout: false, first_leg: None, orders: Vec::new(), forks: Vec::new() }
    }

    /// The same, with both sides' traits [level](crate::club::Traits::level) if `level` is true.
    pub fn with_level_traits(self, level: bool) -> Self {
        if level { Self { sheets: self.sheets.each_ref().map(TeamSheet::with_level_traits), ..self } } else { self }
    }

    /// Whether live orders have suspended the side's switches after this tick.
    #[doc(hidden)]
    pub fn is_in_charge(&self, side: Side, tick: u32) -> bool {
        let last = self.orders.iter().rfind(|order| order.side == side && order.tick <= tick);
        last.is_some_and(|order| order.call != super::Call::HandBack)
    }

    /// This score with the first leg's, if there was one.
    pub fn aggregate(&self, score: [u16; 2]) -> [u16; 2] {
        Side::BOTH.map(|side| score[side].saturating_add(self.first_leg.map_or(0, |goals| goals[side])))
    }
}

/// One step of a match.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Tick {
    /// Where everything is at its end.
    pub frame: Frame,
    /// What happened in it, in order.
    pub events: Vec<Event>,
}

impl Tick {
    /// With these events, which take its tick and its clock.
    #[doc(hidden)]
    pub fn new(frame: Frame, events: impl IntoIterator<Item = EventKind>) -> Self {
        Self { events: events.into_iter().map(|kind| Event::new(frame.tick, frame.clock, kind)).collect(), frame }
    }
}

/// How a match ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// Goals, home first, without the shoot-out's.
    pub score: [u16; 2],
    /// Kicks scored, if there was a shoot-out.
    pub shootout: Option<[u16; 2]>,
    /// Whether a side fell below seven players.
    pub abandoned: bool,
    /// The number of ticks played; they are numbered from 0.
    pub ticks: u32,
    /// A hash of every tick's positions and every event.
    pub digest: u64,
}

impl Outcome {
    /// Of a match that was played out, with no shoot-out.
    #[doc(hidden)]
    pub fn new(score: [u16; 2], ticks: u32, digest: u64) -> Self {
        Self { score, shootout: None, abandoned: false, ticks, digest }
    }
}

/// Why a match could not go on.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum MatchError {
    /// The system refused a thread.
    #[error("{}", t!("engine-cannot-start-thread", error = .0))]
    Spawn(#[from] std::io::Error),
    /// One of the match's threads panicked; the others were stopped.
    #[error("{}", t!("engine-thread-failed", thread = .thread, message = .message))]
    #[non_exhaustive]
    Panicked {
        /// The thread's name.
        thread: String,
        /// What it said.
        message: String,
    },
}
