//! A match's commentary. What the commentator saw is stored, and is worded in each reader's language.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};

use super::error::{Error, Result};
use super::store::teams;
use crate::analysis::{Commentary, Line, Topic};
use crate::club::{Role, TeamSheet};
use crate::engine::{Card, Clock, EventKind, Fixture, Frame, MatchState, PlayerFrame, Side, Tick};
use crate::formats::online::Remark;
use crate::formats::team_to_toml;

/// It outlasts the recording, so it holds only what [`Commentary`] reads.
#[derive(Serialize, Deserialize)]
pub struct Notes {
    /// As team files.
    teams: [String; 2],
    knockout: bool,
    first_leg: Option<[u16; 2]>,
    moments: Vec<Moment>,
}

/// A tick that has events, or that ends a period.
#[derive(Serialize, Deserialize)]
struct Moment {
    tick: u32,
    /// The period, and the ticks since it began.
    clock: (u8, u32),
    whistle: Option<Whistle>,
    score: [u16; 2],
    shootout: Option<[u16; 2]>,
    keepers: [Option<u8>; 2],
    ball_height: f32,
    events: Vec<EventKind>,
}

#[derive(Serialize, Deserialize)]
enum Whistle {
    Interval,
    FullTime,
}

impl Notes {
    /// The fixture and the ticks must be the spectator's.
    pub fn new(fixture: &Fixture) -> Self {
        let teams = fixture.sheets.each_ref().map(|sheet| team_to_toml(sheet.team()));
        Self { teams, knockout: fixture.knockout, first_leg: fixture.first_leg, moments: Vec::new() }
    }

    pub fn record(&mut self, tick: &Tick) {
        self.moments.extend(Moment::of(tick));
    }

    /// Gzipped JSON.
    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        encoder.write_all(&serde_json::to_vec(self)?)?;
        Ok(encoder.finish()?)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let mut json = Vec::new();
        GzDecoder::new(bytes).read_to_end(&mut json)?;
        Ok(serde_json::from_slice(&json)?)
    }

    /// In the current language.
    pub fn into_remarks(self) -> Result<Vec<Remark>> {
        let [home, away] = self.teams.map(|file| TeamSheet::new(&teams::parse(&file)?, None).map_err(Error::internal));
        let mut fixture = Fixture::new(home?, away?, 0);
        (fixture.knockout, fixture.first_leg) = (self.knockout, self.first_leg);
        let mut commentary = Commentary::new(&fixture);
        Ok(self.moments.into_iter().flat_map(|moment| commentary.describe(&moment.into_tick())).map(remark).collect())
    }
}

impl Moment {
    fn of(Tick { frame, events, .. }: &Tick) -> Option<Self> {
        let whistle = match frame.state {
            MatchState::Interval => Some(Whistle::Interval),
            MatchState::FullTime => Some(Whistle::FullTime),
            _ if events.is_empty() => return None,
            _ => None,
        };
        let keeper = |side| frame.players().iter().find(|it| (it.side, it.role) == (side, Role::Goalkeeper));
        Some(Self {
            tick: frame.tick,
            clock: (frame.clock.period(), frame.clock.into_period()),
            whistle,
            score: frame.score,
            shootout: frame.shootout,
            keepers: Side::BOTH.map(|side| keeper(side).map(|keeper| keeper.number)),
            ball_height: frame.ball.z,
            events: events.iter().map(|event| event.kind.clone()).collect(),
        })
    }

    fn into_tick(self) -> Tick {
        let (period, ticks) = self.clock;
        let mut frame = Frame::empty(self.tick, Clock::start_of(period).after(ticks));
        frame.state = match self.whistle {
            Some(Whistle::Interval) => MatchState::Interval,
            Some(Whistle::FullTime) => MatchState::FullTime,
            None => MatchState::InPlay,
        };
        (frame.score, frame.shootout, frame.ball.z) = (self.score, self.shootout, self.ball_height);
        let keeper = |side: Side| Some(PlayerFrame::new(side, self.keepers[side]?, Role::Goalkeeper));
        frame.players.extend(Side::BOTH.into_iter().filter_map(keeper));
        Tick::new(frame, self.events)
    }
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

#[cfg(test)]
mod tests {
    use touchline_text::Language;

    use super::*;
    use crate::engine::{Match, Runner};
    use crate::formats::sample_teams;
    use crate::formats::spectator::Spectator;

    #[test]
    fn the_notes_give_what_was_said_live_in_each_language() {
        let [home, away] = [0, 1].map(|nth| TeamSheet::new(&sample_teams()[nth], None).unwrap());
        let mut fixture = Fixture::new(home, away, 7);
        (fixture.knockout, fixture.first_leg) = (true, Some([1, 1]));
        let (mut spectator, mut seen) = (Spectator::of(&fixture).unwrap(), Vec::new());
        Match::start(&fixture, Runner::Inline).unwrap().finish(|tick| seen.push(spectator.watch(tick))).unwrap();
        let mut notes = Notes::new(spectator.fixture());
        seen.iter().for_each(|tick| notes.record(tick));
        let bytes = notes.to_bytes().unwrap();
        assert!(bytes.len() < 200_000, "{}", bytes.len());
        for language in Language::all() {
            language.scope(|| {
                let mut commentary = Commentary::new(spectator.fixture());
                let live = Vec::from_iter(seen.iter().flat_map(|tick| commentary.describe(tick)).map(remark));
                assert_eq!(Notes::from_bytes(&bytes).unwrap().into_remarks().unwrap(), live);
            });
        }
    }
}
