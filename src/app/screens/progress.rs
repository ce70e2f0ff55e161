//! How far a page's work has got, and its Stop button.

use std::time::Duration;

use egui::{Align2, Rect, RichText, Ui};
use touchline_text::{capitalised, t, whole};

use crate::app::theme;
use crate::app::widgets::{self, dim, text_in};
use crate::workflows::task::State;

/// Between frames while the lab works, which leaves the processor to it.
pub const FRAME: Duration = Duration::from_millis(200);

/// Gives whether Stop was pressed.
pub fn show(ui: &mut Ui, rect: Rect, state: &State, played: u64) -> bool {
    let count = whole(played);
    if !state.is_over() {
        ui.request_repaint_after(FRAME);
    }
    let text = match state {
        State::Running(share, left) => {
            let [text, bar, stop] = widgets::columns(rect, theme::GAP, [0.0, (rect.width() / 5.0).min(160.0), 60.0]);
            let so_far = match left {
                Some(left) => t!("app-progress-time-left", count, time = time(*left)),
                None => t!("count-matches", count),
            };
            text_in(ui, text, Align2::RIGHT_CENTER, dim(so_far));
            widgets::paint_bar(ui, bar, 6.0, 1.0, theme::LINE);
            widgets::paint_bar(ui, bar, 6.0, *share as f32, theme::ACCENT);
            let ui = &mut widgets::right_to_left(ui, stop);
            return ui.button(t!("stop")).on_hover_text(t!("app-progress-stop-hint")).clicked();
        }
        State::Stopping => dim(t!("app-progress-stopping")),
        State::Done(took) => dim(t!("app-progress-done", count, time = time(*took))),
        State::Stopped => RichText::new(t!("app-progress-stopped", count)).color(theme::WARNING),
        State::Failed(reason) => RichText::new(capitalised(reason)).color(theme::DANGER),
    };
    text_in(ui, rect, Align2::RIGHT_CENTER, text);
    false
}

fn time(time: Duration) -> String {
    match time.as_secs().max(1) {
        seconds @ ..60 => t!("app-seconds", seconds),
        seconds @ ..3600 => t!("app-minutes-seconds", minutes = seconds / 60, seconds = seconds % 60),
        seconds => t!("app-hours-minutes", hours = seconds / 3600, minutes = seconds / 60 % 60),
    }
}
