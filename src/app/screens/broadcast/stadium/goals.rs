//! The goals and the corner flags, and what the ball does to a net.

use glam::{Quat, Vec3, vec3};

use super::animation::Play;
use super::track::{REACH, TICK};
use crate::app::render::stadium::{NET, Net, Part, Shape};
use crate::app::theme;
use crate::engine::pitch::{BALL_RADIUS, HALF_LENGTH, HALF_WIDTH, NET_DEPTH};

const POST_RADIUS: f32 = 0.06;
/// A ball within this many metres of a net's side or roof is touching it.
const SLACK: f32 = 0.25;
/// The metres of ripple for each m/s of the ball.
const RIPPLE: f32 = 0.016;

pub fn add(parts: &mut Vec<Part>, clock: f32) {
    for end in [1.0, -1.0] {
        let top = |side: f32| vec3(end * (HALF_LENGTH - POST_RADIUS), side * NET.y, NET.z);
        let beyond = POST_RADIUS * Vec3::Y;
        parts.push(Part::rod(top(-1.0) - beyond, top(1.0) + beyond, [POST_RADIUS; 2], theme::CHALK));
        for side in [1.0, -1.0] {
            parts.push(Part::rod(top(side).with_z(0.0), top(side), [POST_RADIUS; 2], theme::CHALK));
            let tie = NET * vec3(end, side, 1.0);
            let pole = tie + vec3(0.55 * end, 0.2 * side, 0.25);
            parts.push(Part::rod(pole.with_z(0.0), pole, [0.03; 2], theme::LINE));
            parts.push(Part::rod(tie, pole, [0.012; 2], theme::CHALK));
            parts.push(Part::rod(tie, top(side), [0.012; 2], theme::CHALK));

            let corner = vec3(end * HALF_LENGTH, side * HALF_WIDTH, 0.0);
            parts.push(Part::rod(corner, corner.with_z(1.55), [0.025; 2], theme::CHALK));
            let flutter = 0.7 + 0.3 * (std::f32::consts::TAU * clock / 1.5 + end + 2.0 * side).sin();
            let along = Quat::from_rotation_z(flutter) * Quat::from_rotation_y(std::f32::consts::FRAC_PI_2);
            let centre = corner.with_z(1.38) + along * Vec3::Z * 0.25;
            parts.push(Part {
                taper: 0.05,
                ..Part::new(Shape::Prism, centre, along, vec3(0.17, 0.015, 0.25), theme::WARNING)
            });
        }
    }
}

pub fn net(play: &Play) -> Net {
    let is_inside = |ball: Vec3| {
        (HALF_LENGTH..HALF_LENGTH + NET_DEPTH).contains(&ball.x.abs()) && ball.y.abs() < NET.y + SLACK && ball.z < NET.z
    };
    let touches = |ball: Vec3| is_inside(ball) && (ball.abs() + vec3(BALL_RADIUS, SLACK, SLACK)).cmpgt(NET).any();
    let ball = play.ball.at(play.time);
    let through = if is_inside(ball) { (ball.x.abs() + 1.2 * BALL_RADIUS - NET.x).max(0.0) } else { 0.0 };
    let net = Net { ball, push: through.copysign(ball.x) * Vec3::X, ..Net::default() };

    let times = (-REACH..=0).map(|tick| tick as f32 * TICK);
    let struck = times.rev().find(|&time| touches(play.ball.at(time)) && !touches(play.ball.at(time - TICK)));
    struck.map_or(net, |time| {
        let step = |back: f32| play.ball.at(time - back * TICK).distance(play.ball.at(time - (back + 1.0) * TICK));
        // The tick in which it crosses the line is cut short.
        let speed = step(0.0).max(step(1.0)).max(step(2.0)) / TICK;
        Net { impact: play.ball.at(time), age: play.time - time, ripple: RIPPLE * speed, ..net }
    })
}
