//! The tick on show, among those before and after it.

use crate::engine::{Event, EventKind, Frame, TICKS_PER_SECOND, Tick};

/// How far back a passing move is drawn.
const BEFORE: u32 = 12 * TICKS_PER_SECOND;
/// A figure plans his steps and winds up for a kick before he makes them. Nothing else may look ahead.
const AFTER: u32 = 45;
/// For how many ticks an official holds up his card or his flag.
const SIGNAL: usize = 5 * TICKS_PER_SECOND as usize;

#[derive(Clone, Debug)]
pub struct NearbyTicks {
    ticks: Vec<Tick>,
    /// The index of the one on show.
    now: usize,
}

impl NearbyTicks {
    /// As many as `find` has. `None` if it lacks the one on show.
    pub fn around(tick: u32, mut find: impl FnMut(u32) -> Option<Tick>) -> Option<Self> {
        let first = tick.saturating_sub(BEFORE);
        let ticks: Vec<_> = (first..=tick.saturating_add(AFTER)).map_while(&mut find).collect();
        let now = (tick - first) as usize;
        (now < ticks.len()).then_some(Self { ticks, now })
    }

    pub fn only(frame: Frame) -> Self {
        Self { ticks: vec![Tick::new(frame, [])], now: 0 }
    }

    pub fn frame(&self) -> &Frame {
        &self.ticks[self.now].frame
    }

    /// The tick this many after the one on show.
    pub fn get(&self, offset: i32) -> Option<&Tick> {
        self.ticks.get(self.now.checked_add_signed(offset as isize)?)
    }

    /// Up to this many frames from before the one on show, oldest first.
    pub fn earlier(&self, most: usize) -> impl DoubleEndedIterator<Item = &Frame> + ExactSizeIterator {
        self.ticks[self.now.saturating_sub(most)..self.now].iter().map(|tick| &tick.frame)
    }

    /// Oldest first, up to the tick on show.
    pub fn events(&self) -> impl DoubleEndedIterator<Item = &Event> {
        self.ticks[..=self.now].iter().flat_map(|tick| &tick.events)
    }

    /// The cards, offsides and restarts that are still being signalled.
    pub fn decisions(&self) -> Vec<&Event> {
        let mut decisions = Vec::new();
        for event in self.ticks[self.now.saturating_sub(SIGNAL)..=self.now].iter().flat_map(|tick| &tick.events) {
            match event.kind {
                EventKind::Card { .. } | EventKind::Offside { .. } | EventKind::Award { .. } => decisions.push(event),
                EventKind::Restart { .. } | EventKind::PeriodStart => decisions.clear(),
                _ => {}
            }
        }
        decisions
    }
}
