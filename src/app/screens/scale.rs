//! One scale: a slider that follows a preset until it is moved, and says what it gains and what it costs.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use egui::style::HandleShape;
use egui::{Button, Slider, Ui, vec2};
use touchline_text::t;

use super::scale_words::ScaleWords;
use crate::app::screens::teams::fields;
use crate::app::theme;
use crate::app::widgets::{self, bold, small};
use crate::club::{Keyword, MIDDLE_OF_SCALE, SCALE};

const LABEL_WIDTH: f32 = 96.0;
const FIGURE_WIDTH: f32 = 18.0;

/// `preset` is its value while it is not among those that are `given`.
pub fn show<S: Keyword + Ord>(ui: &mut Ui, (scale, words): &(S, ScaleWords), given: &mut BTreeMap<S, u8>, preset: u8) {
    let (is_given, was) = (given.contains_key(scale), given.get(scale).copied().unwrap_or(preset));
    let mut value = was;
    let (title, high) = (scale.label(), format!("{}: {}", words.high_name, words.high_effect));
    let reset_width = fields::text_width(ui, small(t!("tactics-reset"))) + 12.0;
    ui.scope(|ui| {
        let spacing = ui.spacing_mut();
        (spacing.interact_size, spacing.item_spacing, spacing.button_padding) =
            (vec2(0.0, 18.0), vec2(6.0, 1.0), vec2(5.0, 1.0));
        ui.visuals_mut().selection.bg_fill = if is_given { theme::ACCENT } else { theme::DIM.gamma_multiply(0.6) };
        ui.horizontal(|ui| {
            fields::cell(ui, LABEL_WIDTH, |ui| ui.label(title));
            ui.spacing_mut().slider_width = ui.available_width() - FIGURE_WIDTH - reset_width - 12.0;
            let slider = Slider::new(&mut value, SCALE).show_value(false).handle_shape(HandleShape::Circle);
            ui.add(slider).accessible_name(title).on_hover_text(format!("{}\n{high}", words.low));
            let colour = if is_given { theme::ACCENT } else { theme::TEXT };
            fields::cell(ui, FIGURE_WIDTH, |ui| ui.label(bold(value, 13.0).color(colour)));
            if is_given {
                let reset = ui
                    .add(Button::new(small(t!("tactics-reset"))))
                    .accessible_name(t!("tactics-scale-reset", scale = title));
                if reset.on_hover_text(t!("tactics-scale-reset-hint", value = preset)).clicked() {
                    given.remove(scale);
                }
            }
        });
        // One line, so that no slider moves from under the pointer.
        let line = widgets::row(ui, 16.0);
        let effect = match value.cmp(&MIDDLE_OF_SCALE) {
            Ordering::Less => words.low.clone(),
            Ordering::Equal => format!("{}: {}", t!("tactics-scale-if-raised"), words.high_effect),
            Ordering::Greater => high,
        };
        widgets::text_in(ui, line, egui::Align2::LEFT_TOP, small(effect));
    });
    if value != was {
        given.insert(*scale, value);
    }
}
