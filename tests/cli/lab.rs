use serde_json::{Value, json};

use crate::sandbox::{Sandbox, visitors};

#[test]
fn a_comparison_is_its_two_batches_side_by_side() {
    let sandbox = Sandbox::new();
    let teams = sandbox.json("teams --json");
    let plans =
        teams.as_array().unwrap().iter().find(|team| team["short_name"] == "NOR").unwrap()["strategies"].clone();
    let run = |words: &str, names: &[&Value]| -> Value {
        let mut command = sandbox.command(words);
        let output = command.args(names.iter().map(|name| name.as_str().unwrap())).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    };
    let compared = run("compare --matches 3 --seed 4 --json NOR CAS", &[&plans[0], &plans[1]]);
    let batch = run("forecast NOR CAS --matches 3 --seed 4 --json --home-strategy", &[&plans[1]]);
    let second = &compared["plans"][1];
    assert_eq!([&second["wins"], &second["goals_against"]], [&batch["home_wins"], &batch["away_goals"]]);
    assert_eq!([&compared["verdict"], &compared["better"]], [&json!("cannot_tell"), &Value::Null]);
    assert!(compared["matches_needed"].as_u64().unwrap() > 3);
    assert!(sandbox.done("forecast --help").contains("[default: 300]"));
    sandbox.refuses("compare NOR CAS nonsense more", "has no strategy called \"nonsense\"");
}

#[test]
fn a_payoff_table_has_a_cell_for_each_pair_and_a_whole_mix_for_each_side() {
    let table = Sandbox::new().json("payoff NOR CAS --matches 1 --seed 1 --json");
    let [rows, columns] = ["team", "opponent"].map(|side| table[side]["strategies"].as_array().unwrap());
    assert_eq!(table["cells"].as_array().unwrap().len(), rows.len());
    assert_eq!(table["cells"][0].as_array().unwrap().len(), columns.len());
    for strategies in [rows, columns] {
        let whole: f64 = strategies.iter().map(|strategy| strategy["share"].as_f64().unwrap()).sum();
        assert!((whole - 1.0).abs() < 1e-6, "{table}");
    }
}

#[test]
fn a_stored_match_is_branched_and_its_branches_can_be_stored() {
    let sandbox = Sandbox::new();
    // An injury could take the striker off, or bring the reserve on.
    let nobody_is_hurt =
        |seed: &u32| !sandbox.done(&format!("play NOR CAS --seed {seed} --events -")).contains("injury");
    let seed = (1..).find(nobody_is_hurt).unwrap();
    sandbox.done(&format!("play NOR CAS --seed {seed} --save"));
    let text = sandbox.done("what-if 1 --at 40 --sub 9:17 --matches 2 --seed 1 --save");
    assert!(
        text.contains("minute 41") && text.contains("With the change") && text.contains("Without the change"),
        "{text}"
    );
    let [original, with, without] = [1, 2, 3].map(|id| sandbox.done(&format!("history show {id} --events -")));
    let before = |events: &str| events.lines().take(300).collect::<String>();
    assert!(before(&with) == before(&original) && before(&without) == before(&original));
    assert!(with != without && without != original && with.contains(r#""off":9,"on":17"#));
    let list = sandbox.done("history");
    assert_eq!(
        Vec::from_iter(list.lines().map(|line| line.ends_with(&format!("seed {seed}, what if")))),
        [true, true, false]
    );
    let newest = &sandbox.json("history --json")[0];
    assert!(newest["branched"] == true && newest["live_orders"] == 0, "{newest}");
    let text = sandbox.done("what-if 1 --at 40 --order line=9 --order 8.mark=10 --matches 1 --save");
    assert!(text.contains("Set line to 9") && text.contains("to mark their number 10"), "{text}");
    assert!(sandbox.done("history show 4 --events -").contains(r#""call":"instruction","instruction":"8.mark=10""#));

    for (change, message) in [
        ("--at 40 --order 17.runs=9", "(17) is not on the pitch"),
        ("--at 40 --sub 17:9", "is not on the pitch"),
        ("--at 40 --tactic siege", "has no tactic called \"siege\"; it has: 4-4-2, "),
        ("--at 119 --sub 9:17", "the clock never showed"),
    ] {
        sandbox.refuses(&format!("what-if 1 {change}"), message);
    }
    sandbox.ends(2, "what-if 1 --at 40");
}

#[test]
fn a_search_that_could_not_be_kept_is_refused_before_it_starts() {
    let sandbox = Sandbox::new();
    sandbox.write("team.toml", visitors());
    for (options, message) in [
        ("--save", "use --output"),
        ("--output team.toml", "is a team file"),
        ("--output nowhere/better.toml", "cannot write"),
        ("--tactic siege", "no tactic called"),
        ("--name=", "--name"),
    ] {
        sandbox.refuses(&format!("improve team.toml KIT {options}"), message);
    }
}

#[test]
fn a_confirmed_tactic_is_saved_ready_to_play() {
    let sandbox = Sandbox::new();
    let mut team: toml::Table = visitors().parse().unwrap();
    // Any sound tactic beats a side that can neither tackle nor save, so a dozen seeds show it.
    let mut minnows = team.clone();
    for player in minnows["players"].as_array_mut().unwrap() {
        (player["tackling"], player["goalkeeping"]) = (0.into(), 0.into());
    }
    sandbox.write("minnows.toml", minnows.to_string());
    for position in team["tactics"][0]["positions"].as_array_mut().unwrap() {
        position["y"] = (-500).into();
    }
    sandbox.write("team.toml", team.to_string());
    sandbox.done("import team.toml");
    let found = sandbox.json("improve ÁGB minnows.toml --rounds 1 --seed 1 --save --output better.toml --json");
    assert!(found["confirmed"] == true && found["gain"] == found["check"]["difference"], "{found}");
    assert_eq!(sandbox.done("export ÁGB"), sandbox.read("better.toml"));
    assert_eq!(sandbox.json("play ÁGB KIT --home-strategy improved --json")["home"]["strategy"], "Improved");
}

#[cfg(unix)]
#[test]
fn ctrl_c_keeps_the_matches_played_and_sums_them_up() {
    use std::process::{Command, Stdio};

    let sandbox = Sandbox::new();
    let mut batch = sandbox.command("batch NOR CAS --matches 100000 --seed 1 --json --results results.jsonl");
    let batch = batch.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    while !std::fs::read_to_string(sandbox.path("results.jsonl")).is_ok_and(|text| text.contains('\n')) {
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    assert!(Command::new("sh").arg("-c").arg(format!("kill -INT {}", batch.id())).status().unwrap().success());
    let output = batch.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    assert_eq!(String::from_utf8(output.stdout).unwrap(), sandbox.done("report results.jsonl --json"));
}
