//! Where the engine puts everybody around a ball, and where they really stood in trial matches.

use std::time::Duration;

use egui::{Align2, Color32, CursorIcon, Id, Pos2, Rect, Sense, Shape, Ui, Vec2, WidgetInfo, vec2};
use touchline_text::{decimal, t};

use super::markers::Markers;
use super::state::{Board, Page};
use super::trials::{self, Found, Trials};
use crate::app::screens::teams::fields;
use crate::app::screens::teams::view::View;
use crate::app::theme;
use crate::app::widgets::{self, Pitch, Strip};
use crate::club::{Tactic, Team};
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{Fixture, Side, shape_preview};
use crate::workflows::task::State;

/// The seconds that a marker takes to get to a new place.
const MOVE_SECONDS: f32 = 0.25;
/// How often to look whether a trial match has ended.
const POLL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Preview {
    /// In metres.
    ball: glam::Vec2,
    /// Where each player was last drawn, in metres.
    drawn: Vec<(Side, u8, glam::Vec2)>,
    trials: Option<Trials>,
}

/// The pitch fills `rect`, and `key` says what is on it.
pub fn show(ui: &mut Ui, [rect, key]: [Rect; 2], team: &Team, view: &mut View) {
    let (tactic, with_ball) = (&team.tactics[view.tactic], view.tactics.board == Board::WithBall);
    let Some(preview) = &mut view.tactics.preview else { return };
    // Round a ball they stand far closer than on the drawing.
    let markers = Markers { pitch: Pitch::new(rect), radius: (rect.height() / 40.0).clamp(9.0, 13.0) };
    markers.pitch.paint(ui);
    let fixture = trials::fixture(team, tactic);
    let so_far = preview.keep_trials_going(ui, fixture.as_ref());
    let selected = tactic.positions.get(view.position).map(|position| position.player);
    let stood = |number| so_far.as_ref()?.1.places.of(Side::Home, number, with_ball);
    if let Some(fixture) = &fixture {
        let places = preview.follow_the_ball(ui, &markers, fixture, with_ball);
        for (place, position) in tactic.positions.iter().enumerate() {
            let Some(&his) = places.iter().find(|his| his.0 == position.player) else { continue };
            if markers.interact(ui, team, his, Sense::click(), place == view.position).clicked() {
                (view.position, view.tactics.page) = (place, Page::Player);
            }
            if let Some(centre) = stood(position.player).map(|place| markers.pitch.point(place)) {
                ui.painter().line_segment([centre, his.1], (1.0, theme::CHALK.gamma_multiply(0.35)));
                paint_diamond(ui, centre, markers.radius + 1.0, place == view.position);
                let font = theme::bold(markers.radius.min(10.0));
                ui.painter().text(centre, Align2::CENTER_CENTER, position.player, font, theme::BACKGROUND);
            }
        }
        markers.paint_shirts(ui, (team, tactic), &places, |number| (selected == Some(number)).then_some(theme::ACCENT));
        markers.name_the_pointed(ui, team, &places);
        let ball = markers.pitch.point(preview.ball) + vec2(0.8, 0.5) * markers.radius;
        ui.painter().circle(ball, 5.5, Color32::WHITE, (2.0, theme::BACKGROUND));
    } else {
        markers.paint_unfit(ui);
    }
    let comparison = selected.and_then(|number| comparison(team, tactic, number, stood(number)?, with_ball));
    widgets::card_at(ui, key, |ui| {
        fields::scrolled(ui, "key", |ui| show_key(ui, Strip::of(team), so_far.as_ref(), comparison));
    });
}

impl Preview {
    /// An edit stops them. They start again once it is finished, which a drag is when it ends.
    fn keep_trials_going(&mut self, ui: &Ui, fixture: Option<&Fixture>) -> Option<(State, Found)> {
        self.trials.take_if(|trials| Some(&trials.fixture) != fixture);
        if self.trials.is_none() && ui.ctx().dragged_id().is_none() {
            self.trials = fixture.map(Trials::start);
        }
        let so_far = self.trials.as_ref()?.so_far();
        if !so_far.0.is_over() {
            ui.request_repaint_after(POLL);
        }
        Some(so_far)
    }

    /// Moves the ball with the pointer and draws the opponents. Gives where our players are.
    fn follow_the_ball(&mut self, ui: &Ui, markers: &Markers, fixture: &Fixture, with_ball: bool) -> Vec<(u8, Pos2)> {
        let pitch = &markers.pitch;
        let response =
            ui.interact(pitch.rect(), Id::unique("preview"), Sense::click_and_drag()).on_hover_cursor(CursorIcon::Grab);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, t!("tactics-preview-ball")));
        if let Some(pointer) = response.interact_pointer_pos().filter(|_| response.clicked() || response.dragged()) {
            let corner = glam::vec2(HALF_LENGTH, HALF_WIDTH) - 1.0;
            self.ball = pitch.place_at(pointer).clamp(-corner, corner);
        }
        let mut places = shape_preview(fixture, if with_ball { Side::Home } else { Side::Away }, self.ball);
        let share =
            egui::emath::exponential_smooth_factor(0.9, MOVE_SECONDS, ui.input(|input| input.stable_dt.min(0.1)));
        for (side, number, place) in &mut places {
            let was = self.drawn.iter().find(|(of, his, _)| (of, his) == (side, number)).map(|drawn| drawn.2);
            if let Some(was) = was.filter(|was| was.distance(*place) > 0.1) {
                *place = was.lerp(*place, share);
                ui.request_repaint();
            }
        }
        self.drawn = places;
        let of = |side| self.drawn.iter().filter(move |drawn| drawn.0 == side);
        let (fill, rim) = (theme::BACKGROUND.gamma_multiply(0.45), (1.0, theme::CHALK.gamma_multiply(0.5)));
        for &(.., place) in of(Side::Away) {
            ui.painter().circle(pitch.point(place), 0.65 * markers.radius, fill, rim);
        }
        of(Side::Home).map(|&(_, number, place)| (number, pitch.point(place))).collect()
    }
}

fn paint_diamond(ui: &Ui, centre: Pos2, radius: f32, is_selected: bool) {
    let corners = [Vec2::UP, Vec2::RIGHT, Vec2::DOWN, Vec2::LEFT].map(|way| centre + way * radius);
    let fill = if is_selected { theme::ACCENT } else { theme::CHALK.gamma_multiply(0.7) };
    ui.painter().add(Shape::convex_polygon(corners.into(), fill, egui::Stroke::NONE));
}

/// His mean place against the drawn one.
fn comparison(team: &Team, tactic: &Tactic, number: u8, stood: glam::Vec2, with_ball: bool) -> Option<String> {
    let drawn = if with_ball { tactic.with_ball(number) } else { tactic.position_of(number) }?;
    let (name, gap) = (fields::surname(team.player(number)?), stood - drawn.in_metres());
    let metres = decimal(gap.x.abs(), 0);
    let along = if gap.x < 0.0 { t!("tactics-stood-deeper", metres) } else { t!("tactics-stood-higher", metres) };
    let metres = decimal(gap.y.abs(), 0);
    let across = if gap.y < 0.0 { t!("tactics-stood-right", metres) } else { t!("tactics-stood-left", metres) };
    Some(t!("tactics-stood", player = name, along, across))
}

fn show_key(ui: &mut Ui, strip: Strip, so_far: Option<&(State, Found)>, comparison: Option<String>) {
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().item_spacing.y) = (18.0, 4.0);
    widgets::section_heading(ui, t!("tactics-preview"));
    ui.horizontal(|ui| {
        widgets::kit_dot(ui, strip);
        widgets::dim_text(ui, t!("tactics-preview-key"));
    });
    let trials = match so_far {
        None => t!("tactics-trials-waiting").to_owned(),
        Some((State::Failed(cause), _)) => t!("tactics-trials-failed", cause),
        Some((State::Done(_), found)) => t!("tactics-trials-done", count = found.matches),
        Some((_, found)) => {
            t!("tactics-trials-playing", number = (found.matches + 1).min(trials::MATCHES), count = trials::MATCHES)
        }
    };
    ui.horizontal(|ui| {
        let (_, icon) = ui.allocate_space(Vec2::splat(14.0));
        paint_diamond(ui, icon.center(), 7.5, false);
        fields::cell(ui, ui.available_width(), |ui| widgets::dim_text(ui, trials));
    });
    comparison.map(|comparison| ui.label(comparison));
}
