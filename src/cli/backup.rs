//! `touchline backup`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGINT, SIGTERM};

use super::{Database, Failure, outputs};
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Backup {
    /// Where to write the copy; nothing may be there yet
    file: PathBuf,
}

impl Backup {
    pub fn run(self, database: &Database, out: &mut impl Write) -> Result<(), Failure> {
        let original = database.path()?;
        // Opening it would make a new one, and a copy of that would pass for a backup.
        if !original.exists() {
            return Err(format!("there is no database at {}", original.display()).into());
        }
        if outputs::is_standard_output(&self.file) {
            return Err("a backup needs a file, not standard output".into());
        }
        // So that a backup that is stopped takes its half-written file away.
        let stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, stop.clone()).ok();
        }
        Store::back_up_file(&original, &self.file, &stop)?;
        Ok(writeln!(out, "Copied {} to {}.", original.display(), self.file.display())?)
    }
}
