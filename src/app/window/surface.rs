//! A window with a current OpenGL context.
#![expect(unsafe_code, reason = "the OpenGL boundary")]

use std::error::Error;
use std::num::NonZeroU32;
use std::panic::{self, AssertUnwindSafe};

use glow::HasContext;
use glutin::config::{ColorBufferType, Config, ConfigTemplateBuilder};
use glutin::context::{ContextApi, ContextAttributesBuilder, PossiblyCurrentContext, Version};
use glutin::display::GetGlDisplay;
use glutin::prelude::*;
use glutin::surface::{SwapInterval, WindowSurface};
use glutin_winit::{DisplayBuilder, GlWindow};
use touchline_text::t;
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;
use winit::monitor::MonitorHandle;
use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use winit::window::{Theme, Window};

use crate::app::AppError;

const OPENING_SIZE: [f32; 2] = [1280.0, 800.0];
/// What is left of a screen of 960 × 540 points.
const LEAST_SIZE: [f32; 2] = [736.0, 460.0];
/// Room for a title bar and a task bar on a small screen.
const BARS: f32 = 80.0;

/// The fields drop in this order, so the window outlives what draws on it.
pub struct Surface {
    context: PossiblyCurrentContext,
    surface: glutin::surface::Surface<WindowSurface>,
    window: Window,
    size: PhysicalSize<u32>,
}

impl Surface {
    pub fn open(event_loop: &ActiveEventLoop) -> Result<(Self, glow::Context), AppError> {
        Self::try_open(event_loop).map_err(|error| AppError::Graphics(error.to_string()))
    }

    fn try_open(event_loop: &ActiveEventLoop) -> Result<(Self, glow::Context), Box<dyn Error>> {
        let (window, config) = open_window(event_loop)?;
        let (display, handle) = (config.display(), window.window_handle()?.as_raw());
        let create = |api| {
            let attributes = ContextAttributesBuilder::new().with_context_api(api).build(Some(handle));
            // SAFETY: the handle is the window's, which outlives the context.
            unsafe { display.create_context(&config, &attributes) }
        };
        let context = create(ContextApi::OpenGl(Some(Version::new(3, 3))))
            .or_else(|_| create(ContextApi::Gles(Some(Version::new(3, 0)))))?;
        let attributes = window.build_surface_attributes(Default::default())?;
        // SAFETY: the attributes hold the window's handle, and the window outlives the surface.
        let surface = unsafe { display.create_window_surface(&config, &attributes)? };
        let context = context.make_current(&surface)?;

        // On Wayland a swap that waits would block while the window is hidden, and winit paces frames itself.
        let interval = if is_wayland(&window) { SwapInterval::DontWait } else { SwapInterval::Wait(NonZeroU32::MIN) };
        // Some drivers offer no choice, and the event loop limits the rate anyway.
        surface.set_swap_interval(&context, interval).ok();

        // SAFETY: the context was made current just above, and the addresses are its own display's.
        let gl = unsafe { glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name)) };
        // Windows without a driver gives OpenGL 1.1 whatever is asked for, and the first newer call would panic.
        let version = gl.version();
        if (version.major, version.minor) < if version.is_embedded { (3, 0) } else { (3, 3) } {
            return Err(t!("app-driver-too-old", major = version.major, minor = version.minor).into());
        }
        Ok((Self { context, surface, size: window.inner_size(), window }, gl))
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    pub fn is_wayland(&self) -> bool {
        is_wayland(&self.window)
    }

    /// Follows the window's size, and gives it in pixels.
    pub fn fit_to_window(&mut self) -> [u32; 2] {
        if self.size != self.window.inner_size() {
            self.size = self.window.inner_size();
            self.window.resize_surface(&self.surface, &self.context);
        }
        self.size.into()
    }

    pub fn present(&self) -> Result<(), AppError> {
        self.window.pre_present_notify();
        self.surface.swap_buffers(&self.context).map_err(|error| AppError::Window(error.to_string()))
    }
}

fn is_wayland(window: &Window) -> bool {
    window.window_handle().is_ok_and(|handle| matches!(handle.as_raw(), RawWindowHandle::Wayland(_)))
}

fn open_window(event_loop: &ActiveEventLoop) -> Result<(Window, Config), Box<dyn Error>> {
    let points = |monitor: MonitorHandle| monitor.size().to_logical::<f32>(monitor.scale_factor());
    // Wayland names no primary monitor, and may open the window on any.
    let smallest = || event_loop.available_monitors().map(points).min_by(|a, b| a.height.total_cmp(&b.height));
    let screen = event_loop.primary_monitor().map(points).or_else(smallest);
    let room =
        screen.map_or(OPENING_SIZE, |size| [size.width, size.height - if size.height < 800.0 { BARS } else { 0.0 }]);
    let size = [0, 1].map(|axis| room[axis].clamp(LEAST_SIZE[axis], OPENING_SIZE[axis]));
    let attributes = Window::default_attributes()
        .with_title("Touchline")
        .with_theme(Some(Theme::Dark))
        .with_inner_size(LogicalSize::<f32>::from(size))
        .with_min_inner_size(LogicalSize::<f32>::from(LEAST_SIZE));
    // By this a desktop finds the window's entry and icon, on X11 and on Wayland alike.
    #[cfg(target_os = "linux")]
    let attributes = winit::platform::x11::WindowAttributesExtX11::with_name(attributes, "touchline", "touchline");
    let template = ConfigTemplateBuilder::new().with_alpha_size(0).with_depth_size(0).with_stencil_size(0);
    // Multisampling triples a software renderer's work, and the shaders smooth their own edges.
    // glutin gives a picker no way to decline an empty list but to unwind, which prints nothing.
    // Some compositors show a window of 10-bit colour as blank.
    let has_8_bits =
        |config: &Config| matches!(config.color_buffer_type(), Some(ColorBufferType::Rgb { r_size: 8, .. }));
    let plainest = |configs: Box<dyn Iterator<Item = Config> + '_>| {
        configs
            .min_by_key(|config| (config.num_samples(), !has_8_bits(config)))
            .unwrap_or_else(|| panic::resume_unwind(Box::new(())))
    };
    let builder = DisplayBuilder::new().with_window_attributes(Some(attributes));
    let built = panic::catch_unwind(AssertUnwindSafe(|| builder.build(event_loop, template, plainest)));
    let (window, config) = built.map_err(|_| t!("app-no-pixel-format"))??;
    Ok((window.ok_or(t!("app-no-window"))?, config))
}
