//! The team that is open in the forms, and how it stands against the stored one.

use touchline_text::Language;

use crate::app::stored_teams::StoredTeams;
use crate::club::{Field, Problem, Severity, Team};
use crate::store::{Change, StoreError, TeamId};

/// A text box: the field that it edits, and which part of it, since `x` and `y` share a field.
pub type BoxKey = (Option<Field>, &'static str);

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
    /// Tells it from other runs, for undo.
    run: u64,
    /// Whether a key was pressed in this frame.
    fresh: bool,
    /// Whether the last key left the team unsaved.
    left_unsaved: bool,
}

pub struct TeamDraft {
    id: TeamId,
    pub team: Team,
    pub typed: Vec<Typed>,
    /// The field whose box takes the keyboard when it is next shown.
    pub focus: Option<Field>,
    saved: Team,
    typing: Option<Typing>,
    /// The team as it was last checked, so that a failed save is not repeated every frame.
    checked: Team,
    problems: Vec<Problem>,
    /// The language that the problems are worded in.
    language: Language,
    failure: Option<StoreError>,
}

impl TeamDraft {
    pub fn open(id: TeamId, team: &Team) -> Self {
        let (typed, focus, typing, failure) = Default::default();
        let (saved, checked, problems) = (team.clone(), team.clone(), team.problems());
        let language = Language::current();
        Self { id, team: team.clone(), typed, focus, saved, typing, checked, problems, language, failure }
    }

    pub fn id(&self) -> TeamId {
        self.id
    }

    pub fn is_saved(&self) -> bool {
        self.team == self.saved && self.refusals().next().is_none()
    }

    /// Whether the store now holds something else, and nothing here would be lost by taking it.
    pub fn is_stale(&self, stored_teams: &StoredTeams) -> bool {
        self.is_saved() && stored_teams.team(self.id) != Some(&self.saved)
    }

    /// Words the problems again if the language has changed.
    pub fn follow_language(&mut self) {
        if self.language != Language::current() {
            (self.language, self.problems) = (Language::current(), self.checked.problems());
        }
    }

    /// Checks the team if it has changed, and saves it if it is valid. Returns whether it had changed.
    pub fn save_if_changed(&mut self, stored_teams: &mut StoredTeams) -> bool {
        let changed = self.team != self.checked;
        if changed {
            self.save(stored_teams);
        }
        let left_unsaved = !self.is_saved();
        match &mut self.typing {
            Some(typing) if typing.fresh => (typing.fresh, typing.left_unsaved) = (false, left_unsaved),
            Some(_) if changed && self.team == self.saved => self.typing = None,
            _ => {}
        }
        changed
    }

    /// For a team that its caller saves. Gives it if it has changed, and is valid.
    pub fn take_if_changed(&mut self) -> Option<&Team> {
        if self.team == self.checked {
            return None;
        }
        (self.checked, self.problems) = (self.team.clone(), self.team.problems());
        self.errors().next().is_none().then_some(())?;
        self.saved.clone_from(&self.team);
        Some(&self.team)
    }

    pub fn saved(&self) -> &Team {
        &self.saved
    }

    /// Call before a keystroke in this box is applied.
    pub fn note_keystroke(&mut self, key: &BoxKey) {
        match &mut self.typing {
            Some(typing) if typing.key == *key => typing.fresh = true,
            Some(typing) if typing.left_unsaved => {}
            _ => {
                let (key, before) = (*key, self.saved.clone());
                self.typing = Some(Typing { key, before, run: rand::random(), fresh: true, left_unsaved: false });
            }
        }
    }

    /// Drops what was typed for a field that has been set in another way.
    pub fn forget_typed(&mut self, field: Field) {
        self.typed.retain(|typed| typed.key.0 != Some(field));
    }

    /// Call when a box takes the keyboard.
    pub fn note_focus(&mut self) {
        self.typing.take_if(|typing| !typing.left_unsaved);
    }

    pub fn save(&mut self, stored_teams: &mut StoredTeams) {
        self.checked.clone_from(&self.team);
        self.problems = self.team.problems();
        self.failure = None;
        if self.team == self.saved || self.errors().next().is_some() {
            return;
        }
        let run = self.typing.as_ref().filter(|typing| typing.fresh).map(|typing| typing.run);
        let put = |before| vec![Change { id: Some(self.id), before, after: Some(self.team.clone()) }];
        let stored = match stored_teams.apply(put(Some(self.saved.clone())), run) {
            // Deleted by another program: the user's work is worth more than that deletion.
            Err(StoreError::Deleted) => stored_teams.apply(put(None), None),
            other => other,
        };
        match stored {
            Ok(_) => self.saved.clone_from(&self.team),
            Err(error) => self.failure = Some(error),
        }
    }

    /// Whether another program has stored its own version of the team, which saving would replace.
    pub fn is_in_conflict(&self) -> bool {
        matches!(self.failure, Some(StoreError::Changed(_)))
    }

    pub fn overwrite(&mut self, stored_teams: &mut StoredTeams) {
        stored_teams.team(self.id).into_iter().for_each(|theirs| self.saved.clone_from(theirs));
        self.save(stored_teams);
    }

    /// Goes back to the team as it was before the edit that could not be saved.
    pub fn discard(&mut self) {
        let typing = self.typing.take().filter(|typing| typing.left_unsaved && !self.store_failed());
        let team = typing.as_ref().map_or(&self.saved, |typing| &typing.before).clone();
        // Still of the same run, so that what was saved on the way leaves nothing to undo.
        let typing = typing.map(|typing| Typing { fresh: true, ..typing });
        *self = Self { team, typing, ..Self::open(self.id, &self.saved) };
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
    pub fn severity(&self, wanted: impl Fn(Field) -> bool) -> Option<Severity> {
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
