//! Wins, draws and losses as a bar, and mean statistics side by side.

use egui::{Color32, Rect, Ui};
use touchline_text::decimal;

use crate::app::screens::broadcast::statistics;
use crate::app::theme;
use crate::engine::Side;
use crate::lab::{Record, STATISTICS, Summary};

pub const DRAWN: Color32 = theme::hex(0x5b6b7c);
/// The least height of a row of statistics.
const ROW_HEIGHT: f32 = 23.0;
/// What is left out first where they do not all fit.
const MINOR: [&str; 6] = ["passes_completed", "red_cards", "offsides", "yellow_cards", "corners", "tackles_won"];

/// In the colours of a win and of a loss.
pub fn bar(ui: &Ui, rect: Rect, record: Record, [won, lost]: [Color32; 2]) {
    if record.matches() == 0 {
        ui.painter().rect_filled(rect, 3, theme::LINE);
    }
    let mut left = rect.left();
    for (share, colour) in record.shares().into_iter().zip([won, DRAWN, lost]).filter(|(share, _)| share.value > 0.0) {
        let right = left + (rect.width() + 2.0) * share.value as f32 / 100.0;
        ui.painter().rect_filled(rect.with_min_x(left).with_max_x((right - 2.0).max(left + 1.0)), 3, colour);
        left = right;
    }
}

/// Fills what is left of `ui` with two sides' means, which may be from different summaries.
pub fn means(ui: &Ui, columns: [(&Summary, Side); 2], colours: [Color32; 2]) {
    let fit = (ui.available_height() / ROW_HEIGHT) as usize;
    let left_out = &MINOR[..STATISTICS.len().saturating_sub(fit).clamp(1, MINOR.len())];
    let rows = STATISTICS.iter().enumerate().filter(|(_, statistic)| !left_out.contains(&statistic.key));
    let rows = rows.map(|(index, statistic)| {
        let means = columns.map(|(summary, side)| summary.statistics[side][index].estimate().value);
        let decimals = [100.0, 5.0].into_iter().filter(|&large| means[0].max(means[1]) < large).count();
        (statistic.title.text(), means.map(|mean| (mean, decimal(mean, decimals).to_string())))
    });
    statistics::bars(ui, colours, &rows.collect::<Vec<_>>());
}
