use crate::sandbox::{Sandbox, visitors};

#[test]
fn an_imported_team_is_listed_and_exports_as_it_came() {
    let sandbox = Sandbox::new();
    sandbox.write("team.toml", visitors());
    assert!(sandbox.done("import team.toml").contains("18 players, 3 tactics, 2 strategies"));
    let teams = sandbox.json("teams --json");
    assert_eq!([&teams[8]["name"], &teams[8]["short_name"]], ["Águias, \"B\"", "ÁGB"]);
    let without_comment = visitors().split_once('\n').unwrap().1.to_owned();
    assert_eq!(sandbox.done("export ágb"), without_comment);
}

#[test]
fn a_dry_run_prints_the_team_and_makes_no_database() {
    let sandbox = Sandbox::new();
    sandbox.write("team.toml", visitors());
    assert!(visitors().ends_with(&sandbox.done("import team.toml --dry-run --team ágb")));
    assert!(sandbox.refused("import team.toml --team Others").contains("no team called \"Others\""));
    assert!(!sandbox.path("test.db").exists());
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_nothing_is_stored() {
    let sandbox = Sandbox::new();
    let before = sandbox.done("teams");
    for (from, to, message) in [
        ("shooting = 0", "shooting = 1", "bad.toml:9: player 1 (Owen Thackray): the attributes add up to 31"),
        ("stamina", "stamnia", "bad.toml:9: unknown key \"stamnia\" in a player; the nearest known key is \"stamina\""),
        ("  { player = 2, x = 330, y = 390 },\n", "", "bad.toml:34: tactic \"4-4-2\": a tactic needs 11 players"),
        ("x = 330", "x = 530", "bad.toml:36: tactic \"4-4-2\": number 2 is off the pitch"),
        ("start = \"4-4-2\"", "start = \"W-M\"", "the team has no tactic called \"W-M\""),
    ] {
        sandbox.write("bad.toml", visitors().replacen(from, to, 1));
        let refusal = sandbox.refused("import bad.toml");
        assert!(refusal.contains(message), "{refusal}");
    }
    assert!(sandbox.refused("import missing.toml").contains("missing.toml: cannot be read"));
    assert_eq!(sandbox.done("teams"), before);
}

#[test]
fn a_stored_team_is_overwritten_only_when_asked() {
    let sandbox = Sandbox::new();
    let stored = sandbox.done("export NOR");
    sandbox.write("same.toml", &stored);
    assert!(sandbox.done("import same.toml").contains("unchanged"));

    let edited = stored.replace("Owen Thackray", "Owen Goal").replace("\"NOR\"", "\"nor\"");
    sandbox.write("edited.toml", &edited);
    assert!(sandbox.refused("import edited.toml").contains("--replace"));
    assert_eq!(sandbox.done("export NOR"), stored);
    sandbox.done("import edited.toml --replace");
    assert_eq!(sandbox.done("export northbridge"), edited);
}
