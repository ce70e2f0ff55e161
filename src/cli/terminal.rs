//! A match told in the terminal, for when there is no window to show it in.

use std::io::Write;

use touchline_text::t;

use super::Failure;
use super::match_options::random_seed;
use super::match_report::Report;
use crate::analysis::Commentary;
use crate::club::TeamSheet;
use crate::engine::{Fixture, Match, Runner, Side};
use crate::store::Store;

/// The first two stored teams that can play.
pub(super) fn default_fixture(store: &Store) -> Result<Fixture, Failure> {
    let mut sheets = store.readable_teams()?.teams.into_iter().filter_map(|(_, team)| TeamSheet::new(&team, None).ok());
    let home = sheets.next().ok_or(t!("cli-no-playable-team"))?;
    let away = sheets.next().unwrap_or_else(|| home.clone());
    Ok(Fixture::new(home, away, random_seed()))
}

pub(super) fn commentate(fixture: &Fixture, out: &mut impl Write) -> Result<(), Failure> {
    let [home, away] = Side::BOTH.map(|side| &fixture.sheets[side].team().name);
    writeln!(out, "{}\n", t!("versus", home, away))?;
    let mut commentary = Commentary::new(fixture);
    let report = Report::play(fixture, Match::start(fixture, Runner::Threads)?, |tick| {
        for line in commentary.describe(tick) {
            writeln!(out, "{:>6}'  {}", line.clock.minute_label(), line.text)?;
        }
        Ok(())
    })?;
    Ok(write!(out, "\n{report}")?)
}
