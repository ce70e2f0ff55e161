//! A picture with a depth buffer, which the window does not have.
#![expect(unsafe_code, reason = "the OpenGL boundary")]

use glow::HasContext;
use touchline_text::t;

/// How the next draws meet what is there.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pass {
    /// They replace it, whatever its depth.
    Shadows,
    /// They replace what is behind them, and show both faces.
    Sheets,
    /// The same, for closed shapes.
    Solids,
    /// They are blended over what is behind them.
    Translucent,
}

pub struct DepthTarget {
    /// With its colour and its depth.
    drawn: (glow::Framebuffer, [glow::Renderbuffer; 2]),
    resolved: (glow::Framebuffer, glow::Texture),
    /// Its size, and the samples in a pixel.
    format: ([i32; 2], i32),
}

impl DepthTarget {
    pub fn new(gl: &glow::Context) -> Result<Self, String> {
        // SAFETY: the context is current.
        unsafe {
            let drawn = (gl.create_framebuffer()?, [gl.create_renderbuffer()?, gl.create_renderbuffer()?]);
            Ok(Self { drawn, resolved: (gl.create_framebuffer()?, gl.create_texture()?), format: Default::default() })
        }
    }

    /// Clears it, and lets `draw` fill it. Then egui's state is back, and the picture is the texture in use.
    pub fn fill(
        &mut self,
        gl: &glow::Context,
        size: [i32; 2],
        samples: i32,
        draw: impl FnOnce(),
    ) -> Result<(), String> {
        let ([width, height], mut viewport) = (size, [0; 4]);
        // SAFETY: the context is current and made these objects, and a viewport is four numbers.
        unsafe {
            let screen = gl.get_parameter_framebuffer(glow::DRAW_FRAMEBUFFER_BINDING);
            gl.get_parameter_i32_slice(glow::VIEWPORT, &mut viewport);
            if std::mem::replace(&mut self.format, (size, samples)) != (size, samples) {
                self.allocate(gl);
            }
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.drawn.0));
            let is_complete = gl.check_framebuffer_status(glow::FRAMEBUFFER) == glow::FRAMEBUFFER_COMPLETE;
            if is_complete {
                gl.disable(glow::SCISSOR_TEST);
                gl.viewport(0, 0, width, height);
                gl.clear_color(0.0, 0.0, 0.0, 0.0);
                gl.clear(glow::COLOR_BUFFER_BIT | glow::DEPTH_BUFFER_BIT);
                draw();
                if samples > 0 {
                    gl.bind_framebuffer(glow::DRAW_FRAMEBUFFER, Some(self.resolved.0));
                    gl.blit_framebuffer(
                        0,
                        0,
                        width,
                        height,
                        0,
                        0,
                        width,
                        height,
                        glow::COLOR_BUFFER_BIT,
                        glow::NEAREST,
                    );
                }
            }
            gl.bind_framebuffer(glow::FRAMEBUFFER, screen);
            gl.viewport(viewport[0], viewport[1], viewport[2], viewport[3]);
            gl.bind_texture(glow::TEXTURE_2D, Some(self.resolved.1));
            gl.depth_mask(true);
            [glow::DEPTH_TEST, glow::CULL_FACE].into_iter().for_each(|state| gl.disable(state));
            [glow::SCISSOR_TEST, glow::BLEND].into_iter().for_each(|state| gl.enable(state));
            is_complete.then_some(()).ok_or_else(|| t!("app-no-depth-buffer", width, height))
        }
    }

    fn allocate(&self, gl: &glow::Context) {
        let (([width, height], samples), [colour, depth]) = (self.format, self.drawn.1);
        // SAFETY: the context is current and made these objects, and the texture is given no pixels to read.
        unsafe {
            gl.bind_texture(glow::TEXTURE_2D, Some(self.resolved.1));
            let (format, none) = (glow::RGBA8 as i32, glow::PixelUnpackData::Slice(None));
            gl.tex_image_2d(glow::TEXTURE_2D, 0, format, width, height, 0, glow::RGBA, glow::UNSIGNED_BYTE, none);
            for (name, value) in [
                (glow::TEXTURE_MIN_FILTER, glow::LINEAR),
                (glow::TEXTURE_MAG_FILTER, glow::LINEAR),
                (glow::TEXTURE_WRAP_S, glow::CLAMP_TO_EDGE),
                (glow::TEXTURE_WRAP_T, glow::CLAMP_TO_EDGE),
            ] {
                gl.tex_parameter_i32(glow::TEXTURE_2D, name, value as i32);
            }
            for framebuffer in [self.resolved.0, self.drawn.0] {
                gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
                let texture = Some(self.resolved.1);
                gl.framebuffer_texture_2d(glow::FRAMEBUFFER, glow::COLOR_ATTACHMENT0, glow::TEXTURE_2D, texture, 0);
            }
            let attach = |buffer, format, attachment| {
                gl.bind_renderbuffer(glow::RENDERBUFFER, Some(buffer));
                gl.renderbuffer_storage_multisample(glow::RENDERBUFFER, samples, format, width, height);
                gl.framebuffer_renderbuffer(glow::FRAMEBUFFER, attachment, glow::RENDERBUFFER, Some(buffer));
            };
            attach(depth, glow::DEPTH_COMPONENT24, glow::DEPTH_ATTACHMENT);
            // With one sample a pixel it is drawn straight into the texture.
            if samples > 0 {
                attach(colour, glow::RGBA8, glow::COLOR_ATTACHMENT0);
            }
        }
    }
}

impl Pass {
    pub fn begin(self, gl: &glow::Context) {
        let states = [
            (glow::DEPTH_TEST, self != Self::Shadows),
            (glow::CULL_FACE, matches!(self, Self::Shadows | Self::Solids)),
            (glow::BLEND, self == Self::Translucent),
        ];
        // SAFETY: the context is current.
        unsafe {
            states.into_iter().for_each(|(state, is_on)| if is_on { gl.enable(state) } else { gl.disable(state) });
            gl.depth_mask(self != Self::Translucent);
        }
    }
}
