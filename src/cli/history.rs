//! `touchline history`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use touchline_text::t;

use super::exports::ExportOptions;
use super::figures::{pair, row, table};
use super::match_report::Report;
use super::notices::tell;
use super::{Database, Failure};
use crate::analysis::report::MatchReport;
use crate::engine::{self, Side};
use crate::formats::Recording;
use crate::formats::reading::read_capped;
use crate::formats::spectator::is_a_spectators;
use crate::store::{MatchId, StoredMatch};

/// One is about 1.3 MB.
const MOST_RECORDING_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
pub(super) struct History {
    /// List only the matches whose teams, strategies, score, seed or date (as 2026-12-25) contain all these words
    #[arg(long, value_name = "WORDS", default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    search: String,
    /// Print the list as a JSON array
    #[arg(long)]
    json: bool,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print a stored match's report, or export the match
    Show(Box<Show>),
    /// Import a recording from an online server; if its strategies were revealed, verify it by playing it again
    Import {
        /// The recording file that you downloaded
        file: PathBuf,
    },
    /// Delete stored matches
    Delete {
        /// The matches' numbers, as listed by `touchline history`
        #[arg(required = true)]
        ids: Vec<i64>,
    },
}

#[derive(clap::Args)]
struct Show {
    /// The match's number, as listed by `touchline history`
    id: i64,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    exports: ExportOptions,
}

impl History {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        match self.action {
            Some(_) if !self.search.is_empty() => Err(t!("cli-history-search-misplaced").into()),
            Some(Action::Show(show)) => Show { json: show.json || self.json, ..*show }.run(database, out),
            Some(Action::Import { file }) => import(&file, database, out),
            Some(Action::Delete { ids }) => {
                Ok(database.store()?.delete_matches(&Vec::from_iter(ids.into_iter().map(MatchId)))?)
            }
            None => {
                let matches = database.store()?.matches(&self.search)?;
                if self.json {
                    return Ok(writeln!(out, "{}", matches.iter().map(to_json).collect::<Value>())?);
                }
                match (matches.is_empty(), self.search.is_empty()) {
                    (true, true) => tell(t!("cli-history-empty")),
                    (true, false) => tell(t!("cli-history-none-found")),
                    (false, _) => write!(out, "{}", table("><<<", matches.iter().map(to_row)))?,
                }
                Ok(())
            }
        }
    }
}

fn import(file: &Path, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
    let named = |cause: String| format!("{}: {cause}", file.display());
    let bytes = read_capped(file, MOST_RECORDING_BYTES).map_err(named)?;
    let recording = Recording::from_bytes(&bytes).map_err(|error| named(error.to_string()))?;
    let (fixture, outcome) = (recording.fixture(), recording.outcome());
    let verdict = if is_a_spectators(fixture) {
        t!("cli-recording-of-spectator").to_owned()
    } else if recording.engine() != engine::VERSION {
        t!("cli-recording-of-other-engine", version = recording.engine())
    } else if Recording::of(fixture)?.outcome() == outcome {
        t!("cli-recording-verified", seed = fixture.seed, digest = format!("{:016x}", outcome.digest))
    } else {
        return Err(named(t!("cli-recording-differs").to_owned()).into());
    };
    let id = database.store()?.save_match(&recording)?;
    Ok(writeln!(out, "{} {verdict}", t!("cli-match-stored", id))?)
}

impl Show {
    fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let recording = database.store()?.recording(MatchId(self.id))?;
        show(&recording, Some(self.id), self.json, &self.exports, database, out)
    }
}

/// Prints a recorded match's report, and exports it. `id` is its number in the history.
pub(super) fn show(
    recording: &Recording,
    id: Option<i64>,
    json: bool,
    options: &ExportOptions,
    database: &Database,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let (fixture, mut analysis) = (recording.fixture(), MatchReport::default());
    let mut exports = options.open(fixture, &[], database.path().ok().as_deref(), Some(recording), false, None)?;
    for tick in recording.ticks() {
        analysis.record(&tick);
        exports.record(&tick)?;
    }
    exports.finish(Some(recording))?;

    let out: &mut dyn Write = if options.use_standard_output() { &mut io::stderr() } else { out };
    let findings = analysis.explain(fixture);
    let mut advice = Vec::new();
    for (side, team) in crate::engine::Side::BOTH.map(|side| (side, fixture.sheets[side].team())) {
        let tactic = team.tactics.get(analysis.main_tactic(side));
        for each in tactic
            .filter(|_| !is_a_spectators(fixture))
            .into_iter()
            .flat_map(|tactic| analysis.advice(fixture, side, tactic))
        {
            let words = crate::club::Instruction::all_in_words(&each.orders, team, tactic);
            let keys = Vec::from_iter(each.orders.iter().map(ToString::to_string)).join(" ");
            advice.push(t!("cli-advice", team = team.name, advice = each.text, orders = words, keys));
        }
    }
    let extra_time = analysis.end().period() > 2;
    let report = Report { fixture, outcome: recording.outcome(), extra_time, statistics: analysis.statistics };
    if json {
        let mut object = report.to_json()?;
        object["engine"] = recording.engine().into();
        id.into_iter().for_each(|id| object["id"] = id.into());
        return Ok(writeln!(out, "{object}")?);
    }
    writeln!(out, "{report}")?;
    findings.iter().try_for_each(|finding| writeln!(out, "{}. {}", finding.heading, finding.text))?;
    Ok(advice.iter().try_for_each(|line| writeln!(out, "{line}"))?)
}

fn to_row(stored: &StoredMatch) -> Vec<String> {
    let ([home, away], [home_goals, away_goals]) = (&stored.names, stored.outcome.score);
    let result = format!("{home} {home_goals}–{away_goals} {away}");
    let result = match stored.outcome.shootout {
        Some([home, away]) => t!("cli-result-on-penalties", result, home, away),
        None if stored.outcome.abandoned => t!("cli-result-abandoned", result),
        None => result,
    };
    let departure = stored.departure().map(|departure| format!(", {departure}")).unwrap_or_default();
    row![stored.id, stored.played_in_words(), result, t!("cli-history-seed", seed = stored.seed) + &departure]
}

fn to_json(stored: &StoredMatch) -> Value {
    let outcome = stored.outcome;
    let [home, away] = Side::BOTH.map(|side| {
        json!({
            "name": stored.names[side],
            "short_name": stored.short_names[side],
            "strategy": stored.strategies[side],
            "goals": outcome.score[side],
        })
    });
    json!({
        "id": stored.id.0,
        "played": stored.played,
        "seed": stored.seed,
        "live_orders": stored.live_orders,
        "branched": stored.branched,
        "home": home,
        "away": away,
        "shootout": outcome.shootout.map(pair),
        "abandoned": outcome.abandoned,
        "ticks": outcome.ticks,
        "digest": format!("{:016x}", outcome.digest),
    })
}
