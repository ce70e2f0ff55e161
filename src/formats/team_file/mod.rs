//! The team file: one team as TOML.

mod locate;
mod read;
mod read_orders;
mod table;
#[cfg(test)]
mod tests;
mod write;

use std::path::Path;

use toml::de::{DeTable, DeValue};
use touchline_text::{t, whole};

use super::reading::{MOST_FAULTS_SHOWN, read_capped};
use super::text::{self, line_at};
use crate::club::{Mark, Team, printable};
use table::Refusal;
pub use write::team_to_toml;

/// The version of the format that is read and written.
const FORMAT: i64 = 1;
/// The words that `mark` takes beside a shirt number.
const MARKS: [(Mark, &str); 2] = [(Mark::Playmaker, "playmaker"), (Mark::Striker, "striker")];
/// A full squad with its plans is about 5 kB.
pub(crate) const MOST_BYTES: usize = 1 << 20;

/// A team file that has been read and found valid.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TeamFile {
    /// The team, drafts included.
    pub team: Team,
    /// What had to be guessed, for the user to check.
    pub notes: Vec<String>,
}

impl TeamFile {
    /// Reads the file at this path.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, TeamFileError> {
        let name = path.as_ref().display().to_string();
        let bytes = read_capped(path.as_ref(), MOST_BYTES).map_err(|cause| TeamFileError::one(&name, None, cause))?;
        Self::parse(&bytes, &name)
    }

    /// Whether these bytes are meant as a team file, however faulty: some line sets one of its keys.
    pub(crate) fn matches_format(bytes: &[u8]) -> bool {
        const KEYS: [&str; 6] = ["format", "name", "short_name", "players", "[[players]]", "[[tactics]]"];
        // The keys are ASCII, so without its zero bytes UTF-16 reads like any other encoding.
        let ascii = bytes.iter().take(MOST_BYTES).filter(|byte| (1..128).contains(*byte));
        let text: String = ascii.map(|byte| char::from(byte.to_ascii_lowercase())).collect();
        let sets_a_key = |line: &str| {
            let key = line.split_once('=').map(|(key, _)| key).or(line.starts_with("[[").then_some(line));
            key.is_some_and(|key| KEYS.contains(&key.trim().trim_matches('"')))
        };
        let mut lines =
            text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
        let is_row_of_cells = |line: &str| !line.contains('=') && line.contains([',', ';', '\t']);
        !lines.clone().next().is_some_and(is_row_of_cells) && lines.any(sets_a_key)
    }

    /// Reads a file's bytes, in UTF-8, UTF-16 or an older encoding. `name` is what messages call the file.
    pub fn parse(bytes: &[u8], name: &str) -> Result<Self, TeamFileError> {
        if bytes.len() > MOST_BYTES {
            return Err(TeamFileError::one(name, None, t!("format-team-file-too-big").to_owned()));
        }
        Self::parse_stored(bytes, name)
    }

    /// A team that an earlier release stored may be of any size.
    pub(crate) fn parse_stored(bytes: &[u8], name: &str) -> Result<Self, TeamFileError> {
        let decoded = text::decode(bytes, None).map_err(|bad| {
            TeamFileError::one(name, Some(bad.line), t!("format-wrong-encoding", encoding = bad.encoding))
        })?;
        // A file copied from a chat or a README comes with its code fence, which is made a comment.
        let text = format!("\n{}", decoded.text).replace("\n```", "\n#").split_off(1);
        let team = team_in(&text).map_err(|refusals| TeamFileError::at(name, &text, refusals))?;
        let guess = decoded.guessed.map(|encoding| t!("format-encoding-guessed", name, encoding));
        Ok(Self { team, notes: guess.into_iter().collect() })
    }
}

fn team_in(text: &str) -> Result<Team, Vec<Refusal>> {
    if text.trim().is_empty() {
        return Err(vec![Refusal { offset: 0, cause: t!("format-file-empty").to_owned() }]);
    }
    let table = DeTable::parse(text).map_err(|error| vec![syntax_refusal(text, &error)])?;
    let root = toml::Spanned::new(0..0, DeValue::Table(table.into_inner()));
    let team = read::team(&root).map_err(|refusal| vec![refusal])?;
    let refusals = locate::refusals(&root, &team);
    if refusals.is_empty() { Ok(team) } else { Err(refusals) }
}

fn syntax_refusal(text: &str, error: &toml::de::Error) -> Refusal {
    let offset = error.span().map_or(0, |span| span.start);
    let line = text.lines().nth(line_at(text, offset) - 1).unwrap_or_default();
    let error = error.message();
    let cause = if line.contains(['“', '”']) {
        t!("format-toml-curly-quotes", error)
    } else if line.contains('\u{a0}') {
        t!("format-toml-no-break-space", error)
    } else if line.contains('−') {
        t!("format-toml-minus-sign", error)
    } else {
        t!("format-toml-invalid", error)
    };
    Refusal { offset, cause }
}

/// Why a team file was refused. It prints a `file:line: cause` for each fault.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TeamFileError {
    file: String,
    faults: Vec<(Option<usize>, String)>,
    not_shown: usize,
}

impl TeamFileError {
    fn one(file: &str, line: Option<usize>, cause: String) -> Self {
        Self { file: file.to_owned(), faults: vec![(line, cause)], not_shown: 0 }
    }

    fn at(file: &str, text: &str, mut refusals: Vec<Refusal>) -> Self {
        refusals.sort_by_key(|refusal| refusal.offset);
        let not_shown = refusals.len().saturating_sub(MOST_FAULTS_SHOWN);
        let shown = refusals.into_iter().take(MOST_FAULTS_SHOWN);
        let faults = shown.map(|refusal| (Some(line_at(text, refusal.offset)), refusal.cause)).collect();
        Self { file: file.to_owned(), faults, not_shown }
    }
}

impl std::fmt::Display for TeamFileError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        for (index, (line, cause)) in self.faults.iter().enumerate() {
            let line = line.map(|line| format!(":{line}")).unwrap_or_default();
            write!(f, "{}{}{line}: {}", if index == 0 { "" } else { "\n" }, self.file, printable(cause))?;
        }
        if self.not_shown > 0 {
            write!(f, "\n{}: {}", self.file, t!("format-more-errors", count = whole(self.not_shown)))?;
        }
        Ok(())
    }
}

impl std::error::Error for TeamFileError {}
