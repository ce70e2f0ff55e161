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
        widgets::scroll(ui, "findings", |ui| super::findings(ui, data.sides, data.report.explain(data.sides.fixture)));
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

fn best_player(ui: &mut Ui, data: &ReportData) {
    let Some(best) = data.report.best_player() else { return };
    let [who, mark] = widgets::columns(widgets::row(ui, 38.0), 8.0, [0.0, 40.0]);
    let name = bold(data.sides.name(best.side, best.number), 15.0);
    widgets::two_lines(ui, who, Align2::LEFT_CENTER, name, &data.sides.team(best.side).name);
    players::paint_rating(ui, mark, best.rating());
}
