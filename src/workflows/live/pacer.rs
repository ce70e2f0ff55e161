//! The thread that takes ticks from the engine and shows each when it is due.

use std::collections::VecDeque;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::time::Instant;

use super::{Shared, Status};
use crate::engine::{Frame, MatchError, MatchState, Runner, Tick};

/// The ticks at each end of a stoppage that are never hurried, so that its cause and the restart are seen.
const UNHURRIED_TICKS: usize = 15;

/// A match's ticks, in order. Dropping it joins the match's threads.
pub(super) type Ticks = Box<dyn Iterator<Item = Result<Tick, MatchError>> + Send>;
/// Plays one and the same match from its kick-off, on either runner.
pub(super) type Engine = Box<dyn Fn(Runner) -> Result<Ticks, MatchError> + Send>;

pub(super) struct Pacer {
    shared: Arc<Shared>,
    engine: Engine,
    ticks: std::iter::Fuse<Ticks>,
    /// Played but not yet shown. An error waits its turn too.
    ahead: VecDeque<Result<Tick, MatchError>>,
    shown: usize,
    stoppage: Stoppage,
}

enum Cue {
    Show,
    Skip,
    Leave,
}

impl Pacer {
    /// Takes over `ticks`, of which the first has been shown.
    pub fn new(shared: Arc<Shared>, engine: Engine, ticks: Ticks) -> Self {
        Self { shared, engine, ticks: ticks.fuse(), ahead: VecDeque::new(), shown: 1, stoppage: Stoppage::default() }
    }

    pub fn run(self) {
        let shared = Arc::clone(&self.shared);
        let status = match panic::catch_unwind(AssertUnwindSafe(|| self.play())) {
            Ok(Ok(())) => Status::Finished,
            Ok(Err(error)) => Status::Failed(error.to_string()),
            Err(_) => Status::Failed("the match stopped because its thread pacer failed".to_owned()),
        };
        shared.state.lock().moment.status = status;
    }

    fn play(mut self) -> Result<(), MatchError> {
        loop {
            let wanted = UNHURRIED_TICKS + 1 - self.ahead.len();
            self.ahead.extend(self.ticks.by_ref().take(wanted));
            let Some(next) = self.ahead.pop_front() else { return Ok(()) };
            match self.wait_for_cue() {
                Cue::Show => self.show(next?),
                Cue::Skip => return self.skip(),
                Cue::Leave => return Ok(()),
            }
        }
    }

    fn wait_for_cue(&self) -> Cue {
        let mut state = self.shared.state.lock();
        loop {
            match state.playhead.due() {
                _ if state.leaving => return Cue::Leave,
                _ if state.moment.status == Status::Skipping => return Cue::Skip,
                Some(due) if due <= Instant::now() => return Cue::Show,
                Some(due) => drop(self.shared.ordered.wait_until(&mut state, due)),
                None => self.shared.ordered.wait(&mut state),
            }
        }
    }

    fn show(&mut self, tick: Tick) {
        let waiting = self.stoppage.is_mid_wait(&tick.frame, self.ahead.iter().flatten().map(|tick| &tick.frame));
        self.shown += 1;
        let (mut state, now) = (self.shared.state.lock(), Instant::now());
        state.show(tick);
        state.waiting_for_restart = waiting;
        state.playhead.step(now);
        let rate = state.pace.rate(waiting);
        state.playhead.set_rate(rate, now);
    }

    /// Both runners give the same match, and the inline one is so much faster that it pays to
    /// start again from the kick-off.
    fn skip(self) -> Result<(), MatchError> {
        drop(self.ticks);
        for (index, tick) in (self.engine)(Runner::Inline)?.enumerate() {
            let (tick, mut state) = (tick?, self.shared.state.lock());
            if state.leaving {
                break;
            }
            if index >= self.shown {
                state.show(tick);
            }
        }
        Ok(())
    }
}

/// Finds the middle of each stoppage, where nothing happens but players taking their places.
#[derive(Default)]
struct Stoppage {
    ticks: usize,
}

impl Stoppage {
    /// Call it for every frame in turn, with the frames that follow.
    fn is_mid_wait<'a>(&mut self, frame: &Frame, ahead: impl Iterator<Item = &'a Frame>) -> bool {
        self.ticks = if is_stopped(frame) { self.ticks + 1 } else { 0 };
        self.ticks > UNHURRIED_TICKS && ahead.take_while(|frame| is_stopped(frame)).count() >= UNHURRIED_TICKS
    }
}

fn is_stopped(frame: &Frame) -> bool {
    matches!(frame.state, MatchState::Goal(_) | MatchState::Restart(..))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::tick;
    use crate::engine::{RestartKind, Side};

    #[test]
    fn only_the_middle_of_a_stoppage_is_hurried() {
        let state = |at| match at {
            100..200 | 300..325 => MatchState::Restart(Side::Home, RestartKind::Corner),
            _ => MatchState::InPlay,
        };
        let frames: Vec<_> = (0..400).map(|at| Frame { state: state(at), ..tick(1, 0, vec![]).frame }).collect();
        let mut stoppage = Stoppage::default();
        let hurried: Vec<_> =
            (0..400).filter(|&at| stoppage.is_mid_wait(&frames[at], frames[at + 1..].iter())).collect();
        assert_eq!(hurried, Vec::from_iter(115..185));
    }
}
