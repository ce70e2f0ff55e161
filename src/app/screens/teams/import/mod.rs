//! The dialog that brings teams in from a file or from pasted cells.

mod mapping;
mod preview;

use std::path::PathBuf;

use egui::{Event, RichText, TextEdit, Ui, vec2};
use touchline_text::{capitalised, t, whole};

use super::{DialogState, fields};
use crate::app::screens::path_field::{Edit, PathField, Wanted};
use crate::app::screens::words::COMMAND;
use crate::app::stored_teams::StoredTeams;
use crate::app::theme;
use crate::app::widgets::{self, small, text_in};
use crate::workflows::import::{self, IncomingTeam, OnClash, Source};

pub enum DroppedInput {
    Files(Vec<PathBuf>),
    Cells(String),
}

/// A file that was dropped on the window, or text that was pasted and is meant for no text box.
pub fn dropped_input(ui: &Ui) -> Option<DroppedInput> {
    let typing = ui.egui_wants_keyboard_input();
    ui.input_mut(|input| {
        let files: Vec<_> = input.raw.dropped_files.drain(..).map(|file| file.path().to_owned()).collect();
        let is_cells =
            |event: &mut Event| matches!(event, Event::Paste(text) if !typing || text.trim().contains(['\n', '\t']));
        match input.events.extract_if(.., is_cells).last() {
            Some(Event::Paste(text)) => Some(DroppedInput::Cells(text)),
            _ => (!files.is_empty()).then_some(DroppedInput::Files(files)),
        }
    })
}

#[derive(Default)]
pub struct ImportDialog {
    path: PathField,
    source: Option<Source>,
    /// For a list that names no club.
    team_name: String,
    /// `None` when the source must be read again.
    reading: Option<Result<Preview, String>>,
    /// The team whose players are shown.
    shown: usize,
    only_that_one: bool,
    on_clash: Option<OnClash>,
    /// Why the file could not be opened, or its teams stored.
    failure: Option<String>,
}

struct Preview {
    incoming_teams: Vec<IncomingTeam>,
    warnings: Vec<String>,
    notes: Vec<String>,
}

impl ImportDialog {
    pub fn receive(&mut self, dropped_input: DroppedInput) {
        *self = Self { path: std::mem::take(&mut self.path), ..Self::default() };
        let source = match &dropped_input {
            DroppedInput::Cells(text) => Source::pasted(text),
            DroppedInput::Files(files) => {
                let [file] = &files[..] else { return self.failure = Some(t!("import-one-file").to_owned()) };
                self.path.set(file);
                Source::open(file)
            }
        };
        self.failure = source.as_ref().err().map(ToString::to_string);
        self.source = source.ok();
    }

    pub fn show(&mut self, ui: &Ui, stored_teams: &mut StoredTeams) -> DialogState {
        let room = (ui.content_rect().size() - vec2(88.0, 132.0)).min(vec2(1120.0, 680.0));
        let (ending, dismissed) = match self.source {
            Some(_) => widgets::dialog(ui, t!("import-check-title"), room.x, |ui| self.check(ui, room.y, stored_teams)),
            None => widgets::dialog(ui, t!("import"), 560.0, |ui| self.choose(ui)),
        };
        // A stray click beside the box must not undo the corrections made in it.
        let is_meant = self.source.is_none() || ui.input(|input| !input.pointer.any_click());
        if dismissed && is_meant { DialogState::Closed } else { ending }
    }

    fn choose(&mut self, ui: &mut Ui) -> DialogState {
        ui.label(t!("import-file-types"));
        let settled = self.path.show(ui, Wanted::FileToRead) == Some(Edit::Settled);
        let hint = if widgets::takes_dropped_files(ui) {
            t!("import-drop-or-paste", key = COMMAND)
        } else {
            t!("import-paste", key = COMMAND)
        };
        widgets::dim_text(ui, hint);
        if let Some(failure) = &self.failure {
            egui::ScrollArea::vertical().max_height(240.0).show(ui, |ui| widgets::error_text(ui, failure));
        }
        widgets::button_row(ui, |ui| {
            let open = ui
                .add_enabled(self.path.path().is_some(), widgets::primary_button(t!("open")).min_size(vec2(88.0, 0.0)));
            if let Some(path) = self.path.path().filter(|_| open.clicked() || settled) {
                self.receive(DroppedInput::Files(vec![path]));
                ui.request_repaint();
            }
            if ui.button(t!("cancel")).clicked() { DialogState::Closed } else { DialogState::NotYet }
        })
    }

    fn check(&mut self, ui: &mut Ui, height: f32, stored_teams: &mut StoredTeams) -> DialogState {
        let Some(source) = &mut self.source else { return DialogState::NotYet };
        let (body, foot) = widgets::split_bottom(widgets::row(ui, height), theme::CONTROL_HEIGHT);
        let has_columns = !source.columns().is_empty();
        let (left, right) = widgets::split_right(body, body.width() - 372.0);
        let title = body.with_min_x(right.left()).with_min_y(body.top() - 28.0).with_max_y(body.top() - 8.0);
        text_in(ui, title, egui::Align2::RIGHT_CENTER, small(source.name()));
        let mut changed = has_columns && mapping::show(&mut widgets::top_down(ui, left), source);
        let page = &mut widgets::top_down(ui, if has_columns { right } else { body });
        if !source.names_its_clubs() {
            let name =
                TextEdit::singleline(&mut self.team_name).hint_text(t!("import-team-name-hint")).desired_width(280.0);
            changed |= fields::row(page, t!("import-team-name"), |ui| ui.add(name))
                .accessible_name(t!("import-team-name"))
                .changed();
        }
        self.reading.take_if(|_| changed);
        let reading = self.reading.get_or_insert_with(|| {
            let name = Some(self.team_name.trim()).filter(|name| !name.is_empty() && !source.names_its_clubs());
            let reading = source.read(name).map_err(|error| error.to_string())?;
            Ok(Preview {
                incoming_teams: import::plan(reading.teams, stored_teams.teams()),
                warnings: reading.warnings.into_iter().map(|warning| warning.doubt).collect(),
                notes: reading.notes,
            })
        });
        match reading {
            Ok(found) => preview::show(page, found, &mut self.shown, &mut self.only_that_one),
            Err(faults) => preview::faults(page, faults, has_columns),
        }
        self.footer(&mut widgets::right_to_left(ui, foot), stored_teams)
    }

    fn footer(&mut self, ui: &mut Ui, stored_teams: &mut StoredTeams) -> DialogState {
        let all = self.reading.iter().flatten().next().map_or(&[][..], |found| &found.incoming_teams);
        let chosen = if self.only_that_one { all.get(self.shown..=self.shown).unwrap_or_default() } else { all };
        let changed = chosen.iter().filter(|incoming| !incoming.is_unchanged());
        let clashes: Vec<_> = changed.filter_map(|incoming| incoming.clash.as_ref()).collect();
        let label = if chosen.len() > 1 {
            t!("import-several-teams", count = whole(chosen.len()))
        } else {
            t!("import-one-team").to_owned()
        };
        let ready = !chosen.is_empty() && (clashes.is_empty() || self.on_clash.is_some());
        let import = ui
            .add_enabled(ready, widgets::primary_button(&label))
            .on_disabled_hover_text(t!("import-not-ready"))
            .clicked();
        if ui.button(t!("cancel")).clicked() {
            return DialogState::Closed;
        }
        let back = ui.button(t!("import-another-file")).clicked();
        ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        if let Some(failure) = &self.failure {
            widgets::error_text(ui, t!("import-failed", cause = capitalised(failure)));
        } else if let [(_, first), ..] = clashes[..] {
            ui.add_space(16.0);
            let ways = [
                (OnClash::KeepBoth, t!("import-keep-both")),
                (OnClash::Replace, t!("import-replace")),
                (OnClash::Skip, t!("import-skip")),
            ];
            widgets::segmented(ui, &mut self.on_clash, &ways.map(|(way, name)| (Some(way), name)));
            let text = if clashes.len() == 1 {
                t!("import-team-exists", team = first.name)
            } else {
                t!("import-teams-exist", count = whole(clashes.len()))
            };
            ui.label(RichText::new(text).color(theme::WARNING));
        }
        if import {
            let known = chosen.iter().find_map(|incoming| Some(incoming.clash.as_ref()?.0));
            match stored_teams.apply(import::changes(chosen, self.on_clash.unwrap_or(OnClash::Skip)), None) {
                Ok(ids) => return ids.first().copied().or(known).map_or(DialogState::Closed, DialogState::Stored),
                // It is planned anew, since another program may have taken a name.
                Err(error) => (self.failure, self.reading) = (Some(error.to_string()), None),
            }
        } else if back {
            *self = Self { path: std::mem::take(&mut self.path), ..Self::default() };
        }
        DialogState::NotYet
    }
}
