//! Playing a competition's rounds, a fixture at a time.

use rusqlite::{Connection, params};

use super::competitions::Stored;
use super::matches::{self, Origin};
use super::{count, execute, first, now, teams};
use crate::club::TeamSheet;
use crate::competition::{MatchResult, Pairing, PreparedFixture};
use crate::formats::online::Entry;
use crate::formats::team_to_toml;
use crate::server::error::{Error, Result};
use crate::server::play::PlayedMatch;
use crate::server::teams::with_one_strategy;

/// The next that is due, with each side's latest sheet. If there is none, it notes when there will be.
pub fn next_fixture(db: &Connection, id: &str) -> Result<Option<PreparedFixture>> {
    let mut stored = Stored::load(db, id)?;
    if stored.members.len() < 2 {
        return end(db, id, "cancelled").map(|()| None);
    }
    let Some(&pairing) = stored.competition.due().first() else { return end(db, id, "finished").map(|()| None) };
    let due = stored.time_of(pairing.slot.round);
    execute(db, "UPDATE competitions SET status = 'running', due = ? WHERE id = ?", params![due, id])?;
    if due > now() {
        return Ok(None);
    }
    for place in pairing.teams {
        take_the_latest_team(db, &mut stored, place)?;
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

/// One that has been deleted, or can no longer play, plays on as it last was.
fn take_the_latest_team(db: &Connection, stored: &mut Stored, place: usize) -> Result<()> {
    let (member, entrant) = (&stored.members[place], &mut stored.competition.entrants[place]);
    let last: Option<(String,)> = first(db, "SELECT secret_file FROM members WHERE id = ?", [member.id])?;
    entrant.team = teams::parse(&last.ok_or_else(|| Error::internal("a member is gone"))?.0)?;
    let entry = Entry { team: entrant.team.short_name.clone(), strategy: None };
    match member.user.map(|user| teams::sheet(db, user, &entry)) {
        Some(Ok(sheet)) => entrant.follow(sheet.team().clone()),
        Some(Err(error)) if error.status.is_server_error() => return Err(error),
        _ => return Ok(()),
    }
    let values =
        params![entrant.team.name, serde_json::to_string(&entrant.roll)?, team_to_toml(&entrant.team), member.id];
    execute(db, "UPDATE members SET team = ?, roll = ?, secret_file = ? WHERE id = ?", values).map(drop)
}

fn end(db: &Connection, id: &str, status: &str) -> Result<()> {
    execute(db, "UPDATE members SET secret_file = NULL WHERE competition = ?", [id])?;
    execute(db, "UPDATE competitions SET status = ?, due = NULL WHERE id = ?", [status, id]).map(drop)
}
