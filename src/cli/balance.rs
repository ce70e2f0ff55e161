//! `touchline balance`

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser};
use touchline_text::{alternatives, decimal, percent, t, whole};

use super::figures::interval_text;
use super::improve::changes_table;
use super::lab_options::{self, Jobs};
use super::outputs::{self, PendingFiles};
use super::{Database, Failure, match_options};
use crate::formats::team_to_toml;
use crate::lab::improve::Budget;
use crate::lab::{Check, Exploit, Lab, Row, Seeds};

#[derive(clap::Args)]
pub(super) struct Balance {
    /// The checks to run [default: all except exploits, about 65,000 matches in total]
    #[arg(value_name = "CHECK", value_parser = check())]
    checks: Vec<String>,
    /// How many matches each pairing plays [default: 100 to 2000, depending on the check]
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = lab_options::matches)]
    matches: Option<u32>,
    /// Play only the pairings whose names contain this text; may be repeated
    #[arg(long, value_name = "TEXT")]
    only: Vec<String>,
    /// The seed of each pairing's first match
    #[arg(long, value_name = "S", default_value = "1", allow_negative_numbers = true)]
    #[arg(value_parser = match_options::seed)]
    seed: u64,
    /// How many seconds the exploits check searches for; finding a counter to the exploit takes a third as long again [default: 1800]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(10..=86_400))]
    seconds: Option<u32>,
    /// Search for this many rounds instead of a time, which gives the same result on any machine
    #[arg(long, value_name = "N", conflicts_with = "seconds", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u32).range(1..=100_000))]
    rounds: Option<u32>,
    /// Write the team that the exploits check finds to this team file
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
}

const EXPLOITS: &str = "exploits";

fn check() -> PossibleValuesParser {
    let checks = Check::ALL.map(|check| (check.name, check.about)).into_iter().chain([(EXPLOITS, Exploit::ABOUT)]);
    PossibleValuesParser::new(checks.map(|(name, about)| PossibleValue::new(name).help(about)))
}

impl Balance {
    pub fn run(self, database: &Database, out: &mut impl Write) -> Result<(), Failure> {
        let named = Vec::from_iter(self.checks.iter().filter_map(|name| Check::named(name)));
        let checks = if self.checks.is_empty() { &Check::ALL[..] } else { &named };
        let checks: Vec<_> = checks.iter().filter(|check| check.has_any(&self.only)).collect();
        let exploits = self.checks.iter().any(|name| name == EXPLOITS);
        if !exploits && (self.seconds.or(self.rounds).is_some() || self.output.is_some()) {
            return Err(t!("cli-balance-only-for-exploits").into());
        } else if !exploits && checks.is_empty() {
            return Err(t!("cli-balance-no-pairing", texts = alternatives(&self.only)).into());
        }
        // Seeds that the last check cannot use are refused before the first has run.
        let seeds = checks.iter().map(|check| Seeds::new(self.seed, self.matches.unwrap_or(check.matches)));
        let seeds: Vec<_> = seeds.collect::<Result<_, _>>()?;
        let exploits = exploits.then(|| Seeds::new(self.seed, self.matches.unwrap_or(Exploit::MATCHES))).transpose()?;
        outputs::check(&[self.output.as_deref()], &[], database.path().ok().as_deref())?;
        let lab = self.jobs.lab()?;
        let (mut played, mut failed) = (0, 0);
        for (check, seeds) in checks.iter().zip(seeds) {
            writeln!(out, "{}{}: {} ({seeds})", if played > 0 { "\n" } else { "" }, check.name, check.label())?;
            write_headings(out)?;
            for row in check.rows(&lab, seeds, &self.only) {
                let row = row?;
                write_row(out, &row)?;
                played += 1;
                failed += u32::from(!row.passed());
            }
            lab_options::ending(&lab)?;
        }
        if let Some(seeds) = exploits {
            writeln!(out, "{}{EXPLOITS}: {} ({seeds})", if played > 0 { "\n" } else { "" }, Exploit::label())?;
            for row in self.exploits(&lab, seeds, out)? {
                played += 1;
                failed += u32::from(!row.passed());
            }
        }
        if failed == 0 { Ok(()) } else { Err(t!("cli-balance-failed", failed, played).into()) }
    }

    /// Gives the rows that it printed.
    fn exploits(&self, lab: &Lab, seeds: Seeds, out: &mut impl Write) -> Result<Vec<Row>, Failure> {
        let time = self.seconds.map_or(Exploit::TIME, |seconds| Duration::from_secs(seconds.into()));
        let (budget, mut pending) = (self.rounds.map_or(Budget::Time(time), Budget::Rounds), PendingFiles::default());
        let file = self.output.as_deref().map(|path| pending.open(path, true)).transpose()?;
        let exploit = Exploit::find(lab, seeds, budget)?;
        lab_options::ending(lab)?;
        if let Some((mut file, path)) = file.zip(self.output.as_deref()) {
            let text = team_to_toml(&exploit.team);
            file.write_all(text.as_bytes()).and_then(|()| file.flush()).map_err(Failure::writing_to(path))?;
            drop(file);
            pending.keep()?;
        }
        write_exploit(out, &exploit)?;
        let against_stamina = exploit.against_stamina(lab, seeds)?;
        lab_options::ending(lab)?;
        write_row(out, &against_stamina)?;
        let steps = exploit.steps(lab, seeds)?;
        lab_options::ending(lab)?;
        steps.iter().try_for_each(|row| write_row(out, row))?;
        let answer = exploit.answer(lab, seeds, budget)?;
        lab_options::ending(lab)?;
        write_exploit(out, &answer)?;
        Ok([exploit.row, against_stamina, answer.row].into_iter().chain(steps).collect())
    }
}

fn write_exploit(out: &mut impl Write, Exploit { changes, rounds, searched, row, .. }: &Exploit) -> io::Result<()> {
    let summary = t!("cli-balance-searched", count = whole(*searched), rounds = whole(*rounds), pairing = row.label());
    writeln!(out, "\n{summary}\n{}", changes_table(changes))?;
    write_headings(out)?;
    write_row(out, row)
}

fn write_headings(out: &mut impl Write) -> io::Result<()> {
    let finding = [t!("cli-statistic"), t!("cli-balance-value"), t!("cli-interval"), t!("cli-balance-target"), ""];
    write_line(out, t!("cli-balance-pairing"), share_headings(), finding)
}

fn share_headings() -> [&'static str; 3] {
    [t!("cli-won"), t!("cli-drawn"), t!("cli-lost")]
}

/// A pairing's further findings stand under its first.
fn write_row(out: &mut impl Write, row: &Row) -> io::Result<()> {
    let shares =
        row.record.shares().map(|share| if row.record.matches() > 0 { percent(share.value, 1) } else { String::new() });
    let mut lead = Some((row.label(), shares.each_ref().map(String::as_str)));
    for finding in &row.findings {
        let (pairing, shares) = lead.take().unwrap_or_default();
        let (value, interval) = (decimal(finding.estimate.value, 2).to_string(), interval_text(finding.estimate));
        let verdict = if finding.passed { t!("cli-balance-pass") } else { t!("cli-balance-fail") };
        let (measure, target) = (finding.measure.to_string(), finding.target.to_string());
        write_line(out, pairing, shares, [&measure, &value, &interval, &target, verdict])?;
    }
    out.flush()
}

/// In fixed widths, since each row is printed before the next is known. A long pairing gets a line of its own.
fn write_line(out: &mut impl Write, mut pairing: &str, shares: [&str; 3], finding: [&str; 5]) -> io::Result<()> {
    const PAIRING: usize = 26;
    if pairing.chars().count() > PAIRING {
        writeln!(out, "{}", std::mem::take(&mut pairing))?;
    }
    let ([won, drawn, lost], [measure, value, interval, target, verdict]) = (shares, finding);
    let width = share_headings().iter().map(|heading| heading.chars().count() + 2).fold(7, usize::max);
    let shares = format!("{won:>width$}{drawn:>width$}{lost:>width$}");
    let line = format!("{pairing:<PAIRING$}{shares}  {measure:<24}{value:>8}  {interval:<18} {target:<14} {verdict}");
    writeln!(out, "{}", line.trim_end())
}
