//! Challenges, from being made to being played. Only their two parties can see them.

use rusqlite::{Connection, Row, params};
use touchline_text::t;

use super::accounts::{self, User};
use super::matches::{self, Origin};
use super::{all, checked_time, count, execute, first, from_word, now, teams, time};
use crate::club::TeamSheet;
use crate::engine::Fixture;
use crate::formats::online::{Acceptance, Challenge, ChallengeStatus, Entry, NewChallenge};
use crate::formats::team_to_toml;
use crate::server::error::{Error, Result};
use crate::server::limits::{CHALLENGES_A_DAY, DAY, DAYS_TO_ANSWER, OPEN_CHALLENGES};
use crate::server::play::PlayedMatch;
use crate::server::secrets;
use crate::server::teams::with_one_strategy;

const SELECT: &str = "
    SELECT c.id, iif(status = 'open' AND expires <= unixepoch(), 'expired', status) AS standing,
        (SELECT name FROM users WHERE id = challenger), (SELECT name FROM users WHERE id = opponent),
        team, kick_off, expires, knockout, level_traits, secret_seed, (SELECT id FROM matches WHERE challenge = c.id)
    FROM challenges AS c WHERE (challenger = ?1 OR opponent = ?1)";
/// Goes with a new status that ends a challenge.
const DROP_THE_SHEETS: &str = "secret_home_sheet = NULL, secret_away_sheet = NULL";

pub fn create(db: &Connection, user: &User, new: &NewChallenge) -> Result<Challenge> {
    let opponent = accounts::find(db, &new.opponent)?;
    if opponent == *user {
        return Err(Error::invalid(t!("server-challenge-yourself")).with_code("challenge_to_self"));
    }
    let open = "SELECT count(*) FROM challenges WHERE challenger = ? AND +status = 'open' AND expires > ?";
    if count(db, open, [user.id, now()])? >= OPEN_CHALLENGES {
        let message = t!("server-too-many-open-challenges", most = OPEN_CHALLENGES);
        return Err(Error::too_many(message).with_code("too_many_open_challenges"));
    }
    if count(db, "SELECT count(*) FROM challenges WHERE challenger = ? AND made > ?", [user.id, now() - DAY])?
        >= CHALLENGES_A_DAY
    {
        let message = t!("server-too-many-challenges-today", most = CHALLENGES_A_DAY);
        return Err(Error::too_many(message).with_code("too_many_challenges_today"));
    }
    let kick_off = new.kick_off.map(checked_time).transpose()?;
    let (id, (team, sheet)) = (secrets::new_id(), freeze(db, user, &new.entry)?);
    let (knockout, level_traits) = (new.knockout.unwrap_or(false), new.level_traits.unwrap_or(true));
    let (expires, seed) = (kick_off.unwrap_or(now() + DAYS_TO_ANSWER * DAY), rand::random::<i64>());
    let values = params![id, user.id, opponent.id, team, now(), expires, kick_off, knockout, level_traits, seed, sheet];
    execute(db, "INSERT INTO challenges VALUES (?, ?, ?, 'open', ?, ?, ?, ?, ?, ?, ?, ?, NULL)", values)?;
    get(db, user, &id)
}

pub fn get(db: &Connection, user: &User, id: &str) -> Result<Challenge> {
    all(db, &format!("{SELECT} AND c.id = ?2"), params![user.id, id], challenge)?
        .pop()
        .ok_or_else(|| Error::not_found(t!("server-no-challenge")))
}

/// Those that are not over, and then the latest of the rest.
pub fn of_a_user(db: &Connection, user: &User) -> Result<Vec<Challenge>> {
    all(
        db,
        &format!("{SELECT} ORDER BY standing NOT IN ('open', 'accepted'), c.rowid DESC LIMIT 200"),
        [user.id],
        challenge,
    )
}

pub fn accept(db: &Connection, user: &User, id: &str, acceptance: &Acceptance) -> Result<Challenge> {
    check_open(db, user, id, |challenge| &challenge.opponent, t!("server-only-opponent-accepts"))?;
    let sql = "UPDATE challenges SET status = 'accepted', secret_away_sheet = ?, kick_off = ifnull(kick_off, ?),
               level_traits = level_traits OR ? WHERE id = ?";
    execute(
        db,
        sql,
        params![freeze(db, user, &acceptance.entry)?.1, now(), acceptance.level_traits.unwrap_or(true), id],
    )?;
    get(db, user, id)
}

pub fn decline(db: &Connection, user: &User, id: &str) -> Result<Challenge> {
    check_open(db, user, id, |challenge| &challenge.opponent, t!("server-only-opponent-declines"))?;
    end(db, id, "declined").and_then(|()| get(db, user, id))
}

pub fn withdraw(db: &Connection, user: &User, id: &str) -> Result<Challenge> {
    check_open(db, user, id, |challenge| &challenge.challenger, t!("server-only-challenger-withdraws"))?;
    end(db, id, "withdrawn").and_then(|()| get(db, user, id))
}

pub fn withdraw_all(db: &Connection, user: &User) -> Result<()> {
    let sql = format!(
        "UPDATE challenges SET status = 'withdrawn', {DROP_THE_SHEETS}
         WHERE (challenger = ?1 OR opponent = ?1) AND +status IN ('open', 'accepted')"
    );
    execute(db, &sql, [user.id]).map(drop)
}

pub fn expire(db: &Connection) -> Result<()> {
    let sql =
        format!("UPDATE challenges SET status = 'expired', {DROP_THE_SHEETS} WHERE status = 'open' AND expires <= ?");
    execute(db, &sql, [now()]).map(drop)
}

/// With whether its traits are level. `None` unless it is waiting to be played.
pub fn fixture(db: &Connection, id: &str) -> Result<Option<(Fixture, bool)>> {
    let sql = "SELECT secret_home_sheet, secret_away_sheet, secret_seed, knockout, level_traits FROM challenges
               WHERE id = ? AND status = 'accepted'";
    let Some((home, away, seed, knockout, level_traits)) = first::<(String, String, i64, _, _)>(db, sql, [id])? else {
        return Ok(None);
    };
    let sheet = |file: &str| TeamSheet::new(&teams::parse(file)?, None).map_err(Error::internal);
    let mut fixture = Fixture::new(sheet(&home)?, sheet(&away)?, seed as u64).with_level_traits(level_traits);
    fixture.knockout = knockout;
    Ok(Some((fixture, level_traits)))
}

/// Gives whether it counts, which it does not if the challenge has ended meanwhile.
pub fn record(db: &Connection, id: &str, played: &PlayedMatch) -> Result<bool> {
    let Some((home, away)) =
        first(db, "SELECT challenger, opponent FROM challenges WHERE id = ? AND status = 'accepted'", [id])?
    else {
        return Ok(false);
    };
    end(db, id, "played")?;
    matches::insert(db, played, [home, away], Origin::Challenge(id)).map(|()| true)
}

/// The team's name, and its sheet as it is now.
fn freeze(db: &Connection, user: &User, entry: &Entry) -> Result<(String, String)> {
    let sheet = teams::sheet(db, user.id, entry)?;
    Ok((sheet.team().name.clone(), team_to_toml(&with_one_strategy(sheet.team(), sheet.strategy()))))
}

fn check_open(
    db: &Connection,
    user: &User,
    id: &str,
    party: fn(&Challenge) -> &Option<String>,
    only: &str,
) -> Result<()> {
    let challenge = get(db, user, id)?;
    match challenge.status {
        _ if party(&challenge).as_ref() != Some(&user.name) => Err(Error::forbidden(only)),
        ChallengeStatus::Open => Ok(()),
        status => Err(Error::conflict("not_open", t!("server-challenge-not-open", status = status.label()))),
    }
}

fn end(db: &Connection, id: &str, status: &str) -> Result<()> {
    execute(db, &format!("UPDATE challenges SET status = ?, {DROP_THE_SHEETS} WHERE id = ?"), [status, id]).map(drop)
}

fn challenge(row: &Row) -> Result<Challenge> {
    Ok(Challenge {
        id: row.get(0)?,
        status: from_word(row, 1)?,
        challenger: row.get(2)?,
        opponent: row.get(3)?,
        team: row.get(4)?,
        kick_off: row.get::<_, Option<i64>>(5)?.map(time),
        expires: time(row.get(6)?),
        knockout: row.get(7)?,
        level_traits: row.get(8)?,
        seed_hash: secrets::seed_hash(row.get::<_, i64>(9)? as u64),
        match_id: row.get(10)?,
    })
}
