//! What the real window costs: processor time while nothing moves, and memory over a whole live match.
//! Needs Linux, an X display and xdotool.

use std::error::Error;
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;
use std::{fs, thread};

use touchline::store::Store;

const SETTLING: Duration = Duration::from_secs(5);
const MEASURING: Duration = Duration::from_secs(20);
/// The unit of the times in /proc.
const JIFFIES_A_SECOND: f64 = 100.0;

type Outcome<T> = Result<T, Box<dyn Error>>;

/// Dropping it ends the process.
struct App(Child);

impl App {
    fn open(database: &Path, arguments: &str) -> Outcome<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_touchline"));
        let app = Self(command.env("TOUCHLINE_DB", database).args(arguments.split_whitespace()).spawn()?);
        thread::sleep(SETTLING);
        Ok(app)
    }

    fn read(&mut self, file: &str) -> Outcome<String> {
        match self.0.try_wait()? {
            Some(status) => Err(format!("the app has ended ({status})").into()),
            None => Ok(fs::read_to_string(format!("/proc/{}/{file}", self.0.id()))?),
        }
    }

    fn press(&self, key: &str) -> Outcome<()> {
        let search = format!("search --all --onlyvisible --pid {} --name Touchline windowfocus --sync", self.0.id());
        for arguments in [search, format!("key {key}")] {
            Command::new("xdotool")
                .args(arguments.split(' '))
                .status()?
                .success()
                .then_some(())
                .ok_or("xdotool failed")?;
        }
        Ok(())
    }

    /// User and system time, over all its threads.
    fn seconds_used(&mut self) -> Outcome<f64> {
        let jiffies: Result<f64, _> = self.read("stat")?.split(' ').skip(13).take(2).map(str::parse::<f64>).sum();
        Ok(jiffies? / JIFFIES_A_SECOND)
    }

    fn wait_until_idle(&mut self) -> Outcome<()> {
        loop {
            let before = self.seconds_used()?;
            thread::sleep(Duration::from_secs(2));
            if self.seconds_used()? - before < 0.1 {
                return Ok(());
            }
        }
    }

    fn report_load(&mut self, state: &str) -> Outcome<()> {
        thread::sleep(SETTLING);
        let before = self.seconds_used()?;
        thread::sleep(MEASURING);
        println!("{state}: {:.2}% of a core", 100.0 * (self.seconds_used()? - before) / MEASURING.as_secs_f64());
        Ok(())
    }
}

impl Drop for App {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

fn main() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let database = folder.path().join("bench.db");
    App::open(&database, "")?.report_load("Set-up")?;

    let mut app = App::open(&database, "watch NOR CAS --seed 1 --speed 100")?;
    app.press("space")?;
    app.report_load("Paused")?;
    app.press("space")?;
    app.wait_until_idle()?;
    app.report_load("Half-time")?;
    app.press("space")?;
    while Store::open(&database)?.matches("")?.is_empty() {
        app.read("stat")?;
        thread::sleep(Duration::from_secs(1));
    }
    app.report_load("Full time")?;
    app.press("Return")?;
    app.report_load("Report")?;
    let status = app.read("status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("/proc gives no peak")?;
    println!("Most memory resident: {}", peak.trim());
    Ok(())
}
