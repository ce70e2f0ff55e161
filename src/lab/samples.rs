//! Quick seeded samples of the realism report and the balance checks. They catch a change that breaks the
//! football, not one that shifts it a little: the full runs are commands.

use super::{Check, Entrants, Lab, Realism, Seeds, Trial};

/// About three standard errors.
const LEEWAY: f64 = 1.5;
const REALISM_MATCHES: u32 = 72;

/// Three standard errors of the figures that rest on a few events a match. The rest are steady enough
/// to be held to their bands as they are.
fn sampling_margin(figure: &str) -> f64 {
    match figure {
        "goals" => 0.6,
        "draws_pct" => 16.0,
        "second_half_goals_pct" => 11.0,
        "corners" | "shots_on_target" => 1.2,
        "red_cards" | "penalties" => 0.19,
        "goals_in_box_pct" => 8.0,
        "save_pct" => 6.0,
        "xg_to_goals_pct" => 22.0,
        _ => 0.0,
    }
}

fn lab() -> Lab {
    Lab::new(None, |_, _| ()).unwrap()
}

#[track_caller]
fn assert_balanced(check: &str, matches: u32) {
    let trial = Trial { seeds: Seeds::new(1, matches).unwrap(), leeway: LEEWAY };
    for row in Check::named(check).unwrap().rows(&lab(), trial) {
        let row = row.unwrap();
        assert!(row.passed(), "{row:#?}");
    }
}

#[test]
fn generated_squads_play_lifelike_matches() {
    let realism = Realism::measure(&lab(), &Entrants::Generated, Seeds::new(1, REALISM_MATCHES).unwrap()).unwrap();
    for reading in &realism.readings {
        if let Some((low, high)) = reading.band() {
            let margin = sampling_margin(&reading.figure);
            assert!((low - margin..=high + margin).contains(&reading.measured.unwrap()), "{reading:?}");
        }
    }
}

#[test]
fn neither_side_has_the_advantage() {
    assert_balanced("sides", 50);
}

#[test]
fn the_stronger_squad_usually_wins() {
    assert_balanced("strength", 40);
}

#[test]
fn freak_shapes_lose() {
    assert_balanced("freaks", 8);
}
