//! The thread that moves the picture on when it is due, and takes new ticks from the engine.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Instant;

use super::source::Source;
use super::{Archive, Ending, Shared, State, Status};
use crate::engine::{MatchError, Runner};
use crate::formats::Recording;

pub(super) struct Pacer {
    pub shared: Arc<Shared>,
    /// `None` once the match has no more ticks to give.
    pub source: Option<Source>,
    pub archive: Option<Archive>,
}

impl Pacer {
    pub fn run(mut self) {
        loop {
            let failure = match panic::catch_unwind(AssertUnwindSafe(|| self.serve())) {
                Ok(Ok(())) => return,
                Ok(Err(error)) => error.to_string(),
                Err(_) => {
                    let failure = "the match stopped because its thread pacer failed".to_owned();
                    return self.shared.state.lock().fail(failure, Instant::now());
                }
            };
            // What has been shown can still be watched.
            self.source = None;
            self.shared.state.lock().fail(failure, Instant::now());
        }
    }

    /// Until the viewer leaves. The lock is never held while the engine plays.
    fn serve(&mut self) -> Result<(), MatchError> {
        let shared = Arc::clone(&self.shared);
        loop {
            while let Some(tick) = self.source.as_mut().and_then(Source::play_ahead) {
                shared.state.lock().projector.marks.note(tick);
            }
            let (mut state, now) = (shared.state.lock(), Instant::now());
            let skipping = matches!(state.status, Status::Skipping);
            match state.projector.due() {
                _ if state.leaving => return Ok(()),
                _ if state.rewind => {
                    state.rewind = false;
                    let (fixture, next) = (Arc::clone(&state.fixture), state.projector.story.furthest() + 1);
                    drop(state);
                    // Both runners give the same match, and the inline one is many times faster.
                    let runner = if skipping { Runner::Inline } else { Runner::Threads };
                    self.source = None;
                    self.source = Some(Source::start(&fixture, next, runner)?);
                    continue;
                }
                _ if skipping => {
                    self.extend(&mut state)?;
                    state.projector.seek(u32::MAX, now);
                }
                due if state.nudges > 0 || due.is_some_and(|due| due <= now) => {
                    state.nudges = state.nudges.saturating_sub(1);
                    if state.projector.wants_a_new_tick() {
                        self.extend(&mut state)?;
                    }
                    state.projector.step(now);
                }
                Some(due) => drop(shared.ordered.wait_until(&mut state, due)),
                None => shared.ordered.wait(&mut state),
            }
            let Some(outcome) = self.source.as_ref().and_then(Source::outcome) else { continue };
            state.status = Status::Closing;
            state.projector.complete(now);
            let recording = Recording::new((*state.fixture).clone(), outcome, state.projector.story.reel.clone());
            drop(state);
            self.source = None;
            let stored = self.archive.take().map(|archive| archive(&recording));
            let ending = Ending::of(recording, stored, |_| {});
            shared.state.lock().status = Status::Finished(Arc::new(ending));
        }
    }

    fn extend(&mut self, state: &mut State) -> Result<(), MatchError> {
        if let Some((tick, workings)) = self.source.as_mut().map_or(Ok(None), Source::take)? {
            state.projector.story.add(tick, workings);
        }
        Ok(())
    }
}
