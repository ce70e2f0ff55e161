//! The match in 3D: the same frames as from above, with jointed figures in a stadium.

mod action;
mod action_poses;
mod animation;
mod cameras;
mod contacts;
mod figure;
mod gait;
mod goals;
mod officials;
mod pose;
#[cfg(test)]
mod tests;
mod track;

use egui::{Align2, Color32, Rect, Stroke, Ui};
use glam::{FloatExt, Quat, Vec3};

use self::animation::{AnimatedPlayer, Play};
pub use self::cameras::Cameras;
use self::figure::Look;
use self::pose::{Pose, USUAL_HEIGHT};
use self::track::{TICK, Track};
use super::drawn_pitch::{DrawnPitch, DrawnPlayer};
use super::{PitchScene, PitchView, cells, overlays};
use crate::app::render::stadium::{Ground, Marking, Part, Shape, Stadium};
use crate::app::render::{self, Layer};
use crate::app::theme;
use crate::app::widgets::Projection;
use crate::club::{Role, Traits};
use crate::engine::pitch::BALL_RADIUS;
use crate::engine::{MatchState, PlayerFrame, Side};

/// The least radius of the ball on the screen, in points.
const SMALLEST_BALL: f32 = 3.4;
/// Seen from this many metres up, a figure of fewer points than this has his number over his head.
const HIGH_UP: f32 = 35.0;
const SMALLEST_UNLABELLED: f32 = 20.0;
/// Nothing of a figure, or of his shadow, is further than this many metres from his pelvis.
const FIGURE_REACH: f32 = 2.5;

pub fn paint(ui: &Ui, rect: Rect, scene: &PitchScene, pitch_view: &mut PitchView) -> DrawnPitch {
    let (play, zoom, picked) = (Play::new(scene.ticks, scene.progress), pitch_view.zoom(), pitch_view.picked);
    let viewpoint = pitch_view.cameras.aim(&play, rect.aspect_ratio(), zoom, picked, scene.replayed_end);
    let view = viewpoint.projection(rect);
    let players = animate(&play, scene);
    let ball = ball_place(&play, &players);

    render::paint(ui, rect, Layer::Ground(Ground { to_ground: view.to_ground(), eye_height: viewpoint.eye.z }));
    let true_place =
        |him: &PlayerFrame| Track::of_a_player(scene.ticks, (him.side, him.number)).at(play.time).truncate();
    let placed: Vec<_> = scene.frame().players().iter().map(|him| (him, true_place(him))).collect();
    overlays::paint(ui, &view, scene, &placed, ball.truncate(), pitch_view);
    scene.trace.into_iter().for_each(|trace| cells::paint(ui, &view, scene, &placed, trace));
    for (_, animated) in players.iter().filter(|(him, _)| Some((him.side, him.number)) == picked) {
        ui.painter_at(rect).add(view.circle(
            animated.pose.pelvis.truncate(),
            0.9,
            Color32::TRANSPARENT,
            (2.0, theme::ACCENT),
        ));
    }
    let radius = BALL_RADIUS.max(SMALLEST_BALL / view.metre(ball));
    let is_free = players.iter().all(|(_, animated)| animated.holding == 0.0);
    paint_the_balls_shadow(ui, &view, ball, radius, is_free);

    let mut parts = vec![ball_part(ball, radius)];
    for (him, animated) in players.iter().filter(|(_, animated)| is_in_view(&view, &animated.pose)) {
        figure::add(&mut parts, &animated.pose, &look(scene, him));
    }
    // They hold no cells.
    if scene.trace.is_none() {
        officials::add(&mut parts, &play, scene.sides.strips.officials);
    }
    goals::add(&mut parts, play.clock());
    let colours = scene
        .sides
        .strips
        .outfield
        .map(|strip| [strip.shirt, if strip.second == strip.shirt { strip.number } else { strip.second }]);
    let (cheering, time, net) = (cheering(&play), play.clock(), goals::net(&play));
    render::paint(
        ui,
        rect,
        Layer::Stadium(Stadium { camera: view.matrix, eye: viewpoint.eye, parts, colours, cheering, time, net }),
    );

    if is_free {
        paint_the_balls_flight(ui, &view, &play, ball, radius);
    }
    let on_screen = players.iter().filter_map(|(him, animated)| drawn_player(&view, him, &animated.pose));
    let drawn = DrawnPitch { projection: view, players: on_screen.collect() };
    let figure_size = USUAL_HEIGHT * view.metre(view.place_at(rect.center()).extend(0.0));
    let is_far = viewpoint.eye.z > HIGH_UP && figure_size < SMALLEST_UNLABELLED;
    if is_far {
        paint_numbers(ui, &view, scene, &players);
    }
    if scene.trace.is_none() && scene.replayed_end.is_none() {
        drawn.paint_names(ui, scene, pitch_view, Some(!is_far));
    }
    drawn
}

type Players<'a> = [(&'a PlayerFrame, AnimatedPlayer)];

fn animate<'a>(play: &Play, scene: &PitchScene<'a>) -> Vec<(&'a PlayerFrame, AnimatedPlayer)> {
    scene.frame().players().iter().map(|him| (him, play.player(him, traits(scene, him)))).collect()
}

fn traits(scene: &PitchScene, him: &PlayerFrame) -> Traits {
    scene.sides.team(him.side).player(him.number).map(|player| player.traits).unwrap_or_default()
}

/// Its centre. It is where the frames have it, unless somebody is holding it.
fn ball_place(play: &Play, players: &Players) -> Vec3 {
    let holders = players.iter().map(|(_, animated)| animated).filter(|animated| animated.holding > 0.0);
    holders.fold(play.ball.at(play.time), |ball, holder| ball.lerp(holder.pose.between_the_hands(), holder.holding))
}

fn look(scene: &PitchScene, him: &PlayerFrame) -> Look {
    let (traits, usual) = (traits(scene, him), Traits::default());
    let bulk = |traits: Traits| f32::from(traits.weight) / f32::from(traits.height).powi(3);
    Look {
        strip: scene.sides.strip(him.side, him.role),
        number: Some(him.number),
        keeper: him.role == Role::Goalkeeper,
        build: (bulk(traits) / bulk(usual)).sqrt().clamp(0.85, 1.3),
        chance: xxhash_rust::xxh3::xxh3_64(scene.sides.name(him.side, him.number).as_bytes()),
    }
}

fn is_in_view(view: &Projection, pose: &Pose) -> bool {
    let reach = FIGURE_REACH * view.metre(pose.pelvis);
    view.point(pose.pelvis).is_some_and(|point| view.rect.expand(reach).contains(point))
}

/// Enlarged, it still only touches the grass.
fn ball_part(centre: Vec3, radius: f32) -> Part {
    let rolled = Quat::from_rotation_y(2.5 * centre.x) * Quat::from_rotation_x(-2.5 * centre.y);
    let ball =
        Part::new(Shape::Sphere, centre.with_z(centre.z.max(radius)), rolled, Vec3::splat(radius), Color32::WHITE);
    // Patches would only make a small ball grey.
    let patches = Color32::WHITE.lerp_to_gamma(theme::BACKGROUND, (BALL_RADIUS / radius).powi(4));
    Part { marking: Some((Marking::Ball, patches)), ..ball }
}

/// Straight below it, within a ring that widens as it rises.
fn paint_the_balls_shadow(ui: &Ui, view: &Projection, ball: Vec3, radius: f32, is_free: bool) {
    let (painter, place) = (ui.painter_at(view.rect), ball.truncate());
    painter.add(view.circle(place, 1.3 * radius, Color32::from_black_alpha(110), Stroke::NONE));
    let ink = theme::CHALK.gamma_multiply(0.55 * ball.z.smoothstep(1.2, 2.5) * f32::from(is_free));
    painter.add(view.circle(place, 2.0 * radius + 0.07 * ball.z, Color32::TRANSPARENT, (1.2, ink)));
}

/// A line down to its shadow if it is over their heads, and a trail if it is fast.
fn paint_the_balls_flight(ui: &Ui, view: &Projection, play: &Play, ball: Vec3, radius: f32) {
    const TRAIL: u8 = 8;
    let painter = ui.painter_at(view.rect);
    let line = |from, to, stroke: (f32, Color32)| view.segment(from, to).map(|ends| painter.line_segment(ends, stroke));
    let high = ball.z.smoothstep(1.2, 2.5);
    line(ball - radius * Vec3::Z, ball.with_z(0.0), (1.0, theme::CHALK.gamma_multiply(0.4 * high)));

    let struck = play.contacts.iter().map(|contact| contact.tick as f32 * TICK).rfind(|&time| time <= play.time);
    let back = |nth: u8| play.ball.at((play.time - f32::from(nth) * TICK / 2.0).max(struck.unwrap_or(f32::MIN)));
    for nth in 0..TRAIL {
        let (from, to, left) = (back(nth), back(nth + 1), 1.0 - f32::from(nth) / f32::from(TRAIL));
        let strength = 0.35 * left * (from.distance(to) * 2.0 / TICK).smoothstep(9.0, 16.0);
        let from = if nth == 0 { from.move_towards(to, radius) } else { from };
        line(from, to, ((radius * view.metre(from) * left).min(6.0), Color32::WHITE.gamma_multiply(strength)));
    }
}

fn drawn_player(view: &Projection, him: &PlayerFrame, pose: &Pose) -> Option<DrawnPlayer> {
    let radius = (USUAL_HEIGHT * pose.size * view.metre(pose.pelvis) / 3.0).max(7.0);
    Some(DrawnPlayer { who: (him.side, him.number), centre: view.point(pose.pelvis)?, radius })
}

fn paint_numbers(ui: &Ui, view: &Projection, scene: &PitchScene, players: &Players) {
    let painter = ui.painter_at(view.rect);
    for (him, animated) in players {
        let Some(head) = view.point(animated.pose.pelvis.with_z(USUAL_HEIGHT * animated.pose.size)) else { continue };
        let (centre, strip) = (head - egui::vec2(0.0, 10.0), scene.sides.strip(him.side, him.role));
        painter.circle(centre, 7.5, strip.shirt, (1.0, strip.rim));
        painter.text(centre, Align2::CENTER_CENTER, him.number, theme::bold(9.5), strip.number);
    }
}

/// Each side's supporters, 0–1.
fn cheering(play: &Play) -> [f32; 2] {
    let scored = Track::new(play.ticks, f32::INFINITY, |frame, _| {
        let [home, away] = Side::BOTH.map(|side| f32::from(frame.state == MatchState::Goal(side)));
        Some(Vec3::new(home, away, 0.0))
    });
    scored.mean(play.time, 10, 0).truncate().into()
}
