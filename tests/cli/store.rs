//! The database, whatever happens to the process that is changing it.

use touchline::club::Team;
use touchline::store::Store;

use crate::sandbox::{Sandbox, visitors};

/// Its teams, and the number of ticks in each recording.
type Contents = (Vec<Team>, Vec<usize>);

/// Opened as the app would, and then checked through and through.
fn contents(sandbox: &Sandbox, name: &str) -> Contents {
    let store = Store::open(sandbox.path(name)).unwrap();
    let checks = "SELECT *, (SELECT count(*) FROM pragma_foreign_key_check) FROM pragma_integrity_check";
    let found = rusqlite::Connection::open(sandbox.path(name)).unwrap().query_row(checks, [], |row| row.try_into());
    assert_eq!(found, Ok(("ok".to_owned(), 0)));
    let matches = store.matches("").unwrap();
    let ticks = matches.iter().map(|stored| store.recording(stored.id).unwrap().outcome().ticks as usize);
    (store.teams().unwrap().into_iter().map(|(_, team)| team).collect(), ticks.collect())
}

#[test]
fn a_backup_is_a_whole_database_and_replaces_nothing() {
    let sandbox = Sandbox::new();
    sandbox.refuses("backup copy.db", "there is no database at");
    sandbox.write("team.toml", visitors());
    sandbox.done("import team.toml");
    sandbox.done("play NOR CAS --save");
    let before = contents(&sandbox, "test.db");

    // Another program is halfway through a change.
    let other = rusqlite::Connection::open(sandbox.path("test.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE; DELETE FROM strategies").unwrap();
    sandbox.done("backup it's;--.db");
    assert_eq!(contents(&sandbox, "it's;--.db"), before);
    for (file, cause) in [
        ("team.toml", "already exists"),
        ("test.db", "already exists"),
        ("no/copy.db", "No such file"),
        ("test.db-journal", "a database's journal"),
        ("./test.db-wal", "a database's journal"),
    ] {
        sandbox.refuses(&format!("backup {file}"), cause);
    }
    assert_eq!(sandbox.read("team.toml"), visitors());
}

#[cfg(unix)]
#[test]
fn a_backup_leaves_an_older_original_as_it_is_keeps_its_rights_and_clears_a_killed_ones_draft() {
    use std::os::unix::fs::PermissionsExt;

    let sandbox = Sandbox::new();
    let released = include_bytes!("../released/0.1/touchline.db");
    sandbox.write("test.db", released);
    std::fs::set_permissions(sandbox.path("test.db"), std::fs::Permissions::from_mode(0o640)).unwrap();
    sandbox.write("copy.db.0123abcd.part", "half");
    sandbox.write("copy.db.mine.part", "mine");
    sandbox.done("backup copy.db");
    assert!(std::fs::read(sandbox.path("test.db")).unwrap() == released);
    assert_eq!(sandbox.path("copy.db").metadata().unwrap().permissions().mode() & 0o777, 0o640);
    let names = sandbox.path("").read_dir().unwrap().map(|entry| entry.unwrap().file_name());
    assert_eq!(
        std::collections::BTreeSet::from_iter(names),
        ["copy.db", "copy.db.mine.part", "test.db"].map(Into::into).into()
    );
}

#[test]
fn a_match_that_cannot_be_stored_still_gets_its_report() {
    let sandbox = Sandbox::new();
    let report = sandbox.done("play NOR CAS --seed 1");
    let full = "CREATE TRIGGER full BEFORE INSERT ON recordings BEGIN SELECT RAISE(ABORT, 'no room'); END";
    rusqlite::Connection::open(sandbox.path("test.db")).unwrap().execute_batch(full).unwrap();
    let (printed, told) = sandbox.ends(1, "play NOR CAS --seed 1 --save");
    assert!(printed == report && told.contains("the match was not stored"), "{told}");
}

#[test]
fn an_empty_name_for_the_database_or_a_team_is_wrong_usage() {
    let sandbox = Sandbox::new();
    sandbox.write("team.toml", visitors());
    for arguments in ["teams --db=", "--db= teams", "import team.toml --team="] {
        assert!(sandbox.ends(2, arguments).1.contains("empty"), "{arguments}");
    }
}

#[test]
fn a_bots_name_cannot_steer_the_terminal() {
    let output = Sandbox::new()
        .command("clubhouse tournament quarto --levels easy")
        .args(["--bot", "a\u{1b}[2J=exit"])
        .output()
        .unwrap();
    let shown = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert!(shown.contains("a\\u{1b}[2J") && !shown.contains('\u{1b}'), "{shown}");
}

#[cfg(unix)]
mod killed {
    use std::fs;
    use std::process::{Command, Stdio};
    use std::time::Duration;

    use super::*;

    const BLOCK: u64 = 512;

    /// A command that changes the database, with the database's bytes and contents before it, and its contents after.
    struct Trial {
        sandbox: Sandbox,
        arguments: &'static str,
        original: Vec<u8>,
        states: [Contents; 2],
        blocks: u64,
    }

    impl Trial {
        fn new(arguments: &'static str) -> Self {
            let sandbox = Sandbox::new();
            let row = |nth: usize| format!("Club {},Player {nth},{}\n", nth / 20, ["GK", "DF", "MF", "FW"][nth % 4]);
            sandbox.write("league.csv", "club,name,position\n".to_owned() + &String::from_iter((0..400).map(row)));
            sandbox.write("edited.toml", sandbox.done("export NOR").replace("Owen Thackray", "Owen Goal"));
            let (original, before) = (fs::read(sandbox.path("test.db")).unwrap(), contents(&sandbox, "test.db"));
            sandbox.done(arguments);
            let (after, blocks) =
                (contents(&sandbox, "test.db"), sandbox.path("test.db").metadata().unwrap().len() / BLOCK);
            assert_ne!(before, after);
            Self { sandbox, arguments, original, states: [before, after], blocks }
        }

        fn reset(&self) {
            ["test.db-wal", "test.db-shm"].iter().for_each(|log| _ = fs::remove_file(self.sandbox.path(log)));
            self.sandbox.write("test.db", &self.original);
        }

        fn is_writing(&self) -> bool {
            self.sandbox.path("test.db-wal").metadata().is_ok_and(|log| log.len() > 0)
        }

        /// Runs it unable to write beyond this many blocks of any file. That kills it, unless `prelude` sees to the signal.
        fn run_within(&self, blocks: u64, prelude: &str) -> std::process::Output {
            self.reset();
            let script =
                format!("{prelude} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" --db test.db {}", self.arguments);
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &script, env!("CARGO_BIN_EXE_touchline")])
                .current_dir(self.sandbox.path(""))
                .env("TOUCHLINE_LANG", "en")
                .output()
                .unwrap()
        }
    }

    const CHANGES: [(&str, u64); 3] =
        [("import league.csv", 40), ("import edited.toml --replace", 20), ("play NOR CAS --seed 1 --save", 6)];

    #[test]
    fn a_process_that_dies_in_the_middle_of_any_write_stores_all_or_nothing() {
        for (arguments, points) in CHANGES {
            let (trial, mut torn) = (Trial::new(arguments), 0);
            for blocks in (0..points).map(|point| 1 + trial.blocks * point / points) {
                let ended = trial.run_within(blocks, "").status;
                torn += u32::from(ended.code().is_none() && trial.is_writing());
                // One that dies while it moves the log into the database has stored it all.
                let found = contents(&trial.sandbox, "test.db");
                assert!(trial.states[usize::from(ended.success())..].contains(&found), "{arguments}: {blocks}");
            }
            assert!(torn > 0, "{arguments} never died with the file half written");
        }
    }

    #[test]
    fn a_process_that_is_killed_while_it_saves_stores_all_or_nothing() {
        for (arguments, points) in CHANGES {
            let trial = Trial::new(arguments);
            for point in 0..points {
                trial.reset();
                let mut process =
                    trial.sandbox.command(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
                while !trial.is_writing() && process.try_wait().unwrap().is_none() {
                    std::thread::sleep(Duration::from_micros(50));
                }
                std::thread::sleep(Duration::from_micros(20 * point * point));
                process.kill().and_then(|()| process.wait()).unwrap();
                assert!(trial.states.contains(&contents(&trial.sandbox, "test.db")), "{arguments}: {point}");
            }
        }
    }

    #[test]
    fn a_disk_that_takes_no_more_is_an_error_and_imports_nothing() {
        let trial = Trial::new("import league.csv");
        let output = trial.run_within(128, "trap '' XFSZ;");
        assert_eq!(output.status.code(), Some(1));
        assert!(String::from_utf8_lossy(&output.stderr).contains("error: cannot use the database test.db"));
        assert_eq!(contents(&trial.sandbox, "test.db"), trial.states[0]);
        assert!(Trial { arguments: "teams", ..trial }.run_within(0, "trap '' XFSZ;").status.success());
    }
}
