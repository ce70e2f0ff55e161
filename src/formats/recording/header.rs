//! A match's inputs and its outcome, as they are stored.

use serde::{Deserialize, Serialize};
use touchline_text::t;

use super::RecordingError;
use crate::club::TeamSheet;
use crate::engine::{Fixture, Fork, LiveOrder, Outcome};
use crate::formats::{TeamFile, team_to_toml};

#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    engine: u32,
    /// As team files.
    teams: [String; 2],
    strategies: [String; 2],
    seed: u64,
    knockout: bool,
    #[serde(default)]
    first_leg: Option<[u16; 2]>,
    orders: Vec<LiveOrder>,
    #[serde(default)]
    forks: Vec<Fork>,
    outcome: Outcome,
}

impl Header {
    pub fn of(fixture: &Fixture, outcome: Outcome, engine: u32) -> Self {
        let Fixture { sheets, seed, knockout, first_leg, orders, forks, .. } = fixture.clone();
        let teams = sheets.each_ref().map(|sheet| team_to_toml(sheet.team()));
        let strategies = sheets.map(|sheet| sheet.strategy().name.clone());
        Self { engine, teams, strategies, seed, knockout, first_leg, orders, forks, outcome }
    }

    /// What it was made of.
    pub fn into_parts(self) -> Result<(Fixture, Outcome, u32), RecordingError> {
        let Self { engine, teams, strategies, seed, knockout, first_leg, orders, forks, outcome } = self;
        let [home, away] = [0, 1].map(|side| {
            let file = TeamFile::parse_stored(teams[side].as_bytes(), t!("format-recording-team-sheet"))
                .map_err(|error| error.to_string())?;
            TeamSheet::new(&file.team, Some(&strategies[side])).map_err(|error| error.to_string())
        });
        let mut fixture =
            Fixture::new(home.map_err(RecordingError::Damaged)?, away.map_err(RecordingError::Damaged)?, seed);
        (fixture.knockout, fixture.first_leg, fixture.orders, fixture.forks) = (knockout, first_leg, orders, forks);
        Ok((fixture, outcome, engine))
    }
}
