//! `touchline export`

use std::ffi::OsString;
use std::io::Write;

use super::{Database, Failure};
use crate::formats::{squad_to_csv, team_to_toml};

#[derive(clap::Args)]
pub(super) struct Export {
    /// The team: a stored team's short name or name, or a team file
    team: OsString,
    /// Print only the squad, as CSV for a spreadsheet
    #[arg(long)]
    csv: bool,
}

impl Export {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let team = database.team(&self.team)?;
        Ok(out.write_all(&if self.csv { squad_to_csv(&team) } else { team_to_toml(&team).into_bytes() })?)
    }
}
