//! egui in the window: input in, frames out, and when the next is due.

use std::sync::Arc;
use std::time::{Duration, Instant};

use egui::{Ui, ViewportCommand, ViewportId};
use egui_glow::egui_winit;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, EventLoopProxy};

use super::Repaint;
use super::surface::Surface;
use super::zoom::Zoom;
use crate::app::{AppError, render, theme, widgets};

pub struct Viewport {
    ctx: egui::Context,
    input: egui_winit::State,
    painter: egui_glow::Painter,
    surface: Surface,
    /// The least time between frames, for a driver that does not wait for the screen.
    frame_time: Duration,
    last_frame: Instant,
    next_frame: Option<Instant>,
    zoom: Zoom,
    hidden: bool,
    told_to_close: bool,
}

impl Viewport {
    pub fn open(event_loop: &ActiveEventLoop, proxy: EventLoopProxy<Repaint>) -> Result<Self, AppError> {
        let (surface, gl) = Surface::open(event_loop)?;
        let (ctx, gl) = (egui::Context::default(), Arc::new(gl));
        theme::install(&ctx);
        if surface.is_wayland() {
            // winit has no file drop there.
            widgets::refuse_dropped_files(&ctx);
        }
        render::install(&ctx, &gl).map_err(AppError::Graphics)?;
        let painter =
            egui_glow::Painter::new(gl, "", None, false).map_err(|error| AppError::Graphics(error.to_string()))?;
        ctx.set_request_repaint_callback(move |request| {
            if let Some(at) = Instant::now().checked_add(request.delay) {
                // It fails only once the event loop has ended.
                proxy.send_event(Repaint { at, pass: request.current_cumulative_pass_nr }).ok();
            }
        });
        let window = surface.window();
        let (scale, texture_side) = (window.scale_factor() as f32, painter.max_texture_side());
        let input =
            egui_winit::State::new(ctx.clone(), ViewportId::ROOT, window, Some(scale), None, Some(texture_side));
        let millihertz = window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        // A little short of the screen's own time, so that a driver that does wait misses no refresh.
        let frame_time = Duration::from_secs(950) / millihertz.unwrap_or(0).max(60_000);
        let now = Instant::now();
        Ok(Self {
            ctx,
            input,
            painter,
            surface,
            frame_time,
            last_frame: now,
            next_frame: Some(now),
            zoom: Zoom::default(),
            hidden: false,
            told_to_close: false,
        })
    }

    pub fn handle(&mut self, event: &WindowEvent) {
        if let WindowEvent::Occluded(hidden) = event {
            self.hidden = *hidden;
        }
        if self.input.on_window_event(self.surface.window(), event).repaint {
            self.paint_by(Instant::now());
        }
    }

    pub fn schedule_repaint(&mut self, repaint: &Repaint) {
        if repaint.pass + 1 >= self.ctx.cumulative_pass_nr_for(ViewportId::ROOT) {
            self.paint_by(repaint.at);
        }
    }

    /// Asks the window system for a frame if one is due, and otherwise says when one will be.
    pub fn redraw_if_due(&mut self) -> Option<Instant> {
        let due = self.next_frame.filter(|_| !self.hidden)?.max(self.last_frame + self.frame_time);
        if due > Instant::now() {
            return Some(due);
        }
        self.next_frame = None;
        self.surface.window().request_redraw();
        None
    }

    pub fn paint(&mut self, mut show: impl FnMut(&mut Ui)) -> Result<(), AppError> {
        (self.last_frame, self.next_frame) = (Instant::now(), None);
        let window = self.surface.window();
        let points = window.inner_size().to_logical::<f32>(window.scale_factor());
        let mut output = self.ctx.run_ui(self.input.take_egui_input(window), |ui| {
            self.zoom.update(ui, egui::vec2(points.width, points.height));
            show(ui);
        });
        self.input.handle_platform_output(window, output.platform_output);
        let root = output.viewport_output.remove(&ViewportId::ROOT);
        self.told_to_close |= root.as_ref().is_some_and(|root| root.commands.contains(&ViewportCommand::Close));
        if let Some(at) = root.and_then(|root| Instant::now().checked_add(root.repaint_delay)) {
            self.paint_by(at);
        }

        let (size, scale) = (self.surface.fit_to_window(), output.pixels_per_point);
        let primitives = self.ctx.tessellate(output.shapes, scale);
        self.painter.clear(size, theme::BACKGROUND.to_normalized_gamma_f32());
        self.painter.paint_and_update_textures(size, scale, &primitives, &mut output.textures_delta);
        let presented = self.surface.present();
        render::note_frame_time(&self.ctx, self.last_frame.elapsed());
        presented
    }

    /// Whether a screen has sent [`ViewportCommand::Close`] since this was last asked.
    pub fn was_told_to_close(&mut self) -> bool {
        std::mem::take(&mut self.told_to_close)
    }

    fn paint_by(&mut self, at: Instant) {
        self.next_frame = Some(self.next_frame.map_or(at, |earlier| earlier.min(at)));
    }
}

impl Drop for Viewport {
    fn drop(&mut self) {
        self.painter.destroy();
    }
}
