//! A whole match on each runner. An element is a second of the match, so `elem/s` is times real time.

use std::error::Error;
use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, SamplingMode, Throughput};
use touchline::club::TeamSheet;
use touchline::engine::{Fixture, Match, MatchError, Outcome, Runner, TICKS_PER_SECOND};
use touchline::formats::sample_teams;

/// The fewest that criterion allows; one match on threads takes seconds.
const SAMPLES: usize = 10;

fn play(fixture: &Fixture, runner: Runner) -> Result<Outcome, MatchError> {
    Match::start(black_box(fixture), runner)?.finish(|_| {})
}

fn main() -> Result<(), Box<dyn Error>> {
    let teams = sample_teams();
    let fixture = Fixture::new(TeamSheet::new(&teams[0], None)?, TeamSheet::new(&teams[1], None)?, 1);
    let outcome = play(&fixture, Runner::Inline)?;

    let mut criterion = Criterion::default().warm_up_time(Duration::from_secs(1)).configure_from_args();
    let mut group = criterion.benchmark_group("match");
    group.sample_size(SAMPLES).sampling_mode(SamplingMode::Flat);
    group.throughput(Throughput::Elements((outcome.ticks / TICKS_PER_SECOND).into()));
    for (name, runner) in [("inline", Runner::Inline), ("threads", Runner::Threads)] {
        // A match that broke off early would pass for a fast one.
        group.bench_function(name, |bencher| bencher.iter(|| assert_eq!(play(&fixture, runner).ok(), Some(outcome))));
    }
    group.finish();
    criterion.final_summary();
    Ok(())
}
