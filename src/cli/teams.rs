//! `touchline teams`

use std::io::Write;

use serde_json::{Value, json};

use super::figures::{row, table};
use super::{Database, Failure};
use crate::club::Team;

#[derive(clap::Args)]
pub(super) struct Teams {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

impl Teams {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let teams: Vec<Team> = database.teams()?.into_iter().map(|(_, team)| team).collect();
        if self.json {
            return Ok(writeln!(out, "{}", teams.iter().map(to_json).collect::<Value>())?);
        }
        if teams.is_empty() {
            tell!("There are no teams. Make one in the app, or use `touchline import FILE`.");
        }
        let rows = teams.iter().map(|team| {
            let strategies = team.playable_strategies();
            let plans = if strategies.is_empty() { "not ready to play".to_owned() } else { strategies.join(", ") };
            row![team.short_name, team.name, format!("{} in the squad", team.players.len()), plans]
        });
        Ok(write!(out, "{}", table("<<><", rows))?)
    }
}

fn to_json(team: &Team) -> Value {
    json!({
        "name": team.name,
        "short_name": team.short_name,
        "coach": team.coach,
        "players": team.players.len(),
        "strategies": team.playable_strategies(),
    })
}
