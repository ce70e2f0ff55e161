//! `touchline competitions`

use std::io::{self, Write};

use serde_json::{Value, json};
use touchline_text::{t, whole};

use super::competition_report::ReportOptions;
use super::exports::ExportOptions;
use super::figures::{rounded, row, table, write_json};
use super::lab_options::{self, Jobs};
use super::league_and_cup::RoundOptions;
use super::notices::{note, tell};
use super::{Database, Failure, history, outputs};
use crate::competition::{Competition, Forecast, Kind, percent};
use crate::formats::EventsWriter;
use crate::store::{CompetitionId, StoredCompetition};
use crate::workflows::season::{self, Season, SeasonError};

#[derive(clap::Args)]
pub(super) struct Competitions {
    /// Print the list as a JSON array
    #[arg(long)]
    json: bool,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print a competition's table or results so far
    Show {
        /// The competition's number, as listed by `touchline competitions`
        id: i64,
        #[command(flatten)]
        report: ReportOptions,
    },
    /// Continue a competition from where it stopped
    Resume {
        /// The competition's number, as listed by `touchline competitions`
        id: i64,
        #[command(flatten)]
        playing: RoundOptions,
    },
    /// Print each team's chance of winning the title and of finishing in each place
    Forecast(ForecastOptions),
    /// Print the report of one match of a competition, or export the match
    Match(Box<OneMatch>),
    /// Delete a competition; the matches that you watched stay in the history
    Delete {
        /// The competition's number, as listed by `touchline competitions`
        id: i64,
    },
}

#[derive(clap::Args)]
struct ForecastOptions {
    /// The competition's number, as listed by `touchline competitions`
    id: i64,
    /// How many times to play the remaining matches [default: 20 to 400, for about 2,000 matches in total]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..))]
    runs: Option<u32>,
    #[command(flatten)]
    jobs: Jobs,
    /// Print the chances as one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
struct OneMatch {
    /// The competition's number, as listed by `touchline competitions`
    id: i64,
    /// The round, counting from 1; in a cup each leg is a round
    round: usize,
    /// The short name or name of either team in the match
    team: String,
    /// Print the report as one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    exports: ExportOptions,
}

impl Action {
    /// Its `--json`, which may also stand before it.
    fn json(&mut self) -> Option<&mut bool> {
        match self {
            Self::Show { report, .. } => Some(&mut report.json),
            Self::Resume { playing, .. } => Some(&mut playing.report.json),
            Self::Forecast(command) => Some(&mut command.json),
            Self::Match(command) => Some(&mut command.json),
            Self::Delete { .. } => None,
        }
    }
}

impl Competitions {
    pub fn run(mut self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        if let Some(json) = self.action.as_mut().and_then(Action::json) {
            *json |= self.json;
        }
        let store = database.store()?;
        match self.action {
            None => Ok(list(&store.competitions()?, self.json, out)?),
            Some(Action::Show { id, report }) => {
                Ok(report.write(&store.competition(CompetitionId(id))?, Some(CompetitionId(id)), out)?)
            }
            Some(Action::Resume { id, playing }) => playing.run(Season::resume(store, CompetitionId(id))?, out),
            Some(Action::Forecast(command)) => command.run(&store.competition(CompetitionId(command.id))?, out),
            Some(Action::Match(command)) => command.run(database, out),
            Some(Action::Delete { id }) => Ok(store.delete_competition(CompetitionId(id))?),
        }
    }
}

fn list(all: &[StoredCompetition], json: bool, out: &mut impl Write) -> io::Result<()> {
    if json {
        let entry = |StoredCompetition { id, name, format, teams, played, winner, .. }: &StoredCompetition| {
            let (kind, legs, matches) = (format.kind.word(), format.legs(), format.matches(*teams));
            json!({
                "id": id.0, "name": name, "kind": kind, "legs": legs, "teams": teams,
                "matches": matches, "played": played, "winner": winner,
            })
        };
        return writeln!(out, "{}", Value::from_iter(all.iter().map(entry)));
    }
    if all.is_empty() {
        tell(t!("cli-competitions-empty"));
    }
    let rows = all.iter().map(|it| row![it.id.0, it.name, format!("{}. {}", it.shape(), it.state())]);
    write!(out, "{}", table("><<", rows))
}

impl ForecastOptions {
    fn run(&self, competition: &Competition, out: &mut impl Write) -> Result<(), Failure> {
        if let Some(winner) = competition.winner() {
            return Err(
                t!("cli-competition-over", name = competition.name, winner = competition.team_name(winner)).into()
            );
        }
        let (runs, mut latest) = (self.runs.unwrap_or(competition.usual_runs()), None);
        let (lab, bar) = (self.jobs.lab_without_bar()?, lab_options::matches_bar());
        bar.set_length(u64::from(runs) * competition.matches_left() as u64);
        competition.forecast(&lab, runs, |update| if update.is_some() { latest = update } else { bar.inc(1) })?;
        drop(bar);
        let Forecast { runs, prospects } = latest.ok_or(Failure::Interrupted)?;
        let is_league = competition.format.kind == Kind::League;
        if self.json {
            let teams = prospects.iter().map(|it| {
                let shares = Value::from_iter(it.places.iter().map(|chance| rounded(100.0 * chance)));
                let (name, points) = (competition.team_name(it.entrant), is_league.then(|| rounded(it.points)));
                json!({ "name": name, "title": shares[0], "places": shares, "points": points })
            });
            let teams = Value::from_iter(teams);
            write_json(out, || json!({ "runs": runs, "places": competition.places(), "teams": teams }))?;
            return lab_options::ending(&lab);
        }
        writeln!(out, "{}\n", t!("cli-competition-forecast", name = competition.name, runs = whole(runs)))?;
        let rows = prospects.iter().map(|it| {
            [row![competition.team_name(it.entrant)], it.places.iter().map(|&chance| percent(chance)).collect()]
                .concat()
        });
        write!(out, "{}", table("<", [[row![""], competition.places()].concat()].into_iter().chain(rows)))?;
        lab_options::ending(&lab)
    }
}

impl OneMatch {
    fn run(&self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let (id, path) = (CompetitionId(self.id), database.path().ok());
        let store = database.store()?;
        let competition = store.competition(id)?;
        let round = self.round.checked_sub(1).filter(|&round| round < competition.rounds());
        let round = round
            .ok_or_else(|| t!("cli-competition-no-such-round", name = competition.name, last = competition.rounds()))?;
        let is_named = |&entrant: &usize| competition.entrants[entrant].team.is_called(&self.team);
        let pairing = competition.pairings(round).into_iter().find(|pairing| pairing.teams.iter().any(is_named));
        let slot = pairing
            .ok_or_else(|| match (0..competition.entrants.len()).find(is_named) {
                Some(entrant) => {
                    t!("cli-competition-no-match", team = competition.team_name(entrant), round = self.round)
                }
                None => t!("cli-competition-no-such-team", name = competition.name, team = format!("{:?}", self.team)),
            })?
            .slot;
        match (season::recording(store, id, slot), self.exports.events.as_deref()) {
            (Err(error @ SeasonError::OtherEngine(_)), Some(file)) => {
                outputs::check(&[Some(file)], &[], path.as_deref())?;
                let (events, mut pending) = (store.event_record(id, slot)?.0.events, outputs::PendingFiles::default());
                let mut writer = EventsWriter::new(pending.open(file, false)?);
                writer.record_events(&events).and_then(|()| writer.finish()).map_err(Failure::writing_to(file))?;
                pending.keep()?;
                note(t!("cli-competition-only-events", cause = error));
                Ok(())
            }
            (recording, _) => history::show(&recording?, None, self.json, &self.exports, database, out),
        }
    }
}
