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
use touchline_text::t;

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

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut TeamDraft, view: &mut View) {
    if draft.team.tactics.is_empty() {
        return widgets::card_at(ui, rect, |ui| {
            let advice = t!("tactics-none-advice");
            widgets::empty_note(ui, t!("tactics-none-title"), advice);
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
    let buttons = [
        t!("tactics-formation"),
        t!("tactics-best-eleven"),
        t!("tactics-mirror"),
        t!("duplicate"),
        t!("tactics-new"),
        t!("tactics-delete"),
    ];
    let taken = buttons.map(|text| fields::button_width(ui, text) + 4.0).iter().sum::<f32>() + 16.0;
    fields::selector(ui, t!("tactic"), ui.available_width() - taken, &mut view.tactic, titles);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if ui.add(fields::delete_button(t!("tactics-delete"))).clicked() {
            view.confirmation = Some(Confirmation::Delete(Part::Tactic(view.tactic)));
        }
        new_tactic(ui, draft, view);
        if ui.button(t!("duplicate")).on_hover_text(t!("tactics-duplicate-hint")).clicked() {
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
    if ui.button(t!("tactics-mirror")).on_hover_text(t!("tactics-mirror-hint")).clicked() {
        team.tactics[index].mirror();
    }
    if ui.button(t!("tactics-best-eleven")).on_hover_text(t!("tactics-best-eleven-hint")).clicked() {
        team.tactics[index].pick_the_best(&team.players);
    }
    ui.menu_button(t!("tactics-formation"), |ui| {
        for formation in Formation::ALL {
            if ui.button(t!("tactics-line-up-in", formation = formation.name)).clicked() {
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
    let boards = [
        (Board::WithoutBall, t!("tactics-without-ball")),
        (Board::WithBall, t!("tactics-with-ball")),
        corner,
        free_kick,
    ];
    widgets::segmented(ui, &mut state.board, &boards);
    if matches!(state.board, Board::SetPiece(_)) {
        return state.preview = None;
    }
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        let is_on = state.preview.is_some();
        let button = ui.add(widgets::toggle_button(t!("tactics-preview"), is_on));
        if button.on_hover_text(t!("tactics-preview-hint")).clicked() {
            state.preview = (!is_on).then(Default::default);
        }
        let hint = small(t!("tactics-drag-hint"));
        if !is_on && ui.available_width() > fields::text_width(ui, hint.clone()) + 16.0 {
            ui.label(hint);
        }
    });
}

fn new_tactic(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    if let Some(start) = ui.menu_button(t!("tactics-new"), StartingPoint::menu).inner.flatten() {
        view.tactic = draft.team.tactics.len();
        start.add_to(&mut draft.team);
    }
}
