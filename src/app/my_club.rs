//! Which club is the user's own: the one that he has named, or else the last that he kicked off with at home.

use crate::engine::{Fixture, Side};
use crate::store::{Store, StoreError, TeamId};

const NAMED: &str = "club.named";
const LAST_AT_HOME: &str = "club.last_at_home";

/// It may since have been deleted.
pub fn find(store: &Store) -> Option<TeamId> {
    named(store).or_else(|| store.team_setting(LAST_AT_HOME))
}

pub fn named(store: &Store) -> Option<TeamId> {
    store.team_setting(NAMED)
}

pub fn name(store: &Store, club: Option<TeamId>) -> Result<(), StoreError> {
    store.set_team_setting(NAMED, club)
}

pub fn note_at_home(store: &Store, team: Option<TeamId>) {
    // A database that cannot be written says so when the match is stored.
    store.set_team_setting(LAST_AT_HOME, team).ok();
}

/// The side that he coaches, or would.
pub fn side_in(fixture: &Fixture, store: &Store) -> Side {
    let is_his = |side: &Side| {
        let stored = store.find(&fixture.sheets[*side].team().short_name).ok().flatten();
        stored.is_some_and(|(id, _)| Some(id) == find(store))
    };
    Side::BOTH.into_iter().find(is_his).unwrap_or(Side::Home)
}
