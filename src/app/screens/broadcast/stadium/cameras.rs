//! Where the 3D view is from. A camera's place follows from the ticks nearby, so it is the same after a seek.

use egui::Rect;
use glam::camera::rh::{proj, view};
use glam::{FloatExt, Quat, Vec2, Vec3, vec2, vec3};

use super::animation::Play;
use super::contacts::Move;
use super::track::{self, TICK, Track};
use crate::app::render::stadium::stand_height;
use crate::app::widgets::Projection;
use crate::engine::pitch::{GOAL_HALF_WIDTH, GOAL_HEIGHT, HALF_LENGTH, HALF_WIDTH};
use crate::engine::{EventKind, Side};
use crate::workflows::camera::Camera;

/// The ticks before and after over which the ball's place is smoothed.
const SMOOTHING: (i32, i32) = (18, 8);
/// What is kept in view is within this share of the way from its middle to its edge.
const SAFE: f32 = 0.84;
/// The goal camera changes ends once the ball is this many metres into the other half.
const CHANGE_ENDS: f32 = 8.0;
/// The orbit's lens, its distances in metres, its angles above the ground, and its turn for a point of dragging.
const ORBIT_SPREAD: f32 = 0.36;
const ORBIT_DISTANCES: (f32, f32) = (4.0, 170.0);
const ORBIT_ELEVATIONS: (f32, f32) = (0.03, 1.5);
const ORBIT_TURN: f32 = 0.006;

#[derive(Clone, Copy, Debug)]
pub struct Viewpoint {
    pub eye: Vec3,
    target: Vec3,
    /// Half of the view's height, a metre from the eye.
    spread: f32,
}

#[derive(Clone, Debug)]
pub struct Cameras {
    pub chosen: Camera,
    /// The sign of x at the goal camera; 0 until it is first used.
    end: f32,
    /// Whom the player camera is behind.
    followed: Option<(Side, u8)>,
    /// From the orbit's middle to its eye, and that middle unless it is the ball.
    orbit: Vec3,
    orbit_centre: Option<Vec2>,
    /// As last drawn.
    last: Viewpoint,
}

impl Default for Cameras {
    fn default() -> Self {
        let (orbit, (chosen, end, followed, orbit_centre)) = (vec3(0.0, -32.0, 14.0), Default::default());
        let last = Viewpoint { eye: orbit, target: Vec3::ZERO, spread: ORBIT_SPREAD };
        Self { chosen, end, followed, orbit, orbit_centre, last }
    }
}

impl Cameras {
    /// An orbit begins with much the picture that was on show.
    pub fn choose(&mut self, camera: Camera) {
        if camera == Camera::Orbit && self.chosen != camera {
            self.orbit = (self.last.eye - self.last.target) * self.last.spread / ORBIT_SPREAD;
            self.move_closer(1.0);
            self.orbit_centre = (self.chosen == Camera::Tactical).then_some(self.last.target.truncate());
        }
        self.chosen = camera;
    }

    pub fn orbit_by(&mut self, drag: Vec2) {
        self.choose(Camera::Orbit);
        let (around, elevation) =
            (self.orbit.truncate().to_angle(), self.orbit.z.atan2(self.orbit.truncate().length()));
        let elevation = (elevation + ORBIT_TURN * drag.y).clamp(ORBIT_ELEVATIONS.0, ORBIT_ELEVATIONS.1);
        let turned = Quat::from_rotation_z(around - ORBIT_TURN * drag.x) * Quat::from_rotation_y(-elevation);
        self.orbit = turned * Vec3::X * self.orbit.length();
    }

    pub fn move_closer(&mut self, factor: f32) {
        self.orbit = (self.orbit / factor).clamp_length(ORBIT_DISTANCES.0, ORBIT_DISTANCES.1);
    }

    pub fn pan(&mut self, by: Vec2) {
        self.choose(Camera::Orbit);
        let corner = vec2(HALF_LENGTH, HALF_WIDTH);
        self.orbit_centre = Some((self.last.target.truncate() + by.clamp_length_max(10.0)).clamp(-corner, corner));
    }

    pub fn reset_distance(&mut self) {
        self.orbit = self.orbit.normalize() * Self::default().orbit.length();
    }

    pub fn is_orbit_following(&self) -> bool {
        self.orbit_centre.is_none()
    }

    pub fn toggle_orbit_following(&mut self) {
        self.orbit_centre = self.is_orbit_following().then_some(self.last.target.truncate());
    }

    /// `aspect` is the view's width over its height. A goal's replay has a camera of its own.
    pub(super) fn aim(
        &mut self,
        play: &Play,
        aspect: f32,
        zoom: f32,
        picked: Option<(Side, u8)>,
        replayed_end: Option<f32>,
    ) -> Viewpoint {
        let (focus, zoom) = (play.ball.mean(play.time, SMOOTHING.0, SMOOTHING.1).truncate(), zoom.powf(0.6));
        if let Some(end) = replayed_end {
            return replay(play, end).showing_the_ball(play, aspect);
        }
        let zoomed = |view: Viewpoint| Viewpoint { spread: view.spread / zoom, ..view };
        self.last = match self.chosen {
            Camera::Broadcast => zoomed(broadcast(focus, aspect)).showing_the_ball(play, aspect),
            Camera::Goal => {
                if self.end == 0.0 || focus.x * self.end < -CHANGE_ENDS {
                    self.end = focus.x.signum();
                }
                zoomed(behind_the_goal(focus, self.end, aspect)).showing_the_ball(play, aspect)
            }
            Camera::Player => {
                let is_playing = |who: &(Side, u8)| track::find(play.ticks.frame(), *who).is_some();
                self.followed =
                    picked.filter(is_playing).or(self.followed.filter(is_playing)).or_else(|| most_involved(play));
                self.followed.map_or(broadcast(focus, aspect), |who| zoomed(behind_a_player(play, who)))
            }
            Camera::Tactical => zoomed(tactical(focus * (1.0 - zoom.recip()), aspect)),
            Camera::Orbit => {
                let target = self.orbit_centre.unwrap_or(play.ball.mean(play.time, 8, 8).truncate()).extend(1.0);
                Viewpoint::new(target + self.orbit, target, ORBIT_SPREAD)
            }
        };
        self.last
    }
}

impl Viewpoint {
    /// It is raised out of the stands.
    fn new(eye: Vec3, target: Vec3, spread: f32) -> Self {
        Self { eye: eye.with_z(eye.z.max(stand_height(eye.truncate()) + 1.0)), target, spread }
    }

    /// With this many metres in view from top to bottom at the target.
    fn framing(eye: Vec3, target: Vec3, metres: f32) -> Self {
        Self::new(eye, target, metres / 2.0 / eye.distance(target))
    }

    pub fn projection(self, rect: Rect) -> Projection {
        let lens = proj::opengl::perspective(2.0 * self.spread.atan(), rect.aspect_ratio(), 0.5, 600.0);
        Projection { rect, matrix: lens * view::look_at_mat4(self.eye, self.target, Vec3::Z) }
    }

    /// The least spread that has a point safely in view.
    fn spread_for(self, aspect: f32) -> impl Fn(Vec3) -> f32 {
        let view = view::look_at_affine3a(self.eye, self.target, Vec3::Z);
        move |point| {
            let seen = view.transform_point3(point);
            (seen.x.abs() / aspect).max(seen.y.abs()) / (-seen.z).max(1.0) / SAFE
        }
    }

    /// Widened as far as the ball needs, a little before it does and for a while after.
    fn showing_the_ball(self, play: &Play, aspect: f32) -> Self {
        let spread_for = self.spread_for(aspect);
        let needed = (-SMOOTHING.0..=SMOOTHING.1).map(|offset| {
            let share = offset as f32 / if offset < 0 { -SMOOTHING.0 } else { SMOOTHING.1 } as f32;
            // Where the camera will be by then is not known, so only the ball's height is looked ahead to.
            let height = play.ball.at(play.time + offset as f32 * TICK).z * (1.0 - share * share);
            spread_for(play.ball.at(play.time).with_z(height))
        });
        // The greater of the two, with the corner between them rounded off.
        let spread = (self.spread.powi(6) + needed.fold(0.0, f32::max).powi(6)).powf(1.0 / 6.0);
        Self { spread, ..self }
    }
}

fn broadcast(focus: Vec2, aspect: f32) -> Viewpoint {
    // It stops short of the lines, so that most of the picture is pitch.
    let short_of = |at: f32, limit: f32| limit * (at / limit).tanh();
    let target = vec3(short_of(focus.x, 68.0), short_of(focus.y, 30.0), 1.0);
    let eye = vec3(0.45 * target.x, -72.0, 25.0);
    Viewpoint::framing(eye, target, (40.0 + 0.12 * target.y) / aspect.min(1.7))
}

fn behind_the_goal(focus: Vec2, end: f32, aspect: f32) -> Viewpoint {
    let (goal, eye) = (vec2(end * HALF_LENGTH, 0.0), vec3(end * 70.0, 0.3 * focus.y, 10.5));
    // From out wide, the goal and the ball are too far apart to show both.
    let near = (1.0 - focus.distance(goal).smoothstep(28.0, 55.0)) * (1.0 - focus.y.abs().smoothstep(12.0, 28.0));
    // Between the two as the eye sees them, not as they lie on the pitch.
    let [to_focus, to_goal] = [focus, goal].map(|place| (place.extend(1.0) - eye).normalize());
    let way = to_focus.lerp(to_goal, 0.4 * near).normalize();
    let distance = eye.distance(focus.extend(1.0));
    let view = Viewpoint::framing(eye, eye + way * distance, 15.0);
    let net = [-1.0, 1.0].map(|side| view.spread_for(aspect)(vec3(goal.x + 1.5 * end, side * GOAL_HALF_WIDTH, 0.0)));
    let spread = view.spread.lerp(view.spread.max(net[0]).max(net[1]), near);
    // It tilts up, so that the picture ends at the boards, but not as far as the sky.
    let lowest = (spread.atan() - (eye.z / (eye.x.abs() - HALF_LENGTH - 3.0)).atan()).sin().min(-0.25);
    Viewpoint::new(eye, eye + way.with_z(way.z.max(lowest)) * distance, spread)
}

/// From behind the play and to one side, with the goal beyond it.
fn replay(play: &Play, end: f32) -> Viewpoint {
    let (focus, goal) = (play.ball.mean(play.time, 20, 2), vec3(end * HALF_LENGTH, 0.0, GOAL_HEIGHT / 2.0));
    let from = vec2(end * (end * focus.x).min(HALF_LENGTH - 9.0), 0.8 * focus.y);
    let back = (from - vec2(end * (HALF_LENGTH + 6.0), 0.0)).normalize();
    let eye = (from + 13.0 * back + 4.5 * back.perp()).extend(6.5);
    let ball = play.ball.mean(play.time, 6, 4);
    let [to_ball, to_goal] = [ball.with_z(0.3 + ball.z / 3.0), goal].map(|place| (place - eye).normalize_or(Vec3::X));
    Viewpoint::new(eye, eye + 20.0 * to_ball.lerp(to_goal, 0.4), 0.26)
}

fn behind_a_player(play: &Play, who: (Side, u8)) -> Viewpoint {
    let track = Track::of_a_player(play.ticks, who);
    let (place, facing) = (track.mean(play.time, 3, 3).truncate(), Vec2::from_angle(track.mean(play.time, 16, 8).z));
    Viewpoint::new((place - 6.0 * facing).extend(2.9), (place + 5.0 * facing).extend(0.9), 0.42)
}

fn tactical(centre: Vec2, aspect: f32) -> Viewpoint {
    let whole = Viewpoint::new(vec3(0.0, -100.0, 105.0), vec3(0.0, -1.0, 0.0), 0.0);
    let corners = [-1.0, 1.0].map(|side| whole.spread_for(aspect)(vec3(HALF_LENGTH, side * HALF_WIDTH, 0.0)));
    Viewpoint::new(whole.eye, whole.target + centre.extend(0.0), 0.9 * corners[0].max(corners[1]))
}

/// The last to have struck the ball in the ticks nearby, or else the nearest to it.
fn most_involved(play: &Play) -> Option<(Side, u8)> {
    let mut strikes = play.contacts.iter().filter(|it| it.tick <= 0 && matches!(it.kind, Move::Kick(_) | Move::Header));
    let earlier = play.ticks.events().rev().find_map(|event| match event.kind {
        EventKind::Pass { team, player, .. } | EventKind::Shot { team, player, .. } => Some((team, player)),
        _ => None,
    });
    let gap = |player| track::place(player).distance(play.ball.at(0.0).truncate());
    let nearest = play.ticks.frame().players().iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
    strikes.next_back().map(|contact| contact.who).or(earlier).or(nearest.map(|player| (player.side, player.number)))
}
