//! The native window and its event loop, which sleeps until something needs painting.

#[cfg(target_os = "linux")]
mod linux;
mod surface;
mod viewport;
mod zoom;

use std::time::Instant;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::window::WindowId;

use self::viewport::Viewport;
use super::{AppError, Contents};

/// egui wants a frame at this moment, unless another has been painted since the pass that asked.
struct Repaint {
    at: Instant,
    pass: u64,
}

/// Shows the contents until the window is closed, and gives whether they were the shell by then. They are made only
/// once there is a window to show them in.
pub(super) fn run(make_contents: impl FnOnce() -> Contents) -> Result<bool, AppError> {
    let event_loop = event_loop()?;
    let mut app = App {
        make_contents: Some(make_contents),
        proxy: event_loop.create_proxy(),
        open: None,
        failure: None,
        had_shell: false,
    };
    let ended = event_loop.run_app(&mut app);
    app.failure.map_or(ended.map(|()| app.had_shell).map_err(|error| AppError::Window(error.to_string())), Err)
}

#[cfg(target_os = "linux")]
use linux::event_loop;

#[cfg(not(target_os = "linux"))]
fn event_loop() -> Result<winit::event_loop::EventLoop<Repaint>, AppError> {
    winit::event_loop::EventLoop::with_user_event().build().map_err(|error| AppError::NoDisplay(error.to_string()))
}

struct App<F> {
    make_contents: Option<F>,
    proxy: EventLoopProxy<Repaint>,
    open: Option<(Viewport, Contents)>,
    had_shell: bool,
    failure: Option<AppError>,
}

impl<F: FnOnce() -> Contents> ApplicationHandler<Repaint> for App<F> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let Some(make_contents) = self.make_contents.take() else { return };
        match Viewport::open(event_loop, self.proxy.clone()) {
            Ok(viewport) => self.open = Some((viewport, make_contents())),
            Err(error) => {
                self.failure = Some(error);
                event_loop.exit();
            }
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let Some((viewport, contents)) = &mut self.open else { return };
        match event {
            WindowEvent::RedrawRequested => {
                self.failure = self.failure.take().or(viewport.paint(|ui| contents.show(ui)).err());
                // One screen has agreed, but another may still object.
                if self.failure.is_some() || (viewport.was_told_to_close() && contents.may_close()) {
                    event_loop.exit();
                }
                return;
            }
            WindowEvent::CloseRequested if contents.may_close() => event_loop.exit(),
            WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::Focused(true) => contents.shell().into_iter().for_each(|shell| shell.refresh()),
            _ => {}
        }
        viewport.handle(&event);
    }

    fn user_event(&mut self, _: &ActiveEventLoop, repaint: Repaint) {
        if let Some((viewport, _)) = &mut self.open {
            viewport.schedule_repaint(&repaint);
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let next_frame = self.open.as_mut().and_then(|(viewport, _)| viewport.redraw_if_due());
        event_loop.set_control_flow(next_frame.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The window must go before the display's connection does.
        self.had_shell |= self.open.take().is_some_and(|(_, mut contents)| contents.shell().is_some());
    }
}
