//! `touchline import`

use std::io::Write;
use std::path::PathBuf;

use super::database::read_team;
use super::{Database, Failure};
use crate::club::{Team, name_key};
use crate::formats::team_to_toml;
use crate::store::Store;

#[derive(clap::Args)]
pub(super) struct Import {
    /// A team file
    file: PathBuf,
    /// Take only the team of this name or short name from the file
    #[arg(long, value_name = "NAME")]
    team: Option<String>,
    /// Print the team file and store nothing
    #[arg(long)]
    dry_run: bool,
    /// Overwrite the stored team that has the same short name
    #[arg(long)]
    replace: bool,
}

impl Import {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let team = read_team(&self.file)?;
        let title = format!("{} ({})", team.name, team.short_name);
        if let Some(wanted) = &self.team
            && ![&team.name, &team.short_name].iter().any(|name| name_key(name) == name_key(wanted))
        {
            return Err(format!("{} has no team called {wanted:?}, only {title}", self.file.display()).into());
        }
        if self.dry_run {
            return Ok(out.write_all(team_to_toml(&team).as_bytes())?);
        }
        let done = self.save(&team, database.store()?)?;
        let contents = [
            count(team.players.len(), "player", "players"),
            count(team.tactics.len(), "tactic", "tactics"),
            count(team.strategies.len(), "strategy", "strategies"),
        ];
        Ok(writeln!(out, "{done} {title}: {}.", contents.join(", "))?)
    }

    /// Returns what it did, in the report's words.
    fn save(&self, team: &Team, store: &Store) -> Result<&'static str, Failure> {
        match store.with_short_name(&team.short_name)? {
            None => Ok(store.insert(team).map(|_| "Imported")?),
            Some((_, stored)) if stored == *team => Ok("Already stored, unchanged:"),
            Some((id, _)) if self.replace => Ok(store.update(id, team).map(|()| "Replaced")?),
            Some((_, stored)) => Err(Failure::Because(format!(
                "{}: the short name {} already belongs to {}; change short_name, or add --replace to overwrite that team",
                self.file.display(),
                team.short_name,
                stored.name
            ))),
        }
    }
}

fn count(number: usize, one: &str, several: &str) -> String {
    format!("{number} {}", if number == 1 { one } else { several })
}
