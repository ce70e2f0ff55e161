//! An OpenGL context that draws into memory, with no window and no display.
#![expect(unsafe_code, reason = "the OpenGL boundary")]

use std::any::Any;
use std::error::Error;
use std::sync::Arc;

use glow::HasContext;
use touchline_text::t;

/// It is current on the thread that opened it, and cannot leave that thread.
pub struct Offscreen {
    pub gl: Arc<glow::Context>,
    colour: glow::Renderbuffer,
    size: [u32; 2],
    _context: Box<dyn Any>,
}

impl Offscreen {
    pub fn open() -> Result<Self, Box<dyn Error>> {
        let (context, gl) = connect()?;
        // SAFETY: the context was made current just above, and made both objects.
        let colour = unsafe {
            let colour = gl.create_renderbuffer()?;
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(colour));
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(gl.create_framebuffer()?));
            gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, glow::COLOR_ATTACHMENT0, glow::RENDERBUFFER, Some(colour));
            colour
        };
        Ok(Self { gl: Arc::new(gl), colour, size: [0; 2], _context: context })
    }

    /// In pixels. Says whether the driver can draw at that size.
    pub fn resize(&mut self, size: [u32; 2]) -> bool {
        // SAFETY: the context is current, and made the buffer.
        unsafe {
            if std::mem::replace(&mut self.size, size) != size {
                self.gl.bind_renderbuffer(glow::RENDERBUFFER, Some(self.colour));
                self.gl.renderbuffer_storage(glow::RENDERBUFFER, glow::RGBA8, size[0] as i32, size[1] as i32);
            }
            self.gl.check_framebuffer_status(glow::FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE
        }
    }
}

#[cfg(not(target_vendor = "apple"))]
fn connect() -> Result<(Box<dyn Any>, glow::Context), Box<dyn Error>> {
    use glutin::api::egl::device::Device;
    use glutin::api::egl::display::Display;
    use glutin::config::{ConfigSurfaceTypes, ConfigTemplateBuilder};
    use glutin::context::{ContextApi, ContextAttributesBuilder, Version};
    use glutin::prelude::*;

    let on = |device: &Device| -> Result<_, Box<dyn Error>> {
        // SAFETY: no handle of a window or a display is given, so none can dangle.
        unsafe {
            let display = Display::with_device(device, None)?;
            let template = ConfigTemplateBuilder::new().with_surface_type(ConfigSurfaceTypes::empty()).build();
            let config = display.find_configs(template)?.next().ok_or(t!("app-no-pixel-format"))?;
            let create = |api| {
                display.create_context(&config, &ContextAttributesBuilder::new().with_context_api(api).build(None))
            };
            let context = create(ContextApi::OpenGl(Some(Version::new(3, 3))))
                .or_else(|_| create(ContextApi::Gles(Some(Version::new(3, 0)))))?
                .make_current_surfaceless()?;
            let gl = glow::Context::from_loader_function_cstr(|name| display.get_proc_address(name));
            Ok((Box::new(context) as Box<dyn Any>, gl))
        }
    };
    let mut found = Err(t!("app-no-egl-device").into());
    for device in Device::query_devices()? {
        found = found.or_else(|_| on(&device));
    }
    found
}

#[cfg(target_vendor = "apple")]
fn connect() -> Result<(Box<dyn Any>, glow::Context), Box<dyn Error>> {
    Err(t!("app-system-without-egl").into())
}
