//! A ball out of play: it runs on into the net or the boards, and is then sent to its spot.

use glam::{Vec2, Vec3, vec2};

use super::flight::Motion;
use crate::engine::clock::{DT, ticks};
use crate::engine::pitch::{BALL_RADIUS, GOAL_HALF_WIDTH, GOAL_HEIGHT, HALF_LENGTH, HALF_WIDTH, NET_DEPTH, RUN_OFF};

/// For how many ticks it is left to run, after a goal and otherwise.
const LEFT_IN_THE_NET: u32 = ticks(8.0);
const LEFT_TO_RUN: u32 = ticks(1.5);
/// How fast it is sent back, in m/s.
const RETURN_SPEED: f32 = 9.0;
/// The share of its speed that the net or the boards give back.
const REBOUND: f32 = 0.1;

/// Moves it on by a tick, `waited` ticks after play stopped.
pub fn step(ball: &mut Motion, spot: Vec2, waited: u32) {
    let from = ball.position;
    let in_the_net = (HALF_LENGTH..HALF_LENGTH + NET_DEPTH).contains(&from.x.abs())
        && from.y.abs() <= GOAL_HALF_WIDTH + BALL_RADIUS
        && from.z < GOAL_HEIGHT;
    let after_goal = in_the_net && spot == Vec2::ZERO;
    if waited > if after_goal { LEFT_IN_THE_NET } else { LEFT_TO_RUN } {
        *ball = Motion { position: from.move_towards(spot.extend(0.0), RETURN_SPEED * DT), velocity: Vec3::ZERO };
        return;
    }
    ball.step();
    let limit = if in_the_net {
        ball.position.z = ball.position.z.min(GOAL_HEIGHT - 2.0 * BALL_RADIUS);
        vec2(HALF_LENGTH + NET_DEPTH, GOAL_HALF_WIDTH) - BALL_RADIUS
    } else {
        vec2(HALF_LENGTH + RUN_OFF, HALF_WIDTH + RUN_OFF)
    };
    let held = ball.position.truncate().clamp(-limit, limit);
    if held != ball.position.truncate() {
        ball.position = held.extend(ball.position.z);
        ball.velocity = (ball.velocity.truncate() * -REBOUND).extend(ball.velocity.z.min(0.0));
    }
}
