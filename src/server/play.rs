//! Playing a match for the server, and writing down what the spectators saw.

use flate2::Compression;
use flate2::write::GzEncoder;
use serde_json::Value;

use super::error::{Error, Result};
use super::{secrets, store};
use crate::analysis::{Commentary, Line, Statistics, Topic};
use crate::engine::{self, Card, Fixture, Match, Outcome, Runner, Side, Tick};
use crate::formats::online::{self, MatchSide, PublicTeam, Remark};
use crate::formats::spectator::Spectator;
use crate::formats::{EventRecord, EventsWriter, Recording};

/// All but the last two fields come from the [`Spectator`].
pub struct PlayedMatch {
    pub report: online::Match,
    pub commentary: Vec<Remark>,
    /// JSON Lines, gzipped.
    pub events: Vec<u8>,
    pub recording: Vec<u8>,
    pub fixture: Fixture,
    pub outcome: Outcome,
}

/// `also` is shown each tick as it really was.
pub fn play(fixture: Fixture, level_traits: bool, mut also: impl FnMut(&Tick)) -> Result<PlayedMatch> {
    let mut spectator = Spectator::of(&fixture).map_err(Error::internal)?;
    let (mut statistics, mut commentator) = (Statistics::default(), Commentary::new(spectator.fixture()));
    let (mut commentary, mut extra_time, mut events) =
        (Vec::new(), false, GzEncoder::new(Vec::new(), Compression::fast()));
    let mut writer = EventsWriter::new(std::io::BufWriter::new(&mut events));
    let mut game = Match::start(&fixture, Runner::Inline).map_err(Error::internal)?;
    while let Some(tick) = game.advance().map_err(Error::internal)? {
        also(tick);
        let seen = spectator.watch(tick);
        statistics.record(&seen);
        writer.record(&seen)?;
        commentary.extend(commentator.describe(&seen).into_iter().map(remark));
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
    Ok(PlayedMatch { report, commentary, events: events.finish()?, recording, fixture, outcome })
}

/// The full recording, by playing the match again.
pub fn play_again(record: &[u8]) -> Result<Vec<u8>> {
    let record = EventRecord::from_bytes(record).map_err(Error::internal)?;
    let again = Recording::of(&record.fixture).map_err(Error::internal)?;
    let changed = "the server's engine has changed since this match, so its full recording can no longer be made";
    (again.outcome() == record.outcome).then(|| again.to_bytes()).ok_or_else(|| Error::gone(changed))
}

fn remark(line: Line) -> Remark {
    let is_key = matches!(
        line.topic,
        Topic::Goal
            | Topic::Penalty
            | Topic::Card(Card::Red | Card::SecondYellow)
            | Topic::Interval
            | Topic::FullTime
            | Topic::ShootoutKick { .. }
    );
    Remark { tick: line.tick, minute: line.clock.minute_label(), text: line.text, is_key }
}
