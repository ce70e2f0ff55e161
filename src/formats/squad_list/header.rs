//! Which rows are headers.

use csv::StringRecord;

use super::cell;
use super::limits::MOST_COLUMNS;
use super::sheets::Row;
use super::vocabulary::WORDS;

/// How far down, in rows that are not empty, a header is looked for.
pub(super) const ROWS_SEARCHED: usize = 50;
/// A row with so many known headings is a header wherever it stands.
const BEYOND_DOUBT: usize = 3;

/// How many known headings a row has, or 0 if it is no header: a player's `GK` is a heading too.
pub(super) fn score(cells: &StringRecord) -> usize {
    let senses: Vec<_> = cells.iter().take(MOST_COLUMNS).filter_map(|text| WORDS.lookup(text)).collect();
    let has_name = senses.iter().any(|sense| sense.meaning.is_name() && !sense.doubtful);
    let has_sure_word = senses.iter().any(|sense| !sense.doubtful);
    if has_name || (senses.len() > 1 && has_sure_word && !has_figures(cells)) { senses.len() } else { 0 }
}

fn has_figures(cells: &StringRecord) -> bool {
    cells.iter().any(|text| cell::number(text).is_some())
}

/// The index of a sheet's first header, if it has one.
pub(super) fn first(rows: &[Row]) -> Option<usize> {
    let rows = &rows[..rows.len().min(ROWS_SEARCHED)];
    let scores = rows.iter().map(|row| score(&row.cells).min(BEYOND_DOUBT)).enumerate();
    let best = scores.filter(|&(_, score)| score > 0).min_by_key(|&(_, score)| std::cmp::Reverse(score));
    best.map(|(index, _)| index).or_else(|| in_unknown_words(rows))
}

/// The first full row is a header if it has words where the rows below have figures.
fn in_unknown_words(rows: &[Row]) -> Option<usize> {
    let index = rows.iter().position(|row| row.lone_cell().is_none())?;
    let (row, below) = (&rows[index], &rows[index + 1..]);
    let heads_figures = |(place, text): (usize, &str)| {
        let figures = below.iter().filter(|row| cell::number(row.cell(place)).is_some()).count();
        !cell::is_blank(text) && 2 * figures > below.len()
    };
    let is_known = |text: &str| WORDS.lookup(text).is_some_and(|sense| !sense.doubtful);
    let is_header = row.cells.iter().enumerate().any(heads_figures) || row.cells.iter().any(is_known);
    (is_header && !has_figures(&row.cells)).then_some(index)
}

/// Makes one row of a header that is written on two, with the name's heading merged down over both.
pub(super) fn join_halves(rows: &mut Vec<Row>) {
    let Some(first) = first(rows) else { return };
    let are_halves = |&at: &usize| {
        let Some([upper, lower]) = rows.get(at..at + 2) else { return false };
        let name = upper.cells.iter().position(|text| WORDS.lookup(text).is_some_and(|sense| sense.meaning.is_name()));
        name.is_some_and(|name| cell::is_empty(lower.cell(name)) || lower.cell(name) == upper.cell(name))
            && lower.cells != upper.cells
            && score(&lower.cells) > 1
    };
    if let Some(at) = [first, first.saturating_sub(1)].into_iter().find(are_halves) {
        let (upper, lower) = (rows.remove(at), &mut rows[at]);
        let width = upper.cells.len().max(lower.cells.len());
        let heading = |place| if cell::is_empty(lower.cell(place)) { upper.cell(place) } else { lower.cell(place) };
        lower.cells = (0..width).map(heading).collect();
    }
}

/// Whether it is one header written twice over, for tables that stand side by side.
pub(super) fn is_doubled(headings: &[String]) -> bool {
    let filled: Vec<_> = headings.iter().filter(|heading| !heading.is_empty()).collect();
    let period = filled.iter().skip(1).position(|heading| *heading == filled[0]).map(|gap| gap + 1);
    period.is_some_and(|period| {
        period > 1 && filled.chunks(period).all(|chunk| chunk.len() > 1 && chunk == &filled[..chunk.len()])
    })
}

/// Whether a row further down is a header too, as on each page of a printout.
pub(super) fn is_another(row: &Row, first: &Row) -> bool {
    row.cells == first.cells || (!has_figures(&row.cells) && score(&row.cells) >= BEYOND_DOUBT)
}
