//! Drawing the app's own screens and shaders into memory.

use std::io;
use std::sync::Arc;

use egui::{Context, RawInput, Rect, Ui, Vec2, ViewportId, vec2};
use touchline_text::t;

use super::render::{self, Offscreen};
use super::{AppError, theme};

/// The painter goes before the context that it draws with.
pub(crate) struct OffscreenUi {
    /// Input for the next drawing.
    pub(super) events: Vec<egui::Event>,
    pub(super) ctx: Context,
    painter: egui_glow::Painter,
    canvas: Offscreen,
}

impl OffscreenUi {
    pub fn open() -> Result<Self, AppError> {
        let canvas = Offscreen::open().map_err(|error| AppError::Offscreen(error.to_string()))?;
        let ctx = Context::default();
        theme::install(&ctx);
        render::install(&ctx, &canvas.gl).map_err(AppError::Offscreen)?;
        let painter = egui_glow::Painter::new(Arc::clone(&canvas.gl), "", None, false)
            .map_err(|error| AppError::Offscreen(error.to_string()))?;
        Ok(Self { events: Vec::new(), ctx, painter, canvas })
    }

    /// Why the 3D view cannot be drawn, if it cannot.
    pub fn stadium_failure(&self) -> Option<String> {
        render::stadium_failure(&self.ctx)
    }

    /// Shows a screen that is this many points wide, and gives its pixels from the top left.
    pub fn draw(&mut self, pixels: [u32; 2], points_wide: f32, show: impl FnMut(&mut Ui)) -> io::Result<Vec<[u8; 3]>> {
        if !self.canvas.resize(pixels) {
            return Err(io::Error::other(t!("app-picture-too-large")));
        }
        let scale = pixels[0] as f32 / points_wide;
        let size: Vec2 = vec2(points_wide, pixels[1] as f32 / scale);
        let mut input =
            RawInput { screen_rect: Some(Rect::from_min_size(Default::default(), size)), ..RawInput::default() };
        input.events = std::mem::take(&mut self.events);
        input.viewports.entry(ViewportId::ROOT).or_default().native_pixels_per_point = Some(scale);
        let mut output = self.ctx.run_ui(input, show);
        let primitives = self.ctx.tessellate(output.shapes, scale);
        self.painter.clear(pixels, theme::BACKGROUND.to_normalized_gamma_f32());
        self.painter.paint_and_update_textures(pixels, scale, &primitives, &mut output.textures_delta);
        let picture = self.painter.read_screen_rgba(pixels);
        Ok(picture.pixels().iter().map(|pixel| [pixel.r(), pixel.g(), pixel.b()]).collect())
    }
}

impl Drop for OffscreenUi {
    fn drop(&mut self) {
        self.painter.destroy();
    }
}
