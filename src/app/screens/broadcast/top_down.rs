//! The pitch from above, with a marker for each player.

use egui::{Pos2, Rect, Stroke, Ui, vec2};
use glam::Vec3;

use super::drawn_pitch::{DrawnPitch, DrawnPlayer};
use super::motion::{self, Interpolation};
use super::{PitchScene, PitchView, cells, officials, overlays};
use crate::app::render::{self, Ball, Layer};
use crate::app::theme;
use crate::app::widgets::{Pitch, Shirt};
use crate::club::Role;
use crate::engine::{BODY_RADIUS, MatchState};

/// A marker's radius in metres, with the whole pitch in view: four times a player's own, so that his
/// number can be read. Zooming in enlarges it far less than the pitch.
const MARKER_METRES: f32 = 1.3;
const SMALLEST_MARKER: f32 = 9.5;
const MARKER_GROWTH: f32 = 0.3;
const SMALLEST_BODY: f32 = 6.5;
/// The ball's radius on the grass, as a share of a marker's.
const BALL_SHARE: f32 = 0.38;
/// How far up the screen the ball is drawn from its shadow, for each metre of height, in metres.
const LIFT: f32 = 0.4;
/// How much larger the ball is drawn for each metre of height.
const GROWTH: f32 = 0.07;
/// The frames that the ball's trail goes back.
const TRAIL: usize = 5;
/// For how many frames rings spread from a goal.
const FLASH: usize = 15;

pub fn paint(ui: &Ui, rect: Rect, scene: &PitchScene, pitch_view: &mut PitchView) -> DrawnPitch {
    let (frame, true_to_size) = (scene.frame(), scene.trace.is_some());
    let between = Interpolation::new(scene.ticks.earlier(1).next(), frame, scene.progress);
    let true_ball = between.ball(0.0).truncate();
    let pitch = pitch_view.aim(rect, scene, true_ball);
    let zoom = pitch_view.zoom();
    let radius = match true_to_size {
        true => (BODY_RADIUS * pitch.metre()).max(SMALLEST_BODY),
        false => (MARKER_METRES * pitch.metre() / zoom).max(SMALLEST_MARKER) * zoom.powf(MARKER_GROWTH),
    };
    let rim = if true_to_size { 0.0 } else { 1.15 * radius / pitch.metre() };

    let (mut placed, mut shirts, mut players) = (Vec::new(), Vec::new(), Vec::new());
    for player in frame.players() {
        let (who, (place, facing)) = (Some((player.side, player.number)), between.player(player));
        let centre = pitch.point(motion::behind_a_dead_ball(place, frame, rim));
        let carrying = (frame.ball.carrier == who).then_some(theme::CHALK.gamma_multiply(0.7));
        let strip = scene.sides.strip(player.side, player.role);
        let shirt = Shirt {
            ring: (pitch_view.picked == who).then_some(theme::ACCENT).or(carrying),
            facing: Some(vec2(facing.x, -facing.y)),
            booked: player.booked,
            ..Shirt::new(centre, player.number, strip, player.role == Role::Goalkeeper)
        };
        placed.push((player, place));
        shirts.push(shirt);
        players.push(DrawnPlayer { who: (player.side, player.number), centre, radius });
    }
    shirts.sort_by_key(|shirt| shirt.ring.is_some());
    let drawn = DrawnPitch { projection: pitch.projection(), players };

    pitch.paint(ui);
    let notes = overlays::paint(ui, &drawn.projection, scene, &placed, true_ball, pitch_view);
    overlays::paint_notes(ui, &drawn.projection, scene, &notes);
    if let Some(trace) = scene.trace {
        cells::paint(ui, &drawn.projection, scene.sides.colours(), &placed, trace);
    } else {
        drawn.paint_names(ui, scene, pitch_view, None);
    }
    goal_flash(ui, &pitch, scene);
    // They hold no cells.
    if !true_to_size {
        officials::paint(ui, &pitch, scene, &placed, radius);
    }
    pitch.paint_shirts(ui, radius, shirts);

    let (ball, on_grass) = (between.ball(rim), BALL_SHARE * radius);
    let in_the_air = |ball: Vec3| -> Pos2 { pitch.at(ball.x, ball.y + LIFT * ball.z) };
    let ball = Ball {
        centre: in_the_air(ball),
        radius: on_grass * (1.0 + GROWTH * ball.z).min(2.0),
        shadow: pitch.at(ball.x, ball.y) + vec2(0.25, 0.4) * on_grass,
        shadow_radius: on_grass,
        trail: motion::trail(scene.ticks.earlier(TRAIL), frame).into_iter().map(in_the_air).collect(),
    };
    render::paint(ui, rect, Layer::Ball(ball));
    drawn
}

/// Rings that spread from where the ball went in.
fn goal_flash(ui: &Ui, pitch: &Pitch, scene: &PitchScene) {
    let frame = scene.frame();
    let MatchState::Goal(side) = frame.state else { return };
    let Some(since) = scene.ticks.earlier(FLASH).rev().position(|earlier| earlier.state != frame.state) else { return };
    let goal = scene.ticks.earlier(since).next().unwrap_or(frame).ball;
    let age = (since as f32 + scene.progress) / FLASH as f32;
    for (reach, colour) in [(16.0, scene.sides.colour(side)), (10.0, theme::CHALK)] {
        let ring = Stroke::new(4.0, colour.gamma_multiply(1.0 - age));
        ui.painter_at(pitch.rect()).circle_stroke(pitch.at(goal.x, goal.y), reach * age.sqrt() * pitch.metre(), ring);
    }
}
