//! `touchline play`

use std::io::{self, Write};
use std::path::PathBuf;

use touchline_text::t;

use super::experiment::{ExperimentName, Findings};
use super::exports::ExportOptions;
use super::match_options::MatchOptions;
use super::match_report::Report;
use super::notices::tell;
use super::{Database, Failure, outputs};
use crate::engine::{Match, Runner, TICKS_PER_MINUTE, Tick};
use crate::formats::{Frames, Recording};

#[derive(clap::Args)]
pub(super) struct Play {
    #[command(flatten)]
    options: MatchOptions,
    /// How to run the simulation; both ways give the same match [default: inline, or threads for --trace and --experiment]
    #[arg(long, value_enum)]
    runner: Option<RunnerName>,
    /// Run a concurrency experiment: turn off one of the threads' safeguards, and report what goes wrong
    #[arg(long, value_enum, conflicts_with_all = ["save", "picture"])]
    experiment: Option<ExperimentName>,
    /// Write a Perfetto trace of what each thread did in the last five minutes played (`-` for standard output)
    #[arg(long, value_name = "FILE")]
    trace: Option<PathBuf>,
    /// Stop after this many minutes of play
    #[arg(long, value_name = "N", conflicts_with_all = ["save", "picture"], value_parser = clap::value_parser!(u32).range(1..))]
    minutes: Option<u32>,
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
    /// The players, the ball and the referee in turn, on one thread
    Inline,
}

impl Play {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let fixture = self.options.fixture(database)?;
        let needs_threads = self.trace.is_some() || self.experiment.is_some();
        let runner = match self.runner {
            Some(RunnerName::Inline) if needs_threads => {
                return Err(t!("cli-needs-threads").into());
            }
            Some(RunnerName::Threads) => Runner::Threads,
            None if needs_threads => Runner::Threads,
            _ => Runner::Inline,
        };
        let inputs: Vec<_> = self.options.files().collect();
        let preview = self.exports.pictures.are_wanted().then(|| Recording::of(&fixture)).transpose()?;
        let (database_path, trace) = (database.path().ok(), self.trace.as_deref());
        let mut exports =
            self.exports.open(&fixture, &inputs, database_path.as_deref(), preview.as_ref(), self.save, trace)?;
        let mut frames = (self.save && preview.is_none()).then(Frames::default);
        let game = self.experiment.map_or_else(|| Match::start(&fixture, runner), |it| it.start(&fixture))?;
        let (mut findings, mut stopped_at) = (self.experiment.map(Findings::new), None);
        let report = Report::play_until(&fixture, game, |game| {
            let tick @ Tick { frame, .. } = game.latest();
            frames.iter_mut().for_each(|frames| frames.push(tick.clone()));
            exports.record(tick)?;
            if let Some(trace) = game.trace() {
                exports.record_threads(tick, trace);
                findings.iter_mut().for_each(|findings| findings.record(tick, trace));
            }
            let is_enough = self.minutes.is_some_and(|minutes| frame.tick / TICKS_PER_MINUTE >= minutes)
                || findings.as_ref().is_some_and(Findings::is_deadlocked);
            stopped_at = (is_enough && game.outcome().is_none()).then_some(frame.tick);
            Ok(is_enough)
        })?;
        let recording = preview.or_else(|| Some(Recording::new(fixture.clone(), report.outcome, frames?)));
        let to_save = recording.as_ref().filter(|_| self.save);
        // A match that cannot be stored still gets its exports and its report.
        let saved = to_save.map(|recording| database.store()?.save_match(recording)).transpose();
        let id = saved.as_ref().ok().copied().flatten();
        id.into_iter().for_each(|id| tell(t!("cli-match-stored", id)));
        exports.finish(recording.as_ref())?;

        // An export on standard output has it to itself.
        let is_taken = self.exports.use_standard_output() || trace.is_some_and(outputs::is_standard_output);
        let out: &mut dyn Write = if is_taken { &mut io::stderr() } else { out };
        if self.json {
            let mut object = report.to_json()?;
            id.into_iter().for_each(|id| object["id"] = id.0.into());
            findings.iter().for_each(|findings| object["experiment"] = findings.to_json());
            stopped_at.into_iter().for_each(|_| object["stopped_early"] = true.into());
            writeln!(out, "{object}")?;
        } else {
            write!(out, "{report}")?;
            stopped_at.into_iter().try_for_each(|tick| writeln!(out, "{}", t!("cli-stopped-at-tick", tick)))?;
            findings.iter().try_for_each(|findings| write!(out, "{findings}"))?;
        }
        saved.map(drop).map_err(|error| t!("cli-match-not-stored", error).into())
    }
}
