//! The server's database. Each function takes a transaction, and holds the rules of what it changes.

pub mod accounts;
pub mod challenges;
pub mod competitions;
pub mod matches;
pub mod rounds;
pub mod teams;

use std::path::{Path, PathBuf};
use std::time::Duration;

use jiff::Timestamp;
use parking_lot::Mutex;
use rusqlite::{Connection, OptionalExtension, Params, Row, Transaction, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use serde::de::DeserializeOwned;
use touchline_text::t;

use super::error::{Error, Result};
use super::limits::{DAY, DAYS_AHEAD};

pub const FILE: &str = "server.db";
/// The reads that run at once.
pub const READERS: usize = 4;
/// Append only: a migration that has been released is never edited.
const MIGRATIONS: &[M<'static>] = &[M::up(include_str!("migrations/01-first.sql"))];
/// Set by the first migration.
const APPLICATION_ID: i64 = 1_414_286_163;

pub struct Database {
    path: PathBuf,
    writer: Mutex<Connection>,
    /// Those that are not in use.
    readers: Mutex<Vec<Connection>>,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self> {
        let path = std::path::absolute(folder)?.join(FILE);
        let attempt = || -> Result<_> {
            create_private(&path)?;
            let mut writer = connect(&path)?;
            migrate(&mut writer, &path)?;
            writer.pragma_update(None, "journal_mode", "WAL")?;
            writer.pragma_update(None, "journal_size_limit", 16 << 20)?;
            Ok(writer)
        };
        let named = |error: Error| Error::internal(format_args!("{}: {}", path.display(), error.with_its_cause()));
        Ok(Self { writer: Mutex::new(attempt().map_err(named)?), readers: Mutex::default(), path })
    }

    pub fn read<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        let idle = self.readers.lock().pop();
        let reader = idle.map_or_else(|| connect(&self.path), Ok)?;
        let result = transact(&reader, TransactionBehavior::Deferred, work);
        self.readers.lock().push(reader);
        result
    }

    pub fn write<T>(&self, work: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        transact(&self.writer.lock(), TransactionBehavior::Immediate, work)
    }

    pub fn back_up(&self, to: &Path) -> Result<()> {
        crate::store::copy_database(&connect(&self.path)?, &self.path, to).map_err(Error::invalid)
    }
}

fn transact<T>(
    connection: &Connection,
    behaviour: TransactionBehavior,
    work: impl FnOnce(&Connection) -> Result<T>,
) -> Result<T> {
    let transaction = Transaction::new_unchecked(connection, behaviour)?;
    let result = work(&transaction)?;
    transaction.commit()?;
    Ok(result)
}

/// SQLite gives its log the rights of the file.
fn create_private(path: &Path) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), std::fs::create_dir_all)?;
    let mut options = std::fs::File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.append(true).create(true).open(path).map(drop)
}

fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.set_prepared_statement_cache_capacity(64);
    connection.busy_timeout(Duration::from_secs(10))?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(connection)
}

fn migrate(connection: &mut Connection, path: &Path) -> Result<()> {
    let sql = "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
    match connection.query_row(sql, [], |row| <(i64, u32, i64)>::try_from(row))? {
        (0, 0, 0) => {}
        (APPLICATION_ID, version, _) if version as usize == MIGRATIONS.len() => return Ok(()),
        (APPLICATION_ID, version, _) if (version as usize) < MIGRATIONS.len() => {
            let copy = path.with_added_extension(format!("v{version}-{}.bak", now()));
            crate::store::copy_database(connection, path, &copy).map_err(Error::invalid)?;
        }
        (APPLICATION_ID, ..) => return Err(Error::invalid(t!("server-database-newer"))),
        _ => return Err(Error::invalid(t!("server-database-foreign"))),
    }
    Migrations::from_slice(MIGRATIONS).to_latest(connection).map_err(Error::internal)
}

/// Recordings go a few at a time, so that other writes do not wait for long.
pub fn drop_what_has_expired(db: &Connection) -> Result<()> {
    execute(db, "DELETE FROM tokens WHERE expires <= ?", [now()])?;
    execute(
        db,
        "DELETE FROM recordings WHERE match IN (SELECT match FROM recordings WHERE expires <= ? LIMIT 500)",
        [now()],
    )?;
    challenges::expire(db)
}

pub fn now() -> i64 {
    Timestamp::now().as_second()
}

pub fn time(seconds: i64) -> Timestamp {
    Timestamp::from_second(seconds).unwrap_or(Timestamp::MAX)
}

/// As whole seconds, rounded up so that nothing happens early.
fn checked_time(at: Timestamp) -> Result<i64> {
    match at.as_second() + i64::from(at.subsec_nanosecond() > 0) {
        seconds if seconds <= now() => Err(Error::invalid(t!("server-time-past"))),
        seconds if seconds > now() + DAYS_AHEAD * DAY => {
            Err(Error::invalid(t!("server-time-too-far", days = DAYS_AHEAD)))
        }
        seconds => Ok(seconds),
    }
}

/// Gives the rows that it changed.
fn execute(db: &Connection, sql: &str, values: impl Params) -> Result<usize> {
    Ok(db.prepare_cached(sql)?.execute(values)?)
}

fn all<T>(db: &Connection, sql: &str, values: impl Params, read: impl FnMut(&Row) -> Result<T>) -> Result<Vec<T>> {
    db.prepare_cached(sql)?.query_and_then(values, read)?.collect()
}

/// The first row, as a tuple.
fn first<T: for<'a> TryFrom<&'a Row<'a>, Error = rusqlite::Error>>(
    db: &Connection,
    sql: &str,
    values: impl Params,
) -> Result<Option<T>> {
    Ok(db.prepare_cached(sql)?.query_row(values, |row| T::try_from(row)).optional()?)
}

fn count(db: &Connection, sql: &str, values: impl Params) -> Result<u32> {
    Ok(first::<(u32,)>(db, sql, values)?.map_or(0, |row| row.0))
}

fn from_json<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    Ok(serde_json::from_str(row.get_ref(column)?.as_str().map_err(Error::internal)?)?)
}

/// An enum of the API, from its word.
fn from_word<T: DeserializeOwned>(row: &Row, column: usize) -> Result<T> {
    Ok(serde_json::from_value(row.get::<_, String>(column)?.into())?)
}
