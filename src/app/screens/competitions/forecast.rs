//! Each team's chance of the title and of each place.

use egui::{Align2, Rect, ScrollArea, Sense, Ui, vec2};
use touchline_text::{decimal, t, whole};

use super::{matchday, team_in};
use crate::app::theme;
use crate::app::widgets::{self, dim, primary_button, small, text_in};
use crate::competition::{Competition, Forecast, Kind, percent};
use crate::workflows::task::Task;

const NAME_WIDTH: f32 = 168.0;
const POINTS_WIDTH: f32 = 44.0;
const HEADING: f32 = 24.0;

#[derive(Default)]
pub struct Forecaster {
    /// What it has found and the matches that it has played, and how many it has to play.
    work: Option<(Task<(Forecast, usize)>, usize)>,
    /// Whether to play four times the usual runs.
    is_thorough: bool,
}

impl Forecaster {
    /// For when the competition has moved on.
    pub fn forget(&mut self) {
        self.work = None;
    }

    /// Gives whether there was any to show.
    pub fn show_progress(&self, ui: &mut Ui, rect: Rect, is_in_front: bool) -> bool {
        let Some((task, matches)) = self.work.as_ref().filter(|(task, _)| is_in_front || !task.state().is_over())
        else {
            return false;
        };
        let played = task.found().1;
        matchday::show_progress(ui, rect, task, played, *matches);
        true
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, competition: &Competition, is_busy: bool) {
        widgets::card_at(ui, rect, |ui| {
            if competition.matches_left() == 0 {
                return widgets::empty_note(
                    ui,
                    t!("competitions-screen-nothing-to-forecast"),
                    t!("competitions-screen-all-played"),
                );
            }
            let is_running = self.work.as_ref().is_some_and(|(task, _)| !task.state().is_over());
            let forecast = self.work.as_ref().map(|(task, _)| task.found().0.clone()).unwrap_or_default();
            let bar = widgets::row(ui, theme::CONTROL_HEIGHT);
            self.controls(ui, bar, competition, !is_busy && !is_running);
            if forecast.runs == 0 {
                let advice = &t!("competitions-screen-forecast-advice", matches = whole(competition.matches_left()));
                let title = if is_running {
                    t!("competitions-screen-forecast-starting")
                } else {
                    t!("competitions-screen-forecast-question")
                };
                return widgets::empty_note(ui, title, advice);
            }
            let caption = t!("competitions-screen-forecast-caption", runs = whole(forecast.runs));
            text_in(ui, bar.with_max_x(bar.right() - 340.0), Align2::LEFT_CENTER, dim(caption));
            let room = ui.available_size();
            ScrollArea::both().auto_shrink(false).show(ui, |ui| grid(ui, room, competition, &forecast));
        });
    }

    fn controls(&mut self, ui: &mut Ui, rect: Rect, competition: &Competition, is_free: bool) {
        let ui = &mut widgets::right_to_left(ui, rect);
        let runs = |is_thorough| competition.usual_runs() * if is_thorough { 4 } else { 1 };
        let is_asked = ui.add_enabled(is_free, primary_button(t!("competitions-screen-run-forecast"))).clicked();
        widgets::segmented(
            ui,
            &mut self.is_thorough,
            &[false, true].map(|it| (it, t!("competitions-screen-runs", runs = whole(runs(it))))),
        );
        if is_asked {
            let (runs, now) = (runs(self.is_thorough), competition.clone());
            let task = Task::start((Forecast::default(), 0), move |lab, found| {
                now.forecast(lab, runs, |updates| match updates {
                    Some(forecast) => found.lock().0 = forecast,
                    None => found.lock().1 += 1,
                })
            });
            self.work = Some((task, runs as usize * competition.matches_left()));
            ui.request_repaint();
        }
    }
}

fn grid(ui: &mut Ui, room: egui::Vec2, competition: &Competition, forecast: &Forecast) {
    let (places, is_league) = (competition.places(), competition.format.kind == Kind::League);
    let margin = vec2(NAME_WIDTH + if is_league { POINTS_WIDTH + 8.0 } else { 0.0 }, HEADING);
    let count = vec2(places.len() as f32, forecast.prospects.len() as f32);
    let cell =
        ((room - margin) / count).floor().clamp(vec2(if is_league { 22.0 } else { 88.0 }, 22.0), vec2(160.0, 44.0));
    let sheet = ui.allocate_exact_size(margin + cell * count, Sense::hover()).0;
    let at = |row: usize, column: usize| {
        Rect::from_min_size(sheet.min + margin + cell * vec2(column as f32, row as f32), cell)
    };
    let points =
        |row: Rect| row.with_min_x(sheet.left() + NAME_WIDTH).with_max_x(sheet.left() + NAME_WIDTH + POINTS_WIDTH);
    let head = |rect: Rect| rect.with_min_y(sheet.top()).with_max_y(sheet.top() + HEADING);
    for (column, place) in places.iter().enumerate() {
        text_in(ui, head(at(0, column)), Align2::CENTER_CENTER, small(place));
    }
    if is_league {
        text_in(ui, head(points(sheet)), Align2::RIGHT_CENTER, small(t!("points")))
            .on_hover_text(t!("competitions-screen-points-hint"));
    }
    for (row, prospect) in forecast.prospects.iter().enumerate() {
        let name = at(row, 0).with_min_x(sheet.left()).with_max_x(sheet.left() + NAME_WIDTH);
        if !ui.is_rect_visible(name.with_max_x(sheet.right())) {
            continue;
        }
        team_in(ui, name, Align2::LEFT_CENTER, competition, prospect.entrant);
        if is_league {
            text_in(ui, points(name), Align2::RIGHT_CENTER, dim(decimal(prospect.points, 1)));
        }
        for (column, &chance) in prospect.places.iter().enumerate() {
            let (rect, heat) = (at(row, column).shrink(1.0), if column == 0 { theme::WARNING } else { theme::ACCENT });
            ui.painter().rect_filled(rect, 4, theme::RAISED.lerp_to_gamma(heat, 0.55 * chance.sqrt() as f32));
            let font =
                if column == 0 { theme::bold(12.5) } else { theme::regular(if cell.x < 30.0 { 11.0 } else { 12.5 }) };
            ui.painter().text(rect.center(), Align2::CENTER_CENTER, percent(chance), font, theme::TEXT);
        }
    }
}
