//! Leagues and cups. Each result is stored by itself as soon as it is known, and only the first for a fixture counts.

use std::sync::Arc;

use rusqlite::{Connection, OptionalExtension, Params, Row, params};
use touchline_text::{t, whole};

use super::{Fault, MatchId, Store, StoreError, history, read};
use crate::club::{Keyword, name_key};
use crate::competition::{
    Coach, Competition, Entrant, Format, Kind, MatchResult, PlayedFixture, PreparedFixture, Slot,
};
use crate::formats::{EventRecord, Recording, TeamFile, team_to_toml};

/// A stored competition's number. It is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct CompetitionId(pub i64);

/// What a list shows of a competition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StoredCompetition {
    pub id: CompetitionId,
    pub name: String,
    pub format: Format,
    pub teams: usize,
    pub played: usize,
    /// The names of the user's team, and of the winners.
    pub yours: Option<String>,
    pub winner: Option<String>,
}

impl StoredCompetition {
    pub fn shape(&self) -> String {
        format!("{}, {}{}", self.format.title(), t!("count-teams", count = self.teams), self.format.rules())
    }

    pub fn state(&self) -> String {
        let played =
            || t!("store-matches-played", played = whole(self.played), all = whole(self.format.matches(self.teams)));
        self.winner.as_ref().map_or_else(played, |winner| t!("store-won-by", winner))
    }
}

/// A finished match made ready to store, which is work that need not hold the database.
pub(crate) struct PreparedResult {
    slot: Slot,
    result: MatchResult,
    entrants: [Entrant; 2],
    event_record: Vec<u8>,
    recording: Option<(Recording, Vec<u8>)>,
}

impl PreparedResult {
    /// A match that was watched has its `recording`, whose fixture has any live orders.
    pub fn new(
        kick_off: &PreparedFixture,
        PlayedFixture { result, events, .. }: PlayedFixture,
        recording: Option<&Recording>,
    ) -> Self {
        let fixture = recording.map_or(&kick_off.fixture, Recording::fixture).clone();
        let event_record = EventRecord::new(fixture, result.outcome, events).to_bytes();
        let recording = recording.map(|recording| (recording.clone(), recording.to_bytes()));
        Self { slot: kick_off.pairing.slot, result, entrants: kick_off.entrants.clone(), event_record, recording }
    }
}

impl Store {
    /// Stores a competition that has not begun. An entrant that is a stored team follows that team's later edits.
    pub(crate) fn add_competition(&self, competition: &Competition) -> Result<CompetitionId, StoreError> {
        let Competition { name, format, seed, entrants, .. } = competition;
        self.change(|db| {
            let row = params![name, format.kind == Kind::Cup, format.two_legs, seed.cast_signed(), format.level_traits];
            db.execute("INSERT INTO competitions VALUES (NULL, ?, ?, ?, ?, NULL, ?)", row)?;
            let id = CompetitionId(db.last_insert_rowid());
            for (place, entrant @ Entrant { team, coach, strategy, .. }) in entrants.iter().enumerate() {
                let stored =
                    read::teams(db, "SELECT id FROM teams WHERE short_name_key = ?", [name_key(&team.short_name)])?;
                let team_id = stored.iter().find(|(_, stored)| stored == team).map(|(id, _)| id.0);
                let row = params![id.0, place as i64, team_id, coach.word(), strategy];
                db.execute("INSERT INTO entrants VALUES (?, ?, ?, '', ?, ?, '', '')", row)?;
                write_squad(db, id, place, entrant)?;
            }
            Ok(id)
        })
    }

    /// Newest first.
    pub(crate) fn competitions(&self) -> Result<Vec<StoredCompetition>, StoreError> {
        let listed = |row: &Row| {
            Ok(StoredCompetition {
                id: CompetitionId(row.get("id")?),
                name: row.get("name")?,
                format: format(row)?,
                teams: count(row, "teams")?,
                played: count(row, "played")?,
                yours: row.get("yours")?,
                winner: row.get("winners")?,
            })
        };
        self.read(|db| {
            let mut all = db.prepare(
                "SELECT *, (SELECT count(*) FROM entrants WHERE competition = it.id) AS teams,
                           (SELECT count(*) FROM results WHERE competition = it.id) AS played,
                           (SELECT name FROM entrants WHERE competition = it.id AND coach = 'you') AS yours,
                           (SELECT name FROM entrants WHERE competition = it.id AND place = it.winner) AS winners
                 FROM competitions AS it ORDER BY id DESC",
            )?;
            Ok(all.query_map([], listed)?.collect::<Result<_, _>>()?)
        })
    }

    /// Until it is over, its teams are as they are stored now. One that was deleted plays on as it last did.
    pub(crate) fn competition(&self, id: CompetitionId) -> Result<Competition, StoreError> {
        self.read(|db| {
            let mut competition = read_competition(db, id)?;
            let open = if competition.matches_left() > 0 { &mut competition.entrants[..] } else { &mut [] };
            for (place, entrant) in open.iter_mut().enumerate() {
                let linked = "SELECT id FROM teams JOIN entrants ON id = team_id WHERE competition = ? AND place = ?";
                read::teams(db, linked, [id.0, place as i64])?.into_iter().for_each(|(_, team)| entrant.follow(team));
            }
            Ok(competition)
        })
    }

    /// For the user's matches from now on.
    pub(crate) fn choose_strategy(&self, id: CompetitionId, strategy: &str) -> Result<(), StoreError> {
        let sql = "UPDATE entrants SET strategy = ? WHERE competition = ? AND coach = 'you'";
        self.change(|db| Ok(db.execute(sql, params![strategy, id.0]).map(drop)?))
    }

    /// Gives the result that counts, which is another's if that came first; and the recording's number, if it does count.
    pub(crate) fn save_result(
        &self,
        id: CompetitionId,
        prepared: PreparedResult,
    ) -> Result<(MatchResult, Option<MatchId>), StoreError> {
        let PreparedResult { slot, result, entrants, event_record, recording } = prepared;
        self.change(|db| {
            let format = db.query_row("SELECT * FROM competitions WHERE id = ?", [id.0], format).optional()?;
            let format = format.ok_or(StoreError::NoSuchCompetition(id.0))?;
            let first = "SELECT result FROM results WHERE competition = ? AND round = ? AND nth = ?";
            if let Some(first) = db.query_row(first, key(id, slot), |row| row.get::<_, String>(0)).optional()? {
                return Ok((serde_json::from_str(&first)?, None));
            }
            let watched = recording.map(|(recording, bytes)| history::insert(db, &recording, &bytes)).transpose()?;
            let [_, round, nth] = key(id, slot);
            let row = params![id.0, round, nth, serde_json::to_string(&result)?, watched.map(|watched| watched.0)];
            db.execute("INSERT INTO results VALUES (NULL, ?, ?, ?, ?, ?)", row)?;
            db.execute("INSERT INTO transcripts VALUES (last_insert_rowid(), ?)", [event_record])?;
            for (place, entrant) in result.teams.into_iter().zip(&entrants) {
                write_squad(db, id, place, entrant)?;
            }

            let counts = "SELECT (SELECT count(*) FROM entrants WHERE competition = ?1) AS teams,
                                 (SELECT count(*) FROM results WHERE competition = ?1) AS played";
            if db.query_row(counts, [id.0], |row| Ok(count(row, "played")? == format.matches(count(row, "teams")?)))? {
                let winner = read_competition(db, id)?.winner().map(|place| place as i64);
                db.execute("UPDATE competitions SET winner = ? WHERE id = ?", params![winner, id.0])?;
            }
            Ok((result, watched))
        })
    }

    /// With its number in the history, if it was watched and is still there.
    pub(crate) fn event_record(
        &self,
        id: CompetitionId,
        slot: Slot,
    ) -> Result<(EventRecord, Option<MatchId>), StoreError> {
        let sql = "SELECT bytes, watched FROM results JOIN transcripts USING (id)
                   WHERE competition = ? AND round = ? AND nth = ?";
        self.find_event_record(sql, key(id, slot))
    }

    /// `sql` selects its bytes and its number in the history.
    pub(super) fn find_event_record(
        &self,
        sql: &str,
        key: impl Params,
    ) -> Result<(EventRecord, Option<MatchId>), StoreError> {
        let found = self.read(|db| Ok(db.query_row(sql, key, |row| row.try_into()).optional()?))?;
        let (bytes, watched): (Vec<u8>, Option<i64>) =
            found.ok_or_else(|| StoreError::NoTranscript(t!("store-not-played").to_owned()))?;
        let event_record =
            EventRecord::from_bytes(&bytes).map_err(|cause| StoreError::NoTranscript(cause.to_string()))?;
        Ok((event_record, watched.map(MatchId)))
    }

    /// The matches that were watched stay in the history.
    pub(crate) fn delete_competition(&self, id: CompetitionId) -> Result<(), StoreError> {
        self.change(|db| match db.execute("DELETE FROM competitions WHERE id = ?", [id.0])? {
            0 => Err(StoreError::NoSuchCompetition(id.0).into()),
            _ => Ok(()),
        })
        .inspect(|()| self.give_back_disk_space())
    }
}

fn key(id: CompetitionId, slot: Slot) -> [i64; 3] {
    [id.0, slot.round as i64, slot.nth as i64]
}

fn count(row: &Row, column: &str) -> rusqlite::Result<usize> {
    Ok(row.get::<_, u32>(column)? as usize)
}

fn format(row: &Row) -> rusqlite::Result<Format> {
    let kind = if row.get("is_cup")? { Kind::Cup } else { Kind::League };
    Ok(Format { kind, two_legs: row.get("two_legs")?, level_traits: row.get("level_traits")? })
}

fn write_squad(db: &Connection, id: CompetitionId, place: usize, entrant: &Entrant) -> Result<(), Fault> {
    let (team, roll) = (team_to_toml(&entrant.team), serde_json::to_string(&entrant.roll)?);
    let sql = "UPDATE entrants SET name = ?, team = ?, roll = ? WHERE competition = ? AND place = ?";
    Ok(db.execute(sql, params![entrant.team.name, team, roll, id.0, place as i64]).map(drop)?)
}

fn read_competition(db: &Connection, id: CompetitionId) -> Result<Competition, Fault> {
    let head = |row: &Row| Ok((row.get("name")?, format(row)?, row.get::<_, i64>("seed")?.cast_unsigned()));
    let head = db.query_row("SELECT * FROM competitions WHERE id = ?", [id.0], head).optional()?;
    let (name, format, seed) = head.ok_or(StoreError::NoSuchCompetition(id.0))?;
    let entrant = |row: &Row| {
        let text = |column| row.get::<_, String>(column);
        let file = TeamFile::parse_stored(text("team")?.as_bytes(), t!("store-an-entrant"))
            .map_err(|error| Fault::Damaged(error.to_string()))?;
        let coach =
            Coach::from_word(&text("coach")?).ok_or_else(|| Fault::Damaged(t!("store-unknown-coach").to_owned()))?;
        let roll = serde_json::from_str(&text("roll")?)?;
        Ok(Entrant { team: file.team, coach, strategy: row.get("strategy")?, roll })
    };
    let mut entrants = db.prepare("SELECT * FROM entrants WHERE competition = ? ORDER BY place")?;
    let entrants: Vec<_> = entrants.query_and_then([id.0], entrant)?.collect::<Result<_, Fault>>()?;
    format.check(entrants.len()).map_err(|error| Fault::Damaged(error.to_string()))?;
    let result = |row: &Row| {
        let slot = Slot { round: count(row, "round")?, nth: count(row, "nth")? };
        let result: MatchResult = serde_json::from_str(&row.get::<_, String>("result")?)?;
        match result.teams.iter().all(|&team| team < entrants.len()) && slot.round < format.rounds(entrants.len()) {
            true => Ok((slot, Arc::new(result))),
            false => Err(Fault::Damaged(t!("store-stray-result").to_owned())),
        }
    };
    let mut results = db.prepare("SELECT * FROM results WHERE competition = ?")?;
    let results = results.query_and_then([id.0], result)?.collect::<Result<_, _>>()?;
    Ok(Competition { name, format, seed, entrants, results })
}
