//! Two plans side by side, with the verdict.

use egui::{Align2, Color32, Rect, RichText, Stroke, Ui, pos2, vec2};
use touchline_text::{decimal, percent, signed, t};

use super::run::{Run, WatchRequest};
use super::{Areas, footnote, headline, odds};
use crate::app::theme;
use crate::app::widgets::{self, bold, dim, paint_text, small, text_in};
use crate::lab::{Comparison, Estimate, Verdict};
use crate::workflows::task::State;

/// One for each plan.
const COLOURS: [Color32; 2] = [theme::hex(0x4fd8e8), theme::hex(0xb18cff)];
const RESULT_COLOURS: [Color32; 2] = [theme::ACCENT, theme::DANGER];
pub const TABLE_HEIGHT: f32 = 84.0;

pub(super) fn show(
    ui: &mut Ui,
    areas: Areas,
    run: &Run<Comparison>,
    about: &str,
    names: [&str; 2],
) -> Option<WatchRequest> {
    let (comparison, state) = run.show_progress(ui, areas.progress);
    let (top, below) = widgets::split_top(areas.findings, 278.0);
    let [means, list] = widgets::columns(below, theme::GAP, [0.0, 0.0]);
    widgets::card_at(ui, top, |ui| {
        let verdict = comparison.verdict();
        let [finding, backing] = verdict.in_words(names);
        let is_better = matches!(verdict, Verdict::Better(..));
        // A verdict that is watched for as the matches come in turns up by luck far more than once in twenty.
        match state {
            State::Running(..) | State::Stopping => {
                headline(ui, t!("lab-screen-verdict-pending"), theme::DIM, t!("lab-screen-early-lead"));
            }
            _ if comparison.matches() == 0 => headline(ui, t!("lab-screen-no-match-played"), theme::DIM, ""),
            State::Stopped if is_better => {
                let warning = format!("{backing} {}", t!("lab-screen-stopped-early"));
                headline(ui, &finding, theme::WARNING, &warning);
            }
            _ => headline(ui, &finding, if is_better { theme::ACCENT } else { theme::TEXT }, &backing),
        }
        footnote(ui, about);
        table(ui, &comparison, names);
        let scale = ui.available_rect_before_wrap();
        gap(ui, scale, &comparison, names);
    });
    let title = if run.experiment.branch_point.is_some() {
        t!("lab-screen-averages-from-moment")
    } else {
        t!("lab-screen-averages")
    };
    widgets::titled_card(ui, means, title, |ui| {
        odds::means(ui, comparison.plans.each_ref().map(|plan| (plan, comparison.side)), COLOURS);
    });
    run.list(ui, list, &[(0, names[0]), (1, names[1])], |_| true)
}

/// Each plan's results, [`TABLE_HEIGHT`] high.
pub fn table(ui: &mut Ui, comparison: &Comparison, names: [&str; 2]) {
    let (rect, side) = (widgets::row(ui, TABLE_HEIGHT), comparison.side);
    let line = |nth: usize| {
        let row = Rect::from_min_size(rect.min + vec2(0.0, 28.0 * nth as f32), vec2(rect.width(), 28.0));
        widgets::columns(row, 8.0, [(rect.width() * 0.22).round(), 0.0, 44.0, 44.0, 44.0, 76.0, 52.0])
    };
    for (cell, heading) in line(0)[2..].iter().zip([
        t!("lab-screen-won"),
        t!("lab-screen-drawn"),
        t!("lab-screen-lost"),
        t!("goals"),
        t!("points"),
    ]) {
        text_in(ui, *cell, Align2::RIGHT_CENTER, small(heading));
    }
    for (plan, summary) in comparison.plans.iter().enumerate() {
        let ([name, bar, figures @ ..], record) = (line(plan + 1), summary.record_of(side));
        text_in(ui, name, Align2::LEFT_CENTER, bold(names[plan], 13.0).color(COLOURS[plan]));
        odds::bar(ui, bar.shrink2(vec2(0.0, 9.0)), record, RESULT_COLOURS);
        let [won, drawn, lost] = record.shares().map(|share| RichText::new(percent(share.value, 0)));
        let [scored, conceded] = [side, side.other()].map(|side| decimal(summary.goals(side).value, 2));
        let goals = format!("{scored}–{conceded}");
        let points = bold(decimal(record.points(), 2), 14.0);
        for (cell, text) in figures.into_iter().zip([won, drawn, lost, RichText::new(goals), points]) {
            text_in(ui, cell, Align2::RIGHT_CENTER, text);
        }
    }
}

/// The gap in points and its interval, on a scale with the first plan's better side to the left.
fn gap(ui: &mut Ui, rect: Rect, comparison: &Comparison, names: [&str; 2]) {
    let Estimate { value, low, high } = comparison.gap();
    let reach = [0.5, 1.0, 2.0].into_iter().find(|&reach| high.max(-low) <= reach).unwrap_or(3.0);
    let (axis, level) = (rect.shrink2(vec2(16.0, 0.0)), rect.center().y + 2.0);
    let decimals = |points: f64| [1.0, 0.5].into_iter().filter(|step| points % step != 0.0).count();
    let place = |points: f64| axis.center().x - (points / reach) as f32 * axis.width() / 2.0;
    ui.painter().hline(axis.x_range(), level, Stroke::new(1.0, theme::LINE));
    for points in [-1.0, -0.5, 0.0, 0.5, 1.0].map(|share| share * reach) {
        let (height, colour) = if points == 0.0 { (12.0, theme::DIM) } else { (4.0, theme::LINE) };
        ui.painter().vline(place(points), level - height..=level + height, Stroke::new(1.0, colour));
        let label =
            if points == 0.0 { t!("lab-screen-level").to_owned() } else { signed(points.abs(), decimals(points)) };
        paint_text(ui, Rect::from_pos(pos2(place(points), level + 14.0)), Align2::CENTER_TOP, dim(label).size(11.0));
    }
    let [first, middle, second] = widgets::columns(rect.with_max_y(level - 14.0), 8.0, [0.0, 280.0, 0.0]);

    text_in(ui, first, Align2::LEFT_BOTTOM, small(format!("← {}", names[0])).color(COLOURS[0]));
    text_in(ui, middle, Align2::CENTER_BOTTOM, small(t!("lab-screen-gap-scale")));
    text_in(ui, second, Align2::RIGHT_BOTTOM, small(format!("{} →", names[1])).color(COLOURS[1]));
    if comparison.matches() > 0 {
        let interval = Rect::from_x_y_ranges(place(high)..=place(low), level - 4.0..=level + 4.0);
        ui.painter().rect_filled(interval, 4, theme::TEXT.gamma_multiply(0.35));
        ui.painter().circle_filled(pos2(place(value), level), 6.0, theme::TEXT);
    }
}
