//! What whoever runs the server can do to its database, whether or not it is running.

use std::path::Path;

use touchline_text::t;

use super::error::{Error, Result};
use super::secrets;
use super::store::{self, Database, accounts};

/// Gives the new one. He is signed out everywhere.
pub fn reset_password(folder: &Path, name: &str) -> Result<String> {
    let (database, password) = (open(folder)?, secrets::new_id());
    let hash = secrets::hash_password(&password)?;
    database.write(|db| accounts::set_password(db, &accounts::named(db, name)?, &hash, None)).map(|()| password)
}

pub fn set_banned(folder: &Path, name: &str, banned: bool) -> Result<()> {
    open(folder)?.write(|db| accounts::set_banned(db, &accounts::named(db, name)?, banned))
}

pub fn back_up(folder: &Path, to: &Path) -> Result<()> {
    open(folder)?.back_up(to)
}

/// A mistyped folder must not get a new database.
fn open(folder: &Path) -> Result<Database> {
    if !folder.join(store::FILE).exists() {
        return Err(Error::invalid(t!("server-no-database", folder = folder.display())));
    }
    Database::open(folder)
}
