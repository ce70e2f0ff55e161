//! The kinds of small text.

use egui::{Align2, Label, Layout, Rect, Response, RichText, TextStyle, TextWrapMode, Ui, WidgetText};

use crate::app::theme;

pub fn bold(text: impl ToString, size: f32) -> RichText {
    RichText::new(text.to_string()).font(theme::bold(size))
}

pub fn dim(text: impl ToString) -> RichText {
    RichText::new(text.to_string()).color(theme::DIM)
}

/// Dim too, unless it is given a colour.
pub fn small(text: impl ToString) -> RichText {
    dim(text).small()
}

/// The small capitals at the head of a card or a group of fields.
pub fn section_heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(bold(text.to_uppercase(), 11.0).extra_letter_spacing(0.4).color(theme::DIM))
}

/// A field's name, a hint or a detail.
pub fn dim_text(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(dim(text.into()))
}

/// What is wrong, to stand beside or under its field.
pub fn error_text(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().color(theme::DANGER))
}

/// What is unfinished, such as a draft.
pub fn warning_text(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).small().color(theme::WARNING))
}

/// One line at a place of its own. If it is too long for `rect` it is cut, and shown whole on hover.
pub fn text_in(ui: &mut Ui, rect: Rect, align: Align2, text: impl Into<WidgetText>) -> Response {
    let layout = Layout::top_down(align.x()).with_main_justify(true).with_main_align(align.y());
    super::region(ui, rect, layout).add(Label::new(text).truncate())
}

/// A line over a small one, both cut to fit.
pub fn two_lines(ui: &mut Ui, rect: Rect, align: Align2, upper: RichText, lower: impl ToString) {
    let (top, bottom) = rect.split_top_bottom_at_fraction(0.56);
    text_in(ui, top, align, upper);
    text_in(ui, bottom, align, small(lower));
}

/// Stands in for an empty screen, with the button that fills it. Gives whether that was clicked.
pub fn empty_screen(ui: &mut Ui, title: &str, advice: &str, button: &str) -> bool {
    let column = ui.vertical_centered(|ui| {
        ui.heading(title);
        dim_text(ui, advice);
        ui.add_space(8.0);
        ui.add(super::primary_button(button)).clicked()
    });
    column.inner
}

/// Stands in for an empty list, and says how to fill it.
pub fn empty_note(ui: &mut Ui, title: &str, advice: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 48.0).max(0.0));
        ui.label(bold(title, 16.0));
        ui.set_max_width(400.0_f32.min(ui.available_width()));
        ui.add(Label::new(dim(advice)).wrap());
    });
}

/// On one line.
pub fn text_width(ui: &Ui, text: impl Into<WidgetText>) -> f32 {
    text.into().into_galley(ui, Some(TextWrapMode::Extend), f32::INFINITY, TextStyle::Body).size().x
}

/// Paints a figure or a word in `rect`, whole. It is no widget, so screen readers pass over it.
pub fn paint_text(ui: &Ui, rect: Rect, align: Align2, text: impl Into<WidgetText>) {
    let galley = text.into().into_galley(ui, Some(TextWrapMode::Extend), f32::INFINITY, TextStyle::Body);
    ui.painter().galley(align.anchor_size(align.pos_in_rect(&rect), galley.size()).min, galley, theme::TEXT);
}

/// Paints one line of text at the left of `rect`, shortened to fit.
pub fn paint_line(ui: &Ui, rect: Rect, text: RichText) {
    let galley = WidgetText::from(text).into_galley(ui, Some(TextWrapMode::Truncate), rect.width(), TextStyle::Body);
    paint_text(ui, rect, Align2::LEFT_CENTER, galley);
}
