//! `touchline what-if`

use std::io::Write;

use touchline_text::{Language, t};

use super::comparison_report::ComparisonReport;
use super::lab_options::{self, TrialOptions};
use super::notices::tell;
use super::{Database, Failure};
use crate::club::Instruction;
use crate::engine::Side;
use crate::formats::Recording;
use crate::lab::{Aggregate, CoachChange, Comparison, Seeds, tactic_called};
use crate::store::MatchId;
use crate::workflows::branching::BranchSource;
use crate::workflows::moment_spec::MomentSpec;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("change").required(true).multiple(true))]
pub(super) struct WhatIf {
    /// The match's number, as listed by `touchline history`
    id: i64,
    /// When to make the change: 67:24, 45+1:30, goal, goal:2, chance or tick:40440
    #[arg(long, value_name = "MOMENT")]
    at: MomentSpec,
    /// The team that makes the change
    #[arg(long, value_enum, default_value = "home")]
    side: SideName,
    /// Change to this tactic, and suspend the strategy's switches
    #[arg(long, value_name = "NAME", group = "change")]
    tactic: Option<String>,
    /// Make a substitution, by shirt numbers, such as 9:17; may be repeated
    #[arg(long = "sub", value_name = "OFF:ON", group = "change", value_parser = substitution)]
    substitutions: Vec<(u8, u8)>,
    /// Give a single order, such as line=8, focus=left, 6.mark=10 or 9.place=0,-400; may be repeated
    #[arg(long = "order", value_name = "KEY=VALUE", group = "change")]
    instructions: Vec<Instruction>,
    /// Keep the strategy's switches active after the change of tactic
    #[arg(long, requires = "tactic")]
    keep_switches: bool,
    /// How many times to play the rest of the match with the change, and how many without it
    #[arg(long, value_name = "N", default_value = "300", allow_negative_numbers = true)]
    #[arg(value_parser = lab_options::matches)]
    matches: u32,
    /// Store the first seed's two matches, with and without the change, in the history so that you can watch them
    #[arg(long)]
    save: bool,
    #[command(flatten)]
    trials: TrialOptions,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum SideName {
    Home,
    Away,
}

fn substitution(text: &str) -> Result<(u8, u8), String> {
    let numbers = text.split_once(':').and_then(|(off, on)| off.trim().parse().ok().zip(on.trim().parse().ok()));
    numbers.ok_or_else(|| t!("cli-bad-substitution").to_owned())
}

impl WhatIf {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let recording = database.store()?.recording(MatchId(self.id))?;
        let mut source = BranchSource::recorded(&recording, self.at.find_in(&recording)?);
        let branch_point = source.branch_point()?;
        let frame = source.frame().ok_or(t!("cli-what-if-no-moment"))?;
        let side = if matches!(self.side, SideName::Home) { Side::Home } else { Side::Away };
        let Self { tactic, substitutions, instructions, keep_switches, .. } = self;
        tactic.iter().try_for_each(|name| tactic_called(recording.fixture().sheets[side].team(), name).map(drop))?;
        let coach_change = CoachChange { side, tactic, substitutions, instructions, keep_switches };
        let experiment = branch_point.experiment(&coach_change);
        let (seeds, lab) = (Seeds::new(self.trials.first_seed(), self.matches)?, self.trials.jobs.lab()?);
        let mut comparison = Comparison::new(side);
        experiment.play(&lab, seeds, |round| comparison.add(round))?;

        let seeds = seeds.cut_to(comparison.matches()).ok_or(Failure::Interrupted)?;

        let mut ids = Vec::new();
        for (arm, name) in CoachChange::plans().iter().enumerate().filter(|_| self.save) {
            let id = database.store()?.save_match(&Recording::of(&experiment.fixture(arm, seeds.first()))?)?;
            tell(t!("cli-what-if-stored", plan = name, seed = seeds.first(), id));
            ids.push(id.0);
        }
        let language = if self.trials.json { Language::english() } else { Language::current() };
        let (names, change) = language.scope(|| (CoachChange::plans(), coach_change.in_words(recording.fixture())));
        let (report, [home, away]) = (ComparisonReport { comparison: &comparison, names }, frame.score);
        if self.trials.json {
            let mut object = report.to_json();
            (object["seed"], object["tick"], object["ids"]) = (seeds.first().into(), frame.tick.into(), ids.into());
            (object["side"], object["change"]) = (side.name().into(), change.into());
            writeln!(out, "{object}")?;
        } else {
            let names = recording.fixture().sheets.each_ref().map(|sheet| &sheet.team().name);
            let result = format!("{} {home}–{away} {}", names[0], names[1]);
            writeln!(out, "{}", t!("cli-what-if-moment", result, minute = frame.clock.minute_label()))?;
            writeln!(out, "{}\n", t!("cli-what-if-change", team = names[side], change, seeds))?;
            writeln!(out, "{report}\n{}", report.verdict())?;
        }
        lab_options::ending(&lab)
    }
}
