//! The barrier between the steps of a tick.
//!
//! Unlike `std::sync::Barrier` it wakes only those who act in the next step, its party can change,
//! and it can be broken so that nobody is left waiting.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};
use std::sync::{Condvar, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

/// How many times a thread yields before it sleeps. A step takes microseconds, so yielding is far
/// cheaper than being woken, but a paced or paused match must sleep.
const YIELDS: u32 = 40;
/// A tick slower than this means that other programs want the cores, and a yield gives one away for a
/// whole time slice; or that the match is paced. Either way, sleeping at once is better.
const SLOW_TICK: Duration = Duration::from_micros(1500);
/// For how many ticks threads then sleep at once, before they try yielding again.
const TICKS_WITHOUT_YIELDING: u64 = 100;
const BROKEN: u64 = u64::MAX;

#[derive(Clone, Copy)]
pub enum Step {
    Bid,
    Move,
    Ball,
    Referee,
}

const STEPS: u64 = 4;

/// The match is over, was left, or has failed.
pub struct Broken;

#[derive(Default)]
pub struct Barrier {
    /// `tick × STEPS + step`, of the step under way.
    turn: AtomicU64,
    /// Those who have yet to finish it.
    working: AtomicUsize,
    players: AtomicUsize,
    /// The tick until which nobody yields.
    no_yielding_until: AtomicU64,
    opened: Mutex<Option<Instant>>,
    /// For each step, how many sleep until it, and what wakes them.
    sleepers: [(Mutex<usize>, Condvar); STEPS as usize],
}

impl Barrier {
    /// Starts a tick for this many players. The referee calls it in place of [`Self::finish`].
    pub fn open(&self, tick: u32, players: usize) {
        let (tick, now) = (u64::from(tick), Instant::now());
        let before = self.opened.lock().unwrap_or_else(PoisonError::into_inner).replace(now);
        if before.is_some_and(|before| now - before > SLOW_TICK) {
            self.no_yielding_until.store(tick + TICKS_WITHOUT_YIELDING, SeqCst);
        }
        self.players.store(players, SeqCst);
        self.begin(tick * STEPS, players);
    }

    pub fn wait_for(&self, tick: u32, step: Step) -> Result<(), Broken> {
        let turn = u64::from(tick) * STEPS + step as u64;
        let early = || self.turn.load(SeqCst) < turn;
        let mut yields = if u64::from(tick) < self.no_yielding_until.load(SeqCst) { 0 } else { YIELDS };
        while early() && yields > 0 {
            thread::yield_now();
            yields -= 1;
        }
        if early() {
            let (count, condvar) = &self.sleepers[step as usize];
            let mut count = count.lock().unwrap_or_else(PoisonError::into_inner);
            *count += 1;
            *condvar.wait_while(count, |_| early()).unwrap_or_else(PoisonError::into_inner) -= 1;
        }
        self.check()
    }

    /// Fails once it has been aborted.
    pub fn check(&self) -> Result<(), Broken> {
        if self.turn.load(SeqCst) == BROKEN { Err(Broken) } else { Ok(()) }
    }

    /// The last to finish a step begins the next.
    pub fn finish(&self, tick: u32, step: Step) {
        if self.working.fetch_sub(1, SeqCst) == 1 {
            let party = if matches!(step, Step::Bid) { self.players.load(SeqCst) } else { 1 };
            self.begin(u64::from(tick) * STEPS + step as u64 + 1, party);
        }
    }

    /// Makes every wait fail, now and from now on.
    pub fn abort(&self) {
        self.turn.store(BROKEN, SeqCst);
        (0..STEPS).for_each(|step| self.wake(step));
    }

    fn begin(&self, turn: u64, party: usize) {
        self.working.store(party, SeqCst);
        self.turn.fetch_max(turn, SeqCst);
        self.wake(turn % STEPS);
    }

    fn wake(&self, step: u64) {
        let (count, condvar) = &self.sleepers[step as usize];
        // Taking the lock orders this after any sleeper's last look at the turn.
        let asleep = *count.lock().unwrap_or_else(PoisonError::into_inner);
        if asleep > 0 {
            condvar.notify_all();
        }
    }
}
