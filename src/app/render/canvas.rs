//! The viewport being drawn into.

use egui::{Color32, PaintCallbackInfo, Pos2, Rect, Vec2, pos2, vec2};

use super::gl::Program;

pub type Uniforms<'a> = &'a [(&'a str, &'a [f32])];

pub struct Canvas<'a> {
    pub gl: &'a glow::Context,
    /// Pixels a point.
    pub scale: f32,
    origin: Vec2,
    pub size: [f32; 2],
}

impl<'a> Canvas<'a> {
    pub fn new(gl: &'a glow::Context, info: &PaintCallbackInfo) -> Self {
        let viewport = info.viewport_in_pixels();
        let origin = vec2(viewport.left_px as f32, viewport.top_px as f32);
        Self { gl, scale: info.pixels_per_point, origin, size: [viewport.width_px as f32, viewport.height_px as f32] }
    }

    pub fn pixel(&self, point: Pos2) -> Pos2 {
        pos2(point.x * self.scale, point.y * self.scale) - self.origin
    }

    /// Shades the pixels of `bounds`, giving each its offset from `centre`.
    pub fn draw(&self, program: &Program, centre: Pos2, bounds: Rect, uniforms: Uniforms) {
        let quad: Uniforms = &[
            ("u_view", &self.size),
            ("u_centre", &[centre.x, centre.y]),
            ("u_bounds", &[bounds.left(), bounds.top(), bounds.right(), bounds.bottom()]),
        ];
        program.draw(self.gl, quad.iter().chain(uniforms).copied());
    }
}

pub fn rgba(colour: Color32) -> [f32; 4] {
    colour.to_srgba_unmultiplied().map(|channel| f32::from(channel) / 255.0)
}

pub fn rgb(colour: Color32) -> [f32; 3] {
    let [red, green, blue, _] = rgba(colour);
    [red, green, blue]
}
