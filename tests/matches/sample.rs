//! Seeded matches through the checker: a few of each kind always, and a thousand on request.

use std::env;

use rayon::prelude::*;
use touchline::engine::{Fixture, Runner};
use touchline::formats::TrackingWriter;

use crate::checker::event::What;
use crate::checker::record::read_tracking;
use crate::fixtures::{SHOOTOUT, brawl, league, meddling, stalemate};
use crate::played::Played;

/// The matches must be lawful, and one at least must hold the event that their kind is there for.
#[track_caller]
fn assert_lawful(fixtures: impl IntoParallelIterator<Item = Fixture>, wanted: impl Fn(What) -> bool + Sync) {
    let played = fixtures.into_par_iter().map(|fixture| Played::inline(&fixture));
    let (report, seen): (String, Vec<_>) = played.map(|played| (played.report(), played.has(&wanted))).unzip();
    assert!(report.is_empty(), "\n{report}");
    assert!(seen.contains(&true), "none of the matches had the event that they are played for");
}

fn seeds(count: u64, fixture: impl Fn(u64) -> Fixture) -> Vec<Fixture> {
    (0..count).map(fixture).collect()
}

#[test]
fn the_sample_teams_keep_the_laws() {
    assert_lawful(seeds(8, league), |what| matches!(what, What::Goal { .. }));
}

#[test]
fn hard_tacklers_with_no_bench_keep_the_laws() {
    assert_lawful(seeds(10, brawl), What::is_sending_off);
}

#[test]
fn knockouts_keep_the_laws() {
    SHOOTOUT.assert_lawful();
    assert_lawful(seeds(4, |seed| stalemate(100 + seed)), |what| matches!(what, What::Substitution { .. }));
}

#[test]
fn strategies_that_ask_the_impossible_keep_the_laws() {
    assert_lawful(seeds(6, meddling), |what| what == What::OrderSkipped);
}

#[test]
fn the_tracking_file_holds_what_the_checker_is_shown() {
    let mut csv = Vec::new();
    let mut writer = TrackingWriter::new(&mut csv).unwrap();
    let mut played = Played::watched(&league(8), Runner::Inline, |tick| writer.record(tick).unwrap());
    writer.finish().unwrap();
    let shown = std::mem::replace(&mut played.record.tracking, read_tracking(&csv));
    assert_eq!(played.record.tracking.len(), shown.len());
    assert_eq!(played.record.tracking.iter().zip(&shown).find(|(read, shown)| read != shown), None);
    played.assert_lawful();
}

#[test]
#[ignore = "takes minutes; TOUCHLINE_MATCHES sets how many matches"]
fn a_thousand_matches_keep_the_laws() {
    let count = env::var("TOUCHLINE_MATCHES").map_or(1000, |count| count.parse().expect("a number of matches"));
    let kinds = [league, brawl, league, meddling, stalemate];
    let fixture = |nth: u64| kinds[nth as usize % kinds.len()](1000 + nth);
    assert_lawful(seeds(count, fixture), |what| matches!(what, What::Goal { .. }));
}
