//! From rows to a team.

use rusqlite::types::{FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Error, Params, Result};

use super::{Fault, TeamId};
use crate::club::{
    Attribute, Attributes, Colour, GoalDifference, Keyword, Kit, Order, Player, Position, Strategy, Switch, Tactic,
    Takers, Team, Traits,
};

/// The teams whose ids the query selects.
pub(super) fn teams(db: &Connection, ids: &str, params: impl Params) -> Result<Vec<(TeamId, Team)>, Fault> {
    Ok(rows(db, ids, params, |row| {
        let id = row.values.get(0)?;
        Ok((TeamId(id), team(db, id)?))
    })?)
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

fn team(db: &Connection, id: i64) -> Result<Team> {
    let found = rows(db, "SELECT * FROM teams WHERE id = ?", [id], |row| {
        let colour = |column| row.get::<Option<StoredColour>>(column);
        let colours = colour("shirt_colour")?.zip(colour("number_colour")?);
        Ok(Team {
            name: row.get("name")?,
            short_name: row.get("short_name")?,
            coach: row.get("coach")?,
            kit: colours.map(|(shirt, number)| Kit { shirt: shirt.0, number: number.0 }),
            players: rows(db, "SELECT * FROM players WHERE team = ? ORDER BY place", [id], player)?,
            tactics: tactics(db, id)?,
            strategies: strategies(db, id)?,
        })
    });
    found?.pop().ok_or(Error::QueryReturnedNoRows)
}

fn player(row: &Row<'_>) -> Result<Player> {
    let mut attributes = Attributes::default();
    for attribute in Attribute::ALL {
        attributes[attribute] = row.get(attribute.name())?;
    }
    let traits = Traits {
        height: row.get("height")?,
        weight: row.get("weight")?,
        foot: keyword(row, "foot")?,
        heading: row.get("heading")?,
        intelligence: row.get("intelligence")?,
        experience: row.get("experience")?,
        form: row.get("form")?,
    };
    Ok(Player { number: row.get("number")?, name: row.get("name")?, attributes, traits })
}

fn tactics(db: &Connection, id: i64) -> Result<Vec<Tactic>> {
    rows(db, "SELECT * FROM tactics WHERE team = ? ORDER BY place", [id], |row| {
        let positions = "SELECT * FROM positions WHERE team = ? AND tactic = ? ORDER BY place";
        Ok(Tactic {
            name: row.get("name")?,
            goalkeeper: row.get("goalkeeper")?,
            positions: rows(db, positions, [id, row.get("place")?], |row| {
                Ok(Position { player: row.get("player")?, x: row.get("x")?, y: row.get("y")? })
            })?,
            style: keyword(row, "style")?,
            pressing: keyword(row, "pressing")?,
            tackling: keyword(row, "tackling")?,
            takers: Takers {
                penalties: row.get("penalties")?,
                free_kicks: row.get("free_kicks")?,
                corners: row.get("corners")?,
            },
        })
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
        Ok(Strategy {
            name: row.get("name")?,
            start: row.get("start_name")?,
            switches: rows(db, switches, [id, row.get("place")?], switch)?,
        })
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
        Order::Substitution { off: row.get("player_off")?, on: row.get("player_on")? }
    } else {
        Order::Tactic(row.get("tactic_name")?)
    };
    let men = row.get::<Option<StoredWord<_>>>("men")?.map(|word| word.0);
    Ok(Switch { minute: row.get("minute")?, until: row.get("until")?, goal_difference, men, order })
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

struct StoredColour(Colour);

impl FromSql for StoredColour {
    fn column_result(value: ValueRef<'_>) -> FromSqlResult<Self> {
        Colour::try_from(value.as_str()?.to_owned()).map(Self).map_err(|_| FromSqlError::InvalidType)
    }
}
