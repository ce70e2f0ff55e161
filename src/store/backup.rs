//! Copies of the whole database, and putting one in the place of a database that cannot be used.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rusqlite::Connection;
use touchline_text::t;

use super::files::{self, is_taken};
use super::{Fault, Store, StoreError, schema};

/// A copy is written to `NAME.XXXXXXXX.part`, with so many random characters, until it is whole.
const DRAFT_ENDING: &str = ".part";
const DRAFT_TAG: usize = 8;
/// Between looks at whether a backup is to stop.
const POLL: Duration = Duration::from_millis(20);

impl Store {
    /// Writes a consistent copy, even while another program is making changes. The copy appears
    /// whole or not at all, and never in place of a file that is there.
    pub fn back_up(&self, to: impl AsRef<Path>) -> Result<(), StoreError> {
        copy(&self.connection, &self.path, to.as_ref()).map_err(|fault| fault.at(&self.path))
    }

    /// The same for a database that is not open, which is not upgraded. It gives up once `stop` is set.
    pub(crate) fn back_up_file(path: &Path, to: &Path, stop: &AtomicBool) -> Result<(), StoreError> {
        let attempt = || {
            let (connection, version) = schema::open_as_it_is(path)?;
            if version == 0 {
                return Err(Fault::Damaged(t!("store-empty").to_owned()));
            }
            let interrupt = connection.get_interrupt_handle();
            std::thread::scope(|scope| {
                let copying = scope.spawn(move || copy(&connection, path, to));
                while !copying.is_finished() {
                    std::thread::sleep(POLL);
                    if stop.load(Ordering::Relaxed) {
                        interrupt.interrupt();
                    }
                }
                copying.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        };
        attempt().map_err(|fault| fault.at(path))
    }
}

#[cfg(feature = "gui")]
impl Store {
    /// The name that [`Self::replace`] gives to the file at `path`.
    pub(crate) fn set_aside_as(path: &Path) -> PathBuf {
        unused(path, "unusable", "db")
    }

    /// The copies that were made before upgrades, the newest first.
    pub(crate) fn copies_beside(path: &Path) -> Vec<PathBuf> {
        let mut copies = beside(path, |ending| ending.starts_with('v') && ending.ends_with(".bak"));
        copies.sort_by_key(|copy| std::cmp::Reverse(copy.metadata().and_then(|it| it.modified()).ok()));
        copies
    }

    /// Sets the file at `path` aside, and opens a copy of `backup` there, or else a new database.
    /// Nothing is moved unless the backup is sound.
    pub(crate) fn replace(path: &Path, backup: Option<&Path>) -> Result<Self, StoreError> {
        let staged = unused(path, "restored", "db");
        if let Some(backup) = backup {
            Self::back_up_file(backup, &staged, &AtomicBool::new(false))?;
        }
        let moved = files::rename(path, &Self::set_aside_as(path));
        let moved = moved.and_then(|()| backup.map_or(Ok(()), |_| fs::rename(&staged, path)));
        moved.inspect_err(|_| drop(fs::remove_file(&staged))).map_err(|error| Fault::from(error).at(path))?;
        Self::open(path)
    }
}

/// The same for any other database.
#[cfg(feature = "server")]
pub(crate) fn copy_database(connection: &Connection, original: &Path, to: &Path) -> Result<(), StoreError> {
    copy(connection, original, to).map_err(|fault| fault.at(original))
}

/// To `touchline.db.v1.bak`, say, or else `touchline.db.v1-2.bak`.
pub(super) fn before_migration(connection: &Connection, path: &Path, version: usize) -> Result<PathBuf, Fault> {
    let to = unused(path, &format!("v{version}"), "bak");
    copy(connection, path, &to).map(|()| to)
}

fn unused(path: &Path, mark: &str, ending: &str) -> PathBuf {
    let name = |nth| {
        path.with_added_extension(if nth == 1 { format!("{mark}.{ending}") } else { format!("{mark}-{nth}.{ending}") })
    };
    (1_u32..).map(name).find(|name| !is_taken(name)).unwrap_or_default()
}

/// The files whose names are this one's, a dot, and an ending that is `wanted`.
fn beside(path: &Path, wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let path = std::path::absolute(path).unwrap_or_default();
    let start = format!("{}.", path.to_string_lossy());
    let entries = path.parent().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten().flatten();
    entries
        .map(|entry| entry.path())
        .filter(|it| it.to_string_lossy().strip_prefix(&start).is_some_and(&wanted))
        .collect()
}

/// Also those of an earlier backup to this file, which was killed.
fn remove_drafts(to: &Path) {
    let is_draft = |ending: &str| {
        ending.split_at_checked(DRAFT_TAG).is_some_and(|(tag, rest)| {
            tag.bytes().all(|byte| byte.is_ascii_hexdigit()) && rest.trim_end_matches("-journal") == DRAFT_ENDING
        })
    };
    beside(to, is_draft).into_iter().for_each(|draft| drop(fs::remove_file(draft)));
}

fn copy(connection: &Connection, original: &Path, to: &Path) -> Result<(), Fault> {
    let written = match () {
        () if files::is_journal(to) => Err(io::Error::other(t!("store-name-of-journal"))),
        () if is_taken(to) => Err(io::ErrorKind::AlreadyExists.into()),
        () => write(connection, original, to),
    };
    written.map_err(|error| {
        let taken = error.kind() == io::ErrorKind::AlreadyExists;
        let cause = if taken { t!("store-name-taken").to_owned() } else { error.to_string() };
        StoreError::NotCopied { to: to.to_owned(), cause }.into()
    })
}

fn write(connection: &Connection, original: &Path, to: &Path) -> io::Result<()> {
    remove_drafts(to);
    let to = std::path::absolute(to)?;
    let name = to.with_added_extension(format!("{:0DRAFT_TAG$x}{DRAFT_ENDING}", rand::random::<u32>()));
    let (file, draft) = (create_private(&name)?, tempfile::TempPath::try_from_path(&name)?);
    // As bytes, since a path need not be UTF-8.
    let filled = connection.execute("VACUUM INTO CAST(? AS TEXT)", [name.as_os_str().as_encoded_bytes()]);
    filled.inspect_err(|_| remove_drafts(&to)).map_err(io::Error::other)?;
    // Some file systems, such as a memory stick's, keep no rights.
    file.set_permissions(fs::metadata(original)?.permissions()).ok();
    file.sync_all()?;
    drop(file);
    draft.persist_noclobber(&to)?;
    files::sync_folder_of(&to);
    Ok(())
}

fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}
