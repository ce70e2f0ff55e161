//! Why a file was refused, and what would put it right.

use touchline_text::{t, whole};

use crate::club::printable;
use crate::formats::TeamFileError;
use crate::formats::reading::MOST_FAULTS_SHOWN;

/// A choice of the user's that may mend a fault. The app and the command line each offer it their own way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Remedy {
    Scale,
    Columns,
}

/// Where a row stands in its file.
#[derive(Clone, Copy, Debug)]
pub(super) struct Place<'a> {
    /// `None` in a file of one sheet.
    pub sheet: Option<&'a str>,
    pub row: usize,
}

impl std::fmt::Display for Place<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&match self.sheet {
            Some(sheet) => t!("import-row-of-sheet", row = self.row, sheet),
            None => t!("import-row", row = self.row),
        })
    }
}

/// One thing that is wrong with a file.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    /// What follows the file's name, such as `[Reds]:4`.
    place: String,
    cause: String,
    remedy: Option<Remedy>,
}

impl Fault {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { place: String::new(), cause: cause.into(), remedy: None }
    }

    pub fn at(self, Place { sheet, row }: Place<'_>) -> Self {
        Self { place: sheet.map_or_else(|| format!(":{row}"), |sheet| format!("[{sheet}]:{row}")), ..self }
    }

    pub fn on_line(self, row: usize) -> Self {
        self.at(Place { sheet: None, row })
    }

    pub fn with_remedy(self, remedy: Remedy) -> Self {
        Self { remedy: Some(remedy), ..self }
    }
}

/// Why nothing can be imported. It prints a `file:row: cause` for each of the first faults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ImportError {
    lines: Vec<String>,
    remedies: Vec<Remedy>,
}

impl ImportError {
    pub(super) fn new(file: &str, faults: Vec<Fault>) -> Self {
        let shown = faults.iter().take(MOST_FAULTS_SHOWN);
        let mut lines: Vec<_> = shown.map(|fault| format!("{file}{}: {}", fault.place, fault.cause)).collect();
        if faults.len() > MOST_FAULTS_SHOWN {
            lines
                .push(format!("{file}: {}", t!("format-more-errors", count = whole(faults.len() - MOST_FAULTS_SHOWN))));
        }
        let offered = |remedy: &Remedy| faults.iter().any(|fault| fault.remedy == Some(*remedy));
        Self {
            lines: lines.iter().map(|line| printable(line)).collect(),
            remedies: [Remedy::Scale, Remedy::Columns].into_iter().filter(offered).collect(),
        }
    }

    /// A fault of the file as a whole.
    pub fn of_file(file: &str, cause: impl Into<String>) -> Self {
        Self::new(file, vec![Fault::new(cause)])
    }

    pub fn remedies(&self) -> &[Remedy] {
        &self.remedies
    }
}

impl From<TeamFileError> for ImportError {
    fn from(error: TeamFileError) -> Self {
        Self { lines: error.to_string().lines().map(printable).collect(), remedies: Vec::new() }
    }
}

impl std::fmt::Display for ImportError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.lines.join("\n"))
    }
}

impl std::error::Error for ImportError {}
