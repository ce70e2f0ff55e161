//! A match's ticks, compressed a minute at a time so that any of them can be found quickly.

use std::io::{Read, Write};
use std::sync::Arc;

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;

use super::columns;
use crate::engine::{Event, EventKind, Tick};

/// Far more than a minute of any match unpacks to.
const MOST_UNPACKED: u64 = 4 << 20;

/// Ticks in order, from the kick-off. A clone shares what is packed.
#[derive(Clone, Debug, Default)]
pub struct Frames {
    /// Each but the last holds [`Self::MINUTE`] ticks.
    pub(super) packed: Vec<Arc<[u8]>>,
    /// The ticks that follow them.
    loose: Vec<Tick>,
    length: u32,
}

impl Frames {
    /// The ticks that are packed together.
    pub(crate) const MINUTE: u32 = 600;

    /// Adds the next tick.
    pub fn push(&mut self, tick: Tick) {
        self.loose.push(tick);
        self.length += 1;
        if self.loose.len() == Self::MINUTE as usize {
            self.seal();
        }
    }

    /// Packs what is loose. Unless that is a whole minute, nothing may follow it.
    pub(super) fn seal(&mut self) {
        if !self.loose.is_empty() {
            self.packed.push(pack(&std::mem::take(&mut self.loose)).into());
        }
    }

    /// `None` unless every minute unpacks, and the ticks are numbered from 0 without a gap.
    pub(super) fn from_packed(packed: Vec<Arc<[u8]>>) -> Option<Self> {
        let mut length = 0;
        for (first, minute) in (0..).step_by(Self::MINUTE as usize).zip(&packed) {
            let ticks = unpack(minute).filter(|ticks| length == first && ticks.len() <= Self::MINUTE as usize)?;
            length += ticks.len() as u32;
            ticks.iter().map(|tick| tick.frame.tick).eq(first..length).then_some(())?;
        }
        Some(Self { packed, loose: Vec::new(), length })
    }

    pub(crate) fn length(&self) -> u32 {
        self.length
    }

    pub(crate) fn ticks(&self) -> impl Iterator<Item = Tick> {
        self.packed.iter().flat_map(|minute| unpack(minute).unwrap_or_default()).chain(self.loose.iter().cloned())
    }
}

/// Finds ticks among one match's frames, and keeps the last few minutes that it unpacked.
#[derive(Debug, Default)]
pub(crate) struct FrameCache {
    /// The most recently used last.
    unpacked: Vec<(usize, Vec<Tick>)>,
}

impl FrameCache {
    /// Enough for the picture, which may span two, a scoreboard that is held still, and the last tick.
    const MINUTES: usize = 4;

    pub fn tick<'a>(&'a mut self, frames: &'a Frames, tick: u32) -> Option<&'a Tick> {
        let (minute, within) = ((tick / Frames::MINUTE) as usize, (tick % Frames::MINUTE) as usize);
        let Some(packed) = frames.packed.get(minute) else {
            return frames.loose.get(within).filter(|_| minute == frames.packed.len());
        };
        let known = self.unpacked.extract_if(.., |(known, _)| *known == minute).next();
        let entry = known.or_else(|| Some((minute, unpack(packed)?)))?;
        if self.unpacked.len() == Self::MINUTES {
            self.unpacked.remove(0);
        }
        self.unpacked.push(entry);
        self.unpacked.last()?.1.get(within)
    }
}

fn pack(ticks: &[Tick]) -> Vec<u8> {
    let mut plain = Vec::new();
    columns::write(ticks.iter().map(|tick| &tick.frame), &mut plain);
    let numbered = ticks.iter().enumerate();
    let events: Vec<_> = numbered
        .flat_map(|(nth, tick)| tick.events.iter().map(move |event| (nth, event.kind.clone().unworded())))
        .collect();
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::new(3));
    // Neither writing to memory nor any event's fields can fail.
    let _ = serde_json::to_writer(&mut plain, &events);
    encoder.write_all(&plain).and_then(|()| encoder.finish()).unwrap_or_default()
}

pub(super) fn unpack(packed: &[u8]) -> Option<Vec<Tick>> {
    let mut plain = Vec::with_capacity(128 << 10);
    DeflateDecoder::new(packed).take(MOST_UNPACKED).read_to_end(&mut plain).ok()?;
    let mut rest = plain.as_slice();
    let mut ticks: Vec<_> = columns::read(&mut rest)?.into_iter().map(|frame| Tick::new(frame, [])).collect();
    for (nth, kind) in serde_json::from_slice::<Vec<(usize, EventKind)>>(rest).ok()? {
        let Tick { frame, events, .. } = ticks.get_mut(nth)?;
        events.push(Event::new(frame.tick, frame.clock, kind));
    }
    Some(ticks)
}
