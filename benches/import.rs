//! `touchline import` of a game's whole database into a new store. An element is a player.

use std::error::Error;
use std::fmt::Write;
use std::process::Command;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use tempfile::TempDir;

const PLAYERS: usize = 20_000;
const CLUBS: usize = 1_000;
const RATINGS: [&str; 9] =
    ["overall", "pace", "shooting", "passing", "dribbling", "defending", "stamina", "heading", "gk_reflexes"];
/// With these the file is as wide as a real export, 110 columns.
const IGNORED_COLUMNS: usize = 95;
const POSITIONS: [&str; 10] = ["GK", "LB", "CB", "CB", "RB", "CDM", "CM", "\"CAM, CM\"", "LW", "ST"];
/// The fewest that criterion allows.
const SAMPLES: usize = 10;

fn database() -> Result<String, std::fmt::Error> {
    let mut csv =
        format!("short_name,club_name,player_positions,height_cm,weight_kg,preferred_foot,{}", RATINGS.join(","));
    (0..IGNORED_COLUMNS).try_for_each(|column| write!(csv, ",extra_{column}"))?;
    for player in 0..PLAYERS {
        let position = POSITIONS[player / CLUBS % POSITIONS.len()];
        write!(csv, "\nJoão Número {player},Club {},{position},181,76,Left", player % CLUBS)?;
        (0..RATINGS.len() + IGNORED_COLUMNS)
            .try_for_each(|column| write!(csv, ",{}", 35 + (player * 7 + column * 13) % 59))?;
    }
    Ok(csv)
}

/// How many teams were imported.
fn import(file: &std::path::Path) -> std::io::Result<usize> {
    let folder = TempDir::new()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
    let output = command.arg("--db").arg(folder.path().join("bench.db")).arg("import").arg(file).output()?;
    Ok(String::from_utf8_lossy(&output.stdout).matches("Imported").count())
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = TempDir::new()?;
    let file = folder.path().join("players.csv");
    std::fs::write(&file, database()?)?;

    let mut criterion = Criterion::default().warm_up_time(Duration::from_secs(1)).configure_from_args();
    let mut group = criterion.benchmark_group("import");
    group.sample_size(SAMPLES).sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(PLAYERS as u64));
    // A refusal would pass for a fast import.
    group.bench_function("csv", |bencher| bencher.iter(|| assert_eq!(import(&file).ok(), Some(CLUBS))));
    group.finish();
    criterion.final_summary();
    Ok(())
}
