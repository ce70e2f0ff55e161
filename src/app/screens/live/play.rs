//! The pitch, with the players and the ball on it.

use egui::{Pos2, Rect, Sense, Ui, vec2};
use glam::Vec3;

use super::Scene;
use super::motion::{self, Between};
use crate::app::render::{self, Ball, Layer};
use crate::app::theme;
use crate::app::widgets::{Pitch, Shirt};
use crate::club::Role;

/// A marker's radius in metres: four times a player's own, so that his number can be read.
const MARKER_METRES: f32 = 1.3;
const SMALLEST_MARKER: f32 = 9.5;
/// The ball's radius on the grass, as a share of a marker's.
const BALL_SHARE: f32 = 0.38;
/// How far up the screen the ball is drawn from its shadow, for each metre of height, in metres.
const LIFT: f32 = 0.4;
/// How much larger the ball is drawn for each metre of height.
const GROWTH: f32 = 0.07;

pub(super) fn show(ui: &Ui, rect: Rect, scene: &Scene, smooth: bool) {
    let (pitch, moment, frame) = (Pitch::new(rect), scene.moment, &scene.moment.frame);
    let between = Between::new(moment.earlier.back().filter(|_| smooth), frame, moment.progress);
    let radius = (MARKER_METRES * pitch.metre()).max(SMALLEST_MARKER);
    let rim = 1.15 * radius / pitch.metre();

    let mut shirts = Vec::new();
    for player in frame.players() {
        let (place, facing) = between.player(player);
        let place = motion::behind_a_dead_ball(place, frame, rim);
        let keeper = player.role == Role::Goalkeeper;
        let strip = if keeper { scene.strips.keepers } else { scene.strips.outfield }[player.side];
        let carrying = frame.ball.carrier == Some((player.side, player.number));
        let shirt = Shirt {
            ring: carrying.then_some(theme::CHALK.gamma_multiply(0.7)),
            facing: Some(vec2(facing.x, -facing.y)),
            booked: player.booked,
            ..Shirt::new(pitch.at(place.x, place.y), player.number, strip, keeper)
        };
        shirts.push((player.side, shirt));
    }
    shirts.sort_by_key(|(_, shirt)| shirt.ring.is_some());

    pitch.paint(ui);
    let name_tag = |&(side, shirt): &(_, Shirt), in_full: bool| {
        if let Some(player) = scene.team(side).player(shirt.number) {
            let name = if in_full { &player.name } else { player.surname() };
            pitch.paint_caption(ui, shirt.centre + vec2(0.0, 1.5 * radius + 4.0), name);
        }
    };
    let pointer = ui.interact(rect, ui.scope_id().with("pitch"), Sense::hover()).hover_pos();
    let pointed_at =
        shirts.iter().rfind(|(_, shirt)| pointer.is_some_and(|at| at.distance(shirt.centre) < 1.5 * radius));
    // Under the players, since an opponent is seldom far from the carrier.
    if let Some(carrier) = shirts.last().filter(|(_, shirt)| shirt.ring.is_some()) {
        name_tag(carrier, false);
    }
    pitch.paint_shirts(ui, radius, shirts.iter().map(|(_, shirt)| *shirt));
    if let Some(pointed_at) = pointed_at {
        name_tag(pointed_at, true);
    }

    let ball = between.ball(rim);
    let in_the_air = |ball: Vec3| -> Pos2 { pitch.at(ball.x, ball.y + LIFT * ball.z) };
    let on_grass = BALL_SHARE * radius;
    let ball = Ball {
        centre: in_the_air(ball),
        radius: on_grass * (1.0 + GROWTH * ball.z).min(2.0),
        shadow: pitch.at(ball.x, ball.y) + vec2(0.25, 0.4) * on_grass,
        shadow_radius: on_grass,
        trail: motion::trail(moment.earlier.iter(), frame).into_iter().map(in_the_air).collect(),
    };
    render::paint(ui, rect, Layer::Ball(ball));
}
