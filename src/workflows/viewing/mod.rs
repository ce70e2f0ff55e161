//! A match on show, live or from its recording.
//!
//! A thread of its own moves the picture on when it is due, and sleeps in between. A screen only
//! looks, so the match keeps its pace however rarely that is.

mod coaching;
mod live_engine;
mod nearby_ticks;
mod pace;
mod pacer;
mod playback;
mod playhead;
mod shown_ticks;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};
use touchline_text::Language;

use self::coaching::Coaching;
use self::live_engine::LiveEngine;
pub use self::nearby_ticks::NearbyTicks;
use self::pace::PaceHints;
pub use self::pace::{AFTERMATH, BUILD_UP, Pace};
use self::pacer::Pacer;
use self::playback::Playback;
use self::shown_ticks::ShownTicks;
use crate::analysis::advice::Remark;
use crate::analysis::report::MatchReport;
use crate::analysis::{Line, Statistics};
use crate::engine::{
    Call, Collision, Event, Fixture, Frame, LiveOrder, Match, MatchError, Runner, Side, SideAsOrdered, Tick, TickTrace,
};
use crate::formats::{Frames, Recording};
use crate::store::MatchId;

const LATEST_COLLISIONS: usize = 4;

/// Stores a finished match, or says why it could not.
pub type SaveFn = Box<dyn FnOnce(&Recording) -> Result<MatchId, String> + Send>;

/// How far the match itself has got, whatever is on show.
#[derive(Clone, Debug)]
pub enum Status {
    Playing,
    /// Running to the end as fast as it can.
    Skipping,
    /// Over, and being stored.
    Closing,
    Finished(Arc<FinishedMatch>),
    /// The engine stopped, for this reason.
    Failed(String),
}

/// A match that is over.
#[derive(Debug)]
pub struct FinishedMatch {
    pub recording: Recording,
    pub report: MatchReport,
    /// `None` unless it has just been played.
    pub stored: Option<Result<MatchId, String>>,
}

impl FinishedMatch {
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
    pub nearby: NearbyTicks,
    /// How much of the way from the frame before to `frame` has passed, 0–1.
    pub progress: f32,
    /// Whether the pitch is showing a passage again.
    pub in_passage: bool,
    /// If that is a goal's replay, the end of the pitch at which it is scored: the sign of x.
    pub replayed_end: Option<f32>,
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
    pub trace: Option<Arc<TickTrace>>,
    /// The latest few up to `frame`, each with its tick, newest first.
    pub collisions: Vec<(u32, Collision)>,
}

/// What has happened up to the furthest tick shown. A screen keeps one, and each look adds to it.
#[derive(Clone, Debug, Default)]
pub struct MatchLog {
    pub lines: Vec<Line>,
    /// The switches' statuses, the live orders, the substitutions and the cards.
    pub bench: Vec<Event>,
    /// The tick at which each period began.
    pub periods: Vec<u32>,
    /// The assistants', in a live match.
    pub remarks: Vec<Remark>,
    /// The report as it stood at the latest interval of a live match.
    pub interval: Option<Arc<MatchReport>>,
    /// That of the lines and the remarks.
    language: Option<Language>,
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
    playback: Playback,
    fixture: Arc<Fixture>,
    status: Status,
    /// `None` once it takes no more orders.
    coaching: Option<Coaching>,
    /// Whether what the engine has played ahead must be played anew.
    rewind: bool,
    /// Single steps that are owed.
    pending_steps: u32,
    leaving: bool,
}

impl Viewing {
    /// Kicks off on the threaded runner. The match goes to `save` if it is finished.
    pub fn live(fixture: &Fixture, pace: Pace, save: SaveFn) -> Result<Self, MatchError> {
        let (mut live_engine, mut shown_ticks, mut hints) = (
            LiveEngine::start(Match::start(fixture, Runner::Inline)?, Runner::Threads)?,
            ShownTicks::new(fixture),
            PaceHints::default(),
        );
        live_engine.play_ahead().into_iter().for_each(|tick| hints.note(tick));
        let first = live_engine.take()?;
        let coaching = first.as_ref().and_then(|(tick, _)| Coaching::at_the_kick_off(fixture, tick));
        first.into_iter().for_each(|(tick, trace)| shown_ticks.add(tick, trace));
        let playback = Playback::new(shown_ticks, hints, pace, Instant::now());
        Self::start(playback, fixture.clone(), Status::Playing, coaching, Some((live_engine, save)))
    }

    /// From the kick-off.
    pub fn replay(recording: Recording, pace: Pace) -> Result<Self, MatchError> {
        let (fixture, mut hints) = (recording.fixture().clone(), PaceHints::default());
        let mut shown_ticks = ShownTicks::new(&fixture);
        shown_ticks.frames = recording.frames().clone();
        let ending = FinishedMatch::of(recording, None, |tick| {
            shown_ticks.note(tick);
            hints.note(tick);
        });
        let mut playback = Playback::new(shown_ticks, hints, pace, Instant::now());
        playback.complete(Instant::now());
        Self::start(playback, fixture, Status::Finished(Arc::new(ending)), None, None)
    }

    fn start(
        playback: Playback,
        fixture: Fixture,
        status: Status,
        coaching: Option<Coaching>,
        live: Option<(LiveEngine, SaveFn)>,
    ) -> Result<Self, MatchError> {
        let (live_engine, save) = live.unzip();
        let state = State {
            playback,
            fixture: Arc::new(fixture),
            status,
            coaching,
            rewind: false,
            pending_steps: 0,
            leaving: false,
        };
        let shared = Arc::new(Shared { state: Mutex::new(state), ordered: Condvar::new() });
        let pacer = Pacer { shared: Arc::clone(&shared), live_engine, save };
        Ok(Self { shared, pacer: Some(thread::Builder::new().name("pacer".to_owned()).spawn(move || pacer.run())?) })
    }

    /// `None` only if the frames cannot be read back.
    pub fn look(&self, log: &mut MatchLog) -> Option<Moment> {
        let (state, now) = (&mut *self.shared.state.lock(), Instant::now());
        let playback = &mut state.playback;
        let (at, held, replayed_goal) = (playback.at(), playback.held(), playback.replayed_goal());
        let next_in = match state.status {
            Status::Skipping | Status::Closing => Some(Duration::ZERO),
            _ if state.pending_steps > 0 => Some(Duration::ZERO),
            _ => playback.due().map(|due| due.saturating_duration_since(now)),
        };
        let shown_ticks = &mut playback.shown_ticks;
        shown_ticks.follow_language(&state.fixture);
        if log.language.replace(Language::current()) != log.language {
            log.lines.clear();
            log.remarks.clear();
        }
        log.lines.extend(shown_ticks.lines.iter().skip(log.lines.len()).cloned());
        log.bench.extend(shown_ticks.bench.iter().skip(log.bench.len()).cloned());
        log.periods.clone_from(&shown_ticks.periods);
        if let Some(coaching) = &state.coaching {
            log.remarks.extend(coaching.remarks().iter().skip(log.remarks.len()).cloned());
            log.interval.clone_from(&coaching.interval);
        }
        Some(Moment {
            replayed_end: replayed_goal.and_then(|goal| shown_ticks.frame(goal)).map(|frame| frame.ball.x.signum()),
            fixture: Arc::clone(&state.fixture),
            nearby: shown_ticks.nearby(at)?,
            frame: shown_ticks.frame(at)?,
            board: shown_ticks.frame(held)?,
            statistics: shown_ticks.statistics(held),
            furthest: shown_ticks.frame(shown_ticks.furthest())?,
            trace: shown_ticks.trace(at),
            collisions: shown_ticks.collisions(at).take(LATEST_COLLISIONS).collect(),
            progress: playback.progress(now),
            in_passage: playback.in_passage(),
            paused: playback.is_paused(),
            speed: playback.speed(),
            next_in,
            status: state.status.clone(),
        })
    }

    /// With the orders given so far and then `further` ones; `None` unless it still takes orders.
    pub fn side_as_ordered(&self, side: Side, further: &[Call]) -> Option<SideAsOrdered> {
        let state = self.shared.state.lock();
        Some(state.coaching.as_ref()?.checkpoint.side_as_ordered(&state.fixture, side, further))
    }

    /// By shirt, while it takes orders.
    pub fn ratings(&self, side: Side) -> BTreeMap<u8, f32> {
        let state = self.shared.state.lock();
        let lines = state.coaching.iter().flat_map(|coaching| coaching.report.players(side));
        lines.map(|line| (line.number, line.rating())).collect()
    }

    /// All that has been shown.
    pub fn frames(&self) -> Frames {
        self.shared.state.lock().playback.shown_ticks.frames.clone()
    }

    pub fn set_pace(&self, pace: Pace) {
        self.change(|state, now| state.playback.set_pace(pace, now));
    }

    pub fn set_paused(&self, paused: bool) {
        self.change(|state, now| state.playback.set_paused(paused, now));
    }

    /// No further than has been shown.
    pub fn seek(&self, tick: u32) {
        self.change(|state, now| state.playback.seek(tick, now));
    }

    /// Pauses, one tick on or one back.
    pub fn step(&self, forward: bool) {
        self.change(|state, now| {
            let (at, playback) = (state.playback.at(), &mut state.playback);
            playback.set_paused(true, now);
            playback.seek(if forward { at + 1 } else { at.saturating_sub(1) }, now);
            state.pending_steps += u32::from(forward && playback.at() == at && !playback.has_run_out());
        });
    }

    /// Plays these ticks, and then comes back.
    pub fn show_passage(&self, ticks: RangeInclusive<u32>) {
        self.change(|state, now| state.playback.show_passage(ticks, now));
    }

    pub fn end_passage(&self) {
        self.change(|state, now| state.playback.end_passage(now));
    }

    /// Starts running to the end, even if paused, and returns at once.
    pub fn skip_to_end(&self) {
        self.change(|state, now| {
            state.playback.seek(u32::MAX, now);
            if matches!(state.status, Status::Playing) {
                (state.status, state.rewind) = (Status::Skipping, true);
            }
        });
    }

    /// Gives live orders as of the furthest tick shown, unless the match is over.
    pub fn order(&self, side: Side, calls: impl IntoIterator<Item = Call>) {
        self.change(|state, _| {
            if matches!(state.status, Status::Playing) {
                let tick = state.playback.shown_ticks.furthest();
                let orders = calls.into_iter().map(|call| LiveOrder::new(tick, side, call));
                Arc::make_mut(&mut state.fixture).orders.extend(orders);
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
        (self.status, self.rewind, self.pending_steps) = (Status::Failed(reason), false, 0);
        self.coaching = None;
        self.playback.complete(now);
    }
}

impl Drop for Viewing {
    fn drop(&mut self) {
        self.change(|state, _| state.leaving = true);
        // A pacer that failed has already said so in the status.
        self.pacer.take().map(JoinHandle::join);
    }
}
