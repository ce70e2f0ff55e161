//! Opening a database and bringing its tables up to date.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::sync::LazyLock;
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OptionalExtension, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::{Fault, backup, history};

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
    connection.set_prepared_statement_cache_capacity(32);
    // Otherwise SQLite plans a cached statement anew for each value that is bound to it.
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.set_transaction_behavior(TransactionBehavior::Immediate);
    let version = checked_version(&connection)?;
    check_pages(&connection)?;
    if (1..MIGRATIONS.len()).contains(&version) {
        backup::before_migration(&connection, &path, version)?;
    }
    if version < MIGRATIONS.len()
        && let Err(error) = Migrations::from_slice(&*MIGRATIONS).to_latest(&mut connection)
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

/// Writing to a damaged file would spoil what could still be rescued. The recordings and transcripts may be
/// gigabytes, so each is checked only when it is opened, by its own checksum.
fn check_pages(connection: &Connection) -> Result<(), Fault> {
    let mut faults = connection.prepare(
        "SELECT quick_check FROM pragma_table_list AS tables, pragma_quick_check(tables.name)
         WHERE tables.schema = 'main' AND tables.name NOT IN ('recordings', 'transcripts') AND quick_check != 'ok'",
    )?;
    let fault: Option<String> = faults.query_row([], |row| row.get(0)).optional()?;
    fault.map_or(Ok(()), |fault| Err(Fault::Damaged(fault.replace('\n', " "))))
}

/// Whether the file is anybody's SQLite database, which no export should replace.
pub(crate) fn is_database(path: &Path) -> bool {
    const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";
    let mut header = [0; SQLITE_HEADER.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header == *SQLITE_HEADER
}
