//! The limits on substitutions.

use crate::engine::lineup::{FieldedPlayer, Lineup};
use crate::engine::skip_cause::SubstitutionObstacle::{self, *};
use crate::engine::snapshot::Snapshot;

pub const SUBSTITUTIONS: usize = 5;
pub const STOPPAGES: usize = 3;

/// A chance to make changes.
#[derive(Clone, Copy, Debug)]
pub struct Window {
    /// The tick at which play stopped; `None` at an interval, which is free.
    pub stoppage: Option<u32>,
    /// In ticks without added time.
    pub clock: u32,
}

impl Window {
    pub fn stoppage(now: &Snapshot, since: u32) -> Self {
        Self { stoppage: Some(since), ..Self::interval(now) }
    }

    pub fn interval(now: &Snapshot) -> Self {
        Self { stoppage: None, clock: now.clock.regulation_ticks() }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Substitutions {
    replaced: Vec<u8>,
    brought_on: Vec<(u8, Window)>,
    stoppages: Vec<u32>,
}

impl Substitutions {
    /// Why the shirt `on` cannot come on now, if he cannot.
    pub fn obstacle(&self, lineup: &Lineup, on: u8, window: Window) -> Option<SubstitutionObstacle> {
        match lineup.men.iter().find(|man| man.number == on) {
            Some(man) if man.on_pitch => Some(OnThePitch),
            Some(man) => Some(why_he_left(man)),
            None if self.replaced.contains(&on) => Some(TakenOff),
            None if self.replaced.len() >= SUBSTITUTIONS => Some(NoSubstitutionsLeft),
            None if self.needs_a_stoppage(window) && self.stoppages.len() >= STOPPAGES => Some(NoStoppagesLeft),
            None => None,
        }
    }

    pub fn needs_a_stoppage(&self, window: Window) -> bool {
        window.stoppage.is_some_and(|stoppage| !self.stoppages.contains(&stoppage))
    }

    pub fn has_played(&self, lineup: &Lineup, number: u8) -> bool {
        self.replaced.contains(&number) || lineup.men.iter().any(|man| man.number == number)
    }

    pub fn left(&self) -> usize {
        SUBSTITUTIONS - self.replaced.len()
    }

    pub fn stoppages_left(&self) -> usize {
        STOPPAGES - self.stoppages.len()
    }

    pub fn has_just_come_on(&self, number: u8, now: Window) -> bool {
        let is_now =
            |then: Window| then.stoppage == now.stoppage && (now.stoppage.is_some() || then.clock == now.clock);
        self.brought_on.iter().any(|&(on, then)| on == number && is_now(then))
    }

    pub fn record(&mut self, off: u8, on: u8, window: Window) {
        self.replaced.push(off);
        self.brought_on.push((on, window));
        let new = window.stoppage.filter(|stoppage| !self.stoppages.contains(stoppage));
        self.stoppages.extend(new);
    }
}

/// Of one who left the pitch and was not replaced.
pub fn why_he_left(man: &FieldedPlayer) -> SubstitutionObstacle {
    if man.must_leave() { Injured } else { SentOff }
}
