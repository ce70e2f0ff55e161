//! Opening a database and bringing its tables up to date.

use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use rusqlite::backup::Backup;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, MAIN_DB, OptionalExtension, TransactionBehavior};
use rusqlite_migration::{M, Migrations};
use touchline_text::t;

use super::{Fault, backup, files, history};

/// Append only: a migration that has been released is never edited.
static MIGRATIONS: LazyLock<[M<'_>; 5]> = LazyLock::new(|| {
    [
        M::up(include_str!("migrations/01-teams.sql")),
        M::up(include_str!("migrations/02-history.sql")),
        M::up(include_str!("migrations/03-competitions.sql")),
        M::up_with_hook(include_str!("migrations/04-departures.sql"), |db| Ok(history::note_departures(db)?)),
        M::up(include_str!("migrations/05-orders.sql")),
    ]
});
/// Set by the first migration, to tell our files from other programs'.
const APPLICATION_ID: i64 = 1_414_286_156;
/// How long to wait for another program to finish its change.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);
/// The bytes that the write-ahead log is cut back to after a large change.
const LOG_SIZE: i64 = 4 << 20;

pub(super) fn connect(path: &Path) -> Result<Connection, Fault> {
    if let Some(folder) = std::path::absolute(path)?.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let (mut connection, version) = open_as_it_is(path)?;
    if version < MIGRATIONS.len() && (connection.is_readonly(MAIN_DB)? || files::is_in_a_read_only_folder(path)) {
        connection = upgraded_copy(&connection)?;
    } else if version < MIGRATIONS.len() {
        upgrade(&mut connection, path, version)?;
    }
    // With this log a long read holds up no writer. If it cannot be had now, a later start will try again.
    connection.pragma_update(None, "journal_mode", "WAL").ok();
    connection.pragma_update(None, "journal_size_limit", LOG_SIZE)?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(connection)
}

/// A sound database of ours, and its version.
pub(super) fn open_as_it_is(path: &Path) -> Result<(Connection, usize), Fault> {
    // An absolute path is never taken for a URI or for ":memory:".
    let path = std::path::absolute(path)?;
    if path.is_dir() {
        return Err(Fault::Unavailable(t!("store-is-folder").to_owned()));
    }
    let mut connection = configured(Connection::open(&path)?)?;
    // SQLite would fail to make its log, or leave a read-only one behind, unless it is told that nothing will change.
    if !files::has_journal(&path) && (connection.is_readonly(MAIN_DB)? || files::is_in_a_read_only_folder(&path)) {
        let escaped: String = path.as_os_str().as_encoded_bytes().iter().map(|byte| format!("%{byte:02X}")).collect();
        connection = configured(Connection::open(format!("file:{escaped}?mode=ro&immutable=1"))?)?;
    }
    let refusal = connection.query_row("PRAGMA schema_version", [], |_| Ok(())).err();
    let cause = refusal.and_then(|error| error.sqlite_error_code());
    // On a full disk it cannot make the log's index, and keeps that in memory only if it has the file to itself.
    if matches!(cause, Some(ErrorCode::SystemIoFailure | ErrorCode::DiskFull)) {
        connection = configured(Connection::open(&path)?)?;
        connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    }
    let version = checked_version(&connection)?;
    check_pages(&connection)?;
    Ok((connection, version))
}

fn configured(mut connection: Connection) -> rusqlite::Result<Connection> {
    connection.set_prepared_statement_cache_capacity(32);
    // Otherwise SQLite plans a cached statement anew for each value that is bound to it.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    Ok(connection)
}

fn upgrade(connection: &mut Connection, path: &Path, version: usize) -> Result<(), Fault> {
    let copy = if version == 0 {
        // It can be set only before the first table is made.
        connection.pragma_update(None, "auto_vacuum", "FULL").ok();
        None
    } else {
        // Under the write lock, so that two programs do not make one copy at once. That takes a second connection.
        let lock = connection.transaction()?;
        let is_due = checked_version(&lock)? == version;
        is_due
            .then(|| {
                backup::before_migration(&configured(Connection::open(std::path::absolute(path)?)?)?, path, version)
            })
            .transpose()?
    };
    match Migrations::from_slice(&*MIGRATIONS).to_latest(connection) {
        // Another program may have got there first.
        Err(error) if checked_version(connection)? < MIGRATIONS.len() => {
            // The database is as it was, and each start would leave another copy.
            copy.inspect(|copy| drop(std::fs::remove_file(copy)));
            Err(error.into())
        }
        _ => Ok(()),
    }
}

/// For a read-only database. The copy is a temporary file, and refuses changes as the original would.
fn upgraded_copy(original: &Connection) -> Result<Connection, Fault> {
    let mut copy = configured(Connection::open("")?)?;
    Backup::new(original, &mut copy)?.run_to_completion(i32::MAX, Duration::ZERO, None)?;
    Migrations::from_slice(&*MIGRATIONS).to_latest(&mut copy)?;
    copy.pragma_update(None, "query_only", true)?;
    Ok(copy)
}

/// The number of migrations applied, if the file is ours or empty, and not too new.
fn checked_version(connection: &Connection) -> Result<usize, Fault> {
    let (application, version, tables): (i64, i64, i64) = connection.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if application != APPLICATION_ID && (application, version, tables) != (0, 0, 0) {
        return Err(Fault::Damaged(t!("store-foreign-tables").to_owned()));
    }
    usize::try_from(version).ok().filter(|&version| version <= MIGRATIONS.len()).ok_or(Fault::Newer)
}

/// Writing to a damaged file would spoil what could still be rescued. The recordings and transcripts may be
/// gigabytes, so each is checked only when it is opened, by its own checksum.
fn check_pages(connection: &Connection) -> Result<(), Fault> {
    let mut faults = connection.prepare(
        "SELECT quick_check FROM pragma_table_list AS tables, pragma_quick_check(tables.name)
         WHERE tables.schema = 'main' AND tables.name NOT IN ('recordings', 'transcripts', 'career_matches') AND quick_check != 'ok'",
    )?;
    let fault: Option<String> = faults.query_row([], |row| row.get(0)).optional()?;
    fault.map_or(Ok(()), |fault| Err(Fault::Damaged(fault.replace('\n', " "))))
}
