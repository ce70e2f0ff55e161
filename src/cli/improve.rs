//! `touchline improve`

use std::ffi::OsString;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use indicatif::HumanDuration;
use serde_json::json;
use touchline_text::{signed, t, whole};

use super::comparison_report::ComparisonReport;
use super::database::is_a_path;
use super::figures::{rounded, row, table, write_json};
use super::lab_options::{self, TrialOptions};
use super::notices::tell;
use super::{Database, Failure, outputs};
use crate::club::TeamSheet;
use crate::formats::team_to_toml;
use crate::lab::improve::{self, Budget, Improvement, SearchProblem};
use crate::store::{Change, TeamId};

#[derive(clap::Args)]
pub(super) struct Improve {
    /// Your team: a stored team's short name or name, or a team file
    team: OsString,
    /// One or more opponents, played in turn: each a stored team's short name or name, or a team file
    #[arg(value_name = "OPPONENT", required = true)]
    opponents: Vec<OsString>,
    /// The tactic to start from [default: the one that the team's first strategy starts with]
    #[arg(long, value_name = "NAME")]
    tactic: Option<String>,
    /// The opponents' strategy [default: each one's first]
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// How many seconds to spend on searching and then checking the result
    #[arg(long, value_name = "N", default_value = "120", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(10..=86_400))]
    seconds: u32,
    /// Search for this many rounds instead of a time, which gives the same result on any machine
    #[arg(long, value_name = "N", conflicts_with = "seconds", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    rounds: Option<u32>,
    /// If the gain is confirmed, add the tactic to the stored team, with a strategy that uses it
    #[arg(long)]
    save: bool,
    /// Write a team file with the best tactic found added, even if its gain is not confirmed
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The name of the new tactic and its strategy
    #[arg(long, value_name = "NAME", default_value = "Improved")]
    name: String,
    #[command(flatten)]
    trials: TrialOptions,
}

impl Improve {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let team = database.team(&self.team)?;
        let sheet = |opponent: &OsString| Ok(TeamSheet::new(&database.team(opponent)?, self.against.as_deref())?);
        let opponents = self.opponents.iter().map(sheet).collect::<Result<_, Failure>>()?;
        let problem = SearchProblem::new(&team, self.tactic.as_deref(), opponents)?;
        // Whatever would stop the result being kept is refused before the time is spent.
        if let Some(error) = SearchProblem::adopt(&team, &problem.tactic, &self.name).0.errors().first() {
            return Err(format!("--name: {error}").into());
        }
        let stored = self.save.then(|| self.stored_team(database)).transpose()?;
        let inputs: Vec<_> =
            self.opponents.iter().chain([&self.team]).map(Path::new).filter(|it| it.is_file()).collect();
        outputs::check(&[self.output.as_deref()], &inputs, database.path().ok().as_deref())?;
        let mut pending = outputs::PendingFiles::default();
        let file = self.output.as_deref().map(|path| pending.open(path, true)).transpose()?;

        let (seed, lab) = (self.trials.first_seed(), self.trials.jobs.lab_without_bar()?);
        let budget = self.rounds.map_or(Budget::Time(Duration::from_secs(self.seconds.into())), Budget::Rounds);
        let found = problem.improve(&lab, seed, budget, progress(budget))?;

        let ending = lab_options::ending(&lab);
        // From here on, one Ctrl-C ends the program.
        lab.stop.request();

        let piped = self.output.as_deref().is_some_and(outputs::is_standard_output);
        let out: &mut dyn Write = if piped { &mut io::stderr() } else { out };
        let printed = self.print(&problem, &found, seed, out);
        if let Some((mut file, path)) = file.zip(self.output.as_deref()) {
            let text = team_to_toml(&SearchProblem::adopt(&team, &found.best.tactic, &self.name).0);
            file.write_all(text.as_bytes()).and_then(|()| file.flush()).map_err(Failure::writing_to(path))?;
            drop(file);
            pending.keep()?;
        }
        match stored {
            Some(id) if found.confirmed_gain().is_some() => self.store(id, &found, database)?,
            Some(_) => tell(t!("cli-improve-not-saved")),
            None if found.confirmed_gain().is_some() && self.output.is_none() => {
                self.offer_to_save(&found, seed, database)?
            }
            None => {}
        }
        printed.and(ending)
    }

    fn stored_team(&self, database: &mut Database) -> Result<TeamId, Failure> {
        let stored = if is_a_path(&self.team) { None } else { database.store()?.find(&self.team.to_string_lossy())? };
        Ok(stored.ok_or(t!("cli-improve-save-needs-stored-team"))?.0)
    }

    /// Adds to the team as it is now, which the app may have changed meanwhile.
    fn store(&self, id: TeamId, found: &Improvement, database: &mut Database) -> Result<(), Failure> {
        let store = database.store()?;
        let now = store.readable_teams()?.teams.into_iter().find(|(stored, _)| *stored == id);
        let (_, before) = now.ok_or(crate::store::StoreError::Deleted)?;
        let (after, name) = SearchProblem::adopt(&before, &found.best.tactic, &self.name);
        let message = t!("cli-improve-saved", team = after.name, name = format!("{name:?}"));
        store.apply(&[Change::replace(id, before, after)])?;
        tell(message);
        Ok(())
    }

    fn print(
        &self,
        problem: &SearchProblem,
        found: &Improvement,
        seed: u64,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let names = [&*self.name, &*problem.tactic.name];
        let check = found.check.as_ref().map(|comparison| ComparisonReport { comparison, names });
        if self.trials.json {
            let mut tactic = serde_json::to_value(&found.best.tactic)?;
            tactic["name"] = self.name.clone().into();
            return Ok(write_json(out, || {
                let changes = found.changes(problem);
                json!({
                    "team": problem.team.name,
                    "opponent": problem.opponents[0].team().name,
                    "against": problem.opponents[0].strategy().name,
                    "opponents": Vec::from_iter(problem.opponents.iter().map(|sheet| &sheet.team().name)),
                    "seed": seed,
                    "rounds": found.rounds,
                    "searched": found.searched,
                    "confirmed": found.confirmed_gain().is_some(),
                    "gain": found.confirmed_gain().map(|gain| rounded(gain.value)),
                    "check": check.map(|check| check.to_json()),
                    "changes": Vec::from_iter(changes.iter().map(|change| &change.words)),
                    "worth": Vec::from_iter(changes.iter().map(|change| rounded(change.worth))),
                    "tactic": tactic,
                })
            })?);
        }
        let title = t!(
            "cli-improve-title",
            team = problem.team.name,
            tactic = problem.tactic.name,
            opponents = problem.opposition()
        );
        let count = whole(found.searched);
        let searched = match found.finished {
            true => t!("cli-improve-searched-repeatable", count, rounds = found.rounds, seed),
            false => t!("cli-improve-searched", count),
        };
        write!(out, "{title}\n{searched}\n\n{}", changes_table(&found.changes(problem)))?;
        check.iter().try_for_each(|check| writeln!(out, "\n{check}"))?;
        Ok(writeln!(out, "{}", found.in_words(problem).join(" "))?)
    }

    /// Asks a person at a terminal whether to save, and tells anybody else how to.
    fn offer_to_save(&self, found: &Improvement, seed: u64, database: &mut Database) -> Result<(), Failure> {
        let is_attended = io::stdin().is_terminal() && io::stderr().is_terminal() && !self.trials.json;
        if let Some(id) = is_attended.then(|| self.stored_team(database).ok()).flatten() {
            tell(t!("cli-improve-ask-to-save", name = format!("{:?}", self.name)));
            let answer = io::stdin().lines().next().and_then(Result::ok).unwrap_or_default();
            let initial = |word: &str| word.trim().to_lowercase().chars().next();
            if [Some('y'), initial(t!("yes"))].contains(&initial(&answer)) {
                return self.store(id, found, database);
            }
        }
        tell(t!("cli-improve-how-to-save", rounds = found.rounds, seed));
        Ok(())
    }
}

pub(super) fn changes_table(changes: &[improve::Change]) -> String {
    let heading = changes.first().map(|_| row![t!("cli-improve-change"), t!("cli-improve-worth")]);
    let rows = changes.iter().map(|change| row![change.words, signed(change.worth, 2)]);
    table("<<", heading.into_iter().chain(rows))
}

fn progress(budget: Budget) -> impl FnMut(&Improvement) {
    let (bar, began) = (lab_options::bar("{wide_bar} {msg}"), Instant::now());
    bar.set_length(1000);
    move |found| {
        let (share, left) = found.progress(budget, began.elapsed());
        let (count, time) = (whole(found.played()), format!("{:#}", HumanDuration(left.unwrap_or_default())));
        bar.set_message(match found.check {
            Some(_) => t!("cli-progress-checking", count, time),
            None => t!("cli-progress-searching", count, time),
        });
        bar.set_position((1000.0 * share) as u64);
    }
}
