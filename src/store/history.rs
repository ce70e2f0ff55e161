//! The matches that have been played.

use rusqlite::{Connection, OptionalExtension, Row, params};
use touchline_text::{date, t};

use super::{Fault, MatchId, Store, StoreError};
use crate::club::search_key;
use crate::engine::{Fixture, Outcome};
use crate::formats::Recording;

/// A stored match, without its recording. Pairs are home first, and as they were on the day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StoredMatch {
    /// Its number.
    pub id: MatchId,
    /// When it was stored, in UTC: `2026-12-25T14:03:59Z`.
    pub played: String,
    /// The same in local time: `2026-12-25 15:03`.
    pub(crate) played_locally: String,
    /// The teams' names.
    pub names: [String; 2],
    /// Their short names.
    pub short_names: [String; 2],
    /// Their strategies' names.
    pub strategies: [String; 2],
    /// Its seed.
    pub seed: u64,
    /// How it ended.
    pub outcome: Outcome,
    /// How many orders came from the touchline.
    pub live_orders: u32,
    /// Whether it is a "what if" of another match.
    pub branched: bool,
}

impl StoredMatch {
    /// When it was stored, in local time, as the current language writes it.
    pub(crate) fn played_in_words(&self) -> String {
        let Ok(at) = self.played_locally.parse::<jiff::civil::DateTime>() else { return self.played_locally.clone() };
        t!("store-played-at", date = date(at.year(), at.month(), at.day()), time = at.strftime("%H:%M"))
    }

    /// Why the seed alone gives another match, if it does.
    pub(crate) fn departure(&self) -> Option<&'static str> {
        if self.branched {
            Some(t!("store-what-if"))
        } else {
            (self.live_orders > 0).then_some(t!("store-live-orders"))
        }
    }
}

impl Store {
    /// Stores a finished match with its recording and team sheets, all or nothing.
    pub fn save_match(&self, recording: &Recording) -> Result<MatchId, StoreError> {
        let bytes = recording.to_bytes();
        self.change(|db| insert(db, recording, &bytes))
    }

    /// The matches, newest first, in whose teams, strategies, score, seed or date every word of
    /// `search` is found, whatever its case and accents.
    pub fn matches(&self, search: &str) -> Result<Vec<StoredMatch>, StoreError> {
        let words = serde_json::Value::from_iter(search_key(search).split_whitespace()).to_string();
        self.read(|db| {
            let mut found = db.prepare(
                "SELECT *, strftime('%FT%TZ', played, 'unixepoch') AS utc,
                           strftime('%F %R', played, 'unixepoch', 'localtime') AS locally
                 FROM matches WHERE NOT EXISTS (
                     SELECT 1 FROM json_each(?) WHERE instr(search_key, value) = 0
                     AND (length(value) < 4 OR instr(date(played, 'unixepoch', 'localtime'), value) != 1))
                 ORDER BY id DESC",
            )?;
            Ok(found.query_map([words], stored_match)?.collect::<Result<_, _>>()?)
        })
    }

    /// All that is needed to watch a match again.
    pub fn recording(&self, id: MatchId) -> Result<Recording, StoreError> {
        let sql = "SELECT bytes FROM recordings WHERE id = ?";
        let bytes: Option<Vec<u8>> = self.read(|db| Ok(db.query_row(sql, [id.0], |row| row.get(0)).optional()?))?;
        Recording::from_bytes(&bytes.ok_or(StoreError::NoSuchMatch(id))?)
            .map_err(|cause| StoreError::Unwatchable(id, cause))
    }

    /// Deletes matches with their recordings; none, if any is not there.
    pub fn delete_matches(&self, ids: &[MatchId]) -> Result<(), StoreError> {
        self.change(|db| {
            for (nth, &id) in ids.iter().enumerate() {
                if db.execute("DELETE FROM matches WHERE id = ?", [id.0])? == 0 && !ids[..nth].contains(&id) {
                    return Err(StoreError::NoSuchMatch(id).into());
                }
            }
            Ok(())
        })
        .inspect(|()| self.give_back_disk_space())
    }
}

/// `bytes` are the recording's, made before the database was locked.
pub(super) fn insert(db: &Connection, recording: &Recording, bytes: &[u8]) -> Result<MatchId, Fault> {
    let (fixture, outcome) = (recording.fixture(), recording.outcome());
    let [home, away] =
        fixture.sheets.each_ref().map(|sheet| [&sheet.team().name, &sheet.team().short_name, &sheet.strategy().name]);
    let (goals, kicks) = (outcome.score, [0, 1].map(|side| outcome.shootout.map(|kicks| kicks[side])));
    let names = [home, away].concat().into_iter().cloned().collect::<Vec<_>>().join(" ");
    let key = search_key(&format!("{names} {}-{} {}", goals[0], goals[1], fixture.seed));
    #[rustfmt::skip]
    db.execute("INSERT INTO matches VALUES (NULL, unixepoch(), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, 0)", params![
        home[0], home[1], home[2], goals[0], kicks[0], away[0], away[1], away[2], goals[1], kicks[1],
        outcome.abandoned, fixture.seed.cast_signed(), outcome.digest.cast_signed(), outcome.ticks, key,
    ])?;
    let id = db.last_insert_rowid();
    db.execute("INSERT INTO recordings VALUES (?, ?)", params![id, bytes])?;
    note_departure(db, id, fixture)?;
    Ok(MatchId(id))
}

fn note_departure(db: &Connection, id: i64, fixture: &Fixture) -> rusqlite::Result<()> {
    let sql = "UPDATE matches SET live_orders = ?, branched = ? WHERE id = ?";
    db.execute(sql, params![fixture.orders.len() as i64, !fixture.forks.is_empty(), id]).map(drop)
}

/// Part of a migration. A damaged recording is passed over, so that it does not shut the whole database.
pub(super) fn note_departures(db: &Connection) -> rusqlite::Result<()> {
    let mut recordings = db.prepare("SELECT id, bytes FROM recordings")?;
    for row in recordings.query_map([], |row| <(i64, Vec<u8>)>::try_from(row))? {
        let (id, bytes) = row?;
        if let Ok(recording) = Recording::from_bytes(&bytes) {
            note_departure(db, id, recording.fixture())?;
        }
    }
    Ok(())
}

fn stored_match(row: &Row) -> rusqlite::Result<StoredMatch> {
    fn pair<T: rusqlite::types::FromSql>(row: &Row, suffix: &str) -> rusqlite::Result<[T; 2]> {
        Ok([row.get(&*format!("home{suffix}"))?, row.get(&*format!("away{suffix}"))?])
    }
    let [home_kicks, away_kicks]: [Option<u16>; 2] = pair(row, "_kicks")?;
    let mut outcome =
        Outcome::new(pair(row, "_goals")?, row.get("ticks")?, row.get::<_, i64>("digest")?.cast_unsigned());
    (outcome.shootout, outcome.abandoned) = (home_kicks.zip(away_kicks).map(Into::into), row.get("abandoned")?);
    Ok(StoredMatch {
        id: MatchId(row.get("id")?),
        played: row.get("utc")?,
        played_locally: row.get("locally")?,
        names: pair(row, "")?,
        short_names: pair(row, "_short_name")?,
        strategies: pair(row, "_strategy")?,
        seed: row.get::<_, i64>("seed")?.cast_unsigned(),
        outcome,
        live_orders: row.get("live_orders")?,
        branched: row.get("branched")?,
    })
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::club::TeamSheet;
    use crate::engine::Fork;
    use crate::formats::testing::short_recording;

    fn save(store: &Store, teams: [&str; 2], seed: u64) -> MatchId {
        let [home, away] = teams.map(|name| TeamSheet::new(&store.find(name).unwrap().unwrap().1, None).unwrap());
        let played = short_recording(20);
        let recording = Recording::new(Fixture::new(home, away, seed), played.outcome(), played.frames().clone());
        store.save_match(&recording).unwrap()
    }

    #[test]
    fn a_match_outlasts_its_teams() {
        let (_folder, store) = Store::temporary();
        let (id, (team_id, team)) = (save(&store, ["NOR", "CAS"], u64::MAX), store.find("NOR").unwrap().unwrap());
        store.delete(team_id).unwrap();
        let (listed, recording) = (store.matches("").unwrap().remove(0), store.recording(id).unwrap());
        assert_eq!((&listed.names[0], listed.seed, listed.outcome), (&team.name, u64::MAX, recording.outcome()));
        assert_eq!((recording.fixture().sheets[0].team(), recording.ticks().count()), (&team, 20));
    }

    #[test]
    fn a_search_needs_every_word_and_takes_none_for_sql() {
        let (_folder, store) = Store::temporary();
        let [first, second] = [save(&store, ["NOR", "CAS"], 4711), save(&store, ["Górnik Jaworzyce", "NOR"], 8)];
        let found = |search: &str| store.matches(search).unwrap().into_iter().map(|found| found.id).collect::<Vec<_>>();
        let today = store.matches("").unwrap()[0].played_locally[..7].to_owned();
        assert_eq!([found("north"), found("2–1"), found(&today)], [[second, first]; 3]);
        assert_eq!([found(" GORNIK  north"), found("4711")], [[second], [first]]);
        assert_eq!([found("gornik 4711"), found("%"), found("' OR 1 --\"")], [[]; 3]);
    }

    #[test]
    fn the_date_is_written_in_the_language() {
        let (_folder, store) = Store::temporary();
        save(&store, ["NOR", "CAS"], 1);
        let mut stored = store.matches("").unwrap().remove(0);
        assert_ne!(stored.played_in_words(), stored.played_locally);
        stored.played_locally = "2026-12-05 09:03".to_owned();
        assert_eq!(stored.played_in_words(), "5 Dec 2026, 09:03");
        let portuguese = touchline_text::Language::best_for(["pt"]).unwrap();
        assert_eq!(portuguese.scope(|| stored.played_in_words()), "5 de dez. de 2026, 09:03");
    }

    #[test]
    fn a_branch_is_marked_also_if_it_was_stored_before_there_were_marks() {
        let (_folder, store) = Store::temporary();
        let played = short_recording(20);
        let branch = played.fixture().clone().tap_mut(|it| it.forks = vec![Fork::new(10, 1)]);
        let branch = Recording::new(branch, played.outcome(), played.frames().clone());
        let [damaged, ..] = [&played, &branch, &played].map(|recording| store.save_match(recording).unwrap());
        let marks = |store: &Store| Vec::from_iter(store.matches("").unwrap().iter().map(StoredMatch::departure));
        assert_eq!(marks(&store), [None, Some("what if"), None]);

        let older = format!(
            "ALTER TABLE matches DROP live_orders; ALTER TABLE matches DROP branched; PRAGMA user_version = 3;
             UPDATE recordings SET bytes = x'00' WHERE id = {damaged}"
        );
        store.connection.execute_batch(crate::store::tests::WITHOUT_ORDERS).unwrap();
        store.connection.execute_batch(&older).unwrap();
        assert_eq!(marks(&Store::open(store.path()).unwrap()), [None, Some("what if"), None]);
    }

    #[test]
    fn a_match_is_stored_and_deleted_whole_or_not_at_all() {
        let (_folder, store) = Store::temporary();
        let id = save(&store, ["NOR", "CAS"], 1);
        let refused = store.delete_matches(&[id, MatchId(99)]).unwrap_err();
        assert_eq!(
            (refused.to_string(), store.matches("").unwrap().len()),
            ("there is no stored match 99".to_owned(), 1)
        );
        store.delete_matches(&[id, id]).unwrap();
        assert!(matches!(store.recording(id), Err(StoreError::NoSuchMatch(_))));

        let full = "CREATE TRIGGER full BEFORE INSERT ON recordings BEGIN SELECT RAISE(ABORT, 'no room'); END";
        store.connection.execute_batch(full).unwrap();
        assert!(store.save_match(&short_recording(20)).is_err());
        assert_eq!(store.matches("").unwrap(), []);
    }
}
