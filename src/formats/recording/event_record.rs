//! A match without its frames: all that a competition keeps of one that nobody watched.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::{Header, RecordingError};
use crate::engine::{self, Clock, Event, EventKind, Fixture, Outcome};

/// 2 added injuries and dropped balls.
const FORMAT: u8 = 2;
/// Far more than any match unpacks to.
const MOST_UNPACKED: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct EventRecord {
    pub fixture: Fixture,
    pub outcome: Outcome,
    /// The [`engine::VERSION`] that played it.
    pub engine: u32,
    pub events: Vec<Event>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    header: Header,
    /// Each after its tick, its period, and the ticks since that began.
    events: Vec<(u32, u8, u32, EventKind)>,
}

impl EventRecord {
    /// Of a match that this engine has just played.
    pub fn new(fixture: Fixture, outcome: Outcome, events: Vec<Event>) -> Self {
        Self { fixture, outcome, engine: engine::VERSION, events }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let row = |event: &Event| {
            (event.tick, event.clock.period(), event.clock.into_period(), event.kind.clone().unworded())
        };
        let header = Header::of(&self.fixture, self.outcome, self.engine);
        // Neither writing to memory nor any of its fields can fail.
        let plain = serde_json::to_vec(&Stored { header, events: self.events.iter().map(row).collect() });
        let mut encoder = GzEncoder::new(vec![FORMAT], Compression::new(2));
        encoder.write_all(&plain.unwrap_or_default()).and_then(|()| encoder.finish()).unwrap_or_default()
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordingError> {
        let damaged = |cause: &dyn std::fmt::Display| RecordingError::Damaged(cause.to_string());
        let (&format, packed) = bytes.split_first().ok_or_else(|| damaged(&t!("format-recording-empty")))?;
        if format > FORMAT {
            return Err(RecordingError::Newer);
        }
        let mut plain = Vec::new();
        GzDecoder::new(packed).take(MOST_UNPACKED).read_to_end(&mut plain).map_err(|error| damaged(&error))?;
        let Stored { header, events } = serde_json::from_slice(&plain).map_err(|error| damaged(&error))?;
        let (fixture, outcome, engine) = header.into_parts()?;
        let event = |(tick, period, ticks, kind)| {
            let clock = ((1..=Clock::SHOOTOUT).contains(&period) && ticks <= tick).then(|| Clock::start_of(period));
            Ok(Event::new(tick, clock.ok_or_else(|| damaged(&t!("format-recording-wrong-time")))?.after(ticks), kind))
        };
        Ok(Self { fixture, outcome, engine, events: events.into_iter().map(event).collect::<Result<_, _>>()? })
    }
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::club::TeamSheet;
    use crate::formats::testing::{short_recording, team_with_orders};

    #[test]
    fn it_reads_back_as_it_was_and_damage_is_noticed() {
        let recording = short_recording(600);
        let mut fixture = recording.fixture().clone().tap_mut(|it| it.first_leg = Some([2, 1]));
        fixture.sheets[0] = TeamSheet::new(&team_with_orders(), None).unwrap();
        let event_record =
            EventRecord::new(fixture, recording.outcome(), recording.ticks().flat_map(|it| it.events).collect());
        let mut bytes = event_record.to_bytes();
        assert_eq!(EventRecord::from_bytes(&bytes), Ok(event_record));
        bytes[200] ^= 1;
        assert!(matches!(EventRecord::from_bytes(&bytes), Err(RecordingError::Damaged(_))));
        bytes[0] += 1;
        assert_eq!(EventRecord::from_bytes(&bytes), Err(RecordingError::Newer));
    }
}
