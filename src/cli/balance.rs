//! `touchline balance`

use std::io::{self, Write};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};

use super::figures::interval_text;
use super::lab_options::{self, Jobs};
use super::{Failure, match_options};
use crate::lab::{Check, Row, Seeds};

#[derive(clap::Args)]
pub(super) struct Balance {
    /// The checks to run [default: all, which is some 65,000 matches]
    #[arg(value_name = "CHECK", value_parser = check())]
    checks: Vec<Check>,
    /// How many matches each pairing plays [default: 100 to 2000, to suit the check]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = lab_options::matches)]
    matches: Option<u32>,
    /// Play only the pairings whose names hold this; may be repeated
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// The seed of each pairing's first match
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = match_options::seed)]
    seed: u64,
    #[command(flatten)]
    jobs: Jobs,
}

fn check() -> impl TypedValueParser<Value = Check> {
    PossibleValuesParser::new(Check::ALL.map(|check| PossibleValue::new(check.name).help(check.about)))
        .try_map(|name| Check::named(&name).ok_or("there is no such check"))
}

impl Balance {
    pub fn run(self, out: &mut impl Write) -> Result<(), Failure> {
        let checks = if self.checks.is_empty() { &Check::ALL[..] } else { &self.checks };
        let checks: Vec<_> = checks.iter().filter(|check| check.has_any(&self.only)).collect();
        if checks.is_empty() {
            return Err(format!("no pairing's name holds {}", self.only.join(" or ")).into());
        }
        // Seeds that the last check cannot use are refused before the first has run.
        let seeds = checks.iter().map(|check| Seeds::new(self.seed, self.matches.unwrap_or(check.matches)));
        let seeds: Vec<_> = seeds.collect::<Result<_, _>>()?;
        let lab = self.jobs.lab()?;
        let (mut played, mut failed) = (0, 0);
        for (check, seeds) in checks.iter().zip(seeds) {
            writeln!(out, "{}{}: {} ({seeds})", if played > 0 { "\n" } else { "" }, check.name, check.about)?;
            write_line(out, "Pairing", ["Won", "Drawn", "Lost"], ["Figure", "Value", "95% interval", "Target", ""])?;
            for row in check.rows(&lab, seeds, &self.only) {
                let row = row?;
                write_row(out, &row)?;
                played += 1;
                failed += u32::from(!row.passed());
            }
            lab_options::ending(&lab)?;
        }
        if failed == 0 { Ok(()) } else { Err(format!("pairings that failed: {failed} of {played}").into()) }
    }
}

/// A pairing's further findings stand under its first.
fn write_row(out: &mut impl Write, row: &Row) -> io::Result<()> {
    let shares = row
        .record
        .shares()
        .map(|share| if row.record.matches() > 0 { format!("{:.1}%", share.value) } else { String::new() });
    let mut lead = Some((&*row.pairing, shares.each_ref().map(String::as_str)));
    for finding in &row.findings {
        let (pairing, shares) = lead.take().unwrap_or_default();
        let (value, interval) = (format!("{:.2}", finding.estimate.value), interval_text(finding.estimate));
        let verdict = if finding.passed { "pass" } else { "FAIL" };
        let (measure, target) = (finding.measure.to_string(), finding.target.to_string());
        write_line(out, pairing, shares, [&measure, &value, &interval, &target, verdict])?;
    }
    out.flush()
}

/// In fixed widths, since each row is printed before the next is known.
fn write_line(out: &mut impl Write, pairing: &str, shares: [&str; 3], finding: [&str; 5]) -> io::Result<()> {
    let ([won, drawn, lost], [measure, value, interval, target, verdict]) = (shares, finding);
    let line = format!(
        "{pairing:<26}{won:>7}{drawn:>7}{lost:>7}  {measure:<24}{value:>8}  {interval:<18} {target:<15}{verdict}"
    );
    writeln!(out, "{}", line.trim_end())
}
