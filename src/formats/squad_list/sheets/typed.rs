//! A list typed with no separator, as in a message: `9. Kevin Lopes (FW)`.

use super::super::limits::Usage;
use super::super::{cell, header, position};
use super::{Fault, Row, Sheet};

/// Fewer cells on a file's only line may be one player's facts.
const FEWEST_ON_ONE_LINE: usize = 4;

/// Reads lines such as `Defenders: Bo Hart, Fy Lane`, if most are like that.
pub(super) fn read_groups(text: &str, usage: &mut Usage) -> Result<Option<Sheet>, Fault> {
    fn group(line: &str) -> Option<(&str, &str)> {
        line.split_once(':').filter(|(title, names)| position::in_title(title).is_some() && !names.trim().is_empty())
    }
    let lines = || (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    let has_header =
        lines().next().is_some_and(|(_, line)| group(line).is_none() && header::score(&line.split(',').collect()) > 1);
    if has_header || 2 * lines().filter_map(|(_, line)| group(line)).count() <= lines().count() {
        return Ok(None);
    }
    let mut sheet = Sheet::default();
    for (row, line) in lines() {
        let Some((position, names)) = group(line) else {
            sheet.push(row, &[line, "", ""], usage)?;
            continue;
        };
        let mut in_brackets = false;
        let parts_names = |c: char| {
            in_brackets = c == '(' || (in_brackets && c != ')');
            !in_brackets && matches!(c, ',' | ';')
        };
        for (number, name) in names.split(parts_names).map(|player| split_number(player.trim())) {
            if !name.is_empty() {
                sheet.push(row, &[number, name, position], usage)?;
            }
        }
    }
    Ok(Some(sheet))
}

/// Cuts each line of a one-column sheet with no header into a number, a name and a position.
pub(super) fn cut_lines(sheet: &mut Sheet) {
    let is_player = |text: &str| cell::is_like_a_name(split_number(text).1) && position::in_title(text).is_none();
    if let [line] = &sheet.rows[..]
        && line.cells.len() >= FEWEST_ON_ONE_LINE
        && line.cells.iter().all(is_player)
        && header::first(&sheet.rows).is_none()
    {
        let row = |text| Row { number: line.number, cells: [text].into_iter().collect(), width: 1 };
        sheet.rows = line.cells.iter().map(row).collect();
    }
    if sheet.rows.iter().any(|row| row.cells.len() > 1) || header::first(&sheet.rows).is_some() {
        return;
    }
    // One line that ends in LI or SÁ is a surname; most lines make it a code.
    let placed = sheet.rows.iter().filter(|row| split_position(split_number(row.cell(0)).1).is_some()).count();
    let has_positions = 2 * placed > sheet.rows.len();
    for row in &mut sheet.rows {
        let (number, rest) = split_number(row.cell(0));
        let (name, position) = split_position(rest).filter(|_| has_positions).unwrap_or((rest, ""));
        *row = Row { number: row.number, cells: [number, name, position].into_iter().collect(), width: 3 };
    }
}

fn split_number(line: &str) -> (&str, &str) {
    let numbered = line
        .split_once([' ', '.', ')', '-'])
        .filter(|(_, rest)| !rest.starts_with(|c: char| c.is_ascii_digit()))
        .map(|(number, rest)| (number.trim_end_matches(':'), rest));
    let (number, rest) = numbered.filter(|(number, _)| cell::shirt(number).is_some()).unwrap_or(("", line));
    (number, rest.trim_start_matches([' ', '.', ')', '-', '–', '•']))
}

fn split_position(line: &str) -> Option<(&str, &str)> {
    let is_code = |word: &str| word.len() <= 3 && word.bytes().all(|byte| byte.is_ascii_uppercase());
    let marked = [" - ", " – ", " ("].into_iter().find_map(|mark| line.split_once(mark));
    let last = line.rsplit_once(' ').filter(|(_, word)| is_code(word));
    let first = line.split_once(' ').filter(|(word, _)| is_code(word)).map(|(position, name)| (name, position));
    let mut ways = [marked, last, first].into_iter().flatten();
    ways.find(|(_, position)| position::parse(position, false).is_some())
        .map(|(name, position)| (name.trim(), position))
}
