//! The match in 3D: the same frames as from above, with jointed figures in a stadium.

mod action;
mod action_poses;
mod animation;
mod ball;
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

use egui::{Align2, Color32, Rect, Ui};
use glam::Vec3;

use self::animation::{AnimatedPlayer, Play};
use self::ball::Ball;
pub use self::cameras::Cameras;
use self::figure::Look;
use self::pose::{Pose, USUAL_HEIGHT};
use self::track::Track;
use super::drawn_pitch::{DrawnPitch, DrawnPlayer};
use super::{PitchScene, PitchView, cells, overlays};
use crate::app::render::stadium::{Ground, Stadium};
use crate::app::render::{self, Layer};
use crate::app::theme;
use crate::app::widgets::Projection;
use crate::club::{Role, Traits};
use crate::engine::{MatchState, PlayerFrame, Side};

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
    let ball = Ball::new(&play, players.iter().map(|(_, animated)| animated), &view);

    render::paint(ui, rect, Layer::Ground(Ground { to_ground: view.to_ground(), eye_height: viewpoint.eye.z }));
    let true_place =
        |him: &PlayerFrame| Track::of_a_player(scene.ticks, (him.side, him.number)).at(play.time).truncate();
    let placed: Vec<_> = scene.frame().players().iter().map(|him| (him, true_place(him))).collect();
    let notes = overlays::paint(ui, &view, scene, &placed, ball.centre.truncate(), pitch_view);
    scene.trace.into_iter().for_each(|trace| cells::paint(ui, &view, scene.sides.colours(), &placed, trace));
    for (_, animated) in players.iter().filter(|(him, _)| Some((him.side, him.number)) == picked) {
        ui.painter_at(rect).add(view.circle(
            animated.pose.pelvis.truncate(),
            0.9,
            Color32::TRANSPARENT,
            (2.0, theme::ACCENT),
        ));
    }
    ball.paint_shadow(ui, &view);
    ball.paint_trail(ui, &view, &play);

    let mut parts = vec![ball.part()];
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

    ball.paint_height(ui, &view);
    overlays::paint_notes(ui, &view, scene, &notes);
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
    let mut cheering: [f32; 2] = scored.mean(play.time, 10, 0).truncate().into();
    play.shootout_scorer().into_iter().for_each(|((side, _), how_much)| cheering[side] = how_much);
    cheering
}
