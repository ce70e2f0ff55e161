//! `touchline report`

use std::fs;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Failure;
use super::batch_report::BatchReport;
use crate::formats::results::Shards;

#[derive(clap::Args)]
pub(super) struct Report {
    /// Files that `batch --results` wrote, in any order (`-` for standard input)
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
            let bytes = read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))?;
            if shards.add(&bytes, &path.display().to_string())? == 0 {
                tell!("note: {} holds no match", path.display());
            }
        }
        let (setup, seeds, summary) = shards.merge().ok_or("there is no match to report on")?;
        let ([first, last], matches) = (seeds, u64::from(summary.record.matches()));
        if last - first >= matches {
            tell!("note: no file has {} of the seeds from {first} to {last}", last - first - (matches - 1));
        }
        Ok(BatchReport { setup, seeds, summary }.write(self.json, out)?)
    }
}

fn read(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    if path == Path::new("-") { io::stdin().read_to_end(&mut bytes).map(|_| bytes) } else { fs::read(path) }
}
