//! Squad lists as people keep them: CSV, spreadsheets, web pages and openfootball's text.
//!
//! A file becomes sheets of cells, the sheets become tables under a header, and each column gets a
//! meaning, which the user may correct. Reading then makes an entry of each row, and teams of the entries.

mod cell;
mod clubs;
mod eleven;
mod entry;
mod error;
mod guess;
mod header;
mod layout;
mod limits;
mod meaning;
mod measure;
mod notes;
mod position;
mod ratings;
mod reading;
mod scale;
mod sheets;
mod squad;
mod staff;
#[cfg(test)]
mod tests;
mod title;
mod values;
mod vocabulary;
mod warnings;
mod write;

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::Arc;

use touchline_text::t;

use error::Fault;
pub(crate) use error::{ImportError, Remedy};
use layout::{Layout, Table};
pub(crate) use limits::MOST_BYTES;
pub(crate) use meaning::Meaning;
pub(crate) use ratings::likely_role;
pub(crate) use reading::ReadTeams;
pub(crate) use scale::Scale;
pub(crate) use write::squad_to_csv;

/// A column of the list, and what it is taken to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Column {
    /// As the file has it, or `Column 3` in every language if it has none.
    pub heading: String,
    /// Its number from 1, if the file gives it no heading.
    unnamed: Option<usize>,
    /// Its first few different values.
    pub examples: Vec<String>,
    pub meaning: Meaning,
}

impl Column {
    /// What people see it called.
    pub fn label(&self) -> String {
        self.unnamed.map_or_else(|| self.heading.clone(), |number| t!("import-unnamed-column", number))
    }
}

/// A list whose cells have been found, but not yet judged. It is cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct SquadList {
    /// What messages call the file.
    name: String,
    tables: Arc<[Table]>,
    columns: Vec<Column>,
    /// The columns whose meaning the user gave.
    chosen: BTreeSet<usize>,
    /// The team's name, if the list has no clubs but one title.
    title: Option<String>,
    /// The team's name if the list has neither.
    pub default_team_name: String,
    /// What was guessed or left out on the way to the tables.
    notes: Vec<String>,
    /// `None` leaves it to be told from the ratings.
    pub scale: Option<Scale>,
}

impl SquadList {
    /// Tells the kind of file by its content, and guesses what its columns mean.
    pub fn parse(bytes: &[u8], name: &str) -> Result<Self, ImportError> {
        let mut notes = Vec::new();
        let Layout { tables, columns, title } = sheets::read(bytes, &mut notes)
            .and_then(|(kind, sheets)| layout::arrange(kind, sheets, &mut notes))
            .map_err(|fault| ImportError::new(name, vec![fault]))?;
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self {
            name: name.to_owned(),
            tables: tables.into(),
            columns,
            chosen: BTreeSet::new(),
            title,
            default_team_name: cell::tidy(&stem.replace('_', " ")),
            notes,
            scale: None,
        })
    }

    pub fn columns(&self) -> &[Column] {
        &self.columns
    }

    /// Several columns may rate one thing. Any other meaning is taken from the column that had it.
    pub fn set_meaning(&mut self, index: usize, meaning: Meaning) {
        if !meaning.is_rating() {
            for &other in self.tables.iter().filter(|table| table.columns.contains(&index)).flat_map(|t| &t.columns) {
                if self.columns[other].meaning.without_unit() == meaning.without_unit() {
                    self.columns[other].meaning = Meaning::Ignored;
                }
            }
        }
        self.chosen.insert(index);
        if let Some(column) = self.columns.get_mut(index) {
            column.meaning = meaning;
        }
    }

    /// The column that has this heading, however it is spelled, or this number from 1.
    pub fn column_called(&self, heading: &str) -> Option<usize> {
        let key = vocabulary::key(heading);
        let exact = self.columns.iter().position(|column| column.heading == heading);
        let alike =
            || self.columns.iter().position(|column| !key.is_empty() && vocabulary::key(&column.heading) == key);
        let numbered = || heading.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < self.columns.len());
        exact.or_else(alike).or_else(numbered)
    }

    /// Whether every player's team has a name in the file.
    pub fn names_its_clubs(&self) -> bool {
        self.tables.iter().all(|table| table.club.is_some() || self.has_club_column(table))
    }

    fn has_club_column(&self, table: &Table) -> bool {
        self.cells_of(table, Meaning::Club).any(|text| !cell::is_blank(text))
    }

    /// The places, in a table's rows, of the cells that have this meaning.
    fn places(&self, table: &Table, meaning: Meaning) -> impl Iterator<Item = usize> {
        (0..table.columns.len()).filter(move |&place| self.columns[table.columns[place]].meaning == meaning)
    }

    fn cells_of<'a>(&'a self, table: &'a Table, meaning: Meaning) -> impl Iterator<Item = &'a str> {
        self.places(table, meaning).flat_map(|place| table.rows.iter().map(move |row| row.cell(place)))
    }

    fn refuse(&self, fault: Fault) -> ImportError {
        ImportError::new(&self.name, vec![fault])
    }
}
