//! Each side's expected goals, adding up through the match.

use egui::{Align2, Pos2, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};
use touchline_text::decimal;

use super::{ReportData, shots};
use crate::analysis::report::Shot;
use crate::app::theme;
use crate::app::widgets::Icon;
use crate::engine::{Clock, ShotOutcome, Side, TICKS_PER_MINUTE};

const LABEL_HEIGHT: f32 = 14.0;

/// Gives the tick of a shot that was clicked.
pub(super) fn show(ui: &mut Ui, data: &ReportData) -> Option<u32> {
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::CLICK);
    let totals = Side::BOTH.map(|side| data.report.statistics.side(side).xg as f32);
    let labels = data.sides.choices().map(|(side, name)| {
        ui.painter().layout_no_wrap(format!("{name} {}", decimal(totals[side], 1)), theme::bold(11.5), theme::TEXT)
    });
    let margin = labels[0].size().x.max(labels[1].size().x) + 6.0;
    let plot = Rect::from_min_max(rect.min + vec2(22.0, 4.0), rect.max - vec2(margin, 16.0));
    let step = (totals[0].max(totals[1]) / 4.0).ceil().max(1.0);
    let (most, periods) = (totals[0].max(totals[1]).max(1.0) * 1.08, data.report.periods());
    let length = periods.last().map_or(1, |period| period.end) as f32;
    let at = |tick: u32, xg: f32| plot.lerp_inside(vec2(tick as f32 / length, 1.0 - xg / most));

    let (painter, small) = (ui.painter(), theme::regular(11.0));
    for level in (0_u8..5).map(|nth| f32::from(nth) * step).filter(|&level| level <= most) {
        painter.hline(plot.x_range(), at(0, level).y, (1.0, theme::LINE));
        painter.text(at(0, level) - vec2(8.0, 0.0), Align2::RIGHT_CENTER, level, small.clone(), theme::DIM);
    }
    for (period, ticks) in (1..).zip(periods) {
        painter.vline(at(ticks.start, 0.0).x, plot.y_range(), (1.0, theme::LINE));
        let quarters = (ticks.start..ticks.end).step_by(15 * TICKS_PER_MINUTE as usize);
        for tick in quarters.take(if period > 2 { 1 } else { 3 }) {
            let label = format!("{}′", Clock::start_of(period).after(tick - ticks.start).seconds() / 60.0);
            painter.text(at(tick, 0.0) + vec2(0.0, 4.0), Align2::CENTER_TOP, label, small.clone(), theme::DIM);
        }
    }

    let mut steps: Vec<(Pos2, &Shot)> = Vec::new();
    let ends = totals.map(|total| at(0, total).y);
    let crowding = (LABEL_HEIGHT - (ends[0] - ends[1]).abs()).max(0.0) / 2.0;
    for side in Side::BOTH {
        let (mut line, mut sum, colour) = (vec![at(0, 0.0)], 0.0, data.sides.colour(side));
        for shot in data.report.shots().iter().filter(|shot| shot.side == side) {
            line.extend([at(shot.tick, sum), at(shot.tick, sum + shot.xg)]);
            sum += shot.xg;
            steps.push((at(shot.tick, sum), shot));
        }
        line.push(pos2(plot.right(), at(0, sum).y));
        // Piece by piece, since a sharp turn in a short step would throw out a spike.
        painter.extend(line.windows(2).map(|pair| Shape::line_segment([pair[0], pair[1]], Stroke::new(2.0, colour))));
        let is_above = (totals[side], side) > (totals[side.other()], side.other());
        let end = pos2(plot.right() + 6.0, ends[side] + if is_above { -crowding } else { crowding });
        painter.galley(end - vec2(0.0, LABEL_HEIGHT / 2.0), labels[side].clone(), theme::TEXT);
    }
    for (point, goal) in steps.iter().filter(|(_, shot)| shot.outcome == ShotOutcome::Goal) {
        Icon::Goal.paint(painter, *point, data.sides.colour(goal.side));
    }
    let (point, shot) = shots::nearest(&response, steps)?;
    painter.circle_stroke(point, 7.0, (1.5, theme::TEXT));
    shots::describe_on_hover(response, data, shot)
}
