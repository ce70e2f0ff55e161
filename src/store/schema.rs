//! Opening a database and bringing its tables up to date.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::Fault;

/// Append only: a migration that has been released is never edited.
const MIGRATIONS: &[M<'_>] = &[M::up(include_str!("migrations/01-teams.sql"))];
/// Set by the first migration, to tell our files from other programs'.
const APPLICATION_ID: i64 = 1_414_286_156;
/// How long to wait for another program to finish its change.
const BUSY_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) fn connect(path: &Path) -> Result<Connection, Fault> {
    // An absolute path is never taken for a URI or for ":memory:".
    let path = std::path::absolute(path)?;
    if path.is_dir() {
        return Err(Fault::Unavailable("it is a folder".to_owned()));
    }
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder)?;
    }
    let mut connection = Connection::open(&path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    let version = checked_version(&connection)?;
    check_pages(&connection)?;
    if version < MIGRATIONS.len()
        && let Err(error) = Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)
        // Another program may have got there first.
        && checked_version(&connection)? < MIGRATIONS.len()
    {
        return Err(error.into());
    }
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(connection)
}

/// The number of migrations applied, if the file is ours or empty, and not too new.
fn checked_version(connection: &Connection) -> Result<usize, Fault> {
    let (application, version, tables): (i64, i64, i64) = connection.query_row(
        "SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    if application != APPLICATION_ID && (application, version, tables) != (0, 0, 0) {
        return Err(Fault::Damaged("it holds another program's tables".to_owned()));
    }
    usize::try_from(version).ok().filter(|&version| version <= MIGRATIONS.len()).ok_or(Fault::Newer)
}

/// Writing to a damaged file would spoil what could still be rescued.
fn check_pages(connection: &Connection) -> Result<(), Fault> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(Fault::Damaged(verdict.replace('\n', " "))) }
}
