//! Matches played side by side, and handed back in order.

use std::collections::VecDeque;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use crossbeam::channel;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::{LabError, Seeds};

/// How many matches may be queued or waiting their turn for each job: enough that a long match
/// keeps no core idle.
const AHEAD_PER_JOB: usize = 4;

/// Asks a lab, from any thread, to stop once the matches under way are played.
#[derive(Clone, Debug, Default)]
pub struct Stop(pub Arc<AtomicBool>);

impl Stop {
    pub fn request(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    pub fn is_requested(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

/// At the pace so far; `None` before there is one.
pub fn time_left(share_done: f64, elapsed: Duration) -> Option<Duration> {
    Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 - share_done) / share_done).ok()
}

/// The threads that play matches.
pub struct Lab {
    pool: ThreadPool,
    progress: Box<dyn Fn(u64, u64)>,
    pub stop: Stop,
}

impl Lab {
    /// `jobs` defaults to one for each core. `progress` is told how many of a run's matches are done,
    /// and of how many, as the run starts and after each. A run that ends early is said to be done.
    pub fn new(jobs: Option<NonZero<usize>>, progress: impl Fn(u64, u64) + 'static) -> Result<Self, LabError> {
        let jobs = jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, NonZero::get);
        let pool = ThreadPoolBuilder::new().num_threads(jobs).thread_name(|job| format!("lab-{job}")).build()?;
        Ok(Self { pool, progress: Box::new(progress), stop: Stop::default() })
    }

    /// Calls `play` with each seed on the lab's threads, and `take` with each result on the caller's.
    /// Results come in seed order, so even sums of floats do not depend on the number of jobs. The
    /// first error, in that order, ends the run. So does a stop, which leaves the first seeds without a gap.
    pub fn run<T: Send, E: Send>(
        &self,
        seeds: Seeds,
        play: impl Fn(u64) -> Result<T, E> + Sync,
        take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        self.each(seeds.matches().into(), |nth| play(seeds.first() + nth), take)
    }

    /// As [`Self::run`], for the numbers below `count`.
    pub fn each<T: Send, E: Send>(
        &self,
        count: u64,
        play: impl Fn(u64) -> Result<T, E> + Sync,
        mut take: impl FnMut(T) -> Result<(), E>,
    ) -> Result<(), E> {
        let (play, called_off) = (&play, &AtomicBool::new(false));
        let ahead = AHEAD_PER_JOB * self.pool.current_num_threads();
        (self.progress)(0, count);
        self.pool.in_place_scope_fifo(|scope| {
            let mut starts = (0..count).map(|nth| {
                let (sender, result) = channel::bounded(1);
                scope.spawn_fifo(move |_| {
                    if !called_off.load(Ordering::Relaxed) {
                        // Nobody listens once the run has ended early.
                        let _ = sender.send(play(nth));
                    }
                });
                result
            });
            let mut waiting: VecDeque<_> = starts.by_ref().take(ahead).collect();
            let mut done = 0;
            // A match that panics sends nothing, and the scope passes its panic on.
            let results = std::iter::from_fn(|| {
                let result = waiting.pop_front().filter(|_| !self.stop.is_requested())?.recv().ok()?;
                waiting.extend(starts.next());
                Some(result)
            });
            let ending = results.into_iter().try_for_each(|result| {
                take(result?)?;
                done += 1;
                (self.progress)(done, count);
                Ok(())
            });
            called_off.store(true, Ordering::Relaxed);
            if done < count {
                (self.progress)(count, count);
            }
            ending
        })
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;
    use std::rc::Rc;
    use std::sync::atomic::AtomicU64;

    use super::*;

    fn lab(jobs: usize) -> Lab {
        Lab::new(NonZero::new(jobs), |_, _| {}).unwrap()
    }

    fn seeds(first: u64, matches: u32) -> Seeds {
        Seeds::new(first, matches).unwrap()
    }

    #[test]
    fn results_come_in_seed_order_however_long_each_takes() {
        for jobs in [1, 2, 7] {
            let mut taken = Vec::new();
            let play = |seed| {
                std::thread::sleep(Duration::from_millis(seed * 7 % 4));
                Ok::<_, ()>(seed)
            };
            let take = |seed| {
                taken.push(seed);
                Ok(())
            };
            lab(jobs).run(seeds(5, 40), play, take).unwrap();
            assert_eq!(taken, Vec::from_iter(5..45));
        }
    }

    #[test]
    fn a_slow_reader_holds_the_jobs_back_and_its_error_ends_the_run() {
        let played = AtomicU64::new(0);
        let play = |_| Ok(played.fetch_add(1, Ordering::Relaxed));
        let take = |_| {
            std::thread::sleep(Duration::from_millis(50));
            Err("the disk is full")
        };
        assert_eq!(lab(2).run(seeds(0, u32::MAX), play, take), Err("the disk is full"));
        assert!(played.into_inner() <= 2 * AHEAD_PER_JOB as u64 + 1);
    }

    #[test]
    fn a_stop_keeps_the_first_seeds_and_no_later_run_plays() {
        let (lab, mut taken) = (lab(3), Vec::new());
        let mut take = |seed| {
            taken.push(seed);
            if seed == 7 {
                lab.stop.request();
            }
            Ok::<_, ()>(())
        };
        for first in [5, 100] {
            lab.run(seeds(first, 1000), Ok, &mut take).unwrap();
        }
        assert_eq!(taken, [5, 6, 7]);
    }

    #[test]
    fn the_lowest_seed_that_fails_is_the_one_reported() {
        let play = |seed| if seed >= 12 { Err(seed) } else { Ok(()) };
        assert_eq!(lab(4).run(seeds(0, 100), play, Ok), Err(12));
    }

    #[test]
    #[should_panic(expected = "burst ball")]
    fn a_panic_is_passed_on() {
        let _ = lab(2).run(seeds(0, 100), |seed| if seed == 3 { panic!("burst ball") } else { Ok::<_, ()>(()) }, Ok);
    }

    #[test]
    fn progress_goes_from_none_to_all() {
        let told = Rc::new(RefCell::new(Vec::new()));
        let log = Rc::clone(&told);
        let lab = Lab::new(None, move |done, of| log.borrow_mut().push((done, of))).unwrap();
        lab.run(seeds(9, 2), |_| Ok::<_, ()>(()), Ok).unwrap();
        assert_eq!(*told.borrow(), [(0, 2), (1, 2), (2, 2)]);
    }
}
