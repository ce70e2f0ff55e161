//! A match that is to be branched, and the moment at which.

use touchline_text::t;

use crate::engine::{self, Clock, Event, Fixture, Frame, TICKS_PER_SECOND};
use crate::formats::spectator::is_a_spectators;
use crate::formats::{FrameCache, Frames, Recording};
use crate::lab::BranchPoint;

#[derive(Debug)]
pub struct BranchSource {
    pub fixture: Fixture,
    pub tick: u32,
    /// The substitutions and sendings-off, in all that has been played.
    pub departures: Vec<Event>,
    engine: u32,
    /// Once it is over.
    digest: Option<u64>,
    frames: Frames,
    cache: FrameCache,
}

impl BranchSource {
    pub fn recorded(recording: &Recording, tick: u32) -> Self {
        let (engine, digest) = (recording.engine(), Some(recording.outcome().digest));
        Self { engine, digest, ..Self::under_way(recording.fixture(), recording.frames().clone(), tick) }
    }

    /// `frames` is what has been played of it.
    pub fn under_way(fixture: &Fixture, frames: Frames, tick: u32) -> Self {
        let (mut cache, mut departures) = (FrameCache::default(), Vec::new());
        for tick in 0..frames.length() {
            let events = cache.tick(&frames, tick).into_iter().flat_map(|tick| &tick.events);
            departures.extend(events.filter(|event| event.departure().is_some()).cloned());
        }
        Self { fixture: fixture.clone(), tick, departures, engine: engine::VERSION, digest: None, frames, cache }
    }

    /// The latest tick that has another after it.
    pub fn latest(&self) -> u32 {
        self.frames.length().saturating_sub(1 + u32::from(self.digest.is_some()))
    }

    pub fn frame(&mut self) -> Option<Frame> {
        self.cache.tick(&self.frames, self.tick).map(|tick| tick.frame.clone())
    }

    /// Where coaches most often make their first change. A shorter match is left at its latest tick.
    pub fn go_to_the_hour(&mut self) {
        let hour = Clock::start_of(2).after(15 * 60 * TICKS_PER_SECOND).regulation_ticks();
        let ticks: Vec<_> = (0..self.latest()).collect();
        let is_earlier = |&tick: &u32| {
            self.cache.tick(&self.frames, tick).is_some_and(|at| at.frame.clock.regulation_ticks() < hour)
        };
        self.tick = ticks.partition_point(is_earlier) as u32;
    }

    /// Why no moment of it can be branched, if none can.
    pub fn obstacle(&self) -> Option<String> {
        if is_a_spectators(&self.fixture) {
            return Some(t!("workflow-branch-spectator").to_owned());
        }
        (self.engine != engine::VERSION)
            .then(|| t!("workflow-branch-other-engine", original = self.engine, current = engine::VERSION))
    }

    pub fn branch_point(&self) -> Result<BranchPoint, String> {
        let branch_point = BranchPoint { fixture: self.fixture.clone(), tick: self.tick, digest: self.digest };
        self.obstacle().map_or(Ok(branch_point), Err)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::formats::testing::short_recording;

    #[test]
    fn another_engines_match_replays_and_says_why_it_cannot_be_branched() {
        let stored = Recording::from_bytes(&short_recording(30).by_engine(0).to_bytes()).unwrap();
        assert_eq!(stored.ticks().count(), 30);
        let refusal = BranchSource::recorded(&stored, 10).branch_point().unwrap_err();
        assert!(refusal.starts_with("this match was played by engine version 0, and"), "{refusal}");
        assert_eq!(BranchSource::recorded(&short_recording(30), 10).branch_point().unwrap().tick, 10);
    }
}
