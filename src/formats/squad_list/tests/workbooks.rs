//! xlsx, ods and xls.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::*;

fn zipped(parts: &[(String, String)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in parts {
        zip.start_file(name.as_str(), SimpleFileOptions::default()).unwrap();
        zip.write_all(contents.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// From each sheet's name and the XML of its rows. A sheet called `Old` is hidden.
pub(super) fn xlsx(sheets: &[(&str, String)]) -> Vec<u8> {
    const KINDS: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let (mut parts, mut list, mut links) = (Vec::new(), String::new(), String::new());
    for (id, (name, rows)) in (1..).zip(sheets) {
        let state = if *name == "Old" { "hidden" } else { "visible" };
        list += &format!(r#"<sheet name="{name}" sheetId="{id}" state="{state}" r:id="r{id}"/>"#);
        links += &format!(r#"<Relationship Id="r{id}" Type="{KINDS}/worksheet" Target="worksheets/{id}.xml"/>"#);
        parts
            .push((format!("xl/worksheets/{id}.xml"), format!("<worksheet><sheetData>{rows}</sheetData></worksheet>")));
    }
    let root = format!(r#"<Relationship Id="r" Type="{KINDS}/officeDocument" Target="xl/workbook.xml"/>"#);
    parts.extend([
        ("_rels/.rels".into(), format!("<Relationships>{root}</Relationships>")),
        ("xl/workbook.xml".into(), format!(r#"<workbook xmlns:r="{KINDS}"><sheets>{list}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels".into(), format!("<Relationships>{links}</Relationships>")),
    ]);
    zipped(&parts)
}

/// The cells start at B3.
pub(super) fn xlsx_rows(csv: &str) -> String {
    let row = |(row, line): (usize, &str)| {
        let cell = |(column, text): (char, &str)| match text.parse::<f64>() {
            Ok(_) => format!(r#"<c r="{column}{row}"><v>{text}</v></c>"#),
            Err(_) => format!(r#"<c r="{column}{row}" t="inlineStr"><is><t>{text}</t></is></c>"#),
        };
        format!(r#"<row r="{row}">{}</row>"#, ('B'..).zip(line.split(',')).map(cell).collect::<String>())
    };
    (3..).zip(csv.lines()).map(row).collect()
}

fn ods(rows: &str) -> Vec<u8> {
    let table = format!(r#"<table:table table:name="Squad">{rows}</table:table>"#);
    zipped(&[
        ("mimetype".into(), "application/vnd.oasis.opendocument.spreadsheet".into()),
        ("META-INF/manifest.xml".into(), "<manifest:manifest/>".into()),
        ("content.xml".into(), format!("<office:document-content>{table}</office:document-content>")),
    ])
}

fn ods_cell(text: &str, repeats: usize) -> String {
    let value = match text.parse::<f64>() {
        _ if text.is_empty() => String::new(),
        Ok(_) => format!(r#"office:value-type="float" office:value="{text}""#),
        Err(_) => r#"office:value-type="string""#.to_owned(),
    };
    format!(
        r#"<table:table-cell table:number-columns-repeated="{repeats}" {value}><text:p>{text}</text:p></table:table-cell>"#
    )
}

fn ods_row(cells: &str, repeats: usize) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

/// Padded out to the last row and column, as LibreOffice saves a sheet that has styles.
fn ods_rows(csv: &str) -> String {
    let padding = ods_cell("", 16_000);
    let row = |line: &str| ods_row(&(line.split(',').map(|text| ods_cell(text, 1)).collect::<String>() + &padding), 1);
    ods_row(&padding, 2) + &csv.lines().map(row).collect::<String>() + &ods_row(&padding, 1_000_000)
}

#[test]
fn every_kind_of_workbook_gives_the_same_players() {
    let computed = CLEAN.replace("FW,7", "FW,6.999999999999999");
    for bytes in
        [xlsx(&[("Sheet1", xlsx_rows(&computed))]), ods(&ods_rows(CLEAN)), include_bytes!("squad.xls").to_vec()]
    {
        assert_eq!(players(bytes), clean_players());
    }
}

#[test]
fn each_sheet_of_players_is_a_team() {
    let reading = read(xlsx(&[
        ("Read me", xlsx_rows("Kept by the secretary")),
        ("Vale", xlsx_rows("No,Name,Position\n4,Ana,DF")),
        ("Old", xlsx_rows(CLEAN)),
        ("Ria Nova", xlsx_rows("Posição,Nome\nGoleiro,Bea")),
        ("Fees", xlsx_rows("Name,Paid\nAna,30")),
    ]));
    assert_eq!(sheets(&reading.teams), ["Vale: 4 Ana", "Ria Nova: 1 Bea"]);
    reading.assert_notes("hidden sheets: \"Old\"");
    reading.assert_notes("do not look like the squad: Read me, Fees");
}

#[test]
fn a_sheet_with_no_name_of_its_own_goes_by_its_title() {
    let sheet = |title, player| xlsx_rows(&format!("{title}\nName,Position\n{player},GK"));
    let book = xlsx(&[("Sheet1", sheet("Vale", "Ana")), ("Sheet2", sheet("Ria Nova", "Bea"))]);
    assert_eq!(sheets(&read(book).teams), ["Vale: 1 Ana", "Ria Nova: 1 Bea"]);
}

#[test]
fn sheets_named_for_positions_are_one_team() {
    let book = xlsx(&[("Defenders", xlsx_rows("Name\nAna")), ("Goalkeepers", xlsx_rows("Name\nBea"))]);
    assert_eq!(sheets(&read(book).teams), ["list: 2 Ana, 1 Bea"]);
}

#[test]
fn a_fault_gives_its_sheet_and_the_row_that_the_spreadsheet_shows() {
    let faulty = CLEAN.replace("DF,5", "DF,fast");
    let book = xlsx(&[("Vale", xlsx_rows(CLEAN)), ("Harbour", xlsx_rows(&faulty))]);
    assert!(refusal(book).starts_with("list[Harbour]:5: Speed is \"fast\""));
    assert!(refusal(ods(&ods_rows(&faulty))).starts_with("list:5: Speed is \"fast\""));
}

#[test]
fn a_zip_that_unpacks_too_far_is_refused_whatever_size_it_declares() {
    const SIZE: u32 = 17 << 20;
    let mut bomb = zipped(&[("xl/workbook.xml".into(), " ".repeat(SIZE as usize))]);
    assert!(refusal(&bomb).contains("unpacks to more than 16 MiB"));
    while let Some(at) = bomb.windows(4).position(|bytes| bytes == SIZE.to_le_bytes()) {
        bomb[at..at + 4].copy_from_slice(&100_u32.to_le_bytes());
    }
    assert!(refusal(&bomb).contains("larger than its declared"), "{}", refusal(&bomb));
    assert!(refusal(zipped(&[("squad.csv".into(), CLEAN.into())])).contains("unzip it"));
}

#[test]
fn far_flung_cells_and_huge_repeats_are_not_written_out() {
    let with_cell = |place| xlsx(&[("A", format!(r#"{}<row><c r="{place}"><v>1</v></c></row>"#, xlsx_rows(CLEAN)))]);
    assert_eq!(players(with_cell("Z1048576")), clean_players());
    assert!(refusal(with_cell("XFD1048576")).contains("more than 1,000 columns"));

    assert!(refusal(ods(&ods_row(&ods_cell("x", 1_000), 99_999))).contains("more than 10,000,000 cells"));
    let far_corner = ods_row(&ods_cell("", 1), 90_000) + &ods_row(&(ods_cell("", 900) + &ods_cell("x", 1)), 1);
    assert!(refusal(ods(&far_corner)).contains("more than 10,000,000 cells"));
    assert!(refusal(ods(&ods_row(&ods_cell(&"x".repeat(9_000), 100), 9_000))).contains("unpacks to more than 512 MiB"));
}

#[test]
fn a_cell_that_is_merged_down_belongs_to_each_of_its_rows() {
    let csv = "Name,Position\nAna,CB\nBea,\nCat,\nDee,ST";
    let merged = r#"</sheetData><mergeCells><mergeCell ref="C4:C6"/></mergeCells><sheetData>"#;
    let spanned = r#"table:number-rows-spanned="3" office:value-type="string"><text:p>CB"#;
    let in_ods = ods_rows(csv).replace(r#"office:value-type="string"><text:p>CB"#, spanned);
    for book in [xlsx(&[("Sheet1", xlsx_rows(csv) + merged)]), ods(&in_ods)] {
        assert_eq!(plays(&players(book)), ["CB", "CB", "CB", "ST"]);
    }
}

#[test]
fn a_formula_with_no_saved_result_is_refused_where_its_column_is_used() {
    let book = |cell| xlsx(&[("Sheet1", xlsx_rows("Name,Overall,Age\nAna,71,22").replace(cell, "<f>A1+1</f><v/>"))]);
    assert!(refusal(book("<v>71</v>")).starts_with("list:4: Overall is a formula with no saved result"));
    assert_eq!(players(book("<v>22</v>")), players("Name,Overall\nAna,71"));
    let unsaved = ods_row(&(ods_cell("Ana", 1) + r#"<table:table-cell table:formula="of:=1+1"/>"#), 1);
    assert!(refusal(ods(&unsaved)).contains("a formula with no saved result"));
}
