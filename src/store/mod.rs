//! The SQLite database that keeps teams, matches, competitions, careers and settings.
//!
//! Every change is one transaction, so the app and the command line can use one database at once.

mod backup;
mod careers;
mod changes;
mod competitions;
mod error;
mod files;
mod history;
mod ids;
mod read;
mod schema;
#[cfg(test)]
mod tests;
mod write;

use std::path::{Path, PathBuf};

use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior};

use crate::club::{Team, name_key};
use crate::formats::sample_teams;
#[cfg(feature = "server")]
pub(crate) use backup::copy_database;
pub(crate) use careers::{CareerId, CareerMatch, StoredCareer};
pub(crate) use changes::Change;
pub(crate) use competitions::{CompetitionId, PreparedResult, StoredCompetition};
use error::Fault;
pub use error::StoreError;
pub(crate) use files::{is_database, sync_folder_of};
pub use history::StoredMatch;
pub use ids::{MatchId, TeamId};
pub(crate) use read::TeamList;

/// An open database.
#[derive(Debug)]
pub struct Store {
    connection: Connection,
    path: PathBuf,
}

impl Store {
    /// Opens the database, or makes it with the sample teams. An older one is copied, and then
    /// upgraded. A file that is damaged, from a newer version or not Touchline's is left untouched.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, StoreError> {
        let path = path.as_ref().to_owned();
        let connection = schema::connect(&path).map_err(|fault| fault.at(&path))?;
        let store = Self { connection, path };
        store.add_samples_once()?;
        Ok(store)
    }

    fn add_samples_once(&self) -> Result<(), StoreError> {
        const DUE: &str = "store.samples_due";
        // Read first, so that a database that needs nothing can be opened without the right to write.
        if self.setting(DUE)?.is_none() {
            return Ok(());
        }
        self.change(|db| {
            if db.execute("DELETE FROM settings WHERE key = ?", [DUE])? > 0 {
                for team in sample_teams() {
                    write::put(db, None, &team)?;
                }
            }
            Ok(())
        })
    }

    /// `touchline.db` in the platform's data folder.
    pub fn default_path() -> Result<PathBuf, StoreError> {
        let folders = directories::ProjectDirs::from("", "", "Touchline").ok_or(StoreError::NoDataFolder)?;
        Ok(folders.data_dir().join("touchline.db"))
    }

    /// The file that it was opened from.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Every team, oldest first.
    pub fn teams(&self) -> Result<Vec<(TeamId, Team)>, StoreError> {
        self.read(|db| read::teams(db, "SELECT id FROM teams ORDER BY id", []))
    }

    /// The same, without those that are damaged.
    pub(crate) fn readable_teams(&self) -> Result<TeamList, StoreError> {
        self.read(|db| Ok(read::readable_teams(db, "SELECT id FROM teams ORDER BY id", [])?))
    }

    /// The team that has this short name, or else this full name, in any letter case.
    pub fn find(&self, name: &str) -> Result<Option<(TeamId, Team)>, StoreError> {
        if let Some(found) = self.with_short_name(name)? {
            return Ok(Some(found));
        }
        let mut found = self.read(|db| read::teams(db, "SELECT id FROM teams WHERE name_key = ?", [name_key(name)]))?;
        if found.len() > 1 {
            let short_names = found.into_iter().map(|(_, team)| team.short_name).collect();
            return Err(StoreError::Ambiguous { name: name.to_owned(), short_names });
        }
        Ok(found.pop())
    }

    pub(crate) fn with_short_name(&self, short_name: &str) -> Result<Option<(TeamId, Team)>, StoreError> {
        let ids = "SELECT id FROM teams WHERE short_name_key = ?";
        Ok(self.read(|db| read::teams(db, ids, [name_key(short_name)]))?.pop())
    }

    /// Stores a new team, drafts included.
    pub fn insert(&self, team: &Team) -> Result<TeamId, StoreError> {
        self.change(|db| write::put(db, None, team))
    }

    /// A number that changes whenever another connection changes the database.
    pub(crate) fn foreign_changes(&self) -> Result<i64, StoreError> {
        self.read(|db| Ok(db.pragma_query_value(None, "data_version", |row| row.get(0))?))
    }

    /// What was last set for this key.
    pub(crate) fn setting(&self, key: &str) -> Result<Option<String>, StoreError> {
        self.read(|db| {
            Ok(db.query_row("SELECT value FROM settings WHERE key = ?", [key], |row| row.get(0)).optional()?)
        })
    }

    /// A setting that names a team.
    pub(crate) fn team_setting(&self, key: &str) -> Option<TeamId> {
        self.setting(key).ok()??.parse().ok().map(TeamId)
    }

    pub(crate) fn set_team_setting(&self, key: &str, team: Option<TeamId>) -> Result<(), StoreError> {
        self.set_setting(key, &team.map(|id| id.0.to_string()).unwrap_or_default())
    }

    /// Remembers a value under a key.
    pub(crate) fn set_setting(&self, key: &str, value: &str) -> Result<(), StoreError> {
        self.change(|db| Ok(db.execute("INSERT OR REPLACE INTO settings VALUES (?, ?)", [key, value]).map(drop)?))
    }

    /// After a deletion, which stands even if this fails.
    fn give_back_disk_space(&self) {
        // A database from the first release has to be rebuilt once before it can shrink.
        if self.connection.pragma_query_value(None, "auto_vacuum", |row| row.get(0)) == Ok(0) {
            self.connection.execute_batch("PRAGMA auto_vacuum = FULL; VACUUM").ok();
        }
        self.connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(())).ok();
    }

    /// One transaction, so that a team is never read halfway through another program's save.
    fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Fault>) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    /// Takes the write lock first: SQLite waits for a lock, but not to upgrade one.
    fn change<T>(&self, work: impl FnOnce(&Connection) -> Result<T, Fault>) -> Result<T, StoreError> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    fn transact<T>(
        &self,
        behaviour: TransactionBehavior,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, StoreError> {
        let attempt = || {
            let transaction = Transaction::new_unchecked(&self.connection, behaviour)?;
            let result = work(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        attempt().map_err(|fault: Fault| fault.at(&self.path))
    }
}

#[cfg(test)]
impl Store {
    /// A new database, which lasts as long as its folder.
    pub(crate) fn temporary() -> (tempfile::TempDir, Self) {
        let folder = tempfile::tempdir().unwrap();
        let store = Self::open(folder.path().join("new folder/touchline.db")).unwrap();
        (folder, store)
    }

    /// Replaces a stored team, drafts included.
    pub(crate) fn update(&self, id: TeamId, team: &Team) -> Result<(), StoreError> {
        self.change(|db| match db.prepare("SELECT 1 FROM teams WHERE id = ?")?.exists([id.0])? {
            true => write::put(db, Some(id), team).map(drop),
            false => Err(StoreError::Deleted.into()),
        })
    }

    /// Deletes a team with its players, tactics and strategies. One that is already gone is no error.
    pub(crate) fn delete(&self, id: TeamId) -> Result<(), StoreError> {
        self.change(|db| Ok(db.execute("DELETE FROM teams WHERE id = ?", [id.0]).map(drop)?))
    }
}
