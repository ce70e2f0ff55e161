use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// One match has either no draws or only draws, so it is always outside a band.
fn one_match(sandbox: &Sandbox, options: &str) -> String {
    let (out, err) = sandbox.ends(1, &format!("realism --matches 1 {options}"));
    assert!(err.contains("outside"), "{err}");
    out
}

#[test]
fn the_figures_agree_with_the_report_of_the_same_match() {
    let sandbox = Sandbox::new();
    let realism: Value = one_match(&sandbox, "KIT --seed 5 --json").parse().unwrap();
    assert_eq!([&realism["teams"], &realism["passed"]], [&json!(["Kitahama"]), &json!(false)]);
    let figures = realism["figures"].as_array().unwrap();
    assert_eq!(figures.iter().filter(|figure| figure["band"].is_array()).count(), 28);

    let report = sandbox.json("play KIT KIT --seed 5 --json");
    let measured = |name| figures.iter().find(|figure| figure["figure"] == name).unwrap()["measured"].as_f64().unwrap();
    for name in ["goals", "shots", "shots_on_target", "passes", "corners", "fouls", "offsides", "yellow_cards"] {
        let both: f64 = ["home", "away"].iter().map(|side| report[side][name].as_f64().unwrap()).sum();
        assert_eq!(measured(name), both, "{name}");
    }
    assert_eq!((measured("match_minutes") * 600.0).round(), report["ticks"].as_f64().unwrap());
}

#[test]
fn the_samples_and_generated_squads_need_no_database() {
    let sandbox = Sandbox::new();
    let samples = one_match(&sandbox, "");
    assert!(samples.starts_with("Northbridge, Real Cordilheira, Köping Norra, Castelvento, Sahel Étoile: 1 match"));
    assert!(samples.lines().any(|line| line.starts_with("Draws") && line.ends_with("OUTSIDE")), "{samples}");
    let generated = one_match(&sandbox, "--generated");
    assert!(generated.starts_with("Generated squads: 1 match, seed 1\n"), "{generated}");
    assert_eq!(one_match(&sandbox, "--generated --jobs 1"), generated);
    assert!(!sandbox.path("test.db").exists());
}

#[test]
fn an_unknown_team_or_too_high_a_seed_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.refuses("realism NOR Kitahana", "did you mean Kitahama");
    sandbox.refuses("realism --seed 18446744073709551615", "past the last seed");
}
