//! The tactic that a strategy has in force, by minute and score.

use egui::{Align2, Color32, Rect, Sense, Shape, Stroke, Ui, pos2, vec2};
use touchline_text::t;

use super::fields;
use crate::app::screens::words::score_title;
use crate::app::theme;
use crate::app::widgets::{self, bold, paint_text, small};
use crate::club::{GoalDifference, Strategy, Team};

const TACTIC_COLOURS: [Color32; 5] =
    [theme::hex(0x6b5325), theme::hex(0x28476d), theme::hex(0x743034), theme::hex(0x4d3d78), theme::hex(0x1f5c54)];
const AXIS_HEIGHT: f32 = 18.0;

pub fn show(ui: &mut Ui, rect: Rect, team: &Team, strategy: &Strategy) {
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, theme::PANEL);
    let inside = rect.shrink2(vec2(theme::PADDING.into(), 8.0));
    let (title, body) = inside.split_top_bottom_at_y(inside.top() + 26.0);
    widgets::section_heading(&mut widgets::left_to_right(ui, title), t!("strategies-chart-title"));
    let key = t!("strategies-chart-key");
    widgets::right_to_left(ui, title).label(small(key));

    let extra_time = strategy.switches.iter().any(|switch| switch.until.unwrap_or(switch.minute) > 90);
    let last_minute = if extra_time { 120 } else { 90 };
    let scores = scores_to_show(strategy);
    let label = |goals| small(score_title(GoalDifference::Exactly(goals)));
    let label_width = fields::widest(ui, scores.iter().copied().map(label)) + 20.0;
    let plot = Rect::from_min_max(body.min + vec2(label_width, 0.0), body.max - vec2(0.0, AXIS_HEIGHT));
    let x_of = |minute: u8| plot.left() + plot.width() * f32::from(minute) / f32::from(last_minute);
    let step = plot.height() / scores.len() as f32;
    for (row, &goals) in scores.iter().enumerate() {
        let top = plot.top() + step * row as f32;
        let lane = plot.with_min_y(top).with_max_y(top + step - 3.0);
        paint_text(ui, lane.with_min_x(body.left()), Align2::LEFT_CENTER, label(goals));
        let timeline = strategy.timeline(goals.into(), last_minute);
        let ends = timeline.spells.iter().skip(1).map(|spell| spell.0).chain([last_minute]);
        for (&(from, tactic), to) in timeline.spells.iter().zip(ends) {
            let right = (x_of(to) - 2.0).max(x_of(from) + 2.0);
            let bar = lane.with_min_x(x_of(from)).with_max_x(right);
            let name = tactic.unwrap_or(t!("strategies-chart-no-tactic"));
            ui.painter().rect_filled(bar, 4, colour_of(team, strategy, tactic));
            if bar.width() > 32.0 {
                let ink = if tactic.is_some() { theme::TEXT } else { theme::WARNING };
                widgets::paint_line(ui, bar.shrink2(vec2(8.0, 0.0)), bold(name, 12.0).color(ink));
            }
            ui.interact(bar, ui.scope_id().with((goals, from)), Sense::hover()).on_hover_text(t!(
                "strategies-chart-tactic-from",
                tactic = name,
                minute = from
            ));
        }
        for minute in timeline.substitutions {
            let foot = pos2(x_of(minute), lane.bottom());
            let arrow = vec![foot - vec2(4.0, 0.0), foot - vec2(0.0, 5.0), foot + vec2(4.0, 0.0)];
            ui.painter().add(Shape::convex_polygon(arrow, theme::ACCENT, Stroke::NONE));
        }
    }
    for minute in (0..=last_minute).step_by(15) {
        let place = pos2(x_of(minute), body.bottom());
        ui.painter().text(place, Align2::CENTER_BOTTOM, format!("{minute}′"), theme::regular(11.0), theme::DIM);
    }
}

/// From two ahead to two behind, and three if a switch tells three from two.
fn scores_to_show(strategy: &Strategy) -> Vec<i8> {
    let differs = |goals: i8| {
        let holds = |condition: GoalDifference, goals: i8| condition.holds(goals.into());
        let mut conditions = strategy.switches.iter().map(|switch| switch.goal_difference);
        conditions.any(|condition| holds(condition, goals) != holds(condition, goals - goals.signum()))
    };
    (-3..=3_i8).rev().filter(|&goals| goals.abs() < 3 || differs(goals)).collect()
}

fn colour_of(team: &Team, strategy: &Strategy, tactic: Option<&str>) -> Color32 {
    let others = team.tactics.iter().filter(|other| strategy.start.as_ref() != Some(&other.name));
    let mut coloured = others.zip(TACTIC_COLOURS.into_iter().cycle());
    coloured.find(|(other, _)| Some(other.name.as_str()) == tactic).map_or(theme::RAISED, |(_, colour)| colour)
}
