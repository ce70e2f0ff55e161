//! Measures a zipped workbook before anything is built from it.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use calamine::Dimensions;
use quick_xml::events::{BytesStart, Event};
use touchline_text::{t, whole};
use zip::ZipArchive;

use super::super::cell;
use super::super::limits::{self, MOST_CELLS, MOST_UNPACKED};
use super::Fault;

const MOST_PARTS: usize = 10_000;

pub(super) enum Packed {
    Xlsx,
    /// With the cells of each sheet that are merged down, which calamine does not give.
    Ods(Vec<Vec<Dimensions>>),
}

pub(super) fn damaged(cause: impl std::fmt::Display) -> Fault {
    Fault::new(t!("import-error-damaged-workbook", cause = cell::tidy(&cause.to_string())))
}

pub(super) fn locked() -> Fault {
    Fault::new(t!("import-error-password"))
}

pub(super) fn inspect(bytes: &[u8]) -> Result<Packed, Fault> {
    let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if zip.len() > MOST_PARTS {
        return Err(Fault::new(t!("import-limit-parts", most = whole(MOST_PARTS))));
    }
    // The sizes that a zip declares may lie, so each part is unpacked and thrown away.
    let mut room = limits::most_unpacked(bytes.len()) as u64;
    for index in 0..zip.len() {
        if zip.by_index_raw(index).map_err(damaged)?.encrypted() {
            return Err(locked());
        }
        let part = zip.by_index(index).map_err(damaged)?;
        let size = match part.size() {
            declared if declared > room => declared,
            _ => io::copy(&mut part.take(room + 1), &mut io::sink()).map_err(damaged)?,
        };
        room = room.checked_sub(size).ok_or_else(|| limits::unpacks_too_far(bytes.len()))?;
    }
    if let Ok(content) = zip.by_name("content.xml") {
        return measure_ods(BufReader::new(content)).map(Packed::Ods);
    }
    match zip.index_for_name("[Content_Types].xml").or_else(|| zip.index_for_name("xl/workbook.xml")) {
        Some(_) => Ok(Packed::Xlsx),
        None => Err(Fault::new(t!("import-error-zip"))),
    }
}

/// The cells and the bytes that an ods comes to once its repeated rows and cells are written out.
#[derive(Default)]
struct Extent {
    /// In the sheets that have ended.
    cells: usize,
    bytes: usize,
    /// The rows and columns of this sheet up to its last filled cell.
    filled: (usize, usize),
    /// The ends of the current row and cell.
    down: usize,
    across: usize,
    row_repeats: usize,
    /// How many copies there are of the current cell; none of an empty one.
    copies: usize,
}

impl Extent {
    fn enter(&mut self, tag: &BytesStart<'_>) {
        match tag.name().as_ref() {
            "table:table" => *self = Self { cells: self.cells(), bytes: self.bytes, ..Self::default() },
            "table:table-row" => {
                self.row_repeats = count(tag, "table:number-rows-repeated");
                (self.down, self.across, self.copies) = (self.down.saturating_add(self.row_repeats), 0, 0);
            }
            "table:table-cell" | "table:covered-table-cell" => {
                let repeats = count(tag, "table:number-columns-repeated");
                (self.across, self.copies) = (self.across.saturating_add(repeats), 0);
                let holds_a_value =
                    |key: &str| key.starts_with("office:") || key.ends_with(":value-type") || key == "table:formula";
                if tag.attributes().with_checks(false).flatten().any(|attribute| holds_a_value(attribute.key.as_ref()))
                {
                    self.filled = (self.down, self.filled.1.max(self.across));
                    self.copies = repeats.saturating_mul(self.row_repeats);
                }
            }
            "text:s" => self.write(count(tag, "text:c")),
            _ => {}
        }
    }

    /// For the cell that is about to be entered.
    fn merged_down(&self, tag: &BytesStart<'_>) -> Option<Dimensions> {
        let rows = u32::try_from(count(tag, "table:number-rows-spanned")).ok().filter(|&rows| rows > 1)?;
        let (down, across) = (u32::try_from(self.down).ok()?.checked_sub(1)?, u32::try_from(self.across).ok()?);
        Some(Dimensions { start: (down, across), end: (down.saturating_add(rows - 1), across) })
    }

    fn write(&mut self, bytes: usize) {
        self.bytes = self.bytes.saturating_add(bytes.saturating_mul(self.copies));
    }

    fn cells(&self) -> usize {
        self.cells.saturating_add(self.filled.0.saturating_mul(self.filled.1))
    }
}

fn count(tag: &BytesStart<'_>, key: &str) -> usize {
    match tag.try_get_attribute(key) {
        // A count that is not plain digits could be read as any number.
        Ok(Some(attribute)) => attribute.value.parse().unwrap_or(usize::MAX).max(1),
        Ok(None) => 1,
        Err(_) => usize::MAX,
    }
}

fn has_no_result(tag: &BytesStart<'_>) -> bool {
    let has = |key: &str| matches!(tag.try_get_attribute(key), Ok(Some(_)));
    has("table:formula")
        && !["value", "string-value", "date-value", "time-value", "boolean-value"]
            .iter()
            .any(|key| has(&format!("office:{key}")))
}

/// calamine writes out every repeat as it opens an ods, and a few bytes can ask for billions.
fn measure_ods(content: impl BufRead) -> Result<Vec<Vec<Dimensions>>, Fault> {
    let mut reader = quick_xml::Reader::from_reader(content);
    let (mut buffer, mut extent, mut merged) = (Vec::new(), Extent::default(), Vec::new());
    loop {
        match reader.read_event_into(&mut buffer).map_err(damaged)? {
            Event::Empty(tag) if has_no_result(&tag) => {
                return Err(Fault::new(t!("import-error-formula-in-cell")).on_line(extent.down));
            }
            Event::Start(tag) | Event::Empty(tag) => {
                merged.extend((tag.name().as_ref() == "table:table").then(Vec::new));
                if let Some((sheet, cell)) = merged.last_mut().zip(extent.merged_down(&tag)) {
                    sheet.push(cell);
                }
                extent.enter(&tag);
            }
            Event::Eof => return Ok(merged),
            _ => {}
        }
        extent.write(buffer.len());
        buffer.clear();
        if extent.cells() > MOST_CELLS {
            return Err(limits::too_many_cells());
        } else if extent.bytes > MOST_UNPACKED {
            return Err(limits::unpacks_too_far(usize::MAX));
        }
    }
}
