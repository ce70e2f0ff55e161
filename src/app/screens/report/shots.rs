//! The shot map, and the list beside it.

use egui::{Align2, Color32, CursorIcon, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, Ui, vec2};
use touchline_text::{decimal, t};

use super::ReportData;
use crate::analysis::report::Shot;
use crate::app::theme;
use crate::app::widgets::{self, Pitch, bold, dim, paint_text, small, text_in};
use crate::engine::{BodyPart, RestartKind, ShotOutcome, Side};

/// How near the pointer must be to pick a shot.
const REACH: f32 = 16.0;
const LEGEND_HEIGHT: f32 = 24.0;

/// Gives the tick of a shot that was clicked.
pub(super) fn show(ui: &mut Ui, rect: Rect, data: &ReportData) -> Option<u32> {
    let [map, list] = widgets::columns(rect, theme::GAP, [0.0, (rect.width() * 0.3).clamp(340.0, 440.0).round()]);
    let (field, key) = map.split_top_bottom_at_y(map.bottom() - LEGEND_HEIGHT);
    let (pitch, response) = (Pitch::new(field), ui.interact(field, ui.scope_id().with("shot map"), Sense::CLICK));
    pitch.paint(ui);
    legend(ui, key.with_min_y(key.top() + 8.0));
    let place = |shot: &Shot| pitch.point(shot.place * shot.side.direction(1));
    let radius = |shot: &Shot| pitch.metre() * (0.55 + 2.0 * shot.xg.sqrt());
    let mut shots: Vec<_> = data.report.shots().iter().collect();
    shots.sort_by(|a, b| b.xg.total_cmp(&a.xg));
    shots.sort_by_key(|shot| shot.outcome == ShotOutcome::Goal);
    for shot in &shots {
        paint_mark(ui.painter(), place(shot), radius(shot), shot.outcome, data.sides.strips.outfield[shot.side].shirt);
    }
    for (side, x) in [(Side::Home, 26.0), (Side::Away, -26.0)] {
        let (name, figures) = (data.sides.choices()[side].1, data.report.statistics.side(side));
        let tally = t!("report-shots-total", team = name, count = figures.shots, xg = decimal(figures.xg, 1));
        pitch.projection().paint_tag(ui, pitch.at(x, 32.0), &tally, 240.0);
    }

    let on_map = nearest(&response, shots.iter().map(|&shot| (place(shot), shot))).map(|(_, shot)| shot);
    let in_list = widgets::titled_card(ui, list, t!("report-shots-hint"), |ui| {
        widgets::scroll(ui, "shots", |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            if shots.is_empty() {
                widgets::dim_text(ui, t!("report-no-shots"));
            }
            let rows: Vec<_> =
                data.report.shots().iter().map(|shot| (row(ui, data, shot, on_map == Some(shot)), shot)).collect();
            rows.into_iter().find(|(row, _)| row.hovered() || row.clicked())
        })
    });
    if let Some(shot) = on_map.or(in_list.as_ref().map(|(_, shot)| *shot)) {
        ui.painter().circle_stroke(place(shot), radius(shot) + 5.0, (2.0, theme::WARNING));
    }
    let listed = in_list.filter(|(row, _)| row.clicked()).map(|(_, shot)| shot.tick);
    on_map.and_then(|shot| describe_on_hover(response, data, shot)).or(listed)
}

pub(super) fn nearest<'a>(
    response: &Response,
    marks: impl IntoIterator<Item = (Pos2, &'a Shot)>,
) -> Option<(Pos2, &'a Shot)> {
    let pointer = response.hover_pos().or(response.interact_pointer_pos())?;
    let near = marks.into_iter().filter(|(point, _)| point.distance(pointer) < REACH);
    near.min_by(|a, b| a.0.distance(pointer).total_cmp(&b.0.distance(pointer)))
}

/// Describes the shot that is pointed at, and gives its tick if it is clicked.
pub(super) fn describe_on_hover(response: Response, data: &ReportData, shot: &Shot) -> Option<u32> {
    let metres = decimal(shot.metres(), 0);
    let how = match (shot.set_piece, shot.body) {
        (Some(RestartKind::Penalty), _) => t!("report-penalty-from", metres),
        (_, BodyPart::Head) => t!("report-header-from", metres),
        _ => t!("report-shot-from", metres),
    };
    let after = match shot.set_piece {
        Some(RestartKind::Corner) => Some(t!("report-after-corner")),
        Some(RestartKind::FreeKick) => Some(t!("report-from-free-kick")),
        _ => None,
    };
    let maker = shot.maker.map(|maker| t!("report-set-up-by", player = data.sides.surname(shot.side, maker)));
    let text = format!(
        "{}′ {}\n{}\n{}",
        shot.clock.minute_label(),
        data.sides.name(shot.side, shot.player),
        Vec::from_iter([Some(how.as_str()), after, maker.as_deref()].into_iter().flatten()).join(", "),
        t!("report-shot-chance", outcome = ending(shot.outcome), chance = decimal(100.0 * shot.xg, 0))
    );
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text_at_pointer(text).clicked().then_some(shot.tick)
}

fn ending(outcome: ShotOutcome) -> &'static str {
    match outcome {
        ShotOutcome::Goal => t!("report-shot-goal"),
        ShotOutcome::Saved => t!("report-shot-saved"),
        ShotOutcome::Blocked => t!("report-shot-blocked"),

        ShotOutcome::Woodwork => t!("report-shot-woodwork"),
        _ => t!("report-shot-off-target"),
    }
}

fn paint_mark(painter: &Painter, centre: Pos2, radius: f32, outcome: ShotOutcome, colour: Color32) {
    let (fill, rim) = match outcome {
        ShotOutcome::Goal => (colour, Stroke::new(2.5, Color32::WHITE)),
        ShotOutcome::Saved => (colour, Stroke::new(1.0, theme::CHALK)),
        _ => (theme::BACKGROUND.gamma_multiply(0.3), Stroke::new(1.0, theme::CHALK)),
    };
    painter.circle(centre, radius, fill, rim);
    match outcome {
        ShotOutcome::Goal => drop(painter.circle(centre, radius * 0.35, Color32::WHITE, (1.0, theme::BACKGROUND))),
        ShotOutcome::Blocked => {
            painter.line_segment([-0.7, 0.7].map(|way| centre + vec2(way, -way) * radius), rim);
        }
        _ => {}
    }
}

fn legend(ui: &Ui, rect: Rect) {
    let (painter, mut next) = (ui.painter(), rect.left_center() + vec2(8.0, 0.0));
    for outcome in [ShotOutcome::Goal, ShotOutcome::Saved, ShotOutcome::Blocked, ShotOutcome::Wide] {
        paint_mark(painter, next, 5.5, outcome, theme::DIM);
        let (start, font) = (next + vec2(12.0, 0.0), theme::regular(12.0));
        let name = painter.text(start, Align2::LEFT_CENTER, ending(outcome), font, theme::DIM);
        next.x = name.right() + 24.0;
    }
    paint_text(ui, rect, Align2::RIGHT_CENTER, small(t!("report-shot-size")));
}

fn row(ui: &mut Ui, data: &ReportData, shot: &Shot, lit: bool) -> Response {
    let (minute, name) = (format!("{}′", shot.clock.minute_label()), data.sides.surname(shot.side, shot.player));
    let row = widgets::list_row(ui, 26.0, lit, &t!("report-shot-by", minute, player = name));
    let [when, mark, team, who, how, xg] =
        widgets::columns(row.rect.shrink2(vec2(6.0, 0.0)), 4.0, [40.0, 14.0, 32.0, 0.0, 66.0, 34.0]);
    let font = if shot.outcome == ShotOutcome::Goal { theme::bold(12.5) } else { theme::regular(12.5) };
    let painter = ui.painter();
    paint_text(ui, when, Align2::LEFT_CENTER, bold(minute, 11.5).color(theme::DIM));
    paint_mark(painter, mark.center(), 4.5, shot.outcome, data.sides.colour(shot.side));
    painter.text(how.left_center(), Align2::LEFT_CENTER, ending(shot.outcome), font.clone(), theme::TEXT);
    painter.text(xg.right_center(), Align2::RIGHT_CENTER, decimal(shot.xg, 2), font.clone(), theme::DIM);
    text_in(ui, team, Align2::LEFT_CENTER, dim(data.sides.choices()[shot.side].1).size(11.0));
    text_in(ui, who, Align2::LEFT_CENTER, RichText::new(name).font(font));
    row
}
