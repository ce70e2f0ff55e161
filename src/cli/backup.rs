//! `touchline backup`

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use signal_hook::consts::{SIGINT, SIGTERM};
use touchline_text::t;

use super::{Database, Failure, outputs};
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Backup {
    /// The file to write the backup to; it must not exist yet
    file: PathBuf,
}

impl Backup {
    pub fn run(self, database: &Database, out: &mut impl Write) -> Result<(), Failure> {
        let original = database.path()?;
        // Opening it would make a new one, and a copy of that would pass for a backup.
        if !original.exists() {
            return Err(t!("cli-backup-no-database", path = original.display()).into());
        }
        if outputs::is_standard_output(&self.file) {
            return Err(t!("cli-backup-needs-file").into());
        }
        // So that a backup that is stopped takes its half-written file away.
        let stop = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM] {
            signal_hook::flag::register(signal, stop.clone()).ok();
        }
        Store::back_up_file(&original, &self.file, &stop)?;
        Ok(writeln!(out, "{}", t!("cli-backup-done", original = original.display(), copy = self.file.display()))?)
    }
}
