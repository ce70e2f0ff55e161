//! `clubhouse tournament`, and the programs that enter it.

use serde_json::Value;

use crate::sandbox::Sandbox;

#[test]
fn a_tournament_repeats_from_its_seed_and_hard_tops_it() {
    let sandbox = Sandbox::new();
    for game in ["quarto", "ultimate", "cube"] {
        let arguments = format!("clubhouse tournament {game} --seed 1 --budget 5000 --json");
        let played = sandbox.json(&arguments);
        assert_eq!((&played["standings"][0]["name"], &played["standings"][0]["points"]), (&"hard".into(), &6.into()));
        assert_eq!(sandbox.json(&arguments), played);
    }
    assert!(sandbox.done("clubhouse tournament cube --knockout --budget 0").contains(" against "));
    sandbox.refuses("clubhouse tournament cube --levels hard", "at least two players");
    sandbox.refuses("clubhouse tournament cube --bot easy=true", "two players are called");
    assert!(sandbox.ends(2, "clubhouse tournament cube --bot nameless").1.contains("a name and a command"));
}

/// Why each game of a match against easy was forfeited, if it was.
#[cfg(unix)]
fn forfeits(command: &str, seconds: &str) -> Vec<Value> {
    let sandbox = Sandbox::new();
    let mut tournament = sandbox.command("clubhouse tournament ultimate --levels easy --seed 1 --json --move-time");
    // This also waits for anything that still holds standard error, so no program can outlive its game.
    let output = tournament.args([seconds, "--bot", &format!("mine={command}")]).output().unwrap();
    let played: Value = serde_json::from_slice(&output.stdout).unwrap();
    let games = played["matches"][0]["games"].as_array().unwrap();
    assert!(games.iter().all(|game| game["forfeit"].is_null() || game["winner"] == "easy"));
    games.iter().map(|game| game["forfeit"].clone()).collect()
}

#[test]
#[cfg(unix)]
fn a_bot_plays_on_unless_it_cheats_crashes_or_hangs() {
    assert_eq!(
        forfeits(r#"while read line; do printf ' %s\r\n' "${line##*[=,]}"; done"#, "60"),
        [Value::Null, Value::Null]
    );
    for (command, seconds, fault) in [
        ("yes 82", "60", "answered \"82\", which is not a legal move"),
        ("cat /dev/zero", "60", "which is not a legal move"),
        ("exit 3", "60", "ended without answering"),
        ("no-such-program", "60", "ended without answering"),
        ("trap '' TERM; sleep 3000 & sleep 3000", "0.01", "gave no answer in 2.01 s"),
    ] {
        assert!(forfeits(command, seconds).iter().all(|said| said.as_str().unwrap().contains(fault)), "{command}");
    }
}

#[test]
#[cfg(unix)]
#[ignore = "needs Python"]
fn the_example_bot_finishes_its_games() {
    let command = concat!("python3 '", env!("CARGO_MANIFEST_DIR"), "/examples/bot.py'");
    assert_eq!(forfeits(command, "60"), [Value::Null, Value::Null]);
}
