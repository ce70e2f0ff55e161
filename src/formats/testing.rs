//! A recording and a team for unit tests.

use super::{Frames, Recording, TeamFile, team_to_toml};
use crate::analysis::testing::fixture;
use crate::club::Team;
use crate::club::testing::plain_team;
use crate::engine::{Match, Outcome, Runner};

/// The first ticks of the match that [`fixture`] gives, as if it had ended there.
pub(crate) fn short_recording(ticks: u32) -> Recording {
    let (mut game, mut frames) = (Match::start(&fixture(), Runner::Inline).unwrap(), Frames::default());
    (0..ticks).for_each(|_| frames.push(game.advance().unwrap().unwrap().clone()));
    Recording::new(fixture(), Outcome::new([2, 1], ticks, u64::MAX), frames)
}

/// The file of the plain `Reds`, whose one tactic and one strategy use every kind of order and rule.
pub(crate) fn file_with_orders() -> String {
    let mut team = plain_team("Reds");
    (team.tactics, team.strategies) = Default::default();
    team_to_toml(&team) + include_str!("team_file/orders.toml")
}

pub(crate) fn team_with_orders() -> Team {
    TeamFile::parse(file_with_orders().as_bytes(), "orders.toml").unwrap().team
}
