//! Plays a fixture and keeps what its exports would hold.

use std::collections::BTreeSet;

use glam::{vec2, vec3};
use touchline::engine::{self, Fixture, Frame, Match, Outcome, Runner, Tick};
use touchline::formats::EventsWriter;

use crate::checker::event::{Side, What};
use crate::checker::record::{Moment, Record, Scoreline, read_events};
use crate::checker::{Breach, breaches};

/// Four hours. A match that lasts so long is cut off, for the checker to report.
const MOST_TICKS: usize = 144_000;

pub struct Played {
    pub fixture: Fixture,
    pub record: Record,
    pub outcome: Option<Outcome>,
}

impl Played {
    pub fn inline(fixture: &Fixture) -> Self {
        Self::watched(fixture, Runner::Inline, |_| {})
    }

    pub fn watched(fixture: &Fixture, runner: Runner, mut watch: impl FnMut(&Tick)) -> Self {
        let (mut json_lines, mut tracking) = (Vec::new(), Vec::new());
        let (mut game, mut writer) = (Match::start(fixture, runner).unwrap(), EventsWriter::new(&mut json_lines));
        while tracking.len() < MOST_TICKS
            && let Some(tick) = game.advance().unwrap()
        {
            writer.record(tick).unwrap();
            tracking.push(moment(&tick.frame));
            watch(tick);
        }
        writer.finish().unwrap();
        let outcome = game.outcome();
        let result =
            outcome.map(|end| Scoreline { goals: end.score, shootout: end.shootout, abandoned: end.abandoned });
        let (sheets, knockout, events) = (fixture.sheets.clone(), fixture.knockout, read_events(&json_lines));
        Self { fixture: fixture.clone(), record: Record { sheets, knockout, events, tracking, result }, outcome }
    }

    pub fn has(&self, what: impl Fn(What) -> bool) -> bool {
        self.record.events.iter().any(|event| what(event.what))
    }

    /// The first breach of each kind, a line each; empty for a lawful match.
    pub fn report(&self) -> String {
        let breaches = breaches(&self.record);
        let kind = |breach: &Breach| breach.what.replace(|letter: char| !letter.is_alphabetic(), "");
        let mut kinds = BTreeSet::new();
        let firsts = breaches.iter().filter(|breach| kinds.insert(kind(breach)));
        firsts.map(|breach| format!("{}, {breach}\n", name(&self.fixture))).collect()
    }

    #[track_caller]
    pub fn assert_lawful(&self) {
        let report = self.report();
        assert!(report.is_empty(), "\n{report}");
    }
}

/// Enough to find the match again.
fn name(fixture: &Fixture) -> String {
    let [home, away] =
        fixture.sheets.each_ref().map(|sheet| format!("{} ({})", sheet.team().name, sheet.strategy().name));
    format!("{home} v {away}, seed {}{}", fixture.seed, if fixture.knockout { ", knockout" } else { "" })
}

/// What the tracking export would say of a frame, without the cost of writing and reading it.
fn moment(frame: &Frame) -> Moment {
    let cm = |metres: f32| ((f64::from(metres) * 100.0).round() / 100.0) as f32;
    let side = |side| if side == engine::Side::Home { Side::Home } else { Side::Away };
    let players = frame.players().iter().map(|man| (side(man.side).shirt(man.number), vec2(cm(man.x), cm(man.y))));
    Moment {
        tick: frame.tick,
        period: frame.clock.period(),
        possession: frame.possession.map(side),
        ball: vec3(cm(frame.ball.x), cm(frame.ball.y), cm(frame.ball.z)),
        players: players.collect(),
    }
}
