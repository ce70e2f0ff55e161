//! A stored season of 20 teams, against a batch of as many matches.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;
use touchline::formats::{sample_teams, team_to_toml};

const TEAMS: usize = 20;
const MATCHES: usize = TEAMS * (TEAMS - 1);
/// Each takes a minute or more, which is too long for criterion's ten samples.
const REPEATS: usize = 3;

/// The seconds that it took.
fn run(folder: &Path, arguments: &str) -> Result<f64, Box<dyn Error>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
    command.current_dir(folder).args(arguments.split(' ')).args(["--db=bench.db", "--seed=1", "--json"]);
    let began = Instant::now();
    let report: Value = serde_json::from_slice(&command.output()?.stdout)?;
    assert_eq!(report["matches"], MATCHES);
    Ok(began.elapsed().as_secs_f64())
}

fn main() -> Result<(), Box<dyn Error>> {
    let (folder, mut files) = (tempfile::tempdir()?, Vec::new());
    // All are one squad, so that the season's matches cost what the batch's do.
    let mut team = sample_teams().remove(0);
    for nth in 0..TEAMS {
        (team.name, team.short_name) = (format!("Team {nth}"), format!("T{nth}"));
        files.push(format!("{nth}.toml"));
        std::fs::write(folder.path().join(&files[nth]), team_to_toml(&team))?;
    }
    for _ in 0..REPEATS {
        let batch = run(folder.path(), &format!("batch 0.toml 1.toml --matches={MATCHES}"))?;
        let season = run(folder.path(), &format!("league {} --double --save", files.join(" ")))?;
        println!("batch {batch:.1} s, season {season:.1} s: {:.2} times as long", season / batch);
    }
    Ok(())
}
