use crate::sandbox::Sandbox;

#[test]
fn shards_merge_to_the_unsharded_summary_however_they_were_saved() {
    let sandbox = Sandbox::new();
    let fixture = "batch GJA KIT --knockout";
    let [text, json] = ["", "--json"].map(|form| sandbox.done(&format!("{fixture} --seed 1 --matches 5 {form}")));
    sandbox.done(&format!("{fixture} --seed 1 --matches 2 --results a.jsonl"));
    sandbox.done(&format!("{fixture} --seed 3 --matches 3 --results b.jsonl"));
    assert_eq!(sandbox.ends(0, "report b.jsonl a.jsonl"), (text, String::new()));

    // As PowerShell saves what is sent to a file.
    let windows = format!("\u{feff}{}\r\n", sandbox.read("b.jsonl").replace('\n', "\r\n"));
    sandbox.write("b.jsonl", Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes)));
    sandbox.write("empty.jsonl", "");
    assert_eq!(
        sandbox.ends(0, "report a.jsonl empty.jsonl b.jsonl --json"),
        (json, "note: empty.jsonl has no matches\n".into())
    );
}

#[test]
fn shards_that_do_not_belong_together_are_refused_with_the_place_and_the_cause() {
    let sandbox = Sandbox::new();
    sandbox.done("batch NOR CAS --seed 1 --matches 2 --results a.jsonl");
    let other = sandbox.done("play NOR CAS --seed 5 --json");
    let edited = |path: &str, value: serde_json::Value| {
        let mut report: serde_json::Value = other.parse().unwrap();
        *report.pointer_mut(path).unwrap() = value;
        report.to_string()
    };
    for (contents, message) in [
        (edited("/seed", 2.into()), "b.jsonl:2: seed 2 is also at a.jsonl:2; the shards overlap"),
        (edited("/engine", 99.into()), "this match has engine version 99, but a.jsonl:1 has engine version"),
        (edited("/home/name", "Rovers".into()), "the teams Rovers v"),
        (edited("/away/strategy", "Other".into()), "v Other"),
        (edited("/away/sheet", "0".into()), "version 0 of the team"),
        (edited("/knockout", true.into()), "--knockout"),
        (edited("/branched", true.into()), "is a branch"),
        (edited("/home/xg", "high".into()), "`home.xg` is not a number"),
        (other[..100].to_owned(), "cut short"),
        ("name,goals".to_owned(), "not a match report"),
    ] {
        sandbox.write("b.jsonl", format!("\n{contents}"));
        let refusal = sandbox.refused("report a.jsonl b.jsonl");
        assert!(refusal.starts_with("error: b.jsonl:2: ") && refusal.contains(message), "{refusal}");
    }
    sandbox.write("b.jsonl", other);
    assert_eq!(
        sandbox.ends(0, "report a.jsonl b.jsonl").1,
        "note: 2 of the seeds from 1 to 5 are missing from the files\n"
    );
    sandbox.refuses("report c.jsonl", "cannot read c.jsonl");
}

/// The manual's own line, on fewer matches.
#[test]
#[ignore = "needs GNU parallel"]
fn gnu_parallel_runs_shards_as_the_manual_says() {
    let manual = include_str!("../../docs/guides/lab.md");
    let line = manual.lines().find(|line| line.starts_with("seq 1 500 10000 | parallel touchline")).unwrap();
    let line = line.replace("seq 1 500 10000", "seq 1 2 6").replace("--matches 500", "--matches 2");
    let sandbox = Sandbox::new();
    let folder = std::path::Path::new(env!("CARGO_BIN_EXE_touchline")).parent().unwrap().display();
    let mut shell = std::process::Command::new("sh");
    shell.arg("-c").arg(format!("PATH='{folder}':$PATH; {line}")).current_dir(sandbox.path(""));
    shell.env("TOUCHLINE_LANG", "en");
    let output = shell.env("TOUCHLINE_DB", sandbox.path("test.db")).env("HOME", sandbox.path("")).output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let merged = sandbox.done("report shard-5.jsonl shard-1.jsonl shard-3.jsonl");
    assert_eq!(merged, sandbox.done("batch NOR CAS --seed 1 --matches 6"));
}
