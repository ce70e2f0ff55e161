//! The server on loopback, with 10,000 accounts: 1,000 reads a second while 500 challenges fall due in one minute.
//! Linux only.

use std::error::Error;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rusqlite::Connection;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use touchline::formats::{sample_teams, team_to_toml};

const ACCOUNTS: u32 = 10_000;
const CHALLENGES: u32 = 500;
const READS_A_SECOND: u32 = 1000;
const READERS: u32 = 50;
/// The seconds from the set-up to the first kick-off.
const LEAD: i64 = 20;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
    command.env("TOUCHLINE_LANG", "en");
    command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(folder.path());
    let log = std::fs::File::create(folder.path().join("log"))?;
    let mut server = command.stdout(Stdio::piped()).stderr(log).spawn()?;
    let line = BufReader::new(server.stdout.take().ok_or("no output")?).lines().next().ok_or("no address")??;
    let site = line.split([' ', ',']).nth(2).ok_or("no address")?;
    let measured = measure(site, &folder.path().join("server.db"), server.id());
    server.kill()?;
    measured
}

fn measure(site: &str, database: &Path, process: u32) -> Result<()> {
    let (agent, database) = (ureq::agent(), Connection::open(database)?);
    add_accounts(&agent, site, &database)?;
    let first_kick_off = jiff::Timestamp::now().as_second() + LEAD;
    let mut ids = Vec::new();
    for nth in 0..=CHALLENGES {
        // The first is played at once, so that there is a match to read.
        let kick_off =
            (nth > 0).then(|| jiff::Timestamp::from_second(first_kick_off + i64::from(60 * (nth - 1) / CHALLENGES)));
        let body =
            json!({"opponent": format!("user{}", 2 * nth + 2), "team": "NOR", "kick_off": kick_off.transpose()?});
        let id = post(&agent, &format!("{site}/api/v1/challenges"), 2 * nth + 1, &body)?["id"].take();
        ids.push(id.as_str().ok_or("no id")?.to_owned());
        post(
            &agent,
            &format!("{site}/api/v1/challenges/{}/accept", ids[nth as usize]),
            2 * nth + 2,
            &json!({"team": "NOR"}),
        )?;
    }
    thread::sleep(Duration::from_secs((first_kick_off - jiff::Timestamp::now().as_second()).try_into()?));
    let played: String = database.query_row("SELECT id FROM matches", [], |row| row.get(0))?;

    let (began, is_over) = (Instant::now(), std::sync::atomic::AtomicBool::new(false));
    let read = |reader: u32| -> Result<Vec<Duration>> {
        let (agent, mut times) = (ureq::agent(), Vec::new());
        for nth in
            (reader..).step_by(READERS as usize).take_while(|_| !is_over.load(std::sync::atomic::Ordering::Relaxed))
        {
            // Timed from when it was due, so that one slow reply also counts against those that it holds up.
            let due = began + Duration::from_secs(nth.into()) / READS_A_SECOND;
            thread::sleep(due.saturating_duration_since(Instant::now()));
            let (user, challenge) = (1 + nth * 7919 % ACCOUNTS, nth % CHALLENGES);
            let (path, user) = match nth / READERS % 5 {
                0 => (format!("/api/v1/users/user{user}"), user),
                1 => (format!("/api/v1/challenges/{}", ids[challenge as usize]), 2 * challenge + 1),
                2 => (format!("/api/v1/matches/{played}"), user),
                3 => ("/api/v1/teams/NOR".to_owned(), user),
                _ => ("/ladder".to_owned(), user),
            };
            agent
                .get(format!("{site}{path}"))
                .header("Authorization", format!("Bearer token{user}"))
                .call()?
                .body_mut()
                .read_to_vec()?;
            times.push(due.elapsed());
        }
        Ok(times)
    };
    let mut times = thread::scope(|scope| -> Result<_> {
        let readers = Vec::from_iter((0..READERS).map(|reader| scope.spawn(move || read(reader))));
        while database
            .query_row("SELECT count(*) FROM matches", [], |row| row.get(0))
            .is_ok_and(|count: u32| count <= CHALLENGES)
        {
            thread::sleep(Duration::from_millis(250));
        }
        is_over.store(true, std::sync::atomic::Ordering::Relaxed);
        Ok(readers
            .into_iter()
            .map(|reader| reader.join().map_err(|_| "a reader panicked")?)
            .collect::<Result<Vec<_>>>()?
            .concat())
    })?;

    let seconds = began.elapsed().as_secs_f64();
    times.sort_unstable();
    let [median, p99, most] = [50, 99, 100].map(|share| times[(times.len() - 1) * share / 100]);
    println!("{CHALLENGES} matches were all played {seconds:.0} s after the first fell due.");
    println!(
        "{:.0} reads a second: median {median:.1?}, p99 {p99:.1?}, longest {most:.1?}",
        times.len() as f64 / seconds
    );
    let status = std::fs::read_to_string(format!("/proc/{process}/status"))?;
    println!("{}", status.lines().find(|line| line.starts_with("VmHWM")).ok_or("no VmHWM")?);
    let bytes: u32 = database.query_row(
        "SELECT sum(pgsize) / 501 FROM dbstat WHERE name IN ('matches', 'recordings')",
        [],
        |row| row.get(0),
    )?;
    println!("A match takes {bytes} bytes.");
    Ok(())
}

/// Signing each up would take minutes of password hashing, so all but the team are written straight to the database.
fn add_accounts(agent: &ureq::Agent, site: &str, database: &Connection) -> Result<()> {
    let transaction = database.unchecked_transaction()?;
    for user in 1..=ACCOUNTS {
        let sql = "INSERT INTO users (id, name, name_key, password_hash, rating, won) VALUES (?1, 'user' || ?1, 'user' || ?1, '', ?1 % 997 + 1000, 1)";
        database.execute(sql, [user])?;
        let hash = hex::encode(Sha256::digest(format!("token{user}")));
        database.execute("INSERT INTO tokens VALUES (?, ?, unixepoch() + 9999)", (hash, user))?;
    }
    transaction.commit()?;
    agent
        .put(format!("{site}/api/v1/teams/NOR"))
        .header("Authorization", "Bearer token1")
        .send(team_to_toml(&sample_teams()[0]))?;
    let sql = "INSERT INTO teams SELECT id, short_name_key, public, secret_strategies, secret_file FROM users, teams WHERE id > 1";
    Ok(database.execute(sql, []).map(drop)?)
}

fn post(agent: &ureq::Agent, url: &str, user: u32, body: &Value) -> Result<Value> {
    let request =
        agent.post(url).header("Authorization", format!("Bearer token{user}")).content_type("application/json");
    Ok(serde_json::from_slice(&request.send(body.to_string())?.body_mut().read_to_vec()?)?)
}
