//! Users, their tokens and their ratings.

use axum::http::StatusCode;
use rusqlite::{Connection, Row, params};
use touchline_text::t;
use unicode_normalization::UnicodeNormalization;

use super::{all, challenges, execute, first, matches, now, teams, time};
use crate::club::name_key;
use crate::formats::online::{Login, NAME_LENGTHS, Profile, Rated};
use crate::server::error::{Error, Result};
use crate::server::limits::{DAY, TOKEN_DAYS, TOKENS};
use crate::server::secrets;

/// Korean's fillers count as letters, and show nothing.
const INVISIBLE_LETTERS: [char; 4] = ['\u{115f}', '\u{1160}', '\u{3164}', '\u{ffa0}'];
/// The most that one match moves a rating.
const K_FACTOR: f64 = 32.0;
pub const LADDER_PAGE: u32 = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct User {
    pub id: i64,
    pub name: String,
}

pub fn checked_name(name: &str) -> Result<String> {
    let name: String = Vec::from_iter(name.split(' ').filter(|word| !word.is_empty())).join(" ").nfc().collect();
    let is_allowed = |letter: char| {
        letter.is_alphanumeric() || " _-.'".contains(letter) || unicode_normalization::char::is_combining_mark(letter)
    };
    let is_fit = NAME_LENGTHS.contains(&name.chars().count())
        && name.starts_with(char::is_alphanumeric)
        && name.chars().all(is_allowed)
        && !name.contains(INVISIBLE_LETTERS);
    let (least, most) = NAME_LENGTHS.into_inner();
    is_fit
        .then_some(name)
        .ok_or_else(|| Error::invalid(t!("server-invalid-name", least, most)).with_code("invalid_name"))
}

pub fn create(db: &Connection, name: &str, password_hash: &str) -> Result<User> {
    let sql = "INSERT INTO users (name, name_key, password_hash) VALUES (?, ?, ?) ON CONFLICT DO NOTHING";
    match execute(db, sql, [name, &name_key(name), password_hash])? {
        0 => Err(Error::conflict("name_taken", t!("server-name-taken"))),
        _ => Ok(User { id: db.last_insert_rowid(), name: name.to_owned() }),
    }
}

pub fn with_password_hash(db: &Connection, name: &str) -> Result<Option<(User, String)>> {
    let row = first(db, "SELECT id, name, password_hash FROM users WHERE name_key = ?", [name_key(name)])?;
    Ok(row.map(|(id, name, hash)| (User { id, name }, hash)))
}

/// Even if he is banned.
pub fn named(db: &Connection, name: &str) -> Result<User> {
    Ok(with_password_hash(db, name)?.ok_or_else(no_such_user)?.0)
}

/// Unless he is banned.
pub fn find(db: &Connection, name: &str) -> Result<User> {
    let row = first(db, "SELECT id, name FROM users WHERE name_key = ? AND NOT banned", [name_key(name)])?;
    row.map(|(id, name)| User { id, name }).ok_or_else(no_such_user)
}

/// `password_hash` is the one that was checked, which may have been changed since.
pub fn log_in(db: &Connection, user: &User, password_hash: &str) -> Result<Login> {
    match first(db, "SELECT banned FROM users WHERE id = ? AND password_hash = ?", params![user.id, password_hash])? {
        None => return Err(Error::signed_out()),
        Some((true,)) => return Err(Error::new(StatusCode::FORBIDDEN, "banned", t!("server-banned"))),
        Some((false,)) => {}
    }
    let (token, expires) = (secrets::new_token(), now() + TOKEN_DAYS * DAY);
    execute(db, "INSERT INTO tokens VALUES (?, ?, ?)", params![secrets::sha256(&token), user.id, expires])?;
    let oldest = "DELETE FROM tokens WHERE hash IN (SELECT hash FROM tokens WHERE user = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
    execute(db, oldest, params![user.id, TOKENS])?;
    Ok(Login { name: user.name.clone(), token, expires: time(expires) })
}

pub fn by_token(db: &Connection, token: &str) -> Result<Option<User>> {
    let sql = "SELECT id, name FROM tokens JOIN users ON id = user WHERE hash = ? AND expires > ?";
    Ok(first(db, sql, params![secrets::sha256(token), now()])?.map(|(id, name)| User { id, name }))
}

pub fn revoke(db: &Connection, token: &str) -> Result<()> {
    execute(db, "DELETE FROM tokens WHERE hash = ?", [secrets::sha256(token)]).map(drop)
}

pub fn revoke_all(db: &Connection, user: &User, but: Option<&str>) -> Result<()> {
    execute(db, "DELETE FROM tokens WHERE user = ? AND hash IS NOT ?", params![user.id, but.map(secrets::sha256)])
        .map(drop)
}

pub fn set_password(db: &Connection, user: &User, password_hash: &str, keep_token: Option<&str>) -> Result<()> {
    execute(db, "UPDATE users SET password_hash = ? WHERE id = ?", params![password_hash, user.id])?;
    revoke_all(db, user, keep_token)
}

pub fn set_banned(db: &Connection, user: &User, banned: bool) -> Result<()> {
    execute(db, "UPDATE users SET banned = ? WHERE id = ?", params![banned, user.id])?;
    if banned { revoke_all(db, user, None).and_then(|()| leave(db, user)) } else { Ok(()) }
}

/// His matches stay, without his name, and can no longer be revealed.
pub fn delete(db: &Connection, user: &User) -> Result<()> {
    leave(db, user)?;
    matches::forget_secrets_of(db, user)?;
    execute(db, "DELETE FROM users WHERE id = ?", [user.id]).map(drop)
}

/// His team plays on in a competition that has begun.
fn leave(db: &Connection, user: &User) -> Result<()> {
    let sql =
        "DELETE FROM members WHERE user = ? AND (SELECT status FROM competitions WHERE id = competition) = 'open'";
    execute(db, sql, [user.id])?;
    challenges::withdraw_all(db, user)
}

pub fn profile(db: &Connection, name: &str) -> Result<Profile> {
    let user = find(db, name)?;
    let rated = all(db, "SELECT name, rating, won, drawn, lost FROM users WHERE id = ?", [user.id], rated)?.pop();
    let rated = rated.ok_or_else(no_such_user)?;
    Ok(Profile { rated, results: matches::of_a_user(db, &user)?, teams: teams::public(db, &user)? })
}

/// Those who have played, best first. Pages count from 1.
pub fn ladder(db: &Connection, page: u32) -> Result<Vec<Rated>> {
    let sql = "SELECT name, rating, won, drawn, lost FROM users WHERE NOT banned AND won + drawn + lost > 0
               ORDER BY rating DESC, id LIMIT ? OFFSET ?";
    all(db, sql, [LADDER_PAGE.into(), i64::from(page.saturating_sub(1)) * i64::from(LADDER_PAGE)], rated)
}

/// The names of those who signed up last.
pub fn newest(db: &Connection) -> Result<Vec<String>> {
    all(db, "SELECT name FROM users WHERE NOT banned ORDER BY id DESC LIMIT 50", [], |row| Ok(row.get(0)?))
}

/// By Elo's method. A match that goes to penalties is a draw, and one against a deleted or banned account does not count.
pub fn rate(db: &Connection, users: [Option<i64>; 2], score: [u16; 2]) -> Result<()> {
    let [home, away] =
        users.map(|user| first::<(f64,)>(db, "SELECT rating FROM users WHERE id = ? AND NOT banned", [user]));
    let (Some((home,)), Some((away,))) = (home?, away?) else { return Ok(()) };
    let (lead, expected) = (score[0].cmp(&score[1]) as i8, 1.0 / (1.0 + 10_f64.powf((away - home) / 400.0)));
    let gain = K_FACTOR * (f64::from(lead + 1) / 2.0 - expected);
    let sql =
        "UPDATE users SET rating = rating + ?1, won = won + (?2 > 0), drawn = drawn + (?2 = 0), lost = lost + (?2 < 0)
               WHERE id = ?3";
    execute(db, sql, params![gain, lead, users[0]])?;
    execute(db, sql, params![-gain, -lead, users[1]]).map(drop)
}

fn no_such_user() -> Error {
    Error::not_found(t!("server-no-user")).with_code("no_such_user")
}

fn rated(row: &Row) -> Result<Rated> {
    let (name, rating, won, drawn, lost): (_, f64, _, _, _) = row.try_into()?;
    Ok(Rated { name, rating: rating.round() as i32, won, drawn, lost })
}
