//! Leagues and cups: making, joining and showing them. Anybody who has the link can see one, and join it.

use std::collections::BTreeMap;
use std::sync::Arc;

use rusqlite::{Connection, Row, params};
use touchline_text::t;

use super::accounts::User;
use super::{all, checked_time, count, execute, first, from_json, from_word, now, rounds, teams, time};
use crate::club::Team;
use crate::competition::{Coach, Competition, Entrant, Format, Kind, Slot};
use crate::formats::online::{
    self, CompetitionKind, CompetitionLine, CompetitionStatus, Entry, NewCompetition, RoundFixture,
};
use crate::formats::team_to_toml;
use crate::server::error::{Error, Result};
use crate::server::limits::{MEMBERS, UNFINISHED_COMPETITIONS};
use crate::server::secrets;

const LONGEST_NAME: usize = 60;
const MINUTES_BETWEEN_ROUNDS: std::ops::RangeInclusive<u32> = 1..=43_200;
const SELECT: &str = "SELECT id, name, kind, two_legs, status, (SELECT name FROM users WHERE id = organiser), starts,
                      minutes_between_rounds, secret_key FROM competitions";

/// A competition as it is stored. Its entrants' teams have only their names, until a round needs more.
pub struct Stored {
    pub line: CompetitionLine,
    pub competition: Competition,
    /// In the order of the entrants.
    pub members: Vec<Member>,
    matches: BTreeMap<Slot, String>,
    key: String,
}

pub struct Member {
    pub id: i64,
    pub user: Option<i64>,
    name: Option<String>,
}

impl CompetitionLine {
    pub fn format(&self) -> Format {
        let kind = if self.kind == CompetitionKind::League { Kind::League } else { Kind::Cup };
        Format { kind, two_legs: self.two_legs, level_traits: true }
    }
}

impl Stored {
    pub fn load(db: &Connection, id: &str) -> Result<Self> {
        let found = all(db, &format!("{SELECT} WHERE id = ?"), [id], |row| Ok((line(row)?, row.get(8)?)))?.pop();
        let (line, key) = found.ok_or_else(|| Error::not_found(t!("server-no-competition")))?;
        let sql = "SELECT id, user, (SELECT name FROM users WHERE id = user), team, short_name, secret_strategy, roll
                   FROM members WHERE competition = ? ORDER BY draw, id";
        let members = all(db, sql, [id], |row| {
            let team = Team::new(row.get::<_, String>(3)?, row.get::<_, String>(4)?);
            let entrant = Entrant { team, coach: Coach::You, strategy: row.get(5)?, roll: from_json(row, 6)? };
            Ok((Member { id: row.get(0)?, user: row.get(1)?, name: row.get(2)? }, entrant))
        })?;
        let played = all(db, "SELECT round, nth, id, secret_result FROM matches WHERE competition = ?", [id], |row| {
            let slot = Slot { round: row.get::<_, u32>(0)? as usize, nth: row.get::<_, u32>(1)? as usize };
            Ok(((slot, row.get(2)?), (slot, Arc::new(from_json(row, 3)?))))
        })?;
        let ((members, entrants), (matches, results)) = (members.into_iter().unzip(), played.into_iter().unzip());
        let competition = Competition { name: line.name.clone(), format: line.format(), seed: 0, entrants, results };
        Ok(Self { line, competition, members, matches, key })
    }

    /// A desktop competition's seeds are short enough to guess, so the server has its own.
    pub fn seed(&self, slot: Slot) -> u64 {
        secrets::seed_from(&self.key, format_args!("{} {}", slot.round, slot.nth))
    }

    pub fn time_of(&self, round: usize) -> i64 {
        self.line.starts.as_second() + 60 * round as i64 * i64::from(self.line.minutes_between_rounds)
    }
}

pub fn create(db: &Connection, user: &User, new: &NewCompetition) -> Result<online::Competition> {
    let name = new.name.trim();
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.chars().any(char::is_control) {
        return Err(Error::invalid(t!("server-invalid-competition-name", most = LONGEST_NAME)));
    }
    if !MINUTES_BETWEEN_ROUNDS.contains(&new.minutes_between_rounds) {
        return Err(Error::invalid(t!("server-invalid-gap")));
    }
    let starts = checked_time(new.starts)?;
    if count(db, "SELECT count(*) FROM competitions WHERE organiser = ? AND due NOT NULL", [user.id])?
        >= UNFINISHED_COMPETITIONS
    {
        return Err(Error::too_many(t!("server-too-many-competitions", most = UNFINISHED_COMPETITIONS)));
    }
    let (id, kind) = (secrets::new_id(), if new.kind == CompetitionKind::League { "league" } else { "cup" });
    let values = params![
        id,
        name,
        user.id,
        kind,
        new.two_legs.unwrap_or(false),
        starts,
        new.minutes_between_rounds,
        secrets::new_token()
    ];
    execute(db, "INSERT INTO competitions VALUES (?1, ?2, ?3, ?4, ?5, 'open', ?6, ?7, ?6, ?8)", values)?;
    get(db, Some(user), &id)
}

/// Or, for a member, changes what he plays with. Once it has begun he keeps his team, and its cards.
pub fn join(db: &Connection, user: &User, id: &str, entry: &Entry) -> Result<online::Competition> {
    let (stored, sheet) = (Stored::load(db, id)?, teams::sheet(db, user.id, entry)?);
    let (team, strategy) = (sheet.team(), &sheet.strategy().name);
    let entered = stored.members.iter().position(|member| member.user == Some(user.id));
    match entered.map(|place| &stored.competition.entrants[place].team) {
        _ if is_open(&stored.line) => {
            execute(db, "DELETE FROM members WHERE competition = ? AND user = ?", params![id, user.id])?;
            if count(db, "SELECT count(*) FROM members WHERE competition = ?", [id])? >= MEMBERS {
                return Err(Error::conflict("full", t!("server-competition-full", most = MEMBERS)));
            }
            let roll = serde_json::to_string(&Entrant::new(team.clone(), Coach::You).roll)?;
            let values = params![
                id,
                user.id,
                rand::random::<i64>(),
                team.name,
                team.short_name,
                roll,
                strategy,
                team_to_toml(team)
            ];
            execute(db, "INSERT INTO members VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", values)?;
        }
        Some(_) if stored.competition.round().is_some_and(|round| stored.time_of(round) <= now()) => {
            return Err(Error::conflict("round_due", t!("server-round-due")));
        }
        Some(entered) if entered.is_called(&team.short_name) => {
            execute(
                db,
                "UPDATE members SET secret_strategy = ? WHERE competition = ? AND user = ?",
                params![strategy, id, user.id],
            )?;
        }
        Some(entered) => {
            return Err(Error::conflict("begun", t!("server-begun-keep-team", team = entered.short_name)));
        }
        None => return Err(Error::conflict("begun", t!("server-begun-no-joining"))),
    }
    get(db, Some(user), id)
}

pub fn leave(db: &Connection, user: &User, id: &str) -> Result<()> {
    if !is_open(&Stored::load(db, id)?.line) {
        return Err(Error::conflict("begun", t!("server-begun-no-leaving")));
    }
    execute(db, "DELETE FROM members WHERE competition = ? AND user = ?", params![id, user.id]).map(drop)
}

/// The matches that it has had stand.
pub fn cancel(db: &Connection, user: &User, id: &str) -> Result<()> {
    match Stored::load(db, id)?.line {
        line if line.organiser.as_ref() != Some(&user.name) => {
            Err(Error::forbidden(t!("server-only-organiser-cancels")))
        }
        CompetitionLine { status: CompetitionStatus::Finished, .. } => {
            Err(Error::conflict("finished", t!("server-competition-finished")))
        }
        _ => rounds::end(db, id, "cancelled"),
    }
}

/// Those that he organises or has joined, the latest first.
pub fn of_a_user(db: &Connection, user: &User) -> Result<Vec<CompetitionLine>> {
    let his = "organiser = ?1 OR id IN (SELECT competition FROM members WHERE user = ?1)";
    all(db, &format!("{SELECT} WHERE {his} ORDER BY due IS NULL, starts DESC LIMIT 100"), [user.id], line)
}

pub fn get(db: &Connection, viewer: Option<&User>, id: &str) -> Result<online::Competition> {
    let stored = Stored::load(db, id)?;
    let (competition, is_drawn) =
        (&stored.competition, matches!(stored.line.status, CompetitionStatus::Running | CompetitionStatus::Finished));
    let member = |standing: crate::competition::Standing| {
        let (roll, bans) = (&competition.entrants[standing.entrant].roll, competition.suspensions(standing.entrant));
        online::Member {
            user: stored.members[standing.entrant].name.clone(),
            team: competition.team_name(standing.entrant).to_owned(),
            won: standing.won,
            drawn: standing.drawn,
            lost: standing.lost,
            goals_for: standing.goals_for,
            goals_against: standing.goals_against,
            points: standing.points(),
            suspended: bans.iter().filter_map(|ban| Some(roll.get(ban.member)?.name.clone())).collect(),
        }
    };
    let fixture = |pairing: crate::competition::Pairing| RoundFixture {
        teams: pairing.teams.map(|team| competition.team_name(team).to_owned()).into(),
        users: pairing.teams.map(|team| stored.members[team].name.clone()).into(),
        seed_hash: secrets::seed_hash(stored.seed(pairing.slot)),
        match_id: stored.matches.get(&pairing.slot).cloned(),
        goals: competition.results.get(&pairing.slot).map(|result| result.score().into()),
        ending: competition.ending(pairing.slot),
    };
    let round = |round| online::Round {
        name: competition.round_name(round),
        kick_off: time(stored.time_of(round)),
        fixtures: competition.pairings(round).into_iter().map(fixture).collect(),
    };
    let sql = "SELECT short_name, secret_strategy FROM members WHERE competition = ? AND user = ?";
    let your_entry =
        first(db, sql, params![id, viewer.map(|user| user.id)])?.map(|(team, strategy)| Entry { team, strategy });
    let winner = (stored.line.status == CompetitionStatus::Finished).then(|| competition.winner()).flatten();
    Ok(online::Competition {
        line: stored.line.clone(),
        members: competition.table().into_iter().map(member).collect(),
        rounds: (0..if is_drawn { competition.rounds() } else { 0 }).map(round).collect(),
        winner: winner.map(|winner| competition.team_name(winner).to_owned()),
        winning_user: winner.and_then(|winner| stored.members[winner].name.clone()),
        your_entry,
    })
}

fn is_open(line: &CompetitionLine) -> bool {
    line.status == CompetitionStatus::Open && line.starts.as_second() > now()
}

fn line(row: &Row) -> Result<CompetitionLine> {
    Ok(CompetitionLine {
        id: row.get(0)?,
        name: row.get(1)?,
        kind: from_word(row, 2)?,
        two_legs: row.get(3)?,
        status: from_word(row, 4)?,
        organiser: row.get(5)?,
        starts: time(row.get(6)?),
        minutes_between_rounds: row.get(7)?,
    })
}
