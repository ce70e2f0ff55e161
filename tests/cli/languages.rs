//! What people read follows the language. JSON, files and the database never do.

use std::collections::BTreeMap;
use std::fs;

use rusqlite::Connection;
use rusqlite::types::Value;

use crate::sandbox::{Sandbox, visitors};

/// Runs the commands in a new folder. Gives what each printed, every file, and every table of the database, by name.
fn everything_made(language: &str, commands: &[&str]) -> BTreeMap<String, Vec<u8>> {
    let (sandbox, mut made) = (Sandbox::new(), BTreeMap::new());
    sandbox.write("team.toml", visitors());
    // It has no club, ratings or tactics, so the import makes those up.
    let rows = (1..=14).map(|nth| format!("Player Number{nth};{}\n", ["GK", "DF", "MF", "FW"][nth % 4]));
    sandbox.write("squad.csv", format!("Name;Position\n{}", String::from_iter(rows)));
    for arguments in commands {
        let output = sandbox.command(arguments).env("TOUCHLINE_LANG", language).output().unwrap();
        // So few matches cannot pass for real football, so `realism` prints its JSON and fails.
        let is_done = output.status.success() || (arguments.starts_with("realism") && !output.stdout.is_empty());
        assert!(is_done, "{arguments}: {output:?}");
        if arguments.contains("--json") || arguments.contains("--dry-run") || arguments.starts_with("export") {
            made.insert(format!("touchline {arguments}"), without_times(output.stdout));
        }
    }
    for file in sandbox.path("").read_dir().unwrap().map(Result::unwrap).filter(|file| file.path().is_file()) {
        made.insert(file.file_name().into_string().unwrap(), fs::read(file.path()).unwrap());
    }
    made.retain(|name, _| !name.starts_with("test.db"));
    made.extend(tables(&Connection::open(sandbox.path("test.db")).unwrap()));
    made
}

fn without_times(printed: Vec<u8>) -> Vec<u8> {
    let printed = String::from_utf8(printed).unwrap();
    let mut parts = printed.split("\"played\":\"");
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |all, part| all + &part["2026-12-25T14:03:59Z".len()..]).into_bytes()
}

/// Without the time at which each match was stored.
fn tables(db: &Connection) -> Vec<(String, Vec<u8>)> {
    let mut names = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").unwrap();
    let names = names.query_map([], |row| row.get::<_, String>(0)).unwrap().map(Result::unwrap);
    let table = |name: String| {
        let mut all = db.prepare(&format!("SELECT * FROM {name}")).unwrap();
        let columns = Vec::from_iter((0..all.column_count()).filter(|&nth| all.column_name(nth) != Ok("played")));
        let rows = all.query_map([], |row| columns.iter().map(|&nth| row.get(nth)).collect());
        let rows: Vec<Vec<Value>> = rows.unwrap().map(Result::unwrap).collect();
        (format!("the table {name}"), format!("{rows:?}").into_bytes())
    };
    names.map(table).collect()
}

/// `files` are some that the commands must have written.
#[track_caller]
fn assert_same_in_every_language(commands: &[&str], files: &[&str]) {
    let [english, portuguese] = ["en", "pt-BR"].map(|language| everything_made(language, commands));
    assert!(english.keys().eq(portuguese.keys()));
    files.iter().for_each(|&file| assert!(english.get(file).is_some_and(|bytes| !bytes.is_empty()), "{file}"));
    let different = Vec::from_iter(english.keys().filter(|&name| english[name] != portuguese[name]));
    assert!(different.is_empty(), "{different:#?}");
}

#[test]
fn matches_and_their_exports_are_the_same_in_every_language() {
    let commands = [
        "play NOR CAS --seed 7 --knockout --save --json --events events.jsonl --tracking tracking.csv",
        "history show 1 --json --events stored.jsonl --spadl actions.csv --epts .",
        "what-if 1 --at 10 --tactic 4-2-4 --sub 9:17 --order line=9 --order 8.mark=10 --matches 1 --seed 1 --save --json",
        "history show 2 --json --events branch.jsonl",
        "history --json",
        "batch NOR CAS --matches 2 --seed 1 --json --results results.jsonl",
        "report results.jsonl --json",
    ];
    assert_same_in_every_language(&commands, &["events.jsonl", "metadata.xml", "results.jsonl"]);
}

#[test]
fn the_labs_results_are_the_same_in_every_language() {
    let commands = [
        "compare NOR CAS Default Default --matches 1 --seed 1 --json",
        "payoff NOR CAS --matches 1 --seed 1 --json",
        "improve NOR CAS --rounds 1 --seed 1 --json --output improved.toml",
        "coaches NOR --only medium --matches 1 --seed 1 --json",
        "realism --generated --matches 1 --json",
    ];
    assert_same_in_every_language(&commands, &["improved.toml"]);
}

#[test]
fn competitions_are_the_same_in_every_language() {
    let commands = [
        "league NOR CAS RCO GJA --seed 3 --coach medium --level-traits --save --jobs 1 --json",
        "cup NOR CAS RCO --two-legs --seed 1 --save --rounds 1 --jobs 1 --json",
        "competitions forecast 2 --runs 1 --json",
        "competitions resume 2 --jobs 1 --json",
        "competitions match 1 1 NOR --json --events events.jsonl",
        "competitions --json",
    ];
    assert_same_in_every_language(&commands, &["events.jsonl"]);
}

#[test]
fn a_career_is_the_same_in_every_language() {
    let commands =
        ["career new NOR --with CAS --clubs 4 --seed 3 --json", "career play 1 --rounds 3 --json", "career --json"];
    assert_same_in_every_language(&commands, &[]);
}

#[test]
fn teams_and_board_games_are_the_same_in_every_language() {
    let commands = [
        "import squad.csv --dry-run",
        "import squad.csv --team Vale",
        "import team.toml",
        "export Vale",
        "export Vale --csv",
        "teams --json",
        "clubhouse tournament quarto --levels easy,medium --bot quitter=exit --seed 1 --json",
    ];
    assert_same_in_every_language(&commands, &[]);
}

#[test]
fn a_trace_names_the_same_steps_in_every_language() {
    let sandbox = Sandbox::new();
    let trace = sandbox.json("play NOR CAS --seed 1 --minutes 1 --trace - --lang pt-BR");
    let events = trace["traceEvents"].as_array().unwrap();
    for step in ["decide", "move", "wait at the barrier"] {
        assert!(events.iter().any(|event| event["name"] == step), "{step}");
    }
}

#[test]
fn reports_notes_and_errors_are_in_portuguese_with_decimal_commas() {
    let sandbox = Sandbox::new();
    let (report, told) = sandbox.ends(0, "play NOR CAS --seed 7 --save --lang pt-BR");
    let expected_goals = report.lines().find(|line| line.starts_with("Gols esperados")).unwrap();
    assert!(expected_goals.matches(',').count() == 2 && !expected_goals.contains('.'), "{report}");
    assert_eq!(told, "Salva como partida 1.\n");
    let list = sandbox.done("history --lang pt-BR");
    assert!(list.contains(". de 2") && list.ends_with("semente 7\n"), "{list}");

    let summary = sandbox.done("batch NOR CAS --matches 2 --seed 1 --lang pt-BR");
    assert!(summary.starts_with("Northbridge x Castelvento: 2 partidas, sementes 1 a 2\n"), "{summary}");
    assert!(summary.contains(",0%") && !summary.contains('.'), "{summary}");
    let (checks, _) = sandbox.ends(1, "balance strength --matches 1 --lang pt-BR");
    assert!(checks.contains("Confronto") && checks.contains(",0%") && checks.contains("FALHOU"), "{checks}");

    assert_eq!(sandbox.refused("history show 9 --json --lang pt-BR"), "erro: não há partida salva com o número 9\n");
    assert!(sandbox.ends(2, "play NOR CAS --seed x --lang pt-BR").1.contains("a semente é um número inteiro"));
}

/// The language of a run's first word on standard error, with only these of the variables that choose one.
#[track_caller]
fn language_of(sandbox: &Sandbox, arguments: &str, variables: &[(&str, &str)]) -> &'static str {
    let mut command = sandbox.command(arguments);
    for variable in ["TOUCHLINE_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
        command.env_remove(variable);
    }
    let told = String::from_utf8(command.envs(variables.iter().copied()).output().unwrap().stderr).unwrap();
    match told.split(':').next() {
        Some("error") if told.contains("no stored team") => "en",
        Some("erro") => "pt-BR",
        _ => panic!("{told}"),
    }
}

#[test]
fn the_option_beats_the_variable_wherever_it_stands() {
    let sandbox = Sandbox::new();
    for (arguments, variable, expected) in [
        ("export nobody", "pt", "pt-BR"),
        ("export nobody --lang en", "pt-BR", "en"),
        ("--lang pt_br export nobody", "en", "pt-BR"),
        ("export nobody --lang=pt-PT", "tlh", "pt-BR"),
    ] {
        assert_eq!(language_of(&sandbox, arguments, &[("TOUCHLINE_LANG", variable)]), expected, "{arguments}");
    }
}

/// Other systems do not keep their language in a variable.
#[cfg(target_os = "linux")]
#[test]
fn the_systems_language_counts_unless_another_is_asked_for() {
    let (sandbox, brazil) = (Sandbox::new(), ("LANG", "pt_BR.UTF-8"));
    for (arguments, variables, expected) in [
        ("export nobody", &[][..], "en"),
        ("export nobody", &[("LANG", "tlh_US.UTF-8")], "en"),
        ("export nobody", &[brazil], "pt-BR"),
        ("export nobody", &[brazil, ("TOUCHLINE_LANG", "")], "pt-BR"),
        ("export nobody", &[brazil, ("TOUCHLINE_LANG", "en")], "en"),
        ("export nobody --lang en", &[brazil, ("TOUCHLINE_LANG", "pt-BR")], "en"),
    ] {
        assert_eq!(language_of(&sandbox, arguments, variables), expected, "{arguments} {variables:?}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn the_language_chosen_in_the_app_beats_only_the_systems_and_only_in_the_app() {
    let (sandbox, britain) = (Sandbox::new(), ("LANG", "en_GB.UTF-8"));
    sandbox.done("teams");
    let db = Connection::open(sandbox.path("test.db")).unwrap();
    db.execute("INSERT INTO settings VALUES ('language', 'pt-BR')", []).unwrap();
    assert_eq!(language_of(&sandbox, "watch NOR nobody", &[britain]), "pt-BR");
    assert_eq!(language_of(&sandbox, "watch NOR nobody", &[britain, ("TOUCHLINE_LANG", "en")]), "en");
    assert_eq!(language_of(&sandbox, "watch NOR nobody --lang en", &[britain]), "en");
    assert_eq!(language_of(&sandbox, "export nobody", &[britain]), "en");
}

#[test]
fn an_unknown_language_is_wrong_usage_and_the_known_ones_are_listed() {
    let sandbox = Sandbox::new();
    let lists_all = |text: &str| touchline_text::Language::all().all(|language| text.contains(&language.to_string()));
    for arguments in ["teams --lang tlh", "--lang ../en teams", "teams --lang="] {
        assert!(lists_all(&sandbox.ends(2, arguments).1), "{arguments}");
    }
    assert_eq!(sandbox.command("teams").env("TOUCHLINE_LANG", "tlh").output().unwrap().status.code(), Some(2));
    assert!(!sandbox.path("test.db").exists());
    for arguments in ["--help", "balance --help", "completions zsh"] {
        let english = sandbox.done(arguments);
        assert!(lists_all(&english) && english == sandbox.done(&format!("--lang pt-BR {arguments}")), "{arguments}");
    }
}
