//! `touchline league` and `touchline cup`

use std::ffi::OsString;
use std::io::Write;

use touchline_text::t;

use super::competition_report::ReportOptions;
use super::lab_options::{self, Jobs};
use super::notices::tell;
use super::{Database, Failure, match_options};
use crate::club::Keyword;
use crate::competition::{Coach, Competition, Entrant, Format, Kind};
use crate::workflows::season::Season;

#[derive(clap::Args)]
pub(super) struct League {
    /// Each pair of teams plays twice, home and away
    #[arg(long)]
    double: bool,
    #[command(flatten)]
    entry: Entry,
}

#[derive(clap::Args)]
pub(super) struct Cup {
    /// Each tie has two legs, and is decided on aggregate
    #[arg(long)]
    two_legs: bool,
    #[command(flatten)]
    entry: Entry,
}

#[derive(clap::Args)]
struct Entry {
    /// Two or more teams: each a stored team's short name or name, or a team file
    #[arg(value_name = "TEAM")]
    teams: Vec<OsString>,
    /// The random seed; the same teams, coaches and seed give the same draw and results [default: random]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = match_options::seed)]
    seed: Option<u64>,
    /// The computer coach's level (easy, medium or hard), for every team or for one as in NOR=hard; may be repeated [default: easy]
    #[arg(long, value_name = "[TEAM=]LEVEL", value_parser = coach_argument)]
    coach: Vec<CoachArgument>,
    /// Play with equal traits: heading, intelligence, experience and form count as 5, and nobody is two-footed
    #[arg(long)]
    level_traits: bool,
    /// Store the competition, so that you can resume it, see its matches or open it in the app
    #[arg(long)]
    save: bool,
    /// The competition's name [default: League or Cup]
    #[arg(long)]
    name: Option<String>,
    #[command(flatten)]
    playing: RoundOptions,
}

/// The options of the commands that play a competition's rounds.
#[derive(clap::Args)]
pub(super) struct RoundOptions {
    /// Stop after this many rounds; 0 only makes the draw [default: play to the end]
    #[arg(long, value_name = "N")]
    rounds: Option<usize>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    pub report: ReportOptions,
}

#[derive(Clone)]
struct CoachArgument {
    team: Option<String>,
    coach: Coach,
}

fn coach_argument(text: &str) -> Result<CoachArgument, String> {
    let (team, level) = text.rsplit_once('=').map_or((None, text), |(team, level)| (Some(team.to_owned()), level));
    let coach = Coach::from_word(level).filter(|&coach| coach != Coach::You);
    Ok(CoachArgument { team, coach: coach.ok_or(t!("cli-bad-coach"))? })
}

impl League {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        self.entry.run(Kind::League, self.double, database, out)
    }
}

impl Cup {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        self.entry.run(Kind::Cup, self.two_legs, database, out)
    }
}

impl Entry {
    fn run(self, kind: Kind, two_legs: bool, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let format = Format { kind, two_legs, level_traits: self.level_traits };
        let usual = self.coach.iter().rfind(|given| given.team.is_none()).map_or(Coach::Easy, |given| given.coach);
        let teams = self.teams.iter().map(|team| Ok(Entrant::new(database.team(team)?, usual)));
        let mut entrants = teams.collect::<Result<Vec<_>, Failure>>()?;
        for (name, coach) in self.coach.iter().filter_map(|given| Some((given.team.as_ref()?, given.coach))) {
            let is_named =
                |(entrant, argument): &(&mut Entrant, &OsString)| *argument == &**name || entrant.team.is_called(name);
            let named = entrants.iter_mut().zip(&self.teams).find(is_named);
            let unknown = || t!("cli-competition-unknown-coached-team", name = format!("{name:?}"));
            named.ok_or_else(unknown)?.0.coach = coach;
        }
        let name = self.name.as_deref().unwrap_or(format.usual_name());
        let competition =
            Competition::draw(name, format, self.seed.unwrap_or_else(match_options::random_seed), entrants)?;
        let mut home = None;
        if self.save {
            let store = database.store()?;
            let id = store.add_competition(&competition)?;
            tell(t!("cli-competition-stored", id = id.0));
            home = Some((store, id));
        }
        self.playing.run(Season { competition, home }, out)
    }
}

impl RoundOptions {
    pub fn run(&self, mut season: Season, out: &mut impl Write) -> Result<(), Failure> {
        let (bar, competition) = (lab_options::matches_bar(), &season.competition);
        bar.set_length((competition.matches_left() + competition.trials_ahead(true)) as u64);
        let counter = bar.clone();
        let lab = self.jobs.lab_with_progress(move |done, _| counter.inc(u64::from(done > 0)))?;
        season.play_rounds(&lab, self.rounds.unwrap_or(usize::MAX), |_, _| {})?;
        bar.finish_and_clear();
        self.report.write(&season.competition, season.home.map(|(_, id)| id), out)?;
        lab_options::ending(&lab)
    }
}
