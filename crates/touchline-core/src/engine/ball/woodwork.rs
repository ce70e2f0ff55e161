//! The posts and the bar.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use crate::engine::pitch::{BALL_RADIUS, GOAL_HALF_WIDTH, GOAL_HEIGHT, HALF_LENGTH};

const FRAME_RADIUS: f32 = 0.06;
/// The ball touches the frame when their centres are this near.
const TOUCHING: f32 = FRAME_RADIUS + BALL_RADIUS;
const FRAME_X: f32 = HALF_LENGTH - FRAME_RADIUS;
const POST_Y: f32 = GOAL_HALF_WIDTH + FRAME_RADIUS;
/// The height of the ball's underside when its centre is level with the bar's.
const BAR_Z: f32 = GOAL_HEIGHT + FRAME_RADIUS - BALL_RADIUS;
/// The share of its speed into the frame that comes back.
const SPRING: f32 = 0.65;

/// Whether a ball that left the field of play here went between the posts and under the bar.
pub fn is_goal(crossing: Vec3) -> bool {
    crossing.x.abs() > HALF_LENGTH && crossing.y.abs() < POST_Y && crossing.z < BAR_Z
}

/// Turns back a ball that met the frame anywhere on its way from `from`, and says whether it did.
#[inline]
pub fn rebound(from: Vec3, position: &mut Vec3, velocity: &mut Vec3) -> bool {
    let to = *position;
    if from.x.abs().max(to.x.abs()) < FRAME_X - TOUCHING {
        return false;
    }
    let x = FRAME_X.copysign(to.x);
    let post = meeting(from.xy(), to.xy(), vec2(x, POST_Y.copysign(from.y + to.y)))
        .filter(|&(share, _)| from.lerp(to, share).z <= BAR_Z)
        .map(|(share, normal)| (share, normal.extend(0.0)));
    let bar = meeting(from.xz(), to.xz(), vec2(x, BAR_Z))
        .filter(|&(share, _)| from.lerp(to, share).y.abs() <= POST_Y)
        .map(|(share, normal)| (share, vec3(normal.x, 0.0, normal.y)));
    let Some((share, normal)) = post.or(bar) else { return false };
    *position = from.lerp(to, share) + normal * 0.01;
    *velocity -= normal * velocity.dot(normal).min(0.0) * (1.0 + SPRING);
    true
}

/// The share of the way at which a point first touches a circle, and the direction away from it.
fn meeting(from: Vec2, to: Vec2, centre: Vec2) -> Option<(f32, Vec2)> {
    let (way, offset) = (to - from, from - centre);
    let closing = -offset.dot(way);
    let discriminant = closing * closing - way.length_squared() * (offset.length_squared() - TOUCHING * TOUCHING);
    if closing <= 0.0 || discriminant < 0.0 {
        return None;
    }
    let share = ((closing - discriminant.sqrt()) / way.length_squared()).max(0.0);
    (share <= 1.0).then(|| (share, (offset + way * share).normalize_or(-way.normalize())))
}
