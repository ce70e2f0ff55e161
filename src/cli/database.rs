//! The database, opened only when a command needs it, and the teams that arguments name.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use touchline_text::t;

use super::Failure;
use super::notices::{note, warn};
use crate::club::{Team, name_key};
use crate::formats::TeamFile;
use crate::store::{Store, StoreError, TeamId};

/// How alike, from 0 to 1, a stored name must be to be offered for a mistyped one.
const LIKENESS_TO_SUGGEST: f64 = 0.8;

pub(super) struct Database {
    chosen: Option<PathBuf>,
    store: Option<Store>,
}

impl Database {
    pub fn new(chosen: Option<PathBuf>) -> Self {
        Self { chosen, store: None }
    }

    pub fn path(&self) -> Result<PathBuf, StoreError> {
        self.chosen.clone().map_or_else(Store::default_path, Ok)
    }

    pub fn store(&mut self) -> Result<&Store, StoreError> {
        let store = self.take_store()?;
        Ok(self.store.insert(store))
    }

    pub fn take_store(&mut self) -> Result<Store, StoreError> {
        self.store.take().map_or_else(|| Store::open(self.path()?), Ok)
    }

    /// The stored teams that can be read. It names any others.
    pub fn teams(&mut self) -> Result<Vec<(TeamId, Team)>, StoreError> {
        let list = self.store()?.readable_teams()?;
        list.unreadable.iter().for_each(warn);
        Ok(list.teams)
    }

    /// The team that a `TEAM` argument names. A bare word is a stored team before it is a file.
    pub fn team(&mut self, argument: &OsStr) -> Result<Team, Failure> {
        let (path, name) = (Path::new(argument), argument.to_string_lossy());
        if is_a_path(argument) {
            return read_team(path);
        }
        let store = self.store()?;
        match store.find(&name)? {
            Some((_, team)) => Ok(team),
            None if path.exists() && !path.is_dir() => read_team(path),
            None => Err(no_such_team(store, &name)?.into()),
        }
    }
}

/// Whether a `TEAM` argument can only mean a file.
pub(super) fn is_a_path(argument: &OsStr) -> bool {
    let path = Path::new(argument);
    let is_toml = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("toml"));
    let is_bare = path.extension().is_none() && !argument.to_string_lossy().contains(std::path::is_separator);
    is_toml || (path.exists() && !path.is_dir() && !is_bare)
}

pub(super) fn read_team(path: &Path) -> Result<Team, Failure> {
    let file = TeamFile::open(path)?;
    file.notes.iter().for_each(note);
    Ok(file.team)
}

fn no_such_team(store: &Store, name: &str) -> Result<String, StoreError> {
    let key = name_key(name);
    let likeness = |known: &str| strsim::jaro_winkler(&key, &name_key(known));
    let nearest = (store.readable_teams()?.teams.into_iter())
        .map(|(_, team)| (likeness(&team.name).max(likeness(&team.short_name)), team))
        .filter(|(likeness, _)| *likeness >= LIKENESS_TO_SUGGEST)
        .max_by(|a, b| a.0.total_cmp(&b.0));
    let name = format!("{name:?}");
    Ok(match nearest {
        Some((_, team)) => t!("cli-no-such-team-suggestion", name, team = team.name, short_name = team.short_name),
        None => t!("cli-no-such-team", name),
    })
}
