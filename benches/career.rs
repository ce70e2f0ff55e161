//! A career of two divisions of twelve: the time of each match day of a season, and the room that the season takes.

use std::error::Error;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

/// 22 of the league and 5 of the cup.
const MATCH_DAYS: usize = 27;

/// The seconds that it took, and the megabytes of the database after it.
fn career(database: &Path, arguments: &str) -> Result<(f64, f64), Box<dyn Error>> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
    command.arg("--db").arg(database).arg("career").args(arguments.split(' '));
    let began = Instant::now();
    assert!(command.output()?.status.success());
    Ok((began.elapsed().as_secs_f64(), database.metadata()?.len() as f64 / 1e6))
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = tempfile::tempdir()?;
    let database = folder.path().join("bench.db");
    let (_, at_first) = career(&database, "new NOR --seed=1")?;
    let days = (0..MATCH_DAYS).map(|_| career(&database, "play 1 --rounds=1"));
    let (mut times, sizes): (Vec<f64>, Vec<f64>) = days.collect::<Result<_, _>>()?;
    times.sort_by(f64::total_cmp);
    println!("a match day: median {:.2} s, longest {:.2} s", times[MATCH_DAYS / 2], times[MATCH_DAYS - 1]);
    println!("the season's matches: {:.1} MB", sizes[MATCH_DAYS - 1] - at_first);
    Ok(())
}
