//! The reader's end of a match on threads.

use std::any::Any;
use std::thread::{self, JoinHandle};

use crossbeam::channel::{self, Receiver, Sender};

use super::digest::Digest;
use super::trace::TickTrace;
use crate::engine::referee::Referee;
use crate::engine::{MatchError, Tick};

pub type Played = (Tick, Digest, TickTrace);

/// Dropping it joins every thread.
pub struct Reader {
    ticks: Option<Receiver<Played>>,
    referee: Option<JoinHandle<Result<(), MatchError>>>,
}

impl Reader {
    /// Starts the referee's thread, which starts the others and outlives them. It may play so many ticks `ahead` of
    /// the reader before it sleeps.
    pub fn start(
        ahead: usize,
        referee: impl FnOnce(&Sender<Played>) -> Result<(), MatchError> + Send + 'static,
    ) -> Result<Self, MatchError> {
        let (sender, ticks) = channel::bounded(ahead);
        let referee = thread::Builder::new().name(Referee::NAME.to_owned()).spawn(move || referee(&sender))?;
        Ok(Self { ticks: Some(ticks), referee: Some(referee) })
    }

    /// Whether [`Self::next_tick`] would return at once.
    pub fn is_ready(&self) -> bool {
        self.ticks.as_ref().is_some_and(|ticks| !ticks.is_empty())
            || self.referee.as_ref().is_none_or(JoinHandle::is_finished)
    }

    /// Call it only until the last tick.
    pub fn next_tick(&mut self) -> Result<Played, MatchError> {
        if let Some(tick) = self.ticks.as_ref().and_then(|ticks| ticks.recv().ok()) {
            return Ok(tick);
        }
        match self.referee.take().map(JoinHandle::join) {
            Some(Ok(Err(failure))) => Err(failure),
            Some(Err(panic)) => Err(panicked(Referee::NAME, &*panic)),
            _ => Err(panicked(Referee::NAME, &"it had already stopped")),
        }
    }
}

impl Drop for Reader {
    fn drop(&mut self) {
        // With nobody listening the referee's next send fails, and he aborts the barrier.
        self.ticks = None;
        self.referee.take().map(JoinHandle::join);
    }
}

pub fn panicked(thread: &str, panic: &(dyn Any + Send)) -> MatchError {
    let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    MatchError::Panicked { thread: thread.to_owned(), message: message.unwrap_or("it gave no reason").to_owned() }
}
