//! The two sides' statistics.

use egui::{Align2, Color32, Rect, Ui, pos2, vec2};
use touchline_text::{decimal, t, whole};

use super::Sides;
use crate::analysis::{SideStatistics, Statistics};
use crate::app::{theme, widgets};
use crate::engine::Side;

/// A row's name, and how to get a side's share of the bar and its text.
type Row = (&'static str, fn(&SideStatistics) -> (f64, String));

fn rows() -> [Row; 11] {
    [
        (t!("live-stat-possession"), |side| (side.possession, decimal(side.possession, 0).to_string())),
        (t!("live-stat-xg"), |side| (side.xg, decimal(side.xg, 2).to_string())),
        (t!("live-stat-shots"), |side| count(side.shots)),
        (t!("live-stat-on-target"), |side| count(side.shots_on_target)),
        (t!("live-stat-passes"), |side| count(side.passes)),
        (t!("live-stat-pass-completion"), |side| (side.pass_completion, decimal(side.pass_completion, 0).to_string())),
        (t!("live-stat-tackles"), |side| count(side.tackles_won)),
        (t!("live-stat-corners"), |side| count(side.corners)),
        (t!("live-stat-offsides"), |side| count(side.offsides)),
        (t!("live-stat-fouls"), |side| count(side.fouls)),
        (t!("live-stat-cards"), |side| {
            (f64::from(side.yellow_cards + side.red_cards), format!("{} / {}", side.yellow_cards, side.red_cards))
        }),
    ]
}

fn count(number: u32) -> (f64, String) {
    (number.into(), whole(number).to_string())
}

pub fn show(ui: &mut Ui, rect: Rect, sides: Sides, statistics: &Statistics) {
    let rows = rows().map(|(name, figure)| (name, Side::BOTH.map(|side| figure(statistics.side(side)))));
    widgets::card_at(ui, rect, |ui| bars(ui, Side::BOTH.map(|side| sides.colour(side)), &rows));
}

/// Fills what is left of `ui`. A row is a name, and each side's share of the bar and its text.
pub fn bars(ui: &Ui, colours: [Color32; 2], rows: &[(&str, [(f64, String); 2])]) {
    let (table, painter) = (ui.available_rect_before_wrap(), ui.painter());
    let row_height = (table.height() + 4.0) / rows.len() as f32;
    let thickness = if row_height < 28.0 { 3.0 } else { 4.0 };
    for (index, &(name, [(home, ref home_text), (away, ref away_text)])) in rows.iter().enumerate() {
        let top = (table.top() + index as f32 * row_height).round();
        let middle = top + 7.0;
        painter.text(pos2(table.left(), middle), Align2::LEFT_CENTER, home_text, theme::bold(13.0), theme::TEXT);
        painter.text(pos2(table.center().x, middle), Align2::CENTER_CENTER, name, theme::regular(12.0), theme::DIM);
        painter.text(pos2(table.right(), middle), Align2::RIGHT_CENTER, away_text, theme::bold(13.0), theme::TEXT);

        let bar = Rect::from_min_size(pos2(table.left(), top + 13.0 + thickness), vec2(table.width(), thickness));
        if home + away == 0.0 {
            painter.rect_filled(bar, 2, theme::LINE);
            continue;
        }
        let split = bar.left() + bar.width() * (home / (home + away)) as f32;
        let gap = if home > 0.0 && away > 0.0 { 1.5 } else { 0.0 };
        for (side, part) in [(Side::Home, bar.with_max_x(split - gap)), (Side::Away, bar.with_min_x(split + gap))] {
            if part.is_positive() {
                painter.rect_filled(part, 2, colours[side]);
            }
        }
    }
}
