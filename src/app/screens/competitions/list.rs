//! The stored competitions.

use egui::{Align2, RichText, ScrollArea, Ui, vec2};

use super::Navigation;
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, bold, dim, primary_button, small, text_in};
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
            return widgets::card_at(ui, page, invitation);
        }
        let bar = page.with_max_y(page.top() + theme::CONTROL_HEIGHT);
        let bar_ui = &mut widgets::left_to_right(ui, bar);
        let mut turn = bar_ui.add(primary_button("New competition")).clicked().then_some(Navigation::New);
        bar_ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
        self.failure.iter().for_each(|failure| drop(widgets::error_text(bar_ui, words::capitalised(failure))));
        widgets::card_at(ui, page.with_min_y(bar.bottom() + theme::GAP), |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ScrollArea::vertical().auto_shrink(false).show_rows(ui, ROW_HEIGHT, all.len(), |ui, rows| {
                for stored in &all[rows] {
                    match ui.push_id(stored.id, |ui| row(ui, stored)).inner {
                        (_, true) => self.to_delete = Some(stored.clone()),
                        (true, _) => turn = Some(Navigation::Open(stored.id)),
                        _ => {}
                    }
                }
            });
        });
        self.confirm_deletion(ui, store);
        turn
    }

    fn confirm_deletion(&mut self, ui: &Ui, store: &Store) {
        let Some(stored) = &self.to_delete else { return };
        let ((agreed, declined), dismissed) = widgets::dialog(ui, "Delete this competition?", 420.0, |ui| {
            ui.label(format!("{}. {}.", stored.name, stored.state()));
            ui.label("The matches that you watched stay in the history. This cannot be undone.");
            widgets::button_row(ui, |ui| {
                (ui.add(widgets::danger_button("Yes, delete")).clicked(), ui.button("Keep").clicked())
            })
        });
        if agreed {
            (self.failure, self.all) = (store.delete_competition(stored.id).err().map(|it| it.to_string()), None);
            ui.request_repaint();
        }
        self.to_delete.take_if(|_| agreed || declined || dismissed);
    }
}

/// Gives whether to open it, and whether to delete it.
fn row(ui: &mut Ui, stored: &StoredCompetition) -> (bool, bool) {
    let row = widgets::list_row(ui, ROW_HEIGHT, false, &stored.name);
    let [what, yours, state, buttons] =
        widgets::columns(row.rect.shrink2(vec2(10.0, 8.0)), 16.0, [0.0, 0.0, 0.0, 160.0]);
    let (name, shape) = what.split_top_bottom_at_fraction(0.56);
    text_in(ui, name, Align2::LEFT_CENTER, bold(&stored.name, 14.0));
    text_in(ui, shape, Align2::LEFT_CENTER, small(stored.shape()));
    if let Some(team) = &stored.yours {
        text_in(ui, yours, Align2::LEFT_CENTER, dim(format!("You coach {team}")));
    }
    let is_yours = stored.winner.is_some() && stored.winner == stored.yours;
    let colour = if is_yours { theme::ACCENT } else { theme::TEXT };
    text_in(ui, state, Align2::LEFT_CENTER, RichText::new(stored.state()).color(colour));
    let ui = &mut widgets::right_to_left(ui, buttons);
    ui.spacing_mut().item_spacing.x = 4.0;
    let delete = ui.button("Delete").clicked();
    (ui.button("Open").clicked() || row.clicked(), delete)
}

fn invitation(ui: &mut Ui) -> Option<Navigation> {
    ui.add_space(ui.available_height() * 0.35);
    let column = ui.vertical_centered(|ui| {
        ui.label(RichText::new("A season to win").heading());
        widgets::dim_text(
            ui,
            "Enter your team in a league or a cup, against coaches who pick and plan for themselves.",
        );
        ui.add_space(8.0);
        ui.add(primary_button("New competition")).clicked().then_some(Navigation::New)
    });
    column.inner
}
