//! The pitch under the pointer: zooming, panning, picking or dragging a player, and the badges in its corners.

use egui::{Align2, Button, CursorIcon, PointerButton, Rect, Sense, Shape, Ui};
use touchline_text::t;

use super::dragging::Drag;
use super::view::View;
use super::{Command, LiveContext, menus};
use crate::app::screens::broadcast::{self, PitchScene, PitchView, scoreboard};
use crate::app::widgets::{self, bold};
use crate::app::{render, theme};
use crate::engine::Side;
use crate::workflows::camera::Camera;

/// The zoom for a point of scrolling.
const WHEEL: f32 = 0.0022;

pub(super) fn show(ui: &mut Ui, rect: Rect, context: &LiveContext, view: &mut View, coached: Side) -> Option<Command> {
    let (moment, shows_threads, pitch_view) = (context.moment, view.shows_threads(), &mut view.pitch_view);
    let trace = moment.trace.as_deref().filter(|_| shows_threads);
    // Cells belong to a tick, so nothing is drawn between two.
    let progress = if context.preferences.smooth && trace.is_none() { moment.progress } else { 1.0 };
    let picture =
        PitchScene { sides: context.sides, ticks: &moment.nearby, replayed_end: moment.replayed_end, progress, trace };
    let drawn = broadcast::paint(ui, rect, &picture, pitch_view);

    let response = ui.interact(rect, ui.scope_id().with("pitch"), Sense::CLICK | Sense::DRAG);
    // Noted at the press, since he may have run on by the time that it is a drag.
    if let Some(pointer) = ui.input(|input| input.pointer.press_origin().filter(|_| input.pointer.primary_pressed())) {
        // From behind a player he fills the view, and a drag is meant to turn it.
        let may_move = !(shows_threads || (pitch_view.in_3d && pitch_view.cameras.chosen == Camera::Player));
        let player =
            drawn.player_at(pointer).filter(|&(side, _)| side == coached && context.can_order(side) && may_move);
        view.drag = player.map(|player| Drag { player, from: drawn.projection.place_at(pointer) });
    }
    let is_dragged = response.dragged_by(PointerButton::Primary) || response.drag_stopped_by(PointerButton::Primary);
    let drag = view.drag.filter(|_| is_dragged).zip(response.interact_pointer_pos());
    let order =
        drag.and_then(|(drag, pointer)| drag.show(ui, &drawn.projection, context, pointer, response.drag_stopped()));
    if let Some(pointer) = response.hover_pos().filter(|_| !pitch_view.in_3d || moment.replayed_end.is_none()) {
        let pointed_at = drawn.player_at(pointer).filter(|_| !response.dragged());
        if let Some((side, number)) = pointed_at {
            drawn.name_tag(ui, (side, number), false, context.sides.name(side, number));
            ui.set_cursor_icon(CursorIcon::PointingHand);
        }
        let factor = ui.input(|input| (input.smooth_scroll_delta.y * WHEEL).exp() * input.zoom_delta());
        if factor != 1.0 {
            pitch_view.zoom_by(factor, Some(drawn.projection.place_at(pointer)));
        }
        if response.dragged() && drag.is_none() && (pitch_view.in_3d || pitch_view.zoom() > 1.0) {
            match pitch_view.in_3d && response.dragged_by(PointerButton::Primary) {
                true => pitch_view.orbit_by(response.drag_delta()),
                false => pitch_view.pan(&drawn.projection, pointer - response.drag_delta(), pointer),
            }
            ui.set_cursor_icon(CursorIcon::Grabbing);
        }
        if response.clicked() {
            pitch_view.picked = pointed_at;
        }
        if factor != 1.0 || response.dragged() || response.clicked() {
            ui.request_repaint();
        }
    }

    let top = rect.shrink(8.0).with_max_y(rect.top() + 8.0 + theme::CONTROL_HEIGHT);
    // Made even when empty, or the controls after it would change their ids and an open menu would close.
    let corner = &mut widgets::right_to_left(ui, top);
    if pitch_view.in_3d {
        if moment.replayed_end.is_none() {
            camera_buttons(corner, pitch_view);
        }
    } else if pitch_view.zoom() > 1.0
        && corner.button(t!("live-whole-pitch")).on_hover_text(t!("app-shortcut", key = "0")).clicked()
    {
        pitch_view.fit();
    }
    let corner = &mut widgets::left_to_right(ui, top);
    if let Some(cause) = render::stadium_failure(ui).filter(|_| context.preferences.in_3d) {
        warning(ui, rect, t!("live-no-3d", cause));
    }
    if moment.in_passage {
        badge(corner, &format!("{}  {}", t!("live-replay-badge"), scoreboard::time(&moment.frame)));
        let back = Button::new(if context.in_excerpt { t!("live-back-to-report") } else { t!("live-skip-replay") });
        return corner
            .add(back)
            .on_hover_text(t!("app-shortcut", key = "Esc"))
            .clicked()
            .then_some(Command::EndPassage)
            .or(order);
    }
    if moment.speed > context.preferences.speed {
        badge(corner, t!("live-fast-forward-badge"));
    }
    order
}

fn camera_buttons(ui: &mut Ui, pitch_view: &mut PitchView) {
    // They would be lost against the crowd.
    let (plate, mut camera) = (ui.painter().add(Shape::Noop), pitch_view.cameras.chosen);
    let buttons = widgets::segmented(ui, &mut camera, &menus::cameras());
    let fill = theme::BACKGROUND.gamma_multiply(0.85);
    ui.painter().set(plate, Shape::rect_filled(buttons.rect.expand(4.0), theme::CARD_RADIUS, fill));
    if buttons.changed() {
        pitch_view.choose(camera);
        ui.request_repaint();
    }
}

/// Along the foot of the pitch.
fn warning(ui: &mut Ui, pitch: Rect, text: String) {
    let place = pitch.shrink(8.0).with_min_y(pitch.bottom() - 8.0 - theme::CONTROL_HEIGHT);
    ui.painter().rect_filled(place, theme::CONTROL_RADIUS, theme::BACKGROUND.gamma_multiply(0.85));
    let text = bold(text, 12.0).color(theme::WARNING);
    widgets::text_in(ui, place.shrink2(egui::vec2(10.0, 0.0)), Align2::LEFT_CENTER, text);
}

fn badge(ui: &mut Ui, text: &str) {
    let frame = egui::Frame::new().fill(theme::BACKGROUND.gamma_multiply(0.85)).corner_radius(theme::CONTROL_RADIUS);
    frame.inner_margin(egui::Margin::symmetric(10, 0)).show(ui, |ui| ui.label(bold(text, 12.0).color(theme::WARNING)));
}
