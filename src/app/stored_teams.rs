//! The store, the one current list of teams that every screen shows, and undo and redo.

use touchline_text::Language;

use crate::club::Team;
use crate::store::{Change, Store, StoreError, TeamId, TeamList};

/// The most steps that can be undone.
const MOST_STEPS: usize = 500;

/// The stored teams. Changes go through here, so that no screen shows a stale team.
pub struct StoredTeams {
    store: Store,
    /// In the order of their ids.
    teams: Vec<(TeamId, Team)>,
    /// For each team that cannot be read, a message that names it.
    unreadable: Vec<String>,
    /// [`Store::foreign_changes`] when they were read, and the language of those messages.
    read_at: (i64, Language),
    done: Vec<Step>,
    undone: Vec<Step>,
}

/// What is undone at one go. Each change has its id.
struct Step {
    changes: Vec<Change>,
    /// A later edit of the same run joins this step.
    run: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoDirection {
    Undo,
    Redo,
}

impl StoredTeams {
    pub fn open(store: Store) -> Result<Self, StoreError> {
        let read_at = (store.foreign_changes()?, Language::current());
        let TeamList { teams, unreadable } = store.readable_teams()?;
        Ok(Self { teams, unreadable, store, read_at, done: Vec::new(), undone: Vec::new() })
    }

    /// Oldest first.
    pub fn teams(&self) -> &[(TeamId, Team)] {
        &self.teams
    }

    pub fn unreadable(&self) -> &[String] {
        &self.unreadable
    }

    pub fn team(&self, id: TeamId) -> Option<&Team> {
        self.place_of(id).ok().map(|place| &self.teams[place].1)
    }

    pub fn my_club(&self) -> Option<TeamId> {
        super::my_club::find(&self.store).filter(|&id| self.team(id).is_some())
    }

    fn place_of(&self, id: TeamId) -> Result<usize, usize> {
        self.teams.binary_search_by_key(&id, |(id, _)| *id)
    }

    /// For settings and look-ups. Change teams with [`Self::apply`].
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Makes changes that can be undone as one, and gives the teams' ids. Edits to one team with the
    /// same `run`, such as the keystrokes of a name, are undone as one too.
    pub fn apply(&mut self, mut changes: Vec<Change>, run: Option<u64>) -> Result<Vec<TeamId>, StoreError> {
        let ids = self.commit(&changes)?;
        changes.iter_mut().zip(&ids).for_each(|(change, id)| change.id = Some(*id));
        if let Some((earlier, change)) =
            self.done.pop_if(|last| run.is_some() && last.run == run).zip(changes.first_mut())
        {
            change.before = earlier.changes.into_iter().next().and_then(|earlier| earlier.before);
        }
        changes.retain(|change| change.before != change.after);
        self.done.extend((!changes.is_empty()).then_some(Step { changes, run }));
        self.done.drain(..self.done.len().saturating_sub(MOST_STEPS));
        self.undone.clear();
        Ok(ids)
    }

    /// The changes that would be undone, or done again.
    pub fn next_step(&self, way: UndoDirection) -> Option<&[Change]> {
        (if way == UndoDirection::Undo { &self.done } else { &self.undone }).last().map(|step| &step.changes[..])
    }

    /// Gives the changes that it made. A step that another program's work has made impossible is
    /// dropped, so that it does not bar the way to earlier ones.
    pub fn undo_or_redo(&mut self, way: UndoDirection) -> Result<Vec<Change>, StoreError> {
        let mut changes = self.next_step(way).unwrap_or_default().to_vec();
        if way == UndoDirection::Undo {
            changes.reverse();
            changes.iter_mut().for_each(|change| std::mem::swap(&mut change.before, &mut change.after));
        }
        let result = self.commit(&changes);
        let (from, to) = if way == UndoDirection::Undo {
            (&mut self.done, &mut self.undone)
        } else {
            (&mut self.undone, &mut self.done)
        };
        match result {
            Ok(_) => to.extend(from.pop().map(|step| Step { run: None, ..step })),
            Err(StoreError::Changed(_) | StoreError::Deleted) => drop(from.pop()),
            Err(_) => {}
        }
        result.map(|_| changes)
    }

    fn commit(&mut self, changes: &[Change]) -> Result<Vec<TeamId>, StoreError> {
        let result = self.store.apply(changes);
        for (change, &id) in changes.iter().zip(result.iter().flatten()) {
            let place = self.place_of(id).map_or_else(|gap| gap..gap, |place| place..place + 1);
            self.teams.splice(place, change.after.clone().map(|team| (id, team)));
        }
        // What matters is whether the changes were made; the next refresh reports a failure to read.
        self.reload().ok();
        result
    }

    /// Picks up what another program, such as `touchline import`, has stored.
    pub fn reload(&mut self) -> Result<(), StoreError> {
        let now = (self.store.foreign_changes()?, Language::current());
        if now != self.read_at {
            let TeamList { teams, unreadable } = self.store.readable_teams()?;
            (self.teams, self.unreadable, self.read_at) = (teams, unreadable, now);
        }
        Ok(())
    }
}
