//! The threads at work, beside the pitch: what each thread meant to do, when it ran, and whose bids collided.

use egui::{Align2, Color32, Rect, RichText, Ui, vec2};

use super::{Command, LiveContext, MatchOrigin};
use crate::app::screens::broadcast::PitchView;
use crate::app::theme;
use crate::app::widgets::{self, bold, paint_text, small, text_in};
use crate::engine::{Side, ThreadTime, TickTrace};

const STEPS: [(&str, Color32); 4] = [
    ("decide, bid", theme::ACCENT),
    ("move", theme::hex(0x4c9aff)),
    ("ball", theme::TEXT),
    ("referee", theme::WARNING),
];
const COLLISION_HEIGHT: f32 = 18.0;

fn thread_name((side, number): (Side, u8)) -> String {
    format!("{}-{number}", side.name())
}

pub(super) fn show(ui: &mut Ui, rect: Rect, context: &LiveContext, pitch_view: &mut PitchView) -> Option<Command> {
    widgets::card_at(ui, rect, |ui| {
        let Some(trace) = context.moment.trace.as_deref() else {
            widgets::section_heading(ui, "No threads to show");
            ui.label(match context.origin {
                MatchOrigin::Stored => "A stored match is played back from its recording. Kick off a live one to see its 24 threads at work.",
                _ => "The threads' work is kept for the last five minutes that they played. Skipping to the end uses none.",
            });
            return None;
        };
        ui.spacing_mut().item_spacing.y = 0.0;
        threads(ui, context, trace, pitch_view);
        ui.add_space(8.0);
        widgets::section_heading(ui, "Latest collisions");
        ui.add_space(2.0);
        if context.moment.collisions.is_empty() {
            ui.label(small("None lately. Two players must bid for one cell in one tick."));
        }
        let mut command = None;
        for (tick, collision) in &context.moment.collisions {
            let [(winner, high), (loser, low)] =
                [collision.winner, collision.loser].map(|(who, rank)| (thread_name(who), rank));
            let text = format!("Tick {tick}: {winner} (rank {high}) beat {loser} (rank {low})");
            let row = widgets::list_row(ui, COLLISION_HEIGHT, *tick == context.moment.frame.tick, &text);
            paint_text(ui, row.rect.shrink2(vec2(4.0, 0.0)), Align2::LEFT_CENTER, RichText::new(text).size(11.5));
            if row.on_hover_text("Pause on it").clicked() {
                pitch_view.look_at(collision.cells.corners()[0]);
                command = Some(Command::Freeze(*tick));
            }
        }
        command
    })
}

fn threads(ui: &mut Ui, context: &LiveContext, trace: &TickTrace, pitch_view: &mut PitchView) {
    let length = trace.referee.steps[0].map_or(1.0, |[_, end]| end.max(1.0));
    let cells = |row: Rect| widgets::columns(row, 4.0, [62.0, 84.0, 0.0, 54.0, 50.0]);
    let headings = ["Thread", "Means to", &format!("This tick: {length:.0} µs"), "Worked", "Waited"];
    for (nth, (cell, heading)) in cells(widgets::row(ui, 16.0)).into_iter().zip(headings).enumerate() {
        let align = if nth < 3 { Align2::LEFT_TOP } else { Align2::RIGHT_TOP };
        text_in(ui, cell, align, bold(heading, 11.0).color(theme::DIM));
    }
    let below = 52.0 + 4.0 * COLLISION_HEIGHT;
    let height = ((ui.available_height() - below) / 24.0).clamp(11.0, 22.0);
    let font = theme::regular(height.min(13.0) - 1.5);
    let players = trace
        .players
        .iter()
        .map(|player| (Some(player.who), thread_name(player.who), player.intention.words(), player.thread_time, 0));
    let others = [(None, "ball".to_owned(), "", trace.ball, 2), (None, "referee".to_owned(), "", trace.referee, 3)];
    for (who, name, intention, ThreadTime { steps, worked, waited }, first_step) in players.chain(others) {
        let row = widgets::list_row(ui, height, who.is_some() && pitch_view.picked == who, &name);
        if row.clicked() {
            pitch_view.picked = who;
        }
        let (painter, [thread, means, chart, working, waiting]) = (ui.painter(), cells(row.rect));
        let colour = who.map_or(theme::DIM, |(side, _)| context.sides.colour(side));
        painter.circle_filled(thread.left_center() + vec2(4.0, 0.0), 3.0, colour);
        painter.text(thread.left_center() + vec2(11.0, 0.0), Align2::LEFT_CENTER, name, font.clone(), theme::TEXT);
        painter.text(means.left_center(), Align2::LEFT_CENTER, intention, font.clone(), theme::DIM);
        painter.hline(chart.x_range(), chart.center().y, (1.0, theme::LINE));
        for (step, (_, colour)) in steps.into_iter().zip(&STEPS[first_step..]) {
            let Some([from, to]) =
                step.map(|step| step.map(|micros| chart.left() + (chart.width() - 2.0) * micros / length))
            else {
                continue;
            };
            let bar = chart.with_min_x(from).with_max_x(to.max(from + 2.0));
            painter.rect_filled(bar.shrink2(vec2(0.0, 2.0)), 0, *colour);
        }
        let worked = format!("{:.1} ms", worked * 1e3);
        painter.text(working.right_center(), Align2::RIGHT_CENTER, worked, font.clone(), theme::TEXT);
        painter.text(waiting.right_center(), Align2::RIGHT_CENTER, format!("{waited:.1} s"), font.clone(), theme::DIM);
    }
    let mut pen = widgets::row(ui, 22.0).left_center() + vec2(0.0, 2.0);
    for (name, colour) in STEPS {
        ui.painter().rect_filled(Rect::from_center_size(pen + vec2(4.0, 0.0), vec2(8.0, 8.0)), 1, colour);
        let label =
            ui.painter().text(pen + vec2(12.0, 0.0), Align2::LEFT_CENTER, name, theme::regular(11.0), theme::DIM);
        pen.x = label.right() + 12.0;
    }
}
