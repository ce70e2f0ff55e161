//! Where the ground and what stands on it appear on the screen, from above or in perspective.

use egui::text::LayoutJob;
use egui::{Color32, Pos2, Rect, Shape, Stroke, Ui};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4, Vec4Swizzles, vec3, vec4};

use crate::app::theme;

/// Lines and polygons are cut off this many half-views from the middle.
const MARGIN: f32 = 1.1;
/// The metres away at which the ground is taken to be, under a point of the sky.
const HORIZON: f32 = 300.0;

#[derive(Clone, Copy, Debug)]
pub struct Projection {
    pub rect: Rect,
    /// From metres about the centre spot, with z up, to OpenGL's clip space.
    pub matrix: Mat4,
}

impl Projection {
    /// `None` if it is behind the camera.
    pub fn point(&self, place: Vec3) -> Option<Pos2> {
        let clip = self.matrix * place.extend(1.0);
        (clip.w > 0.0).then(|| self.on_screen(clip))
    }

    /// The same for a place on the grass.
    pub fn ground(&self, place: Vec2) -> Option<Pos2> {
        self.point(place.extend(0.0))
    }

    /// The place on the grass under a point of the screen.
    pub fn place_at(&self, point: Pos2) -> Vec2 {
        let share = (point - self.rect.center()) / (self.rect.size() / 2.0);
        let place = self.to_ground() * vec3(share.x, -share.y, 1.0);
        let (up, too_far) = (self.to_ground().y_axis, HORIZON.recip() - place.z);
        let place = if too_far > 0.0 { place + up * too_far / up.z } else { place };
        place.truncate() / place.z
    }

    /// From OpenGL's device coordinates to a place on the grass, with one over its depth as the third part.
    pub fn to_ground(self) -> Mat3 {
        Mat3::from_cols(self.matrix.x_axis.xyw(), self.matrix.y_axis.xyw(), self.matrix.w_axis.xyw()).inverse()
    }

    /// A metre's length on the screen at this place.
    pub fn metre(&self, place: Vec3) -> f32 {
        let depth = self.matrix.row(3).dot(place.extend(1.0)).max(0.1);
        self.rect.height() / 2.0 * self.matrix.row(1).truncate().length() / depth
    }

    /// The part of a line that is in view.
    pub fn segment(&self, from: Vec3, to: Vec3) -> Option<[Pos2; 2]> {
        let mut ends = [from, to].map(|end| self.matrix * end.extend(1.0));
        for edge in edges() {
            match ends.map(|end| edge.dot(end) >= 0.0) {
                [true, true] => {}
                [false, false] => return None,
                [is_first_inside, _] => ends[usize::from(is_first_inside)] = crossing(edge, ends[0], ends[1]),
            }
        }
        Some(ends.map(|end| self.on_screen(end)))
    }

    /// A line on the grass.
    pub fn line(&self, from: Vec2, to: Vec2, stroke: impl Into<Stroke>) -> Shape {
        self.segment(from.extend(0.0), to.extend(0.0)).map_or(Shape::Noop, |ends| Shape::line_segment(ends, stroke))
    }

    pub fn dashed_line(&self, from: Vec2, to: Vec2, stroke: Stroke) -> Shape {
        let ends = self.segment(from.extend(0.0), to.extend(0.0));
        ends.map_or(Shape::Noop, |ends| Shape::Vec(Shape::dashed_line(&ends, stroke, 6.0, 5.0)))
    }

    /// The corners of the part of a convex polygon on the grass that is in view.
    pub fn corners(&self, polygon: impl IntoIterator<Item = Vec2>) -> Vec<Pos2> {
        let mut corners: Vec<_> = polygon.into_iter().map(|at| self.matrix * vec4(at.x, at.y, 0.0, 1.0)).collect();
        for edge in edges() {
            let uncut = std::mem::take(&mut corners);
            for (&from, &to) in uncut.iter().zip(uncut.iter().cycle().skip(1)) {
                let [from_inside, to_inside] = [from, to].map(|end| edge.dot(end) >= 0.0);
                corners.extend(from_inside.then_some(from));
                corners.extend((from_inside != to_inside).then(|| crossing(edge, from, to)));
            }
        }
        corners.into_iter().map(|corner| self.on_screen(corner)).collect()
    }

    /// A convex polygon on the grass, given clockwise.
    pub fn polygon(&self, polygon: impl IntoIterator<Item = Vec2>, fill: Color32, stroke: impl Into<Stroke>) -> Shape {
        Shape::convex_polygon(self.corners(polygon), fill, stroke.into())
    }

    /// A circle on the grass, of this many metres.
    pub fn circle(&self, centre: Vec2, radius: f32, fill: Color32, stroke: impl Into<Stroke>) -> Shape {
        const SIDES: u8 = 24;
        let corner = |nth| Vec2::from_angle(-std::f32::consts::TAU * f32::from(nth) / f32::from(SIDES));
        self.polygon((0..SIDES).map(|nth| centre + radius * corner(nth)), fill, stroke)
    }

    /// Writes on a dark tag that hangs from `top`, shortened and moved as need be to fit.
    pub fn paint_tag(&self, ui: &Ui, top: Pos2, text: &str, widest: f32) {
        let mut job = LayoutJob::simple_singleline(text.to_owned(), theme::bold(11.0), theme::TEXT);
        job.wrap = egui::text::TextWrapping::truncate_at_width(widest);
        let galley = ui.painter().layout_job(job);
        let (padding, room) = (egui::vec2(6.0, 2.0), self.rect.shrink(2.0));
        let size = galley.size() + 2.0 * padding;
        let tag = Rect::from_min_size((top - egui::vec2(size.x / 2.0, 0.0)).min(room.max - size).max(room.min), size);
        ui.painter().rect_filled(tag, 4, theme::BACKGROUND.gamma_multiply(0.72));
        ui.painter().galley(tag.min + padding, galley, theme::TEXT);
    }

    fn on_screen(&self, clip: Vec4) -> Pos2 {
        self.rect.center() + egui::vec2(clip.x, -clip.y) / clip.w * self.rect.size() / 2.0
    }
}

/// The view's four sides, as planes in clip space. Nothing behind the camera is inside them all.
fn edges() -> [Vec4; 4] {
    [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y].map(|inward| vec4(inward.x, inward.y, 0.0, MARGIN))
}

fn crossing(edge: Vec4, from: Vec4, to: Vec4) -> Vec4 {
    from.lerp(to, edge.dot(from) / edge.dot(from - to))
}

#[cfg(test)]
mod tests {
    use egui::pos2;
    use glam::camera::rh::{proj, view};
    use glam::vec2;

    use super::*;

    /// From two metres over the centre spot, along +x, with a right angle in view each way.
    fn level() -> Projection {
        let lens = proj::opengl::perspective(std::f32::consts::FRAC_PI_2, 1.0, 0.5, 100.0);
        let matrix = lens * view::look_to_mat4(vec3(0.0, 0.0, 2.0), Vec3::X, Vec3::Z);
        Projection { rect: Rect::from_min_max(pos2(0.0, 0.0), pos2(200.0, 200.0)), matrix }
    }

    #[test]
    fn the_pointer_finds_the_place_that_is_drawn_under_it() {
        assert_eq!(level().ground(vec2(4.0, 1.0)).map(Pos2::round), Some(pos2(75.0, 150.0)));
        assert_eq!(level().place_at(pos2(75.0, 150.0)).round(), vec2(4.0, 1.0));
        let aside = Projection { matrix: level().matrix * Mat4::from_translation(vec3(0.0, 30.0, 0.0)), ..level() };
        assert_eq!(aside.place_at(pos2(100.0, 10.0)).round(), vec2(HORIZON, -30.0), "the sky is far ahead");
    }

    #[test]
    fn what_runs_behind_the_camera_is_cut_off_at_the_edge_of_the_view() {
        let ends = level().segment(vec3(4.0, 0.0, 0.0), vec3(-50.0, 0.0, 0.0));
        assert_eq!(ends.map(|ends| ends.map(Pos2::round)), Some([pos2(100.0, 150.0), pos2(100.0, 210.0)]));
        let corners = level().corners([vec2(4.0, 1.0), vec2(4.0, -1.0), vec2(-9.0, -1.0), vec2(-9.0, 1.0)]);
        assert_eq!(corners.iter().map(|corner| corner.y.round()).collect::<Vec<_>>(), [150.0, 150.0, 210.0, 210.0]);
    }
}
