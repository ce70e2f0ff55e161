//! Standing, walking and running. Each foot is put down at a place on the pitch and stays there until it is lifted,
//! so it cannot slide.

use std::f32::consts::PI;

use glam::{FloatExt, Quat, Vec2, Vec3};

use super::pose::{ANKLE, HIP, Pose, SHIN, SIDES, Stance, THIGH};
use super::track::{TICK, Track, shortest_turn};

/// He fits a whole number of strides into each block of this many ticks. His steps then follow from the ticks nearby
/// alone, and are the same after a seek as in play.
const BLOCK: i32 = 20;
/// Strides a second, of two steps each: at a standstill, the more for each m/s, and the most.
const CADENCE: (f32, f32, f32) = (0.93, 0.145, 2.1);
/// The most of a stride for which a foot is down, and the most that he travels over it, in metres.
const LONGEST_STANCE: (f32, f32) = (0.6, 0.74);
/// Of the pelvis when he stands, and the lowest that a long step takes it.
const PELVIS: (f32, f32) = (0.935, 0.82);

pub struct Gait {
    /// When each foot is in the middle of a stance, left and right by turns.
    footfalls: Vec<f32>,
}

struct Foot {
    ankle: Vec3,
    boot: Quat,
}

impl Gait {
    /// `phase` is any number that goes up by one with each tick. It keeps two players out of step.
    pub fn new(track: &Track, phase: u32) -> Self {
        let (mut footfalls, this_block) = (Vec::new(), -1 - (phase % BLOCK as u32) as i32);
        for start in [this_block - BLOCK, this_block, this_block + BLOCK] {
            let speed = |tick: i32| track.velocity((tick as f32 + 0.5) * TICK).length();
            let cadences =
                (start..start + BLOCK).map(|tick| (tick, (CADENCE.0 + CADENCE.1 * speed(tick)).min(CADENCE.2)));
            let strides = TICK * cadences.clone().map(|(_, cadence)| cadence).sum::<f32>();
            let (steps, mut taken, mut next) = (2.0 * strides.round(), 0.0, 0.0);
            for (tick, cadence) in cadences {
                let more = TICK * cadence * steps / strides;
                if next < (taken + more).min(steps) {
                    footfalls.push((tick as f32 + (next - taken) / more) * TICK);
                    next += 1.0;
                }
                taken += more;
            }
        }
        Self { footfalls }
    }

    /// `path` gives his stance at any time, and `look` is what he is watching.
    pub fn pose(&self, path: &dyn Fn(f32) -> Stance, time: f32, look: Vec3) -> Pose {
        let (stance, velocity) = (path(time), velocity(path, time));
        let (size, running) = (stance.size, velocity.length().smoothstep(1.6, 3.6));
        let feet = [0, 1].map(|leg| self.foot(path, leg, time));
        // How far each foot is ahead of him, as a share of a long step.
        let ahead =
            feet.each_ref().map(|foot| (foot.ankle.truncate() - stance.place).dot(stance.facing()) / size / 0.6);
        let swing = ((ahead[0] - ahead[1]) / 2.0).clamp(-1.0, 1.0);

        let reach = |leg: usize| {
            let gap = stance.at(0.0, SIDES[leg] * HIP, 0.0).truncate().distance(feet[leg].ankle.truncate()) / size;
            feet[leg].ankle.z / size + ((0.99 * (THIGH + SHIN)).powi(2) - gap * gap).max(0.0).sqrt()
        };
        // A runner is lowest over his standing foot, and highest in the air.
        let carried = PELVIS.0 - running * (0.095 - 0.05 * swing * swing);
        let height = carried.min(reach(0)).min(reach(1)).max(PELVIS.1);
        let forward = velocity.dot(stance.facing());
        let bank = (0.02 * velocity.dot(stance.facing().perp())).clamp(-0.12, 0.12);
        let to_look = look - stance.at(0.0, 0.0, 1.6);
        let glance = shortest_turn(to_look.truncate().to_angle() - stance.angle);
        // He does not look over his shoulder at what is right behind him.
        let glance = glance.clamp(-1.1, 1.1) * (1.0 - glance.abs().smoothstep(2.0, PI));
        let mut pose = Pose {
            size,
            pelvis: stance.at(0.0, 0.0, height),
            hips: stance.turned(-0.14 * swing, 0.0),
            chest: stance.turned(0.2 * swing + 0.15 * glance, 0.03 + 0.04 * forward.clamp(-2.0, 7.5))
                * Quat::from_rotation_x(-bank),
            head: stance.turned(glance, (-to_look.z).atan2(to_look.truncate().length()).clamp(-0.5, 0.4)),
            ankles: feet.each_ref().map(|foot| foot.ankle),
            hands: Default::default(),
            boots: feet.each_ref().map(|foot| foot.boot),
        };
        pose.hands = SIDES.map(|side| {
            let swing = -side * swing;
            let hanging = pose.by_chest(0.05 + 0.3 * swing, side * 0.27, -0.11 + 0.08 * swing * swing);
            hanging.lerp(pose.by_chest(0.14 + 0.3 * swing, side * (0.25 - 0.06 * swing), 0.15 + 0.17 * swing), running)
        });
        pose
    }

    fn foot(&self, path: &dyn Fn(f32) -> Stance, leg: usize, time: f32) -> Foot {
        let falls = || self.footfalls.iter().copied().skip(leg).step_by(2);
        let last = falls().take_while(|&fall| fall <= time).last().unwrap_or(time - 1.0);
        let next = falls().find(|&fall| fall > time).unwrap_or(time + 1.0);
        let (from, to) = (path(last), path(next));
        let half_stance = |fall: f32| {
            let travelling = LONGEST_STANCE.1 * from.size / velocity(path, fall).length().max(0.1);
            (LONGEST_STANCE.0 * (next - last)).min(travelling) / 2.0
        };
        let share = f32::inverse_lerp(last + half_stance(last), next - half_stance(next), time).saturate();
        let [lifted, planted] = [from, to].map(|stance| stance.at(-0.02, SIDES[leg] * 0.11, ANKLE));

        // A runner's heel comes up behind him, early in the swing.
        let (length, size) = (lifted.distance(planted), from.size);
        let running = (length / (next - last)).smoothstep(1.6, 7.5);
        let arc = (PI * share.powf(1.0 - 0.3 * running)).sin().max(0.0);
        let lift = size * arc * (0.085 * (length / 0.25).min(1.0) + 0.42 * running.sqrt());
        let along = share.smoothstep(0.0, 1.0);
        let toe_down = (0.5 + 1.3 * running) * arc * (1.0 - 1.15 * share) * length.min(1.0);
        Foot {
            ankle: lifted.lerp(planted, along) + lift * Vec3::Z,
            boot: from.turned(shortest_turn(to.angle - from.angle) * along + 0.12 * SIDES[leg], toe_down),
        }
    }
}

fn velocity(path: &dyn Fn(f32) -> Stance, time: f32) -> Vec2 {
    (path(time + 1.5 * TICK).place - path(time - 1.5 * TICK).place) / (3.0 * TICK)
}
