//! xlsx, ods and xls.

use std::io::Cursor;
use std::panic::{AssertUnwindSafe, catch_unwind};

use calamine::{
    Data, DataRef, Dimensions, Ods, OdsError, Range, Reader, SheetType, SheetVisible, Xls, XlsError, XlsOptions, Xlsx,
    XlsxError,
};
use touchline_text::t;

use super::super::limits::{self, MOST_CELLS, MOST_COLUMNS, Usage};
use super::super::title::Title;
use super::super::{cell, notes};
use super::archive::{self, Packed, damaged, locked};
use super::{DATE, Fault, NO_RESULT, Sheet};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of an xls, and of an xlsx that has a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";

type Bytes<'a> = Cursor<&'a [u8]>;

pub(super) fn matches_format(bytes: &[u8]) -> bool {
    bytes.starts_with(ZIP) || bytes.starts_with(COMPOUND_FILE)
}

pub(super) fn read(bytes: &[u8], usage: &mut Usage, notes: &mut Vec<String>) -> Result<Vec<Sheet>, Fault> {
    let file = Cursor::new(bytes);
    let read = || match bytes.starts_with(ZIP).then(|| archive::inspect(bytes)).transpose()? {
        Some(Packed::Xlsx) => xlsx(file, usage, notes),
        Some(Packed::Ods(merged)) => match Ods::new(file) {
            Err(OdsError::Password) => Err(locked()),
            book => whole_sheets(book.map_err(damaged)?, usage, notes, |book, name| {
                let index = book.sheets_metadata().iter().position(|sheet| sheet.name == name);
                index.and_then(|index| merged.get(index)).cloned()
            }),
        },
        None => whole_sheets(xls(file)?, usage, notes, |book, name| book.merge_cells_by_sheet_name(name).ok()),
    };
    // calamine indexes by what the file says, and a damaged one must not bring the app down.
    catch_unwind(AssertUnwindSafe(read)).unwrap_or_else(|_| Err(damaged(t!("import-workbook-inconsistent"))))
}

fn xls(file: Bytes<'_>) -> Result<Xls<Bytes<'_>>, Fault> {
    let mut options = XlsOptions::default();
    options.max_cells = MOST_CELLS;
    Xls::new_with_options(file.clone(), options).map_err(|error| match error {
        XlsError::Password => locked(),
        XlsError::CellLimitExceeded { .. } => limits::too_many_cells(),
        _ if matches!(Xlsx::new(file), Err(XlsxError::Password)) => locked(),
        other => damaged(other),
    })
}

fn visible_sheets<'a>(book: &impl Reader<Bytes<'a>>, notes: &mut Vec<String>) -> Vec<String> {
    let sheets = book.sheets_metadata().iter().filter(|sheet| sheet.typ == SheetType::WorkSheet);
    let (visible, hidden): (Vec<_>, Vec<_>) = sheets.partition(|sheet| sheet.visible == SheetVisible::Visible);
    if !hidden.is_empty() {
        let sheets = notes::some_of(hidden.iter().map(|sheet| cell::quoted(&sheet.name)));
        notes.push(t!("import-note-hidden-sheets", sheets));
    }
    visible.into_iter().map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, so that the empty space between far-flung cells costs nothing.
fn xlsx(file: Bytes<'_>, usage: &mut Usage, notes: &mut Vec<String>) -> Result<Vec<Sheet>, Fault> {
    let mut book = Xlsx::new(file).map_err(damaged)?;
    let mut sheets = Vec::new();
    for name in visible_sheets(&book, notes) {
        let merged = book.merge_cells_by_sheet_name(&name).map_err(damaged)?;
        let mut cells = book.worksheet_cells_reader(&name).map_err(damaged)?;
        let mut sheet = Sheet::titled(Some(Title::new(&name)));
        let (mut number, mut row) = (0, Vec::new());
        while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
            let (down, across) = cell.pos;
            let has_no_result = cell.formula.is_some() && cell.value == DataRef::Empty;
            let text =
                text(&if has_no_result { Data::String(NO_RESULT.to_owned()) } else { cell.value.into() }, usage)?;
            if down as usize + 1 != number {
                sheet.push(number, &row, usage)?;
                number = down as usize + 1;
                row.clear();
            }
            if text.is_empty() {
                continue;
            } else if across as usize >= MOST_COLUMNS {
                return Err(limits::too_many_columns());
            }
            row.resize(row.len().max(across as usize + 1), String::new());
            row[across as usize] = text;
        }
        sheet.push(number, &row, usage)?;
        sheets.push(fill_down(sheet, &merged, usage)?);
    }
    Ok(sheets)
}

fn whole_sheets<'a, R>(
    mut book: R,
    usage: &mut Usage,
    notes: &mut Vec<String>,
    merged: impl Fn(&R, &str) -> Option<Vec<Dimensions>>,
) -> Result<Vec<Sheet>, Fault>
where
    R: Reader<Bytes<'a>, Error: std::fmt::Display>,
{
    let names = visible_sheets(&book, notes);
    let read = |name: String| {
        let range: Range<Data> = book.worksheet_range(&name).map_err(damaged)?;
        let mut sheet = Sheet::titled(Some(Title::new(&name)));
        let (down, across) = range.start().unwrap_or_default();
        for (number, row) in (down as usize + 1..).zip(range.rows()) {
            let row = std::iter::repeat_n(&Data::Empty, across as usize).chain(row);
            let cells: Vec<_> = row.map(|value| text(value, usage)).collect::<Result<_, _>>()?;
            sheet.push(number, &cells, usage)?;
        }
        fill_down(sheet, &merged(&book, &name).unwrap_or_default(), usage)
    };
    names.into_iter().map(read).collect()
}

/// A cell that is merged down belongs to each of its rows. One that is merged across stays one cell, as a title is.
fn fill_down(mut sheet: Sheet, merged: &[Dimensions], usage: &mut Usage) -> Result<Sheet, Fault> {
    for Dimensions { start, end } in merged {
        let [first, last] = [start.0, end.0].map(|down| down as usize + 1);
        let from = sheet.rows.partition_point(|row| row.number < first);
        let Some((top, below)) = sheet.rows[from..].split_first_mut().filter(|(top, _)| top.number == first) else {
            continue;
        };
        let text = top.cell(start.1 as usize);
        for row in below.iter_mut().take_while(|row| row.number <= last && !text.is_empty()) {
            usage.spend_text(text.len() + row.cells.as_slice().len() + top.cells.len())?;
            row.set(start.1 as usize, text);
        }
    }
    Ok(sheet)
}

fn text(value: &Data, usage: &mut Usage) -> Result<String, Fault> {
    let text = match value {
        Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_) => DATE.to_owned(),
        // At the precision that is used, so that a formula's 6.999999999999999 is 7.
        Data::Float(number) => (*number as f32).to_string(),
        other => other.to_string(),
    };
    usage.spend_text(text.len() + 1)?;
    Ok(text)
}
