//! `league`, `cup` and `competitions`.

use std::process::Stdio;
use std::time::Duration;

use serde_json::Value;

use crate::sandbox::Sandbox;

fn sum(table: &Value, column: &str) -> u64 {
    table.as_array().unwrap().iter().map(|row| row[column].as_u64().unwrap()).sum()
}

#[test]
fn a_league_that_is_killed_in_mid_round_resumes_to_the_table_of_an_unbroken_run() {
    let (sandbox, league) = (Sandbox::new(), "league NOR CAS RCO GJA --seed 3 --coach medium --coach NOR=easy");
    let unbroken = sandbox.json(&format!("{league} --json"));
    let table = &unbroken["table"];
    assert_eq!((sum(table, "played"), sum(table, "won")), (12, sum(table, "lost")));
    assert_eq!(sum(table, "goals_for"), sum(table, "goals_against"));
    assert_eq!(sum(table, "points"), 3 * sum(table, "won") + sum(table, "drawn"));
    assert_eq!(table[0]["name"], unbroken["winner"]);

    sandbox.done(&format!("{league} --save --rounds 0"));
    let played = || sandbox.json("competitions --json")[0]["played"].as_u64().unwrap();
    let mut resume = sandbox.command("competitions resume 1 --jobs 1");
    let mut doomed = resume.stdout(Stdio::null()).spawn().unwrap();
    // A round has two matches.
    while played() % 2 == 0 && doomed.try_wait().unwrap().is_none() {
        std::thread::sleep(Duration::from_millis(10));
    }
    doomed.kill().unwrap();
    doomed.wait().unwrap();
    assert!((1..6).contains(&played()));

    let mut resumed = sandbox.json("competitions resume 1 --json");
    assert_eq!(resumed["id"].take(), 1);
    assert_eq!(resumed, unbroken);
}

#[test]
fn a_cups_second_leg_is_replayed_to_the_same_digest() {
    let sandbox = Sandbox::new();
    let cup = sandbox.json("cup NOR CAS --two-legs --seed 1 --save --json");
    let [first, second] = [0, 1].map(|leg| &cup["rounds"][leg]["fixtures"][0]);
    assert_eq!(
        (&second["home"]["name"], &second["first_leg"]["home"]),
        (&first["away"]["name"], &first["away"]["goals"])
    );
    assert_eq!(sandbox.json("competitions match 1 2 NOR --json")["digest"], second["digest"]);
    assert!(sandbox.done("competitions").contains(&format!("Won by {}", cup["winner"].as_str().unwrap())));
    sandbox.refuses("competitions forecast 1", "is over");
}

#[test]
fn too_few_teams_or_one_twice_is_refused_by_name() {
    let sandbox = Sandbox::new();
    for (arguments, cause) in [
        ("league NOR", "a league needs at least two teams, but has 1"),
        ("cup", "a cup needs at least two teams, but has 0"),
        ("league NOR CAS northbridge", "Northbridge is entered twice"),
        ("cup NOR CAS --coach RCO=hard", "not one of the teams"),
        ("competitions resume 9", "9"),
    ] {
        sandbox.refuses(arguments, cause);
    }
}

#[test]
fn a_draw_is_stored_unplayed_and_options_may_stand_before_the_subcommand() {
    let sandbox = Sandbox::new();
    let draw = sandbox.json("league NOR CAS --save --rounds 0 --json --db other.db");
    assert_eq!(draw["played"], 0);
    assert_eq!(sandbox.json("competitions --db other.db --json show 1"), draw);
}
