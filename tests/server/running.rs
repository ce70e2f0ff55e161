//! A server in a folder of its own, and its clients.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use touchline::formats::{sample_teams, team_to_toml};
use ureq::http::{HeaderMap, Request};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_touchline");
pub const PASSWORD: &str = "correct horse";
/// Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Dropping it kills it.
pub struct Server {
    pub process: Child,
    pub address: String,
    folder: TempDir,
}

/// With a token, or as nobody.
#[derive(Clone)]
pub struct Client {
    address: String,
    pub headers: Vec<(&'static str, String)>,
}

pub struct Reply {
    pub status: u16,
    pub headers: HeaderMap,
    pub body: Vec<u8>,
}

impl Server {
    pub fn new() -> Self {
        Self::with("")
    }

    /// `options` are split at spaces.
    pub fn with(options: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let (process, address) = start(Command::new(PROGRAM), &folder, &format!("--listen 127.0.0.1:0 {options}"));
        Self { process, address, folder }
    }

    pub fn kill(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).ok();
    }

    /// On another port, so clients need [`Client::at`]. `command` runs the program with the arguments that it is given.
    pub fn start_again_by(&mut self, command: Command) {
        self.kill();
        (self.process, self.address) = start(command, &self.folder, "--listen 127.0.0.1:0");
    }

    pub fn start_again(&mut self) {
        self.start_again_by(Command::new(PROGRAM));
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Another command, in its folder.
    pub fn run(&self, arguments: &str) -> Output {
        let mut command = Command::new(PROGRAM);
        command
            .args(arguments.split(' '))
            .current_dir(self.folder.path())
            .env("TOUCHLINE_DB", "desktop.db")
            .env("TOUCHLINE_LANG", "en")
            .output()
            .unwrap()
    }

    pub fn database(&self) -> rusqlite::Connection {
        rusqlite::Connection::open(self.path("data/server.db")).unwrap()
    }

    /// For what would otherwise take days.
    pub fn edit(&self, sql: &str) {
        self.database().execute_batch(sql).unwrap();
    }

    pub fn count(&self, sql: &str) -> i64 {
        self.database().query_row(sql, [], |row| row.get(0)).unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.path("log")).unwrap()
    }

    pub fn stranger(&self) -> Client {
        Client { address: self.address.clone(), headers: Vec::new() }
    }

    /// Signed up and in, with the sample teams NOR and RCO.
    pub fn user(&self, name: &str) -> Client {
        self.stranger().post("/accounts", json!({"name": name, "password": PASSWORD})).is(201);
        let user = self.sign_in(name, PASSWORD);
        for team in &sample_teams()[..2] {
            user.put_team(&team.short_name, &team_to_toml(team)).is(201);
        }
        user
    }

    pub fn sign_in(&self, name: &str, password: &str) -> Client {
        let login = self.stranger().post("/logins", json!({"name": name, "password": password})).is(200);
        self.stranger().with("Authorization", &format!("Bearer {}", login["token"].as_str().unwrap()))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn start(mut command: Command, folder: &TempDir, options: &str) -> (Child, String) {
    let log = std::fs::File::options().create(true).append(true).open(folder.path().join("log")).unwrap();
    command.args(["serve", "--data", "data"]).args(options.split_whitespace()).env_remove("TOUCHLINE_INVITE");
    let mut process = command.current_dir(folder.path()).stdout(Stdio::piped()).stderr(log).spawn().unwrap();
    let line = BufReader::new(process.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (process, line.split_once("http://").unwrap().1.split(',').next().unwrap().to_owned())
}

impl Client {
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        Self { headers: [self.headers.clone(), vec![(name, value.to_owned())]].concat(), ..self.clone() }
    }

    pub fn at(&self, server: &Server) -> Self {
        Self { address: server.address.clone(), ..self.clone() }
    }

    /// To any path, with no redirect followed.
    pub fn send(&self, method: &str, path: &str, kind: &str, body: &[u8]) -> Reply {
        let request = Request::builder()
            .method(method)
            .uri(format!("http://{}{path}", self.address))
            .header("Content-Type", kind);
        let request = self.headers.iter().fold(request, |request, (name, value)| request.header(*name, value));
        let config = ureq::Agent::config_builder().http_status_as_error(false).max_redirects(0).proxy(None);
        let (parts, mut body) = config.build().new_agent().run(request.body(body).unwrap()).unwrap().into_parts();
        Reply { status: parts.status.as_u16(), headers: parts.headers, body: body.read_to_vec().unwrap() }
    }

    pub fn call(&self, method: &str, route: &str, body: Value) -> Reply {
        let body = if body.is_null() { String::new() } else { body.to_string() };
        self.send(method, &format!("/api/v1{route}"), "application/json", body.as_bytes())
    }

    pub fn get(&self, route: &str) -> Reply {
        self.call("GET", route, Value::Null)
    }

    pub fn post(&self, route: &str, body: Value) -> Reply {
        self.call("POST", route, body)
    }

    pub fn put_team(&self, short_name: &str, file: &str) -> Reply {
        self.send("PUT", &format!("/api/v1/teams/{short_name}"), "application/toml", file.as_bytes())
    }

    pub fn page(&self, path: &str) -> Reply {
        self.send("GET", path, "text/plain", b"")
    }

    pub fn form(&self, path: &str, fields: &str) -> Reply {
        self.send("POST", path, "application/x-www-form-urlencoded", fields.as_bytes())
    }

    /// The same user, in a browser.
    pub fn in_a_browser(&self) -> Self {
        let token = self.headers.iter().find_map(|(_, value)| value.strip_prefix("Bearer "));
        Self { headers: Vec::from_iter(token.map(|token| ("Cookie", format!("touchline={token}")))), ..self.clone() }
    }

    /// With NOR, and these other fields. Gives the challenge's route.
    pub fn challenge(&self, opponent: &str, mut fields: Value) -> String {
        (fields["opponent"], fields["team"]) = (opponent.into(), "NOR".into());
        format!("/challenges/{}", self.post("/challenges", fields).is(201)["id"].as_str().unwrap())
    }

    /// With RCO.
    pub fn accept(&self, challenge: &str) -> Reply {
        self.post(&format!("{challenge}/accept"), json!({"team": "RCO"}))
    }

    /// Gives the match's route.
    pub fn wait_for_its_match(&self, challenge: &str) -> String {
        wait_for(|| self.get(challenge).is(200)["match"].as_str().map(|id| format!("/matches/{id}")))
    }
}

impl Reply {
    /// Gives its JSON, if it has any. A refusal by the API must be in its one form.
    #[track_caller]
    pub fn is(&self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text());
        let json: Value = serde_json::from_slice(&self.body).unwrap_or_default();
        let is_a_page = self.header("content-type").starts_with("text/html");
        assert!(
            status < 400 || is_a_page || ["code", "message"].iter().all(|key| json["error"][key].is_string()),
            "{}",
            self.text()
        );
        json
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.body).into_owned()
    }

    pub fn header(&self, name: &str) -> &str {
        self.headers.get(name).map_or("", |value| value.to_str().unwrap())
    }
}

#[track_caller]
pub fn wait_for<T>(mut look: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(began.elapsed() < PATIENCE, "gave up waiting");
        std::thread::sleep(Duration::from_millis(50));
    }
}

pub fn in_an_hour() -> String {
    (jiff::Timestamp::now() + jiff::SignedDuration::from_hours(1)).to_string()
}
