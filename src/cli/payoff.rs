//! `touchline payoff`

use std::ffi::OsString;
use std::io::{self, Write};

use serde_json::{Value, json};
use touchline_text::{decimal, signed, t};

use super::figures::{self, interval, rounded, row};
use super::lab_options::{self, TrialOptions};
use super::{Database, Failure};
use crate::club::Team;
use crate::engine::Side;
use crate::lab::{self, Aggregate, Dominated, Seeds};

#[derive(clap::Args)]
pub(super) struct Payoff {
    /// Your team: a stored team's short name or name, or a team file
    team: OsString,
    /// The opponent: a stored team's short name or name, or a team file
    opponent: OsString,
    /// How many matches to play for each pair of strategies
    #[arg(long, value_name = "N", default_value = "100", allow_negative_numbers = true)]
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

impl Payoff {
    pub fn run(self, database: &mut Database, out: &mut impl Write) -> Result<(), Failure> {
        let teams = [database.team(&self.team)?, database.team(&self.opponent)?];
        let teams = teams.map(|team| if self.level_traits { team.with_level_traits() } else { team });
        let (experiment, mut table) = lab::Payoff::set_up(teams.each_ref(), self.knockout)?;
        let (seeds, lab) = (Seeds::new(self.trials.first_seed(), self.matches)?, self.trials.jobs.lab()?);
        experiment.play(&lab, seeds, |round| table.add(round))?;

        let seeds = seeds.cut_to(table.matches()).ok_or(Failure::Interrupted)?;
        if self.trials.json {
            writeln!(out, "{}", to_json(&table, &teams, seeds))?;
        } else {
            writeln!(out, "{}", t!("cli-payoff-title", team = teams[0].name, opponent = teams[1].name, seeds))?;
            writeln!(out, "{}\n", t!("cli-payoff-legend", team = teams[0].name))?;
            write_table(&table, out)?;
            write_findings(&table, &teams, out)?;
        }
        lab_options::ending(&lab)
    }
}

fn write_table(table: &lab::Payoff, out: &mut impl Write) -> io::Result<()> {
    let [rows, columns] = &table.names;
    let rows = rows.iter().enumerate().map(|(row, name)| {
        let leads = (0..columns.len()).map(|column| table.record(row, column).payoff());
        let cells = leads.map(|lead| format!("{} ±{}", signed(lead.value, 0), decimal(lead.margin(), 0)));
        [row![name], cells.collect()].concat()
    });
    writeln!(out, "{}", figures::table("<", [[row![""], columns.clone()].concat()].into_iter().chain(rows)))
}

fn write_findings(table: &lab::Payoff, teams: &[Team; 2], out: &mut impl Write) -> io::Result<()> {
    for side in Side::BOTH {
        for (strategy, name) in table.names[side].iter().enumerate() {
            if let Some(Dominated { by, surely }) = table.dominated(side, strategy) {
                let (team, better) = (&teams[side].short_name, &table.names[side][by]);
                let finding = match surely {
                    true => t!("cli-payoff-dominated", team, strategy = name, better),
                    false => t!("cli-payoff-perhaps-dominated", team, strategy = name, better),
                };
                writeln!(out, "{finding}")?;
            }
        }
    }
    let Some(equilibrium) = table.equilibrium() else { return Ok(()) };
    writeln!(out, "{}", t!("cli-payoff-equilibrium", value = signed(equilibrium.value, 1), team = teams[0].name))?;
    Side::BOTH
        .into_iter()
        .try_for_each(|side| writeln!(out, "  {}: {}", teams[side].short_name, table.mix_in_words(side, &equilibrium)))
}

fn to_json(table: &lab::Payoff, teams: &[Team; 2], seeds: Seeds) -> Value {
    let equilibrium = table.equilibrium();
    let [team, opponent] = Side::BOTH.map(|side| {
        let strategies = table.names[side].iter().enumerate().map(|(strategy, name)| {
            let dominated = table.dominated(side, strategy);
            json!({
                "name": name,
                "share": equilibrium.as_ref().map(|found| rounded(found.mixes[side][strategy])),
                "dominated_by": dominated.map(|dominated| &table.names[side][dominated.by]),
                "surely_dominated": dominated.is_some_and(|dominated| dominated.surely),
            })
        });
        json!({ "name": teams[side].name, "strategies": strategies.collect::<Value>() })
    });
    let cell = |row, column| {
        let (record, lead) = (table.record(row, column), table.record(row, column).payoff());
        json!({
            "wins": record.wins,
            "draws": record.draws,
            "losses": record.losses,
            "payoff": rounded(lead.value),
            "interval": interval(lead),
        })
    };
    let row = |row| (0..table.names[Side::Away].len()).map(|column| cell(row, column)).collect::<Value>();
    json!({
        "seed": seeds.first(),
        "matches": seeds.matches(),
        "team": team,
        "opponent": opponent,
        "cells": (0..table.names[Side::Home].len()).map(row).collect::<Value>(),
        "value": equilibrium.map(|found| rounded(found.value)),
    })
}
