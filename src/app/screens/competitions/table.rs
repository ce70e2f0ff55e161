//! A league's table.

use std::cmp::Ordering;

use egui::{Align2, Rect, Ui, vec2};

use super::team_in;
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, bold, paint_text};
use crate::competition::{Competition, Standing, letter};

const HEADINGS: [&str; 8] = ["P", "W", "D", "L", "GF", "GA", "GD", "Pts"];
const FORM_STEP: f32 = 21.0;

/// Each row with its team's form.
pub struct Table(Vec<(Standing, Vec<Ordering>)>);

impl Table {
    pub fn of(competition: &Competition) -> Self {
        Self(competition.table().into_iter().map(|row| (row, competition.form(row.entrant))).collect())
    }

    /// Gives the team that was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect, competition: &Competition) -> Option<usize> {
        widgets::card_at(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (_, name, figures, form) = cells(widgets::row(ui, 24.0));
            let heading = |cell, align, text| paint_text(ui, cell, align, bold(text, 11.0).color(theme::DIM));
            heading(name, Align2::LEFT_CENTER, "TEAM");
            heading(form, Align2::LEFT_CENTER, "FORM");
            figures.into_iter().zip(HEADINGS).for_each(|(cell, text)| heading(cell, Align2::RIGHT_CENTER, text));
            let height = (ui.available_height() / self.0.len() as f32).floor().clamp(24.0, 44.0);
            widgets::scroll(ui, "table", |ui| {
                let rows = (1..).zip(&self.0).map(|(place, (standing, form))| {
                    row(ui, height, competition, place, *standing, form).then_some(standing.entrant)
                });
                rows.fold(None, Option::or)
            })
        })
    }
}

fn cells(row: Rect) -> (Rect, Rect, [Rect; 8], Rect) {
    let figures = (row.width() * 0.42).round();
    let widths = [20.0, 0.0, figures, 12.0, 5.0 * FORM_STEP];
    let [place, name, figures, _, form] = widgets::columns(row.shrink2(vec2(8.0, 0.0)), 8.0, widths);
    (place, name, widgets::columns(figures, 0.0, [0.0; 8]), form)
}

fn row(ui: &mut Ui, height: f32, competition: &Competition, place: u32, standing: Standing, form: &[Ordering]) -> bool {
    let Standing { entrant, won, drawn, lost, goals_for, goals_against } = standing;
    let label = format!("{place}. {}, {} points", competition.team_name(entrant), standing.points());
    let row = widgets::list_row(ui, height, competition.yours() == Some(entrant), &label);
    let (rank, name, figures, latest) = cells(row.rect);
    ui.painter().hline(row.rect.x_range().shrink(8.0), row.rect.top(), (1.0, theme::RAISED));
    paint_text(ui, rank, Align2::RIGHT_CENTER, bold(place, 13.0).color(theme::DIM));
    team_in(ui, name, Align2::LEFT_CENTER, competition, entrant);
    let difference = words::signed(standing.goal_difference());
    let counts = [standing.played(), won, drawn, lost, goals_for, goals_against].map(|count| count.to_string());
    for (cell, text) in figures.iter().zip(counts.into_iter().chain([difference])) {
        paint_text(ui, *cell, Align2::RIGHT_CENTER, text);
    }
    paint_text(ui, figures[7], Align2::RIGHT_CENTER, bold(standing.points(), 14.0));
    paint_form(ui, latest, form);
    row.on_hover_text("Its fixtures").clicked()
}

/// From the left of `rect`, oldest first.
pub fn paint_form(ui: &Ui, rect: Rect, form: &[Ordering]) {
    for (nth, &verdict) in form.iter().enumerate() {
        let centre = rect.left_center() + vec2(9.0 + FORM_STEP * nth as f32, 0.0);
        let (fill, ink) = match verdict {
            Ordering::Greater => (theme::ACCENT, theme::BACKGROUND),
            Ordering::Equal => (theme::LINE, theme::TEXT),
            Ordering::Less => (theme::PANEL.lerp_to_gamma(theme::DANGER, 0.45), theme::TEXT),
        };
        ui.painter().rect_filled(Rect::from_center_size(centre, vec2(18.0, 18.0)), 4, fill);
        ui.painter().text(centre, Align2::CENTER_CENTER, letter(verdict), theme::bold(11.0), ink);
    }
}
