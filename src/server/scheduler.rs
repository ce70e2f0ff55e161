//! The threads that play whatever has fallen due.
//!
//! A match follows from its stored sheets and seed, and one transaction records it. So one that is cut short is
//! played again with the same result, and nothing but the database says what is still to do.

use std::collections::BTreeMap;
use std::panic::{self, AssertUnwindSafe};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use super::error::{Error, Result};
use super::play::play;
use super::store::{Database, challenges, matches, rounds};

/// Between looks at the clock.
const POLL: Duration = Duration::from_millis(500);
/// After a failure, such as a full disk.
const RETRY: Duration = Duration::from_secs(20);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Job {
    Challenge(String),
    /// Its next fixture.
    Competition(String),
}

#[derive(Default)]
pub struct Scheduler {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    /// Those being played, and those that failed, with when to try them again.
    taken: BTreeMap<Job, Option<Instant>>,
    stopping: bool,
}

impl Scheduler {
    /// Something may have fallen due.
    pub fn wake(&self) {
        self.changed.notify_one();
    }

    /// Each worker finishes the match that it is playing.
    pub fn stop(&self) {
        self.state.lock().stopping = true;
        self.changed.notify_all();
    }

    pub fn work(&self, database: &Database) {
        // Requests come first. Only on Linux is a priority a thread's own.
        #[cfg(target_os = "linux")]
        rustix::process::nice(10).ok();
        while let Some(job) = self.next_job(database) {
            let done = panic::catch_unwind(AssertUnwindSafe(|| run(database, &job)));
            match done.unwrap_or_else(|_| Err(Error::internal("the engine panicked"))) {
                Ok(()) => self.state.lock().taken.remove(&job),
                Err(error) => {
                    tracing::error!(?job, cause = ?error.with_its_cause(), "not played; it will be tried again");
                    self.state.lock().taken.insert(job, Some(Instant::now() + RETRY))
                }
            };
        }
    }

    fn next_job(&self, database: &Database) -> Option<Job> {
        let mut state = self.state.lock();
        while !state.stopping {
            state.taken.retain(|_, retry| retry.is_none_or(|at| at > Instant::now()));
            let due = database.read(|db| matches::due(db, state.taken.len() + 1));
            let due =
                due.inspect_err(|error| tracing::error!(cause = ?error.with_its_cause(), "cannot see what is due"));
            if let Some(job) = due.into_iter().flatten().find(|job| !state.taken.contains_key(job)) {
                state.taken.insert(job.clone(), None);
                return Some(job);
            }
            self.changed.wait_for(&mut state, POLL);
        }
        None
    }
}

fn run(database: &Database, job: &Job) -> Result<()> {
    let played = match job {
        Job::Challenge(id) => {
            let Some((fixture, level_traits)) = database.read(|db| challenges::fixture(db, id))? else { return Ok(()) };
            let played = play(fixture, level_traits, |_| {})?;
            database.write(|db| challenges::record(db, id, &played))?.then_some(played)
        }
        Job::Competition(id) => {
            let Some(next) = database.write(|db| rounds::next_fixture(db, id))? else { return Ok(()) };
            let mut recorder = crate::competition::Recorder::default();
            let played = play(next.fixture.clone(), true, |tick| recorder.note(tick))?;
            let result = next.write_up(recorder, played.outcome).result;
            database.write(|db| rounds::record(db, id, next.pairing, &played, &result))?.then_some(played)
        }
    };
    played.inspect(|played| tracing::info!(id = played.report.id, "match played"));
    Ok(())
}
