//! `touchline teams`

use std::io::Write;

use serde_json::{Value, json};
use touchline_text::t;

use super::figures::{row, table};
use super::notices::tell;
use super::{Database, Failure};
use crate::club::Team;

#[derive(clap::Args)]
pub(super) struct Teams {
    /// Print the list as a JSON array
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
            tell(t!("cli-teams-empty"));
        }
        let rows = teams.iter().map(|team| {
            let strategies = team.playable_strategies();
            let plans = if strategies.is_empty() { t!("cli-team-not-ready").to_owned() } else { strategies.join(", ") };
            row![team.short_name, team.name, t!("count-players", count = team.players.len()), plans]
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
