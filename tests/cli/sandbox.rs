//! A temporary folder, with its own database and no display, to run the binary in.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

const SAMPLE: &str = include_str!("../../data/teams/northbridge.toml");

/// The file of a team that no new database holds.
pub fn visitors() -> String {
    SAMPLE.replace("\"Northbridge\"", "\"Águias, \\\"B\\\"\"").replace("\"NOR\"", "\"ÁGB\"")
}

pub struct Sandbox(TempDir);

impl Sandbox {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
        command.args(arguments.split_whitespace()).current_dir(self.0.path()).env("TOUCHLINE_DB", self.path("test.db"));
        command.env("TOUCHLINE_LANG", "en");
        for display in ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"] {
            command.env_remove(display);
        }
        command
    }

    /// Standard output and standard error of a run that must end with this status.
    #[track_caller]
    pub fn ends(&self, status: i32, arguments: &str) -> (String, String) {
        let output = self.command(arguments).output().unwrap();
        let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(status), "touchline {arguments}\n{err}");
        (out, err)
    }

    #[track_caller]
    pub fn done(&self, arguments: &str) -> String {
        self.ends(0, arguments).0
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.done(arguments)).unwrap()
    }

    /// The message of a refusal, which must print no result.
    #[track_caller]
    pub fn refused(&self, arguments: &str) -> String {
        let (out, err) = self.ends(1, arguments);
        assert_eq!(out, "");
        err
    }

    /// Checks that it is refused, with a message that holds `cause`.
    #[track_caller]
    pub fn refuses(&self, arguments: &str, cause: &str) {
        let message = self.refused(arguments);
        assert!(message.contains(cause), "touchline {arguments}\n{message}");
    }

    /// Runs it with a standard output that nobody reads.
    pub fn run_into_closed_pipe(&self, arguments: &str) -> Output {
        let (_, writer) = std::io::pipe().unwrap();
        self.command(arguments).stdout(writer).output().unwrap()
    }
}
