//! `touchline career`

use std::ffi::OsString;
use std::io::Write;

use serde_json::{Value, json};
use touchline_text::t;

use super::figures::{row, table};
use super::lab_options::{self, Jobs};
use super::notices::tell;
use super::{Database, Failure, career_report, match_options};
use crate::competition::career::{Career, Day, Picker, Size};
use crate::store::{CareerId, Store, StoredCareer};
use crate::workflows::career::{SavedCareer, usual_rivals};

#[derive(clap::Args)]
pub(super) struct Careers {
    /// Print the list or the career as JSON
    #[arg(long, global = true)]
    json: bool,
    #[command(subcommand)]
    action: Option<Action>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Start a career, using copies of the teams
    New(New),
    /// Continue a career; an assistant picks your line-up and makes substitutions, but never buys or sells players
    Play(Play),
    /// Print a career's tables, squad and past seasons
    Show {
        /// The career's number, as listed by `touchline career`
        id: i64,
    },
    /// Delete a career; the matches that you watched stay in the history
    Delete {
        /// The career's number, as listed by `touchline career`
        id: i64,
    },
}

#[derive(clap::Args)]
struct New {
    /// Your club: a stored team's short name or name, or a team file
    team: OsString,
    /// Include this team as another club; may be repeated, and generated clubs fill the remaining places [default: the stored teams that can play]
    #[arg(long, value_name = "TEAM")]
    with: Vec<OsString>,
    /// Generate all the other clubs
    #[arg(long, conflicts_with = "with")]
    generated: bool,
    /// How many divisions, from 2 to 4
    #[arg(long, value_name = "N", default_value_t = Size::default().divisions)]
    divisions: usize,
    /// How many clubs in each division, from 4 to 20
    #[arg(long, value_name = "N", default_value_t = Size::default().clubs)]
    clubs: usize,
    /// The random seed; the same seed and the same choices give the same career [default: random]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = match_options::seed)]
    seed: Option<u64>,
    #[command(flatten)]
    jobs: Jobs,
}

#[derive(clap::Args)]
struct Play {
    /// The career's number, as listed by `touchline career`
    id: i64,
    /// How many seasons to finish; the rest of the current season counts as one
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    seasons: u32,
    /// Stop after this many match days instead of whole seasons
    #[arg(long, value_name = "N", conflicts_with = "seasons", value_parser = clap::value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    #[command(flatten)]
    jobs: Jobs,
}

impl Careers {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        match self.action {
            None => list(&database.store()?.careers()?, self.json, out),
            Some(Action::New(new)) => new.run(database, self.json, out),
            Some(Action::Play(play)) => play.run(database.store()?, self.json, out),
            Some(Action::Show { id }) => {
                Ok(career_report::write(&SavedCareer::open(database.store()?, CareerId(id))?, self.json, out)?)
            }
            Some(Action::Delete { id }) => Ok(database.store()?.delete_career(CareerId(id))?),
        }
    }
}

impl New {
    fn run(self, database: &mut Database, json: bool, out: &mut impl Write) -> Result<(), Failure> {
        let (yours, size) = (database.team(&self.team)?, Size { divisions: self.divisions, clubs: self.clubs });
        let rivals = if self.with.is_empty() && !self.generated {
            usual_rivals(&database.teams()?, &yours, size.rivals()).into_iter().map(|(_, team)| team.clone()).collect()
        } else {
            self.with.iter().map(|team| database.team(team)).collect::<Result<_, _>>()?
        };
        let career = Career::start(yours, rivals, size, self.seed.unwrap_or_else(match_options::random_seed))?;
        let lab = self.jobs.lab()?;
        if let Some(saved) = SavedCareer::add(database.store()?, &lab, career)? {
            career_report::write(&saved, json, out)?;
        }
        lab_options::ending(&lab)
    }
}

impl Play {
    fn run(self, store: &Store, json: bool, out: &mut impl Write) -> Result<(), Failure> {
        let (mut saved, lab) = (SavedCareer::open(store, CareerId(self.id))?, self.jobs.lab_without_bar()?);
        let (next_season, mut rounds) = (saved.career().season.saturating_add(self.seasons), 0);
        let is_done = |career: &Career, rounds| match self.rounds {
            Some(wanted) => rounds >= wanted,
            None => career.season >= next_season,
        };
        let bar = lab_options::bar("{spinner} {msg}");
        while !is_done(saved.career(), rounds) && !lab.stop.is_requested() {
            let career = saved.career();
            bar.set_message(t!("cli-progress-season", season = career.season, day = career.day_name(career.today())));
            rounds += u32::from(matches!(career.today(), Day::League(_) | Day::Cup(_)));
            saved.play_day(store, &lab, Some(Picker::Assistant))?;
        }
        drop(bar);
        career_report::write(&saved, json, out)?;
        lab_options::ending(&lab)
    }
}

fn list(all: &[StoredCareer], json: bool, out: &mut impl Write) -> Result<(), Failure> {
    if json {
        let one =
            |it: &StoredCareer| json!({ "id": it.id.0, "club": it.club, "season": it.season, "division": it.division });
        writeln!(out, "{}", Value::from_iter(all.iter().map(one)))?;
    } else if all.is_empty() {
        tell(t!("cli-careers-empty"));
    } else {
        let one = |it: &StoredCareer| {
            row![it.id.0, it.club, t!("cli-career-progress", season = it.season, division = it.division)]
        };
        write!(out, "{}", table("><<", all.iter().map(one)))?;
    }
    Ok(())
}
