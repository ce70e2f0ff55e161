//! The menu of languages in the top bar.

use egui::{Button, Popup, RectAlign, Ui};
use touchline_text::{Language, t};

use super::widgets::small;

/// Gives the language that was chosen.
pub fn show(ui: &mut Ui) -> Option<Language> {
    let current = Language::current();
    let button = ui.add(Button::new(small(current.to_string().to_uppercase())));
    let button = button.accessible_name(t!("app-language")).on_hover_text(t!("app-language"));
    let menu = Popup::menu(&button).align(RectAlign::BOTTOM_END).gap(4.0).show(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().button_padding.x = 8.0;
        let entry = |language: Language| {
            ui.selectable_label(language == current, language.name()).clicked().then_some(language)
        };
        Language::all().map(entry).fold(None, Option::or)
    });
    menu?.inner
}
