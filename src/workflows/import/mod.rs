//! An import: a file or pasted cells, read as teams, and set beside the stored ones.

mod plan;
mod squad_update;
#[cfg(test)]
mod tests;

use std::path::Path;

use touchline_text::t;

use crate::formats::reading::read_capped;
pub(crate) use crate::formats::squad_list::{Column, ImportError, Meaning, ReadTeams, Remedy, Scale};
use crate::formats::squad_list::{MOST_BYTES, SquadList};
use crate::formats::{TeamFile, TeamFileError};
pub(crate) use plan::{IncomingTeam, OnClash, changes, plan};

/// The name of a pasted team until it is given one. It is stored, so it is the same in every language.
const PASTED: &str = "Pasted squad";

/// A team file or a squad list, open to be previewed and corrected. It is cheap to clone.
#[derive(Clone, Debug)]
pub(crate) struct Source {
    name: String,
    contents: Contents,
}

#[derive(Clone, Debug)]
enum Contents {
    Team(Result<TeamFile, TeamFileError>),
    List(SquadList),
}

impl Source {
    /// Fails only if the file cannot be read at all, or is over a limit.
    pub fn open(path: &Path) -> Result<Self, ImportError> {
        let name = path.display().to_string();
        let bytes = read_capped(path, MOST_BYTES).map_err(|cause| ImportError::of_file(&name, cause))?;
        Self::parse(&bytes, name)
    }

    /// Cells from a spreadsheet, with or without their header, or the text of any file.
    pub fn pasted(text: &str) -> Result<Self, ImportError> {
        let mut source = Self::parse(text.as_bytes(), t!("import-pasted").to_owned())?;
        if let Contents::List(list) = &mut source.contents {
            PASTED.clone_into(&mut list.default_team_name);
        }
        Ok(source)
    }

    /// `name` is what messages call it, and names a team that has no club.
    pub fn parse(bytes: &[u8], name: String) -> Result<Self, ImportError> {
        let contents = match TeamFile::matches_format(bytes) {
            true => Contents::Team(TeamFile::parse(bytes, &name)),
            false => Contents::List(SquadList::parse(bytes, &name)?),
        };
        Ok(Self { name, contents })
    }

    /// The path as it was given.
    pub fn name(&self) -> &str {
        &self.name
    }

    fn list(&self) -> Option<&SquadList> {
        match &self.contents {
            Contents::List(list) => Some(list),
            Contents::Team(_) => None,
        }
    }

    /// Empty for a team file.
    pub fn columns(&self) -> &[Column] {
        self.list().map_or(&[], SquadList::columns)
    }

    /// The index of the column that has this heading, or this number from 1.
    pub fn column_called(&self, heading: &str) -> Option<usize> {
        self.list()?.column_called(heading)
    }

    /// Several columns may rate one thing. Any other meaning is taken from the column that had it.
    pub fn set_meaning(&mut self, index: usize, meaning: Meaning) {
        if let Contents::List(list) = &mut self.contents {
            list.set_meaning(index, meaning);
        }
    }

    /// `None` while it is left to be guessed.
    pub fn scale(&self) -> Option<Scale> {
        self.list()?.scale
    }

    pub fn set_scale(&mut self, scale: Option<Scale>) {
        if let Contents::List(list) = &mut self.contents {
            list.scale = scale;
        }
    }

    /// If it does, the `team` of [`Self::read`] picks one. If not, `team` names it.
    pub fn names_its_clubs(&self) -> bool {
        self.list().is_none_or(SquadList::names_its_clubs)
    }

    /// All its teams, or only `team`. They are fit to store once they have been through [`plan()`].
    pub fn read(&self, team: Option<&str>) -> Result<ReadTeams, ImportError> {
        let team = team.filter(|name| !name.trim().is_empty());
        let TeamFile { team: found, notes } = match &self.contents {
            Contents::List(list) => return list.read(team),
            Contents::Team(file) => file.clone()?,
        };
        match team.filter(|wanted| !found.is_called(wanted)) {
            Some(wanted) => {
                let teams = format!("{} ({})", found.name, found.short_name);
                let cause = t!("import-error-no-such-team", wanted = format!("{wanted:?}"), teams);
                Err(ImportError::of_file(&self.name, cause))
            }
            None => Ok(ReadTeams { teams: vec![found], warnings: Vec::new(), notes }),
        }
    }
}
