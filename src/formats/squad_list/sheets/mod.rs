//! From a file of any kind to rows of cells.

mod archive;
mod delimited;
mod hidden;
mod html;
mod openfootball;
mod typed;
mod workbook;

use csv::StringRecord;
use touchline_text::t;

use super::limits::{self, MOST_BYTES, Usage};
use super::title::Title;
use super::{Fault, cell};
use crate::formats::text;

/// What stands in the cell of a formula that a program wrote, and no spreadsheet has worked out.
pub(super) const NO_RESULT: &str = "(a formula)";
/// What stands in the cell of a date, whose serial number would pass for a figure.
const DATE: &str = "(a date)";

/// What people see of a cell.
pub(super) fn cell_label(text: &str) -> &str {
    match text {
        NO_RESULT => t!("import-formula-cell"),
        DATE => t!("import-date-cell"),
        _ => text,
    }
}

/// The kinds of file, as far as they differ once their cells are found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    /// A cell's column is known only by counting separators.
    Delimited,
    Workbook,
    /// Most of its tables are about something else.
    WebPage,
    /// Each sheet's title is sure to be a club.
    Openfootball,
}

/// A worksheet, a table of a page, or a whole text file.
#[derive(Debug, Default)]
pub(super) struct Sheet {
    /// Its name, or the heading above it.
    pub title: Option<Title>,
    /// Those that are not empty.
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug)]
pub(super) struct Row {
    /// From 1, as an editor or a spreadsheet shows it.
    pub number: usize,
    /// Trimmed, and up to the last that is filled.
    pub cells: StringRecord,
    /// How many cells it was written with.
    pub width: usize,
}

impl Row {
    pub fn cell(&self, place: usize) -> &str {
        self.cells.get(place).unwrap_or_default()
    }

    pub fn set(&mut self, place: usize, text: &str) {
        let places = 0..self.cells.len().max(if text.is_empty() { 0 } else { place + 1 });
        self.cells = places.map(|at| if at == place { text } else { self.cell(at) }).collect();
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().filter(|text| !cell::is_empty(text))
    }

    /// The text of a row that has only one cell filled, as a title has.
    pub fn lone_cell(&self) -> Option<&str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }
}

impl Sheet {
    fn titled(title: Option<Title>) -> Self {
        Self { title, rows: Vec::new() }
    }

    fn push(&mut self, number: usize, cells: &[impl AsRef<str>], usage: &mut Usage) -> Result<(), Fault> {
        let texts = cells.iter().map(|text| cell::trim(text.as_ref()));
        let Some(last) = texts.clone().rposition(|text| !cell::is_empty(text)) else { return Ok(()) };
        usage.spend_row(last + 1)?;
        self.rows.push(Row { number, cells: texts.take(last + 1).collect(), width: cells.len() });
        Ok(())
    }
}

pub(super) fn read(bytes: &[u8], notes: &mut Vec<String>) -> Result<(Kind, Vec<Sheet>), Fault> {
    if bytes.len() > MOST_BYTES {
        return Err(limits::too_big());
    }
    let usage = &mut Usage::default();
    if workbook::matches_format(bytes) {
        return Ok((Kind::Workbook, workbook::read(bytes, usage, notes)?));
    }
    if let Some(kind) = foreign_kind(bytes) {
        return Err(not_a_list(kind));
    }
    let decoded = text::decode(bytes, html::declared_encoding(bytes))
        .map_err(|bad| Fault::new(t!("format-wrong-encoding", encoding = bad.encoding)).on_line(bad.line))?;
    if let Some(encoding) = &decoded.guessed {
        notes.push(t!("import-note-encoding", encoding));
    }
    let text = decoded.text.trim_end_matches('\0');
    if let Some(offset) = text.find('\0') {
        Err(not_a_list(t!("import-is-binary")).on_line(text::line_at(text, offset)))
    } else if html::matches_format(text) {
        Ok((Kind::WebPage, html::read(text, usage)?))
    } else if is_json(text) {
        Err(not_a_list(if text.trim_start().starts_with("{{") { t!("import-is-wiki") } else { t!("import-is-json") }))
    } else if openfootball::matches_format(text) {
        Ok((Kind::Openfootball, openfootball::read(text, usage, notes)?))
    } else if let Some(sheet) = typed::read_groups(text, usage)? {
        Ok((Kind::Delimited, vec![sheet]))
    } else {
        let mut sheet = delimited::read(text, usage)?;
        if let Some(inner) = delimited::quoted_whole(&sheet) {
            sheet = delimited::read(&inner, &mut Usage::default())?;
        }
        typed::cut_lines(&mut sheet);
        Ok((Kind::Delimited, vec![sheet]))
    }
}

fn foreign_kind(bytes: &[u8]) -> Option<&'static str> {
    let marks: [(&[u8], _); 6] = [
        (b"%PDF", t!("import-is-pdf")),
        (b"\x89PNG", t!("import-is-picture")),
        (b"\xff\xd8\xff", t!("import-is-picture")),
        (b"\x1f\x8b", t!("import-is-gzip")),
        (b"{\\rtf", t!("import-is-rtf")),
        (b"SQLite format 3", t!("import-is-database")),
    ];
    marks.into_iter().find(|(mark, _)| bytes.starts_with(mark)).map(|(_, kind)| kind)
}

fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    matches!((signs.next(), signs.next()), (Some('{' | '['), Some('{' | '[' | '"')))
}

fn not_a_list(what: &str) -> Fault {
    Fault::new(t!("import-error-unsupported", what))
}
