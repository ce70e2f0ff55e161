//! The pitch under the pointer: zooming, panning, picking or dragging a player, and the badges in its corners.

use egui::{Button, CursorIcon, PointerButton, Rect, Sense, Ui};

use super::dragging::Drag;
use super::view::View;
use super::{Command, LiveContext};
use crate::app::screens::broadcast::{self, PitchScene, scoreboard};
use crate::app::theme;
use crate::app::widgets::{self, bold};
use crate::engine::Side;

/// The zoom for a point of scrolling.
const WHEEL: f32 = 0.0022;

pub(super) fn show(ui: &mut Ui, rect: Rect, context: &LiveContext, view: &mut View, coached: Side) -> Option<Command> {
    let (moment, shows_threads, pitch_view) = (context.moment, view.shows_threads(), &mut view.pitch_view);
    let trace = moment.trace.as_deref().filter(|_| shows_threads);
    // Cells belong to a tick, so nothing is drawn between two.
    let progress = if context.preferences.smooth && trace.is_none() { moment.progress } else { 1.0 };
    let picture = PitchScene {
        sides: context.sides,
        frame: &moment.frame,
        earlier: &moment.earlier,
        decisions: &moment.decisions,
        progress,
        trace,
    };
    let drawn = broadcast::paint(ui, rect, &picture, pitch_view);

    let response = ui.interact(rect, ui.scope_id().with("pitch"), Sense::CLICK | Sense::DRAG);
    // Noted at the press, since he may have run on by the time that it is a drag.
    if let Some(pointer) = ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.primary_pressed())) {
        let player =
            drawn.player_at(pointer).filter(|&(side, _)| side == coached && context.can_order(side) && !shows_threads);
        view.drag = player.map(|player| Drag { player, from: drawn.pitch.place_at(pointer) });
    }
    let is_dragged = response.dragged_by(PointerButton::Primary) || response.drag_stopped_by(PointerButton::Primary);
    let drag = view.drag.filter(|_| is_dragged).zip(response.interact_pointer_pos());
    let order = drag.and_then(|(drag, pointer)| drag.show(ui, &drawn.pitch, context, pointer, response.drag_stopped()));
    if let Some(pointer) = response.hover_pos() {
        let pointed_at = drawn.player_at(pointer).filter(|_| !response.dragged());
        if let Some((side, number)) = pointed_at {
            drawn.name_tag(ui, (side, number), false, context.sides.name(side, number));
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let factor = ui.input(|input| (input.smooth_scroll_delta.y * WHEEL).exp() * input.zoom_delta());
        if factor != 1.0 {
            pitch_view.zoom_by(factor, Some(drawn.pitch.place_at(pointer)));
        }
        if response.dragged() && drag.is_none() && pitch_view.zoom() > 1.0 {
            pitch_view.pan(&drawn.pitch, pointer - response.drag_delta(), pointer);
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        if response.clicked() {
            pitch_view.picked = pointed_at;
        }
        if factor != 1.0 || response.dragged() {
            ui.request_repaint();
        }
    }

    let top = rect.shrink(8.0).with_max_y(rect.top() + 8.0 + theme::CONTROL_HEIGHT);
    // Made even when empty, or the controls after it would change their ids and an open menu would close.
    let corner = &mut widgets::right_to_left(ui, top);
    if pitch_view.zoom() > 1.0 && corner.button("Whole pitch").on_hover_text("Key: 0").clicked() {
        pitch_view.fit();
    }
    let corner = &mut widgets::left_to_right(ui, top);
    if moment.in_passage {
        badge(corner, &format!("REPLAY  {}", scoreboard::time(&moment.frame)));
        let back = Button::new(if context.in_excerpt { "Back to report" } else { "Skip" });
        return corner.add(back).on_hover_text("Key: Esc").clicked().then_some(Command::EndPassage).or(order);
    }
    if moment.speed > context.preferences.speed {
        badge(corner, "FAST FORWARD");
    }
    order
}

fn badge(ui: &mut Ui, text: &str) {
    let frame = egui::Frame::new().fill(theme::BACKGROUND.gamma_multiply(0.85)).corner_radius(theme::CONTROL_RADIUS);
    frame.inner_margin(egui::Margin::symmetric(10, 0)).show(ui, |ui| ui.label(bold(text, 12.0).color(theme::WARNING)));
}
