//! `touchline backup`

use std::io::Write;
use std::path::PathBuf;

use super::{Database, Failure, outputs};

#[derive(clap::Args)]
pub(super) struct Backup {
    /// Where to write the copy; nothing may be there yet
    file: PathBuf,
}

impl Backup {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let original = database.path()?;
        // Opening it would make a new one, and a copy of that would pass for a backup.
        if !original.exists() {
            return Err(format!("there is no database at {}", original.display()).into());
        }
        if outputs::is_standard_output(&self.file) {
            return Err("a backup needs a file, not standard output".into());
        }
        database.store()?.back_up(&self.file)?;
        Ok(writeln!(out, "Copied {} to {}.", original.display(), self.file.display())?)
    }
}
