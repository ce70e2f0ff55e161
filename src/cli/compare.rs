//! `touchline compare`

use std::ffi::OsString;
use std::io::Write;

use tap::Tap;
use touchline_text::t;

use super::comparison_report::ComparisonReport;
use super::lab_options::{self, TrialOptions};
use super::{Database, Failure};
use crate::club::TeamSheet;
use crate::engine::{Fixture, Side};
use crate::lab::{Aggregate, Comparison, Experiment, Seeds};

#[derive(clap::Args)]
pub(super) struct Compare {
    /// Your team: a stored team's short name or name, or a team file
    team: OsString,
    /// The opponent: a stored team's short name or name, or a team file
    opponent: OsString,
    /// The name of one of your team's strategies
    first: String,
    /// The name of the strategy to compare it with
    second: String,
    /// The opponent's strategy [default: its first]
    #[arg(long, value_name = "NAME")]
    against: Option<String>,
    /// How many matches to play with each strategy
    #[arg(long, value_name = "N", default_value = "300", allow_negative_numbers = true)]
    #[arg(value_parser = lab_options::matches)]
    matches: u32,
    /// Decide a draw by extra time and a penalty shoot-out
    #[arg(long)]
    knockout: bool,
    /// Play with equal traits: heading, intelligence, experience and form count as 5, and nobody is two-footed
    #[arg(long)]
    level_traits: bool,
    #[command(flatten)]
    trials: TrialOptions,
}

impl Compare {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let team = database.team(&self.team)?;
        let opponent = TeamSheet::new(&database.team(&self.opponent)?, self.against.as_deref())?;
        let sheets = [TeamSheet::new(&team, Some(&self.first))?, TeamSheet::new(&team, Some(&self.second))?];
        let fixture = |sheet| {
            Fixture::new(sheet, opponent.clone(), 0)
                .with_level_traits(self.level_traits)
                .tap_mut(|it| it.knockout = self.knockout)
        };
        let (seeds, lab) = (Seeds::new(self.trials.first_seed(), self.matches)?, self.trials.jobs.lab()?);
        let mut comparison = Comparison::new(Side::Home);
        Experiment::pair(sheets.clone().map(fixture)).play(&lab, seeds, |round| comparison.add(round))?;

        let seeds = seeds.cut_to(comparison.matches()).ok_or(Failure::Interrupted)?;
        let names = sheets.each_ref().map(|sheet| &*sheet.strategy().name);
        let (report, against) = (ComparisonReport { comparison: &comparison, names }, &opponent.strategy().name);
        if self.trials.json {
            let mut object = report.to_json();
            (object["seed"], object["team"]) = (seeds.first().into(), team.name.into());
            (object["opponent"], object["against"]) = (opponent.team().name.clone().into(), against.clone().into());
            writeln!(out, "{object}")?;
        } else {
            let title =
                t!("cli-compare-title", team = team.name, opponent = opponent.team().name, strategy = against, seeds);
            writeln!(out, "{title}\n")?;
            writeln!(out, "{report}\n{}", report.verdict())?;
        }
        lab_options::ending(&lab)
    }
}
