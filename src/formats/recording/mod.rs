//! A whole match, kept so that it can be watched again whatever becomes of its teams or the engine.

mod columns;
mod event_record;
mod frames;
mod header;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use touchline_text::t;
use xxhash_rust::xxh3::xxh3_64;

pub(crate) use self::event_record::EventRecord;
pub(crate) use self::frames::{FrameCache, Frames};
use self::header::Header;
use crate::engine::{self, Fixture, Match, MatchError, Outcome, Runner, Tick};

const MAGIC: &[u8; 4] = b"TLRC";
/// 2 added players' actions, injuries and dropped balls. A recording of 1 is one of 2 without them.
const FORMAT: u8 = 2;

/// A match's inputs, its events, and its frames with every place to within 2 cm. Cheap to clone.
#[derive(Clone, Debug)]
pub struct Recording {
    fixture: Fixture,
    outcome: Outcome,
    engine: u32,
    frames: Frames,
}

/// Why bytes are not a recording that can be watched.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    /// It is in a later format.
    #[error("{}", t!("format-recording-newer"))]
    Newer,
    /// It is not as it was written.
    #[error("{}", t!("format-recording-damaged", cause = .0))]
    Damaged(String),
}

impl Recording {
    /// Plays a match at full speed, and records it.
    pub fn of(fixture: &Fixture) -> Result<Self, MatchError> {
        let mut frames = Frames::default();
        let outcome = Match::start(fixture, Runner::Inline)?.finish(|tick| frames.push(tick.clone()))?;
        Ok(Self::new(fixture.clone(), outcome, frames))
    }

    /// Of a match that this engine has just played.
    pub(crate) fn new(fixture: Fixture, outcome: Outcome, mut frames: Frames) -> Self {
        frames.seal();
        Self { fixture, outcome, engine: engine::VERSION, frames }
    }

    #[cfg(test)]
    pub(crate) fn by_engine(self, engine: u32) -> Self {
        Self { engine, ..self }
    }

    /// The team sheets as they were, the seed, and any live orders and forks.
    pub fn fixture(&self) -> &Fixture {
        &self.fixture
    }

    /// How it ended.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The [`engine::VERSION`] that played it. Only that one gives this match from its fixture.
    pub fn engine(&self) -> u32 {
        self.engine
    }

    /// Every tick, from the kick-off.
    pub fn ticks(&self) -> impl Iterator<Item = Tick> {
        self.frames.ticks()
    }

    pub(crate) fn frames(&self) -> &Frames {
        &self.frames
    }

    /// The form in which it is stored; docs/reference/formats.md describes it.
    pub fn to_bytes(&self) -> Vec<u8> {
        let header = Header::of(&self.fixture, self.outcome, self.engine);
        // None of its fields can fail.
        let header = serde_json::to_vec(&header).unwrap_or_default();
        let mut bytes = [MAGIC.as_slice(), &[FORMAT]].concat();
        for part in [header.as_slice()].into_iter().chain(self.frames.packed.iter().map(|minute| &**minute)) {
            bytes.extend((part.len() as u32).to_le_bytes());
            bytes.extend(part);
        }
        bytes.extend(xxh3_64(&bytes).to_le_bytes());
        bytes
    }

    /// Reads what [`Self::to_bytes`] wrote, and checks all of it.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        let damaged = |cause: &str| RecordingError::Damaged(cause.to_owned());
        let whole = bytes.split_last_chunk().filter(|(body, sum)| xxh3_64(body) == u64::from_le_bytes(**sum));
        let body = whole.ok_or_else(|| damaged(t!("format-recording-checksum")))?.0;
        let (&format, parts) = body
            .strip_prefix(MAGIC)
            .and_then(<[u8]>::split_first)
            .ok_or_else(|| damaged(t!("format-recording-other-file")))?;
        if format > FORMAT {
            return Err(RecordingError::Newer);
        }
        let parts = split(parts).ok_or_else(|| damaged(t!("format-recording-part-incomplete")))?;
        let (header, minutes) = parts.split_first().ok_or_else(|| damaged(t!("format-recording-empty")))?;
        let header: Header = serde_json::from_slice(header).map_err(|error| damaged(&error.to_string()))?;
        let (fixture, outcome, engine) = header.into_parts()?;
        let frames = Frames::from_packed(minutes.iter().copied().map(Arc::from).collect());
        let frames = frames
            .filter(|frames| outcome.ticks > 0 && frames.length() == outcome.ticks)
            .ok_or_else(|| damaged(t!("format-recording-frames-missing")))?;
        Ok(Self { fixture, outcome, engine, frames })
    }

    /// The ticks of one stored minute, from 0, without reading the rest.
    pub(crate) fn minute_from_bytes(bytes: &[u8], minute: usize) -> Option<Vec<Tick>> {
        let parts = split(bytes.split_last_chunk::<8>()?.0.get(MAGIC.len() + 1..)?)?;
        frames::unpack(parts.get(minute.checked_add(1)?)?)
    }
}

/// Each part follows its length.
fn split(mut bytes: &[u8]) -> Option<Vec<&[u8]>> {
    let mut parts = Vec::new();
    while !bytes.is_empty() {
        let (length, rest) = bytes.split_first_chunk()?;
        let (part, rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
        parts.push(part);
        bytes = rest;
    }
    Some(parts)
}
