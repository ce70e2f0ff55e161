//! From rows to a team.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Error, Params, Result};
use serde::de::DeserializeOwned;
use tap::Tap;
use touchline_text::t;

use super::{Fault, TeamId};
use crate::club::{
    Attribute, Attributes, Colour, GoalDifference, Keyword, Kit, Off, On, Order, Player, Position, Strategy, Switch,
    Tactic, Team, Traits, printable,
};

/// The teams whose ids the query selects.
pub(super) fn teams(db: &Connection, ids: &str, params: impl Params) -> Result<Vec<(TeamId, Team)>, Fault> {
    let TeamList { teams, unreadable } = readable_teams(db, ids, params)?;
    unreadable.into_iter().next().map_or(Ok(teams), |cause| Err(Fault::Damaged(cause)))
}

pub(crate) struct TeamList {
    pub teams: Vec<(TeamId, Team)>,
    /// For each of the others, a message that names it.
    pub unreadable: Vec<String>,
}

pub(super) fn readable_teams(db: &Connection, ids: &str, params: impl Params) -> Result<TeamList> {
    let mut list = TeamList { teams: Vec::new(), unreadable: Vec::new() };
    for id in rows(db, ids, params, |row| row.values.get(0))? {
        match team(db, id) {
            Ok(team) => list.teams.push((TeamId(id), team)),
            // With no code from SQLite, the fault is in one of this team's values.
            Err(error) if error.sqlite_error_code().is_none() => {
                let sql = "SELECT CAST(name || ' (' || short_name || ')' AS BLOB) FROM teams WHERE id = ?";
                let name: Vec<u8> = db.query_row(sql, [id], |row| row.get(0))?;
                let team = String::from_utf8_lossy(&name);
                list.unreadable.push(printable(&match &error {
                    Error::InvalidColumnType(_, column, _) => t!("store-damaged-team-column", team, column),
                    _ => t!("store-damaged-team", team),
                }));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(list)
}

/// A row whose columns are found by name without asking SQLite for the names each time, which is slow.
struct Row<'a> {
    values: &'a rusqlite::Row<'a>,
    columns: &'a [String],
}

impl Row<'_> {
    fn get<T: FromSql>(&self, column: &str) -> Result<T> {
        let index = self.columns.iter().position(|name| name == column);
        self.values.get(index.ok_or_else(|| Error::InvalidColumnName(column.to_owned()))?)
    }
}

fn rows<T>(
    db: &Connection,
    sql: &str,
    params: impl Params,
    mut read: impl FnMut(&Row<'_>) -> Result<T>,
) -> Result<Vec<T>> {
    let mut statement = db.prepare_cached(sql)?;
    let columns: Vec<_> = statement.column_names().map(str::to_owned).collect();
    statement.query_map(params, |values| read(&Row { values, columns: &columns }))?.collect()
}

pub(super) fn team(db: &Connection, id: i64) -> Result<Team> {
    let found = rows(db, "SELECT * FROM teams WHERE id = ?", [id], |row| {
        let colour = |column| row.get::<Option<StoredColour>>(column);
        let colours = colour("shirt_colour")?.zip(colour("number_colour")?);
        let mut team = Team::default();
        team.name = row.get("name")?;
        team.short_name = row.get("short_name")?;
        team.coach = row.get("coach")?;
        team.kit = colours.map(|(shirt, number)| Kit::new(shirt.0, number.0));
        if let Some(kit) = &mut team.kit {
            kit.shorts = colour("shorts_colour")?.map(|stored| stored.0);
            kit.pattern = keyword(row, "pattern")?;
            kit.second = colour("second_colour")?.map(|stored| stored.0);
        }
        team.players = rows(db, "SELECT * FROM players WHERE team = ? ORDER BY place", [id], player)?;
        team.tactics = tactics(db, id)?;
        team.strategies = strategies(db, id)?;
        Ok(team)
    });
    found?.pop().ok_or(Error::QueryReturnedNoRows)
}

fn player(row: &Row<'_>) -> Result<Player> {
    let mut attributes = Attributes::default();
    for attribute in Attribute::ALL {
        attributes[attribute] = row.get(attribute.name())?;
    }
    let mut traits = Traits::default();
    traits.height = row.get("height")?;
    traits.weight = row.get("weight")?;
    traits.foot = keyword(row, "foot")?;
    traits.heading = row.get("heading")?;
    traits.intelligence = row.get("intelligence")?;
    traits.experience = row.get("experience")?;
    traits.form = row.get("form")?;
    let plays: Option<_> = row.get::<String>("plays")?.split_whitespace().map(Keyword::from_word).collect();
    let plays = plays.ok_or(FromSqlError::InvalidType)?;
    let player = Player::new(row.get("number")?, row.get::<String>("name")?, attributes);
    let (shirt_name, age) = (row.get("shirt_name")?, row.get("age")?);
    Ok(player.tap_mut(|it| (it.shirt_name, it.traits, it.plays, it.age) = (shirt_name, traits, plays, age)))
}

fn tactics(db: &Connection, id: i64) -> Result<Vec<Tactic>> {
    rows(db, "SELECT * FROM tactics WHERE team = ? ORDER BY place", [id], |row| {
        let positions = "SELECT * FROM positions WHERE team = ? AND tactic = ? ORDER BY place";
        let mut tactic = Tactic::default();
        tactic.name = row.get("name")?;
        tactic.goalkeeper = row.get("goalkeeper")?;
        tactic.positions = rows(db, positions, [id, row.get("place")?], |row| {
            Ok(Position { player: row.get("player")?, x: row.get("x")?, y: row.get("y")? })
        })?;
        tactic.style = keyword(row, "style")?;
        tactic.pressing = keyword(row, "pressing")?;
        tactic.tackling = keyword(row, "tackling")?;
        tactic.takers.penalties = row.get("penalties")?;
        tactic.takers.free_kicks = row.get("free_kicks")?;
        tactic.takers.corners = row.get("corners")?;
        tactic.orders = row.get::<StoredJson<_>>("orders")?.0;
        tactic.player_orders = row.get::<StoredJson<_>>("player_orders")?.0;
        Ok(tactic)
    })
}

fn strategies(db: &Connection, id: i64) -> Result<Vec<Strategy>> {
    let strategies = "SELECT s.*, t.name AS start_name FROM strategies s
                      LEFT JOIN tactics t ON (t.team, t.place) = (s.team, s.start)
                      WHERE s.team = ? ORDER BY s.place";
    let switches = "SELECT s.*, t.name AS tactic_name FROM switches s
                    LEFT JOIN tactics t ON (t.team, t.place) = (s.team, s.tactic)
                    WHERE s.team = ? AND s.strategy = ? ORDER BY s.place";
    rows(db, strategies, [id], |row| {
        let mut strategy = Strategy::default();
        strategy.name = row.get("name")?;
        strategy.start = row.get("start_name")?;
        strategy.switches = rows(db, switches, [id, row.get("place")?], switch)?;
        Ok(strategy)
    })
}

fn switch(row: &Row<'_>) -> Result<Switch> {
    let goal_difference = match (row.get("least_goals")?, row.get("most_goals")?) {
        (None, None) => GoalDifference::Any,
        (Some(goals), Some(_)) => GoalDifference::Exactly(goals),
        (None, Some(goals)) => GoalDifference::AtMost(goals),
        (Some(goals), None) => GoalDifference::AtLeast(goals),
    };
    let order = if row.get("substitution")? {
        let off = row.get::<Option<u8>>("player_off")?.map(Off::Shirt).or(rule(row, "rule_off", &Off::RULES)?);
        let on = row.get::<Option<u8>>("player_on")?.map(On::Shirt).or(rule(row, "rule_on", &On::RULES)?);
        Order::substitution(off, on)
    } else {
        Order::Tactic(row.get("tactic_name")?)
    };
    let men = row.get::<Option<StoredWord<_>>>("men")?.map(|word| word.0);
    let until = row.get("until")?;
    Ok(Switch::new(row.get("minute")?, goal_difference, order).tap_mut(|it| (it.until, it.men) = (until, men)))
}

fn rule<T: Copy>(row: &Row<'_>, column: &str, rules: &[(T, &str)]) -> Result<Option<T>> {
    let named = |stored: String| rules.iter().find(|(_, word)| *word == stored).ok_or(FromSqlError::InvalidType);
    Ok(row.get::<Option<String>>(column)?.map(named).transpose()?.map(|&(rule, _)| rule))
}

fn keyword<K: Keyword>(row: &Row<'_>, column: &str) -> Result<K> {
    row.get::<StoredWord<K>>(column).map(|word| word.0)
}

struct StoredWord<K>(K);

impl<K: Keyword> FromSql for StoredWord<K> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        K::from_word(value.as_str()?).map(Self).ok_or(FromSqlError::InvalidType)
    }
}

struct StoredJson<T>(T);

impl<T: DeserializeOwned> FromSql for StoredJson<T> {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Self).map_err(|_| FromSqlError::InvalidType)
    }
}

struct StoredColour(Colour);

impl FromSql for StoredColour {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Colour::try_from(value.as_str()?.to_owned()).map(Self).map_err(|_| FromSqlError::InvalidType)
    }
}
