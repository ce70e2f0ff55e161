//! A corner or a crossed free kick from the right, with players to drag.

use egui::{Color32, CursorIcon, Rect, Sense, Ui, Vec2};
use touchline_text::t;

use super::markers::{Markers, paint_arrow};
use super::state::Kick;
use super::trials;
use crate::app::screens::teams::view::View;
use crate::app::theme;
use crate::app::widgets::Pitch;
use crate::club::{Delivery, Tactic, Team};
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{RestartKind, set_piece_preview};

/// The metres in view, along and across the pitch, from the right-hand corner: all the usual places.
const IN_VIEW: Vec2 = Vec2::new(66.0, 62.0);
/// The radius in metres of the area that a delivery is shown to land in.
const LANDING: f32 = 4.0;

/// Where the engine puts the ten outfield players, in metres.
struct Layout {
    places: Vec<(u8, glam::Vec2)>,
    taker: u8,
}

impl Layout {
    fn of(team: &Team, tactic: &Tactic, kick: Kick) -> Option<Self> {
        let kind = if kick == Kick::Corner { RestartKind::Corner } else { RestartKind::FreeKick };
        let (places, taker) = set_piece_preview(&trials::fixture(team, tactic)?, kind);
        Some(Self { places, taker })
    }

    fn place_of(&self, number: u8) -> Option<glam::Vec2> {
        self.places.iter().find(|place| place.0 == number).map(|place| place.1)
    }
}

pub fn show(ui: &mut Ui, rect: Rect, team: &mut Team, view: &mut View, kick: Kick) {
    let (whole, metre) = (Pitch::new(rect), (rect.size() / IN_VIEW).min_elem());
    let pitch = whole.zoomed(metre / whole.metre(), glam::vec2(HALF_LENGTH, -HALF_WIDTH));
    let markers = Markers { pitch, radius: (1.35 * metre).clamp(9.0, 14.0) };
    pitch.paint(ui);
    let layout = Layout::of(team, &team.tactics[view.tactic], kick);
    view.tactics.taker = layout.as_ref().map(|layout| layout.taker);
    let Some(layout) = layout else { return markers.paint_unfit(ui) };
    // A place that is drawn out of view is shown at the edge.
    let in_view = |point| rect.shrink(markers.radius).clamp(point);
    let places: Vec<_> = layout.places.iter().map(|&(number, place)| (number, in_view(pitch.point(place)))).collect();
    for &(number, centre) in places.iter().filter(|place| place.0 != layout.taker) {
        let marker =
            markers.interact(ui, team, (number, centre), Sense::drag(), false).on_hover_cursor(CursorIcon::Grab);
        let is_moved = marker.dragged() && marker.drag_delta() != Vec2::ZERO;
        if let Some(pointer) = marker.interact_pointer_pos().filter(|_| is_moved) {
            // The rest are fixed where they stand, or they would shuffle into the place that he leaves.
            let routine = kick.routine(&mut team.tactics[view.tactic]);
            for &(other, place) in &layout.places {
                let is_drawn = routine.places.iter().any(|at| at.player == other);
                if !is_drawn && (other == number || (other != layout.taker && Some(other) != routine.target)) {
                    routine.places.push(pitch.position_at(other, pitch.point(place)));
                }
            }
            let his = routine.places.iter_mut().filter(|at| at.player == number);
            his.for_each(|at| *at = pitch.position_at(number, in_view(pointer)));
            ui.request_repaint();
        }
    }

    let target = kick.routine(&mut team.tactics[view.tactic]).target.filter(|&target| target != layout.taker);
    let tactic = &team.tactics[view.tactic];
    let spot = layout.place_of(layout.taker).map(|spot| pitch.point(spot));
    if let Some((from, to)) = spot.zip(landing(team, tactic, kick, &layout).map(|place| pitch.point(place))) {
        ui.painter().circle_filled(to, LANDING * metre, theme::WARNING.gamma_multiply(0.22));
        paint_arrow(ui, [from, to], [markers.radius, LANDING * metre], theme::WARNING);
    }
    markers.paint_shirts(ui, (team, tactic), &places, |number| (target == Some(number)).then_some(theme::WARNING));
    for &(number, centre) in &places {
        if number == layout.taker {
            ui.painter().circle(
                centre + Vec2::new(0.7, -0.9) * markers.radius,
                4.5,
                Color32::WHITE,
                (1.5, theme::BACKGROUND),
            );
        } else if target == Some(number) {
            markers.paint_heading(ui, centre, t!("tactics-target"), theme::WARNING);
        }
    }
    markers.name_the_pointed(ui, team, &places);
}

/// Where the ball goes: where the engine would have a target wait for it, or else to the target himself.
fn landing(team: &Team, tactic: &Tactic, kick: Kick, layout: &Layout) -> Option<glam::Vec2> {
    let mut probe = tactic.clone();
    let routine = kick.routine(&mut probe);
    if routine.delivery == Delivery::Mixed {
        return layout.place_of(routine.target.filter(|&target| target != layout.taker)?);
    }
    let anyone = layout.places.iter().map(|place| place.0).find(|&number| number != layout.taker)?;
    (routine.target, routine.places) = (Some(anyone), Vec::new());
    Layout::of(team, &probe, kick)?.place_of(anyone)
}
