//! What the tactic's board shows, and its preview of where everybody stands around a ball.

use egui::{CursorIcon, Id, Pos2, Sense, Ui, WidgetInfo};

use crate::app::theme;
use crate::app::widgets::Pitch;
use crate::club::Position;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{Fixture, Side, shape_preview};

/// The seconds that a marker takes to get to a new place in the preview.
const MOVE_SECONDS: f32 = 0.25;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Base,
    WithTheBall,
    WithoutIt,
}

#[derive(Default)]
pub struct Board {
    pub phase: Phase,
    /// In metres.
    pub ball: glam::Vec2,
    /// Where the player who is being dragged stood.
    pub lifted_from: Option<Position>,
    /// Where the preview last drew each player, in metres.
    pub drawn: Vec<(Side, u8, glam::Vec2)>,
}

impl Board {
    /// Moves the ball with the pointer and draws the opponents. Gives where our players are.
    pub fn preview(&mut self, ui: &Ui, pitch: &Pitch, radius: f32, fixture: &Fixture) -> Vec<(u8, Pos2)> {
        let response =
            ui.interact(pitch.rect(), Id::unique("preview"), Sense::click_and_drag()).on_hover_cursor(CursorIcon::Grab);
        response.widget_info(|| WidgetInfo::labeled(egui::Role::Button, true, "Ball"));
        if let Some(pointer) = response.interact_pointer_pos() {
            let corner = glam::vec2(HALF_LENGTH, HALF_WIDTH) - 1.0;
            self.ball = pitch.place_at(pointer).clamp(-corner, corner);
        }
        let mut places =
            shape_preview(fixture, if self.phase == Phase::WithTheBall { Side::Home } else { Side::Away }, self.ball);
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
        of(Side::Away).for_each(|&(.., place)| _ = ui.painter().circle(pitch.point(place), 0.65 * radius, fill, rim));
        of(Side::Home).map(|&(_, number, place)| (number, pitch.point(place))).collect()
    }
}
