//! A match played at a watchable pace.
//!
//! A thread of its own takes each tick from the engine when it is due, and sleeps in between. A
//! screen only looks at the latest, so the match keeps its pace however rarely that is.

mod pacer;
mod playhead;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use self::pacer::{Engine, Pacer};
use self::playhead::Playhead;
use crate::analysis::{Commentary, Line, Statistics};
use crate::engine::{Fixture, Frame, Match, MatchError, MatchState, Runner, TICKS_PER_SECOND, Tick};

/// How many times faster the wait before a restart passes, when it is hurried.
const HURRY: f32 = 8.0;
/// The frames kept from before the latest.
const EARLIER_FRAMES: usize = 5;

/// How fast a live match goes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    /// Times real time, within [`Self::SPEEDS`].
    pub speed: f32,
    pub paused: bool,
    /// Whether to hurry through the wait before a restart.
    pub hurry_restarts: bool,
}

impl Pace {
    pub const SPEEDS: RangeInclusive<f32> = 1.0..=100.0;

    /// The nearest legal speed.
    pub fn limit(speed: f32) -> f32 {
        if speed.is_nan() { *Self::SPEEDS.start() } else { speed.clamp(*Self::SPEEDS.start(), *Self::SPEEDS.end()) }
    }

    /// Ticks a second.
    fn rate(self, waiting_for_restart: bool) -> f64 {
        let hurry = if self.hurry_restarts && waiting_for_restart { HURRY } else { 1.0 };
        if self.paused { 0.0 } else { f64::from(Self::limit(self.speed * hurry)) * f64::from(TICKS_PER_SECOND) }
    }
}

/// Where a live match has got to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// Under way, or paused.
    Playing,
    /// Running to the end as fast as it can.
    Skipping,
    Finished,
    /// The engine stopped, for this reason.
    Failed(String),
}

/// A live match as it stands.
#[derive(Clone, Debug)]
pub struct Moment {
    pub frame: Frame,
    /// The few frames before it, oldest first.
    pub earlier: VecDeque<Frame>,
    /// How much of the frame's time has passed, 0–1.
    pub progress: f32,
    /// How soon there will be another frame; `None` if paused or over.
    pub next_in: Option<Duration>,
    pub statistics: Statistics,
    pub status: Status,
}

/// A match under way. Dropping it joins every thread.
pub struct LiveMatch {
    shared: Arc<Shared>,
    pacer: Option<JoinHandle<()>>,
}

struct Shared {
    state: Mutex<State>,
    /// Wakes the pacer for a new pace, a skip or a departure.
    ordered: Condvar,
}

struct State {
    moment: Moment,
    commentary: Commentary,
    lines: Vec<Line>,
    pace: Pace,
    playhead: Playhead,
    waiting_for_restart: bool,
    leaving: bool,
}

impl LiveMatch {
    /// Kicks off on the threaded runner.
    pub fn start(fixture: &Fixture, pace: Pace) -> Result<Self, MatchError> {
        let played = fixture.clone();
        let engine = move |runner| {
            let mut game = Match::start(&played, runner)?;
            Ok(Box::new(std::iter::from_fn(move || game.advance().map(Option::<&Tick>::cloned).transpose())) as _)
        };
        Self::start_on(Box::new(engine), fixture, pace)
    }

    fn start_on(engine: Engine, fixture: &Fixture, pace: Pace) -> Result<Self, MatchError> {
        let mut ticks = engine(Runner::Threads)?;
        let first = ticks.next().ok_or_else(|| std::io::Error::other("it has no ticks"))??;
        let shared = Arc::new(Shared { state: Mutex::new(State::new(fixture, first, pace)), ordered: Condvar::new() });
        let pacer = Pacer::new(Arc::clone(&shared), engine, ticks);
        let pacer = thread::Builder::new().name("pacer".to_owned()).spawn(move || pacer.run())?;
        Ok(Self { shared, pacer: Some(pacer) })
    }

    /// The match as it stands. `feed` holds the lines from earlier calls, and gains those said since.
    pub fn look(&self, feed: &mut Vec<Line>) -> Moment {
        let (state, now) = (self.shared.state.lock(), Instant::now());
        feed.extend(state.lines.iter().skip(feed.len()).cloned());
        let (progress, next_in) = match state.moment.status {
            Status::Playing => (
                state.playhead.progress(now) as f32,
                state.playhead.due().map(|due| due.saturating_duration_since(now)),
            ),
            Status::Skipping => (1.0, Some(Duration::ZERO)),
            Status::Finished | Status::Failed(_) => (1.0, None),
        };
        Moment { progress, next_in, ..state.moment.clone() }
    }

    pub fn pace(&self) -> Pace {
        self.shared.state.lock().pace
    }

    pub fn set_pace(&self, pace: Pace) {
        self.order(|state| {
            state.pace = pace;
            state.playhead.set_rate(pace.rate(state.waiting_for_restart), Instant::now());
        });
    }

    /// Starts running to the end, even if paused, and returns at once.
    pub fn skip_to_end(&self) {
        self.order(|state| {
            if state.moment.status == Status::Playing {
                state.moment.status = Status::Skipping;
            }
        });
    }

    fn order(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.shared.state.lock());
        self.shared.ordered.notify_one();
    }
}

impl Drop for LiveMatch {
    fn drop(&mut self) {
        self.order(|state| state.leaving = true);
        // A pacer that failed has already said so in the status.
        self.pacer.take().map(JoinHandle::join);
    }
}

impl State {
    fn new(fixture: &Fixture, first: Tick, pace: Pace) -> Self {
        let (mut statistics, mut commentary) = (Statistics::default(), Commentary::new(fixture));
        statistics.record(&first);
        let lines = commentary.describe(&first);
        let moment = Moment {
            frame: first.frame,
            earlier: VecDeque::new(),
            progress: 0.0,
            next_in: None,
            statistics,
            status: Status::Playing,
        };
        let playhead = Playhead::new(pace.rate(false), Instant::now());
        Self { moment, commentary, lines, pace, playhead, waiting_for_restart: false, leaving: false }
    }

    fn show(&mut self, tick: Tick) {
        let moment = &mut self.moment;
        moment.statistics.record(&tick);
        self.lines.extend(self.commentary.describe(&tick));
        if tick.frame.state == MatchState::FullTime {
            moment.status = Status::Finished;
        }
        if moment.earlier.len() == EARLIER_FRAMES {
            moment.earlier.pop_front();
        }
        moment.earlier.push_back(std::mem::replace(&mut moment.frame, tick.frame));
    }
}
