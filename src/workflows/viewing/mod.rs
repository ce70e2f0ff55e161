//! A match on show, live or from its recording.
//!
//! A thread of its own moves the picture on when it is due, and sleeps in between. A screen only
//! looks, so the match keeps its pace however rarely that is.

mod pace;
mod pacer;
mod playhead;
mod projector;
mod source;
mod story;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

use self::pace::Marks;
pub use self::pace::{AFTERMATH, BUILD_UP, Pace};
use self::pacer::Pacer;
use self::projector::Projector;
use self::source::Source;
use self::story::Story;
use crate::analysis::report::MatchReport;
use crate::analysis::{Line, Statistics};
use crate::engine::{Call, Collision, Event, Fixture, Frame, LiveOrder, MatchError, Runner, Side, Tick, Workings};
use crate::formats::{Recording, Reel};
use crate::store::MatchId;

/// The frames given from before the one on show.
pub const EARLIER_FRAMES: u32 = 15;
const LATEST_COLLISIONS: usize = 4;

/// Stores a finished match, or says why it could not.
pub type Archive = Box<dyn FnOnce(&Recording) -> Result<MatchId, String> + Send>;

/// How far the match itself has got, whatever is on show.
#[derive(Clone, Debug)]
pub enum Status {
    Playing,
    /// Running to the end as fast as it can.
    Skipping,
    /// Over, and being stored.
    Closing,
    Finished(Arc<Ending>),
    /// The engine stopped, for this reason.
    Failed(String),
}

/// A match that is over.
#[derive(Debug)]
pub struct Ending {
    pub recording: Recording,
    pub report: MatchReport,
    /// `None` unless it has just been played.
    pub stored: Option<Result<MatchId, String>>,
}

impl Ending {
    /// The report is of the recording, so that it is the same today and whenever the match is opened.
    fn of(recording: Recording, stored: Option<Result<MatchId, String>>, mut also: impl FnMut(&Tick)) -> Self {
        let mut report = MatchReport::default();
        for tick in recording.ticks() {
            report.record(&tick);
            also(&tick);
        }
        Self { recording, report, stored }
    }
}

/// What is on show.
#[derive(Clone, Debug)]
pub struct Moment {
    /// With the live orders so far.
    pub fixture: Arc<Fixture>,
    /// For the pitch.
    pub frame: Frame,
    /// The few frames before it, oldest first.
    pub earlier: Vec<Frame>,
    /// How much of the way from the last of those to `frame` has passed, 0–1.
    pub progress: f32,
    /// Whether the pitch is showing a passage again.
    pub in_passage: bool,
    /// For the rest of the screen: `frame`, or the one that the passage will go back to.
    pub board: Frame,
    pub statistics: Statistics,
    /// The furthest that has been shown.
    pub furthest: Frame,
    pub paused: bool,
    /// Times real time, just now.
    pub speed: f32,
    /// How soon there will be something new to draw, if there will.
    pub next_in: Option<Duration>,
    pub status: Status,
    /// For `frame`, if the threads played it not long ago.
    pub workings: Option<Arc<Workings>>,
    /// The latest few up to `frame`, each with its tick, newest first.
    pub collisions: Vec<(u32, Collision)>,
}

/// What has happened up to the furthest tick shown. A screen keeps one, and each look adds to it.
#[derive(Clone, Debug, Default)]
pub struct Chronicle {
    pub lines: Vec<Line>,
    /// The switches' news, the live orders, the substitutions and the cards.
    pub bench: Vec<Event>,
    /// The tick at which each period began.
    pub periods: Vec<u32>,
}

/// Dropping it joins every thread.
pub struct Viewing {
    shared: Arc<Shared>,
    pacer: Option<JoinHandle<()>>,
}

struct Shared {
    state: Mutex<State>,
    /// Wakes the pacer.
    ordered: Condvar,
}

struct State {
    projector: Projector,
    fixture: Arc<Fixture>,
    status: Status,
    /// Whether what the engine has played ahead must be played anew.
    rewind: bool,
    /// Single steps that are owed.
    nudges: u32,
    leaving: bool,
}

impl Viewing {
    /// Kicks off on the threaded runner. The match goes to `archive` if it is finished.
    pub fn live(fixture: &Fixture, pace: Pace, archive: Archive) -> Result<Self, MatchError> {
        let (mut source, mut story, mut marks) =
            (Source::start(fixture, 0, Runner::Threads)?, Story::new(fixture), Marks::default());
        source.play_ahead().into_iter().for_each(|tick| marks.note(tick));
        source.take()?.into_iter().for_each(|(tick, workings)| story.add(tick, workings));
        let projector = Projector::new(story, marks, pace, Instant::now());
        Self::start(projector, fixture.clone(), Status::Playing, Some(source), Some(archive))
    }

    /// From the kick-off.
    pub fn replay(recording: Recording, pace: Pace) -> Result<Self, MatchError> {
        let (fixture, mut marks) = (recording.fixture().clone(), Marks::default());
        let mut story = Story::new(&fixture);
        story.reel = recording.reel().clone();
        let ending = Ending::of(recording, None, |tick| {
            story.note(tick);
            marks.note(tick);
        });
        let mut projector = Projector::new(story, marks, pace, Instant::now());
        projector.complete(Instant::now());
        Self::start(projector, fixture, Status::Finished(Arc::new(ending)), None, None)
    }

    fn start(
        projector: Projector,
        fixture: Fixture,
        status: Status,
        source: Option<Source>,
        archive: Option<Archive>,
    ) -> Result<Self, MatchError> {
        let state = State { projector, fixture: Arc::new(fixture), status, rewind: false, nudges: 0, leaving: false };
        let shared = Arc::new(Shared { state: Mutex::new(state), ordered: Condvar::new() });
        let pacer = Pacer { shared: Arc::clone(&shared), source, archive };
        Ok(Self { shared, pacer: Some(thread::Builder::new().name("pacer".to_owned()).spawn(move || pacer.run())?) })
    }

    /// `None` only if the reel cannot be read back.
    pub fn look(&self, chronicle: &mut Chronicle) -> Option<Moment> {
        let (state, now) = (&mut *self.shared.state.lock(), Instant::now());
        let projector = &mut state.projector;
        let (at, held) = (projector.at(), projector.held());
        let next_in = match state.status {
            Status::Skipping | Status::Closing => Some(Duration::ZERO),
            _ if state.nudges > 0 => Some(Duration::ZERO),
            _ => projector.due().map(|due| due.saturating_duration_since(now)),
        };
        let story = &mut projector.story;
        chronicle.lines.extend(story.lines.iter().skip(chronicle.lines.len()).cloned());
        chronicle.bench.extend(story.bench.iter().skip(chronicle.bench.len()).cloned());
        chronicle.periods.clone_from(&story.periods);
        Some(Moment {
            fixture: Arc::clone(&state.fixture),
            earlier: (at.saturating_sub(EARLIER_FRAMES)..at).filter_map(|tick| story.frame(tick)).collect(),
            frame: story.frame(at)?,
            board: story.frame(held)?,
            statistics: story.statistics(held),
            furthest: story.frame(story.furthest())?,
            workings: story.workings(at),
            collisions: story.collisions(at).take(LATEST_COLLISIONS).collect(),
            progress: projector.progress(now),
            in_passage: projector.in_passage(),
            paused: projector.is_paused(),
            speed: projector.speed(),
            next_in,
            status: state.status.clone(),
        })
    }

    /// All that has been shown.
    pub fn reel(&self) -> Reel {
        self.shared.state.lock().projector.story.reel.clone()
    }

    pub fn set_pace(&self, pace: Pace) {
        self.change(|state, now| state.projector.set_pace(pace, now));
    }

    pub fn set_paused(&self, paused: bool) {
        self.change(|state, now| state.projector.set_paused(paused, now));
    }

    /// No further than has been shown.
    pub fn seek(&self, tick: u32) {
        self.change(|state, now| state.projector.seek(tick, now));
    }

    /// Pauses, one tick on or one back.
    pub fn step(&self, forward: bool) {
        self.change(|state, now| {
            let (at, projector) = (state.projector.at(), &mut state.projector);
            projector.set_paused(true, now);
            projector.seek(if forward { at + 1 } else { at.saturating_sub(1) }, now);
            state.nudges += u32::from(forward && projector.at() == at && !projector.has_run_out());
        });
    }

    /// Plays these ticks, and then comes back.
    pub fn show_passage(&self, ticks: RangeInclusive<u32>) {
        self.change(|state, now| state.projector.show_passage(ticks, now));
    }

    pub fn end_passage(&self) {
        self.change(|state, now| state.projector.end_passage(now));
    }

    /// Starts running to the end, even if paused, and returns at once.
    pub fn skip_to_end(&self) {
        self.change(|state, now| {
            state.projector.seek(u32::MAX, now);
            if matches!(state.status, Status::Playing) {
                (state.status, state.rewind) = (Status::Skipping, true);
            }
        });
    }

    /// Gives a live order as of the furthest tick shown, unless the match is over.
    pub fn order(&self, side: Side, call: Call) {
        self.change(|state, _| {
            if matches!(state.status, Status::Playing) {
                let order = LiveOrder::new(state.projector.story.furthest(), side, call);
                Arc::make_mut(&mut state.fixture).orders.push(order);
                state.rewind = true;
            }
        });
    }

    fn change(&self, change: impl FnOnce(&mut State, Instant)) {
        change(&mut self.shared.state.lock(), Instant::now());
        self.shared.ordered.notify_one();
    }
}

impl State {
    fn fail(&mut self, reason: String, now: Instant) {
        (self.status, self.rewind, self.nudges) = (Status::Failed(reason), false, 0);
        self.projector.complete(now);
    }
}

impl Drop for Viewing {
    fn drop(&mut self) {
        self.change(|state, _| state.leaving = true);
        // A pacer that failed has already said so in the status.
        self.pacer.take().map(JoinHandle::join);
    }
}
