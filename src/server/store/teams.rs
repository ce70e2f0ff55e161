//! Each user's teams, as team files.

use rusqlite::{Connection, params};
use touchline_text::{Language, t};

use super::accounts::User;
use super::{all, count, execute, first, from_json, rounds};
use crate::club::{Team, TeamSheet, name_key};
use crate::formats::online::{Entry, OwnTeam, PublicTeam};
use crate::formats::{TeamFile, team_to_toml};
use crate::server::error::{Error, Result};
use crate::server::limits::TEAMS;

/// A valid team, ready to be stored.
pub struct NewTeam {
    pub own: OwnTeam,
    public: String,
    file: String,
}

impl NewTeam {
    pub fn of(team: &Team) -> Result<Self> {
        if let Some(problem) = team.errors().first() {
            return Err(Error::invalid(problem));
        }
        let strategies = team.playable_strategies().into_iter().map(str::to_owned);
        let own =
            OwnTeam { name: team.name.clone(), short_name: team.short_name.clone(), strategies: strategies.collect() };
        Ok(Self { own, public: serde_json::to_string(&PublicTeam::of(team))?, file: team_to_toml(team) })
    }
}

/// Gives whether it is new.
pub fn put(db: &Connection, user: &User, team: &NewTeam) -> Result<bool> {
    let key = name_key(&team.own.short_name);
    let is_new = execute(db, "DELETE FROM teams WHERE user = ? AND short_name_key = ?", params![user.id, key])? == 0;
    if count(db, "SELECT count(*) FROM teams WHERE user = ?", [user.id])? >= TEAMS {
        return Err(Error::too_many(t!("server-too-many-teams", most = TEAMS)).with_code("too_many_teams"));
    }
    let strategies = serde_json::to_string(&team.own.strategies)?;
    execute(db, "INSERT INTO teams VALUES (?, ?, ?, ?, ?)", params![user.id, key, team.public, strategies, team.file])?;
    rounds::follow_teams(db, None, Some(user.id)).map(|()| is_new)
}

pub fn delete(db: &Connection, user: &User, short_name: &str) -> Result<()> {
    let sql = "DELETE FROM teams WHERE user = ? AND short_name_key = ?";
    if execute(db, sql, params![user.id, name_key(short_name)])? == 0 { Err(no_such_team()) } else { Ok(()) }
}

pub fn file(db: &Connection, user: i64, short_name: &str) -> Result<String> {
    let sql = "SELECT secret_file FROM teams WHERE user = ? AND short_name_key = ?";
    Ok(first::<(String,)>(db, sql, params![user, name_key(short_name)])?.ok_or_else(no_such_team)?.0)
}

pub fn own(db: &Connection, user: &User) -> Result<Vec<OwnTeam>> {
    all(db, "SELECT public, secret_strategies FROM teams WHERE user = ? ORDER BY short_name_key", [user.id], |row| {
        let PublicTeam { name, short_name, .. } = from_json(row, 0)?;
        Ok(OwnTeam { name, short_name, strategies: from_json(row, 1)? })
    })
}

pub fn public(db: &Connection, user: &User) -> Result<Vec<PublicTeam>> {
    all(db, "SELECT public FROM teams WHERE user = ? ORDER BY short_name_key", [user.id], |row| from_json(row, 0))
}

pub fn sheet(db: &Connection, user: i64, entry: &Entry) -> Result<TeamSheet> {
    TeamSheet::new(&parse(&file(db, user, &entry.team)?)?, entry.strategy.as_deref()).map_err(Error::invalid)
}

/// One that this server wrote, so a fault in it is for the log.
pub fn parse(file: &str) -> Result<Team> {
    let parsed = Language::english().scope(|| TeamFile::parse_stored(file.as_bytes(), "a stored team"));
    Ok(parsed.map_err(Error::internal)?.team)
}

fn no_such_team() -> Error {
    Error::not_found(t!("server-no-team"))
}
