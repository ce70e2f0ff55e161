//! The Tactics form: the choice of tactic, the tools that change all of it at once, and where the parts go.

mod bench;
mod card;
mod markers;
mod player_page;
mod preview;
mod set_piece_board;
mod set_piece_page;
mod shape_board;
mod state;
mod team_page;
mod trials;

use egui::{Align, Layout, Rect, Ui};

use super::confirmation::{Confirmation, Part};
use super::draft::TeamDraft;
use super::fields;
use super::starting_point::StartingPoint;
use super::view::View;
use crate::app::theme;
use crate::app::widgets::{self, Pitch, small};
use crate::club::{Field, Formation, Tactic, Team, unused_name};
pub use state::State;
use state::{Board, Kick};

const LEAST_BENCH_HEIGHT: f32 = 120.0;
const ROOM_FOR_HINT: f32 = 230.0;

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut TeamDraft, view: &mut View) {
    if draft.team.tactics.is_empty() {
        return widgets::card_at(ui, rect, |ui| {
            let advice = "A tactic is eleven players and where each stands. Choose one to start from.";
            widgets::empty_note(ui, "No tactics yet", advice);
            ui.vertical_centered(|ui| new_tactic(ui, draft, view));
        });
    }
    let (bar, rest) = widgets::split_top(rect, theme::CONTROL_HEIGHT);
    let (left, card) = widgets::split_right(rest, fields::SIDE_CARD_WIDTH);
    let (choices, left) = left.split_top_bottom_at_y(left.top() + theme::CONTROL_HEIGHT + 6.0);
    let pitch_height = (left.width() / Pitch::ASPECT).min(left.height() - LEAST_BENCH_HEIGHT - theme::GAP);
    let (pitch, below) = widgets::split_top(left, pitch_height.floor());
    toolbar(&mut widgets::left_to_right(ui, bar), draft, view);
    boards(&mut widgets::left_to_right(ui, choices.with_max_y(choices.bottom() - 6.0)), &mut view.tactics);
    view.keep_within(&draft.team);
    if let Board::SetPiece(kick) = view.tactics.board {
        set_piece_board::show(ui, left, &mut draft.team, view, kick);
    } else if view.tactics.preview.is_some() {
        preview::show(ui, [pitch, below], &draft.team, view);
    } else {
        shape_board::show(ui, pitch, draft, view);
        widgets::card_at(ui, below, |ui| fields::scrolled(ui, "bench", |ui| bench::show(ui, draft, view)));
    }
    widgets::card_at(ui, card, |ui| card::show(ui, draft, view));
}

fn toolbar(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    let title = |(index, tactic): (usize, &Tactic)| {
        let severity = draft.severity(|field| matches!(field, Field::Tactic(at, _) if at == index));
        fields::with_severity(&tactic.name, severity)
    };
    let titles: Vec<_> = draft.team.tactics.iter().enumerate().map(title).collect();
    fields::selector(ui, "Tactic", ui.available_width() - 576.0, &mut view.tactic, titles);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if ui.add(fields::delete_button("Delete tactic")).clicked() {
            view.confirmation = Some(Confirmation::Delete(Part::Tactic(view.tactic)));
        }
        new_tactic(ui, draft, view);
        if ui.button("Duplicate").on_hover_text("Add a copy of this tactic").clicked() {
            let (tactics, mut copy) = (&draft.team.tactics, draft.team.tactics[view.tactic].clone());
            (copy.name, view.tactic) = (unused_name(&copy.name, tactics.iter().map(|it| &it.name)), tactics.len());
            draft.team.tactics.push(copy);
        }
        ui.add_space(8.0);
        // Text that was refused belongs to a place, which these would give to somebody else.
        let is_free = draft.refusals().next().is_none();
        ui.add_enabled_ui(is_free, |ui| tools(ui, &mut draft.team, view.tactic));
    });
}

fn tools(ui: &mut Ui, team: &mut Team, index: usize) {
    if ui.button("Mirror").on_hover_text("Swap left and right").clicked() {
        team.tactics[index].mirror();
    }
    if ui.button("Best eleven").on_hover_text("Keep the places, and pick whoever suits each best").clicked() {
        team.tactics[index].pick_the_best(&team.players);
    }
    ui.menu_button("Formation", |ui| {
        for formation in Formation::ALL {
            if ui.button(format!("Line up in {}", formation.name)).clicked() {
                team.tactics[index].reshape(formation, &team.players);
                let name = team.tactics[index].name.clone();
                // A name like 4-4-2 would now mislead.
                if name != formation.name
                    && Formation::ALL.iter().any(|other| name.split(" (").next() == Some(other.name))
                {
                    let others = team.tactics.iter().map(|tactic| &tactic.name).filter(|other| **other != name);
                    let new_name = unused_name(formation.name, others);
                    team.rename_tactic(&name, &new_name);
                }
            }
        }
    });
}

fn boards(ui: &mut Ui, state: &mut State) {
    let [corner, free_kick] = [Kick::Corner, Kick::FreeKick].map(|kick| (Board::SetPiece(kick), kick.title()));
    let boards = [(Board::WithoutBall, "Without ball"), (Board::WithBall, "With ball"), corner, free_kick];
    widgets::segmented(ui, &mut state.board, &boards);
    if matches!(state.board, Board::SetPiece(_)) {
        return state.preview = None;
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let is_on = state.preview.is_some();
        let button = ui.add(widgets::toggle_button("Preview", is_on));
        if button.on_hover_text("See where the engine puts everybody").clicked() {
            state.preview = (!is_on).then(Default::default);
        }
        if !is_on && ui.available_width() > ROOM_FOR_HINT {
            ui.label(small("Drag a player; onto another to swap."));
        }
    });
}

fn new_tactic(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    if let Some(start) = ui.menu_button("New tactic", StartingPoint::menu).inner.flatten() {
        view.tactic = draft.team.tactics.len();
        start.add_to(&mut draft.team);
    }
}
