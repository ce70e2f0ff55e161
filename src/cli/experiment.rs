//! `touchline play --experiment`

use std::fmt::{self, Display};
use std::sync::Arc;
use std::time::Duration;

use clap::ValueEnum;
use parking_lot::Mutex;
use serde_json::{Value, json};
use touchline_text::{t, whole};

use crate::engine::{
    CellRect, Controls, Fixture, Match, MatchError, Protocol, RACE_WINDOW, Tick, TickTrace, Wait, thread_name,
};

/// In place of 100 ms, where there is no barrier.
const SLEEP: Duration = Duration::from_millis(1);

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum ExperimentName {
    /// No locks: each player checks that a cell is free and then moves, which is a race condition
    LocksOff,
    /// No barrier: each thread runs on its own timer, and locks the cells that it moves into
    FreeRunning,
    /// Each player keeps his cells locked while he waits for the next; the match stops at the first deadlock
    Deadlock,
}

/// What has gone wrong so far.
pub(super) struct Findings {
    name: ExperimentName,
    /// In ticks.
    overlaps: u32,
    first_overlap: Option<u32>,
    cycle: Vec<Wait>,
}

impl ExperimentName {
    pub fn start(self, fixture: &Fixture) -> Result<Match, MatchError> {
        let protocol = match self {
            Self::LocksOff => Protocol::LocksOff,
            Self::FreeRunning => Protocol::FreeRunning,
            Self::Deadlock => Protocol::Deadlock,
        };
        Match::experiment(fixture, protocol, None, Arc::new(Mutex::new(Controls::sleeping(SLEEP))))
    }
}

impl Findings {
    pub fn new(name: ExperimentName) -> Self {
        Self { name, overlaps: 0, first_overlap: None, cycle: Vec::new() }
    }

    pub fn record(&mut self, Tick { frame, .. }: &Tick, trace: &TickTrace) {
        if frame.has_overlap() {
            (self.overlaps, self.first_overlap) = (self.overlaps + 1, self.first_overlap.or(Some(frame.tick)));
        }
        self.cycle = trace.deadlock();
    }

    pub fn is_deadlocked(&self) -> bool {
        !self.cycle.is_empty()
    }

    /// Each thread of the cycle, with the cell of his that another wants, and the cell that he wants.
    fn waits(&self) -> impl Iterator<Item = (String, [u8; 2], [u8; 2])> {
        let place = |CellRect([column, row, ..])| [column, row];
        let before = self.cycle.iter().cycle().skip(self.cycle.len().saturating_sub(1));
        self.cycle
            .iter()
            .zip(before)
            .map(move |(wait, before)| (thread_name(wait.who), place(before.cell), place(wait.cell)))
    }

    pub fn to_json(&self) -> Value {
        let cycle =
            self.waits().map(|(thread, holds, wants)| json!({"thread": thread, "holds": holds, "wants": wants}));
        json!({
            "name": self.name.to_possible_value().as_ref().map(|name| name.get_name()),
            "overlaps": self.overlaps,
            "deadlock": self.is_deadlocked().then(|| Value::from_iter(cycle)),
        })
    }
}

impl Display for Findings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let setting = match self.name {
            ExperimentName::LocksOff => t!("cli-experiment-locks-off", time = format!("{RACE_WINDOW:?}")),
            _ => t!("cli-experiment-no-barrier", time = format!("{SLEEP:?}")),
        };
        writeln!(f, "\n{setting}")?;
        match self.first_overlap {
            Some(first) => writeln!(f, "{}", t!("cli-experiment-overlaps", count = whole(self.overlaps), first))?,
            None => writeln!(f, "{}", t!("cli-experiment-no-overlap"))?,
        }
        if self.name == ExperimentName::Deadlock {
            let verdict =
                if self.is_deadlocked() { t!("cli-experiment-deadlock") } else { t!("cli-experiment-no-deadlock") };
            writeln!(f, "{verdict}")?;
        }
        self.waits().try_for_each(|(thread, holds, wants)| {
            writeln!(
                f,
                "  {}",
                t!("cli-experiment-wait", thread, holds = format!("{holds:?}"), wants = format!("{wants:?}"))
            )
        })
    }
}
