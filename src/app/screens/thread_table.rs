//! A row for each thread: what it did in one tick, and how long it has worked and waited.

use egui::{Align2, Color32, Rect, Ui, vec2};
use touchline_text::{decimal, t};

use crate::app::theme;
use crate::app::widgets::{self, bold, text_in};
use crate::engine::{Activity, Side, Span, TickTrace};

const HEADING_HEIGHT: f32 = 28.0;
const LEGEND_HEIGHT: f32 = 36.0;

fn colour(activity: Activity) -> Color32 {
    match activity {
        Activity::Decide => theme::ACCENT,
        Activity::Check => theme::hex(0xff9f5a),
        Activity::Move => theme::hex(0x4c9aff),
        Activity::Ball => theme::TEXT,
        Activity::Referee => theme::WARNING,
        Activity::WaitForLock => theme::DANGER,
        Activity::WaitAtBarrier => theme::hex(0x4a5a6b),
        Activity::Sleep => theme::hex(0x6b559c),
    }
}

/// With two or three figures.
pub fn duration(seconds: f64) -> String {
    match seconds {
        0.0 => "0".to_owned(),
        ..1e-6 => "<1 µs".to_owned(),
        ..1e-3 => format!("{} µs", decimal(seconds * 1e6, 0)),
        ..1e-2 => format!("{} ms", decimal(seconds * 1e3, 1)),
        ..1.0 => format!("{} ms", decimal(seconds * 1e3, 0)),
        _ => format!("{} s", decimal(seconds, 1)),
    }
}

/// In at most this `height`. `colours` are the two sides'. A click on a player's row picks him.
pub fn show(ui: &mut Ui, height: f32, trace: &TickTrace, colours: [Color32; 2], picked: &mut Option<(Side, u8)>) {
    let length = trace.referee.spans.last().map_or(1.0, |span| span.to.max(1.0));
    let cells = |row: Rect| widgets::columns(row, 4.0, [64.0, 80.0, 0.0, 44.0, 44.0, 44.0]);
    let (upper, lower) = widgets::row(ui, HEADING_HEIGHT).split_top_bottom_at_fraction(0.46);
    let (upper, heading) = (cells(upper), |text: &str| bold(text, 11.0).color(theme::DIM));
    text_in(ui, upper[2], Align2::LEFT_TOP, heading(t!("thread-this-tick")));
    text_in(ui, upper[4].union(upper[5]), Align2::RIGHT_TOP, heading(t!("thread-waited-for")));
    let headings = [
        t!("thread-column-name"),
        t!("thread-column-intention"),
        &duration(f64::from(length) / 1e6),
        t!("thread-column-worked"),
        t!("thread-column-locks"),
        t!("thread-column-barrier"),
    ];
    for (nth, (cell, text)) in cells(lower).into_iter().zip(headings).enumerate() {
        text_in(ui, cell, if nth < 3 { Align2::LEFT_TOP } else { Align2::RIGHT_TOP }, heading(text));
    }
    let height = ((height - HEADING_HEIGHT - LEGEND_HEIGHT) / (trace.players.len() + 2) as f32).clamp(11.0, 22.0);
    let (font, mut activities) = (theme::regular(height.min(12.5) - 1.5), vec![Activity::WaitForLock]);
    for (nth, (name, time)) in trace.threads().enumerate() {
        let player = trace.players.get(nth);
        let who = player.map(|player| player.who);
        let row = widgets::list_row(ui, height, who.is_some() && *picked == who, &name);
        if row.clicked() {
            *picked = who;
        }
        let (painter, [thread, means, chart, worked, locks, barrier]) = (ui.painter(), cells(row.rect));
        painter.circle_filled(thread.left_center() + vec2(4.0, 0.0), 3.0, who.map_or(theme::DIM, |it| colours[it.0]));
        painter.text(thread.left_center() + vec2(11.0, 0.0), Align2::LEFT_CENTER, name, font.clone(), theme::TEXT);
        let intention = player.map_or("", |player| player.intention.words());
        painter.text(means.left_center(), Align2::LEFT_CENTER, intention, font.clone(), theme::DIM);
        // Work is short beside the waits, so it is drawn over them, and never too thin to see.
        let is_idle = |span: &&Span| matches!(span.activity, Activity::WaitAtBarrier | Activity::Sleep);
        for span in time.spans.iter().filter(is_idle).chain(time.spans.iter().filter(|span| !is_idle(span))) {
            let [from, to] =
                [span.from, span.to].map(|at| chart.left() + (chart.width() - 2.0) * (at / length).min(1.0));
            let thickness = if is_idle(&span) { 3.0 } else { height - 4.0 };
            let bar = chart.with_min_x(from).with_max_x(to.max(from + 2.0));
            painter.rect_filled(bar.shrink2(vec2(0.0, (height - thickness) / 2.0)), 0, colour(span.activity));
            activities.push(span.activity);
        }
        for (cell, seconds) in
            [(worked, time.worked), (locks, time.waited_for_locks), (barrier, time.waited_at_barrier)]
        {
            let ink = if seconds > 0.0 { theme::TEXT } else { theme::DIM };
            painter.text(cell.right_center(), Align2::RIGHT_CENTER, duration(seconds), font.clone(), ink);
        }
    }
    activities.sort();
    activities.dedup();
    legend(ui, &activities);
}

fn legend(ui: &mut Ui, activities: &[Activity]) {
    let (work, waits) = activities.split_at(activities.partition_point(|&it| it < Activity::WaitForLock));
    let room = widgets::row(ui, LEGEND_HEIGHT);
    for (line, activities) in [(12.0, work), (27.0, waits)] {
        let mut pen = room.left_top() + vec2(0.0, line);
        for &activity in activities {
            ui.painter().rect_filled(Rect::from_center_size(pen + vec2(4.0, 0.0), vec2(8.0, 8.0)), 1, colour(activity));
            let (at, font) = (pen + vec2(12.0, 0.0), theme::regular(11.0));
            pen.x = ui.painter().text(at, Align2::LEFT_CENTER, activity.label(), font, theme::DIM).right() + 12.0;
        }
    }
}
