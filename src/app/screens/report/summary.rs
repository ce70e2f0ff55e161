//! The report's first page: what decided the match, and what happened when.

use egui::{Align2, Rect, Ui};

use super::{ReportData, players, xg_chart};
use crate::app::screens::broadcast::statistics;
use crate::app::screens::incident;
use crate::app::theme;
use crate::app::widgets::{self, bold};

const BEST_PLAYER_HEIGHT: f32 = 92.0;

/// Gives the tick of a moment that was clicked.
pub(super) fn show(ui: &mut Ui, rect: Rect, data: &ReportData) -> Option<u32> {
    let side_width = (rect.width() * 0.23).clamp(244.0, 380.0).round();
    let [left, middle, right] = widgets::columns(rect, theme::GAP, [side_width, 0.0, side_width]);
    statistics::show(ui, left, data.sides, &data.report.statistics);

    let chart = middle.with_min_y(middle.bottom() - (middle.height() * 0.42).round());
    widgets::titled_card(ui, middle.with_max_y(chart.top() - theme::GAP), "What decided the match", |ui| {
        findings(ui, data)
    });
    let shot = widgets::titled_card(ui, chart, "Expected goals", |ui| xg_chart::show(ui, data));

    let best = right.with_min_y(right.bottom() - BEST_PLAYER_HEIGHT);
    widgets::titled_card(ui, best, "Player of the match", |ui| best_player(ui, data));
    let incident = widgets::titled_card(ui, right.with_max_y(best.top() - theme::GAP), "What happened", |ui| {
        widgets::scroll(ui, "incidents", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if data.report.incidents.is_empty() {
                widgets::dim_text(ui, "No goal, card or change.");
            }
            let row = |event| incident::row(ui, data.sides, &data.report.statistics, event);
            data.report.incidents.iter().map(row).fold(None, Option::or)
        })
    });
    shot.or(incident)
}

fn findings(ui: &mut Ui, data: &ReportData) {
    widgets::scroll(ui, "findings", |ui| {
        for finding in data.report.explain(data.sides.fixture) {
            let margin = egui::Margin { left: 12, right: 8, ..Default::default() };
            let block = egui::Frame::new().inner_margin(margin).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(bold(finding.heading, if finding.side.is_some() { 13.0 } else { 16.0 }));
                ui.colored_label(theme::DIM.lerp_to_gamma(theme::TEXT, 0.5), finding.text);
            });
            let (rect, colour) = (block.response.rect, finding.side.map_or(theme::DIM, |side| data.sides.colour(side)));
            ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0), 2, colour);
        }
    });
}

fn best_player(ui: &mut Ui, data: &ReportData) {
    let Some(best) = data.report.best_player() else { return };
    let [who, mark] = widgets::columns(widgets::row(ui, 38.0), 8.0, [0.0, 40.0]);
    let name = bold(data.sides.name(best.side, best.number), 15.0);
    widgets::two_lines(ui, who, Align2::LEFT_CENTER, name, &data.sides.team(best.side).name);
    players::paint_rating(ui, mark, best.rating());
}
