//! Copies of the whole database.

use std::fs::{self, File};
use std::path::Path;

use rusqlite::Connection;

use super::{Fault, Store, StoreError};

impl Store {
    /// Writes a consistent copy, even while another program is making changes. The copy appears
    /// whole or not at all, and never in place of a file that is there.
    pub fn back_up(&self, to: impl AsRef<Path>) -> Result<(), StoreError> {
        copy(&self.connection, to.as_ref()).map_err(|fault| fault.at(&self.path))
    }
}

/// To `touchline.db.v1.bak`, say, or else `touchline.db.v1-2.bak`.
pub(super) fn before_migration(connection: &Connection, path: &Path, version: usize) -> Result<(), Fault> {
    let name = |nth| {
        path.with_added_extension(if nth == 1 { format!("v{version}.bak") } else { format!("v{version}-{nth}.bak") })
    };
    copy(connection, &(1_u32..).map(name).find(|name| !is_taken(name)).unwrap_or_default())
}

fn is_taken(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn copy(connection: &Connection, to: &Path) -> Result<(), Fault> {
    let failed = |cause: String| Fault::from(StoreError::NotCopied { to: to.to_owned(), cause });
    if is_taken(to) {
        return Err(failed("something of that name is there already".to_owned()));
    }
    let draft = std::path::absolute(to)?.with_added_extension(format!("{:08x}.part", rand::random::<u32>()));
    let file = File::create_new(&draft).map_err(|error| failed(error.to_string()))?;
    // As bytes, since a path need not be UTF-8.
    let filled = connection.execute("VACUUM INTO CAST(? AS TEXT)", [draft.as_os_str().as_encoded_bytes()]);
    let synced =
        filled.map_err(|error| error.to_string()).and_then(|_| file.sync_all().map_err(|error| error.to_string()));
    drop(file);
    let kept = synced.and_then(|()| fs::rename(&draft, to).map_err(|error| error.to_string()));
    kept.inspect_err(|_| drop(fs::remove_file(&draft))).map_err(failed)
}
