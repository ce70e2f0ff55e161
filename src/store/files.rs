//! The files that make up a database.

use std::ffi::OsString;
use std::fs::File;
use std::io::{ErrorKind, Read};
use std::path::{Path, PathBuf};

/// What SQLite adds to a database's name for the files that it keeps beside it.
const JOURNALS: [&str; 3] = ["-wal", "-shm", "-journal"];

/// Whether the file is anybody's SQLite database, or a part of one, which no export should replace.
pub(crate) fn is_database(path: &Path) -> bool {
    has_sqlites_header(path) || is_journal(path)
}

fn has_sqlites_header(path: &Path) -> bool {
    const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";
    let mut header = [0; SQLITE_HEADER.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header == *SQLITE_HEADER
}

/// Whether SQLite would take a file of this name for a database's own. It need not be there yet.
pub(super) fn is_journal(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    // The database is not opened: closing any handle to it would drop this program's locks.
    JOURNALS.iter().filter_map(|ending| name.strip_suffix(ending)).any(|name| path.with_file_name(name).is_file())
}

pub(super) fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn journals(path: &Path) -> [PathBuf; 3] {
    JOURNALS.map(|ending| OsString::from_iter([path.as_os_str(), ending.as_ref()]).into())
}

pub(super) fn has_journal(path: &Path) -> bool {
    journals(path).iter().any(|journal| is_taken(journal))
}

pub(super) fn is_in_a_read_only_folder(path: &Path) -> bool {
    let trial = std::path::absolute(path).and_then(|path| tempfile::tempfile_in(path.parent().unwrap_or(&path)));
    trial.is_err_and(|error| matches!(error.kind(), ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem))
}

/// With its journals, which would spoil the next database of that name.
#[cfg(feature = "gui")]
pub(super) fn rename(from: &Path, to: &Path) -> std::io::Result<()> {
    let parts = std::iter::once((from.to_owned(), to.to_owned())).chain(journals(from).into_iter().zip(journals(to)));
    parts.filter(|(from, _)| is_taken(from)).try_for_each(|(from, to)| std::fs::rename(from, to))
}

/// Makes a new name outlast a power cut, on the systems that can.
pub(crate) fn sync_folder_of(path: &Path) {
    let folder = std::path::absolute(path).ok().and_then(|path| File::open(path.parent()?).ok());
    folder.inspect(|folder| drop(folder.sync_all()));
}
