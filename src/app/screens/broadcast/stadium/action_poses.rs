//! The pose for each action, laid over that of the gait.

use std::f32::consts::{FRAC_PI_2, TAU};

use glam::{FloatExt, Mat3, Quat, Vec3};

use super::action::{Action, DIVING_REACH};
use super::contacts::{Move, PICK_UP};
use super::pose::{ANKLE, HEAD_RADIUS, Pose, SIDES, Stance};
use super::track::TICK;
use crate::engine::pitch::BALL_RADIUS;

const GRAVITY: f32 = 9.81;

impl Action {
    /// `stance` is his at that time, and `pose` what he would be doing otherwise.
    pub fn pose(&self, time: f32, stance: Stance, pose: Pose) -> Pose {
        let since = self.since(time);
        match self.contact.kind {
            Move::Kick(power) => self.kick(since, stance, pose, power),
            Move::Trap => self.kick(since, stance, pose, 0.0),
            Move::Slide => self.slide(stance, pose),
            Move::Header => self.header(since, stance, pose),
            Move::Chest => self.chest(stance, pose),
            Move::Catch => self.catch(since, stance, pose),
            Move::Dive => self.dive(since, stance, pose),
            Move::Throw(lay) => self.throw(since, stance, pose, lay),
            Move::Fall => lying(stance, pose),
        }
    }

    /// How far he has run on since the contact, or has still to run.
    fn travel(&self, stance: Stance) -> Vec3 {
        (stance.place - self.stance.place).extend(0.0)
    }

    fn kick(&self, since: f32, stance: Stance, mut pose: Pose, power: f32) -> Pose {
        let (side, size, travel) = (SIDES[self.leg], stance.size, self.travel(stance));
        let (swing, way) = (swing(since, 0.14), self.contact.going.extend(0.0));
        let (along, up) =
            if swing < 0.0 { (0.1 + 0.75 * power, 0.5 * power) } else { (0.6 * power, 0.6 * power * power) };
        pose.ankles[self.leg] = self.ankle_at_the_ball() + travel + size * swing * (along * way + swing * up * Vec3::Z);
        let aim = Quat::from_rotation_z(self.contact.going.to_angle());
        pose.boots[self.leg] = aim * Quat::from_rotation_y(power * (0.5 - 0.9 * swing));
        // The other is planted beside the ball, for as long as he is over it.
        let beyond = travel - travel.clamp_length_max(0.35 * size);
        let planted = self.stance.at(0.25 * power - 0.12, -0.17 * side, ANKLE);
        pose.ankles[1 - self.leg] = planted + beyond + Vec3::Z * (0.5 * beyond.length()).min(0.25);
        pose.boots[1 - self.leg] = self.stance.turned(0.0, 0.0);
        let volley = self.contact.ball.z.smoothstep(0.4, 1.3);
        pose.pelvis = stance.at(0.0, 0.0, 0.84 + 0.05 * volley);
        pose.hips = stance.turned(-0.35 * side * power * swing, -0.2 * volley);
        let lean = Quat::from_rotation_x(side * (0.2 * power + 0.3 * volley));
        pose.chest =
            stance.turned(0.45 * side * power * swing, 0.16 - 0.3 * power * swing.max(0.0) - 0.4 * volley) * lean;
        pose.head = stance.turned(0.0, 0.4 - 0.4 * swing.max(0.0));
        pose.hands[1 - self.leg] = pose.by_chest(0.1 + 0.15 * swing, -side * (0.42 + 0.3 * power), 0.08 + 0.35 * power);
        pose.hands[self.leg] = pose.by_chest(-0.05 - 0.2 * power * swing, side * 0.42, 0.02);
        pose
    }

    /// Low, with one leg stretched out and the other folded under him.
    fn slide(&self, stance: Stance, mut pose: Pose) -> Pose {
        let side = SIDES[self.leg];
        pose.pelvis = stance.at(0.0, 0.0, 0.42);
        pose.hips = stance.turned(0.0, -0.6);
        pose.chest = stance.turned(-0.3 * side, -0.45) * Quat::from_rotation_x(0.3 * side);
        pose.head = stance.turned(0.0, 0.15);
        pose.ankles[self.leg] = self.ankle_at_the_ball() + self.travel(stance);
        pose.ankles[1 - self.leg] = stance.at(-0.08, -0.2 * side, ANKLE);
        pose.boots[self.leg] = stance.turned(0.0, -0.7);
        pose.hands[1 - self.leg] = stance.at(-0.35, -0.5 * side, 0.25);
        pose.hands[self.leg] = pose.by_chest(0.25, 0.55 * side, 0.6);
        pose
    }

    fn header(&self, since: f32, stance: Stance, mut pose: Pose) -> Pose {
        let (size, ball) = (stance.size, self.contact.ball);
        let stoop = 0.12 + (1.75 * size - ball.z).clamp(0.0, 0.5);
        let towards = (stance.facing().extend(0.5)).normalize();
        let head = ball - towards * (BALL_RADIUS + HEAD_RADIUS * size);
        // Bent as he is when he meets it, his head says where his pelvis must be.
        let meeting = Pose { pelvis: Vec3::ZERO, chest: self.stance.turned(0.0, stoop), ..pose };
        pose.chest = stance.turned(0.0, stoop + 0.4 * swing(since, 0.16) - 0.2 * swing(since, 0.16).max(0.0));
        pose.head = stance.turned(0.0, 0.35 * swing(since, 0.12) - 0.1);
        pose = jump(since, stance, pose, head - meeting.head_centre() + self.travel(stance));
        pose.hands = pose.both_by_chest(0.12 - 0.2 * swing(since, 0.2), 0.52, 0.36 - 0.14 * swing(since, 0.2));
        pose
    }

    fn chest(&self, stance: Stance, mut pose: Pose) -> Pose {
        pose.pelvis = stance.at(0.1, 0.0, 0.0).with_z(pose.pelvis.z - 0.03 * stance.size);
        pose.chest = stance.turned(0.0, -0.2);
        pose.head = stance.turned(0.0, 0.4);
        pose.hands = pose.both_by_chest(0.12, 0.56, 0.25);
        pose
    }

    fn catch(&self, since: f32, stance: Stance, pose: Pose) -> Pose {
        let ball = self.contact.ball + self.travel(stance);
        let pose = stoop(stance, pose, ball.z);
        let pose = jump(since, stance, pose, pose.pelvis.with_z(pose.pelvis.z.max(ball.z - 0.92 * stance.size)));
        holding(stance, pose, ball)
    }

    fn dive(&self, since: f32, stance: Stance, mut pose: Pose) -> Pose {
        let (size, way) = (stance.size, self.diving_way());
        let meeting = (self.contact.ball.z - DIVING_REACH * size * way.z).max(0.22 * size);
        let height = (meeting - GRAVITY / 2.0 * since.max(0.0).powi(2)).max(0.2 * size);
        // He comes down on his side.
        let flat = way.truncate().normalize_or(stance.facing().perp()).extend(0.05);
        let along = way.lerp(flat, since.smoothstep(0.0, 0.45)).normalize_or(flat);
        let front = self.stance.facing().extend(-0.3).reject_from_normalized(along).normalize_or(Vec3::NEG_Z);
        let lying = Quat::from_mat3(&Mat3::from_cols(front, along.cross(front), along));
        (pose.pelvis, pose.hips, pose.chest, pose.head) = (stance.place.extend(height), lying, lying, lying);
        let [left, right] = pose.both_by_hips(-0.1, 0.16, -0.78);
        pose.ankles = [left, right.lerp(pose.pelvis, 0.15)].map(|ankle| ankle.with_z(ankle.z.max(ANKLE * size)));
        pose.boots = [lying * Quat::from_rotation_y(0.7); 2];
        let stretched = pose.both_by_chest(0.0, 0.12, DIVING_REACH);
        let gathered = pose.both_by_chest(0.32, 0.12, 0.6);
        pose.hands = [0, 1].map(|arm| stretched[arm].lerp(gathered[arm], since.smoothstep(0.3, 0.7)));
        pose
    }

    /// With both hands, from behind his head.
    fn throw(&self, since: f32, stance: Stance, mut pose: Pose, lay: Option<Vec3>) -> Pose {
        let standing = since.smoothstep(-PICK_UP as f32 * TICK, -0.8);
        let (back, release, after) =
            (since.smoothstep(-0.85, -0.3), since.smoothstep(-0.2, 0.0), since.smoothstep(0.0, 0.25));
        pose.chest = stance.turned(0.0, -0.3 * back + 0.42 * release + 0.25 * after);
        pose.head = stance.turned(0.0, 0.0);
        let on_his_toes = release - after;
        pose.pelvis = pose.pelvis.lerp(stance.at(0.0, 0.0, 1.03), on_his_toes);
        pose.ankles = pose.ankles.map(|ankle| ankle.with_z(ankle.z.max(0.18 * stance.size * on_his_toes)));
        pose.boots = pose.boots.map(|boot| boot * Quat::from_rotation_y(0.65 * on_his_toes));
        // Up in front of his face, and over it.
        let angle = 1.9 - 2.45 * back;
        let wound_up = pose.by_chest(0.42 * angle.sin(), 0.0, 0.56 + 0.44 * angle.cos());
        let ball =
            wound_up.lerp(self.contact.ball + self.travel(stance), release).lerp(pose.by_chest(0.55, 0.0, 0.65), after);
        let upright = holding(stance, pose, ball);
        lay.map_or(upright, |lay| holding(stance, stoop(stance, pose, lay.z), lay).towards(upright, standing))
    }
}

/// From -1 to 1 over so many seconds each side of the contact, fastest at the contact.
fn swing(since: f32, seconds: f32) -> f32 {
    ((since / seconds).clamp(-1.0, 1.0) * FRAC_PI_2).sin()
}

/// With his pelvis at `top` at the contact, in the air if he cannot stand that high.
fn jump(since: f32, stance: Stance, mut pose: Pose, top: Vec3) -> Pose {
    let crouched = top.z.min(0.84 * stance.size);
    pose.pelvis = top.with_z((top.z - GRAVITY / 2.0 * since * since).max(crouched));
    let airborne = (pose.pelvis.z / stance.size).smoothstep(0.9, 1.08);
    let [left, right] = pose.both_by_hips(-0.2, 0.13, -0.76);
    let hanging = [left, right + pose.hips * Vec3::new(-0.12, 0.0, 0.18) * stance.size];
    for (leg, hanging) in hanging.into_iter().enumerate() {
        pose.ankles[leg] = pose.ankles[leg].lerp(hanging, airborne);
        pose.boots[leg] = pose.boots[leg].lerp(stance.turned(0.0, 0.8), airborne);
    }
    pose
}

/// Bent as far as he must be to get his hands to this height.
fn stoop(stance: Stance, mut pose: Pose, height: f32) -> Pose {
    let low = 1.0 - (height / stance.size).smoothstep(0.05, 1.3);
    pose.pelvis = stance.at(-0.14 * low, 0.0, 0.0).with_z(pose.pelvis.z.lerp(0.5 * stance.size, low));
    pose.chest = stance.turned(0.0, 0.1 + 1.15 * low);
    pose.hips = stance.turned(0.0, 0.4 * low);
    pose.head = stance.turned(0.0, 0.8 * low);
    pose
}

/// With a hand on each side of a ball.
pub fn holding(stance: Stance, pose: Pose, ball: Vec3) -> Pose {
    Pose { hands: SIDES.map(|side| ball + side * 1.15 * BALL_RADIUS * stance.facing().perp().extend(0.0)), ..pose }
}

/// On his side, with his knees drawn up.
pub fn lying(stance: Stance, mut pose: Pose) -> Pose {
    let on_his_side = stance.turned(0.0, FRAC_PI_2) * Quat::from_rotation_z(1.2);
    (pose.pelvis, pose.hips) = (stance.at(0.0, 0.0, 0.17), on_his_side);
    pose.chest = on_his_side * Quat::from_rotation_y(0.3) * Quat::from_rotation_x(-0.12);
    pose.head = pose.chest;
    let [left, right] = pose.both_by_hips(0.05, 0.08, -0.72);
    pose.ankles = [left.lerp(pose.pelvis, 0.3), right].map(|ankle| ankle.with_z(ankle.z.max(ANKLE * stance.size)));
    pose.boots = [on_his_side; 2];
    pose.hands = pose.both_by_chest(0.36, 0.08, 0.35).map(|hand| hand.with_z(hand.z.max(0.06)));
    pose
}

/// A keeper who expects a shot.
pub fn ready(stance: Stance, mut pose: Pose) -> Pose {
    pose.pelvis = stance.at(-0.08, 0.0, 0.0).with_z(pose.pelvis.z.min(0.82 * stance.size));
    pose.chest = stance.turned(0.0, 0.42);
    pose.hands = pose.both_by_chest(0.36, 0.42, 0.2);
    pose
}

/// In one of three ways. `clock` is in seconds.
pub fn celebrating(mut pose: Pose, way: u8, clock: f32) -> Pose {
    let pump = 0.08 * (TAU * 1.5 * clock + f32::from(way)).sin();
    pose.hands = match way % 3 {
        0 => pose.both_by_chest(0.08, 0.42, 0.95 + pump),
        1 => pose.both_by_chest(-0.08, 0.8, 0.58 + pump / 2.0),
        _ => [pose.hands[0], pose.by_chest(0.14, -0.28, 0.95 + 1.5 * pump)],
    };
    pose
}
