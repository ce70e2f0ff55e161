//! All of a live match that has been shown, or the whole of a stored one.

use std::collections::VecDeque;
use std::sync::Arc;

use touchline_text::Language;

use super::NearbyTicks;
use crate::analysis::{Commentary, Line, Statistics};
use crate::engine::{Collision, Event, EventKind, Fixture, Frame, Tick, TickTrace};
use crate::formats::{FrameCache, Frames};

/// For how many ticks the threads' traces are kept: five minutes, about 16 MB.
const TRACES_KEPT: usize = 3000;

pub(super) struct ShownTicks {
    pub frames: Frames,
    cache: FrameCache,
    /// What the engine has played beyond them, from which figures are animated.
    ahead: VecDeque<Tick>,
    commentary: Commentary,
    /// The commentary's, whichever thread adds to it.
    language: Language,
    pub lines: Vec<Line>,
    /// The switches' statuses, the live orders, the substitutions and the cards.
    pub bench: Vec<Event>,
    /// The tick at which each period began.
    pub periods: Vec<u32>,
    pub goals: Vec<u32>,
    statistics: Statistics,
    /// As they stood before each minute of the frames.
    by_minute: Vec<Statistics>,
    /// The last that were asked for, and how many ticks they count.
    recent: (Statistics, u32),
    trace: VecDeque<(u32, Arc<TickTrace>)>,
    collisions: VecDeque<(u32, Collision)>,
}

impl ShownTicks {
    pub fn new(fixture: &Fixture) -> Self {
        let (frames, cache, lines, bench, periods, goals, statistics, by_minute, recent, trace, collisions) =
            Default::default();
        let commentary = Commentary::new(fixture);
        Self {
            frames,
            cache,
            ahead: VecDeque::new(),
            commentary,
            language: Language::current(),
            lines,
            bench,
            periods,
            goals,
            statistics,
            by_minute,
            recent,
            trace,
            collisions,
        }
    }

    /// The furthest tick shown.
    pub fn furthest(&self) -> u32 {
        self.frames.length().saturating_sub(1)
    }

    pub fn add(&mut self, tick: Tick, trace: Option<TickTrace>) {
        self.note(&tick);
        let number = tick.frame.tick;
        if let Some(trace) = trace {
            self.collisions.extend(trace.collisions().map(|collision| (number, collision)));
            self.trace.push_back((number, Arc::new(trace)));
            if self.trace.len() > TRACES_KEPT {
                let forgotten = self.trace.pop_front().map(|(tick, _)| tick);
                while self.collisions.pop_front_if(|(tick, _)| Some(*tick) == forgotten).is_some() {}
            }
        }
        self.ahead.pop_front_if(|ahead| ahead.frame.tick == number);
        self.frames.push(tick);
    }

    /// Forgets whatever was played for this tick and later ones, as a live order changes them.
    pub fn add_ahead(&mut self, tick: Tick) {
        self.ahead.truncate(tick.frame.tick.saturating_sub(self.frames.length()) as usize);
        self.ahead.push_back(tick);
    }

    /// Takes in the next tick, which is among the frames or is about to be.
    pub fn note(&mut self, tick: &Tick) {
        if tick.frame.tick.is_multiple_of(Frames::MINUTE) {
            self.by_minute.push(self.statistics.clone());
        }
        self.statistics.record(tick);
        self.lines.extend(self.language.scope(|| self.commentary.describe(tick)));
        for event in &tick.events {
            match event.kind {
                EventKind::PeriodStart => self.periods.push(event.tick),
                EventKind::Goal { .. } => self.goals.push(event.tick),
                EventKind::Switch { .. }
                | EventKind::Order { .. }
                | EventKind::Substitution { .. }
                | EventKind::Withdrawal { .. }
                | EventKind::Card { .. } => self.bench.push(event.clone()),
                _ => {}
            }
        }
    }

    /// Makes the commentary again from the frames, unless it is in the current language.
    pub fn follow_language(&mut self, fixture: &Fixture) {
        if std::mem::replace(&mut self.language, Language::current()) != self.language {
            self.commentary = Commentary::new(fixture);
            self.lines = self.frames.ticks().flat_map(|tick| self.commentary.describe(&tick)).collect();
        }
    }

    pub fn frame(&mut self, tick: u32) -> Option<Frame> {
        self.cache.tick(&self.frames, tick).map(|tick| tick.frame.clone())
    }

    pub fn nearby(&mut self, tick: u32) -> Option<NearbyTicks> {
        NearbyTicks::around(tick, |tick| match tick.checked_sub(self.frames.length()) {
            Some(beyond) => self.ahead.get(beyond as usize).cloned(),
            None => self.cache.tick(&self.frames, tick).cloned(),
        })
    }

    /// As they stood at the end of this tick.
    pub fn statistics(&mut self, tick: u32) -> Statistics {
        if tick >= self.furthest() {
            return self.statistics.clone();
        }
        let minute = tick / Frames::MINUTE;
        if !(minute * Frames::MINUTE..=tick + 1).contains(&self.recent.1) {
            self.recent = (self.by_minute.get(minute as usize).cloned().unwrap_or_default(), minute * Frames::MINUTE);
        }
        for next in std::mem::replace(&mut self.recent.1, tick + 1)..=tick {
            self.cache.tick(&self.frames, next).into_iter().for_each(|tick| self.recent.0.record(tick));
        }
        self.recent.0.clone()
    }

    pub fn trace(&self, tick: u32) -> Option<Arc<TickTrace>> {
        let index = self.trace.binary_search_by_key(&tick, |(tick, _)| *tick).ok()?;
        Some(Arc::clone(&self.trace[index].1))
    }

    /// The latest up to this tick, newest first.
    pub fn collisions(&self, tick: u32) -> impl Iterator<Item = (u32, Collision)> {
        self.collisions.iter().rev().skip_while(move |(at, _)| *at > tick).copied()
    }
}
