//! The few OpenGL calls that the renderer makes.
//!
//! The window makes its one context current before anything here is called, and keeps it so. The
//! objects made here are freed with that context.
#![expect(unsafe_code, reason = "the OpenGL boundary")]

use std::collections::BTreeMap;

use glow::HasContext;
use touchline_text::t;

const COMMON: &str = include_str!("../../../shaders/common.glsl");
const QUAD: &str = include_str!("../../../shaders/quad.vert");

pub struct Program {
    program: glow::Program,
    /// Empty, but a core profile draws nothing without one.
    vertices: glow::VertexArray,
    uniforms: BTreeMap<String, glow::UniformLocation>,
}

impl Program {
    /// For drawing a rectangle.
    pub fn new(gl: &glow::Context, fragment: &str) -> Result<Self, String> {
        Self::with_vertices(gl, QUAD, fragment)
    }

    pub fn with_vertices(gl: &glow::Context, vertex: &str, fragment: &str) -> Result<Self, String> {
        let version = if gl.version().is_embedded { "300 es" } else { "330 core" };
        // SAFETY: the context is current, and every object passed to it was made by it just above.
        unsafe {
            let program = gl.create_program()?;
            for (stage, source) in [(glow::VERTEX_SHADER, vertex), (glow::FRAGMENT_SHADER, fragment)] {
                let shader = gl.create_shader(stage)?;
                gl.shader_source(shader, &format!("#version {version}\n{COMMON}\n#line 1\n{source}"));
                gl.compile_shader(shader);
                if !gl.get_shader_compile_status(shader) {
                    return Err(t!("app-shader-did-not-compile", log = gl.get_shader_info_log(shader).trim()));
                }
                gl.attach_shader(program, shader);
                gl.delete_shader(shader);
            }
            gl.link_program(program);
            if !gl.get_program_link_status(program) {
                return Err(t!("app-shader-did-not-link", log = gl.get_program_info_log(program).trim()));
            }
            let uniforms = (0..gl.get_active_uniforms(program))
                .filter_map(|index| gl.get_active_uniform(program, index))
                .filter_map(|uniform| gl.get_uniform_location(program, &uniform.name).map(|at| (uniform.name, at)))
                .collect();
            Ok(Self { program, vertices: gl.create_vertex_array()?, uniforms })
        }
    }

    /// Sets these uniforms, and draws the rectangle.
    pub fn draw<'a>(&self, gl: &glow::Context, uniforms: impl IntoIterator<Item = (&'a str, &'a [f32])>) {
        self.apply(gl, uniforms);
        // SAFETY: the context is current and made the array, and the draw reads from no buffer.
        unsafe {
            gl.bind_vertex_array(Some(self.vertices));
            gl.draw_arrays(glow::TRIANGLE_STRIP, 0, 4);
        }
    }

    /// Puts it in use with these uniforms: each of one to four floats, two triples, or a square matrix.
    pub fn apply<'a>(&self, gl: &glow::Context, uniforms: impl IntoIterator<Item = (&'a str, &'a [f32])>) {
        // SAFETY: the context is current and made the program, and each call reads only the floats that it is given.
        unsafe {
            gl.use_program(Some(self.program));
            for (name, value) in uniforms {
                let at = self.uniforms.get(name);
                debug_assert!(at.is_some(), "the shader has no uniform {name}");
                match *value {
                    [x] => gl.uniform_1_f32(at, x),
                    [x, y] => gl.uniform_2_f32(at, x, y),
                    [x, y, z] => gl.uniform_3_f32(at, x, y, z),
                    [x, y, z, w] => gl.uniform_4_f32(at, x, y, z, w),
                    _ if value.len() == 6 => gl.uniform_3_f32_slice(at, value),
                    _ if value.len() == 9 => gl.uniform_matrix_3_f32_slice(at, false, value),
                    _ if value.len() == 16 => gl.uniform_matrix_4_f32_slice(at, false, value),
                    _ => debug_assert!(false, "{name} has {} floats", value.len()),
                }
            }
        }
    }
}

/// A texture of one byte a texel, smoothly sampled.
pub struct Texture(glow::Texture);

impl Texture {
    pub fn new(gl: &glow::Context, width: usize, texels: &[u8]) -> Result<Self, String> {
        let (width, height) = (width as i32, (texels.len() / width) as i32);
        // SAFETY: the context is current, and with rows packed it reads width × height bytes, which
        // is no more than `texels` holds.
        unsafe {
            let texture = gl.create_texture()?;
            gl.bind_texture(glow::TEXTURE_2D, Some(texture));
            for filter in [glow::TEXTURE_MIN_FILTER, glow::TEXTURE_MAG_FILTER] {
                gl.tex_parameter_i32(glow::TEXTURE_2D, filter, glow::LINEAR as i32);
            }
            gl.pixel_store_i32(glow::UNPACK_ALIGNMENT, 1);
            let data = glow::PixelUnpackData::Slice(Some(texels));
            gl.tex_image_2d(
                glow::TEXTURE_2D,
                0,
                glow::R8 as i32,
                width,
                height,
                0,
                glow::RED,
                glow::UNSIGNED_BYTE,
                data,
            );
            Ok(Self(texture))
        }
    }

    /// Makes it the texture that a shader's one sampler reads.
    pub fn bind(&self, gl: &glow::Context) {
        // SAFETY: the context is current, and made this texture.
        unsafe {
            gl.active_texture(glow::TEXTURE0);
            gl.bind_texture(glow::TEXTURE_2D, Some(self.0));
        }
    }
}
