//! How reports set out their figures, as text and as JSON.

use std::io::{self, Write};

use comfy_table::{CellAlignment, Table, presets};
use serde_json::{Value, json};
use touchline_text::{Language, decimal, t};

use crate::club::printable;
use crate::lab::Estimate;

/// A row for [`table`], from values of any types that can be displayed.
macro_rules! row {
    ($($cell:expr),+ $(,)?) => { vec![$($cell.to_string()),+] };
}
pub(super) use row;

/// A line for each row, in columns two spaces apart. `alignments` has a `<` (left) or a `>` (right) for each
/// column, and any further columns are aligned right.
pub(super) fn table(alignments: &str, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.add_rows(rows.into_iter().map(|row| Vec::from_iter(row.iter().map(|cell| printable(cell)))));
    for (index, column) in table.column_iter_mut().enumerate() {
        let is_left = alignments.as_bytes().get(index) == Some(&b'<');
        column.set_padding((0, 2)).set_cell_alignment(if is_left { CellAlignment::Left } else { CellAlignment::Right });
    }
    table.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// A dash if the sample is too small to give one.
pub(super) fn interval_text(estimate: Estimate) -> String {
    estimate
        .interval()
        .map_or("-".to_owned(), |[low, high]| t!("range", low = decimal(low, 2), high = decimal(high, 2)))
}

/// For JSON that holds any words: `make` runs in English, so that scripts get the same in every language.
pub(super) fn write_json(out: &mut (impl Write + ?Sized), make: impl FnOnce() -> Value) -> io::Result<()> {
    writeln!(out, "{}", Language::english().scope(make))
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

#[test]
fn a_table_lines_up_wide_characters_and_shows_control_characters() {
    assert_eq!(table("<", [row!["北浜", 7, ""], row!["a\n\x07", 10, "x"]]), "北浜       7\na\\n\\u{7}  10  x\n");
}
