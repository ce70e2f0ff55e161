//! The Tactics form: the choice of tactic, the tools that change all of it at once, and where the parts go.

use egui::{Align, Layout, Rect, Ui};

use super::board_state::Phase;
use super::confirmation::{Confirmation, Part};
use super::draft::TeamDraft;
use super::view::View;
use super::{bench, board, fields, tactic};
use crate::app::theme;
use crate::app::widgets::{self, Pitch, small};
use crate::club::{Field, Formation, Tactic, Team, unused_name};

const LEAST_BENCH_HEIGHT: f32 = 120.0;

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut TeamDraft, view: &mut View) {
    if draft.team.tactics.is_empty() {
        return widgets::card_at(ui, rect, |ui| {
            let advice = "A tactic is eleven players and where each stands. Choose a formation to start from.";
            widgets::empty_note(ui, "No tactics yet", advice);
            ui.vertical_centered(|ui| new_tactic(ui, draft, view));
        });
    }
    let (bar, rest) = widgets::split_top(rect, theme::CONTROL_HEIGHT);
    let (left, card) = widgets::split_right(rest, fields::SIDE_CARD_WIDTH);
    let (phases, left) = left.split_top_bottom_at_y(left.top() + theme::CONTROL_HEIGHT + 6.0);
    let pitch_height = (left.width() / Pitch::ASPECT).min(left.height() - LEAST_BENCH_HEIGHT - theme::GAP);
    let (pitch, bench_rect) = widgets::split_top(left, pitch_height.floor());
    toolbar(&mut widgets::left_to_right(ui, bar), draft, view);
    phase(&mut widgets::left_to_right(ui, phases.with_max_y(phases.bottom() - 6.0)), &mut view.board.phase);
    view.keep_within(&draft.team);
    board::show(ui, pitch, draft, view);
    widgets::card_at(ui, card, |ui| fields::scrolled(ui, "tactic", |ui| tactic::show(ui, draft, view)));
    view.keep_within(&draft.team);
    widgets::card_at(ui, bench_rect, |ui| fields::scrolled(ui, "bench", |ui| bench::show(ui, draft, view)));
}

fn toolbar(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    let title = |(index, tactic): (usize, &Tactic)| {
        let severity = draft.severity(|field| matches!(field, Field::Tactic(at, _) if at == index));
        fields::with_severity(&tactic.name, severity)
    };
    let titles: Vec<_> = draft.team.tactics.iter().enumerate().map(title).collect();
    fields::selector(ui, "Tactic", ui.available_width() - 484.0, &mut view.tactic, titles);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        if ui.add(fields::delete_button("Delete tactic")).clicked() {
            view.confirmation = Some(Confirmation::Delete(Part::Tactic(view.tactic)));
        }
        new_tactic(ui, draft, view);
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

fn phase(ui: &mut Ui, phase: &mut Phase) {
    let phases = [(Phase::Base, "Base"), (Phase::WithTheBall, "With the ball"), (Phase::WithoutIt, "Without it")];
    widgets::segmented(ui, phase, &phases);
    let hint = if *phase == Phase::Base { "Drag a player; onto another to swap." } else { "Drag the ball about." };
    ui.add(egui::Label::new(small(hint)).truncate());
}

fn new_tactic(ui: &mut Ui, draft: &mut TeamDraft, view: &mut View) {
    ui.menu_button("New tactic", |ui| {
        for formation in Formation::ALL {
            if ui.button(format!("Start from {}", formation.name)).clicked() {
                view.tactic = draft.team.tactics.len();
                draft.team.add_tactic(formation);
            }
        }
    });
}
