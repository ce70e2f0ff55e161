//! `touchline batch` on one core and on two. An element is a match.

use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};

/// Enough that starting up, and the last match's idle neighbour, count for little.
const MATCHES: usize = 40;
/// The fewest that criterion allows.
const SAMPLES: usize = 10;

/// How many matches were played.
fn batch(jobs: u8) -> std::io::Result<usize> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
    command.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/data/teams"));
    command.args(["batch", "northbridge.toml", "castelvento.toml", "--seed=1", "--results=-"]);
    let output = command.arg(format!("--matches={MATCHES}")).arg(format!("--jobs={jobs}")).output()?;
    Ok(String::from_utf8_lossy(&output.stdout).lines().count())
}

fn main() {
    let mut criterion = Criterion::default().warm_up_time(Duration::from_secs(1)).configure_from_args();
    let mut group = criterion.benchmark_group("batch");
    group.sample_size(SAMPLES).sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(MATCHES as u64));
    for (name, jobs) in [("one job", 1), ("two jobs", 2)] {
        // A refusal would pass for a fast batch.
        group.bench_function(name, |bencher| bencher.iter(|| assert_eq!(batch(jobs).ok(), Some(MATCHES))));
    }
    group.finish();
    criterion.final_summary();
}
