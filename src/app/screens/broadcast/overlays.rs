//! What can be drawn on the grass, under the players.

use egui::{Color32, Mesh, Painter, Shape, Stroke, Ui, pos2};
use glam::{Vec2, vec2};
use touchline_text::{decimal, t};

use super::{Overlay, PitchScene, PitchView, pass_lines};
use crate::analysis::shape;
use crate::app::theme;
use crate::app::widgets::Projection;
use crate::club::Role;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{MatchState, PlayerFrame, Side};

/// Each player of the frame, and where he is drawn.
pub type Placed<'a> = [(&'a PlayerFrame, Vec2)];

/// Gives the figures that go with them, for each side.
pub fn paint(
    ui: &Ui,
    view: &Projection,
    scene: &PitchScene,
    placed: &Placed,
    ball: Vec2,
    pitch_view: &PitchView,
) -> [Vec<String>; 2] {
    let (painter, mut notes) = (&ui.painter_at(view.rect), [Vec::new(), Vec::new()]);
    if pitch_view.shows(Overlay::Space) {
        let shares = space(painter, view, scene, placed);
        Side::BOTH
            .into_iter()
            .for_each(|side| notes[side].push(t!("live-share-of-pitch", share = decimal(shares[side], 0))));
    }
    for side in Side::BOTH {
        if pitch_view.shows(Overlay::Shape) {
            let size = team_shape(painter, view, scene, placed, side);
            notes[side].push(t!("live-shape-size", length = decimal(size.x, 0), width = decimal(size.y, 0)));
        }
    }
    if pitch_view.shows(Overlay::Bases) {
        bases(painter, view, scene, placed, pitch_view);
    }
    if pitch_view.shows(Overlay::Passes) {
        pass_lines::paint(painter, view, scene, ball);
    }
    if pitch_view.shows(Overlay::OffsideLine) {
        offside_line(painter, view, scene, placed, ball);
    }
    notes
}

/// At the end that the side defends.
pub fn paint_notes(ui: &Ui, view: &Projection, scene: &PitchScene, notes: &[Vec<String>; 2]) {
    let period = scene.frame().clock.period();
    for side in Side::BOTH.into_iter().filter(|&side| !notes[side].is_empty()) {
        let across = side.direction(if period > 4 { 1 } else { period });
        let top = pos2(view.rect.center().x - across * view.rect.width() / 4.0, view.rect.bottom());
        view.paint_tag(
            ui,
            top,
            &format!("{}: {}", scene.sides.choices()[side].1, notes[side].join(" · ")),
            f32::INFINITY,
        );
    }
}

/// Gives each side's share, 0–100.
fn space(painter: &Painter, view: &Projection, scene: &PitchScene, placed: &Placed) -> [f32; 2] {
    let players: Vec<_> = placed.iter().map(|(player, place)| (player.side, *place)).collect();
    let (mut mesh, mut borders, mut shares) = (Mesh::default(), Vec::new(), [0.0; 2]);
    for (side, corners) in shape::territories(&players) {
        shares[side] += 100.0 * shape::area(&corners) / (4.0 * HALF_LENGTH * HALF_WIDTH);
        let points = view.corners(corners);
        // A plain mesh, since smoothed edges would leave seams between team-mates.
        let first = mesh.vertices.len() as u32;
        points.iter().for_each(|&point| {
            mesh.colored_vertex(point, scene.sides.strips.outfield[side].shirt.gamma_multiply(0.34))
        });
        (2..points.len() as u32).for_each(|nth| mesh.add_triangle(first, first + nth - 1, first + nth));
        borders.push(Shape::closed_line(points, Stroke::new(1.0, Color32::from_black_alpha(26))));
    }
    painter.add(mesh);
    painter.extend(borders);
    shares
}

/// The outline of the outfield players, and their lines. Gives its length and width.
fn team_shape(painter: &Painter, view: &Projection, scene: &PitchScene, placed: &Placed, side: Side) -> Vec2 {
    let colour = scene.sides.colour(side).lerp_to_gamma(Color32::WHITE, 0.2);
    let outfield = || placed.iter().filter(|(player, _)| player.side == side && player.role != Role::Goalkeeper);
    let places: Vec<_> = outfield().map(|(_, place)| *place).collect();
    let size = places.iter().copied().fold(Vec2::MIN, Vec2::max) - places.iter().copied().fold(Vec2::MAX, Vec2::min);
    painter.add(view.polygon(shape::outline(places).into_iter().rev(), colour.gamma_multiply(0.16), Stroke::NONE));
    for role in [Role::Defender, Role::Midfielder, Role::Forward] {
        let mut line: Vec<_> = outfield().filter(|(player, _)| player.role == role).collect();
        line.sort_by(|a, b| a.0.base[1].total_cmp(&b.0.base[1]));
        for pair in line.windows(2) {
            painter.add(view.line(pair[0].1, pair[1].1, (2.0, colour.gamma_multiply(0.85))));
        }
    }
    size
}

/// With a line from the picked player to his own.
fn bases(painter: &Painter, view: &Projection, scene: &PitchScene, placed: &Placed, pitch_view: &PitchView) {
    for (player, place) in placed {
        let colour = scene.sides.colour(player.side).lerp_to_gamma(Color32::WHITE, 0.3);
        let base = Vec2::from(player.base) * player.side.direction(scene.frame().clock.period());
        if pitch_view.picked == Some((player.side, player.number)) {
            painter.add(view.dashed_line(base, *place, Stroke::new(1.5, colour)));
        }
        let Some(base) = view.ground(base) else { continue };
        painter.circle(base, 8.0, Color32::from_black_alpha(70), Stroke::new(1.5, colour));
        painter.text(base, egui::Align2::CENTER_CENTER, player.number, theme::bold(9.0), colour);
    }
}

/// For the side that has the ball, or is about to restart.
fn offside_line(painter: &Painter, view: &Projection, scene: &PitchScene, placed: &Placed, ball: Vec2) {
    let frame = scene.frame();
    let side = match (frame.state, frame.possession) {
        (MatchState::InPlay, Some(side)) | (MatchState::Restart(side, _), _) => side,
        _ => return,
    };
    let opponents = placed.iter().filter(|(player, _)| player.side != side).map(|(_, place)| place.x);
    let x = shape::offside_line(side.direction(frame.clock.period()), opponents, ball.x);
    let stroke = Stroke::new(1.5, theme::WARNING.gamma_multiply(0.85));
    painter.add(view.dashed_line(vec2(x, HALF_WIDTH), vec2(x, -HALF_WIDTH), stroke));
}
