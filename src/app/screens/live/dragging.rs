//! Dragging a player to another place.

use egui::{Pos2, Stroke, Ui};
use touchline_text::{decimal, t};

use super::{Command, LiveContext};
use crate::app::theme;
use crate::app::widgets::{Pitch, Projection};
use crate::club::{Instruction, Position};
use crate::engine::Side;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH, RUN_OFF};

/// A shorter drag, in metres, is a slip of the hand.
const LEAST_MOVE: f32 = 2.0;

#[derive(Clone, Copy)]
pub(super) struct Drag {
    pub player: (Side, u8),
    /// Where on the pitch it began.
    pub from: glam::Vec2,
}

impl Drag {
    /// Draws his side's base positions and his new one. Once he is let go, gives the order, which moves both his
    /// places as far as he was dragged: the side slides with the ball, so where he stands now is neither.
    pub fn show(
        self,
        ui: &Ui,
        pitch: &Projection,
        context: &LiveContext,
        pointer: Pos2,
        is_let_go: bool,
    ) -> Option<Command> {
        let (side, number) = self.player;
        // In 3D the pointer can be on the stands or the sky.
        if pitch.place_at(pointer).abs().cmpgt(glam::vec2(HALF_LENGTH, HALF_WIDTH) + 2.0 * RUN_OFF).any() {
            return None;
        }
        let tactic = context.side_as_ordered(side, &[])?.tactic;
        let direction = side.direction(context.moment.frame.clock.period());
        let by = (pitch.place_at(pointer) - self.from) * direction;
        let moved = |at: Position| Pitch::position_near(number, at.in_metres() + by);
        let (base, with_ball) = (tactic.position_of(number)?, tactic.with_ball(number)?);

        let painter = ui.painter_at(pitch.rect);
        painter.add(pitch.line(self.from, pitch.place_at(pointer), (2.0, theme::CHALK)));
        painter.circle_filled(pointer, 5.0, theme::CHALK);
        for &at in &tactic.positions {
            let (at, colour) =
                if at == base { (moved(at), theme::ACCENT) } else { (at, theme::CHALK.gamma_multiply(0.6)) };
            let Some(point) = pitch.ground(at.in_metres() * direction) else { continue };
            painter.circle(point, 8.0, egui::Color32::from_black_alpha(90), Stroke::new(1.5, colour));
            painter.text(point, egui::Align2::CENTER_CENTER, at.player, theme::bold(9.0), colour);
        }
        let metres = decimal(by.x.abs(), 0);
        let along = if by.x < 0.0 { t!("live-drag-back", metres) } else { t!("live-drag-forward", metres) };
        let metres = decimal(by.y.abs(), 0);
        let across = if by.y < 0.0 { t!("live-drag-right", metres) } else { t!("live-drag-left", metres) };
        pitch.paint_tag(ui, pointer + egui::vec2(0.0, 18.0), &format!("{along}, {across}"), f32::INFINITY);

        let own = (with_ball != base).then(|| Instruction::PlaceWithBall(moved(with_ball)));
        let orders = [Instruction::Place(moved(base))].into_iter().chain(own).collect();
        Command::instruct(side, orders)
            .filter(|_| is_let_go && by.length() >= LEAST_MOVE && pitch.rect.contains(pointer))
    }
}
