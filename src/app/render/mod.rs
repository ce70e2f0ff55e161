//! The pitch, the players and the ball, drawn by the shaders in shaders/.
//!
//! Every shape is one rectangle whose fragment shader knows the distance to the shape's edge, so it
//! is smooth at any scale without multisampling.

mod digits;
mod gl;
mod offscreen;
mod renderer;

use std::sync::Arc;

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
    let Some(renderer) = ui.data(|data| data.get_temp::<Arc<Renderer>>(renderer_id())) else { return };
    let callback = egui_glow::CallbackFn::new(move |info, painter| renderer.draw(painter.gl(), &info, &layer));
    ui.painter().add(PaintCallback { rect: view, callback: Arc::new(callback) });
}

fn renderer_id() -> Id {
    Id::unique("pitch renderer")
}
