//! `touchline play`

use std::io::{self, Write};

use super::exports::ExportOptions;
use super::match_options::MatchOptions;
use super::match_report::Report;
use super::{Database, Failure};
use crate::engine::{Match, Runner};
use crate::formats::{Frames, Recording};

#[derive(clap::Args)]
pub(super) struct Play {
    #[command(flatten)]
    options: MatchOptions,
    /// How to drive the match; both give the same one
    #[arg(long, value_enum, default_value = "inline")]
    runner: RunnerName,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    /// Store the match in the history, with its recording
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    exports: ExportOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum RunnerName {
    /// A thread for each player, the ball and the referee
    Threads,
    /// Every actor in turn, on one thread
    Inline,
}

impl Play {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let fixture = self.options.fixture(database)?;
        let runner = match self.runner {
            RunnerName::Threads => Runner::Threads,
            RunnerName::Inline => Runner::Inline,
        };
        let inputs: Vec<_> = self.options.files().collect();
        let preview = self.exports.pictures.are_wanted().then(|| Recording::of(&fixture)).transpose()?;
        let mut exports =
            self.exports.open(&fixture, &inputs, database.path().ok().as_deref(), preview.as_ref(), self.save)?;
        let mut frames = (self.save && preview.is_none()).then(Frames::default);
        let report = Report::play(&fixture, Match::start(&fixture, runner)?, |tick| {
            frames.iter_mut().for_each(|frames| frames.push(tick.clone()));
            exports.record(tick)
        })?;
        let recording = preview.or_else(|| Some(Recording::new(fixture.clone(), report.outcome, frames?)));
        let to_save = recording.as_ref().filter(|_| self.save);
        // A match that cannot be stored still gets its exports and its report.
        let saved = to_save.map(|recording| database.store()?.save_match(recording)).transpose();
        let id = saved.as_ref().ok().copied().flatten();
        id.into_iter().for_each(|id| tell!("Stored as match {id}."));
        exports.finish(recording.as_ref())?;

        // An export on standard output has it to itself.
        let out: &mut dyn Write = if self.exports.use_standard_output() { &mut io::stderr() } else { out };
        if self.json {
            let mut object = report.to_json()?;
            id.into_iter().for_each(|id| object["id"] = id.0.into());
            writeln!(out, "{object}")?;
        } else {
            write!(out, "{report}")?;
        }
        saved.map(drop).map_err(|error| format!("the match was not stored: {error}").into())
    }
}
