//! A figure's posture, and the joints that follow from it. Lengths are metres, for a player of 1.8 m.

use glam::{Quat, Vec2, Vec3, vec3};

pub const USUAL_HEIGHT: f32 = 1.8;
/// Of the ankle above the grass.
pub const ANKLE: f32 = 0.085;
pub const SHIN: f32 = 0.42;
pub const THIGH: f32 = 0.44;
/// From the middle of the pelvis out to a hip.
pub const HIP: f32 = 0.095;
/// From the pelvis up to the shoulders, and out to one.
pub const SHOULDER: Vec3 = vec3(0.0, 0.215, 0.48);
/// From the pelvis up to the middle of the head.
pub const HEAD: f32 = 0.725;
pub const HEAD_RADIUS: f32 = 0.135;
const UPPER_ARM: f32 = 0.3;
const FOREARM: f32 = 0.31;

/// The sign of y on his left and on his right, in the order of every pair of limbs.
pub const SIDES: [f32; 2] = [1.0, -1.0];

/// Where he stands, the way that he faces, and his size as a share of the usual.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub place: Vec2,
    pub angle: f32,
    pub size: f32,
}

impl Stance {
    pub fn facing(self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    /// The point so far ahead of him, to his left and up.
    pub fn at(self, ahead: f32, left: f32, up: f32) -> Vec3 {
        (self.place + self.facing().rotate(self.size * Vec2::new(ahead, left))).extend(self.size * up)
    }

    /// Turned to his left and then bent forward, in radians.
    pub fn turned(self, left: f32, forward: f32) -> Quat {
        Quat::from_rotation_z(self.angle + left) * Quat::from_rotation_y(forward)
    }
}

/// On the pitch. Unturned, a part faces +x.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub size: f32,
    pub pelvis: Vec3,
    pub hips: Quat,
    pub chest: Quat,
    pub head: Quat,
    /// What he reaches for. A limb that is too short gets as near as it can.
    pub ankles: [Vec3; 2],
    pub hands: [Vec3; 2],
    pub boots: [Quat; 2],
}

/// A limb's three joints, from the body outwards.
pub type Limb = [Vec3; 3];

impl Pose {
    /// This share of the way to another. A foot that has to move is lifted.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let step = |leg: usize| {
            let (from, to) = (self.ankles[leg], other.ankles[leg]);
            from.lerp(to, share) + Vec3::Z * share * (1.0 - share) * from.distance(to).min(0.4)
        };
        Self {
            size: self.size,
            pelvis: self.pelvis.lerp(other.pelvis, share),
            hips: self.hips.lerp(other.hips, share),
            chest: self.chest.lerp(other.chest, share),
            head: self.head.lerp(other.head, share),
            ankles: [0, 1].map(step),
            hands: [0, 1].map(|arm| self.hands[arm].lerp(other.hands[arm], share)),
            boots: [0, 1].map(|leg| self.boots[leg].lerp(other.boots[leg], share)),
        }
    }

    /// A point that goes with his chest: so far ahead of his pelvis, to its left, and up his spine.
    pub fn by_chest(&self, ahead: f32, left: f32, up: f32) -> Vec3 {
        self.pelvis + self.chest * (self.size * vec3(ahead, left, up))
    }

    /// The same for each hand, with `out` away from his spine.
    pub fn both_by_chest(&self, ahead: f32, out: f32, up: f32) -> [Vec3; 2] {
        SIDES.map(|side| self.by_chest(ahead, side * out, up))
    }

    /// The same for each foot, going with his hips.
    pub fn both_by_hips(&self, ahead: f32, out: f32, up: f32) -> [Vec3; 2] {
        SIDES.map(|side| self.pelvis + self.hips * (self.size * vec3(ahead, side * out, up)))
    }

    pub fn head_centre(&self) -> Vec3 {
        self.by_chest(0.02, 0.0, HEAD)
    }

    /// The knees bend forward.
    pub fn legs(&self) -> [Limb; 2] {
        let hips = self.both_by_hips(0.0, HIP, 0.0);
        [0, 1].map(|leg| {
            let bend = self.hips * vec3(1.0, 0.15 * SIDES[leg], 0.3);
            limb(hips[leg], self.ankles[leg], [THIGH, SHIN].map(|length| length * self.size), bend)
        })
    }

    /// The elbows bend back and out.
    pub fn arms(&self) -> [Limb; 2] {
        let shoulders = self.both_by_chest(0.0, SHOULDER.y, SHOULDER.z);
        [0, 1].map(|arm| {
            let bend = self.chest * vec3(-0.8, 0.6 * SIDES[arm], -0.4);
            limb(shoulders[arm], self.hands[arm], [UPPER_ARM, FOREARM].map(|length| length * self.size), bend)
        })
    }

    pub fn between_the_hands(&self) -> Vec3 {
        let [left, right] = self.arms();
        left[2].midpoint(right[2])
    }
}

/// Two bones from `root` towards `target`, with the joint between them on the side of `bend`.
fn limb(root: Vec3, target: Vec3, [upper, lower]: [f32; 2], bend: Vec3) -> Limb {
    let way = (target - root).normalize_or(Vec3::NEG_Z);
    let reach = root.distance(target).clamp(0.2 * upper, upper + lower);
    let along = (upper * upper - lower * lower + reach * reach) / (2.0 * reach);
    let aside = bend.reject_from_normalized(way).normalize_or_zero() * (upper * upper - along * along).max(0.0).sqrt();
    [root, root + way * along + aside, root + way * reach]
}
