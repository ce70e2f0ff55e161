//! `touchline report`

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use touchline_text::t;

use super::Failure;
use super::batch_report::BatchReport;
use super::notices::note;
use crate::formats::results::Shards;

#[derive(clap::Args)]
pub(super) struct Report {
    /// Files written by `batch --results`, in any order (`-` for standard input)
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
}

impl Report {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let mut shards = Shards::default();
        for path in &self.files {
            let bytes = read(path).map_err(|error| t!("cli-cannot-read", path = path.display(), error))?;
            if shards.add(&bytes, &path.display().to_string())? == 0 {
                note(t!("cli-report-empty-file", path = path.display()));
            }
        }
        let (setup, seeds, summary) = shards.merge().ok_or(t!("cli-report-no-matches"))?;
        let ([first, last], matches) = (seeds, u64::from(summary.record.matches()));
        if last - first >= matches {
            note(t!("cli-report-missing-seeds", count = last - first - (matches - 1), first, last));
        }
        Ok(BatchReport { setup, seeds, summary }.write(self.json, out)?)
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path == Path::new("-") { io::stdin().read_to_end(&mut bytes).map(|_| bytes) } else { fs::read(path) }
}
