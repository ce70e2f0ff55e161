//! Long work in the lab, on threads of its own, whose findings can be looked at as they grow.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Mutex, MutexGuard};
use touchline_text::t;

use crate::lab::{Lab, LabError, Stop, time_left};

/// Dropping it stops the work. Nothing waits for that: its threads end with the matches that they are playing.
pub struct Task<Found> {
    shared: Arc<Shared<Found>>,
    stop: Stop,
    began: Instant,
}

struct Shared<Found> {
    found: Mutex<Found>,
    /// The matches played, and how many there are to play.
    progress: Mutex<(u64, u64)>,
    /// Over all its runs.
    played: AtomicUsize,
    ending: OnceLock<State>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    /// With the share that is done, 0–1, and the time left if that can be told.
    Running(f64, Option<Duration>),
    Stopping,
    /// After this long.
    Done(Duration),
    Stopped,
    Failed(String),
}

impl State {
    pub fn is_over(&self) -> bool {
        !matches!(self, Self::Running(..) | Self::Stopping)
    }
}

impl<Found: Send + 'static> Task<Found> {
    /// `work` adds to what was `found`, holding the lock only briefly.
    pub fn start(
        found: Found,
        work: impl FnOnce(&Lab, &Mutex<Found>) -> Result<(), LabError> + Send + 'static,
    ) -> Self {
        Self::start_with(found, work)
    }

    /// The same, for work that can fail in other ways too.
    pub fn start_with<E: From<LabError> + ToString>(
        found: Found,
        work: impl FnOnce(&Lab, &Mutex<Found>) -> Result<(), E> + Send + 'static,
    ) -> Self {
        let (progress, played, ending) = Default::default();
        let shared = Arc::new(Shared { found: Mutex::new(found), progress, played, ending });
        let task = Self { shared: Arc::clone(&shared), stop: Stop::default(), began: Instant::now() };
        let (stop, began) = (task.stop.clone(), task.began);
        let spawned = thread::Builder::new().name("lab".to_owned()).spawn(move || {
            let told = Arc::clone(&shared);
            let result = panic::catch_unwind(AssertUnwindSafe(|| {
                let mut lab = Lab::new(None, move |done, of| {
                    *told.progress.lock() = (done, of);
                    told.played.fetch_add(usize::from(done > 0), Ordering::Relaxed);
                })?;
                lab.stop = stop.clone();
                work(&lab, &shared.found)
            }));
            shared.ending.get_or_init(|| match result {
                Ok(Ok(())) if stop.is_requested() => State::Stopped,
                Ok(Ok(())) => State::Done(began.elapsed()),
                Ok(Err(error)) => State::Failed(error.to_string()),
                Err(_) => State::Failed(t!("workflow-task-crashed").to_owned()),
            });
        });
        if let Err(error) = spawned {
            task.shared.ending.get_or_init(|| State::Failed(t!("workflow-task-no-thread", error)));
        }
        task
    }

    /// The work waits while this is held.
    pub fn found(&self) -> MutexGuard<'_, Found> {
        self.shared.found.lock()
    }

    pub fn played(&self) -> usize {
        self.shared.played.load(Ordering::Relaxed)
    }

    pub fn elapsed(&self) -> Duration {
        self.began.elapsed()
    }

    pub fn state(&self) -> State {
        let (done, of) = *self.shared.progress.lock();
        let share = done as f64 / of.max(1) as f64;
        match self.shared.ending.get() {
            Some(ending) => ending.clone(),
            None if self.stop.is_requested() => State::Stopping,
            None => State::Running(share, time_left(share, self.elapsed())),
        }
    }

    /// What has been found is kept.
    pub fn stop(&self) {
        self.stop.request();
    }
}

impl<Found> Drop for Task<Found> {
    fn drop(&mut self) {
        self.stop.request();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ending(task: &Task<u32>) -> State {
        while !task.state().is_over() {
            thread::yield_now();
        }
        task.state()
    }

    #[test]
    fn a_stopped_task_keeps_what_it_found() {
        let task = Task::start(0, |lab, found| {
            lab.each(u64::MAX, Ok, |_| {
                *found.lock() += 1;
                Ok(())
            })
        });
        while *task.found() < 5 {
            assert!(matches!(task.state(), State::Running(..)));
        }
        task.stop();
        assert!(ending(&task) == State::Stopped && *task.found() >= 5);
    }

    #[test]
    fn an_error_or_a_panic_ends_it_with_a_reason() {
        let failed = ending(&Task::start(0, |_, _| Err(LabError::NoMatches)));
        assert_eq!(failed, State::Failed(LabError::NoMatches.to_string()));
        assert!(matches!(ending(&Task::start(0, |_, _| panic!("burst ball"))), State::Failed(_)));
    }
}
