//! `touchline play`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::match_options::MatchOptions;
use super::report::Report;
use super::{Database, Failure, outputs};
use crate::engine::Runner;
use crate::formats::{EventsWriter, TrackingWriter};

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
    /// Write the events as JSON Lines (`-` for standard output)
    #[arg(long, value_name = "FILE")]
    events: Option<PathBuf>,
    /// Write every tick's positions as CSV (`-` for standard output)
    #[arg(long, value_name = "FILE")]
    tracking: Option<PathBuf>,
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
        let paths = [self.events.as_deref(), self.tracking.as_deref()];
        let inputs: Vec<_> = self.options.files().collect();
        let [events, tracking] = outputs::create(paths, &inputs, database.path().ok().as_deref())?;
        let [in_events, in_tracking] =
            paths.map(|path| move |error| Failure::writing(path.unwrap_or(Path::new("")).display(), error));

        let mut events = events.map(EventsWriter::new);
        let mut tracking = tracking.map(TrackingWriter::new).transpose().map_err(in_tracking)?;
        let report = Report::play(&fixture, runner, |tick| {
            events.iter_mut().try_for_each(|events| events.record(tick)).map_err(in_events)?;
            tracking.iter_mut().try_for_each(|tracking| tracking.record(tick)).map_err(in_tracking)
        })?;
        events.map_or(Ok(()), EventsWriter::finish).map_err(in_events)?;
        tracking.map_or(Ok(()), TrackingWriter::finish).map_err(in_tracking)?;

        // An export on standard output has it to itself.
        let piped = paths.into_iter().flatten().any(outputs::is_standard_output);
        let out: &mut dyn Write = if piped { &mut io::stderr() } else { out };
        if self.json { writeln!(out, "{}", report.to_json()?) } else { write!(out, "{report}") }?;
        Ok(())
    }
}
