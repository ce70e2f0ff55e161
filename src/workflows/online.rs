//! Talking to an online server. Every call blocks, so the app makes them on other threads.

use std::io::Write;
use std::net::Ipv4Addr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use touchline_text::t;
use ureq::http::header::RETRY_AFTER;
use ureq::http::{Method, Request, StatusCode};
use ureq::tls::{RootCerts, TlsConfig};

use crate::club::{Team, TeamSheet, printable};
use crate::formats::online::{
    API, Acceptance, Challenge, Credentials, Entry, ErrorBody, ErrorReply, Login, NAME_LENGTHS, NewAccount,
    NewChallenge, PASSWORD_LENGTHS, Profile, Rated, in_a_url,
};
use crate::formats::{Recording, team_to_toml};

const TIMEOUT: Duration = Duration::from_secs(30);
/// A recording is about 1.3 MB.
const MOST_BYTES: u64 = 16 << 20;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OnlineError {
    #[error("{}", t!("online-unreachable", cause = .0))]
    Unreachable(String),
    #[error("{}", t!("online-down"))]
    Down,
    #[error("{}", t!("online-not-touchline"))]
    Strange,
    #[error("{}", t!("online-signed-out"))]
    SignedOut,
    #[error("{0}")]
    Refused(String),
}

type Result<T> = std::result::Result<T, OnlineError>;

/// Somebody who is signed in to a server.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    /// With its scheme, and no slash at the end.
    pub server: String,
    pub name: String,
    token: String,
}

/// All that the app shows of an account.
#[derive(Clone, Debug)]
pub struct Overview {
    pub profile: Profile,
    pub challenges: Vec<Challenge>,
    pub ladder: Vec<Rated>,
}

/// With no scheme it is HTTPS, unless it is on this machine or the local network.
pub fn server_url(typed: &str) -> String {
    let typed = typed.trim().trim_end_matches('/');
    let host = typed.split([':', '/']).next().unwrap_or_default();
    let is_local = host
        .parse()
        .map_or(!host.contains('.') || host.ends_with(".local"), |it: Ipv4Addr| it.is_private() || it.is_loopback());
    if typed.contains("://") {
        typed.to_owned()
    } else {
        format!("{}://{typed}", if is_local { "http" } else { "https" })
    }
}

impl Account {
    /// With an `invite`, which may be empty, it signs up first.
    pub fn sign_in(server: &str, Credentials { name, password }: Credentials, invite: Option<String>) -> Result<Self> {
        let nobody = Self { server: server_url(server), name: String::new(), token: String::new() };
        let path = if invite.is_some() { "/accounts" } else { "/logins" };
        let Login { name, token, .. } = parse(&nobody.post(path, &NewAccount { name, password, invite })?)?;
        Ok(Self { name, token, ..nobody })
    }

    pub fn sign_out(&self) -> Result<()> {
        self.send(Method::DELETE, "/logins/current", None).map(drop)
    }

    pub fn overview(&self) -> Result<Overview> {
        Ok(Overview {
            challenges: self.get("/challenges")?,
            profile: self.get(&format!("/users/{}", in_a_url(&self.name)))?,
            ladder: self.get("/ladder")?,
        })
    }

    /// In place of any that he has there with its short name.
    pub fn enter(&self, team: &Team) -> Result<()> {
        let path = format!("/teams/{}", in_a_url(&team.short_name));
        self.send(Method::PUT, &path, Some(("application/toml", team_to_toml(team).into_bytes()))).map(drop)
    }

    /// Enters the sheet's team as it is now, and gives what names it.
    pub fn enter_sheet(&self, sheet: &TeamSheet) -> Result<Entry> {
        self.enter(sheet.team())?;
        Ok(Entry { team: sheet.team().short_name.clone(), strategy: Some(sheet.strategy().name.clone()) })
    }

    pub fn challenge(&self, challenge: &NewChallenge) -> Result<()> {
        self.post("/challenges", challenge).map(drop)
    }

    pub fn accept(&self, id: &str, acceptance: &Acceptance) -> Result<()> {
        self.post(&format!("/challenges/{}/accept", in_a_url(id)), acceptance).map(drop)
    }

    /// Withdraws his own, or declines another's.
    pub fn call_off(&self, challenge: &Challenge) -> Result<()> {
        let verb = if challenge.challenger.as_ref() == Some(&self.name) { "withdraw" } else { "decline" };
        self.post(&format!("/challenges/{}/{verb}", in_a_url(&challenge.id)), &()).map(drop)
    }

    pub fn recording(&self, id: &str) -> Result<Recording> {
        let bytes = self.send(Method::GET, &format!("/matches/{}/recording", in_a_url(id)), None)?;
        Recording::from_bytes(&bytes).map_err(|error| OnlineError::Refused(error.to_string()))
    }

    /// The one that was kept beside this database.
    pub fn load(database: &Path) -> Option<Self> {
        serde_json::from_slice(&std::fs::read(file_beside(database)).ok()?).ok()
    }

    /// In a file that only the user can read. It is not in the database, since that gets copied and passed on.
    pub fn save(&self, database: &Path) -> std::io::Result<()> {
        let path = std::path::absolute(file_beside(database))?;
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        file.write_all(&serde_json::to_vec(self)?)?;
        Ok(file.persist(path).map(drop)?)
    }

    pub fn forget(database: &Path) {
        std::fs::remove_file(file_beside(database)).ok();
    }

    fn get<T: DeserializeOwned>(&self, path: &str) -> Result<T> {
        parse(&self.send(Method::GET, path, None)?)
    }

    fn post(&self, path: &str, body: &impl Serialize) -> Result<Vec<u8>> {
        // None of the API's types can fail.
        self.send(Method::POST, path, Some(("application/json", serde_json::to_vec(body).unwrap_or_default())))
    }

    fn send(&self, method: Method, path: &str, body: Option<(&str, Vec<u8>)>) -> Result<Vec<u8>> {
        let unreachable = |cause: &dyn ToString| OnlineError::Unreachable(cause.to_string());
        let mut request = Request::builder().method(method).uri(format!("{}{API}{path}", self.server));
        if !self.token.is_empty() {
            request = request.header("Authorization", format!("Bearer {}", self.token));
        }
        let (kind, bytes) = body.unwrap_or(("application/json", Vec::new()));
        let request = request.header("Content-Type", kind).body(bytes).map_err(|error| unreachable(&error))?;
        let mut reply = agent().run(request).map_err(|error| unreachable(&error))?;
        let bytes =
            reply.body_mut().with_config().limit(MOST_BYTES).read_to_vec().map_err(|error| unreachable(&error))?;
        match (reply.status(), parse::<ErrorReply>(&bytes).map(|reply| reply.error)) {
            (status, _) if status.is_success() => Ok(bytes),
            (_, Ok(error)) if error.code == "signed_out" => Err(OnlineError::SignedOut),
            (_, Ok(error)) if error.code == "no_route" => Err(OnlineError::Strange),
            (_, Ok(error)) => {
                let wait = reply.headers().get(RETRY_AFTER).and_then(|seconds| seconds.to_str().ok()?.parse().ok());
                Err(OnlineError::Refused(in_words(&error, wait)))
            }
            // A proxy's own page.
            (StatusCode::BAD_GATEWAY | StatusCode::SERVICE_UNAVAILABLE | StatusCode::GATEWAY_TIMEOUT, _) => {
                Err(OnlineError::Down)
            }
            _ => Err(OnlineError::Strange),
        }
    }
}

/// The API is in English, so the usual refusals are worded here, by their codes. `wait` is in seconds.
fn in_words(error: &ErrorBody, wait: Option<u32>) -> String {
    match (&*error.code, wait) {
        ("wrong_password", _) => t!("server-wrong-name-or-password").into(),
        ("invite_needed", _) => t!("server-invite-needed").into(),
        ("name_taken", _) => t!("server-name-taken").into(),
        ("invalid_name", _) => t!("server-invalid-name", least = NAME_LENGTHS.start(), most = NAME_LENGTHS.end()),
        ("invalid_password", _) => {
            t!("server-invalid-password", least = PASSWORD_LENGTHS.start(), most = PASSWORD_LENGTHS.end())
        }
        ("banned", _) => t!("server-banned").into(),
        ("no_such_user", _) => t!("server-no-user").into(),
        ("challenge_to_self", _) => t!("server-challenge-yourself").into(),
        ("not_open", _) => t!("online-not-open").into(),
        ("gone", _) => t!("online-recording-expired").into(),
        ("too_many_teams", _) => t!("online-too-many-teams").into(),
        ("too_many_open_challenges", _) => t!("online-too-many-open-challenges").into(),
        ("too_many_challenges_today", _) => t!("online-too-many-challenges-today").into(),
        ("too_many", Some(seconds)) => t!("server-too-many-requests", seconds),
        ("timeout", _) => t!("server-timeout").into(),
        ("disk_full", _) => t!("server-disk-full").into(),
        ("internal", _) => t!("server-internal").into(),
        _ => Vec::from_iter(error.message.lines().take(5).map(printable)).join("\n"),
    }
}

/// It trusts what the system does, and follows no redirect, which could take a password elsewhere.
fn agent() -> ureq::Agent {
    let tls = TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build();
    let config = ureq::Agent::config_builder().tls_config(tls).timeout_global(Some(TIMEOUT));
    config.http_status_as_error(false).max_redirects(0).build().new_agent()
}

fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    serde_json::from_slice(bytes).map_err(|_| OnlineError::Strange)
}

fn file_beside(database: &Path) -> PathBuf {
    database.with_added_extension("online")
}

#[cfg(test)]
mod tests {
    use std::io::Read;
    use std::net::TcpListener;

    use super::*;

    /// What signing in comes to at a server that gives this reply.
    fn signing_in_to(status: &str, body: &str) -> OnlineError {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap().to_string();
        let reply = format!("HTTP/1.1 {status}\r\nContent-Length: {}\r\n\r\n{body}", body.len());
        std::thread::spawn(move || {
            let mut stream = listener.accept().unwrap().0;
            assert!(stream.read(&mut [0; 4096]).unwrap() > 0);
            stream.write_all(reply.as_bytes()).unwrap();
            stream.read_to_end(&mut Vec::new()).ok();
        });
        Account::sign_in(&address, Credentials { name: "ana".to_owned(), password: "x".to_owned() }, None).unwrap_err()
    }

    #[test]
    fn a_server_that_is_down_newer_or_something_else_gives_a_plain_message() {
        assert_eq!(signing_in_to("502 Bad Gateway", "<html>nginx</html>"), OnlineError::Down);
        assert_eq!(signing_in_to("200 OK", r#"{"session": {"v": 2}}"#), OnlineError::Strange);
        assert_eq!(
            signing_in_to("404 Not Found", r#"{"error": {"code": "no_route", "message": ""}}"#),
            OnlineError::Strange
        );
        let refusal = signing_in_to("403 Forbidden", r#"{"error": {"code": "unheard_of", "message": "no\u001b"}}"#);
        assert_eq!(refusal.to_string(), r"no\u{1b}");
    }

    #[test]
    fn a_usual_refusal_is_in_the_apps_language_and_any_other_is_as_the_server_gave_it() {
        let refusal = |status, code: &str| {
            let body = format!(r#"{{"error": {{"code": "{code}", "message": "in English"}}}}"#);
            touchline_text::Language::best_for(["pt"]).unwrap().scope(|| signing_in_to(status, &body).to_string())
        };
        assert_eq!(refusal("401 Unauthorized", "wrong_password"), "nome ou senha incorretos");
        assert!(refusal("429 Too Many Requests\r\nRetry-After: 12", "too_many").ends_with("de novo em 12 s"));
        assert_eq!(refusal("429 Too Many Requests", "too_many"), "in English");
    }

    #[test]
    fn an_address_is_https_unless_it_says_otherwise_or_is_local() {
        let urls = [" example.org/ ", "localhost:8080", "192.168.1.5:8080", "example.org:8443", "https://localhost"]
            .map(server_url);
        assert_eq!(
            urls,
            [
                "https://example.org",
                "http://localhost:8080",
                "http://192.168.1.5:8080",
                "https://example.org:8443",
                "https://localhost"
            ]
        );
    }

    #[test]
    #[cfg(unix)]
    fn the_token_is_kept_where_only_the_user_can_read_it() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let database = folder.path().join("touchline.db");
        let account =
            Account { server: "https://example.org".to_owned(), name: "ana".to_owned(), token: "t".to_owned() };
        account.save(&database).unwrap();
        assert_eq!(std::fs::metadata(file_beside(&database)).unwrap().permissions().mode() & 0o777, 0o600);
        assert_eq!(Account::load(&database), Some(account));
        Account::forget(&database);
        assert_eq!(Account::load(&database), None);
    }
}
