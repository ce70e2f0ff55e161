use std::fs;

use serde_json::Value;
use touchline::formats::{TeamFile, team_to_toml};

use crate::sandbox::{Sandbox, visitors};

#[test]
fn the_reported_seed_plays_the_same_match_again() {
    let sandbox = Sandbox::new();
    let first = sandbox.json("play nor Kitahama --json");
    let seed = first["seed"].as_u64().unwrap();
    assert!(seed < 1_000_000);
    let text = sandbox.done(&format!("play NOR KIT --seed {seed}"));
    let result = format!("Northbridge {}–{} Kitahama", first["home"]["goals"], first["away"]["goals"]);
    assert!(text.starts_with(&result) && text.contains(first["digest"].as_str().unwrap()), "{first}\n{text}");
}

#[test]
fn threads_and_files_give_the_match_that_inline_and_the_database_give() {
    let sandbox = Sandbox::new();
    sandbox.write("home.toml", sandbox.done("export NOR"));
    sandbox.write("away.toml", sandbox.done("export CAS"));
    let options = "--seed 7 --away-strategy catenaccio --json";
    let stored = sandbox.json(&format!("play NOR CAS {options}"));
    assert_eq!(stored["away"]["strategy"], "Catenaccio");
    assert_eq!(sandbox.json(&format!("play home.toml away.toml {options} --runner threads --db none.db")), stored);
    assert!(!sandbox.path("none.db").exists());
}

#[test]
fn a_level_match_goes_on_in_a_knockout() {
    let sandbox = Sandbox::new();
    let level = |report: &Value| report["home"]["goals"] == report["away"]["goals"];
    let seed = (1..60).find(|seed| level(&sandbox.json(&format!("play GJA GJA --json --seed {seed}")))).unwrap();
    let report = sandbox.json(&format!("play GJA GJA --json --knockout --seed {seed}"));
    assert_eq!(report["extra_time"], true);
    assert_eq!(level(&report), report["shootout"]["home"] != report["shootout"]["away"], "{report}");
}

#[test]
fn with_level_traits_the_free_ratings_change_nothing() {
    let sandbox = Sandbox::new();
    let mut team = TeamFile::parse(sandbox.done("export NOR").as_bytes(), "NOR").unwrap().team;
    for player in &mut team.players {
        (player.traits.form, player.traits.intelligence) = (10, 10);
    }
    sandbox.write("best.toml", team_to_toml(&team));
    let digest = |team, level| sandbox.json(&format!("play {team} CAS --seed 1 --json {level}"))["digest"].clone();
    assert_eq!(digest("best.toml", "--level-traits"), digest("NOR", "--level-traits"));
    assert_ne!(digest("best.toml", ""), digest("NOR", ""));
}

#[test]
fn the_exports_agree_with_the_report() {
    let sandbox = Sandbox::new();
    sandbox.write("events.jsonl", "old");
    let report =
        sandbox.json("play RCO PBR --seed 3 --json --events events.jsonl --tracking tracking.csv --spadl spadl.csv");
    let events: Vec<Value> = sandbox.read("events.jsonl").lines().map(|line| line.parse().unwrap()).collect();
    assert!(events.is_sorted_by_key(|event| event["tick"].as_u64().unwrap()));
    let of_type = |kind: &'static str| events.iter().filter(move |event| event["type"] == kind);
    let starts: Vec<_> = of_type("period_start").map(|event| event["clock"].as_f64().unwrap()).collect();
    assert_eq!(starts, [0.0, 2700.0]);
    for side in ["home", "away"] {
        for (kind, figure) in [("goal", "goals"), ("shot", "shots"), ("pass", "passes"), ("foul", "fouls")] {
            assert_eq!(report[side][figure], of_type(kind).filter(|event| event["team"] == side).count(), "{kind}");
        }
    }
    assert!(of_type("pass").count() > 100);
    assert!(of_type("pass").all(|pass| pass["outcome"].is_string() && pass["end_x"].is_f64()));
    assert!(of_type("shot").all(|shot| shot["outcome"].is_string() && shot["xg"].is_f64()));

    let tracking = sandbox.read("tracking.csv");
    assert!(tracking.starts_with("tick,period,possession,team,player,x,y,z\n"));
    assert_eq!(tracking.lines().filter(|row| row.starts_with("0,")).count(), 23);
    assert_eq!(report["ticks"], tracking.lines().filter(|row| row.contains(",ball,,")).count());

    let spadl = sandbox.read("spadl.csv");
    let actions: Vec<Vec<&str>> = spadl.lines().skip(1).map(|row| row.split(',').collect()).collect();
    let count = |test: fn(&str, &str) -> bool| actions.iter().filter(|action| test(action[12], action[14])).count();
    let is_a_goal = |kind: &str, result: &str| result == "owngoal" || (kind.starts_with("shot") && result == "success");
    assert_eq!(count(is_a_goal), of_type("goal").count());
    assert_eq!(count(|_, result| result.ends_with("_card")), of_type("card").count());
    assert_eq!(
        count(|kind, _| kind == "throw_in"),
        of_type("restart").filter(|event| event["kind"] == "throw_in").count()
    );
    assert!(actions.is_sorted_by_key(|action| action[1].parse::<u32>().unwrap()));
}

#[test]
fn an_output_never_overwrites_an_input_or_a_database() {
    let sandbox = Sandbox::new();
    sandbox.write("team.toml", visitors());
    sandbox.write("kept.jsonl", "kept");
    fs::hard_link(sandbox.path("team.toml"), sandbox.path("link")).unwrap();
    sandbox.done("teams --db other.db");
    for (outputs, message) in [
        ("--events ./team.toml", "is a team file"),
        ("--tracking link", "is a team file"),
        ("--events test.db", "is a database"),
        ("--events other.db", "is a database"),
        ("--events new --tracking ./new", "two outputs"),
        ("--events - --tracking -", "two outputs"),
        ("--spadl epts/tracking.txt --epts epts", "two outputs"),
        ("--epts -", "needs a folder"),
        ("--epts kept.jsonl", "cannot write kept.jsonl"),
        ("--events kept.jsonl --tracking nowhere/tracking.csv", "cannot write nowhere/tracking.csv"),
    ] {
        sandbox.refuses(&format!("play team.toml KIT {outputs}"), message);
    }
    assert_eq!([sandbox.read("team.toml"), sandbox.read("kept.jsonl")], [visitors(), "kept".to_owned()]);
    assert_eq!(sandbox.done("teams"), sandbox.done("teams --db other.db"));
}
