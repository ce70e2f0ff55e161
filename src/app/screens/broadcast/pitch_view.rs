//! How the pitch is looked at: the camera, the overlays, and the player who is picked out.

use egui::{Pos2, Rect};
use glam::{Vec2, vec2};

use super::PitchScene;
use super::stadium::Cameras;
use crate::app::widgets::{Pitch, Projection};
use crate::engine::Side;
use crate::workflows::camera::Camera;

const MOST_ZOOM: f32 = 8.0;
/// Following the ball starts at this zoom, since the whole pitch has nowhere to move.
const FOLLOWING_ZOOM: f32 = 2.0;
/// The ball is kept within this share of the way from the middle of the view to its edge.
const BALL_RANGE: f32 = 0.6;
/// The frames over which its place is smoothed.
const RECENT: usize = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Overlay {
    Bases,
    OffsideLine,
    Shape,
    Space,
    Names,
    Passes,
}

#[derive(Clone, Debug)]
pub struct PitchView {
    pub in_3d: bool,
    pub cameras: Cameras,
    zoom: f32,
    /// In metres; the middle of the view as it was last drawn.
    focus: Vec2,
    following: bool,
    overlays: [bool; 6],
    pub picked: Option<(Side, u8)>,
    /// Where the carrier's name stands. It stays there until somebody is in its way.
    pub(super) name_above: bool,
}

impl Default for PitchView {
    fn default() -> Self {
        let (in_3d, cameras, focus, following, overlays, picked, name_above) = Default::default();
        Self { in_3d, cameras, zoom: 1.0, focus, following, overlays, picked, name_above }
    }
}

impl PitchView {
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// The other cameras decide for themselves.
    pub fn may_follow(&self) -> bool {
        !self.in_3d || self.cameras.chosen == Camera::Orbit
    }

    pub fn is_following(&self) -> bool {
        if self.in_3d { self.cameras.is_orbit_following() } else { self.following }
    }

    pub fn shows(&self, overlay: Overlay) -> bool {
        self.overlays[overlay as usize]
    }

    pub fn toggle(&mut self, overlay: Overlay) {
        self.overlays[overlay as usize] ^= true;
    }

    pub fn toggle_following(&mut self) {
        if self.in_3d {
            return self.cameras.toggle_orbit_following();
        }
        self.following ^= true;
        if self.following && self.zoom == 1.0 {
            self.zoom = FOLLOWING_ZOOM;
        }
    }

    pub fn follow_at(&mut self, zoom: f32) {
        (self.following, self.zoom) = (true, zoom);
    }

    pub fn look_at(&mut self, place: Vec2) {
        (self.following, self.focus) = (false, place);
    }

    /// Its view is not zoomed.
    pub fn choose(&mut self, camera: Camera) {
        self.cameras.choose(camera);
        self.zoom = 1.0;
    }

    /// Turns the 3D view by a drag of this many points.
    pub fn orbit_by(&mut self, drag: egui::Vec2) {
        self.cameras.orbit_by(vec2(drag.x, drag.y));
    }

    pub fn fit(&mut self) {
        (self.following, self.zoom) = (false, 1.0);
        self.cameras.reset_distance();
    }

    /// Keeps the place `about`, or else the middle, where it is on the screen.
    pub fn zoom_by(&mut self, factor: f32, about: Option<Vec2>) {
        if self.in_3d && self.cameras.chosen == Camera::Orbit {
            return self.cameras.move_closer(factor);
        }
        let zoom = (self.zoom * factor).clamp(1.0, MOST_ZOOM);
        self.focus = about.map_or(self.focus, |about| about + (self.focus - about) * self.zoom / zoom);
        self.zoom = zoom;
    }

    /// Drags the pitch from one point of the screen to another.
    pub fn pan(&mut self, pitch: &Projection, from: Pos2, to: Pos2) {
        let by = pitch.place_at(from) - pitch.place_at(to);
        if self.in_3d { self.cameras.pan(by) } else { self.look_at(self.focus + by) }
    }

    pub(super) fn aim(&mut self, rect: Rect, scene: &PitchScene, ball: Vec2) -> Pitch {
        let whole = Pitch::new(rect);
        if self.following {
            let range = vec2(rect.width(), rect.height()) / (2.0 * whole.metre() * self.zoom) * BALL_RANGE;
            self.focus = recent_ball_place(scene).clamp(ball - range, ball + range);
        }
        let pitch = whole.zoomed(self.zoom, self.focus);
        self.focus = pitch.place_at(rect.center());
        pitch
    }
}

/// Where the ball has been, the later the more. It needs no memory, so a seek or an export looks the same.
pub(super) fn recent_ball_place(scene: &PitchScene) -> Vec2 {
    let places: Vec<_> =
        scene.ticks.earlier(RECENT).chain([scene.frame()]).map(|frame| vec2(frame.ball.x, frame.ball.y)).collect();
    let steps =
        places.windows(2).zip(1_u8..).map(|(pair, weight)| (pair[0].lerp(pair[1], scene.progress), f32::from(weight)));
    let (sum, weights) =
        steps.fold((Vec2::ZERO, 0.0), |(sum, weights), (place, weight)| (sum + place * weight, weights + weight));
    if weights > 0.0 { sum / weights } else { places[0] }
}
