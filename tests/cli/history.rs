use serde_json::{Value, json};

use crate::sandbox::{Sandbox, visitors};

#[test]
fn a_saved_match_is_listed_shown_exported_and_deleted_without_its_team() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json("history --json"), json!([]));
    sandbox.write("away.toml", visitors());
    let played = sandbox.json("play CAS away.toml --seed 7 --save --json --events live.jsonl");
    std::fs::remove_file(sandbox.path("away.toml")).unwrap();

    let listed = sandbox.json("history --search aguias --json")[0].clone();
    let essence = |report: &Value| {
        ["/id", "/seed", "/digest", "/away/name", "/home/goals"].map(|key| report.pointer(key).cloned().unwrap())
    };
    assert_eq!(essence(&listed), essence(&played));
    assert!(sandbox.done("history").contains("Águias, \"B\""));
    assert_eq!(sandbox.done("history --search Kitahama"), "");

    assert_eq!(sandbox.json("history show 1 --json --events stored.jsonl --spadl actions.csv --epts epts"), played);
    assert_eq!(sandbox.read("stored.jsonl"), sandbox.read("live.jsonl"));
    assert!(
        sandbox.read("actions.csv").starts_with("game_id,") && sandbox.read("epts/metadata.xml").contains("Águias")
    );
    assert!(sandbox.done("history --db test.db show 1").contains("With those same shots"));

    sandbox.refuses("history delete 1 2", "there is no stored match 2");
    sandbox.done("history delete 1");
    sandbox.refuses("history show 1", "there is no stored match 1");
}

#[test]
fn a_refused_export_leaves_no_match_and_no_file() {
    let sandbox = Sandbox::new();
    for export in ["--spadl test.db", "--spadl nowhere/actions.csv", "--spadl same --events same"] {
        let refusal = sandbox.refused(&format!("play NOR CAS --save --tracking new.csv --epts new {export}"));
        assert!(refusal.starts_with("error: "), "{refusal}");
        let names =
            std::fs::read_dir(sandbox.path("")).unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        assert_eq!(Vec::from_iter(names.filter(|name| !name.starts_with("test.db"))), [""; 0]);
    }
    assert_eq!(sandbox.json("history --json"), json!([]));
}

#[test]
fn a_closed_pipe_costs_neither_the_match_nor_the_other_files() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run_into_closed_pipe("play NOR CAS --save --events - --spadl actions.csv").status.success());
    assert!(sandbox.read("actions.csv").lines().count() > 1000);
    assert_eq!(sandbox.json("history --json")[0]["id"], 1);
}
