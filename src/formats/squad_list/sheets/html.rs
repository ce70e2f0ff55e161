//! The tables of a web page.

use encoding_rs::Encoding;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use touchline_text::{t, whole};

use super::super::limits::{self, MOST_COLUMNS, Usage};
use super::super::title::{self, Title};
use super::hidden::{Hidden, attribute, is_row_group};
use super::{Fault, Sheet};

/// A table of so few rows inside a cell only lays that cell out, as with a name above a position.
const MOST_ROWS_IN_A_CELL: usize = 2;
const DEEPEST_TABLE: usize = 100;

pub(super) fn matches_format(text: &str) -> bool {
    let start = text.trim_start().as_bytes();
    let has = |tag: &[u8]| start.windows(tag.len()).any(|window| window.eq_ignore_ascii_case(tag));
    start.starts_with(b"<") && [&b"<table"[..], b"<html", b"<!doctype", b"<?xml"].into_iter().any(has)
}

/// What a `meta` tag or an XML declaration says, near the start of a page.
pub(super) fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    const BYTES_SEARCHED: usize = 1 << 16;
    let start = bytes[..bytes.len().min(BYTES_SEARCHED)].trim_ascii_start();
    let label_after = |key: &str, text: &str| {
        let label = text.to_ascii_lowercase().split_once(key)?.1.trim_start_matches([' ', '=', '"', '\'']).to_owned();
        Encoding::for_label(label.split([' ', ';', '"', '\'']).next()?.as_bytes())
    };
    Tokenizer::new(start).take_while(|_| start.starts_with(b"<")).find_map(|Ok(token)| match token {
        Token::StartTag(tag) if tag.name.as_slice() == b"meta" => match attribute(&tag, "charset") {
            Some(label) => Encoding::for_label(label.as_bytes()),
            None => label_after("charset", attribute(&tag, "content")?),
        },
        Token::Comment(text) if text.starts_with(b"?xml") => label_after("encoding", &String::from_utf8_lossy(&text)),
        _ => None,
    })
}

pub(super) fn read(text: &str, usage: &mut Usage) -> Result<Vec<Sheet>, Fault> {
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut hidden, (open, done, headings, title)) = (Hidden::default(), Default::default());
    let mut page = Page { usage, open, done, headings, title };
    for Ok(token) in Tokenizer::new_with_emitter(text, emitter) {
        match token {
            Token::StartTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                if !hidden.start(&name, &tag, !page.open.is_empty()) {
                    page.start(&name, &tag)?;
                }
            }
            Token::EndTag(tag) => {
                let name = String::from_utf8_lossy(&tag.name);
                if !hidden.end(&name) {
                    page.end(&name)?;
                }
            }
            Token::String(text) if hidden.is_open() => hidden.read(&String::from_utf8_lossy(&text)),
            Token::String(text) => page.write(&String::from_utf8_lossy(&text).replace('\n', " ")),
            _ => {}
        }
    }
    while !page.open.is_empty() {
        page.end_table()?;
    }
    if page.done.is_empty() { Err(Fault::new(t!("import-error-no-table"))) } else { Ok(page.done) }
}

struct Page<'a> {
    usage: &'a mut Usage,
    /// The innermost last.
    open: Vec<OpenTable>,
    done: Vec<Sheet>,
    /// The headings that the page is now under, each with its level, the lowest last.
    headings: Vec<(u8, Title)>,
    /// The level and the text of the heading that is being written; a caption has no level.
    title: Option<(Option<u8>, String)>,
}

impl Page<'_> {
    fn start(&mut self, name: &str, tag: &StartTag<()>) -> Result<(), Fault> {
        // A part of a table ends whatever was left open before it.
        if matches!(name, "table" | "tr" | "td" | "th") {
            self.end_title();
        }
        match (name, self.open.last_mut()) {
            ("table", _) => {
                let sheet = Sheet::titled(self.headings.last().map(|(_, title)| title.clone()));
                self.open.push(OpenTable { sheet, ..OpenTable::default() });
                if self.open.len() > DEEPEST_TABLE {
                    return Err(Fault::new(t!("import-limit-nested-tables", most = whole(DEEPEST_TABLE))));
                }
            }
            ("tr", Some(table)) => table.end_row(self.usage)?,
            (_, Some(table)) if is_row_group(name) => table.end_row_group(self.usage)?,
            ("td" | "th", Some(table)) => {
                // A span of no rows reaches to the end of their group.
                let rows = Some(span(tag, "rowspan")).filter(|&rows| rows > 0).unwrap_or(usize::MAX);
                table.start_cell(span(tag, "colspan").max(1), rows, self.usage)?;
            }
            ("caption", Some(_)) => self.title = Some((None, String::new())),
            ("br" | "p" | "div" | "li", _) => self.write("\n"),
            _ if level(name).is_some() => self.title = Some((level(name), String::new())),
            _ => {}
        }
        Ok(())
    }

    fn end(&mut self, name: &str) -> Result<(), Fault> {
        match (name, self.open.last_mut()) {
            ("table", _) => self.end_table()?,
            ("tr", Some(table)) => table.end_row(self.usage)?,
            (_, Some(table)) if is_row_group(name) => table.end_row_group(self.usage)?,
            ("td" | "th", Some(table)) => table.cell = None,
            _ if name == "caption" || level(name).is_some() => self.end_title(),
            _ => {}
        }
        Ok(())
    }

    fn end_title(&mut self) {
        let Some((level, text)) = self.title.take() else { return };
        self.headings.retain(|&(above, _)| level.is_none_or(|level| above < level));
        let (own, above) = (Title::new(&text), self.headings.last().map(|(_, title)| title));
        // Whatever stands under "Former players" is theirs, and a caption such as "Squad" says less than the heading.
        let gives_way = above.is_some_and(|above| title::is_not_the_squad(&above.text))
            || (level.is_none() && title::is_untitled(&own.text));
        let title = if gives_way {
            above.cloned().unwrap_or(own)
        } else {
            Title { is_marked: level.is_none(), ..own.under(above) }
        };
        match (level, self.open.last_mut()) {
            (Some(level), _) => self.headings.push((level, title)),
            (None, Some(table)) => table.sheet.title = Some(title),
            (None, None) => {}
        }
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
        if let Some((_, title)) = self.title.as_mut().filter(|(_, title)| title.len() + text.len() < LONGEST_TITLE) {
            title.push_str(text);
        }
        if let Some(OpenTable { cell: Some(place), row, .. }) = self.open.last_mut() {
            row[*place].text.push_str(text);
        }
    }
}

/// Of a heading.
fn level(name: &str) -> Option<u8> {
    name.strip_prefix('h')?.parse().ok()
}

fn span(tag: &StartTag<()>, name: &str) -> usize {
    attribute(tag, name).and_then(|value| value.trim().parse().ok()).unwrap_or(1)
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
            return Err(limits::too_many_columns());
        }
        usage.spend_text(self.next - place)?;
        self.row.resize(self.row.len().max(self.next), Slot::default());
        self.row[place..self.next].fill(Slot { text: String::new(), rows });
        self.cell = Some(place);
        Ok(())
    }

    /// No cell spans rows beyond it.
    fn end_row_group(&mut self, usage: &mut Usage) -> Result<(), Fault> {
        self.end_row(usage).inspect(|()| self.row.clear())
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
