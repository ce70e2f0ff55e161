//! CSV and its relatives, with any separator.

use std::cmp::Reverse;

use csv::{ReaderBuilder, StringRecord};
use touchline_text::t;

use super::super::header::{self, ROWS_SEARCHED};
use super::super::limits::{self, Usage};
use super::{Fault, Sheet};

/// Of two that do equally well the earlier wins: a comma may be a decimal one, or part of a name.
const SEPARATORS: [u8; 4] = *b"\t;|,";
/// A spreadsheet may pad each line out to its last column.
const MOST_SEPARATORS: usize = 16_384;
/// The separator is chosen on this much of the text.
const BYTES_SAMPLED: usize = 1 << 18;

pub(super) fn read(text: &str, usage: &mut Usage) -> Result<Sheet, Fault> {
    let aligned = tabs_for_wide_gaps(text);
    let text = aligned.as_deref().unwrap_or(text);
    let (separator, text, first_line) = match declared_separator(text) {
        Some((separator, rest)) => (separator, rest, 2),
        None => (likeliest_separator(text), text, 1),
    };
    let is_too_wide = |line: &str| line.bytes().filter(|&byte| byte == separator).count() > MOST_SEPARATORS;
    if text.lines().any(|line| line.len() > MOST_SEPARATORS && is_too_wide(line)) {
        return Err(limits::too_many_columns());
    }
    let mut sheet = Sheet::default();
    for (line, record, source) in records(text, separator) {
        let line = line + first_line;
        if has_unclosed_quote(&record, source, separator) {
            return Err(Fault::new(t!("import-error-open-quote")).on_line(line));
        }
        sheet.push(line, &record.iter().map(unquoted).collect::<Vec<_>>(), usage)?;
    }
    Ok(sheet)
}

/// The text of a file that a spreadsheet opened with the wrong separator, and saved with each line as one cell.
pub(super) fn quoted_whole(sheet: &Sheet) -> Option<String> {
    let is_header = |line: &str| header::score(&line.split(SEPARATORS.map(char::from)).collect()) > 1;
    let hides_header = sheet.rows.iter().take(ROWS_SEARCHED).any(|row| is_header(row.cell(0)));
    (hides_header && sheet.rows.iter().all(|row| row.cells.len() == 1)).then(|| {
        let (mut text, mut line) = (String::new(), 1);
        for row in &sheet.rows {
            text.extend(std::iter::repeat_n('\n', row.number - line).chain(row.cell(0).chars()));
            line = row.number;
        }
        text
    })
}

/// For a table whose columns are only lined up with spaces. A row with a cell missing is placed by the header.
fn tabs_for_wide_gaps(text: &str) -> Option<String> {
    /// Each with the character at which it starts.
    fn cells(line: &str) -> Vec<(usize, &str)> {
        let mut start = 0;
        let placed = line.split("  ").map(|piece| {
            let cell = (start + piece.len() - piece.trim_start().len(), piece.trim());
            start += piece.chars().count() + 2;
            cell
        });
        placed.filter(|(_, cell)| !cell.is_empty()).collect()
    }
    let is_header = |line: &&str| {
        !line.bytes().any(|byte| SEPARATORS.contains(&byte))
            && header::score(&cells(line).iter().map(|it| it.1).collect()) > 1
    };
    let headings = cells(text.lines().take(ROWS_SEARCHED).find(is_header)?);
    let tabbed = |line: &str| {
        let (cells, mut row) = (cells(line), Vec::new());
        for &(start, cell) in &cells {
            if (2..headings.len()).contains(&cells.len()) {
                let under = headings.partition_point(|heading| heading.0 < start + cell.chars().count());
                row.resize(row.len().max(under.saturating_sub(1)), "");
            }
            row.push(cell);
        }
        row.join("\t") + "\n"
    };
    Some(text.lines().map(tabbed).collect())
}

/// Excel's `sep=;` line, and the text below it.
fn declared_separator(text: &str) -> Option<(u8, &str)> {
    let (first, rest) = text.split_once('\n')?;
    match first.trim_start_matches('"').as_bytes().split_at_checked(4)? {
        (start, &[separator, ..]) if start.eq_ignore_ascii_case(b"sep=") && separator.is_ascii() => {
            Some((separator, rest))
        }
        _ => None,
    }
}

/// The one that reveals the most known headings, or else cuts the most lines alike.
fn likeliest_separator(text: &str) -> u8 {
    let text = text.trim_start();
    let sample = &text[..text.floor_char_boundary(BYTES_SAMPLED)];
    let score = |&separator: &u8| {
        let rows = records(sample, separator).map(|(_, record, _)| record);
        let rows: Vec<_> = rows.filter(|row| !row.as_slice().trim().is_empty()).take(ROWS_SEARCHED).collect();
        let headings = rows.iter().map(header::score).max().unwrap_or(0);
        let as_wide = |row: &StringRecord| rows.iter().filter(|other| other.len() == row.len()).count();
        let alike = rows.iter().filter(|row| headings == 0 && row.len() > 1).map(as_wide).max().unwrap_or(0);
        Reverse((headings, if 2 * alike >= rows.len() { alike } else { 0 }))
    };
    SEPARATORS.into_iter().min_by_key(score).unwrap_or(b',')
}

/// Each record, with the line from 0 on which it starts and the text that it was read from.
fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord, &str)> {
    let mut reader =
        ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    let (mut start, mut line) = (0, 0);
    std::iter::from_fn(move || {
        let mut record = StringRecord::new();
        // Valid text that is cut at ASCII signs, into rows of any length, cannot fail to be read.
        reader.read_record(&mut record).ok().filter(|&found| found)?;
        let end = reader.position().byte() as usize;
        let read = text.get(start..end)?;
        let source = read.trim_start_matches('\n');
        let first_line = line + read.len() - source.len();
        (start, line) = (end, line + read.matches('\n').count());
        Some((first_line, record, source))
    })
}

/// Whether a cell runs over several lines only because a stray quotation mark began it.
fn has_unclosed_quote(record: &StringRecord, mut source: &str, separator: u8) -> bool {
    let mut is_closed = |cell: &str| {
        let Some((_, after)) = source.split_once(&format!("\"{}\"", cell.replace('"', "\"\""))) else { return false };
        source = after;
        after.bytes().next().is_none_or(|byte| [separator, b'\n', b' '].contains(&byte))
    };
    record.iter().any(|cell| cell.contains('\n') && !is_closed(cell))
}

/// A space before the opening quotation mark hides it from the CSV reader.
fn unquoted(cell: &str) -> &str {
    let inside = || cell.strip_prefix(' ')?.trim().strip_prefix('"')?.strip_suffix('"');
    inside().unwrap_or(cell)
}
