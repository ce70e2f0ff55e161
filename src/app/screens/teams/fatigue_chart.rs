//! The chart of how a player fades over 90 minutes.

use std::cmp::Reverse;

use egui::{Align2, Color32, Rect, RichText, Sense, Shape, Ui, pos2, vec2};
use touchline_text::{decimal, t};

use super::fields;
use crate::app::{theme, widgets};
use crate::club::{Attribute, Attributes};

const MINUTES: u8 = 90;
const COLOURS: [Color32; 4] = [theme::WARNING, theme::hex(0x4c9aff), theme::ACCENT, theme::hex(0xb18cff)];
const LABEL_HEIGHT: f32 = 14.0;

/// Stamina, speed and his two best skills; all seven under the pointer.
pub fn show(ui: &mut Ui, attributes: Attributes) {
    widgets::section_heading(ui, t!("teams-fatigue-heading"));
    let (rect, response) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
    let mut shown = Attribute::ALL;
    shown.sort_by_key(|&each| (each != Attribute::Stamina, each != Attribute::Speed, Reverse(attributes[each])));
    let labels = shown[..COLOURS.len()].iter().map(|each| RichText::new(each.label()).size(11.0));
    let margin = (fields::widest(ui, labels) + 28.0).max(96.0);
    let plot = Rect::from_min_max(rect.min + vec2(20.0, 12.0), rect.max - vec2(margin, 16.0));
    let at = |minute: u8, value: f32| {
        plot.lerp_inside(vec2(f32::from(minute) / f32::from(MINUTES), 1.0 - value.min(10.0) / 10.0))
    };
    let (painter, small) = (ui.painter(), theme::regular(11.0));
    for level in [0.0, 5.0, 10.0] {
        painter.hline(plot.x_range(), at(0, level).y, (1.0, theme::LINE));
        painter.text(at(0, level) - vec2(6.0, 0.0), Align2::RIGHT_CENTER, level, small.clone(), theme::DIM);
    }
    for minute in [0, 45, MINUTES] {
        let foot = at(minute, 0.0) + vec2(0.0, 3.0);
        painter.text(foot, Align2::CENTER_TOP, format!("{minute}′"), small.clone(), theme::DIM);
    }

    let value = |attribute: Attribute, minute: u8| attributes.after_minutes(minute.into())[attribute];
    let mut lines: Vec<_> = shown.into_iter().zip(COLOURS).collect();
    lines.sort_by(|a, b| value(a.0, MINUTES).total_cmp(&value(b.0, MINUTES)));
    let mut label_at = f32::MAX;
    for (attribute, colour) in lines {
        let mut corners = vec![at(0, value(attribute, 0))];
        let is_a_corner = |&minute: &u8| minute == MINUTES || value(attribute, minute) != value(attribute, minute - 1);
        for minute in (1..=MINUTES).filter(is_a_corner) {
            corners.extend([minute - 1, minute].map(|as_of| at(minute, value(attribute, as_of))));
        }
        painter.extend(corners.windows(2).map(|pair| Shape::line_segment([pair[0], pair[1]], (2.0, colour))));
        label_at = at(MINUTES, value(attribute, MINUTES)).y.min(label_at - LABEL_HEIGHT);
        let label = format!("{} {}", attribute.label(), decimal(value(attribute, MINUTES), 1));
        painter.text(pos2(plot.right() + 6.0, label_at), Align2::LEFT_CENTER, label, small.clone(), colour);
    }
    if let Some(pointer) = response.hover_pos() {
        let minute = (((pointer.x - plot.left()) / plot.width() * f32::from(MINUTES)) as u8).min(MINUTES);
        painter.vline(at(minute, 0.0).x, plot.y_range(), (1.0, theme::DIM));
        let values = Attribute::ALL.map(|each| format!("{}  {}", decimal(value(each, minute), 1), each.label()));
        let title = t!("teams-fatigue-after", minutes = minute);
        response.on_hover_text_at_pointer(format!("{title}\n{}", values.join("\n")));
    }
}
