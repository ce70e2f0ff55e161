//! The kinds of small text.

use egui::{Align2, Color32, Label, Layout, Rect, Response, RichText, Ui, vec2};

use crate::app::theme;

/// The small capitals at the head of a card or a group of fields.
pub fn section_heading(ui: &mut Ui, text: &str) -> Response {
    ui.label(RichText::new(text.to_uppercase()).font(theme::bold(11.0)).extra_letter_spacing(0.4).color(theme::DIM))
}

/// A field's name, a hint or a detail.
pub fn dim_text(ui: &mut Ui, text: impl Into<String>) -> Response {
    ui.label(RichText::new(text).color(theme::DIM))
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
pub fn text_in(ui: &mut Ui, rect: Rect, align: Align2, text: RichText) -> Response {
    let layout = Layout::top_down(align.x()).with_main_justify(true).with_main_align(align.y());
    super::region(ui, rect, layout).add(Label::new(text).truncate())
}

/// Stands in for an empty list, and says how to fill it.
pub fn empty_note(ui: &mut Ui, title: &str, advice: &str) {
    ui.vertical_centered(|ui| {
        ui.add_space((ui.available_height() / 2.0 - 48.0).max(0.0));
        ui.label(RichText::new(title).font(theme::bold(16.0)));
        ui.set_max_width(400.0_f32.min(ui.available_width()));
        ui.add(Label::new(RichText::new(advice).color(theme::DIM)).wrap());
    });
}

/// Paints one line of text at the left of `rect`, shortened to fit.
pub fn paint_line(ui: &Ui, rect: Rect, text: &str, font: egui::FontId, colour: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width());
    let galley = ui.painter().layout_job(job);
    ui.painter().galley(rect.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colour);
}
