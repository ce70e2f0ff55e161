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
    sandbox.refuses("import team.toml --team Others", "no team called \"Others\"");
    assert!(!sandbox.path("test.db").exists());
}

#[test]
fn a_bad_file_is_refused_with_its_line_and_nothing_is_stored() {
    let sandbox = Sandbox::new();
    let before = sandbox.done("teams");
    for (from, to, message) in [
        ("shooting = 0", "shooting = 1", "bad.toml:9: player 1 (Owen Thackray): the attributes add up to 31"),
        ("stamina", "stamnia", "bad.toml:9: unknown key \"stamnia\" in a player; the nearest known key is \"stamina\""),
        ("  { player = 2, x = 330, y = 390 },\n", "", "bad.toml:35: tactic \"4-4-2\": a tactic needs 11 players"),
        ("x = 330", "x = 530", "bad.toml:37: tactic \"4-4-2\": number 2 is off the pitch"),
        ("start = \"4-4-2\"", "start = \"W-M\"", "the team has no tactic called \"W-M\""),
    ] {
        sandbox.write("bad.toml", visitors().replacen(from, to, 1));
        sandbox.refuses("import bad.toml", message);
    }
    sandbox.refuses("import missing.toml", "missing.toml: cannot be read");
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
    sandbox.refuses("import edited.toml", "--replace");
    assert_eq!(sandbox.done("export NOR"), stored);
    sandbox.done("import edited.toml --replace");
    assert_eq!(sandbox.done("export northbridge"), edited);
}

const TWO_CLUBS: &str = "Club;Name;Position;Overall\nNorth End;Ana Reis;GK;81\nVale;Bea Luz;ST;60\n";

#[test]
fn a_squad_list_is_told_by_its_content_and_its_guesses_are_reported() {
    let sandbox = Sandbox::new();
    sandbox.write("clubs.xlsx", TWO_CLUBS);
    let (files, notes) = sandbox.ends(0, "import clubs.xlsx --dry-run");
    assert_eq!(files.matches("format = 1").count(), 2);
    assert!(notes.contains("club from \"Club\"") && notes.contains("ratings are on a 0–99"), "{notes}");
    assert!(!sandbox.path("test.db").exists());

    sandbox.write("vale.toml", sandbox.done("import clubs.xlsx --dry-run --team vale"));
    assert!(sandbox.done("import vale.toml").starts_with("Imported Vale (VAL): 1 player"));
    let report = sandbox.done("import clubs.xlsx");
    assert!(report.contains("Imported North End (NOR2)") && report.contains("unchanged: Vale"), "{report}");
}

#[test]
fn one_fault_or_clash_keeps_every_club_out() {
    let sandbox = Sandbox::new();
    let before = sandbox.done("teams");
    sandbox.write("fault.csv", format!("{TWO_CLUBS}Vale;Cat Orr;DF;good\n"));
    sandbox.refuses("import fault.csv", "fault.csv:4: Overall is \"good\"");
    sandbox.write("clash.csv", format!("{TWO_CLUBS}Northbridge;Cat Orr;DF;70\n"));
    sandbox.refuses("import clash.csv", "Northbridge (NOR) is stored with other players");
    assert_eq!(sandbox.done("teams"), before);

    let report = sandbox.done("import clash.csv --replace");
    assert!(
        report.contains("Replaced Northbridge (NOR): 1 player, 3 tactics") && report.contains("drafts"),
        "{report}"
    );
}

#[test]
fn a_refusal_names_the_option_that_mends_it() {
    let sandbox = Sandbox::new();
    sandbox.write("list.csv", "Kto,speed,stamina,control,tackling,passing,shooting,goalkeeping\nAna,9,9,9,9,9,9,0\n");
    sandbox.refuses("import list.csv", "--column HEADING=MEANING");
    sandbox.refuses("import list.csv --column kto=name", "--scale");
    sandbox.refuses("import list.csv --column who=name", "no column \"who\", only \"Kto\"");
    assert!(sandbox.ends(2, "import list.csv --column kto=nickname").1.contains("first-name"));
    let file = sandbox.done("import list.csv --column kto=name --scale 0-10 --team Vale --dry-run");
    assert!(file.contains("name = \"Vale\"") && file.contains("name = \"Ana\", speed = 5"), "{file}");
}

#[test]
fn a_squad_exported_as_csv_comes_back_and_can_play() {
    let sandbox = Sandbox::new();
    sandbox.write("team.toml", visitors().replace("Owen Thackray", "=SUM(A1)"));
    let csv = sandbox.done("export team.toml --csv");
    assert!(csv.starts_with("\u{feff}club,number,name,") && csv.contains(",1,'=SUM(A1),GK,"), "{csv}");
    sandbox.write("squad.csv", &csv);
    assert!(sandbox.done("import squad.csv").contains("(ÁGU): 18 players, 3 tactics, 1 strategy"));
    let players = |file: String| file.lines().filter(|line| line.contains("speed")).collect::<String>();
    assert_eq!(players(sandbox.done("export águ")), players(sandbox.read("team.toml")));
    assert_eq!(sandbox.json("play águ NOR --seed 1 --json")["home"]["name"], "Águias, \"B\"");
}

#[test]
fn a_dry_run_of_a_replacement_shows_its_result_and_who_leaves() {
    let sandbox = Sandbox::new();
    sandbox.write("two.csv", "No,Name,Pos\n1,Owen Thackray,GK\n9,Al Reed,FW");
    let before = sandbox.done("export NOR");
    sandbox.refuses("import two.csv --team NOR", "Northbridge (NOR) is stored with other players");
    let (foreseen, notes) = sandbox.ends(0, "import two.csv --team NOR --replace --dry-run");
    assert!(notes.contains("leaving Northbridge (NOR): ") && !notes.contains("(NOR): Owen"), "{notes}");
    assert_eq!(sandbox.done("export NOR"), before);
    sandbox.done("import two.csv --team NOR --replace");
    assert_eq!(sandbox.done("export NOR"), foreseen);
}

#[test]
fn a_replacement_names_the_team_that_it_replaces_and_never_picks_between_two() {
    let sandbox = Sandbox::new();
    let [northbridge, castelvento] = ["NOR", "CAS"].map(|team| sandbox.done(&format!("export {team}")));
    let file = northbridge.replace(r#""NOR""#, r#""CAS""#);
    sandbox.write("team.toml", &file);
    sandbox
        .refuses("import team.toml --replace", "the name of Northbridge (NOR) and the short name of Castelvento (CAS)");
    assert_eq!(sandbox.done("export CAS"), castelvento);

    sandbox.write("team.toml", file.replace("Northbridge", "Mine"));
    assert!(sandbox.done("import team.toml --replace").starts_with("Replaced Castelvento (CAS) with Mine (CAS)"));
}
