use serde_json::Value;

use crate::sandbox::{Sandbox, visitors};

#[test]
fn each_result_is_the_match_that_play_gives_and_the_summary_adds_them_up() {
    let sandbox = Sandbox::new();
    let fixture = "NOR CAS --away-strategy catenaccio --json";
    let summary = sandbox.json(&format!("batch {fixture} --seed 7 --matches 3 --results results.jsonl"));
    let played: String = (7..10).map(|seed| sandbox.done(&format!("play {fixture} --seed {seed}"))).collect();
    assert_eq!(sandbox.read("results.jsonl"), played);

    let reports: Vec<Value> = played.lines().map(|line| line.parse().unwrap()).collect();
    let figure = |report: &Value, side: &str, key: &str| report[side][key].as_f64().unwrap();
    let won = |side, other| reports.iter().filter(|it| figure(it, side, "goals") > figure(it, other, "goals")).count();
    let (home_wins, away_wins) = (won("home", "away"), won("away", "home"));
    let counts = ["matches", "home_wins", "draws", "away_wins"].map(|key| summary[key].as_u64().unwrap() as usize);
    assert_eq!(counts, [3, home_wins, 3 - home_wins - away_wins, away_wins]);
    let mean = |side, key| reports.iter().map(|report| figure(report, side, key)).sum::<f64>() / 3.0;
    assert!((summary["home_goals"].as_f64().unwrap() - mean("home", "goals")).abs() < 1e-6, "{summary}");
    assert!((figure(&summary, "away", "passes") - mean("away", "passes")).abs() < 1e-6, "{summary}");
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let sandbox = Sandbox::new();
    let batch = |jobs| sandbox.ends(0, &format!("batch RCO KIT --seed 1 --matches 4 --results - --jobs {jobs}"));
    let (results, summary) = batch(1);
    assert_eq!(results.lines().count(), 4);
    assert!(summary.starts_with("Real Cordilheira v Kitahama: 4 matches, seeds 1 to 4\n"), "{summary}");
    assert_eq!(batch(3), (results, summary));
}

#[test]
fn a_knockout_has_no_draws_and_a_pipe_gets_no_progress_bar() {
    let (out, err) = Sandbox::new().ends(0, "batch GJA GJA --seed 1 --matches 6 --knockout --json");
    assert_eq!((&out.parse::<Value>().unwrap()["draws"], &*err), (&Value::from(0), ""));
}

#[test]
fn a_refused_batch_leaves_every_file_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("team.toml", visitors());
    sandbox.write("kept.jsonl", "kept");
    for (options, message) in [
        ("--results ./team.toml", "is a team file"),
        ("--results test.db", "is a database"),
        ("--results nowhere/results.jsonl", "cannot write nowhere/results.jsonl"),
        ("--results kept.jsonl --seed 18446744073709551615", "past the last seed"),
    ] {
        sandbox.refuses(&format!("batch team.toml KIT --matches 2 {options}"), message);
    }
    assert_eq!([sandbox.read("team.toml"), sandbox.read("kept.jsonl")], [visitors(), "kept".to_owned()]);
}
