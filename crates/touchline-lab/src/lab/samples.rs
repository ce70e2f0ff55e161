//! Quick seeded samples of the realism report and the balance checks. They catch a change that breaks the
//! football, not one that shifts it a little: the full runs are commands.

use super::{Check, Entrants, Lab, Realism, Row, Sampling, Seeds};

/// About three standard errors.
const LEEWAY: f64 = 1.5;
/// The same for a shift, whose target already asks for a whole interval more than zero.
const LEEWAY_FOR_A_SHIFT: f64 = LEEWAY + 1.0;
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

fn sample(check: &str, matches: u32, leeway: f64) -> Vec<Row> {
    let sampling = Sampling { seeds: Seeds::new(1, matches).unwrap(), leeway };
    Check::named(check).unwrap().rows(&lab(), sampling, &[]).map(Result::unwrap).collect()
}

/// Gives the wins and the losses of all the check's pairings together, which say more than any one's.
#[track_caller]
fn assert_balanced(check: &str, matches: u32) -> (u32, u32) {
    sample(check, matches, LEEWAY).iter().fold((0, 0), |(wins, losses), row| {
        assert!(row.passed(), "{row:#?}");
        (wins + row.record.wins, losses + row.record.losses)
    })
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
fn a_lowered_attribute_costs_matches() {
    let (wins, losses) = assert_balanced("attributes", 16);
    assert!(losses > wins, "{wins} won, {losses} lost");
}

#[test]
fn lopsided_builds_do_not_beat_sensible_ones() {
    let (wins, losses) = assert_balanced("builds", 6);
    assert!(losses > wins, "{wins} won, {losses} lost");
}

#[test]
fn no_common_formation_rules() {
    assert_balanced("formations", 8);
}

#[test]
fn freak_shapes_lose() {
    let (wins, losses) = assert_balanced("freaks", 6);
    assert!(losses > 3 * wins, "{wins} won, {losses} lost");
}

#[test]
fn each_instruction_moves_its_own_figure() {
    for row in sample("instructions", 24, LEEWAY_FOR_A_SHIFT) {
        // The effect, which comes first, is large enough to have the right sign in so few matches.
        let effect = row.findings[0];
        assert!(row.passed() && effect.target.is_met(effect.estimate, 1.0), "{row:#?}");
    }
}

#[test]
fn going_attacking_does_not_shut_the_game_down() {
    let rows = sample("attacking", 30, LEEWAY_FOR_A_SHIFT);
    assert!(rows.iter().all(Row::passed), "{rows:#?}");
}
