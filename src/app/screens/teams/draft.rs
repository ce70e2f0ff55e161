//! The team that is open in the forms, and how it stands against the stored one.

use crate::app::catalogue::Catalogue;
use crate::club::{Field, Problem, Severity, Team, unused_name, unused_short_name};
use crate::store::{StoreError, TeamId};

/// A text box: the field that it edits, and its label, since `x` and `y` share a field.
pub type BoxKey = (Option<Field>, String);

/// What stands in a text box while it is being typed in, or while the team cannot take it.
pub struct Typed {
    pub key: BoxKey,
    pub text: String,
    pub refusal: Option<String>,
}

/// Why an edit is not saved.
pub struct Obstacle {
    pub field: Option<Field>,
    pub reason: String,
}

/// A run of keystrokes in one box. Each that is valid is saved, but they are discarded as one.
struct Typing {
    key: BoxKey,
    before: Team,
    /// Whether a key was pressed in this frame.
    fresh: bool,
    /// Whether the last key left the team unsaved.
    spoilt: bool,
}

pub struct Draft {
    id: TeamId,
    pub team: Team,
    pub typed: Vec<Typed>,
    /// The field whose box takes the keyboard when it is next shown.
    pub focus: Option<Field>,
    /// A new team's short name follows its name until the user types one.
    pub short_name_follows: bool,
    saved: Team,
    typing: Option<Typing>,
    /// The team as it was last checked, so that a failed save is not repeated every frame.
    checked: Team,
    problems: Vec<Problem>,
    failure: Option<StoreError>,
}

impl Draft {
    pub fn open(id: TeamId, team: &Team) -> Self {
        Self {
            id,
            team: team.clone(),
            typed: Vec::new(),
            focus: None,
            short_name_follows: false,
            saved: team.clone(),
            typing: None,
            checked: team.clone(),
            problems: team.problems(),
            failure: None,
        }
    }

    /// Stores a team that has nothing but a name, and opens it.
    pub fn create(catalogue: &mut Catalogue) -> Result<Self, StoreError> {
        catalogue.reload()?;
        let others = catalogue.teams().iter().map(|(_, team)| team);
        let name = unused_name("New team", others.clone().map(|team| &team.name));
        let team = Team::new(&name, unused_short_name(&name, others.map(|team| &team.short_name)));
        let id = catalogue.change(|store| store.insert(&team))?;
        Ok(Self { focus: Some(Field::Name), short_name_follows: true, ..Self::open(id, &team) })
    }

    pub fn id(&self) -> TeamId {
        self.id
    }

    pub fn is_saved(&self) -> bool {
        self.team == self.saved && self.refusals().next().is_none()
    }

    /// Whether the store now holds something else, and nothing here would be lost by taking it.
    pub fn is_stale(&self, catalogue: &Catalogue) -> bool {
        self.is_saved() && catalogue.team(self.id) != Some(&self.saved)
    }

    /// Checks the team if it has changed, and saves it if it is valid. Returns whether it had changed.
    pub fn settle(&mut self, catalogue: &mut Catalogue) -> bool {
        let changed = self.team != self.checked;
        if changed {
            self.save(catalogue);
        }
        let spoilt = !self.is_saved();
        match &mut self.typing {
            Some(typing) if typing.fresh => (typing.fresh, typing.spoilt) = (false, spoilt),
            Some(_) if changed && self.team == self.saved => self.typing = None,
            _ => {}
        }
        changed
    }

    /// Call before a keystroke in this box is applied.
    pub fn note_keystroke(&mut self, key: &BoxKey) {
        match &mut self.typing {
            Some(typing) if typing.key == *key => typing.fresh = true,
            Some(typing) if typing.spoilt => {}
            _ => {
                self.typing = Some(Typing { key: key.clone(), before: self.saved.clone(), fresh: true, spoilt: false })
            }
        }
    }

    /// Call when a box takes the keyboard.
    pub fn note_focus(&mut self) {
        self.typing.take_if(|typing| !typing.spoilt);
    }

    pub fn save(&mut self, catalogue: &mut Catalogue) {
        self.checked.clone_from(&self.team);
        self.problems = self.team.problems();
        self.failure = None;
        if self.team == self.saved || self.errors().next().is_some() {
            return;
        }
        let stored = catalogue.change(|store| match store.update(self.id, &self.team) {
            // Deleted by another program: the user's work is worth more than that deletion.
            Err(StoreError::Deleted) => store.insert(&self.team),
            other => other.map(|()| self.id),
        });
        match stored {
            Ok(id) => (self.id, self.saved) = (id, self.team.clone()),
            Err(error) => self.failure = Some(error),
        }
    }

    /// Goes back to the team as it was before the edit that could not be saved.
    pub fn discard(&mut self) {
        let before = self.typing.take().filter(|typing| typing.spoilt).map(|typing| typing.before);
        *self = Self { team: before.unwrap_or_else(|| self.saved.clone()), ..Self::open(self.id, &self.saved) };
    }

    pub fn obstacle(&self) -> Option<Obstacle> {
        if let Some((field, reason)) = self.refusals().next() {
            return Some(Obstacle { field, reason: reason.to_owned() });
        }
        if let Some(problem) = self.errors().next() {
            return Some(Obstacle { field: Some(problem.field), reason: problem.to_string() });
        }
        let failure = self.failure.as_ref()?;
        Some(Obstacle { field: self.short_name_taken().map(|_| Field::ShortName), reason: failure.to_string() })
    }

    /// Whether the database itself failed, so that trying again may help.
    pub fn store_failed(&self) -> bool {
        self.failure.is_some() && self.short_name_taken().is_none()
    }

    /// What is wrong or unfinished in the fields that `wanted` picks.
    pub fn remarks(&self, wanted: impl Fn(Field) -> bool) -> Vec<(Severity, String)> {
        let refused = self.refusals().filter(|(field, _)| field.is_some_and(&wanted));
        let refused = refused.map(|(_, reason)| (Severity::Invalid, reason.to_owned()));
        let found = self.problems.iter().filter(|problem| wanted(problem.field));
        let taken = self.short_name_taken().filter(|_| wanted(Field::ShortName));
        refused
            .chain(found.map(|problem| (problem.severity, problem.message.clone())))
            .chain(taken.map(|error| (Severity::Invalid, error.to_string())))
            .collect()
    }

    /// The worst that is wrong in the fields that `wanted` picks.
    pub fn verdict(&self, wanted: impl Fn(Field) -> bool) -> Option<Severity> {
        self.remarks(wanted).into_iter().map(|remark| remark.0).min_by_key(|&severity| severity != Severity::Invalid)
    }

    /// Text that the team could not take, by field. It is tied to a place in a list, so it must be
    /// dealt with before that list is rearranged.
    pub fn refusals(&self) -> impl Iterator<Item = (Option<Field>, &str)> {
        self.typed.iter().filter_map(|typed| Some((typed.key.0, typed.refusal.as_deref()?)))
    }

    fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(|problem| problem.severity == Severity::Invalid)
    }

    fn short_name_taken(&self) -> Option<&StoreError> {
        self.failure.as_ref().filter(|error| matches!(error, StoreError::ShortNameTaken { .. }))
    }
}
