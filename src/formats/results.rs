//! Reading back the match reports that `batch --results` writes, and merging shards of them.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use touchline_text::t;
use xxhash_rust::xxh3::xxh3_64;

use super::{team_to_toml, text};
use crate::club::{TeamSheet, printable};
use crate::engine::{self, Fixture, Side};
use crate::lab::{PlayedMatch, STATISTICS, Summary};

/// What all the matches of one batch have in common.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BatchSetup {
    pub sides: [Entrant; 2],
    pub knockout: bool,
    pub engine: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entrant {
    pub name: String,
    pub short_name: String,
    pub strategy: String,
    /// A hash of the team's file, since two machines can have different teams of one name.
    pub sheet: String,
}

impl Entrant {
    pub fn of(sheet: &TeamSheet) -> Self {
        let team = sheet.team();
        Self {
            name: team.name.clone(),
            short_name: team.short_name.clone(),
            strategy: sheet.strategy().name.clone(),
            sheet: format!("{:016x}", xxh3_64(team_to_toml(team).as_bytes())),
        }
    }
}

impl BatchSetup {
    pub fn of(fixture: &Fixture) -> Self {
        Self { sides: fixture.sheets.each_ref().map(Entrant::of), knockout: fixture.knockout, engine: engine::VERSION }
    }

    /// The first way in which it is not `other`, which was read at `place`.
    fn difference(&self, other: &Self, place: &str) -> Option<String> {
        let names = |setup: &Self| setup.sides.clone().map(|side| side.name);
        let strategies = |setup: &Self| setup.sides.clone().map(|side| side.strategy);
        let versus = |[home, away]: [String; 2]| t!("versus", home, away);
        Some(if self.engine != other.engine {
            t!("format-results-other-engine", this = self.engine, place, that = other.engine)
        } else if names(self) != names(other) {
            t!("format-results-other-teams", this = versus(names(self)), place, that = versus(names(other)))
        } else if strategies(self) != strategies(other) {
            t!(
                "format-results-other-strategies",
                this = versus(strategies(self)),
                place,
                that = versus(strategies(other))
            )
        } else if self.knockout && !other.knockout {
            t!("format-results-with-knockout", place)
        } else if other.knockout && !self.knockout {
            t!("format-results-without-knockout", place)
        } else {
            let (this, that) = self.sides.iter().zip(&other.sides).find(|(this, that)| this != that)?;
            let team = format!("{} ({})", this.name, this.short_name);
            t!("format-results-other-team-version", this = this.sheet, team, place, that = that.sheet)
        })
    }
}

#[derive(Deserialize)]
struct Line {
    seed: u64,
    engine: u32,
    knockout: bool,
    live_orders: u32,
    branched: bool,
    first_leg: Option<Value>,
    home: SideLine,
    away: SideLine,
    shootout: Option<Shootout>,
    abandoned: bool,
}

#[derive(Deserialize)]
struct SideLine {
    #[serde(flatten)]
    entrant: Entrant,
    goals: u16,
    #[serde(flatten)]
    figures: Map<String, Value>,
}

#[derive(Deserialize)]
struct Shootout {
    home: u16,
    away: u16,
}

impl Line {
    fn into_match(self) -> Result<(BatchSetup, PlayedMatch), String> {
        let Self { seed, engine, knockout, home, away, shootout, abandoned, live_orders, branched, first_leg } = self;
        if live_orders > 0 || branched || first_leg.is_some() {
            return Err(t!("format-results-not-from-seed").to_owned());
        }
        let (shootout, score) = (shootout.map(|kicks| [kicks.home, kicks.away]), [home.goals, away.goals]);
        let mut played = PlayedMatch { seed, score, first_leg: [0; 2], shootout, abandoned, ..PlayedMatch::default() };
        for (side, line) in Side::BOTH.into_iter().zip([&home, &away]) {
            for (figure, statistic) in played.figures[side].iter_mut().zip(&STATISTICS) {
                let read = line.figures.get(statistic.key).and_then(Value::as_f64);
                *figure =
                    read.ok_or_else(|| t!("format-results-not-a-number", side = side.name(), key = statistic.key))?;
            }
        }
        Ok((BatchSetup { sides: [home.entrant, away.entrant], knockout, engine }, played))
    }
}

/// The matches of any number of files, each with its file and line.
#[derive(Default)]
pub(crate) struct Shards {
    first: Option<(BatchSetup, String)>,
    matches: BTreeMap<u64, (PlayedMatch, String)>,
}

impl Shards {
    /// Adds a file's matches, and gives how many. An error names the place and the cause.
    pub fn add(&mut self, bytes: &[u8], file: &str) -> Result<usize, String> {
        let decoded = text::decode(bytes, None)
            .map_err(|bad| format!("{file}:{}: {}", bad.line, t!("format-wrong-encoding", encoding = bad.encoding)))?;
        let (text, before) = (decoded.text.as_str(), self.matches.len());
        let mut lines = serde_json::Deserializer::from_str(text).into_iter::<Line>();
        let (mut read, mut number) = (0, 1);
        while let Some(line) = lines.next() {
            let line = line.map_err(|error| format!("{file}:{}: {}", error.line(), unreadable(&error)))?;
            number += text[read..lines.byte_offset()].matches('\n').count();
            read = lines.byte_offset();
            let place = format!("{file}:{number}");
            let added = line.into_match().and_then(|(setup, played)| self.insert(setup, played, &place));
            added.map_err(|cause| format!("{place}: {}", printable(&cause)))?;
        }
        Ok(self.matches.len() - before)
    }

    fn insert(&mut self, setup: BatchSetup, played: PlayedMatch, place: &str) -> Result<(), String> {
        let (first, first_place) = self.first.get_or_insert_with(|| (setup.clone(), place.to_owned()));
        if let Some(difference) = (setup != *first).then(|| setup.difference(first, first_place)).flatten() {
            return Err(difference);
        }
        let seed = played.seed;
        match self.matches.insert(seed, (played, place.to_owned())) {
            Some((_, other)) => Err(t!("format-results-seed-repeated", seed, place = other)),
            None => Ok(()),
        }
    }

    /// With the lowest seed and the highest. It adds up in seed order, as a batch does.
    pub fn merge(self) -> Option<(BatchSetup, [u64; 2], Summary)> {
        let mut summary = Summary::default();
        self.matches.values().for_each(|(played, _)| summary.count(played));
        let seeds = [*self.matches.keys().next()?, *self.matches.keys().next_back()?];
        Some((self.first?.0, seeds, summary))
    }
}

fn unreadable(error: &serde_json::Error) -> String {
    if error.is_eof() {
        return t!("format-results-cut-short").to_owned();
    }
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    t!("format-results-not-a-report", cause = printable(cause))
}
