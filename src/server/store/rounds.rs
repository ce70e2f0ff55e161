//! Playing a competition's rounds, a fixture at a time.

use rusqlite::{Connection, params};

use super::competitions::Stored;
use super::matches::{self, Origin};
use super::{all, count, execute, first, from_json, now, teams};
use crate::club::TeamSheet;
use crate::competition::{Coach, Entrant, MatchResult, Pairing, PreparedFixture};
use crate::formats::online::{CompetitionStatus, Entry};
use crate::formats::team_to_toml;
use crate::server::error::{Error, Result};
use crate::server::play::PlayedMatch;
use crate::server::teams::with_one_strategy;

/// The next that is due, with each side's sheet as it was at the round's time. If there is none, it notes when there will be.
pub fn next_fixture(db: &Connection, id: &str) -> Result<Option<PreparedFixture>> {
    let mut stored = Stored::load(db, id)?;
    if stored.members.len() < 2 || stored.line.status == CompetitionStatus::Cancelled {
        return end(db, id, "cancelled").map(|()| None);
    }
    let Some(&pairing) = stored.competition.due().first() else { return end(db, id, "finished").map(|()| None) };
    let due = stored.time_of(pairing.slot.round);
    execute(db, "UPDATE competitions SET status = 'running', due = ? WHERE id = ?", params![due, id])?;
    if due > now() {
        return follow_teams(db, Some(id), None).map(|()| None);
    }
    for place in pairing.teams {
        let file: Option<(String,)> =
            first(db, "SELECT secret_file FROM members WHERE id = ?", [stored.members[place].id])?;
        stored.competition.entrants[place].team =
            teams::parse(&file.ok_or_else(|| Error::internal("a member is gone"))?.0)?;
    }
    let mut next = stored.competition.prepare_at_once(pairing).map_err(Error::internal)?;
    next.fixture.seed = stored.seed(pairing.slot);
    for sheet in &mut next.fixture.sheets {
        *sheet = TeamSheet::new(&with_one_strategy(sheet.team(), sheet.strategy()), None).map_err(Error::internal)?;
    }
    Ok(Some(next))
}

/// Gives whether it counts, which it does not if another process has played it meanwhile.
pub fn record(db: &Connection, id: &str, pairing: Pairing, played: &PlayedMatch, result: &MatchResult) -> Result<bool> {
    let (slot, sql) = (pairing.slot, "SELECT count(*) FROM matches WHERE competition = ? AND round = ? AND nth = ?");
    if count(db, sql, params![id, slot.round as i64, slot.nth as i64])? > 0 {
        return Ok(false);
    }
    let members = Stored::load(db, id)?.members;
    matches::insert(db, played, pairing.teams.map(|place| members[place].user), Origin::Competition(id, slot, result))
        .map(|()| true)
}

/// Takes each member's team as it is now, in this competition or in all of this user's. One that has been deleted or
/// cannot play stays as it last was, and so does any whose round is due.
pub fn follow_teams(db: &Connection, competition: Option<&str>, user: Option<i64>) -> Result<()> {
    let sql = "SELECT m.id, user, roll, secret_file FROM members AS m JOIN competitions AS c ON c.id = competition
               WHERE (competition = ? OR user = ?) AND user NOT NULL AND due > ?";
    let members = all(db, sql, params![competition, user, now()], |row| {
        let (id, user, file): (i64, i64, String) = (row.get(0)?, row.get(1)?, row.get(3)?);
        Ok((
            id,
            user,
            Entrant { team: teams::parse(&file)?, coach: Coach::You, strategy: None, roll: from_json(row, 2)? },
        ))
    })?;
    for (id, user, mut entrant) in members {
        match teams::sheet(db, user, &Entry { team: entrant.team.short_name.clone(), strategy: None }) {
            Ok(sheet) => entrant.follow(sheet.team().clone()),
            Err(error) if error.status.is_server_error() => return Err(error),
            Err(_) => continue,
        }
        let values = params![entrant.team.name, serde_json::to_string(&entrant.roll)?, team_to_toml(&entrant.team), id];
        execute(db, "UPDATE members SET team = ?, roll = ?, secret_file = ? WHERE id = ?", values)?;
    }
    Ok(())
}

pub fn end(db: &Connection, id: &str, status: &str) -> Result<()> {
    execute(db, "UPDATE members SET secret_file = NULL WHERE competition = ?", [id])?;
    execute(db, "UPDATE competitions SET status = ?, due = NULL WHERE id = ?", [status, id]).map(drop)
}
