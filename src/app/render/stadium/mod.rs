//! The 3D view, drawn by the shaders in shaders/stadium/.
//!
//! The ground goes straight to the screen, so that egui can draw on the grass. All that stands on it is drawn into a
//! picture with depth, which is then laid on top.

mod depth_target;
mod detail;
mod mesh;
mod part;
mod scenery;

use std::time::Duration;

use egui::{Color32, Pos2, Rect};
use glam::{Mat3, Mat4, Vec2, Vec3, Vec4, vec2, vec3};

use self::depth_target::{DepthTarget, Pass};
use self::detail::Detail;
use self::mesh::{Attribute, Mesh};
pub use self::part::{Marking, Part, Shape};
pub use self::scenery::{NET, stand_height};
use super::canvas::{Canvas, Uniforms, rgb};
use super::gl::{Program, Texture};
use super::glyphs;
use crate::app::theme;
use crate::engine::pitch;

/// A unit vector towards the light.
const LIGHT: Vec3 = vec3(-0.48, -0.36, 0.8);

pub struct Ground {
    /// From OpenGL's device coordinates to a place on the grass, with one over its depth as the third part.
    pub to_ground: Mat3,
    pub eye_height: f32,
}

/// All that stands on the ground.
pub struct Stadium {
    /// From metres to clip space.
    pub camera: Mat4,
    pub eye: Vec3,
    pub parts: Vec<Part>,
    /// Each side's two colours.
    pub colours: [[Color32; 2]; 2],
    /// How much each side's supporters are cheering, 0–1.
    pub cheering: [f32; 2],
    /// In seconds; it may wrap at any whole number.
    pub time: f32,
    pub net: Net,
}

/// What the ball is doing to a net.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Net {
    pub ball: Vec3,
    /// How far the ball is through the net at rest.
    pub push: Vec3,
    /// Where it last struck the net, how many seconds ago, and the height in metres of the ripple that it made.
    pub impact: Vec3,
    pub age: f32,
    pub ripple: f32,
}

pub struct StadiumRenderer {
    ground: Program,
    copy: Program,
    /// With a mesh for each shape.
    parts: (Program, [Mesh; 2]),
    shadows: (Program, [Mesh; 2]),
    concrete: (Program, Mesh),
    crowd: (Program, Mesh),
    boards: (Program, Mesh),
    nets: (Program, Mesh),
    target: DepthTarget,
    detail: Detail,
    /// Whether it has been drawn since the last frame's time was noted.
    was_drawn: bool,
}

macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!("../../../../shaders/stadium/", $name))
    };
}

impl StadiumRenderer {
    pub fn new(gl: &glow::Context) -> Result<Self, String> {
        let instanced = |fragment, [prism_sides, sphere_sides]: [u16; 2]| -> Result<_, String> {
            let mesh = |shape: Shape, sides| Mesh::new(gl, &shape.triangles(sides), Part::ATTRIBUTES);
            let meshes = [mesh(Shape::Prism, prism_sides)?, mesh(Shape::Sphere, sphere_sides)?];
            Ok((Program::with_vertices(gl, shader!("part.vert"), fragment)?, meshes))
        };
        let fixed = |vertex, fragment, triangles| -> Result<_, String> {
            Ok((Program::with_vertices(gl, vertex, fragment)?, Mesh::new(gl, &triangles, 0)?))
        };
        Ok(Self {
            ground: Program::new(gl, shader!("ground.frag"))?,
            copy: Program::new(gl, shader!("copy.frag"))?,
            parts: instanced(shader!("part.frag"), [8, 10])?,
            shadows: instanced(shader!("shadow.frag"), [4, 6])?,
            concrete: fixed(shader!("scenery.vert"), shader!("concrete.frag"), scenery::concrete())?,
            crowd: fixed(shader!("crowd.vert"), shader!("crowd.frag"), scenery::crowd())?,
            boards: fixed(shader!("scenery.vert"), shader!("boards.frag"), scenery::boards())?,
            nets: fixed(shader!("net.vert"), shader!("net.frag"), scenery::nets())?,
            target: DepthTarget::new(gl)?,
            detail: Detail::default(),
            was_drawn: false,
        })
    }

    pub fn note_frame_time(&mut self, frame_time: Duration) {
        if std::mem::take(&mut self.was_drawn) {
            self.detail.note(frame_time);
        }
    }

    pub fn draw_ground(&self, canvas: &Canvas, ground: &Ground) {
        let to_ground = ground.to_ground * Mat3::from_scale(vec2(2.0, -2.0) / Vec2::from(canvas.size));
        let uniforms: Uniforms = &[
            ("u_to_ground", &to_ground.to_cols_array()),
            ("u_eye_height", &[ground.eye_height]),
            ("u_pitch", &[pitch::HALF_LENGTH, pitch::HALF_WIDTH]),
            ("u_boards", &scenery::BOARDS.to_array()),
            ("u_penalty_area", &[pitch::PENALTY_AREA_DEPTH, pitch::PENALTY_AREA_HALF_WIDTH]),
            ("u_goal_area", &[pitch::GOAL_AREA_DEPTH, pitch::GOAL_AREA_HALF_WIDTH]),
            ("u_spot", &[pitch::PENALTY_SPOT]),
            ("u_circle", &[pitch::CIRCLE_RADIUS]),
            ("u_chalk", &rgb(theme::CHALK)),
        ];
        fill_the_view(canvas, &self.ground, uniforms);
    }

    pub fn draw(&mut self, canvas: &Canvas, glyphs: &Texture, stadium: &Stadium) -> Result<(), String> {
        let (gl, size) = (canvas.gl, canvas.size.map(|side| (side * self.detail.scale()).ceil().max(1.0) as i32));
        let camera = ("u_camera", &stadium.camera.to_cols_array()[..]);
        let cell = ("u_cell", &glyphs::CELLS[..]);
        let concrete = ("u_concrete", &scenery::CONCRETE.to_array()[..]);
        let [shirts, seconds] = [0, 1].map(|nth| stadium.colours.map(|colours| rgb(colours[nth])));
        let shirts = ("u_shirts[0]", shirts.as_flattened());
        let fixed = |(program, mesh): &(Program, Mesh), uniforms: Uniforms| {
            program.apply(gl, uniforms.iter().copied());
            mesh.draw(gl, &[]);
        };
        let instanced = |(program, meshes): &(Program, [Mesh; 2]), uniforms: Uniforms, wanted: fn(&Part) -> bool| {
            program.apply(gl, uniforms.iter().copied());
            for (mesh, shape) in meshes.iter().zip(Shape::BOTH) {
                let parts = stadium.parts.iter().filter(|part| part.shape == shape && wanted(part));
                mesh.draw(gl, &parts.flat_map(Part::attributes).collect::<Vec<Attribute>>());
            }
        };
        self.was_drawn = true;
        self.target.fill(gl, size, self.detail.samples(), || {
            glyphs.bind(gl);
            Pass::Shadows.begin(gl);
            let onto_the_grass = Mat4::from_cols(Vec4::X, Vec4::Y, (-LIGHT / LIGHT.z).with_z(0.0).extend(0.0), Vec4::W);
            let flattened = (stadium.camera * onto_the_grass).to_cols_array();
            instanced(&self.shadows, &[("u_camera", &flattened)], |part| {
                !matches!(part.marking, Some((Marking::Ball, _)))
            });
            Pass::Solids.begin(gl);
            instanced(&self.parts, &[camera, cell, ("u_light", &LIGHT.to_array())], |_| true);
            Pass::Sheets.begin(gl);
            fixed(&self.boards, &[camera, cell, shirts, concrete, ("u_accent", &rgb(theme::ACCENT))]);
            let (cheering, time) = (("u_cheering", &stadium.cheering[..]), ("u_time", &[stadium.time][..]));
            let (eye, rise) = (("u_eye", &stadium.eye.to_array()[..]), ("u_rise", &[scenery::ROW.y][..]));
            fixed(
                &self.crowd,
                &[camera, shirts, concrete, ("u_seconds[0]", seconds.as_flattened()), cheering, time, eye, rise],
            );
            fixed(&self.concrete, &[camera]);
            Pass::Translucent.begin(gl);
            let Net { ball, push, impact, age, ripple } = stadium.net;
            let (ball, push, impact) = (ball.to_array(), push.to_array(), impact.extend(age).to_array());
            fixed(
                &self.nets,
                &[camera, ("u_ball", &ball), ("u_push", &push), ("u_impact", &impact), ("u_ripple", &[ripple])],
            );
        })?;
        fill_the_view(canvas, &self.copy, &[]);
        Ok(())
    }
}

fn fill_the_view(canvas: &Canvas, program: &Program, uniforms: Uniforms) {
    let view = Rect::from_min_size(Pos2::ZERO, canvas.size.into());
    let corner: Uniforms = &[("u_corner", &[f32::from(theme::CARD_RADIUS) * canvas.scale])];
    canvas.draw(program, view.center(), view, &[corner, uniforms].concat());
}
