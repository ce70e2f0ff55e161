use crate::sandbox::Sandbox;

#[test]
fn each_pairing_has_a_row_and_a_failure_is_status_one() {
    // One match cannot both be won and be lost, nor show that a change is more than luck.
    let (out, err) = Sandbox::new().ends(1, "balance strength attacking --matches 1");
    let failed = err.trim_end().strip_prefix("error: pairings that failed: ");
    assert_eq!(failed, Some("2 of 2"), "{err}");
    for start in ["strength: ", "30 points v 24 ", "attacking: ", "attacking from 60' "] {
        assert_eq!(out.lines().filter(|line| line.starts_with(start)).count(), 1, "{start}\n{out}");
    }
    assert_eq!(out.lines().filter(|line| line.ends_with("pass") || line.ends_with("FAIL")).count(), 4, "{out}");
}

#[test]
fn the_status_follows_the_verdict_whatever_the_number_of_jobs() {
    let sandbox = Sandbox::new();
    let run = |jobs| sandbox.command(&format!("balance sides --matches 4 --seed 3 --jobs {jobs}")).output().unwrap();
    let (alone, together) = (run(1), run(3));
    assert_eq!(alone, together);
    let out = String::from_utf8(alone.stdout).unwrap();
    assert!(out.contains("4 matches, seeds 3 to 6") && out.contains("home v away"), "{out}");
    assert_eq!(alone.status.code(), Some(out.contains("FAIL").into()));
}

#[test]
fn seeds_that_a_later_check_cannot_use_are_refused_at_once() {
    let refusal = Sandbox::new().refused(&format!("balance freaks sides --seed {}", u64::MAX - 1000));
    assert!(refusal.contains("2000 matches") && refusal.contains("past the last seed"), "{refusal}");
}

#[test]
fn pairings_can_be_picked_by_name() {
    let sandbox = Sandbox::new();
    let table = sandbox.done("balance --only HUDDLE --matches 4");
    assert!(table.starts_with("freaks") && table.lines().count() == 3, "{table}");
    sandbox.refuses("balance sides --only huddle", "no pairing's name contains huddle");
}

#[test]
fn the_adversary_writes_an_exploit_that_can_be_played_and_looks_for_its_answer() {
    let sandbox = Sandbox::new();
    sandbox.refuses("balance sides --rounds 1", "for the check `exploits`");
    let output = sandbox.command("balance exploits --rounds 1 --matches 2 --output exploit.toml").output().unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    let (told, failed) = (String::from_utf8(output.stderr).unwrap(), table.matches("FAIL").count());
    assert!(output.status.code() == Some(1) && told.contains(&format!("{failed} of 7")), "{table}{told}");
    assert!(
        ["Searched 36 matches", "against stamina 10", "with free stamina", "its tactic alone", "its answer"]
            .iter()
            .all(|it| table.contains(it)),
        "{table}"
    );
    assert!(sandbox.json("play exploit.toml NOR --json")["digest"].is_string());
}
