//! `touchline batch`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use tap::Tap;

use super::batch_report::BatchReport;
use super::lab_options::{self, Jobs};
use super::match_options::MatchOptions;
use super::match_report::Report;
use super::{Database, Failure, outputs};
use crate::engine::{Match, Runner};
use crate::formats::results::BatchSetup;
use crate::lab::{PlayedMatch, Seeds, Summary};

#[derive(clap::Args)]
pub(super) struct Batch {
    /// How many matches to play, with seeds S, S+1 and so on
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = lab_options::matches)]
    matches: u32,
    #[command(flatten)]
    options: MatchOptions,
    #[command(flatten)]
    jobs: Jobs,
    /// Print the summary as one JSON object
    #[arg(long)]
    json: bool,
    /// Write each match's report to this file as one line of JSON, in seed order (`-` for standard output)
    #[arg(long, value_name = "FILE")]
    results: Option<PathBuf>,
}

impl Batch {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let fixture = self.options.fixture(database)?;
        let seeds = Seeds::new(fixture.seed, self.matches)?;
        let path = self.results.as_deref();
        let piped = path.is_some_and(outputs::is_standard_output);
        // A bar would be drawn through the results.
        let lab = if piped && io::stdout().is_terminal() { self.jobs.lab_without_bar() } else { self.jobs.lab() }?;
        let inputs: Vec<_> = self.options.files().collect();
        outputs::check(&[path], &inputs, database.path().ok().as_deref())?;
        let mut results = path.map(outputs::stream).transpose()?;

        let play = |seed| {
            let fixture = fixture.clone().tap_mut(|it| it.seed = seed);
            let game = Match::start(&fixture, Runner::Inline)?.without_players();
            let report = Report::play(&fixture, game, |_| Ok(())).map_err(|failure| failure.at_seed(seed))?;
            let played = PlayedMatch::new(seed, report.outcome, &report.statistics);
            let line = path.map(|_| report.to_json()).transpose()?.map(|json| json.to_string());
            Ok::<_, Failure>((line.unwrap_or_default(), played))
        };
        let mut summary = Summary::default();
        lab.run(seeds, play, |(line, played)| {
            summary.count(&played);
            // Flushed a line at a time, so that an interrupted batch leaves whole lines.
            let written = results.iter_mut().try_for_each(|file| writeln!(file, "{line}").and_then(|()| file.flush()));
            written.map_err(Failure::writing_to(path.unwrap_or(Path::new(""))))
        })?;

        let played = seeds.cut_to(summary.record.matches()).ok_or(Failure::Interrupted)?;
        let report = BatchReport { setup: BatchSetup::of(&fixture), seeds: [played.first(), played.last()], summary };
        let out: &mut dyn Write = if piped { &mut io::stderr() } else { out };
        report.write(self.json, out)?;
        lab_options::ending(&lab)
    }
}
