//! From sheets to tables of players, and the one list of columns that they share.

use std::collections::{BTreeMap, BTreeSet};

use super::guess::{self, Values};
use super::limits::{self, MOST_COLUMNS};
use super::notes::some_of;
use super::position::{self, ListedPosition};
use super::sheets::{Kind, Row, Sheet};
use super::vocabulary::{WORDS, key};
use super::{Column, Fault, Meaning, cell, header};
use crate::club::printable;

const EXAMPLES: usize = 3;

/// The rows under one header.
#[derive(Debug)]
pub(super) struct Table {
    /// What messages call its sheet, if the file has several.
    pub sheet: Option<String>,
    /// The club or the position that its title gives.
    pub club: Option<String>,
    pub listed: Option<ListedPosition>,
    /// For each place in a row, the index of the list's column.
    pub columns: Vec<usize>,
    /// In delimited text, how many cells its header and most of its rows are written with.
    pub widths: Option<[usize; 2]>,
    pub rows: Vec<Row>,
}

/// A table before it is known to be wanted.
#[derive(Clone)]
struct Block {
    sheet: String,
    title: Option<String>,
    /// Empty if it has no header.
    headings: Vec<String>,
    meanings: Vec<Meaning>,
    /// Whether it has names, and positions or ratings to go with them.
    is_squad: bool,
    widths: Option<[usize; 2]>,
    rows: Vec<Row>,
}

pub(super) fn arrange(
    kind: Kind,
    sheets: Vec<Sheet>,
    notes: &mut Vec<String>,
) -> Result<(Vec<Table>, Vec<Column>), Fault> {
    let sheets: Vec<_> = sheets.into_iter().filter(|sheet| !sheet.rows.is_empty()).collect();
    if sheets.is_empty() {
        return Err(Fault::new("is empty"));
    }
    let names_sheets = sheets.len() > 1 && kind != Kind::Openfootball;
    let blocks = (1..).zip(sheets).flat_map(|(count, sheet)| cut(kind, count, sheet, notes)).collect();
    let blocks: Vec<_> = wanted(kind, blocks, notes).into_iter().flat_map(Block::split_by_club).collect();
    if blocks.iter().any(|block| header::is_doubled(&block.headings)) {
        return Err(Fault::new("has tables side by side; put one below the other, or each on its own sheet"));
    }
    if blocks.iter().any(|block| block.headings.is_empty()) {
        notes.push("no header was found, so the columns were guessed from their values".to_owned());
    }
    let titles = blocks.iter().map(|block| block.title.as_deref());
    let titles: BTreeSet<_> = titles.filter(|title| !title.is_some_and(is_section)).collect();
    let titles_are_clubs = titles.len() > 1 || kind == Kind::Openfootball;

    let (mut tables, mut columns, mut indices) = (Vec::<Table>::new(), Vec::new(), BTreeMap::new());
    for block in blocks {
        let listed = block.title.as_deref().and_then(position::in_title);
        let club = match &block.title {
            Some(title) if is_section(title) => tables.last().and_then(|above| above.club.clone()),
            title => title.clone().filter(|title| titles_are_clubs && listed.is_none() && !is_untitled(title)),
        };
        tables.push(Table {
            columns: share_columns(&block, &mut columns, &mut indices),
            sheet: names_sheets.then_some(block.sheet),
            club,
            listed,
            widths: block.widths,
            rows: block.rows,
        });
        if columns.len() > MOST_COLUMNS {
            return Err(limits::too_many(MOST_COLUMNS, "columns"));
        }
    }
    Ok((tables, columns))
}

fn is_untitled(title: &str) -> bool {
    title.is_empty() || WORDS.other.untitled.has(key(title).trim_end_matches(|c: char| c.is_ascii_digit()))
}

fn is_section(title: &str) -> bool {
    WORDS.other.sections.has(&key(title))
}

/// Cuts a sheet at each header. Where every header has a title above it, those replace the sheet's.
fn cut(kind: Kind, count: usize, Sheet { title, mut rows }: Sheet, notes: &mut Vec<String>) -> Vec<Block> {
    let sheet =
        title.as_deref().filter(|_| kind == Kind::Workbook).map_or_else(|| format!("table {count}"), cell::shortened);
    header::join_halves(&mut rows);
    let Some(first) = header::first(&rows) else { return vec![Block::new(kind, sheet, title, None, rows)] };
    let mut starts = vec![first];
    starts.extend((first + 1..rows.len()).filter(|&index| header::is_another(&rows[index], &rows[first])));
    let title_above = |start: usize| {
        let above = start.checked_sub(1).filter(|above| starts.binary_search(above).is_err())?;
        rows[above].lone_cell().filter(|_| rows[start].lone_cell().is_none()).map(cell::tidy)
    };
    let mut titles: Option<Vec<_>> = starts.iter().map(|&start| title_above(start)).collect();
    let is_unnamed = kind == Kind::Workbook && title.as_deref().is_some_and(is_untitled);
    titles.take_if(|titles| titles.len() == 1 && !is_unnamed);

    let mut blocks = Vec::new();
    for &start in starts.iter().rev() {
        let (body, header) = (rows.split_off(start + 1), rows.pop());
        let own_title = titles.as_mut().and_then(Vec::pop).inspect(|_| drop(rows.pop()));
        // A lone title may open the first section, as "Goalkeepers" does.
        let section = || rows.last()?.lone_cell().filter(|text| position::in_title(text).is_some()).map(cell::tidy);
        let title = own_title.or_else(|| title.clone()).or_else(section);
        blocks.push(Block::new(kind, sheet.clone(), title, header, body));
    }
    if let Some(row) = rows.iter().find(|row| row.filled().count() > 2).filter(|_| kind == Kind::Delimited) {
        notes.push(format!("left out, as above the header: row {}", row.number));
    }
    blocks.reverse();
    blocks
}

impl Block {
    fn new(kind: Kind, sheet: String, title: Option<String>, header: Option<Row>, rows: Vec<Row>) -> Self {
        let widest = rows.iter().chain(&header).map(|row| row.cells.len()).max().unwrap_or(0);
        // A line with more cells than its header has been cut wrongly, which reading will report.
        let width = header.as_ref().filter(|_| kind == Kind::Delimited).map_or(widest, |row| row.width.min(widest));
        let values: Vec<_> = (0..width).map(|place| Values::of(&rows, place)).collect();
        let headings: Vec<_> =
            header.iter().flat_map(|row| (0..width).map(|place| cell::tidy(row.cell(place)))).collect();
        let meanings =
            if header.is_some() { guess::from_headings(&headings, &values) } else { guess::from_values(&values) };
        let tells_of_play = |(&meaning, values): (&Meaning, &Values<'_>)| {
            (meaning == Meaning::Position || meaning.gives_points()) && values.fit(meaning)
        };
        let is_squad =
            meanings.iter().any(|meaning| meaning.is_name()) && meanings.iter().zip(&values).any(tells_of_play);
        let mut written: Vec<_> = rows.iter().map(|row| row.width).collect();
        written.sort_unstable();
        let usual = written.get(written.len() / 2).copied().filter(|_| kind == Kind::Delimited);
        let widths = usual.map(|usual| [header.map_or(usual, |header| header.width), usual]);
        Self { sheet, title, headings, meanings, is_squad, widths, rows }
    }

    /// Several clubs may stand under one header, each below its title. A title in the column of names could
    /// be a player, so it counts only if shirt numbers repeat.
    fn split_by_club(mut self) -> Vec<Self> {
        let column = |wanted: fn(Meaning) -> bool| self.meanings.iter().position(|&meaning| wanted(meaning));
        let (Some(names), None) = (column(Meaning::is_name), column(|meaning| meaning == Meaning::Club)) else {
            return vec![self];
        };
        let shirts = column(|meaning| meaning == Meaning::Number).into_iter();
        let shirts: Vec<_> =
            shirts.flat_map(|place| self.rows.iter().filter_map(move |row| cell::shirt(row.cell(place)))).collect();
        let shirts_repeat = shirts.len() > 1 + BTreeSet::from_iter(&shirts).len();
        let is_title = |row: &Row| {
            let is_club = |text| cell::is_like_a_name(text) && !is_section(text) && position::in_title(text).is_none();
            row.lone_cell().is_some_and(is_club) && (shirts_repeat || cell::is_empty(row.cell(names)))
        };
        let opens_a_club = |&at: &usize| is_title(&self.rows[at]) && self.rows[at + 1].lone_cell().is_none();
        let starts: Vec<_> = (0..self.rows.len().saturating_sub(1)).filter(opens_a_club).collect();
        if starts.len() < 2 || starts[0] > 0 {
            return vec![self];
        }
        let (mut rows, mut clubs) = (std::mem::take(&mut self.rows), Vec::new());
        for &start in starts.iter().rev() {
            let (players, title) = (rows.split_off(start + 1), rows.pop());
            let title = title.as_ref().and_then(Row::lone_cell).map(cell::tidy);
            clubs.push(Self { title, rows: players, ..self.clone() });
        }
        clubs.reverse();
        clubs
    }

    fn score(&self) -> impl Ord + use<> {
        let known = self.meanings.iter().filter(|&&meaning| meaning != Meaning::Ignored).count();
        (!self.rows.is_empty(), self.is_squad, !self.headings.is_empty(), known, self.rows.len())
    }
}

/// The best table and its like, and not a workbook's notes or a page's league table.
fn wanted(kind: Kind, blocks: Vec<Block>, notes: &mut Vec<String>) -> Vec<Block> {
    let best = blocks.iter().max_by_key(|block| block.score()).map(|block| block.headings.clone()).unwrap_or_default();
    let (wanted, others): (Vec<_>, Vec<_>) = blocks.into_iter().partition(|block| match kind {
        Kind::Delimited | Kind::Openfootball => true,
        Kind::Workbook => block.headings == best || (block.is_squad && !block.headings.is_empty()),
        Kind::WebPage => block.headings == best,
    });
    // A page is full of little tables that only lay it out.
    let mut others = others.iter().filter(|block| kind == Kind::Workbook || !block.headings.is_empty()).peekable();
    if others.peek().is_some() {
        notes.push(format!("left out, as not like the squad: {}", some_of(others.map(|block| block.sheet.clone()))));
    }
    wanted
}

/// Tables share a column where they have the same heading, so that it is corrected only once.
fn share_columns(
    block: &Block,
    columns: &mut Vec<Column>,
    indices: &mut BTreeMap<(String, usize), usize>,
) -> Vec<usize> {
    let mut repeats = BTreeMap::new();
    let share = |(place, &meaning): (usize, &Meaning)| {
        let heading = block.headings.get(place).filter(|heading| !heading.is_empty());
        let heading = heading.map_or_else(|| format!("Column {}", place + 1), |text| printable(&cell::shortened(text)));
        let repeat = repeats.entry(heading.to_lowercase()).and_modify(|count| *count += 1).or_insert(0);
        let index = *indices.entry((heading.to_lowercase(), *repeat)).or_insert(columns.len());
        if index == columns.len() {
            columns.push(Column { heading, examples: Vec::new(), meaning });
        }
        // Until a table has values in it, its meaning is a poor guess.
        if columns[index].examples.is_empty() {
            let values = Values::of(&block.rows, place);
            columns[index].examples =
                values.different().take(EXAMPLES).map(|text| printable(&cell::shortened(text))).collect();
            columns[index].meaning = meaning;
        }
        index
    };
    block.meanings.iter().enumerate().map(share).collect()
}
