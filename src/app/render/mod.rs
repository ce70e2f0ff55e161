//! The pitch, the players and the ball, drawn by the shaders in shaders/.
//!
//! In 2D every shape is one rectangle whose fragment shader knows the distance to the shape's edge, so it
//! is smooth at any scale without multisampling.

mod canvas;
mod gl;
mod glyphs;
mod offscreen;
mod renderer;
pub mod stadium;

use std::sync::Arc;
use std::time::Duration;

use egui::{Color32, Context, Id, PaintCallback, Pos2, Rect, Ui, Vec2};

pub use offscreen::Offscreen;
use renderer::Renderer;

/// Something to draw. Places and lengths are in egui's points.
pub enum Layer {
    /// Grass that fills `card`, with a pitch about `centre`.
    Pitch {
        card: Rect,
        centre: Pos2,
        points_per_metre: f32,
    },
    Markers(Vec<Marker>),
    Ball(Ball),
    /// In 3D, the grass and the sky, and then all the rest.
    Ground(stadium::Ground),
    Stadium(stadium::Stadium),
}

/// A player's marker.
pub struct Marker {
    pub centre: Pos2,
    pub radius: f32,
    pub number: u8,
    pub square: bool,
    /// A unit vector, or zero.
    pub facing: Vec2,
    pub fill: Color32,
    pub pattern: crate::club::Pattern,
    pub second: Color32,
    pub shorts: Color32,
    pub ink: Color32,
    pub rim: Color32,
    /// Transparent for none.
    pub ring: Color32,
    /// Transparent for none.
    pub booking: Color32,
}

pub struct Ball {
    pub centre: Pos2,
    pub radius: f32,
    pub shadow: Pos2,
    pub shadow_radius: f32,
    /// Where it has been, oldest first.
    pub trail: Vec<Pos2>,
}

/// Compiles the shaders, so that [`paint`] can draw in this egui context. They last as long as `gl`.
pub fn install(ctx: &Context, gl: &glow::Context) -> Result<(), String> {
    let renderer = Arc::new(Renderer::new(gl)?);
    ctx.data_mut(|data| data.insert_temp(renderer_id(), renderer));
    Ok(())
}

/// Draws within `view`, in its turn among egui's shapes. With no window, as in a test, it does nothing.
pub fn paint(ui: &Ui, view: Rect, layer: Layer) {
    let Some(renderer) = renderer(ui) else { return };
    let callback = egui_glow::CallbackFn::new(move |info, painter| renderer.draw(painter.gl(), &info, &layer));
    ui.painter().add(PaintCallback { rect: view, callback: Arc::new(callback) });
}

/// Why there can be no 3D view, if there cannot.
pub fn stadium_failure(ctx: &Context) -> Option<String> {
    let renderer = renderer(ctx)?;
    let cause = renderer.stadium.lock().as_ref().err()?.lines().next().map(str::to_owned);
    Some(cause.unwrap_or_default())
}

/// How long the last frame took to lay out, draw and show. The 3D view's detail follows it.
pub fn note_frame_time(ctx: &Context, frame_time: Duration) {
    if let Some(renderer) = renderer(ctx) {
        renderer.stadium.lock().iter_mut().for_each(|stadium| stadium.note_frame_time(frame_time));
    }
}

fn renderer(ctx: &Context) -> Option<Arc<Renderer>> {
    ctx.data(|data| data.get_temp(renderer_id()))
}

fn renderer_id() -> Id {
    Id::unique("pitch renderer")
}
