//! Changing teams from what they were seen to be, so that nobody's work is overwritten unseen.

use super::{Store, StoreError, TeamId, read, write};
use crate::club::Team;

/// A team added, edited or deleted. `None` is a team that is not there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Change {
    /// `None` for a team that has never been stored.
    pub id: Option<TeamId>,
    pub before: Option<Team>,
    pub after: Option<Team>,
}

impl Change {
    pub fn add(team: Team) -> Self {
        Self { id: None, before: None, after: Some(team) }
    }

    pub fn replace(id: TeamId, before: Team, after: Team) -> Self {
        Self { id: Some(id), before: Some(before), after: Some(after) }
    }
}

impl Store {
    /// Makes all the changes in one transaction, and gives the teams' ids. It makes none if any
    /// team is no longer as its `before` says. A team that comes back has its old id.
    pub(crate) fn apply(&self, changes: &[Change]) -> Result<Vec<TeamId>, StoreError> {
        self.change(|db| {
            let mut ids = Vec::new();
            for Change { id, before, after } in changes {
                let stored = read::teams(db, "SELECT id FROM teams WHERE id = ?", [id.map(|id| id.0)])?.pop();
                match (stored, before) {
                    (None, Some(_)) => return Err(StoreError::Deleted.into()),
                    (Some((_, stored)), _) if Some(&stored) != before.as_ref() => {
                        return Err(StoreError::Changed(stored.name).into());
                    }
                    _ => {}
                }
                match (id, after) {
                    (_, Some(team)) => ids.push(write::put(db, *id, team)?),
                    (Some(id), None) => ids.push(db.execute("DELETE FROM teams WHERE id = ?", [id.0]).map(|_| *id)?),
                    (None, None) => {}
                }
            }
            Ok(ids)
        })
    }
}
