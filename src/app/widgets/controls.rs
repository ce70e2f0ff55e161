//! Buttons, rows and dialogs.

use egui::{
    Align, Button, Color32, ComboBox, CursorIcon, Id, Layout, Modal, Response, RichText, Role, Sense, Stroke, Ui,
    WidgetInfo, vec2,
};

use super::{bold, dim};
use crate::app::theme;

/// The one obvious next step on a screen. Add it with `ui.add` or `ui.add_enabled`.
pub fn primary_button(text: &str) -> Button<'static> {
    Button::new(bold(text, 13.0).color(theme::BACKGROUND)).fill(theme::ACCENT)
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
            let text = bold(name.as_ref(), 13.0);
            let button = if *choice == before { primary_button(name.as_ref()) } else { Button::new(text) };
            if ui.add(button.selected(*choice == before).min_size(vec2(36.0, 0.0))).clicked() {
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

/// A whole row of a list that can be clicked, lit if it is pointed at or picked.
pub fn list_row(ui: &mut Ui, height: f32, picked: bool, name: &str) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::Button, true, picked, name));
    if picked || response.hovered() || response.has_focus() {
        let fill = if picked { ui.visuals().selection.bg_fill } else { theme::RAISED };
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, fill);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

/// An action that cannot be taken back.
pub fn danger_button(text: &str) -> Button<'static> {
    primary_button(text).fill(theme::DANGER)
}

/// A box over the whole window, with a title. Gives what its contents did, and whether it was dismissed.
pub fn dialog<R>(ui: &Ui, title: &str, width: f32, contents: impl FnOnce(&mut Ui) -> R) -> (R, bool) {
    let frame = egui::Frame::window(ui.style()).inner_margin(20);
    let modal = Modal::new(Id::unique(title)).frame(frame).show(ui.ctx(), |ui| {
        ui.set_width(width);
        ui.label(bold(title, 16.0));
        contents(ui)
    });
    let dismissed = modal.should_close();
    (modal.inner, dismissed)
}

/// The row at the foot of a dialog. The first button added stands on the right.
pub fn button_row<R>(ui: &mut Ui, buttons: impl FnOnce(&mut Ui) -> R) -> R {
    ui.add_space(8.0);
    let size = vec2(ui.available_width(), theme::CONTROL_HEIGHT);
    ui.allocate_ui_with_layout(size, Layout::right_to_left(Align::Center), buttons).inner
}

/// A list that shows its name until something is picked.
pub fn pick<T: Copy + PartialEq>(
    ui: &mut Ui,
    name: &str,
    width: f32,
    picked: &mut Option<T>,
    all: impl FnOnce() -> Vec<T>,
    words: impl Fn(T) -> String,
) {
    let text = picked.map_or(dim(format!("{name}…")), |picked| RichText::new(words(picked)));
    ui.allocate_ui(vec2(width, theme::CONTROL_HEIGHT), |ui| {
        let list = ComboBox::from_id_salt(name).width(width).truncate().selected_text(text).show_ui(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let all = all();
            all.iter().for_each(|&choice| _ = ui.selectable_value(picked, Some(choice), words(choice)));
            if all.is_empty() {
                super::dim_text(ui, "Nobody is left");
            }
        });
        list.response.accessible_name(name);
    });
}
