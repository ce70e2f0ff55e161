//! A pitch that any screen can draw on.

use egui::{Color32, Pos2, Rect, Ui, Vec2, vec2};
use glam::Mat4;

use super::{Projection, Strip};
use crate::app::render::{self, Layer, Marker};
use crate::app::theme;
use crate::club::Position;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH, RUN_OFF};

/// The metres shown each way from the centre spot: the run-off, and a little for a marker on its edge.
const HALF_VIEW: Vec2 = vec2(HALF_LENGTH + RUN_OFF + 0.8, HALF_WIDTH + RUN_OFF + 0.2);

/// A pitch fitted into a rectangle of the screen. +x is to the right, and +y up.
#[derive(Clone, Copy, Debug)]
pub struct Pitch {
    rect: Rect,
    centre_spot: Pos2,
    points_per_metre: f32,
}

/// A player to draw on a [`Pitch`].
#[derive(Clone, Copy, Debug)]
pub struct Shirt {
    pub centre: Pos2,
    pub number: u8,
    pub strip: Strip,
    /// A keeper's marker has another shape.
    pub keeper: bool,
    /// The colour of a ring that picks him out.
    pub ring: Option<Color32>,
    /// A unit vector on the screen.
    pub facing: Option<Vec2>,
    pub booked: bool,
}

impl Shirt {
    pub fn new(centre: Pos2, number: u8, strip: Strip, keeper: bool) -> Self {
        Self { centre, number, strip, keeper, ring: None, facing: None, booked: false }
    }
}

impl Pitch {
    /// Width over height of a rectangle that the pitch just fills.
    pub const ASPECT: f32 = HALF_VIEW.x / HALF_VIEW.y;

    /// The largest pitch that `rect` holds. Grass fills the rest.
    pub fn new(rect: Rect) -> Self {
        let points_per_metre = (rect.size() / (2.0 * HALF_VIEW)).min_elem().max(0.1);
        Self { rect, centre_spot: rect.center(), points_per_metre }
    }

    /// This many times larger, with `focus` as near the middle as it can be without showing more surround.
    pub fn zoomed(self, zoom: f32, focus: glam::Vec2) -> Self {
        let points_per_metre = self.points_per_metre * zoom;
        let slack = (HALF_VIEW * points_per_metre - self.rect.size() / 2.0).max(Vec2::ZERO);
        let shift = (vec2(focus.x, -focus.y) * points_per_metre).clamp(-slack, slack);
        Self { centre_spot: self.rect.center() - shift, points_per_metre, ..self }
    }

    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// Where a place is on the screen.
    pub fn point(&self, place: glam::Vec2) -> Pos2 {
        self.at(place.x, place.y)
    }

    /// The place on the pitch under a point of the screen.
    pub fn place_at(&self, point: Pos2) -> glam::Vec2 {
        let metres = (point - self.centre_spot) / self.points_per_metre;
        glam::vec2(metres.x, -metres.y)
    }

    /// A metre's length on the screen.
    pub fn metre(&self) -> f32 {
        self.points_per_metre
    }

    /// Where a point is, given in metres from the centre spot.
    pub fn at(&self, x: f32, y: f32) -> Pos2 {
        self.centre_spot + vec2(x, -y) * self.points_per_metre
    }

    /// Where a tactic's base position is, with the team attacking to the right.
    pub fn place_of(&self, position: Position) -> Pos2 {
        let (across, along) = (f32::from(*Position::X.end()), f32::from(*Position::Y.end()));
        self.at(-f32::from(position.y) / along * HALF_LENGTH, -f32::from(position.x) / across * HALF_WIDTH)
    }

    /// The legal base position nearest to a point of the screen.
    pub fn position_at(&self, player: u8, point: Pos2) -> Position {
        Self::position_near(player, self.place_at(point))
    }

    /// The same for a place on the pitch.
    pub fn position_near(player: u8, place: glam::Vec2) -> Position {
        let scale = |share: f32, end: &i16| (share.clamp(-1.0, 1.0) * f32::from(*end)).round() as i16;
        let (x, y) = (-place.y / HALF_WIDTH, -place.x / HALF_LENGTH);
        Position { player, x: scale(x, Position::X.end()), y: scale(y, Position::Y.end()) }
    }

    /// Draws the grass, the markings and the nets.
    pub fn paint(&self, ui: &Ui) {
        let Self { rect, centre_spot, points_per_metre } = *self;
        render::paint(ui, rect, Layer::Pitch { card: rect, centre: centre_spot, points_per_metre });
    }

    /// Draws players with markers of this radius, the last on top.
    pub fn paint_shirts(&self, ui: &Ui, radius: f32, shirts: impl IntoIterator<Item = Shirt>) {
        let marker = |shirt: Shirt| Marker {
            centre: shirt.centre,
            radius,
            number: shirt.number,
            square: shirt.keeper,
            facing: shirt.facing.unwrap_or_default(),
            fill: shirt.strip.shirt,
            pattern: shirt.strip.pattern,
            second: shirt.strip.second,
            shorts: shirt.strip.shorts,
            ink: shirt.strip.number,
            rim: shirt.strip.rim,
            ring: shirt.ring.unwrap_or_default(),
            booking: if shirt.booked { theme::WARNING } else { Color32::TRANSPARENT },
        };
        render::paint(ui, self.rect, Layer::Markers(shirts.into_iter().map(marker).collect()));
    }

    /// A tag of the right width for a player's name.
    pub fn paint_caption(&self, ui: &Ui, top: Pos2, text: &str) {
        self.projection().paint_tag(ui, top, text, 16.0 * self.points_per_metre.max(5.0));
    }

    pub fn projection(&self) -> Projection {
        let (half, shift) = (self.rect.size() / 2.0, self.centre_spot - self.rect.center());
        let scale = glam::vec3(self.points_per_metre / half.x, self.points_per_metre / half.y, 0.0);
        let shift = glam::vec3(shift.x / half.x, -shift.y / half.y, 0.0);
        Projection { rect: self.rect, matrix: Mat4::from_translation(shift) * Mat4::from_scale(scale) }
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    #[test]
    fn a_team_attacks_to_the_right_with_its_left_wing_at_the_top() {
        let pitch = Pitch::new(Rect::from_min_size(pos2(30.0, 50.0), vec2(900.0, 500.0)));
        let left_wing = Position { player: 11, x: -470, y: -700 };
        assert_eq!(pitch.place_of(left_wing), pitch.at(HALF_LENGTH, HALF_WIDTH));
        assert_eq!(pitch.position_at(11, pos2(5000.0, -5000.0)), left_wing);
        let back = Position { player: 2, x: 333, y: 391 };
        assert_eq!(pitch.position_at(2, pitch.place_of(back)), back);
    }

    #[test]
    fn a_zoomed_view_centres_on_its_focus_but_stops_at_the_edge_of_the_ground() {
        let rect = Rect::from_min_size(pos2(30.0, 50.0), HALF_VIEW * 20.0);
        let middle = |zoom, x| Pitch::new(rect).zoomed(zoom, glam::vec2(x, 5.0)).place_at(rect.center()).round();
        assert_eq!(
            [middle(1.0, 20.0), middle(2.0, 20.0), middle(2.0, 52.0)],
            [[0.0, 0.0], [20.0, 5.0], [28.0, 5.0]].map(glam::Vec2::from)
        );
    }
}
