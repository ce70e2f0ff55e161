//! The report's first page: what decided the match, and what happened when.

use egui::{Align2, Button, Rect, Ui, vec2};
use touchline_text::t;

use super::{ReportData, players, xg_chart};
use crate::app::screens::broadcast::statistics;
use crate::app::screens::incident;
use crate::app::screens::match_command::Command;
use crate::app::theme;
use crate::app::widgets::{self, bold};
use crate::engine::{Event, EventKind};

const BEST_PLAYER_HEIGHT: f32 = 92.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, data: &ReportData) -> Option<Command> {
    let side_width = (rect.width() * 0.23).clamp(244.0, 380.0).round();
    let [left, middle, right] = widgets::columns(rect, theme::GAP, [side_width, 0.0, side_width.max(284.0)]);
    statistics::show(ui, left, data.sides, &data.report.statistics);

    let chart = middle.with_min_y(middle.bottom() - (middle.height() * 0.42).round());
    widgets::titled_card(ui, middle.with_max_y(chart.top() - theme::GAP), t!("report-what-decided"), |ui| {
        widgets::scroll(ui, "findings", |ui| super::findings(ui, data.sides, data.report.explain(data.sides.fixture)));
    });
    let shot = widgets::titled_card(ui, chart, t!("report-expected-goals"), |ui| xg_chart::show(ui, data));

    let best = right.with_min_y(right.bottom() - BEST_PLAYER_HEIGHT);
    widgets::titled_card(ui, best, t!("report-best-player"), |ui| best_player(ui, data));
    let incident = widgets::titled_card(ui, right.with_max_y(best.top() - theme::GAP), t!("report-incidents"), |ui| {
        widgets::scroll(ui, "incidents", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if data.report.incidents.is_empty() {
                widgets::dim_text(ui, t!("report-no-incidents"));
            }
            data.report.incidents.iter().map(|event| incident_row(ui, data, event)).fold(None, Option::or)
        })
    });
    shot.map(Command::Excerpt).or(incident)
}

fn incident_row(ui: &mut Ui, data: &ReportData, event: &Event) -> Option<Command> {
    let row = |ui: &mut Ui| incident::row(ui, data.sides, &data.report.statistics, event).map(Command::Excerpt);
    if !matches!(event.kind, EventKind::Goal { .. }) || cfg!(target_vendor = "apple") {
        return row(ui);
    }
    let [words, button] = widgets::columns(widgets::row(ui, incident::HEIGHT), 2.0, [0.0, 34.0]);
    let watch = row(&mut widgets::left_to_right(ui, words));
    let ui = &mut widgets::left_to_right(ui, button.shrink2(vec2(0.0, 3.0)));
    ui.spacing_mut().button_padding = vec2(7.0, 2.0);
    let share = ui.add(Button::new(bold("GIF", 10.5)).small()).on_hover_text(t!("report-share-goal"));
    watch.or(share.clicked().then_some(Command::ShareGoal(event.tick)))
}

fn best_player(ui: &mut Ui, data: &ReportData) {
    let Some(best) = data.report.best_player() else { return };
    let [who, mark] = widgets::columns(widgets::row(ui, 38.0), 8.0, [0.0, 40.0]);
    let name = bold(data.sides.name(best.side, best.number), 15.0);
    widgets::two_lines(ui, who, Align2::LEFT_CENTER, name, &data.sides.team(best.side).name);
    players::paint_rating(ui, mark, best.rating());
}
