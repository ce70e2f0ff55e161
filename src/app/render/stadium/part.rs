//! The two shapes from which the figures, the goals and the ball are made.

use std::f32::consts::{PI, TAU};

use egui::Color32;
use glam::{Affine3A, Quat, Vec2, Vec3, vec3};

use super::mesh::{Attribute, Triangles};
use crate::app::render::canvas::rgb;
use crate::club::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Along z.
    Prism,
    Sphere,
}

/// Where a part has its second colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Kit(Pattern),
    Eyes,
    /// The ball casts no shadow here, since its shadow is straight below it.
    Ball,
}

#[derive(Clone, Copy, Debug)]
pub struct Part {
    pub shape: Shape,
    /// From the cube between -1 and 1, whose front is +x, to metres.
    pub transform: Affine3A,
    pub colour: Color32,
    /// Its width at the top, as a share of that at the bottom.
    pub taper: f32,
    pub marking: Option<(Marking, Color32)>,
    /// On its back.
    pub number: Option<(u8, Color32)>,
}

impl Part {
    pub(super) const ATTRIBUTES: usize = 6;

    pub fn new(shape: Shape, centre: Vec3, rotation: Quat, half_size: Vec3, colour: Color32) -> Self {
        let transform = Affine3A::from_scale_rotation_translation(half_size, rotation, centre);
        Self { shape, transform, colour, taper: 1.0, marking: None, number: None }
    }

    /// A prism between two points, with a radius at each.
    pub fn rod(from: Vec3, to: Vec3, radii: [f32; 2], colour: Color32) -> Self {
        let rotation = Quat::from_rotation_arc(Vec3::Z, (to - from).normalize_or(Vec3::Z));
        let half_size = vec3(radii[0], radii[0], from.distance(to) / 2.0);
        Self { taper: radii[1] / radii[0], ..Self::new(Shape::Prism, from.midpoint(to), rotation, half_size, colour) }
    }

    pub(super) fn attributes(&self) -> [Attribute; Self::ATTRIBUTES] {
        let with = |colour, fourth| Vec3::from(rgb(colour)).extend(fourth).to_array();
        let rows = glam::Mat4::from(self.transform).transpose().to_cols_array_2d();
        let second = self.marking.map_or([0.0; 4], |(marking, colour)| match marking {
            Marking::Kit(pattern) => with(colour, f32::from(pattern as u8)),
            Marking::Eyes => with(colour, 4.0),
            Marking::Ball => with(colour, 5.0),
        });
        let ink = self.number.map_or([-1.0; 4], |(number, colour)| with(colour, f32::from(number)));
        [rows[0], rows[1], rows[2], with(self.colour, self.taper), second, ink]
    }
}

impl Shape {
    pub(super) const BOTH: [Self; 2] = [Self::Prism, Self::Sphere];

    /// A shadow needs fewer sides than what casts it.
    pub(super) fn triangles(self, sides: u16) -> Triangles<1> {
        // Each ring's radius and height.
        let rings: Vec<(f32, f32)> = match self {
            Self::Prism => vec![(1.0, -1.0), (1.0, 1.0)],
            Self::Sphere => (0..sides / 2)
                .map(|nth| (PI * (f32::from(nth) + 0.5) / f32::from(sides / 2)).sin_cos())
                .map(|(radius, down)| (radius, -down))
                .collect(),
        };
        // A side, not an edge, faces the front, and touches the cube.
        let reach = (PI / f32::from(sides)).cos().recip();
        let corner = |side: u16, (radius, height): (f32, f32)| {
            let around = Vec2::from_angle(TAU * (f32::from(side % sides) + 0.5) / f32::from(sides)) * radius * reach;
            [[around.x, around.y, height, 1.0]]
        };
        let mut triangles = Triangles::default();
        triangles.grid([sides, rings.len() as u16 - 1], |side, ring| corner(side, rings[usize::from(ring)]));
        triangles.polygon((0..sides).rev().map(|side| corner(side, rings[0])));
        triangles.polygon((0..sides).map(|side| corner(side, rings[rings.len() - 1])));
        triangles
    }
}
