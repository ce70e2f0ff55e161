//! Careers. Each is saved whole, in one transaction, and only over the revision that was read.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::{OptionalExtension, Row, params};
use touchline_text::t;

use super::{Fault, MatchId, Store, StoreError, history};
use crate::competition::career::{Career, CareerFixture};
use crate::formats::{EventRecord, Recording, TeamFile, team_to_toml};

/// Far more than a thousand seasons unpack to.
const MOST_UNPACKED: u64 = 1 << 30;

/// A stored career's number. It is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CareerId(pub i64);

/// What a list shows of a career.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StoredCareer {
    pub id: CareerId,
    pub club: String,
    pub season: u32,
    /// From 1.
    pub division: u32,
}

/// What is kept of a match until its season ends.
pub(crate) struct CareerMatch<'a> {
    pub fixture: CareerFixture,
    /// An [`EventRecord`]'s bytes.
    pub event_record: Vec<u8>,
    /// If it was watched.
    pub recording: Option<&'a Recording>,
}

impl Store {
    /// Its revision is 0.
    pub(crate) fn add_career(&self, career: &Career) -> Result<CareerId, StoreError> {
        let state = to_bytes(career).map_err(|fault| fault.at(&self.path))?;
        self.change(|db| {
            let row = params![career.club_name(Career::YOURS), career.season, division(career), state];
            db.execute("INSERT INTO careers VALUES (NULL, 0, ?, ?, ?, ?)", row)?;
            Ok(CareerId(db.last_insert_rowid()))
        })
    }

    /// Newest first.
    pub(crate) fn careers(&self) -> Result<Vec<StoredCareer>, StoreError> {
        let listed = |row: &Row| {
            let (id, club, season, division) = row.try_into()?;
            Ok(StoredCareer { id: CareerId(id), club, season, division })
        };
        self.read(|db| {
            let mut all = db.prepare("SELECT id, club, season, division FROM careers ORDER BY id DESC")?;
            Ok(all.query_map([], listed)?.collect::<Result<_, _>>()?)
        })
    }

    /// With its revision.
    pub(crate) fn career(&self, id: CareerId) -> Result<(Career, i64), StoreError> {
        let sql = "SELECT state, revision FROM careers WHERE id = ?";
        let found = self.read(|db| Ok(db.query_row(sql, [id.0], |row| row.try_into()).optional()?))?;
        let (state, revision): (Vec<u8>, i64) = found.ok_or(StoreError::NoSuchCareer(id.0))?;
        Ok((from_bytes(&state).map_err(|cause| StoreError::DamagedCareer(id.0, cause.to_string()))?, revision))
    }

    /// Makes it the next revision. Gives the number in the history of the match that was watched, if one was.
    pub(crate) fn save_career(
        &self,
        id: CareerId,
        revision: i64,
        career: &Career,
        matches: &[CareerMatch<'_>],
    ) -> Result<Option<MatchId>, StoreError> {
        let state = to_bytes(career).map_err(|fault| fault.at(&self.path))?;
        self.change(|db| {
            let sql = "UPDATE careers SET revision = revision + 1, season = ?, division = ?, state = ?
                       WHERE id = ? AND revision = ?";
            if db.execute(sql, params![career.season, division(career), state, id.0, revision])? == 0 {
                let exists = db.prepare("SELECT 1 FROM careers WHERE id = ?")?.exists([id.0])?;
                let changed = StoreError::Changed(t!("store-the-career").to_owned());
                return Err(if exists { changed } else { StoreError::NoSuchCareer(id.0) }.into());
            }
            db.execute("DELETE FROM career_matches WHERE career = ? AND season < ?", params![id.0, career.season])?;
            let mut kept = None;
            for CareerMatch { fixture, event_record, recording } in matches {
                let watched = recording.map(|it| history::insert(db, it, &it.to_bytes())).transpose()?;
                let [id, season, competition, round, nth] = key(id, career.season, *fixture);
                let row = params![id, season, competition, round, nth, watched.map(|it| it.0), event_record];
                db.execute("INSERT INTO career_matches VALUES (?, ?, ?, ?, ?, ?, ?)", row)?;
                kept = kept.or(watched);
            }
            Ok(kept)
        })
    }

    /// With its number in the history, if it was watched and is still there.
    pub(crate) fn career_match(
        &self,
        id: CareerId,
        season: u32,
        fixture: CareerFixture,
    ) -> Result<(EventRecord, Option<MatchId>), StoreError> {
        let sql = "SELECT bytes, watched FROM career_matches
                   WHERE career = ? AND season = ? AND competition = ? AND round = ? AND nth = ?";
        self.find_event_record(sql, key(id, season, fixture))
    }

    /// The matches that were watched stay in the history.
    pub(crate) fn delete_career(&self, id: CareerId) -> Result<(), StoreError> {
        self.change(|db| match db.execute("DELETE FROM careers WHERE id = ?", [id.0])? {
            0 => Err(StoreError::NoSuchCareer(id.0).into()),
            _ => Ok(()),
        })
        .inspect(|()| self.give_back_disk_space())
    }
}

fn key(id: CareerId, season: u32, CareerFixture { competition, pairing, .. }: CareerFixture) -> [i64; 5] {
    [id.0, season.into(), competition as i64, pairing.slot.round as i64, pairing.slot.nth as i64]
}

fn division(career: &Career) -> i64 {
    career.your_club().division as i64 + 1
}

/// Its clubs' team files, and then the rest.
fn to_bytes(career: &Career) -> Result<Vec<u8>, Fault> {
    let teams = Vec::from_iter(career.clubs.iter().map(|club| team_to_toml(&club.team)));
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(&serde_json::to_vec(&(teams, career))?)?;
    Ok(encoder.finish()?)
}

fn from_bytes(bytes: &[u8]) -> Result<Career, Box<dyn std::error::Error>> {
    let mut plain = Vec::new();
    GzDecoder::new(bytes).take(MOST_UNPACKED).read_to_end(&mut plain)?;
    let (files, career): (Vec<String>, Career) = serde_json::from_slice(&plain)?;
    let teams =
        files.iter().map(|file| TeamFile::parse_stored(file.as_bytes(), t!("store-a-club")).map(|file| file.team));
    Ok(career.with_teams(teams.collect::<Result<_, _>>()?).ok_or(t!("store-inconsistent-career"))?)
}
