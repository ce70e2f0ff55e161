//! The thread that moves the picture on when it is due, and takes new ticks from the engine.

use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Instant;

use touchline_text::t;

use super::live_engine::LiveEngine;
use super::{FinishedMatch, SaveFn, Shared, State, Status};
use crate::engine::{MatchError, Runner, Tick};
use crate::formats::Recording;

pub(super) struct Pacer {
    pub shared: Arc<Shared>,
    /// `None` once the match has no more ticks to give.
    pub live_engine: Option<LiveEngine>,
    pub save: Option<SaveFn>,
}

impl Pacer {
    pub fn run(mut self) {
        loop {
            let failure = match panic::catch_unwind(AssertUnwindSafe(|| self.serve())) {
                Ok(Ok(())) => return,
                Ok(Err(error)) => error.to_string(),
                Err(_) => {
                    let failure = t!("live-pacer-failed").to_owned();
                    return self.shared.state.lock().fail(failure, Instant::now());
                }
            };
            // What has been shown can still be watched.
            self.live_engine = None;
            self.shared.state.lock().fail(failure, Instant::now());
        }
    }

    /// Until the viewer leaves. The lock is never held while the engine plays ahead.
    fn serve(&mut self) -> Result<(), MatchError> {
        let shared = Arc::clone(&self.shared);
        loop {
            while let Some(tick) = self.live_engine.as_mut().and_then(LiveEngine::play_ahead) {
                let playback = &mut shared.state.lock().playback;
                playback.hints.note(tick);
                playback.shown_ticks.add_ahead(tick.clone());
            }
            let (mut state, now) = (shared.state.lock(), Instant::now());
            let skipping = matches!(state.status, Status::Skipping);
            match state.playback.due() {
                _ if state.leaving => return Ok(()),
                _ if state.rewind => {
                    state.rewind = false;
                    let Some(game) = state.coaching.as_ref().map(|it| it.checkpoint.resume(&state.fixture)) else {
                        continue;
                    };
                    state.coaching.take_if(|_| skipping);
                    drop(state);
                    // Both runners give the same match, and the inline one is many times faster.
                    let runner = if skipping { Runner::Inline } else { Runner::Threads };
                    self.live_engine = None;
                    self.live_engine = Some(LiveEngine::start(game, runner)?);
                    continue;
                }
                _ if skipping => {
                    self.extend(&mut state)?;
                    state.playback.seek(u32::MAX, now);
                }
                due if state.pending_steps > 0 || due.is_some_and(|due| due <= now) => {
                    state.pending_steps = state.pending_steps.saturating_sub(1);
                    let new = if state.playback.wants_a_new_tick() { self.extend(&mut state)? } else { None };
                    state.playback.step(now);
                    new.inspect(|tick| state.playback.wait_for_the_coach(tick, now));
                }
                Some(due) => drop(shared.ordered.wait_until(&mut state, due)),
                None => shared.ordered.wait(&mut state),
            }
            let Some(outcome) = self.live_engine.as_ref().and_then(LiveEngine::outcome) else { continue };
            (state.status, state.coaching) = (Status::Closing, None);
            state.playback.complete(now);
            let recording =
                Recording::new((*state.fixture).clone(), outcome, state.playback.shown_ticks.frames.clone());
            drop(state);
            self.live_engine = None;
            let stored = self.save.take().map(|save| save(&recording));
            let ending = FinishedMatch::of(recording, stored, |_| {});
            shared.state.lock().status = Status::Finished(Arc::new(ending));
        }
    }

    /// Gives the tick that it added.
    fn extend(&mut self, state: &mut State) -> Result<Option<Tick>, MatchError> {
        let Some((tick, trace)) = self.live_engine.as_mut().map_or(Ok(None), LiveEngine::take)? else {
            return Ok(None);
        };
        state.coaching.iter_mut().for_each(|coaching| coaching.follow(&state.fixture, &tick));
        state.playback.shown_ticks.add(tick.clone(), trace);
        Ok(Some(tick))
    }
}
