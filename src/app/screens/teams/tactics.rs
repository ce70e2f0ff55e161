//! The Tactics form: the choice of tactic, the pitch, and the bench.

use egui::{Align, Button, Layout, Rect, Ui, vec2};

use super::draft::Draft;
use super::question::{Part, Question};
use super::view::View;
use super::{board, fields, tactic};
use crate::app::widgets::Pitch;
use crate::app::{theme, widgets};
use crate::club::{Field, Formation, Tactic, TacticField};

const LEAST_BENCH_HEIGHT: f32 = 124.0;

pub fn show(ui: &mut Ui, rect: Rect, draft: &mut Draft, view: &mut View) {
    if draft.team.tactics.is_empty() {
        return widgets::card_at(ui, rect, |ui| {
            let advice = "A tactic is eleven players and where each stands. Choose a formation to start from.";
            fields::empty_note(ui, "No tactics yet", advice);
            ui.vertical_centered(|ui| new_tactic(ui, draft, view));
        });
    }
    let (left, card) = fields::split_right(rect, fields::SIDE_CARD_WIDTH);
    let (bar, left) = fields::split_top(left, theme::CONTROL_HEIGHT);
    let pitch_height = (left.width() / Pitch::ASPECT).min(left.height() - LEAST_BENCH_HEIGHT - theme::GAP);
    let (pitch, bench_rect) = fields::split_top(left, pitch_height);
    toolbar(&mut widgets::region(ui, bar, Layout::left_to_right(Align::Center)), draft, view);
    view.keep_within(&draft.team);
    board::show(ui, pitch, draft, view);
    widgets::card_at(ui, card, |ui| fields::scrolled(ui, "tactic", |ui| tactic::show(ui, draft, view)));
    view.keep_within(&draft.team);
    widgets::card_at(ui, bench_rect, |ui| fields::scrolled(ui, "bench", |ui| bench(ui, draft, view)));
}

fn toolbar(ui: &mut Ui, draft: &mut Draft, view: &mut View) {
    let title = |(index, tactic): (usize, &Tactic)| {
        let verdict = draft.verdict(|field| matches!(field, Field::Tactic(at, _) if at == index));
        fields::with_verdict(&tactic.name, verdict)
    };
    let titles: Vec<_> = draft.team.tactics.iter().enumerate().map(title).collect();
    fields::selector(ui, "Tactic", ui.available_width() - 216.0, &mut view.tactic, titles);
    ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
        if ui.add(fields::danger_button("Delete tactic")).clicked() {
            view.question = Some(Question::Delete(Part::Tactic(view.tactic)));
        }
        new_tactic(ui, draft, view);
    });
}

fn new_tactic(ui: &mut Ui, draft: &mut Draft, view: &mut View) {
    ui.menu_button("New tactic", |ui| {
        for formation in Formation::ALL {
            if ui.button(format!("Start from {}", formation.name)).clicked() {
                view.tactic = draft.team.tactics.len();
                draft.team.add_tactic(formation);
            }
        }
    });
}

fn bench(ui: &mut Ui, draft: &mut Draft, view: &mut View) {
    let (index, team) = (view.tactic, &draft.team);
    let tactic = &team.tactics[index];
    let full = tactic.positions.len() >= Tactic::PLAYERS;
    let selected = tactic.positions.get(view.position).and_then(|position| team.player(position.player));
    let leaving = selected.filter(|_| full);
    let reserves: Vec<_> = team.players.iter().filter(|player| tactic.position_of(player.number).is_none()).collect();
    let hint = match leaving {
        _ if reserves.is_empty() => "Nobody is left. Add more under Players.".to_owned(),
        Some(player) => format!("Click one to replace {}.", player.name),
        None => "Click one to pick him.".to_owned(),
    };
    ui.spacing_mut().interact_size.y = 18.0;
    ui.horizontal(|ui| {
        widgets::section_heading(ui, "Bench");
        fields::cell(ui, ui.available_width(), |ui| widgets::dim_text(ui, hint));
    });
    fields::remarks(ui, draft, |field| field == Field::Tactic(index, TacticField::Positions));

    let mut clicked = None;
    ui.spacing_mut().interact_size.y = theme::CONTROL_HEIGHT;
    ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
    ui.spacing_mut().button_padding.x = 8.0;
    let per_row = (ui.available_width() / 100.0).clamp(1.0, 5.0) as usize;
    let size = vec2((ui.available_width() + 4.0) / per_row as f32 - 4.0, theme::CONTROL_HEIGHT);
    for row in reserves.chunks(per_row) {
        ui.horizontal(|ui| {
            for &player in row {
                let button = Button::new(fields::shirt_and_surname(player)).right_text("").gap(0.0).min_size(size);
                let button = fields::cell(ui, size.x, |ui| ui.add(button));
                fields::name_for_readers(&button, &fields::shirt_and_name(player));
                if button.on_hover_text(format!("{}\n{}", player.name, tactic::strengths(player))).clicked() {
                    clicked = Some(player.clone());
                }
            }
        });
    }
    if let Some(newcomer) = clicked {
        let leaving = leaving.map(|player| player.number);
        let tactic = &mut draft.team.tactics[index];
        match leaving {
            Some(number) => tactic.replace(number, Some(newcomer.number)),
            None => {
                view.position = tactic.positions.len();
                tactic.pick(&newcomer);
            }
        }
    }
}
