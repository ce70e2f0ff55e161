//! `touchline export`

use std::ffi::OsString;
use std::io::Write;

use super::{Database, Failure};
use crate::formats::team_to_toml;

#[derive(clap::Args)]
pub(super) struct Export {
    /// A stored team's short name or name, or a team file
    team: OsString,
}

impl Export {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        Ok(out.write_all(team_to_toml(&database.team(&self.team)?).as_bytes())?)
    }
}
