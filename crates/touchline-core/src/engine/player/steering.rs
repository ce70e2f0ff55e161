//! From where a player wants to go to the velocity that takes him there, round whoever is in the way.

use glam::Vec2;

use super::Sight;
use crate::engine::clock::DT;
use crate::engine::maths::{at_most, bearing, greater, lesser};
use crate::engine::reading::running::{LAG, at_full_speed};
use crate::engine::reading::side_bodies::SideBodies;
use crate::engine::snapshot::Phase;

/// The most that his velocity changes, in m/s².
pub const HARDEST_TURN: f32 = 7.5;
/// The most that he speeds up with the ball at his feet, in m/s².
const WITH_THE_BALL: f32 = 3.0;
/// Faster than this many m/s he faces the way that he runs; otherwise the ball.
const FORWARD_RUNNING: f32 = 3.0;
/// Faster than this many m/s he is running hard.
const RUNNING_HARD: f32 = 4.5;
/// Within this many metres he has arrived.
const ARRIVED: f32 = 0.2;
/// At an easy pace he neither sets off nor turns back for a place within this many metres.
const A_STEP: f32 = 1.0;
/// But he does within this many of a restart, which waits for the taker, his room and the wall.
const AT_THE_RESTART: f32 = 12.0;
/// He steers to pass another body this many metres off, looking this many seconds ahead.
const CLEARANCE: f32 = 1.25;
const LOOK_AHEAD: f32 = 0.7;
/// The most ticks between his looks at where he is going: at an easy pace, and running hard.
const GLANCE: [u32; 2] = [8, 3];
/// Slower than this many m/s he is not trying to get anywhere.
const LOITERING: f32 = 0.3;

/// Where he wants to go, in his team's frame.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Run {
    #[default]
    Stand,
    /// To a place, at up to `speed`, and stop there.
    To { place: Vec2, speed: f32 },
    /// As sharply as he can to a place that is itself moving, at up to `speed`.
    Track { place: Vec2, velocity: Vec2, speed: f32 },
    /// Through a place at a given tick.
    Meet { place: Vec2, tick: u32 },
    /// With the ball, facing `heading`.
    Carry { heading: Vec2, speed: f32 },
}

/// How he is to move until he looks again, in the pitch's frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Steering {
    pub run: Run,
    /// The velocity that he would like, and whether he will strain for it.
    pub desired: Vec2,
    pub sharp: bool,
    pub going_somewhere: bool,
    pub top_speed: f32,
    /// The way that he would like to face.
    pub look: Vec2,
    /// The tick at which he looks again.
    pub until: u32,
}

impl Steering {
    pub fn new(sight: &Sight, run: Run) -> Self {
        let (desired, sharp, ticks) = desired(sight, run);
        let look = match run {
            Run::Carry { heading, .. } => heading,
            _ if sight.velocity.length_squared() > FORWARD_RUNNING * FORWARD_RUNNING => sight.velocity.normalize(),
            _ => bearing(sight.position, sight.view.ball),
        };
        Self {
            run,
            desired: desired * sight.direction,
            sharp,
            going_somewhere: desired.length_squared() > LOITERING * LOITERING,
            top_speed: sight.top_speed(),
            look: look * sight.direction,
            until: sight.tick + ticks,
        }
    }
}

/// The velocity, whether he strains for it, and for how many ticks it will do.
#[inline]
fn desired(sight: &Sight, run: Run) -> (Vec2, bool, u32) {
    let towards = |place: Vec2, speed: f32, braking: f32| {
        let distance = sight.position.distance(place);
        let speed = lesser(speed, (2.0 * braking * distance).sqrt());
        if distance < ARRIVED { Vec2::ZERO } else { (place - sight.position) * (speed / distance) }
    };
    match run {
        Run::Stand => (Vec2::ZERO, false, GLANCE[0]),
        Run::To { place, speed } if speed <= RUNNING_HARD && is_near_enough(sight, place) => {
            (Vec2::ZERO, false, GLANCE[0])
        }
        Run::To { place, speed } => {
            let sharp = speed > RUNNING_HARD;
            let (desired, clear) = steer(sight, towards(place, speed, if sharp { 3.5 } else { 1.2 }), place, true);
            // He looks again before he is most of the way to his place, or to whoever is ahead.
            let ticks = lesser(0.7 * clear / (desired.length() * DT + 1e-3), GLANCE[usize::from(sharp)] as f32);
            (desired, sharp, u32::from(ticks as u8).max(1))
        }
        Run::Track { place, velocity, speed } => {
            (steer(sight, at_most(towards(place, speed, 2.4) + velocity, speed), place, false).0, true, 2)
        }
        Run::Meet { place, tick } => {
            let seconds = (tick.saturating_sub(sight.tick) + 1) as f32 * DT;
            let running = at_full_speed(seconds);
            let miss = place - sight.position - sight.velocity * (seconds - running);
            let effort = steer(sight, at_most(miss / running, sight.top_speed()), place, false).0;
            (sight.velocity + (effort - sight.velocity) * (DT / LAG), true, 1)
        }
        Run::Carry { heading, speed } => {
            let change = heading * speed - sight.velocity;
            let slowing = change.dot(sight.velocity) < 0.0;
            (sight.velocity + at_most(change, DT * if slowing { HARDEST_TURN } else { WITH_THE_BALL }), true, 1)
        }
    }
}

/// His place moves with every pass and every neighbour, and to follow it exactly would be to shuffle to and fro.
fn is_near_enough(sight: &Sight, place: Vec2) -> bool {
    let (way, here) = (place - sight.position, sight.position);
    let must_move = || match sight.snapshot.phase {
        Phase::Dead(restart) => {
            here.distance(restart.spot_seen_by(sight.side())) < AT_THE_RESTART
                || restart.forbids(sight.side(), sight.is_keeper(), here)
        }
        _ => sight.view.attacking && here.x > sight.view.offside_line,
    };
    way.length_squared() < A_STEP * A_STEP && way.dot(sight.velocity) <= 0.0 && !must_move()
}

/// Bends his run round the first body in its way, and gives the metres that are clear. If he
/// `gives_way`, he stops short of one who has his place.
fn steer(sight: &Sight, desired: Vec2, place: Vec2, gives_way: bool) -> (Vec2, f32) {
    let (speed, remaining) = (desired.length(), sight.position.distance(place));
    if speed < LOITERING {
        return (desired, remaining + ARRIVED);
    }
    let heading = desired / speed;
    let in_the_way = |side_bodies: &SideBodies| {
        let offsets = side_bodies.positions - sight.position;
        let along = offsets.dot(heading);
        along.where_less(greater(offsets.left_of(heading).abs() - CLEARANCE, -along + 0.1), 0.0, f32::MAX)
    };
    let (ours, theirs) = (in_the_way(&sight.view.us), in_the_way(&sight.view.them));
    let nearest = lesser(ours, theirs).least();
    let straight_on = (desired, lesser(nearest, remaining));
    if nearest >= lesser(CLEARANCE + speed * LOOK_AHEAD, remaining + 0.6) {
        return straight_on;
    }
    let (side_bodies, index) = match ours.up_to(nearest).next() {
        Some(index) => (&sight.view.us, index),
        None => (&sight.view.them, theirs.first_least().0),
    };
    if side_bodies.position(index).distance(place) < 0.9 {
        return if gives_way && remaining < 2.0 { (Vec2::ZERO, remaining) } else { straight_on };
    }
    let aside = heading.perp_dot(side_bodies.position_in(index, lesser(nearest / speed, LOOK_AHEAD)) - sight.position);
    if aside.abs() > CLEARANCE || side_bodies.velocity(index).dot(heading) > speed {
        return straight_on;
    }
    let round_him = heading * nearest + heading.perp() * (aside - CLEARANCE.copysign(aside));
    (round_him.normalize() * speed, straight_on.1)
}
