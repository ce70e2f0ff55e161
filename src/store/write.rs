//! From a team to rows.

// A variant that the core gains must not fall into a wildcard, and so be lost.
#![deny(clippy::wildcard_enum_match_arm)]

use rusqlite::{Connection, OptionalExtension, params};
use serde::Serialize;

use super::{Fault, StoreError, TeamId, read};
use crate::club::{Attribute, GoalDifference, Keyword, Off, On, Order, Team, name_key};
use crate::formats::{MOST_TEAM_BYTES, team_to_toml};

/// Stores a team in place of whatever has this id, or else under a new one.
pub(super) fn put(db: &Connection, id: Option<TeamId>, team: &Team) -> Result<TeamId, Fault> {
    check(db, id, team)?;
    let id = club(db, id, team)?;
    for table in ["strategies", "tactics", "players"] {
        db.prepare_cached(&format!("DELETE FROM {table} WHERE team = ?"))?.execute([id.0])?;
    }
    players(db, id.0, team)?;
    tactics(db, id.0, team)?;
    strategies(db, id.0, team)?;
    Ok(id)
}

fn check(db: &Connection, id: Option<TeamId>, team: &Team) -> Result<(), Fault> {
    if let Some(problem) = team.errors().into_iter().next() {
        return Err(StoreError::Invalid(problem).into());
    }
    let size = team_to_toml(team).len();
    // One that an earlier release stored may be larger already, and can still be cut down.
    if size > MOST_TEAM_BYTES
        && id.map_or(Ok(true), |id| read::team(db, id.0).map(|old| team_to_toml(&old).len() < size))?
    {
        return Err(StoreError::TooLarge(team.name.clone()).into());
    }
    let rival = "SELECT name FROM teams WHERE short_name_key = ? AND id IS NOT ?";
    match db.query_row(rival, (name_key(&team.short_name), id.map(|id| id.0)), |row| row.get(0)).optional()? {
        Some(owner) => Err(StoreError::ShortNameTaken { short_name: team.short_name.clone(), owner }.into()),
        None => Ok(()),
    }
}

/// Updates the row in place, so that whatever refers to the team keeps doing so.
fn club(db: &Connection, id: Option<TeamId>, team: &Team) -> rusqlite::Result<TeamId> {
    db.query_row(
        "INSERT INTO teams VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
         ON CONFLICT (id) DO UPDATE
         SET (name, name_key, short_name, short_name_key, coach, shirt_colour, number_colour, shorts_colour, pattern,
              second_colour) = (?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11)
         RETURNING id",
        params![
            id.map(|id| id.0),
            team.name,
            name_key(&team.name),
            team.short_name,
            name_key(&team.short_name),
            team.coach,
            team.kit.map(|kit| kit.shirt.to_string()),
            team.kit.map(|kit| kit.number.to_string()),
            team.kit.and_then(|kit| kit.shorts).map(|colour| colour.to_string()),
            team.kit.map(|kit| kit.pattern).unwrap_or_default().word(),
            team.kit.and_then(|kit| kit.second).map(|colour| colour.to_string()),
        ],
        |row| row.get(0).map(TeamId),
    )
}

fn players(db: &Connection, id: i64, team: &Team) -> rusqlite::Result<()> {
    let mut add = db
        .prepare_cached("INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    for (place, player) in (0_i64..).zip(&team.players) {
        let [speed, stamina, control, tackling, passing, shooting, goalkeeping] =
            Attribute::ALL.map(|attribute| player.attributes[attribute]);
        let traits = player.traits;
        add.execute(params![
            id,
            player.number,
            place,
            player.name,
            speed,
            stamina,
            control,
            tackling,
            passing,
            shooting,
            goalkeeping,
            traits.height,
            traits.weight,
            traits.foot.word(),
            traits.heading,
            traits.intelligence,
            traits.experience,
            traits.form,
            Vec::from_iter(player.plays.iter().map(|position| position.word())).join(" "),
            player.shirt_name,
            player.age,
        ])?;
    }
    Ok(())
}

fn tactics(db: &Connection, id: i64, team: &Team) -> rusqlite::Result<()> {
    let mut add = db.prepare_cached("INSERT INTO tactics VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    let mut add_position = db.prepare_cached("INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?)")?;
    for (index, tactic) in (0_i64..).zip(&team.tactics) {
        add.execute(params![
            id,
            index,
            tactic.name,
            tactic.goalkeeper,
            tactic.style.word(),
            tactic.pressing.word(),
            tactic.tackling.word(),
            tactic.takers.penalties,
            tactic.takers.free_kicks,
            tactic.takers.corners,
            json(&tactic.orders)?,
            json(&tactic.player_orders)?,
        ])?;
        for (place, position) in (0_i64..).zip(&tactic.positions) {
            add_position.execute((id, index, place, position.player, position.x, position.y))?;
        }
    }
    Ok(())
}

fn strategies(db: &Connection, id: i64, team: &Team) -> rusqlite::Result<()> {
    let mut add = db.prepare_cached("INSERT INTO strategies VALUES (?, ?, ?, ?)")?;
    let mut add_switch = db.prepare_cached("INSERT INTO switches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)")?;
    let tactic = |name: &Option<String>| team.tactic_index(name.as_deref()?).map(|index| index as i64);
    for (index, strategy) in (0_i64..).zip(&team.strategies) {
        add.execute((id, index, &strategy.name, tactic(&strategy.start)))?;
        for (place, switch) in (0_i64..).zip(&strategy.switches) {
            let (least, most) = match switch.goal_difference {
                GoalDifference::Any => (None, None),
                GoalDifference::Exactly(goals) => (Some(goals), Some(goals)),
                GoalDifference::AtMost(goals) => (None, Some(goals)),
                GoalDifference::AtLeast(goals) => (Some(goals), None),
                _ => unreachable!(),
            };
            let (substitution, tactic, (off, on)) = match (&switch.order, switch.order.players()) {
                (Order::Tactic(name), _) => (false, tactic(name), (None, None)),
                (_, Some(players)) => (true, None, players),
                (_, None) => unreachable!(),
            };
            add_switch.execute(params![
                id,
                index,
                place,
                switch.minute,
                switch.until,
                least,
                most,
                switch.men.map(Keyword::word),
                substitution,
                tactic,
                off.and_then(Off::shirt),
                on.and_then(On::shirt),
                rule_word(off, &Off::RULES),
                rule_word(on, &On::RULES),
            ])?;
        }
    }
    Ok(())
}

fn rule_word<T: Copy + PartialEq>(choice: Option<T>, rules: &[(T, &'static str)]) -> Option<&'static str> {
    rules.iter().find(|&&(rule, _)| Some(rule) == choice).map(|&(_, word)| word)
}

fn json(value: &impl Serialize) -> rusqlite::Result<String> {
    serde_json::to_string(value).map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))
}
