//! Buttons, rows and dialogs.

use egui::{
    Align, Align2, Button, Color32, ComboBox, CursorIcon, Id, Layout, Modal, Rect, Response, RichText, Role,
    ScrollArea, Sense, Stroke, Ui, WidgetInfo, vec2,
};
use touchline_text::t;

use super::{bold, dim, text_width};
use crate::app::theme;

const SEGMENT_GAP: f32 = 4.0;
const SEGMENT_PADDING: f32 = 8.0;
const LEAST_SEGMENT_WIDTH: f32 = 36.0;

/// The one obvious next step on a screen. Add it with `ui.add` or `ui.add_enabled`.
pub fn primary_button(text: &str) -> Button<'static> {
    Button::new(bold(text, 13.0).color(theme::BACKGROUND)).fill(theme::ACCENT)
}

/// Lit while it is on. It has one weight either way, so that nothing shifts.
pub fn toggle_button(text: &str, is_on: bool) -> Button<'static> {
    if is_on { primary_button(text) } else { Button::new(bold(text, 13.0)) }.selected(is_on)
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
        ui.spacing_mut().item_spacing.x = SEGMENT_GAP;
        ui.spacing_mut().button_padding.x = SEGMENT_PADDING;
        ui.visuals_mut().widgets.inactive.bg_stroke = Stroke::new(1.0, Color32::TRANSPARENT);
        let mut choices: Vec<_> = choices.iter().collect();
        if ui.layout().prefer_right_to_left() {
            choices.reverse();
        }
        for (choice, name) in choices {
            if ui
                .add(toggle_button(name.as_ref(), *choice == before).min_size(vec2(LEAST_SEGMENT_WIDTH, 0.0)))
                .clicked()
            {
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

/// The room that [`segmented`] takes for these names.
pub fn segmented_width(ui: &Ui, names: &[&str]) -> f32 {
    let width = |name: &&str| (text_width(ui, bold(name, 13.0)) + 2.0 * SEGMENT_PADDING).max(LEAST_SEGMENT_WIDTH);
    names.iter().map(|name| width(name) + SEGMENT_GAP).sum::<f32>() - SEGMENT_GAP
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

/// A dialog that asks for a yes or a no, and gives the answer once there is one. Dismissing it is a no.
pub fn confirm(ui: &Ui, title: &str, lines: &[impl AsRef<str>], yes: Option<Button>, no: &str) -> Option<bool> {
    let (answer, dismissed) = dialog(ui, title, 420.0, |ui| {
        let text = ScrollArea::vertical().max_height(320.0);
        text.show(ui, |ui| lines.iter().for_each(|line| _ = ui.label(line.as_ref())));
        button_row(ui, |ui| {
            let agreed = yes.is_some_and(|yes| ui.add(yes).clicked());
            (ui.button(no).clicked() || agreed).then_some(agreed)
        })
    });
    answer.or(dismissed.then_some(false))
}

/// Adds the buttons in turn, and gives the action of the one that was clicked.
pub fn buttons<'a, A>(ui: &mut Ui, buttons: impl IntoIterator<Item = (Button<'a>, A)>) -> Option<A> {
    buttons.into_iter().map(|(button, action)| ui.add(button).clicked().then_some(action)).fold(None, Option::or)
}

/// Makes something that is painted in `rect` a button, with this name for screen readers.
pub fn click_area(ui: &Ui, rect: Rect, id: impl egui::AsIdSalt, name: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(id), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    response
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
                super::dim_text(ui, t!("app-nobody-left"));
            }
        });
        list.response.accessible_name(name);
    });
}

/// A bar along the middle of `rect`, over this share of its width.
pub fn paint_bar(ui: &Ui, rect: Rect, thickness: f32, share: f32, colour: Color32) {
    let bar = Align2::LEFT_CENTER.align_size_within_rect(vec2(rect.width() * share, thickness), rect);
    ui.painter().rect_filled(bar, thickness / 2.0, colour);
}

pub fn refuse_dropped_files(ctx: &egui::Context) {
    ctx.data_mut(|data| data.insert_temp(Id::unique("no file drop"), true));
}

/// Whether a file can be dropped on the window.
pub fn takes_dropped_files(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp::<bool>(Id::unique("no file drop"))).is_none()
}
