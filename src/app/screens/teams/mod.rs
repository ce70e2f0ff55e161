//! The Teams tab: the list of teams, and the four forms that edit one.

mod club;
mod confirmation;
mod draft;
mod export;
mod fatigue_chart;
pub(super) mod fields;
mod footer;
mod header;
mod import;
mod kit_picture;
mod list;
mod new_team;
mod plan_editor;
mod player;
mod sorting;
mod squad;
mod starting_point;
mod strategies;
mod strategy_chart;
mod switch;
mod switches;
mod tactics;
#[cfg(test)]
mod tests;
mod text_box;
mod view;

use egui::{Rect, Ui, ViewportCommand};
use touchline_text::t;

use crate::app::stored_teams::{StoredTeams, UndoDirection};
use crate::app::{theme, widgets};
use crate::store::{Change, TeamId};
use confirmation::{Confirmation, Destination};
use draft::TeamDraft;
use export::ExportTeam;
use import::ImportDialog;
use new_team::NewTeam;
pub(super) use plan_editor::PlanEditor;
use view::{Form, View};

const LIST_WIDTH: f32 = 200.0;
const HEADER_HEIGHT: f32 = 32.0;
const FOOTER_HEIGHT: f32 = 44.0;

/// An edit that cannot be saved stays here, whatever other screen is shown, until the user corrects or
/// discards it.
#[derive(Default)]
pub struct TeamsScreen {
    draft: Option<TeamDraft>,
    view: View,
    search: String,
    dialog: Option<Dialog>,
}

enum Dialog {
    NewTeam(NewTeam),
    Import(Box<ImportDialog>),
    Export(ExportTeam),
}

/// How a dialog stands after a frame.
enum DialogState {
    NotYet,
    Closed,
    /// With this team stored.
    Stored(TeamId),
}

/// What the user asked of the screen as a whole.
enum Action {
    Go(Destination),
    UndoOrRedo(UndoDirection),
    Export,
    Play,
}

impl TeamsScreen {
    /// Returns a team that the user wants to play a match with.
    /// The `secret` ones stay closed.
    pub fn show(&mut self, ui: &mut Ui, stored_teams: &mut StoredTeams, secret: &[TeamId]) -> Option<TeamId> {
        let is_free = self.dialog.is_none() && self.view.confirmation.is_none();
        // Before any text box can take the keys for an undo of its own.
        if let Some(way) = is_free.then(|| header::shortcut(ui)).flatten() {
            self.undo_or_redo(ui, way, stored_teams);
        }
        self.sync_with_store(stored_teams);
        self.take_dropped_input(ui, stored_teams);
        let page = ui.available_rect_before_wrap();
        let (list, editor) = widgets::split_right(page, page.width() - LIST_WIDTH - theme::GAP);
        let (top, editor) = widgets::split_top(editor, HEADER_HEIGHT);
        let mut action =
            list::show(ui, list, stored_teams, self.draft.as_ref(), &mut self.view, &mut self.search).map(Action::Go);
        action =
            header::show(ui, top, self.draft.as_ref(), &mut self.view, stored_teams).map(Action::UndoOrRedo).or(action);
        match &mut self.draft {
            Some(draft) if secret.contains(&draft.id()) => widgets::card_at(ui, editor, |ui| {
                widgets::empty_note(ui, t!("secret-title"), t!("secret-note"));
            }),
            Some(draft) => {
                action = edit(ui, editor, draft, &mut self.view, stored_teams).or(action);
                // A drag is saved when it ends, not at every step.
                if ui.ctx().dragged_id().is_none() && draft.save_if_changed(stored_teams) {
                    ui.ctx().request_repaint();
                }
            }
            None => widgets::card_at(ui, editor, |ui| {
                let advice = t!("teams-none-advice");
                widgets::empty_note(ui, t!("teams-none-title"), advice);
            }),
        }
        match action {
            Some(Action::Go(destination)) => self.leave_for(ui, destination, stored_teams),
            Some(Action::UndoOrRedo(way)) => self.undo_or_redo(ui, way, stored_teams),
            Some(Action::Export) => {
                self.dialog = self.draft.as_ref().map(|draft| Dialog::Export(ExportTeam::new(&draft.team)))
            }
            Some(Action::Play) => return self.draft.as_ref().map(TeamDraft::id),
            None => {}
        }
        self.show_dialog(ui, stored_teams, secret);
        self.ask(ui, stored_teams);
        None
    }

    /// The team that has an edit that is not saved, if any has.
    pub fn unsaved(&self) -> Option<&str> {
        self.draft.as_ref().filter(|draft| !draft.is_saved()).map(|draft| draft.team.name.as_str())
    }

    /// A dropped file, or pasted cells, start an import.
    fn take_dropped_input(&mut self, ui: &Ui, stored_teams: &mut StoredTeams) {
        let Some(dropped_input) = import::dropped_input(ui) else { return };
        if !matches!(self.dialog, Some(Dialog::Import(_))) {
            self.leave_for(ui, Destination::Import, stored_teams);
        }
        if let Some(Dialog::Import(dialog)) = &mut self.dialog {
            dialog.receive(dropped_input);
        }
    }

    fn show_dialog(&mut self, ui: &Ui, stored_teams: &mut StoredTeams, secret: &[TeamId]) {
        let open = self.draft.as_ref().map(TeamDraft::id).filter(|id| !secret.contains(id));
        let open = open.and_then(|id| stored_teams.team(id)).cloned();
        let ending = match &mut self.dialog {
            Some(Dialog::NewTeam(dialog)) => dialog.show(ui, open.as_ref(), stored_teams),
            Some(Dialog::Import(dialog)) => dialog.show(ui, stored_teams),
            Some(Dialog::Export(dialog)) => open.map_or(DialogState::Closed, |team| dialog.show(ui, &team)),
            None => return,
        };
        match ending {
            DialogState::NotYet => return,
            DialogState::Closed => {}
            DialogState::Stored(id) => self.open(id, Form::Players, stored_teams),
        }
        self.dialog = None;
        ui.request_repaint();
    }

    fn open(&mut self, id: TeamId, form: Form, stored_teams: &StoredTeams) {
        self.draft = stored_teams.team(id).map(|team| TeamDraft::open(id, team));
        self.view = View { form, scroll_to_team: true, ..View::default() };
        self.search.clear();
    }

    /// An edit that is not saved is the first thing to be undone.
    fn undo_or_redo(&mut self, ui: &Ui, way: UndoDirection, stored_teams: &mut StoredTeams) {
        ui.memory_mut(|memory| memory.stop_text_input());
        ui.request_repaint();
        if let Some(draft) = self.draft.as_mut().filter(|draft| !draft.is_saved()) {
            if way == UndoDirection::Undo {
                draft.discard();
            }
            return;
        }
        match stored_teams.undo_or_redo(way).as_deref() {
            Ok([Change { id: Some(id), before, after: Some(after) }, ..]) => {
                if self.draft.as_ref().is_none_or(|draft| draft.id() != *id) {
                    self.open(*id, self.view.form, stored_teams);
                }
                self.draft = Some(TeamDraft::open(*id, after));
                before.iter().for_each(|before| self.view.reveal_change(before, after));
            }
            Ok(_) => {}
            Err(error) => {
                self.sync_with_store(stored_teams);
                self.view.confirmation = Some(Confirmation::Failed(error.to_string()));
            }
        }
    }

    /// Asked when the user closes the window. On `false` it stays open and shows this screen, which
    /// says why, and closes it if the user gives the edit up.
    pub fn may_close(&mut self, stored_teams: &mut StoredTeams) -> bool {
        self.may_leave(Destination::Exit, stored_teams)
    }

    /// Opens the user's club or the first team if none is open, and picks up what another program has stored.
    fn sync_with_store(&mut self, stored_teams: &StoredTeams) {
        if self.draft.as_ref().is_none_or(|draft| draft.is_stale(stored_teams)) {
            let id = self.draft.as_ref().map(TeamDraft::id);
            let teams = stored_teams.teams();
            let find = |id: Option<TeamId>| teams.iter().find(|(known, _)| Some(*known) == id);
            let team = find(id).or_else(|| find(stored_teams.my_club())).or(teams.first());
            self.draft = team.map(|(id, team)| TeamDraft::open(*id, team));
            if id.is_some() {
                // It was asked about the team as it was.
                self.view.confirmation = None;
            }
        }
    }

    fn may_leave(&mut self, destination: Destination, stored_teams: &mut StoredTeams) -> bool {
        let Some(draft) = &mut self.draft else { return true };
        draft.save(stored_teams);
        if !draft.is_saved() {
            self.view.confirmation = Some(Confirmation::Discard(destination));
        }
        draft.is_saved()
    }

    fn leave_for(&mut self, ui: &Ui, destination: Destination, stored_teams: &mut StoredTeams) {
        if !self.may_leave(destination, stored_teams) {
            return;
        }
        match destination {
            Destination::Team(id) => {
                self.draft = stored_teams.team(id).map(|team| TeamDraft::open(id, team));
                self.view = View { form: self.view.form, ..View::default() };
            }
            Destination::NewTeam => self.dialog = Some(Dialog::NewTeam(NewTeam::new(stored_teams.teams().len()))),
            Destination::Import => self.dialog = Some(Dialog::Import(Box::default())),
            Destination::Exit => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
        }
        ui.ctx().request_repaint();
    }

    fn ask(&mut self, ui: &Ui, stored_teams: &mut StoredTeams) {
        let Some(confirmation) = self.view.confirmation.take() else { return };
        let answer = confirmation.ask(ui, self.draft.as_ref());
        match (answer, confirmation, &mut self.draft) {
            (None, confirmation, _) => return self.view.confirmation = Some(confirmation),
            (Some(false), Confirmation::Discard(_), Some(draft)) => self.view.reveal_obstacle(draft),
            (Some(true), Confirmation::Discard(destination), Some(draft)) => {
                draft.discard();
                self.leave_for(ui, destination, stored_teams);
            }
            (Some(true), Confirmation::DeleteTeam, Some(draft)) => {
                let deletion =
                    Change { id: Some(draft.id()), before: stored_teams.team(draft.id()).cloned(), after: None };
                match stored_teams.apply(vec![deletion], None) {
                    Ok(_) => *self = Self::default(),
                    Err(error) => self.view.confirmation = Some(Confirmation::Failed(error.to_string())),
                }
            }
            (Some(true), Confirmation::Delete(part), Some(draft)) => {
                part.remove_from(&mut draft.team);
                draft.typed.clear();
                draft.save_if_changed(stored_teams);
            }
            _ => {}
        }
        ui.ctx().request_repaint();
    }
}

fn edit(
    ui: &mut Ui,
    rect: Rect,
    draft: &mut TeamDraft,
    view: &mut View,
    stored_teams: &mut StoredTeams,
) -> Option<Action> {
    let (body, bottom) = widgets::split_bottom(rect, FOOTER_HEIGHT);
    draft.follow_language();
    view.keep_within(&draft.team);
    let mut export = false;
    match view.form {
        Form::Club => export = club::show(ui, body, draft, view, stored_teams.store()),
        Form::Players => squad::show(ui, body, draft, view),
        Form::Tactics => tactics::show(ui, body, draft, view),
        Form::Strategies => strategies::show(ui, body, draft, view),
    }
    footer::show(ui, bottom, draft, view, stored_teams).then_some(Action::Play).or(export.then_some(Action::Export))
}
