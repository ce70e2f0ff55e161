//! What a thread spends its time on, by the wall clock. Play does not depend on it.

use std::time::Instant;

use arrayvec::ArrayVec;
use parking_lot::{Mutex, MutexGuard};
use touchline_text::t;

/// Work first, and then the ways of waiting.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    Decide,
    /// Only with the locks off: looking whether cells are free.
    Check,
    Move,
    Ball,
    Referee,
    WaitForLock,
    WaitAtBarrier,
    Sleep,
}

impl Activity {
    pub fn label(self) -> &'static str {
        match self {
            Self::Decide => t!("engine-activity-decide"),
            Self::Check => t!("engine-activity-check"),
            Self::Move => t!("engine-activity-move"),
            Self::Ball => t!("engine-activity-ball"),
            Self::Referee => t!("engine-activity-referee"),
            Self::WaitForLock => t!("engine-activity-wait-for-lock"),
            Self::WaitAtBarrier => t!("engine-activity-wait-at-barrier"),
            Self::Sleep => t!("engine-activity-sleep"),
        }
    }

    /// As an exported trace names it, whatever the language.
    pub fn words(self) -> &'static str {
        match self {
            Self::Decide => "decide",
            Self::Check => "check",
            Self::Move => "move",
            Self::Ball => "ball",
            Self::Referee => "referee",
            Self::WaitForLock => "wait for a lock",
            Self::WaitAtBarrier => "wait at the barrier",
            Self::Sleep => "sleep",
        }
    }
}

/// In microseconds from the start of its tick.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub activity: Activity,
    pub from: f32,
    pub to: f32,
}

#[derive(Clone, Debug, Default)]
pub struct ThreadTime {
    /// Of one tick, in order. A player usually has five; any beyond the room count only in the totals.
    pub spans: ArrayVec<Span, 12>,
    /// In seconds since the thread started. The time between ticks, as in a pause, is left out.
    pub worked: f64,
    pub waited_for_locks: f64,
    pub waited_at_barrier: f64,
}

impl ThreadTime {
    /// The first in its tick.
    pub fn span_of(&self, activity: Activity) -> Option<Span> {
        self.spans.iter().copied().find(|span| span.activity == activity)
    }
}

/// One thread's. The referee's thread collects it.
#[derive(Default)]
pub struct Stopwatch(Mutex<Laps>);

#[derive(Default)]
struct Laps {
    /// When each activity began. The last is still going on.
    begun: Vec<(Activity, Instant)>,
    totals: ThreadTime,
}

impl Stopwatch {
    /// Ends what the thread was doing, and gives that.
    pub fn begin(&self, activity: Activity) -> Option<Activity> {
        let begun = &mut self.0.lock().begun;
        let before = begun.last().map(|&(before, _)| before);
        begun.extend((before != Some(activity)).then(|| (activity, Instant::now())));
        before
    }

    /// Takes a lock, and notes the wait if another thread has it.
    pub fn lock<'a, T>(&self, mutex: &'a Mutex<T>) -> MutexGuard<'a, T> {
        mutex.try_lock().unwrap_or_else(|| {
            let (before, guard) = (self.begin(Activity::WaitForLock), mutex.lock());
            before.and_then(|activity| self.begin(activity));
            guard
        })
    }

    /// For a substitute's thread.
    pub fn reset(&self) {
        *self.0.lock() = Laps::default();
    }

    /// What the thread has done in the tick that began at `opened`.
    pub fn collect(&self, opened: Instant) -> ThreadTime {
        let (Laps { begun, totals }, now) = (&mut *self.0.lock(), Instant::now());
        let micros = |at: Instant| at.saturating_duration_since(opened).as_secs_f32() * 1e6;
        let ends = begun.iter().skip(1).map(|&(_, at)| at).chain([now]);
        let span = |(&(activity, from), to)| Span { activity, from: micros(from), to: micros(to) };
        totals.spans.clear();
        for span @ Span { activity, from, to } in begun.iter().zip(ends).map(span).filter(|span| span.to > 0.0) {
            _ = totals.spans.try_push(span);
            let total = match activity {
                Activity::Sleep => continue,
                Activity::WaitForLock => &mut totals.waited_for_locks,
                Activity::WaitAtBarrier => &mut totals.waited_at_barrier,
                _ => &mut totals.worked,
            };
            *total += f64::from(to - from) / 1e6;
        }
        begun.drain(..begun.len().saturating_sub(1));
        begun.iter_mut().for_each(|(_, since)| *since = now);
        totals.clone()
    }
}

#[test]
fn a_lock_that_another_thread_holds_is_waited_for_and_a_free_one_is_not() {
    let (stopwatch, mutex, opened) = (Stopwatch::default(), Mutex::new(()), Instant::now());
    stopwatch.begin(Activity::Move);
    let held = stopwatch.lock(&mutex);
    std::thread::scope(|scope| {
        scope.spawn(|| drop(stopwatch.lock(&mutex)));
        while stopwatch.0.lock().begun.len() < 2 {
            std::thread::yield_now();
        }
        drop(held);
    });
    let time = stopwatch.collect(opened);
    let activities = Vec::from_iter(time.spans.iter().map(|span| span.activity));
    assert_eq!(activities, [Activity::Move, Activity::WaitForLock, Activity::Move]);
    assert!(time.waited_for_locks > 0.0 && time.waited_at_barrier == 0.0);
}
