//! From sheets to tables of players, and the one list of columns that they share.

use std::collections::{BTreeMap, BTreeSet};

use touchline_text::t;

use super::limits::{self, MOST_COLUMNS};
use super::notes::some_of;
use super::position::{self, ListedPosition};
use super::sheets::{Kind, Row, Sheet, cell_label};
use super::title::{self, Title, is_section, is_untitled};
use super::values::Values;
use super::vocabulary::key;
use super::{Column, Fault, Meaning, cell, guess, header};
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
    pub season: Option<String>,
    /// Its title, if that says that these are former players or staff.
    pub not_the_squad: Option<String>,
    /// For each place in a row, the index of the list's column.
    pub columns: Vec<usize>,
    /// In delimited text, how many cells its header and most of its rows are written with.
    pub widths: Option<[usize; 2]>,
    pub rows: Vec<Row>,
}

pub(super) struct Layout {
    pub tables: Vec<Table>,
    pub columns: Vec<Column>,
    /// The first marked title, which names the team of a list with no clubs.
    pub title: Option<String>,
}

/// A table before it is known to be wanted.
#[derive(Clone)]
struct Block {
    sheet: String,
    title: Option<Title>,
    /// Empty if it has no header.
    headings: Vec<String>,
    meanings: Vec<Meaning>,
    /// Whether it has names, and positions or ratings to go with them.
    is_squad: bool,
    widths: Option<[usize; 2]>,
    rows: Vec<Row>,
}

pub(super) fn arrange(kind: Kind, sheets: Vec<Sheet>, notes: &mut Vec<String>) -> Result<Layout, Fault> {
    let sheets: Vec<_> = sheets.into_iter().filter(|sheet| !sheet.rows.is_empty()).collect();
    if sheets.is_empty() {
        return Err(Fault::new(t!("import-error-empty")));
    }
    let names_sheets = sheets.len() > 1 && kind != Kind::Openfootball;
    let blocks = (1..).zip(sheets).flat_map(|(count, sheet)| cut(kind, count, sheet, notes)).collect();
    let blocks: Vec<_> = wanted(kind, blocks, notes).into_iter().flat_map(Block::split_by_club).collect();
    if blocks.iter().any(|block| header::is_doubled(&block.headings)) {
        return Err(Fault::new(t!("import-error-side-by-side")));
    }
    if blocks.iter().any(|block| block.headings.is_empty()) {
        notes.push(t!("import-note-no-header").to_owned());
    }
    // A list of nothing but former players is the squad that its user wants.
    let has_a_squad = !blocks.iter().all(|block| block.title().is_some_and(title::is_not_the_squad));
    let is_apart = |title: &str| has_a_squad && title::is_not_the_squad(title);
    let is_a_part = |title: &str| (is_section(title) && !is_untitled(title)) || is_apart(title);
    let titles = blocks.iter().map(|block| block.title.as_ref().map(|title| (title.text.as_str(), &title.season)));
    let titles: BTreeSet<_> = titles.filter(|title| !title.is_some_and(|(text, _)| is_a_part(text))).collect();
    let names_a_team = |title: &&Title| {
        title.is_marked
            && !is_a_part(&title.text)
            && !is_untitled(&title.text)
            && position::in_title(&title.text).is_none()
    };
    let marked = blocks
        .iter()
        .filter_map(|block| block.title.as_ref())
        .find(names_a_team)
        .map(|title| title::club_in(&title.text).to_owned());
    let titles_are_clubs = titles.len() > 1 || kind == Kind::Openfootball;

    let (mut tables, mut columns, mut indices) = (Vec::<Table>::new(), Vec::new(), BTreeMap::new());
    for block in blocks {
        let listed = block.title().and_then(position::in_title);
        let (club, season) = match (block.title(), tables.last()) {
            (Some(title), above) if is_a_part(title) || (listed.is_some() && kind != Kind::Workbook) => {
                above.map_or((None, None), |above| (above.club.clone(), above.season.clone()))
            }
            (title, _) => (
                title.filter(|title| titles_are_clubs && listed.is_none() && !is_untitled(title)).map(str::to_owned),
                block.title.as_ref().and_then(|title| title.season.clone()),
            ),
        };
        tables.push(Table {
            columns: share_columns(&block, &mut columns, &mut indices),
            not_the_squad: block.title().filter(|title| is_apart(title)).map(str::to_owned),
            sheet: names_sheets.then_some(block.sheet),
            club,
            listed,
            season,
            widths: block.widths,
            rows: block.rows,
        });
        if columns.len() > MOST_COLUMNS {
            return Err(limits::too_many_columns());
        }
    }
    Ok(Layout { tables, columns, title: marked })
}

/// Cuts a sheet at each header. Where every header has a title above it, those replace the sheet's.
fn cut(kind: Kind, count: usize, Sheet { title, mut rows }: Sheet, notes: &mut Vec<String>) -> Vec<Block> {
    let sheet = title
        .as_ref()
        .filter(|_| kind == Kind::Workbook)
        .map_or_else(|| t!("import-table", number = count), |it| cell::shortened(&it.text));
    header::join_halves(&mut rows);
    let Some(first) = header::first(&rows) else { return vec![Block::new(kind, sheet, title, None, rows)] };
    let mut starts = vec![first];
    starts.extend((first + 1..rows.len()).filter(|&index| header::is_another(&rows[index], &rows[first])));
    let title_above = |start: usize| {
        let above = start.checked_sub(1).filter(|above| starts.binary_search(above).is_err())?;
        rows[above].lone_cell().filter(|_| rows[start].lone_cell().is_none()).map(Title::new)
    };
    let mut titles = Vec::from_iter(starts.iter().map(|&start| title_above(start)));
    let is_unnamed = kind == Kind::Workbook && title.as_ref().is_some_and(|title| is_untitled(&title.text));
    let is_apart = |title: &Title| title::is_not_the_squad(&title.text);
    let squads = titles.iter().filter(|title| !title.as_ref().is_some_and(is_apart)).count();
    let all_count = titles.iter().all(Option::is_some) && (squads > 1 || is_unnamed);
    titles.iter_mut().for_each(|own| drop(own.take_if(|own| !(all_count || own.is_marked || is_apart(own)))));

    let mut blocks = Vec::new();
    for &start in starts.iter().rev() {
        let (body, header) = (rows.split_off(start + 1), rows.pop());
        let own_title = titles.pop().flatten().inspect(|_| drop(rows.pop()));
        // A lone title may open the first section, as "Goalkeepers" does.
        let section = || rows.last()?.lone_cell().filter(|text| position::in_title(text).is_some()).map(Title::new);
        let title = own_title.or_else(|| title.clone()).or_else(section);
        blocks.push(Block::new(kind, sheet.clone(), title, header, body));
    }
    if let Some(row) = rows.iter().find(|row| row.filled().count() > 2).filter(|_| kind == Kind::Delimited) {
        notes.push(t!("import-note-above-header", row = row.number));
    }
    blocks.reverse();
    blocks
}

impl Block {
    fn title(&self) -> Option<&str> {
        self.title.as_ref().map(|title| title.text.as_str())
    }

    fn new(kind: Kind, sheet: String, title: Option<Title>, header: Option<Row>, mut rows: Vec<Row>) -> Self {
        if let Some(place) = header.iter().flat_map(|row| &row.cells).position(|heading| key(heading) == "elementtype")
        {
            for row in &mut rows {
                if let Some(position) = position::of_element_type(row.cell(place)) {
                    row.set(place, position);
                }
            }
        }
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
            let is_club = |text| {
                let Title { text, is_marked, .. } = Title::new(text);
                let is_a_part =
                    is_section(&text) || title::is_not_the_squad(&text) || position::in_title(&text).is_some();
                (is_marked || cell::is_like_a_name(&text)) && !is_a_part
            };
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
            let title = title.as_ref().and_then(Row::lone_cell).map(Title::new);
            clubs.push(Self { title, rows: players, ..self.clone() });
        }
        clubs.reverse();
        clubs
    }

    fn score(&self) -> impl Ord + use<> {
        let known = self.meanings.iter().filter(|&&meaning| meaning != Meaning::Ignored).count();
        let is_apart = self.title().is_some_and(title::is_not_the_squad);
        (!self.rows.is_empty(), !is_apart, self.is_squad, !self.headings.is_empty(), known, self.rows.len())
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
        notes.push(t!("import-note-other-tables", tables = some_of(others.map(|block| block.sheet.clone()))));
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
        let unnamed = heading.is_none().then_some(place + 1);
        let heading = heading.map_or_else(|| format!("Column {}", place + 1), |text| printable(&cell::shortened(text)));
        let repeat = repeats.entry(heading.to_lowercase()).and_modify(|count| *count += 1).or_insert(0);
        let index = *indices.entry((heading.to_lowercase(), *repeat)).or_insert(columns.len());
        if index == columns.len() {
            columns.push(Column { heading, unnamed, examples: Vec::new(), meaning });
        }
        // Until a table has values in it, its meaning is a poor guess.
        if columns[index].examples.is_empty() {
            let values = Values::of(&block.rows, place);
            columns[index].examples =
                values.different().take(EXAMPLES).map(|text| printable(&cell::shortened(cell_label(text)))).collect();
            columns[index].meaning = meaning;
        }
        index
    };
    block.meanings.iter().enumerate().map(share).collect()
}
