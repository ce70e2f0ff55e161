//! The stored competitions.

use egui::{Align2, RichText, ScrollArea, Ui, vec2};
use touchline_text::{capitalised, t};

use super::Navigation;
use crate::app::theme;
use crate::app::widgets::{self, bold, dim, primary_button, text_in};
use crate::store::{Store, StoredCompetition};

const ROW_HEIGHT: f32 = 56.0;

#[derive(Default)]
pub struct List {
    /// `None` when they must be read again.
    all: Option<Vec<StoredCompetition>>,
    to_delete: Option<StoredCompetition>,
    failure: Option<String>,
}

impl List {
    pub fn after(failure: String) -> Self {
        Self { failure: Some(failure), ..Self::default() }
    }

    pub fn refresh(&mut self) {
        self.all = None;
    }

    pub fn show(&mut self, ui: &mut Ui, store: &Store) -> Option<Navigation> {
        let all = self.all.get_or_insert_with(|| {
            store.competitions().inspect_err(|error| self.failure = Some(error.to_string())).unwrap_or_default()
        });
        let page = ui.max_rect();
        if all.is_empty() && self.failure.is_none() {
            return widgets::card_at(ui, page, empty_list);
        }
        let (bar, list) = widgets::split_top(page, theme::CONTROL_HEIGHT);
        let bar_ui = &mut widgets::left_to_right(ui, bar);
        let new = bar_ui.add(primary_button(t!("competitions-screen-new"))).clicked().then_some(Navigation::New);
        bar_ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        self.failure.iter().for_each(|failure| drop(widgets::error_text(bar_ui, capitalised(failure))));
        let opened = widgets::card_at(ui, list, |ui| {
            widgets::long_list(ui, ScrollArea::vertical(), ROW_HEIGHT, all, |ui, stored| {
                let (open, delete) = ui.push_id(stored.id, |ui| row(ui, stored)).inner;
                if delete {
                    self.to_delete = Some(stored.clone());
                }
                (open && !delete).then_some(Navigation::Open(stored.id))
            })
        });
        self.confirm_deletion(ui, store);
        opened.or(new)
    }

    fn confirm_deletion(&mut self, ui: &Ui, store: &Store) {
        let Some(stored) = &self.to_delete else { return };
        let warning = t!("competitions-screen-delete-warning");
        let lines = [&format!("{}. {}.", stored.name, stored.state()), warning];
        let delete = Some(widgets::danger_button(t!("competitions-screen-delete")));
        let answer = widgets::confirm(
            ui,
            t!("competitions-screen-delete-question"),
            &lines,
            delete,
            t!("competitions-screen-keep"),
        );
        if answer == Some(true) {
            (self.failure, self.all) = (store.delete_competition(stored.id).err().map(|it| it.to_string()), None);
            ui.request_repaint();
        }
        self.to_delete.take_if(|_| answer.is_some());
    }
}

/// Gives whether to open it, and whether to delete it.
fn row(ui: &mut Ui, stored: &StoredCompetition) -> (bool, bool) {
    let row = widgets::list_row(ui, ROW_HEIGHT, false, &stored.name);
    let [what, yours, state, buttons] =
        widgets::columns(row.rect.shrink2(vec2(10.0, 8.0)), 16.0, [0.0, 0.0, 0.0, 160.0]);
    widgets::two_lines(ui, what, Align2::LEFT_CENTER, bold(&stored.name, 14.0), stored.shape());
    if let Some(team) = &stored.yours {
        text_in(ui, yours, Align2::LEFT_CENTER, dim(t!("competitions-screen-you-coach", team)));
    }
    let is_yours = stored.winner.is_some() && stored.winner == stored.yours;
    let colour = if is_yours { theme::ACCENT } else { theme::TEXT };
    text_in(ui, state, Align2::LEFT_CENTER, RichText::new(stored.state()).color(colour));
    let ui = &mut widgets::right_to_left(ui, buttons);
    ui.spacing_mut().item_spacing.x = 4.0;
    let delete = ui.button(t!("delete")).clicked();
    (ui.button(t!("open")).clicked() || row.clicked(), delete)
}

fn empty_list(ui: &mut Ui) -> Option<Navigation> {
    ui.add_space(ui.available_height() * 0.35);
    let advice = t!("competitions-screen-none-yet-advice");
    widgets::empty_screen(ui, t!("competitions-screen-none-yet"), advice, t!("competitions-screen-new"))
        .then_some(Navigation::New)
}
