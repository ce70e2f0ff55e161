//! A pose, dressed: the parts that a figure is drawn with.

use egui::Color32;
use glam::{Quat, Vec3, vec3};

use super::pose::{HEAD_RADIUS, Pose};
use crate::app::render::stadium::{Marking, Part, Shape};
use crate::app::theme::hex;
use crate::app::widgets::Strip;

const SKINS: [Color32; 5] = [hex(0xf3cfb0), hex(0xe6b48c), hex(0xc98f62), hex(0x9c6640), hex(0x6f462c)];
/// The fair ones go with the lighter skins.
const HAIRS: [Color32; 5] = [hex(0x1d1814), hex(0x33241a), hex(0x5b3a20), hex(0xd2aa5a), hex(0x9a4a22)];
const BOOTS: [Color32; 5] = [hex(0x16191e), hex(0x16191e), hex(0xf4f6f8), hex(0xff7a33), hex(0xe8ff3a)];
const GLOVES: Color32 = hex(0xf4f6f8);
const EYES: Color32 = hex(0x241a14);

pub struct Look {
    pub strip: Strip,
    pub number: Option<u8>,
    /// A keeper has long sleeves and gloves.
    pub keeper: bool,
    /// His width, as a share of the usual for his height.
    pub build: f32,
    /// Picks his skin, hair and boots, of which a team knows nothing.
    pub chance: u64,
}

pub fn add(parts: &mut Vec<Part>, pose: &Pose, look: &Look) {
    let pick = |shift: u8, among: usize| (look.chance >> shift) as usize % among;
    let (strip, tone) = (look.strip, pick(0, SKINS.len()));
    let (skin, boot) = (SKINS[tone], BOOTS[pick(32, BOOTS.len())]);
    let hair = HAIRS[pick(16, if tone < 2 { HAIRS.len() } else { 2 })];
    let (size, wide) = (pose.size, pose.size * look.build);
    let block = |shape, centre, rotation: Quat, half: Vec3, colour| {
        Part::new(shape, centre, rotation, half * vec3(wide, wide, size), colour)
    };
    let rod = |from, to, radii: [f32; 2], colour| Part::rod(from, to, radii.map(|radius| radius * wide), colour);

    parts.push(Part {
        taper: 1.22,
        marking: Some((Marking::Kit(strip.pattern), strip.second)),
        number: look.number.map(|number| (number, strip.number)),
        ..block(Shape::Prism, pose.by_chest(0.0, 0.0, 0.27), pose.chest, vec3(0.105, 0.162, 0.225), strip.shirt)
    });
    let shoulders =
        block(Shape::Prism, pose.by_chest(0.0, 0.0, 0.53), pose.chest, vec3(0.128, 0.198, 0.035), strip.shirt);
    parts.push(Part { taper: 0.5, ..shoulders });
    parts.push(Part {
        taper: 0.9,
        ..block(Shape::Prism, pose.pelvis, pose.hips, vec3(0.115, 0.178, 0.075), strip.shorts)
    });

    let (head, radius) = (pose.head_centre(), HEAD_RADIUS * size);
    parts.push(rod(pose.by_chest(0.0, 0.0, 0.54), head, [0.055, 0.055], skin));
    let face = Part::new(Shape::Sphere, head, pose.head, radius * vec3(0.9, 0.82, 1.0), skin);
    parts.push(Part { marking: Some((Marking::Eyes, EYES)), ..face });
    let crown = head + pose.head * (radius * vec3(-0.16, 0.0, 0.3));
    parts.push(Part::new(
        Shape::Sphere,
        crown,
        pose.head * Quat::from_rotation_y(-0.5),
        radius * vec3(0.98, 0.9, 0.8),
        hair,
    ));

    for [shoulder, elbow, hand] in pose.arms() {
        let (arm, glove) = if look.keeper { (strip.shirt, GLOVES) } else { (skin, skin) };
        parts.push(rod(elbow.lerp(shoulder, 1.1), shoulder.lerp(elbow, 0.6), [0.066, 0.061], strip.shirt));
        parts.push(rod(shoulder.midpoint(elbow), shoulder.lerp(elbow, 1.06), [0.05, 0.046], arm));
        parts.push(rod(elbow, elbow.lerp(hand, 0.85), [0.047, 0.034], arm));
        let palm = if look.keeper { 0.062 } else { 0.043 };
        parts.push(rod(elbow.lerp(hand, 0.8), elbow.lerp(hand, 1.14), [palm, 0.8 * palm], glove));
    }
    for ([hip, knee, ankle], turned) in pose.legs().into_iter().zip(pose.boots) {
        parts.push(rod(knee.lerp(hip, 1.04), hip.lerp(knee, 0.6), [0.097, 0.092], strip.shorts));
        parts.push(rod(hip.midpoint(knee), hip.lerp(knee, 1.07), [0.077, 0.061], skin));
        parts.push(rod(knee, ankle, [0.064, 0.043], strip.shirt));
        // Its prism runs from heel to toe.
        let (centre, along) = (ankle + turned * (size * vec3(0.06, 0.0, -0.036)), turned * Quat::from_rotation_y(1.65));
        parts
            .push(Part { taper: 0.72, ..Part::new(Shape::Prism, centre, along, size * vec3(0.05, 0.055, 0.13), boot) });
    }
}
