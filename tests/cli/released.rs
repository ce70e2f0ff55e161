//! What each release stored still opens whole. A release's folder in tests/released is never edited.

use std::path::Path;

use serde_json::Value;

use crate::keeps::keeps;
use crate::sandbox::Sandbox;

/// JSON, JSON Lines or a team file.
fn parsed(text: &str) -> Value {
    let lines: Result<Vec<Value>, _> = text.lines().map(serde_json::from_str).collect();
    lines.map_or_else(|_| toml::from_str(text).unwrap(), Value::from)
}

fn opens_whole(release: &str) -> Sandbox {
    let (folder, sandbox) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(release), Sandbox::new());
    let read = |name: &str| std::fs::read(folder.join(name)).unwrap();
    sandbox.write("test.db", read("touchline.db"));
    sandbox.write("team.toml", read("team.toml"));
    assert!(keeps(&parsed(&sandbox.done("import team.toml --dry-run")), &parsed(&sandbox.read("team.toml"))));
    // Each line is a file, and the command that printed it.
    for (file, command) in
        String::from_utf8(read("printed/index.txt")).unwrap().lines().filter_map(|line| line.split_once(' '))
    {
        let then = String::from_utf8(read(&format!("printed/{file}"))).unwrap();
        assert!(keeps(&parsed(&sandbox.done(command)), &parsed(&then)), "touchline {command}");
    }
    sandbox
}

#[test]
fn the_files_of_0_1_open_whole_and_its_league_plays_on() {
    let sandbox = opens_whole("0.1");
    let tracking = sandbox.done("history show 1 --tracking -");
    assert_eq!(
        tracking.lines().filter(|row| row.contains(",ball,")).count(),
        sandbox.json("history show 1 --json")["ticks"]
    );
    let league = sandbox.json("competitions resume 2 --json");
    assert!(league["played"] == league["matches"] && league["winner"].is_string());

    let db = rusqlite::Connection::open(sandbox.path("test.db")).unwrap();
    assert!(db.prepare("SELECT 1 FROM settings WHERE key LIKE '%speed' AND value = '10'").unwrap().exists([]).unwrap());
}

#[test]
fn the_files_of_0_2_open_whole_and_its_league_and_career_play_on() {
    let sandbox = opens_whole("0.2");
    assert!(sandbox.json("competitions resume 2 --json")["winner"].is_string());
    let (before, after) = (sandbox.json("career show 1 --json"), sandbox.json("career play 1 --rounds 1 --json"));
    assert!(before["today"] != after["today"] && before["history"] == after["history"]);
}
