//! A list typed with no separator, as in a message: `9. Kevin Lopes (FW)`.

use super::super::{cell, header, position};
use super::{Row, Sheet};

/// Cuts each line of a one-column sheet with no header into a number, a name and a position.
pub(super) fn cut_lines(sheet: &mut Sheet) {
    if sheet.rows.iter().any(|row| row.cells.len() > 1) || header::first(&sheet.rows).is_some() {
        return;
    }
    // One line that ends in LI or SÁ is a surname; most lines make it a code.
    let placed = sheet.rows.iter().filter(|row| split_position(row.cell(0)).is_some()).count();
    let has_positions = 2 * placed > sheet.rows.len();
    for row in &mut sheet.rows {
        let (number, rest) = split_number(row.cell(0));
        let (name, position) = split_position(rest).filter(|_| has_positions).unwrap_or((rest, ""));
        *row = Row { number: row.number, cells: [number, name, position].into_iter().collect(), width: 3 };
    }
}

fn split_number(line: &str) -> (&str, &str) {
    let numbered = line.split_once(' ').map(|(number, rest)| (number.trim_end_matches(['.', ')', ':']), rest));
    let (number, rest) = numbered.filter(|(number, _)| cell::shirt(number).is_some()).unwrap_or(("", line));
    (number, rest.trim_start_matches([' ', '-', '–', '•']))
}

fn split_position(line: &str) -> Option<(&str, &str)> {
    let is_code = |word: &str| word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_uppercase());
    let marked = [" - ", " – ", " ("].into_iter().find_map(|mark| line.split_once(mark));
    let (name, position) = marked.or_else(|| line.rsplit_once(' ').filter(|(_, word)| is_code(word)))?;
    position::parse(position, false).map(|_| (name.trim_end(), position))
}
