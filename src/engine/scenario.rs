//! Passages of play set up by hand, for tests.

use super::Fixture;
use crate::club::TeamSheet;
use crate::club::testing::plain_team;

pub fn plain_fixture(seed: u64) -> Fixture {
    let [home, away] = ["Reds", "Blues"].map(|name| TeamSheet::new(&plain_team(name), None).unwrap());
    Fixture::new(home, away, seed)
}
