//! The fuzzer that `tests/fuzz/run` builds. `FUZZ` names its target, and `CORPUS` the folder to seed.
#![no_main]

use std::error::Error;
use std::path::PathBuf;
use std::sync::LazyLock;

use touchline::club::TeamSheet;
use touchline::engine::Fixture;
use touchline::formats::{sample_teams, team_to_toml};
use touchline::fuzzing;

static TARGET: LazyLock<String> = LazyLock::new(|| std::env::var("FUZZ").unwrap_or_default());

fn write_seeds() -> Result<(), Box<dyn Error>> {
    let (folder, teams) = (PathBuf::from(std::env::var("CORPUS")?), sample_teams());
    let seeds = match TARGET.as_str() {
        "team_file" => teams.iter().map(|team| team_to_toml(team).into_bytes()).collect(),
        "recording" => {
            fuzzing::recordings(&Fixture::new(TeamSheet::new(&teams[0], None)?, TeamSheet::new(&teams[1], None)?, 7))?
        }
        "order" => ["line=8", "corner.target=5", "6.with_ball=0,-50", "6.mark=striker", "45+1:30", "goal:2"]
            .map(Vec::from)
            .into(),
        "career" => vec![fuzzing::new_career()?],
        "squad_list" => Vec::new(),
        other => return Err(format!("{other:?} is no target").into()),
    };
    Ok((0..).zip(seeds).try_for_each(|(nth, seed)| std::fs::write(folder.join(format!("seed-{nth}")), seed))?)
}

libfuzzer_sys::fuzz_target!(
    init: {
        // libFuzzer's hook would also abort on the workbook reader's panics, which the importer catches.
        drop(std::panic::take_hook());
        assert_eq!(write_seeds().map_err(|error| error.to_string()), Ok(()));
    },
    |bytes: &[u8]| {
        // A refusal is fine, as long as it can be put in words.
        let read = match TARGET.as_str() {
            "team_file" => fuzzing::team_file(bytes),
            "squad_list" => fuzzing::squad_list(bytes),
            "order" => fuzzing::order(bytes),
            "career" => fuzzing::career(bytes),
            _ => fuzzing::recording(bytes),
        };
        assert_ne!(read.map_err(|error| error.to_string()), Err(String::new()));
    }
);
