//! The commentary, newest first. A click on a line goes back to see it.

use egui::{Align2, Color32, Rect, Role, Sense, Ui, WidgetInfo, vec2};
use touchline_text::t;

use super::{Command, LiveContext, lead_in};
use crate::analysis::{Line, Topic};
use crate::app::{theme, widgets};
use crate::engine::{Card, Clock};

/// From a row's left edge to its text, past the minute.
const INDENT: f32 = 52.0;
const ROW_PADDING: f32 = 6.0;

pub(super) fn show(ui: &mut Ui, rect: Rect, context: &LiveContext) -> Option<Command> {
    let below_heading =
        widgets::card_at(ui, rect, |ui| widgets::section_heading(ui, t!("live-commentary")).rect.bottom() + 6.0);
    let ui = &mut widgets::region(ui, rect.shrink(8.0).with_min_y(below_heading), *ui.layout());
    widgets::scroll(ui, "commentary", |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        // An order that was skipped would name a part of a secret strategy.
        let is_secret =
            |line: &Line| line.topic == Topic::OrderSkipped && line.team.is_some_and(|side| context.hides(side));
        let lines = context.commentary().iter().rev().filter(|line| !is_secret(line));
        lines.fold(None, |command, line| row(ui, line, context).then(|| Command::Seek(lead_in(line.tick))).or(command))
    })
}

/// Gives whether it was clicked.
fn row(ui: &mut Ui, line: &Line, context: &LiveContext) -> bool {
    let headline = matches!(line.topic, Topic::Goal | Topic::Interval | Topic::FullTime | Topic::Abandoned);
    let font = if headline { theme::bold(12.5) } else { theme::regular(12.5) };
    let colour = match line.topic {
        Topic::Card(Card::Yellow) => theme::WARNING,
        Topic::Card(_) => theme::DANGER,
        Topic::Play | Topic::Foul | Topic::Corner | Topic::Offside | Topic::Advantage => {
            theme::DIM.lerp_to_gamma(theme::TEXT, 0.4)
        }
        _ => theme::TEXT,
    };
    let text = ui.painter().layout(line.text.clone(), font, colour, ui.available_width() - INDENT - 8.0);
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), text.size().y + 2.0 * ROW_PADDING), Sense::CLICK);
    if !ui.is_rect_visible(rect) {
        return false;
    }
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &line.text));
    if headline || response.hovered() {
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, theme::RAISED);
    }
    let side = line.team.map_or(Color32::TRANSPARENT, |side| context.sides.colour(side));
    let inset = if headline { 0.0 } else { ROW_PADDING + 1.0 };
    ui.painter().rect_filled(rect.with_max_x(rect.left() + 3.0).shrink2(vec2(0.0, inset)), 2, side);
    let minute = match line.clock.period() {
        Clock::SHOOTOUT => t!("live-commentary-shoot-out").to_owned(),
        _ => format!("{}′", line.clock.minute_label()),
    };
    let font = theme::bold(if minute.len() > 7 { 10.5 } else { 12.0 });
    ui.painter().text(rect.min + vec2(9.0, ROW_PADDING + 7.5), Align2::LEFT_CENTER, minute, font, theme::DIM);
    ui.painter().galley(rect.min + vec2(INDENT, ROW_PADDING), text, colour);
    response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}
