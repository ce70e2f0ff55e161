//! A side's tactics as drawn and as played, its figures under each, and what became of its strategy.

use egui::{Align2, Rect, RichText, Ui};
use touchline_text::{decimal, t};

use super::{ReportData, shape, team_heading};
use crate::app::screens::plan;
use crate::app::theme;
use crate::app::widgets::{self, Pitch, dim, small, text_in};
use crate::engine::Side;

/// The shape on show.
#[derive(Default)]
pub(super) struct Choice {
    /// `None` for the one played longest.
    tactic: Option<usize>,
    with_ball: bool,
}

pub(super) fn show(ui: &mut Ui, rect: Rect, data: &ReportData, side: Side, choice: &mut Choice) {
    widgets::card_at(ui, rect, |ui| {
        team_heading(ui, data.sides, side);
        widgets::scroll(ui, ("tactics", side), |ui| {
            let shown = choice.tactic.unwrap_or_else(|| data.report.main_tactic(side));
            shapes(ui, data, side, shown, &mut choice.with_ball);
            ui.spacing_mut().item_spacing.y = 0.0;
            let head = widgets::row(ui, 28.0);
            let headings = [
                t!("tactic"),
                t!("report-tactic-minutes"),
                t!("report-tactic-possession"),
                t!("goals"),
                t!("report-column-shots"),
                t!("report-column-xg"),
            ];
            row(ui, head, headings.map(|heading| dim(heading).size(11.5)));
            for spell in data.report.spells(side) {
                let figures = [
                    data.sides.tactic(side, spell.tactic).to_owned(),
                    format!("{}–{}′", spell.from.minute_label(), spell.to.minute_label()),
                    decimal(spell.possession(), 0).to_string(),
                    format!("{}–{}", spell.goals[0], spell.goals[1]),
                    format!("{}–{}", spell.shots[0], spell.shots[1]),
                    format!("{}–{}", decimal(spell.xg[0], 2), decimal(spell.xg[1], 2)),
                ];
                let line = widgets::list_row(
                    ui,
                    28.0,
                    spell.tactic == shown,
                    &t!("report-show-tactic", tactic = figures[0], minutes = figures[1]),
                );
                choice.tactic = line.clicked().then_some(spell.tactic).or(choice.tactic);
                row(ui, line.rect, figures.map(RichText::new));
            }
            ui.add_space(8.0);
            ui.label(small(t!("report-tactic-figures")));
            ui.add_space(20.0);
            ui.spacing_mut().item_spacing.y = 10.0;
            widgets::section_heading(
                ui,
                &t!("report-strategy", name = data.sides.fixture.sheets[side].strategy().name),
            );
            plan::show(ui, data.sides, side, data.bench, data.last);
            plan::orders(ui, data.sides, side, data.bench, data.last.tick);
        });
    });
}

fn shapes(ui: &mut Ui, data: &ReportData, side: Side, tactic: usize, with_ball: &mut bool) {
    ui.spacing_mut().interact_size.y = theme::CONTROL_HEIGHT;
    ui.horizontal(|ui| {
        widgets::segmented(ui, with_ball, &[(false, t!("report-without-ball")), (true, t!("report-with-ball"))]);
        ui.label(small(super::attacking_direction(side)));
    });
    let height = ((ui.available_width() - 8.0) / 2.0 / Pitch::ASPECT).floor();
    let [drawn, played] = widgets::columns(widgets::row(ui, height), 8.0, [0.0; 2]);
    shape::drawn(ui, drawn, data.sides, side, tactic, *with_ball);
    shape::played(ui, played, data.sides, side, data.report, tactic, *with_ball);
    let captions = widgets::columns(widgets::row(ui, 14.0), 8.0, [0.0; 2]);
    for (cell, caption) in captions.into_iter().zip([t!("report-as-planned"), t!("report-as-played")]) {
        text_in(ui, cell, Align2::CENTER_CENTER, small(caption));
    }
}

fn row(ui: &mut Ui, row: Rect, texts: [RichText; 6]) {
    ui.painter().hline(row.x_range(), row.bottom(), (1.0, theme::RAISED));
    let cells = widgets::columns(row.shrink2(egui::vec2(6.0, 0.0)), 4.0, [0.0, 92.0, 48.0, 48.0, 52.0, 80.0]);
    for (nth, (cell, text)) in cells.into_iter().zip(texts).enumerate() {
        text_in(ui, cell, if nth == 0 { Align2::LEFT_CENTER } else { Align2::RIGHT_CENTER }, text);
    }
}
