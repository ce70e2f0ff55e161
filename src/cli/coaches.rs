//! `touchline coaches`

use std::ffi::OsString;
use std::io::Write;

use serde_json::{Value, json};
use touchline_text::{decimal, signed, t, whole};

use super::figures::{interval, rounded};
use super::lab_options::{self, TrialOptions};
use super::{Database, Failure};
use crate::club::Keyword;
use crate::competition::{Coach, CoachComparison};
use crate::formats::sample_teams;
use crate::lab::{Estimate, Seeds};

#[derive(clap::Args)]
pub(super) struct Coaches {
    /// The teams to use; each plays against a copy of itself [default: the eight sample teams]
    #[arg(value_name = "TEAM")]
    teams: Vec<OsString>,
    /// How many matches each pair of levels plays, not counting the hard coach's trial matches
    #[arg(long, value_name = "N", default_value = "2240", allow_negative_numbers = true)]
    #[arg(value_parser = lab_options::matches)]
    matches: u32,
    /// Play only this level against the level below it
    #[arg(long, value_name = "LEVEL", value_parser = ["medium", "hard"])]
    only: Option<String>,
    #[command(flatten)]
    trials: TrialOptions,
}

impl Coaches {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let named = self.teams.iter().map(|team| database.team(team)).collect::<Result<Vec<_>, _>>()?;
        let squads = if named.is_empty() { sample_teams() } else { named };
        let (seeds, lab) = (Seeds::new(self.trials.first_seed(), self.matches)?, self.trials.jobs.lab()?);
        let mut contests = Vec::new();
        let is_wanted = |[upper, _]: &[Coach; 2]| self.only.as_ref().is_none_or(|only| only == upper.word());
        for coaches in CoachComparison::STEPS.into_iter().filter(is_wanted) {
            let contest = CoachComparison::play(coaches, &squads, seeds, &lab)?;
            contests.extend((contest.record.matches() > 0).then_some(contest));
        }
        if self.trials.json {
            let contests = Value::from_iter(contests.iter().map(to_json));
            writeln!(out, "{}", json!({ "seed": seeds.first(), "contests": contests }))?;
            return lab_options::ending(&lab);
        }
        writeln!(out, "{}", t!("cli-coaches-title", seeds))?;
        for CoachComparison { coaches: [one, other], record } in contests {
            let Estimate { value, low, high } = record.payoff();
            let [won, drawn, lost] = [record.wins, record.draws, record.losses].map(whole);
            let results = t!("cli-coaches-record", one = one.label(), other = other.label(), won, drawn, lost);
            let [one, other] = [record.points(), record.reversed().points()].map(|points| decimal(points, 2));
            let [lead, low, high] = [value, low, high].map(|share| signed(share, 1));
            writeln!(out, "\n{results}\n  {}", t!("cli-coaches-points", one, other))?;
            writeln!(out, "  {}", t!("cli-coaches-lead", lead, low, high))?;
        }
        lab_options::ending(&lab)
    }
}

fn to_json(CoachComparison { coaches, record }: &CoachComparison) -> Value {
    json!({
        "coaches": coaches.map(Keyword::word),
        "wins": record.wins,
        "draws": record.draws,
        "losses": record.losses,
        "points": [rounded(record.points()), rounded(record.reversed().points())],
        "lead": rounded(record.payoff().value),
        "interval": interval(record.payoff()),
    })
}
