//! The arguments that make a fixture.

use std::ffi::OsString;
use std::path::Path;

use tap::Tap;
use touchline_text::t;

use super::{Database, Failure};
use crate::club::TeamSheet;
use crate::engine::Fixture;

#[derive(clap::Args)]
pub(super) struct MatchOptions {
    /// The home team: a stored team's short name or name, or a team file
    home: OsString,
    /// The away team: a stored team's short name or name, or a team file
    away: OsString,
    /// The home team's strategy [default: its first]
    #[arg(long, value_name = "NAME")]
    home_strategy: Option<String>,
    /// The away team's strategy [default: its first]
    #[arg(long, value_name = "NAME")]
    away_strategy: Option<String>,
    /// The random seed; the same teams, strategies and seed give the same match [default: random]
    #[arg(long, value_name = "S", allow_negative_numbers = true, value_parser = seed)]
    seed: Option<u64>,
    /// Decide a draw by extra time and a penalty shoot-out
    #[arg(long)]
    knockout: bool,
    /// Play with equal traits: heading, intelligence, experience and form count as 5, and nobody is two-footed
    #[arg(long)]
    level_traits: bool,
}

impl MatchOptions {
    pub fn fixture(&self, database: &mut Database) -> Result<Fixture, Failure> {
        let home = TeamSheet::new(&database.team(&self.home)?, self.home_strategy.as_deref())?;
        let away = TeamSheet::new(&database.team(&self.away)?, self.away_strategy.as_deref())?;
        let fixture = Fixture::new(home, away, self.seed.unwrap_or_else(random_seed));
        Ok(fixture.with_level_traits(self.level_traits).tap_mut(|it| it.knockout = self.knockout))
    }

    /// The team arguments that are files.
    pub fn files(&self) -> impl Iterator<Item = &Path> {
        [&self.home, &self.away].into_iter().map(Path::new).filter(|path| path.is_file())
    }
}

pub(super) fn seed(text: &str) -> Result<u64, String> {
    text.parse().map_err(|_| t!("cli-bad-seed", most = u64::MAX))
}

/// Short enough to retype.
pub(super) fn random_seed() -> u64 {
    rand::random_range(1..1_000_000)
}
