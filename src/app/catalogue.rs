//! The store, and the one current list of teams that every screen shows.

use crate::club::Team;
use crate::store::{Store, StoreError, TeamId};

/// The stored teams. Changes go through here, so that no screen shows a stale team.
pub struct Catalogue {
    store: Store,
    teams: Vec<(TeamId, Team)>,
}

impl Catalogue {
    pub fn open(store: Store) -> Result<Self, StoreError> {
        Ok(Self { teams: store.teams()?, store })
    }

    /// Oldest first.
    pub fn teams(&self) -> &[(TeamId, Team)] {
        &self.teams
    }

    pub fn team(&self, id: TeamId) -> Option<&Team> {
        self.teams.iter().find(|(known, _)| *known == id).map(|(_, team)| team)
    }

    /// For settings and look-ups. Change teams with [`Self::change`].
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Changes the stored teams, as in `change(|store| store.delete(id))`, and reads them again.
    pub fn change<T>(&mut self, change: impl FnOnce(&Store) -> Result<T, StoreError>) -> Result<T, StoreError> {
        let result = change(&self.store)?;
        self.reload()?;
        Ok(result)
    }

    /// Picks up what another program, such as `touchline import`, has stored.
    pub fn reload(&mut self) -> Result<(), StoreError> {
        self.teams = self.store.teams()?;
        Ok(())
    }
}
