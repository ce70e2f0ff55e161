//! Matches that have been played, and their recordings.

use rusqlite::{Connection, params};
use touchline_text::t;

use super::accounts::{self, User};
use super::{all, execute, first, from_json, now};
use crate::competition::{MatchResult, Slot};
use crate::formats::EventRecord;
use crate::formats::online::{Match, MatchLine, Remark};
use crate::server::commentary::Notes;
use crate::server::error::{Error, Result};
use crate::server::limits::{DAY, RECORDING_DAYS};
use crate::server::play::PlayedMatch;
use crate::server::scheduler::Job;

const NAMES: &str = "(SELECT name FROM users WHERE id = home_user), (SELECT name FROM users WHERE id = away_user)";

pub enum Origin<'a> {
    Challenge(&'a str),
    Competition(&'a str, Slot, &'a MatchResult),
}

/// What should have been played by now, the longest overdue first.
pub fn due(db: &Connection, most: usize) -> Result<Vec<Job>> {
    let sql = "SELECT kick_off, id, 1 FROM challenges WHERE status = 'accepted' AND kick_off <= ?1
               UNION ALL SELECT due, id, 0 FROM competitions WHERE due <= ?1 ORDER BY 1 LIMIT ?2";
    all(db, sql, [now(), most as i64], |row| {
        Ok(if row.get(2)? { Job::Challenge } else { Job::Competition }(row.get(1)?))
    })
}

pub fn insert(db: &Connection, played: &PlayedMatch, users: [Option<i64>; 2], origin: Origin) -> Result<()> {
    let PlayedMatch { report, outcome, .. } = played;
    let (challenge, competition, slot, result, score) = match origin {
        Origin::Challenge(id) => (Some(id), None, None, None, outcome.score),
        Origin::Competition(id, slot, result) => {
            (None, Some(id), Some(slot), Some(serde_json::to_string(result)?), result.score())
        }
    };
    let line = MatchLine {
        id: report.id.clone(),
        played: report.played,
        users: Vec::new(),
        teams: vec![report.home.team.name.clone(), report.away.team.name.clone()],
        goals: outcome.score.into(),
        shootout: outcome.shootout.map(Vec::from),
    };
    let (round, nth) = slot.map(|slot| (slot.round as i64, slot.nth as i64)).unzip();
    let (seed, digest) = (played.fixture.seed as i64, outcome.digest as i64);
    let texts = [serde_json::to_string(&line)?, serde_json::to_string(report)?];
    execute(
        db,
        "INSERT INTO matches VALUES (?, ?, ?, ?, 0, 0, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![
            report.id,
            now(),
            users[0],
            users[1],
            challenge,
            competition,
            round,
            nth,
            seed,
            digest,
            texts[0],
            result,
            texts[1],
            played.commentary
        ],
    )?;
    let fixture = users
        .iter()
        .all(Option::is_some)
        .then(|| EventRecord::new(played.fixture.clone(), *outcome, Vec::new()).to_bytes());
    let values = params![report.id, now() + RECORDING_DAYS * DAY, fixture, played.events, played.recording];
    execute(db, "INSERT INTO recordings VALUES (?, ?, ?, ?, ?)", values)?;
    accounts::rate(db, users, score)
}

/// Its seed and digest are for its two sides alone, once both have revealed.
pub fn get(db: &Connection, viewer: Option<&User>, id: &str) -> Result<Match> {
    let sql = format!(
        "SELECT report, {NAMES}, home_revealed, away_revealed, competition, EXISTS (SELECT 1 FROM recordings WHERE match = id),
             home_revealed AND away_revealed AND ifnull(?2 IN (home_user, away_user), 0), secret_seed, secret_digest,
             EXISTS (SELECT 1 FROM full_recordings WHERE match = id)
         FROM matches WHERE id = ?1"
    );
    let mut found = all(db, &sql, params![id, viewer.map(|user| user.id)], |row| {
        let mut report: Match = from_json(row, 0)?;
        (report.home.user, report.away.user) = (row.get(1)?, row.get(2)?);
        (report.home.revealed, report.away.revealed) = (row.get(3)?, row.get(4)?);
        (report.competition, report.has_recording) = (row.get(5)?, row.get(6)?);
        report.has_full_recording = row.get(10)?;
        if row.get(7)? {
            report.seed = Some(row.get::<_, i64>(8)? as u64);
            report.digest = Some(format!("{:016x}", row.get::<_, i64>(9)?));
        }
        Ok(report)
    })?;
    found.pop().ok_or_else(no_such_match)
}

pub fn of_a_user(db: &Connection, user: &User) -> Result<Vec<MatchLine>> {
    let latest = |side| {
        format!("SELECT * FROM (SELECT rowid FROM matches WHERE {side}_user = ?1 ORDER BY played DESC LIMIT 50)")
    };
    let sql = format!(
        "SELECT line, {NAMES} FROM matches WHERE rowid IN ({} UNION ALL {}) ORDER BY rowid DESC LIMIT 50",
        latest("home"),
        latest("away")
    );
    all(db, &sql, [user.id], |row| Ok(MatchLine { users: vec![row.get(1)?, row.get(2)?], ..from_json(row, 0)? }))
}

/// In the current language.
pub fn commentary(db: &Connection, id: &str) -> Result<Vec<Remark>> {
    let (bytes,): (Vec<u8>,) =
        first(db, "SELECT commentary FROM matches WHERE id = ?", [id])?.ok_or_else(no_such_match)?;
    Notes::from_bytes(&bytes)?.into_remarks()
}

/// Gzipped.
pub fn events(db: &Connection, id: &str) -> Result<Vec<u8>> {
    kept(db, "SELECT events FROM recordings WHERE match = ?", id)
}

/// The spectators', unless the viewer may have the seed.
pub fn recording(db: &Connection, viewer: Option<&User>, id: &str) -> Result<Vec<u8>> {
    let may_have_all = viewer.is_some() && get(db, viewer, id)?.seed.is_some();
    let full = may_have_all
        .then(|| first(db, "SELECT secret_bytes FROM full_recordings WHERE match = ?", [id]))
        .transpose()?;
    full.flatten()
        .map_or_else(|| kept(db, "SELECT spectators FROM recordings WHERE match = ?", id), |(bytes,)| Ok(bytes))
}

/// It cannot be taken back. Gives the fixture if both now have, and the full recording is still to be made.
pub fn reveal(db: &Connection, user: &User, id: &str) -> Result<Option<Vec<u8>>> {
    get(db, None, id)?;
    let sql = "UPDATE matches SET home_revealed = home_revealed OR home_user IS ?2, away_revealed = away_revealed OR away_user IS ?2
               WHERE id = ?1 AND ?2 IN (home_user, away_user)";
    if execute(db, sql, params![id, user.id])? == 0 {
        return Err(Error::forbidden(t!("server-only-players-reveal")));
    }
    if first::<(bool,)>(db, "SELECT 1 FROM recordings WHERE match = ? AND secret_fixture NOT NULL", [id])?.is_none() {
        return Err(Error::gone(t!("server-cannot-reveal")));
    }
    let sql = "SELECT secret_fixture FROM recordings JOIN matches ON id = match
               WHERE id = ? AND home_revealed AND away_revealed AND id NOT IN (SELECT match FROM full_recordings)";
    Ok(first::<(Option<Vec<u8>>,)>(db, sql, [id])?.and_then(|row| row.0))
}

pub fn keep_full_recording(db: &Connection, id: &str, bytes: &[u8]) -> Result<()> {
    let sql = "INSERT OR IGNORE INTO full_recordings SELECT match, ?2 FROM recordings WHERE match = ?1 AND secret_fixture NOT NULL";
    execute(db, sql, params![id, bytes]).map(drop)
}

pub fn forget_secrets_of(db: &Connection, user: &User) -> Result<()> {
    let his = "SELECT id FROM matches WHERE home_user = ?1 OR away_user = ?1";
    execute(db, &format!("UPDATE matches SET home_revealed = 0, away_revealed = 0 WHERE id IN ({his})"), [user.id])?;
    execute(db, &format!("DELETE FROM full_recordings WHERE match IN ({his})"), [user.id])?;
    execute(db, &format!("UPDATE recordings SET secret_fixture = NULL WHERE match IN ({his})"), [user.id]).map(drop)
}

fn no_such_match() -> Error {
    Error::not_found(t!("server-no-match"))
}

fn kept(db: &Connection, sql: &str, id: &str) -> Result<Vec<u8>> {
    match first(db, sql, [id])? {
        Some((bytes,)) => Ok(bytes),
        None => get(db, None, id).and(Err(Error::gone(t!("server-recording-expired", days = RECORDING_DAYS)))),
    }
}
