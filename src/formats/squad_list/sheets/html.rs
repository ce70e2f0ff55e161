//! The tables of a web page.

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

use super::super::cell;
use super::super::limits::{self, MOST_COLUMNS, Usage};
use super::{Fault, Sheet};

/// A table of so few rows inside a cell only lays that cell out, as with a name above a position.
const MOST_ROWS_IN_A_CELL: usize = 2;
const DEEPEST_TABLE: usize = 100;

pub(super) fn matches_format(text: &str) -> bool {
    let start = text.trim_start().as_bytes();
    let has = |tag: &[u8]| start.windows(tag.len()).any(|window| window.eq_ignore_ascii_case(tag));
    start.starts_with(b"<") && [&b"<table"[..], b"<html", b"<!doctype", b"<?xml"].into_iter().any(has)
}

pub(super) fn read(text: &str, usage: &mut Usage) -> Result<Vec<Sheet>, Fault> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let mut page = Page { usage, open: Vec::new(), done: Vec::new(), title: None, in_title: false, unseen: None };
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) => page.start(&tag)?,
            Token::EndTag(tag) => page.end(&tag.name)?,
            Token::String(text) => page.write(&String::from_utf8_lossy(&text).replace('\n', " ")),
            _ => {}
        }
    }
    while !page.open.is_empty() {
        page.end(b"table")?;
    }
    if page.done.is_empty() { Err(Fault::new("is a web page or XML with no table in it")) } else { Ok(page.done) }
}

struct Page<'a> {
    usage: &'a mut Usage,
    /// The innermost last.
    open: Vec<OpenTable>,
    done: Vec<Sheet>,
    /// The latest heading.
    title: Option<String>,
    in_title: bool,
    /// The element whose text a reader does not see, and how many of its name are open.
    unseen: Option<(Vec<u8>, usize)>,
}

impl Page<'_> {
    fn start(&mut self, tag: &StartTag<()>) -> Result<(), Fault> {
        let name = tag.name.as_slice();
        match (name, self.open.last_mut()) {
            (b"table", _) => {
                self.open.push(OpenTable {
                    sheet: Sheet::titled(self.title.as_deref().map(cell::tidy)),
                    ..OpenTable::default()
                });
                if self.open.len() > DEEPEST_TABLE {
                    return Err(limits::too_many(DEEPEST_TABLE, "tables inside each other"));
                }
            }
            (b"tr", Some(table)) => table.end_row(self.usage)?,
            (b"td" | b"th", Some(table)) => {
                // A cell ends whatever was left open in the one before.
                (self.unseen, self.in_title) = (None, false);
                table.start_cell(span(tag, b"colspan"), span(tag, b"rowspan"), self.usage)?;
            }
            (b"h1" | b"h2" | b"h3" | b"h4", _) => (self.title, self.in_title) = (Some(String::new()), true),
            (b"br" | b"p" | b"div" | b"li", _) => self.write("\n"),
            _ => {}
        }
        match &mut self.unseen {
            Some((unseen, depth)) => *depth += usize::from(unseen == name),
            None => self.unseen = is_unseen(tag).then(|| (name.to_vec(), 1)),
        }
        Ok(())
    }

    fn end(&mut self, name: &[u8]) -> Result<(), Fault> {
        if let Some((unseen, depth)) = &mut self.unseen {
            *depth -= usize::from(unseen == name);
            self.unseen.take_if(|(_, depth)| *depth == 0);
        }
        match (name, self.open.last_mut()) {
            (b"table", _) => self.end_table()?,
            (b"tr", Some(table)) => table.end_row(self.usage)?,
            (b"td" | b"th", Some(table)) => table.cell = None,
            (b"h1" | b"h2" | b"h3" | b"h4", _) => self.in_title = false,
            _ => {}
        }
        Ok(())
    }

    fn end_table(&mut self) -> Result<(), Fault> {
        let Some(mut table) = self.open.pop() else { return Ok(()) };
        table.end_row(self.usage)?;
        if !self.open.is_empty() && table.sheet.rows.len() <= MOST_ROWS_IN_A_CELL {
            for row in &table.sheet.rows {
                // A picture that spans the rows would repeat its text.
                let text = row.filled().last().unwrap_or_default();
                self.usage.spend_text(text.len())?;
                self.write(&format!("\n{text}"));
            }
        }
        self.done.extend(Some(table.sheet).filter(|sheet| !sheet.rows.is_empty()));
        Ok(())
    }

    fn write(&mut self, text: &str) {
        const LONGEST_TITLE: usize = 1_000;
        if self.unseen.is_some() {
            return;
        }
        if let Some(title) =
            self.title.as_mut().filter(|title| self.in_title && title.len() + text.len() < LONGEST_TITLE)
        {
            title.push_str(text);
        }
        if let Some(OpenTable { cell: Some(place), row, .. }) = self.open.last_mut() {
            row[*place].text.push_str(text);
        }
    }
}

/// Scripts, footnote marks, and the hidden text by which a table is sorted.
fn is_unseen(tag: &StartTag<()>) -> bool {
    let has = |name, part| attribute(tag, name).is_some_and(|value| value.replace(' ', "").contains(part));
    match tag.name.as_slice() {
        b"script" | b"style" | b"sup" => true,
        b"span" => has(b"style", "display:none") || has(b"class", "sortkey") || has(b"class", "editsection"),
        _ => false,
    }
}

fn attribute<'a>(tag: &'a StartTag<()>, name: &[u8]) -> Option<&'a str> {
    str::from_utf8(tag.attributes.get(name)?).ok()
}

fn span(tag: &StartTag<()>, name: &[u8]) -> usize {
    attribute(tag, name).and_then(|value| value.trim().parse().ok()).unwrap_or(1).max(1)
}

#[derive(Clone, Default)]
struct Slot {
    text: String,
    /// The rows that it still fills, this one included.
    rows: usize,
}

#[derive(Default)]
struct OpenTable {
    sheet: Sheet,
    rows_ended: usize,
    row: Vec<Slot>,
    /// The first place in the row that may be free.
    next: usize,
    /// The place of the cell that is being written.
    cell: Option<usize>,
}

impl OpenTable {
    fn start_cell(&mut self, columns: usize, rows: usize, usage: &mut Usage) -> Result<(), Fault> {
        // A title may claim to span any number of columns.
        const WIDEST_CELL: usize = 100;
        let place = (self.next..self.row.len()).find(|&place| self.row[place].rows == 0).unwrap_or(self.row.len());
        self.next = place + columns.min(WIDEST_CELL);
        if self.next > MOST_COLUMNS {
            return Err(limits::too_many(MOST_COLUMNS, "columns"));
        }
        usage.spend_text(self.next - place)?;
        self.row.resize(self.row.len().max(self.next), Slot::default());
        self.row[place..self.next].fill(Slot { text: String::new(), rows });
        self.cell = Some(place);
        Ok(())
    }

    fn end_row(&mut self, usage: &mut Usage) -> Result<(), Fault> {
        if self.next == 0 {
            return Ok(());
        }
        (self.rows_ended, self.next, self.cell) = (self.rows_ended + 1, 0, None);
        let cells: Vec<_> = self.row.iter().map(|slot| slot.text.as_str()).collect();
        usage.spend_text(cells.iter().map(|text| text.len() + 1).sum())?;
        self.sheet.push(self.rows_ended, &cells, usage)?;
        for slot in &mut self.row {
            slot.rows = slot.rows.saturating_sub(1);
            if slot.rows == 0 {
                slot.text.clear();
            }
        }
        Ok(())
    }
}
