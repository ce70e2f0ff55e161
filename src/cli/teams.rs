//! `touchline teams`

use std::io::Write;

use serde_json::{Value, json};

use super::figures::{row, table};
use super::{Database, Failure};
use crate::club::{Team, TeamSheet};

#[derive(clap::Args)]
pub(super) struct Teams {
    /// Print a JSON array
    #[arg(long)]
    json: bool,
}

impl Teams {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let teams: Vec<Team> = database.store()?.teams()?.into_iter().map(|(_, team)| team).collect();
        if self.json {
            return Ok(writeln!(out, "{}", teams.iter().map(to_json).collect::<Value>())?);
        }
        if teams.is_empty() {
            tell!("There are no teams. Make one in the app, or use `touchline import FILE`.");
        }
        let rows = teams.iter().map(|team| {
            let strategies = playable_strategies(team);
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
        "strategies": playable_strategies(team),
    })
}

fn playable_strategies(team: &Team) -> Vec<&str> {
    let names = team.strategies.iter().map(|strategy| strategy.name.as_str());
    names.filter(|name| TeamSheet::new(team, Some(name)).is_ok()).collect()
}
