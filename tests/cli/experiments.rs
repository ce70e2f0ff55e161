use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const PLAY: &str = "play NOR CAS --seed 1 --json";

#[test]
fn each_experiment_reports_its_own_fault_and_no_other_and_stores_nothing() {
    let sandbox = Sandbox::new();
    let run = |name: &str, minutes: u32| sandbox.json(&format!("{PLAY} --experiment {name} --minutes {minutes}"));
    let race = &run("locks-off", 10)["experiment"];
    assert!(race["overlaps"].as_u64() > Some(0) && race["deadlock"].is_null(), "{race}");

    let free = [(); 2].map(|()| run("free-running", 2));
    assert_eq!(free[0]["experiment"], json!({"name": "free-running", "overlaps": 0, "deadlock": null}));
    assert_ne!(free[0]["digest"], free[1]["digest"]);

    let stuck = run("deadlock", 90);
    let cycle = stuck["experiment"]["deadlock"].as_array().unwrap();
    assert!(cycle.len() >= 2 && stuck["stopped_early"] == true && stuck["experiment"]["overlaps"] == 0);
    for (one, next) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
        assert!(one["wants"] == next["holds"] && one["holds"] != one["wants"] && one["thread"] != next["thread"]);
    }
    assert_eq!(sandbox.json("history --json"), json!([]));
}

#[test]
fn a_trace_has_every_thread_with_its_steps_in_order_and_changes_nothing() {
    let sandbox = Sandbox::new();
    let report = sandbox.json(&format!("{PLAY} --minutes 1 --trace trace.json"));
    assert_eq!((&report, &report["ticks"]), (&sandbox.json(&format!("{PLAY} --minutes 1")), &json!(601)));
    let trace: Value = serde_json::from_slice(&std::fs::read(sandbox.path("trace.json")).unwrap()).unwrap();
    let events = trace["traceEvents"].as_array().unwrap();
    let threads = Vec::from_iter(events.iter().filter(|it| it["name"] == "thread_name"));
    let striker = &threads.iter().find(|it| it["args"]["name"] == "home-9").unwrap()["tid"];
    let his = Vec::from_iter(events.iter().filter(|it| it["tid"] == *striker && it["ph"] == "X"));
    let number = |value: &Value| value.as_f64().unwrap();
    assert!(his.windows(2).all(|two| number(&two[0]["ts"]) + number(&two[0]["dur"]) <= number(&two[1]["ts"])));
    let count = |name: &str| his.iter().filter(|it| it["name"] == name).count();
    assert!(
        threads.len() == 24 && count("decide") >= 600 && count("move") >= 600 && count("wait at the barrier") >= 1200
    );
}

#[test]
fn an_experiment_or_a_part_of_a_match_cannot_be_stored_or_run_inline() {
    let sandbox = Sandbox::new();
    for flags in ["--experiment deadlock --save", "--minutes 1 --save", "--experiment deadlock --png a.png"] {
        let output = sandbox.command(&format!("{PLAY} {flags}")).output().unwrap();
        assert!(output.status.code() == Some(2) && String::from_utf8_lossy(&output.stderr).contains("cannot be used"));
    }
    sandbox.refuses("play NOR CAS --runner inline --trace trace.json", "need threads");
    sandbox.refuses("play NOR CAS --trace test.db", "is a database");
}
