//! `touchline teams`

use std::io::Write;

use serde_json::{Value, json};

use super::figures::padded;
use super::{Database, Failure, tell};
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
            tell("There are no teams. Make one in the app, or use `touchline import FILE`.");
        }
        let short_names = padded(teams.iter().map(|team| team.short_name.as_str()));
        let names = padded(teams.iter().map(|team| team.name.as_str()));
        for ((team, short_name), name) in teams.iter().zip(short_names).zip(names) {
            let strategies = playable_strategies(team);
            let plans = if strategies.is_empty() { "not ready to play".to_owned() } else { strategies.join(", ") };
            writeln!(out, "{short_name}  {name}  {:>2} in the squad  {plans}", team.players.len())?;
        }
        Ok(())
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
