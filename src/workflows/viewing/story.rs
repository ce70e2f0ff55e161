//! All of a live match that has been shown, or the whole of a stored one. A screen can reach nothing else.

use std::collections::VecDeque;
use std::sync::Arc;

use crate::analysis::{Commentary, Line, Statistics};
use crate::engine::{Collision, Event, EventKind, Fixture, Frame, Tick, Workings};
use crate::formats::{Reel, Spool};

/// For how many ticks the threads' workings are kept: five minutes, about 8 MB.
const WORKINGS_KEPT: usize = 3000;

pub(super) struct Story {
    pub reel: Reel,
    spool: Spool,
    commentary: Commentary,
    pub lines: Vec<Line>,
    /// The switches' news, the live orders, the substitutions and the cards.
    pub bench: Vec<Event>,
    /// The tick at which each period began.
    pub periods: Vec<u32>,
    pub goals: Vec<u32>,
    statistics: Statistics,
    /// As they stood before each minute of the reel.
    by_minute: Vec<Statistics>,
    /// The last that were asked for, and how many ticks they count.
    recent: (Statistics, u32),
    workings: VecDeque<(u32, Arc<Workings>)>,
    collisions: VecDeque<(u32, Collision)>,
}

impl Story {
    pub fn new(fixture: &Fixture) -> Self {
        let (reel, spool, lines, bench, periods, goals, statistics, by_minute, recent, workings, collisions) =
            Default::default();
        let commentary = Commentary::new(fixture);
        Self {
            reel,
            spool,
            commentary,
            lines,
            bench,
            periods,
            goals,
            statistics,
            by_minute,
            recent,
            workings,
            collisions,
        }
    }

    /// The furthest tick shown.
    pub fn furthest(&self) -> u32 {
        self.reel.length().saturating_sub(1)
    }

    pub fn add(&mut self, tick: Tick, workings: Option<Workings>) {
        self.note(&tick);
        let number = tick.frame.tick;
        if let Some(workings) = workings {
            self.collisions.extend(workings.collisions().map(|collision| (number, collision)));
            self.workings.push_back((number, Arc::new(workings)));
            if self.workings.len() > WORKINGS_KEPT {
                let forgotten = self.workings.pop_front().map(|(tick, _)| tick);
                while self.collisions.pop_front_if(|(tick, _)| Some(*tick) == forgotten).is_some() {}
            }
        }
        self.reel.push(tick);
    }

    /// Takes in the next tick, which is on the reel or is about to be.
    pub fn note(&mut self, tick: &Tick) {
        if tick.frame.tick.is_multiple_of(Reel::MINUTE) {
            self.by_minute.push(self.statistics.clone());
        }
        self.statistics.record(tick);
        self.lines.extend(self.commentary.describe(tick));
        for event in &tick.events {
            match event.kind {
                EventKind::PeriodStart => self.periods.push(event.tick),
                EventKind::Goal { .. } => self.goals.push(event.tick),
                EventKind::Switch { .. }
                | EventKind::Order { .. }
                | EventKind::Substitution { .. }
                | EventKind::Card { .. } => self.bench.push(event.clone()),
                _ => {}
            }
        }
    }

    pub fn frame(&mut self, tick: u32) -> Option<Frame> {
        self.spool.tick(&self.reel, tick).map(|tick| tick.frame.clone())
    }

    /// As they stood at the end of this tick.
    pub fn statistics(&mut self, tick: u32) -> Statistics {
        if tick >= self.furthest() {
            return self.statistics.clone();
        }
        let minute = tick / Reel::MINUTE;
        if !(minute * Reel::MINUTE..=tick + 1).contains(&self.recent.1) {
            self.recent = (self.by_minute.get(minute as usize).cloned().unwrap_or_default(), minute * Reel::MINUTE);
        }
        for next in std::mem::replace(&mut self.recent.1, tick + 1)..=tick {
            self.spool.tick(&self.reel, next).into_iter().for_each(|tick| self.recent.0.record(tick));
        }
        self.recent.0.clone()
    }

    pub fn workings(&self, tick: u32) -> Option<Arc<Workings>> {
        let index = self.workings.binary_search_by_key(&tick, |(tick, _)| *tick).ok()?;
        Some(Arc::clone(&self.workings[index].1))
    }

    /// The latest up to this tick, newest first.
    pub fn collisions(&self, tick: u32) -> impl Iterator<Item = (u32, Collision)> {
        self.collisions.iter().rev().skip_while(move |(at, _)| *at > tick).copied()
    }
}
