//! The Teams tab: the list of teams, and the four forms that edit one.

mod board;
mod chart;
mod club;
mod draft;
mod entry;
mod fields;
mod footer;
mod list;
mod player;
mod question;
mod squad;
mod strategies;
mod switches;
mod tactic;
mod tactics;
#[cfg(test)]
mod tests;
mod view;

use egui::{Align, Layout, Rect, RichText, Ui, ViewportCommand};

use crate::app::catalogue::Catalogue;
use crate::app::{theme, widgets};
use draft::Draft;
use question::{Answer, Destination, Question};
use view::{Form, View};

const LIST_WIDTH: f32 = 200.0;
const HEADER_HEIGHT: f32 = 32.0;
const FOOTER_HEIGHT: f32 = 44.0;

/// An edit that cannot be saved stays here, whatever other screen is shown, until the user mends or
/// discards it.
#[derive(Default)]
pub struct TeamsScreen {
    draft: Option<Draft>,
    view: View,
}

impl TeamsScreen {
    pub fn show(&mut self, ui: &mut Ui, catalogue: &mut Catalogue) {
        self.follow(catalogue);
        let page = ui.available_rect_before_wrap();
        let (list, editor) = fields::split_right(page, page.width() - LIST_WIDTH - theme::GAP);
        let destination = list::show(ui, list, catalogue, self.draft.as_ref(), &mut self.view);
        match &mut self.draft {
            Some(draft) => {
                edit(ui, editor, draft, &mut self.view, catalogue);
                // A drag is saved when it ends, not at every step.
                if ui.ctx().dragged_id().is_none() && draft.settle(catalogue) {
                    ui.ctx().request_repaint();
                }
            }
            None => widgets::card_at(ui, editor, |ui| {
                fields::empty_note(ui, "No teams yet", "Choose New team to make one.");
            }),
        }
        if let Some(destination) = destination {
            self.leave_for(ui, destination, catalogue);
        }
        self.ask(ui, catalogue);
    }

    /// Asked when the user closes the window. On `false` it stays open and shows this screen, which
    /// says why, and closes it if the user gives the edit up.
    pub fn may_close(&mut self, catalogue: &mut Catalogue) -> bool {
        self.may_leave(Destination::Exit, catalogue)
    }

    /// Opens the first team if none is open, and takes up what another program has stored.
    fn follow(&mut self, catalogue: &Catalogue) {
        if self.draft.as_ref().is_none_or(|draft| draft.is_stale(catalogue)) {
            let id = self.draft.as_ref().map(Draft::id);
            let teams = catalogue.teams();
            let team = teams.iter().find(|(known, _)| Some(*known) == id).or(teams.first());
            self.draft = team.map(|(id, team)| Draft::open(*id, team));
            if id.is_some() {
                // It was asked about the team as it was.
                self.view.question = None;
            }
        }
    }

    fn may_leave(&mut self, destination: Destination, catalogue: &mut Catalogue) -> bool {
        let Some(draft) = &mut self.draft else { return true };
        draft.save(catalogue);
        if !draft.is_saved() {
            self.view.question = Some(Question::Discard(destination));
        }
        draft.is_saved()
    }

    fn leave_for(&mut self, ui: &Ui, destination: Destination, catalogue: &mut Catalogue) {
        if !self.may_leave(destination, catalogue) {
            return;
        }
        match destination {
            Destination::Team(id) => {
                self.draft = catalogue.team(id).map(|team| Draft::open(id, team));
                self.view = View { form: self.view.form, ..View::default() };
            }
            Destination::NewTeam => match Draft::create(catalogue) {
                Ok(draft) => (self.draft, self.view) = (Some(draft), View { scroll_to_team: true, ..View::default() }),
                Err(error) => self.view.question = Some(Question::Failed(error.to_string())),
            },
            Destination::Exit => ui.ctx().send_viewport_cmd(ViewportCommand::Close),
        }
        ui.ctx().request_repaint();
    }

    fn ask(&mut self, ui: &Ui, catalogue: &mut Catalogue) {
        let Some(question) = self.view.question.take() else { return };
        let answer = question.ask(ui, self.draft.as_ref());
        match (answer, question, &mut self.draft) {
            (None, question, _) => return self.view.question = Some(question),
            (Some(Answer::No), Question::Discard(_), Some(draft)) => self.view.reveal_obstacle(draft),
            (Some(Answer::Yes), Question::Discard(destination), Some(draft)) => {
                draft.discard();
                self.leave_for(ui, destination, catalogue);
            }
            (Some(Answer::Yes), Question::DeleteTeam, Some(draft)) => {
                match catalogue.change(|store| store.delete(draft.id())) {
                    Ok(()) => *self = Self::default(),
                    Err(error) => self.view.question = Some(Question::Failed(error.to_string())),
                }
            }
            (Some(Answer::Yes), Question::Delete(part), Some(draft)) => {
                part.remove_from(&mut draft.team);
                draft.typed.clear();
                draft.settle(catalogue);
            }
            _ => {}
        }
        ui.ctx().request_repaint();
    }
}

fn edit(ui: &mut Ui, rect: Rect, draft: &mut Draft, view: &mut View, catalogue: &mut Catalogue) {
    let (top, rest) = fields::split_top(rect, HEADER_HEIGHT);
    let (body, bottom) = fields::split_bottom(rest, FOOTER_HEIGHT);
    header(ui, top, draft, view);
    view.keep_within(&draft.team);
    match view.form {
        Form::Club => club::show(ui, body, draft, catalogue),
        Form::Players => squad::show(ui, body, draft, view),
        Form::Tactics => tactics::show(ui, body, draft, view),
        Form::Strategies => strategies::show(ui, body, draft, view),
    }
    footer::show(ui, bottom, draft, view, catalogue);
}

fn header(ui: &mut Ui, rect: Rect, draft: &Draft, view: &mut View) {
    let ui = &mut widgets::region(ui, rect, Layout::right_to_left(Align::Center));
    let (status, colour) = match draft.obstacle() {
        None => ("All changes saved", theme::DIM),
        Some(_) => ("Not saved", theme::DANGER),
    };
    let (_, place) = ui.allocate_space(egui::vec2(120.0, HEADER_HEIGHT));
    widgets::region(ui, place, *ui.layout()).label(RichText::new(status).small().color(colour));
    widgets::segmented(ui, &mut view.form, &Form::ALL);
    let title = ui.available_rect_before_wrap().shrink2(egui::vec2(8.0, 0.0));
    fields::paint_line(ui, title, &draft.team.name, theme::bold(22.0), theme::TEXT);
}
