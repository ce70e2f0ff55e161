//! Quick seeded samples of the realism report and the balance checks. They catch a change that breaks the
//! football, not one that shifts it a little. Checks whose faults are small need the full runs, which are commands.

use super::{Check, Entrants, Lab, Realism, Row, Seeds};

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

/// The check's pairings that `only` picks, judged as a full run would be.
fn sample(check: &str, matches: u32, only: &[&str]) -> Vec<Row> {
    let (seeds, only) = (Seeds::new(1, matches).unwrap(), Vec::from_iter(only.iter().map(|&text| text.to_owned())));
    Check::named(check).unwrap().rows(&lab(), seeds, &only).map(Result::unwrap).collect()
}

/// It fails if, say, keepers save half as often.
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

/// It fails if attributes count for nothing.
#[test]
fn the_stronger_squad_usually_wins() {
    let lead = sample("strength", 30, &[])[0].record.lead();
    assert!(lead.low > 0.0, "{lead:?}");
}

/// It fails if players ignore their base positions.
#[test]
fn freak_shapes_lose() {
    let records: Vec<_> = sample("freaks", 6, &[]).into_iter().map(|row| row.record).collect();
    let (wins, losses) = records.iter().fold((0, 0), |(wins, losses), it| (wins + it.wins, losses + it.losses));
    assert!(losses > 20 && wins < 5, "{records:?}");
}

/// It fails if a drawn place is pulled back towards a usual one.
#[test]
fn a_line_that_is_drawn_elsewhere_plays_there() {
    // The wingers' share is near its limit, which fewer matches cannot tell it from.
    for row in sample("obedience", 48, &["wingers 22 m deeper", "back four 12 m up"]) {
        assert!(row.passed(), "{row:#?}");
    }
}

/// It fails if any one instruction is ignored. Luck alone would move one of its two figures about once in twenty.
#[test]
fn each_instruction_clearly_has_its_effect_or_its_price() {
    // Wing play adds only three or four crosses, which fewer matches cannot show.
    let clear = sample("instructions", 24, &["short", "long", "counter", "pressing", "tackling"]);
    let rows = Vec::from_iter(clear.into_iter().chain(sample("instructions", 100, &["wings"])));
    assert_eq!(rows.len(), 8);
    for row in rows {
        assert!(row.findings[..2].iter().any(|finding| finding.passed), "{row:#?}");
    }
}
