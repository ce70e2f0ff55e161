//! Playing a match for the server, and writing down what the spectators saw.

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;
use touchline_text::{Language, t};

use super::commentary::Notes;
use super::error::{Error, Result};
use super::{secrets, store};
use crate::analysis::Statistics;
use crate::engine::{self, Fixture, Match, Outcome, Runner, Side, Tick};
use crate::formats::online::{self, MatchSide, PublicTeam};
use crate::formats::spectator::Spectator;
use crate::formats::{EventRecord, EventsWriter, Recording};

/// All but the last two fields come from the [`Spectator`].
pub struct PlayedMatch {
    pub report: online::Match,
    /// The bytes of its [`Notes`].
    pub commentary: Vec<u8>,
    /// JSON Lines, gzipped.
    pub events: Vec<u8>,
    pub recording: Vec<u8>,
    pub fixture: Fixture,
    pub outcome: Outcome,
}

/// `also` is shown each tick as it really was.
pub fn play(fixture: Fixture, level_traits: bool, mut also: impl FnMut(&Tick)) -> Result<PlayedMatch> {
    let mut spectator = Spectator::of(&fixture).map_err(Error::internal)?;
    let (mut statistics, mut notes) = (Statistics::default(), Notes::new(spectator.fixture()));
    let (mut extra_time, mut events) = (false, GzEncoder::new(Vec::new(), Compression::fast()));
    let mut writer = EventsWriter::new(std::io::BufWriter::new(&mut events));
    let mut game = Match::start(&fixture, Runner::Inline).map_err(Error::internal)?;
    while let Some(tick) = game.advance().map_err(Error::internal)? {
        also(tick);
        let seen = spectator.watch(tick);
        statistics.record(&seen);
        writer.record(&seen)?;
        notes.record(&seen);
        extra_time |= seen.frame.clock.period() > 2;
    }
    writer.finish()?;
    let outcome = game.outcome().ok_or_else(|| Error::internal("a match ended without a result"))?;
    let side = |side: Side| -> Result<MatchSide> {
        let Value::Object(statistics) = serde_json::to_value(statistics.side(side))? else {
            return Err(Error::internal("the statistics are not an object"));
        };
        let team = PublicTeam::of(spectator.fixture().sheets[side].team());
        let (goals, shootout) = (outcome.score[side], outcome.shootout.map(|kicks| kicks[side]));
        Ok(MatchSide { team, user: None, goals, shootout, revealed: false, statistics })
    };
    let report = online::Match {
        id: secrets::new_id(),
        played: store::time(store::now()),
        home: side(Side::Home)?,
        away: side(Side::Away)?,
        knockout: fixture.knockout,
        level_traits,
        extra_time,
        abandoned: outcome.abandoned,
        ticks: outcome.ticks,
        engine: engine::VERSION,
        competition: None,
        has_recording: true,
        has_full_recording: false,
        seed_hash: secrets::seed_hash(fixture.seed),
        seed: None,
        digest: None,
    };
    let recording = spectator.into_recording(outcome).to_bytes();
    Ok(PlayedMatch { report, commentary: notes.to_bytes()?, events: events.finish()?, recording, fixture, outcome })
}

/// The full recording, by playing the match again.
pub fn play_again(record: &[u8]) -> Result<Vec<u8>> {
    let bytes = Language::english().scope(|| -> Result<_> {
        let record = EventRecord::from_bytes(record).map_err(Error::internal)?;
        let again = Recording::of(&record.fixture).map_err(Error::internal)?;
        Ok((again.outcome() == record.outcome).then(|| again.to_bytes()))
    })?;
    bytes.ok_or_else(|| Error::gone(t!("server-engine-changed")))
}
