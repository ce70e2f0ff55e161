//! When the next tick is due.

use std::time::{Duration, Instant};

/// The most time that is made up after a delay, so that a match does not race after a hiccup.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(250);

/// A clock that counts ticks at a rate that can change.
#[derive(Clone, Copy, Debug)]
pub(super) struct Playhead {
    /// Ticks a second; 0 while paused.
    rate: f64,
    /// How much of the latest tick's time had passed at `since`.
    progress: f64,
    since: Instant,
}

impl Playhead {
    pub fn new(rate: f64, now: Instant) -> Self {
        Self { rate, progress: 0.0, since: now }
    }

    /// Standing still, with the next tick due as soon as it moves.
    pub fn arrived(now: Instant) -> Self {
        Self { rate: 0.0, progress: 1.0, since: now }
    }

    /// How much of the latest tick's time has passed, 0–1.
    pub fn progress(&self, now: Instant) -> f64 {
        self.elapsed(now).min(1.0)
    }

    /// When the next tick is due; `None` while paused.
    pub fn due(&self) -> Option<Instant> {
        (self.rate > 0.0).then(|| self.since + Duration::from_secs_f64((1.0 - self.progress).max(0.0) / self.rate))
    }

    /// Counts a tick as shown. Lateness is carried over, so that the pace does not drift.
    pub fn step(&mut self, now: Instant) {
        let late = (self.elapsed(now) - 1.0).clamp(0.0, self.rate * LONGEST_CATCH_UP.as_secs_f64());
        (self.progress, self.since) = (late, now);
    }

    /// Carries on from where it is, owing nothing from the old rate.
    pub fn set_rate(&mut self, rate: f64, now: Instant) {
        if rate != self.rate {
            *self = Self { rate, progress: self.progress(now), since: now };
        }
    }

    fn elapsed(&self, now: Instant) -> f64 {
        self.progress + now.saturating_duration_since(self.since).as_secs_f64() * self.rate
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ms(millis: u64) -> Duration {
        Duration::from_millis(millis)
    }

    /// Shows every tick that is due at `now`, and counts them.
    fn catch_up(playhead: &mut Playhead, now: Instant) -> usize {
        std::iter::from_fn(|| playhead.due().filter(|&due| due <= now).map(|_| playhead.step(now))).count()
    }

    #[test]
    fn waking_late_loses_no_time() {
        let start = Instant::now();
        let mut playhead = Playhead::new(10.0, start);
        let shown: usize = (1..=465).map(|wake| catch_up(&mut playhead, start + ms(130 * wake))).sum();
        assert_eq!(shown, 604, "60.45 s at a tick every 100 ms");
    }

    #[test]
    fn a_long_sleep_is_not_made_up() {
        let start = Instant::now();
        assert_eq!(catch_up(&mut Playhead::new(10.0, start), start + ms(3_600_000)), 3);
    }

    #[test]
    fn a_pause_holds_its_place_within_a_tick() {
        let start = Instant::now();
        let mut playhead = Playhead::new(8.0, start);
        playhead.set_rate(0.0, start + Duration::from_micros(62_500));
        assert_eq!((playhead.due(), playhead.progress(start + ms(9000))), (None, 0.5));
        playhead.set_rate(4.0, start + ms(9000));
        assert_eq!(playhead.due(), Some(start + ms(9125)));
    }
}
