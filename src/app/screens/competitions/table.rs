//! A league's table.

use std::cmp::Ordering;

use egui::{Align2, Rect, Response, Ui, vec2};
use touchline_text::t;

use super::team_in;
use crate::app::screens::words;
use crate::app::theme;
use crate::app::widgets::{self, bold, paint_text};
use crate::competition::{Competition, Standing, letter_label};

const FORM_STEP: f32 = 21.0;

/// Each row with its team's form; and how many go up, and how many down.
pub struct Table(Vec<(Standing, Vec<Ordering>)>, [usize; 2]);

impl Table {
    pub fn of(competition: &Competition, moves: [usize; 2]) -> Self {
        Self(competition.table().into_iter().map(|row| (row, competition.form(row.entrant))).collect(), moves)
    }

    /// Gives the team that was clicked.
    pub fn show(&self, ui: &mut Ui, rect: Rect, competition: &Competition) -> Option<usize> {
        widgets::card_at(ui, rect, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            let (_, name, figures, form) = cells(widgets::row(ui, 24.0));
            let heading = |cell, align, text: &str| paint_text(ui, cell, align, bold(text, 11.0).color(theme::DIM));
            heading(name, Align2::LEFT_CENTER, &t!("team").to_uppercase());
            heading(form, Align2::LEFT_CENTER, &t!("competitions-screen-form").to_uppercase());
            figures
                .into_iter()
                .zip(Standing::headings())
                .for_each(|(cell, text)| heading(cell, Align2::RIGHT_CENTER, text));
            let height = (ui.available_height() / self.0.len() as f32).floor().clamp(24.0, 44.0);
            widgets::scroll(ui, "table", |ui| {
                let rows = (1..).zip(&self.0).map(|(place, (standing, form))| {
                    let row = row(ui, height, competition, place, *standing, form);
                    paint_move(ui, row.rect, place, self.0.len(), self.1);
                    row.clicked().then_some(standing.entrant)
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

fn row(
    ui: &mut Ui,
    height: f32,
    competition: &Competition,
    place: usize,
    standing: Standing,
    form: &[Ordering],
) -> Response {
    let Standing { entrant, won, drawn, lost, goals_for, goals_against } = standing;
    let label =
        format!("{place}. {}, {}", competition.team_name(entrant), t!("count-points", count = standing.points()));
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
    row.on_hover_text(t!("competitions-screen-show-fixtures"))
}

/// Marks the row of a place, from 1, if it is one that goes up or down.
pub fn paint_move(ui: &Ui, row: Rect, place: usize, teams: usize, [up, down]: [usize; 2]) {
    let colour = (place <= up).then_some(theme::ACCENT).or((place + down > teams).then_some(theme::DANGER));
    let mark = row.with_max_x(row.left() + 3.0).shrink2(vec2(0.0, 3.0));
    colour.into_iter().for_each(|colour| _ = ui.painter().rect_filled(mark, 1, colour));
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
        ui.painter().text(centre, Align2::CENTER_CENTER, letter_label(verdict), theme::bold(11.0), ink);
    }
}
