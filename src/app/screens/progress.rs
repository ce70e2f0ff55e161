//! How far a page's work has got, and its Stop button.

use std::time::Duration;

use egui::{Align2, Rect, RichText, Ui};

use super::words;
use crate::app::theme;
use crate::app::widgets::{self, dim, text_in};
use crate::workflows::task::State;

/// Between frames while the lab works, which leaves the processor to it.
pub const FRAME: Duration = Duration::from_millis(200);

/// Gives whether Stop was pressed.
pub fn show(ui: &mut Ui, rect: Rect, state: &State, played: u64) -> bool {
    let matches = if played == 1 { "1 match".to_owned() } else { format!("{played} matches") };

    if !state.is_over() {
        ui.request_repaint_after(FRAME);
    }
    let text = match state {
        State::Running(share, left) => {
            let [text, bar, stop] = widgets::columns(rect, theme::GAP, [0.0, (rect.width() / 5.0).min(160.0), 60.0]);
            let left = left.map_or(String::new(), |left| format!(", {} left", time(left)));
            text_in(ui, text, Align2::RIGHT_CENTER, dim(matches + &left));
            widgets::paint_bar(ui, bar, 6.0, 1.0, theme::LINE);
            widgets::paint_bar(ui, bar, 6.0, *share as f32, theme::ACCENT);
            let ui = &mut widgets::right_to_left(ui, stop);
            return ui.button("Stop").on_hover_text("What has been found is kept").clicked();
        }
        State::Stopping => dim("Stopping…"),
        State::Done(took) => dim(format!("Played {matches} in {}", time(*took))),
        State::Stopped => RichText::new(format!("Stopped after {matches}")).color(theme::WARNING),
        State::Failed(reason) => RichText::new(words::capitalised(reason)).color(theme::DANGER),
    };
    text_in(ui, rect, Align2::RIGHT_CENTER, text);
    false
}

fn time(time: Duration) -> String {
    match time.as_secs().max(1) {
        seconds @ ..60 => format!("{seconds} s"),
        seconds @ ..3600 => format!("{} min {} s", seconds / 60, seconds % 60),
        seconds => format!("{} h {} min", seconds / 3600, seconds / 60 % 60),
    }
}
