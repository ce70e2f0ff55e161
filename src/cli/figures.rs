//! How reports set out their figures, as text and as JSON.

use std::fmt;

use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::lab::Estimate;

/// A line of a table with a column for each side.
pub(super) fn write_row(f: &mut fmt::Formatter<'_>, label: &str, [home, away]: [&str; 2]) -> fmt::Result {
    let [home_gap, away_gap] = [home, away].map(|figure| 11_usize.saturating_sub(figure.width()));
    writeln!(f, "{label:<15}{:home_gap$}{home}{:away_gap$}{away}", "", "")
}

/// Each text with the spaces that make it as wide on a terminal as the widest.
pub(super) fn padded<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> impl Iterator<Item = String> {
    let widest = texts.clone().map(UnicodeWidthStr::width).max().unwrap_or(0);
    texts.map(move |text| format!("{text}{}", " ".repeat(widest - text.width())))
}

/// As JSON has it: `null` if the sample is too small to give one.
pub(super) fn interval(estimate: Estimate) -> Option<[f64; 2]> {
    estimate.interval().map(|ends| ends.map(rounded))
}

/// Without the noise that a running mean leaves in the last digits.
pub(super) fn rounded(value: f64) -> f64 {
    (value * 1e9).round() / 1e9
}

pub(super) fn pair([home, away]: [u16; 2]) -> Value {
    json!({ "home": home, "away": away })
}
