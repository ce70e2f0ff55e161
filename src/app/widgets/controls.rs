//! Buttons.

use egui::{Button, Color32, Response, RichText, Stroke, Ui, vec2};

use crate::app::theme;

/// The one obvious next step on a screen. Add it with `ui.add` or `ui.add_enabled`.
pub fn primary_button(text: &str) -> Button<'static> {
    Button::new(RichText::new(text).font(theme::bold(13.0)).color(theme::BACKGROUND)).fill(theme::ACCENT)
}

/// Any other action.
pub fn secondary_button(text: &str) -> Button<'static> {
    Button::new(RichText::new(text))
}

/// A box to tick, outlined so that it shows on a panel.
pub fn checkbox(ui: &mut Ui, ticked: &mut bool, text: &str) -> Response {
    let scope = ui.scope(|ui| {
        let widgets = &mut ui.visuals_mut().widgets;
        for widget in [&mut widgets.inactive, &mut widgets.hovered] {
            widget.bg_stroke.color = if *ticked { theme::ACCENT } else { theme::DIM };
        }
        ui.checkbox(ticked, text)
    });
    scope.inner
}

/// A row of choices, of which the one equal to `value` is lit. The response is `changed` by a pick.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, choices: &[(T, impl AsRef<str>)]) -> Response {
    let before = *value;
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding.x = 8.0;
        ui.visuals_mut().widgets.inactive.bg_stroke = Stroke::new(1.0, Color32::TRANSPARENT);
        let mut choices: Vec<_> = choices.iter().collect();
        if ui.layout().prefer_right_to_left() {
            choices.reverse();
        }
        for (choice, name) in choices {
            // One weight for all, so that nothing shifts as the choice moves.
            let text = RichText::new(name.as_ref()).font(theme::bold(13.0));
            let button = if *choice == before { primary_button(name.as_ref()) } else { Button::new(text) };
            if ui.add(button.selected(*choice == before).min_size(vec2(40.0, 0.0))).clicked() {
                *value = *choice;
            }
        }
    });
    let mut response = row.response;
    if *value != before {
        response.mark_changed();
    }
    response
}
