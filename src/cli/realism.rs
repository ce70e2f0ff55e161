//! `touchline realism`

use std::ffi::OsString;
use std::io::Write;

use serde_json::{Value, json};
use touchline_text::{decimal, t};

use super::figures::{row, table, write_json};
use super::lab_options::{self, Jobs};
use super::{Database, Failure, match_options};
use crate::club::TeamSheet;
use crate::formats::full_strength_teams;
use crate::lab::{self, Entrants, Figure, Seeds};

/// The second line of the credits, which is only names.
const FURTHER_CREDITS: &str = "SkillCorner (MIT); Metrica Sports; Ekstrand et al. 2011.";

#[derive(clap::Args)]
pub(super) struct Realism {
    /// The teams that play each other; a single team plays itself [default: the five full-strength sample teams]
    #[arg(value_name = "TEAM")]
    teams: Vec<OsString>,
    /// Use newly generated squads in the six common formations instead
    #[arg(long, conflicts_with = "teams")]
    generated: bool,
    /// Use generated squads of mixed strength, which the detailed statistics are meant for
    #[arg(long, conflicts_with_all = ["teams", "generated"])]
    mixed: bool,
    /// How many matches to play; the accepted ranges are meant for 500 or more
    #[arg(long, value_name = "N", default_value = "500", allow_negative_numbers = true)]
    #[arg(value_parser = lab_options::matches)]
    matches: u32,
    /// The first match's seed
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = match_options::seed)]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
    /// Print the statistics as one JSON object
    #[arg(long)]
    json: bool,
}

impl Realism {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let seeds = Seeds::new(self.seed, self.matches)?;
        let entrants = self.entrants(database)?;
        let lab = self.jobs.lab()?;
        let realism = lab::Realism::measure(&lab, &entrants, seeds)?;
        let seeds = seeds.cut_to(realism.matches).ok_or(Failure::Interrupted)?;
        let teams = match &entrants {
            Entrants::Teams(sheets) => Some(sheets.iter().map(|sheet| &*sheet.team().name).collect::<Vec<_>>()),
            Entrants::Generated | Entrants::Mixed => None,
        };
        let outside: Vec<_> = realism.outside().map(Figure::label).collect();
        if self.json {
            write_json(out, || {
                json!({
                    "seed": seeds.first(),
                    "matches": seeds.matches(),
                    "teams": teams,
                    "passed": outside.is_empty(),
                    "figures": realism.readings.iter().map(to_json).collect::<Value>(),
                    "finer": realism.finer.iter().map(to_json).collect::<Value>(),
                })
            })?;
        } else {
            let squads = if self.mixed { t!("cli-realism-mixed") } else { t!("cli-realism-generated") };
            writeln!(out, "{}: {seeds}", teams.map_or(squads.to_owned(), |teams| teams.join(", ")))?;
            write!(out, "\n{}\n{}", to_table(&realism.readings), finer_table(&realism.finer))?;
        }
        lab_options::ending(&lab)?;
        match outside.len() {
            0 => Ok(()),
            1 => Err(t!("cli-realism-one-outside", name = outside[0]).into()),
            count => Err(t!("cli-realism-several-outside", count).into()),
        }
    }

    fn entrants(&self, database: &mut Database) -> Result<Entrants, Failure> {
        if self.generated || self.mixed {
            return Ok(if self.mixed { Entrants::Mixed } else { Entrants::Generated });
        }
        let named: Vec<_> = self.teams.iter().map(|team| database.team(team)).collect::<Result<_, _>>()?;
        let teams = if named.is_empty() { full_strength_teams() } else { named };
        Ok(Entrants::Teams(teams.iter().map(|team| TeamSheet::new(team, None)).collect::<Result<_, _>>()?))
    }
}

fn to_json(reading: &Figure) -> Value {
    json!({
        "figure": reading.figure,
        "measured": reading.measured,
        "real": reading.real,
        "band": reading.band(),
        "inside": reading.inside(),
        "source": reading.source,
        "meaning": reading.meaning,
    })
}

/// Its name, what was measured and what is real, and then any band and verdict.
fn cells(reading: &Figure) -> Vec<String> {
    let measured = reading.measured.map_or("-".to_owned(), |value| decimal(value, 2).to_string());
    let real = reading.real.map_or("-".to_owned(), |value| decimal(value, places(value)).to_string());
    let verdict = if reading.inside() == Some(true) { t!("cli-realism-inside") } else { t!("cli-realism-outside") };
    match reading.band() {
        Some((low, high)) => row![reading.label(), measured, real, t!("range", low, high), verdict],
        None => row![reading.label(), measured, real],
    }
}

/// As many decimal places as its source gives.
fn places(value: f64) -> usize {
    value.to_string().split_once('.').map_or(0, |(_, fraction)| fraction.len())
}

fn headings(first: &str) -> Vec<String> {
    row![first, t!("cli-realism-measured"), t!("cli-realism-real"), t!("cli-realism-range")]
}

fn to_table(readings: &[Figure]) -> String {
    let (judged, further): (Vec<_>, Vec<_>) = readings.iter().partition(|reading| reading.band().is_some());
    let mut rows = vec![headings(t!("cli-statistic"))];
    rows.extend(judged.into_iter().map(cells));
    rows.extend([row![""], row![t!("cli-realism-unchecked"), t!("cli-realism-measured"), t!("cli-realism-real")]]);
    rows.extend(further.into_iter().map(cells));
    table("<>><<", rows)
}

fn finer_table(readings: &[Figure]) -> String {
    let rows = [headings(t!("cli-realism-detailed"))].into_iter().chain(readings.iter().map(cells));
    let verdicts = Vec::from_iter(readings.iter().filter_map(Figure::inside));
    let (inside, judged) = (verdicts.iter().filter(|&&inside| inside).count(), verdicts.len());
    let summary = t!("cli-realism-detailed-inside", inside, all = judged);
    format!("{}\n{summary}\n{}\n{FURTHER_CREDITS}\n", table("<>><<", rows), t!("cli-realism-credits"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::Tally;

    #[test]
    fn the_table_judges_only_the_figures_that_have_a_band() {
        let mut realism = lab::Realism::of(&lab::Measured { tally: Tally::of_one_each(), ..Default::default() });
        realism.readings[1].measured = Some(24.0);
        let text = to_table(&realism.readings);
        let lines = Vec::from_iter(text.lines().map(|line| Vec::from_iter(line.split_whitespace()).join(" ")));
        assert_eq!(lines[0], "Statistic Measured Real Range");
        for (figure, rest) in [
            ("goals", "4.00 2.78 2.4 to 3.2 OUTSIDE"),
            ("draws_pct", "24.00 25 19 to 31 ok"),
            ("crosses", "2.00 32"),
            ("on_target_gathered_pct", "33.33 -"),
        ] {
            let label = realism.readings.iter().find(|reading| reading.figure == figure).unwrap().label();
            assert!(lines.contains(&format!("{label} {rest}")), "{figure}\n{text}");
        }
    }

    #[test]
    fn the_finer_table_counts_the_figures_inside_their_bands() {
        let mut finer = lab::Realism::of(&lab::Measured::default()).finer;
        (finer[0].measured, finer[1].measured) = (Some(30.0), Some(30.0));
        assert!(finer_table(&finer).contains("\n1 of 30 detailed statistics are inside"));
    }
}
