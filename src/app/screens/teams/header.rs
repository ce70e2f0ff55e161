//! The line above every form: the team's name, the choice of form, and undo and redo.

use egui::{Button, Key, Modifiers, Rect, Ui, vec2};
use touchline_text::t;

use super::draft::TeamDraft;
use super::view::{Form, View};
use crate::app::screens::words::COMMAND;
use crate::app::stored_teams::{StoredTeams, UndoDirection};
use crate::app::theme;
use crate::app::widgets::{self, bold, small, text_in};
use crate::store::Change;

pub fn shortcut(ui: &Ui) -> Option<UndoDirection> {
    // The one with Shift first, since the plain one would match it too.
    let keys = [
        (Modifiers::COMMAND | Modifiers::SHIFT, Key::Z, UndoDirection::Redo),
        (Modifiers::COMMAND, Key::Y, UndoDirection::Redo),
        (Modifiers::COMMAND, Key::Z, UndoDirection::Undo),
    ];
    ui.input_mut(|input| {
        keys.into_iter().find(|&(modifiers, key, _)| input.consume_key(modifiers, key)).map(|(.., way)| way)
    })
}

pub fn show(
    ui: &mut Ui,
    rect: Rect,
    draft: Option<&TeamDraft>,
    view: &mut View,
    stored_teams: &StoredTeams,
) -> Option<UndoDirection> {
    let ui = &mut widgets::right_to_left(ui, rect);
    ui.spacing_mut().item_spacing.x = 4.0;
    let (unsaved, mut chosen) = (draft.is_some_and(|draft| !draft.is_saved()), None);
    for way in [UndoDirection::Redo, UndoDirection::Undo] {
        let step = if unsaved {
            (way == UndoDirection::Undo).then(|| t!("teams-step-unsaved").to_owned())
        } else {
            stored_teams.next_step(way).map(describe)
        };
        let (is_enabled, step) = (step.is_some(), step.unwrap_or_default());
        let (name, hint) = match way {
            UndoDirection::Redo => (t!("teams-redo"), t!("teams-redo-hint", step, key = format!("{COMMAND}+Y"))),
            UndoDirection::Undo => (t!("undo"), t!("teams-undo-hint", step, key = format!("{COMMAND}+Z"))),
        };
        if ui.add_enabled(is_enabled, Button::new(name)).on_hover_text(hint).clicked() {
            chosen = Some(way);
        }
    }
    let Some(draft) = draft else { return chosen };
    let (status, colour) = if draft.obstacle().is_none() {
        (t!("teams-saved"), theme::DIM)
    } else {
        (t!("teams-not-saved"), theme::DANGER)
    };
    let (_, place) = ui.allocate_space(vec2(120.0, rect.height()));
    text_in(ui, place, egui::Align2::CENTER_CENTER, small(status).color(colour));
    widgets::segmented(ui, &mut view.form, &Form::all());
    let title = ui.available_rect_before_wrap().shrink2(vec2(8.0, 0.0));
    widgets::paint_line(ui, title, bold(&draft.team.name, 22.0));
    chosen
}

fn describe(step: &[Change]) -> String {
    match step {
        [Change { before: None, after: Some(team), .. }] => t!("teams-step-add", team = team.name),
        [Change { before: Some(team), after: None, .. }] => t!("teams-step-delete", team = team.name),
        [Change { after: Some(team), .. }] => t!("teams-step-edit", team = team.name),
        several => t!("teams-step-import", count = several.len()),
    }
}
