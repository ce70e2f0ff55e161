use crate::sandbox::Sandbox;

#[test]
fn a_new_database_lists_the_samples_and_db_outranks_the_variable() {
    let sandbox = Sandbox::new();
    assert_eq!(sandbox.json("teams --json --db other.db").as_array().unwrap().len(), 8);
    assert!(sandbox.done("--db other.db teams").contains("KÖP  Köping Norra"));
    assert!(sandbox.path("other.db").exists() && !sandbox.path("test.db").exists());
}

#[test]
fn wrong_usage_is_status_two() {
    let sandbox = Sandbox::new();
    for (arguments, message) in [
        ("dribble", "unrecognized subcommand"),
        ("play NOR", "<AWAY>"),
        ("play NOR KIT --seed -1", "a seed is a whole number"),
        ("play NOR KIT --runner bus", "threads, inline"),
        ("batch NOR KIT", "--matches <N>"),
        ("batch NOR KIT --matches 0", "matches is a whole number from 1"),
        ("batch NOR KIT --matches 2 --jobs 0", "jobs is a whole number from 1"),
        ("realism --matches -5", "matches is a whole number from 1"),
        ("realism --generated NOR", "cannot be used with"),
        ("balance luck", "sides, strength"),
        ("watch NOR KIT --speed 0", "from 1 to 100"),
        ("watch NOR KIT --speed NaN", "from 1 to 100"),
    ] {
        let (_, err) = sandbox.ends(2, arguments);
        assert!(err.contains(message), "{err}");
    }
}

#[test]
fn an_unknown_team_or_strategy_is_refused_with_what_there_is() {
    let sandbox = Sandbox::new();
    sandbox.refuses("export Northbrige", "did you mean Northbridge (NOR)?");
    sandbox.refuses("play NOR KIT --away-strategy Nope", "it has: Default, Smother");
}

#[test]
fn help_has_examples_and_completions_know_the_options() {
    let sandbox = Sandbox::new();
    assert!(sandbox.done("cup --help").contains("\n  touchline cup NOR"));
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(sandbox.done(&format!("completions {shell}")).contains("away-strategy"), "{shell}");
    }
}

#[test]
fn a_file_that_is_no_database_is_refused_and_left_alone() {
    let sandbox = Sandbox::new();
    sandbox.write("test.db", "my diary");
    sandbox.refuses("teams", "left untouched");
    assert_eq!(sandbox.read("test.db"), "my diary");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let sandbox = Sandbox::new();
    for arguments in [
        "teams",
        "export NOR",
        "play NOR KIT --tracking -",
        "batch NOR KIT --matches 9999 --results -",
        "balance",
        "completions zsh",
    ] {
        let output = sandbox.run_into_closed_pipe(arguments);
        assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""), "{arguments}");
    }
}

/// Other platforms always have a display.
#[cfg(any(target_os = "linux", not(feature = "gui")))]
#[test]
fn with_no_display_the_default_fixture_is_played_in_the_terminal() {
    let (out, err) = Sandbox::new().ends(0, "");
    assert!(err.contains("terminal") && err.lines().count() == 1, "{err}");
    assert!(out.starts_with("Northbridge v Real Cordilheira\n"), "{out}");
    assert!(out.lines().filter(|line| line.contains("'  ")).count() > 10, "{out}");
    assert!(out.contains("Possession") && out.contains("Seed "), "{out}");
}
