//! From where a player wants to go to the velocity that takes him there, round whoever is in the way.

use glam::Vec2;

use super::Sight;
use super::movement::LOITERING;
use crate::engine::clock::DT;
use crate::engine::lineup::Nimbleness;
use crate::engine::maths::{at_most, bearing, greater, lesser};
use crate::engine::reading::running::{LAG, at_full_speed};
use crate::engine::snapshot::Phase;

/// The most that his velocity changes, in m/s².
const HARDEST_TURN: f32 = 7.5;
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
const GLANCE: [u32; 2] = [10, 3];
/// And while play is stopped.
const GLANCE_WHILE_WAITING: u32 = 20;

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
    /// The velocity that he would like.
    pub desired: Vec2,
    /// The most that he strives for, in m/s, and by which he tries to change his velocity, in m/s².
    pub top_speed: f32,
    pub turn: f32,
    /// The share of that change that he gets.
    pub drive: f32,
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
        let Nimbleness { drive, agility } = sight.lineup.nimbleness[sight.index];
        let (top_speed, turn, drive) = match sharp {
            true => (sight.top_speed(), HARDEST_TURN * agility, drive),
            false => (f32::MAX, sight.tuning.easy_turn * drive, 1.0),
        };
        Self {
            desired: desired * sight.direction,
            top_speed,
            turn,
            drive,
            look: look * sight.direction,
            until: sight.tick + ticks,
        }
    }

    /// Towards a place that is `way` from him. It is the same for every player.
    pub fn straight_at(way: Vec2, speed: f32) -> Self {
        let (look, speed) = (way.normalize_or(Vec2::X), lesser(speed, 2.0 * greater(way.length() - ARRIVED, 0.0)));
        Self { desired: look * speed, top_speed: f32::MAX, turn: HARDEST_TURN, drive: 1.0, look, until: 0 }
    }
}

/// The velocity, whether he strains for it, and for how many ticks it will do.
#[inline]
fn desired(sight: &Sight, run: Run) -> (Vec2, bool, u32) {
    // The way, the speed from which he can still stop there, and the metres.
    let towards = |place: Vec2, speed: f32, braking: f32| {
        let distance = sight.position.distance(place);
        let speed = if distance < ARRIVED { 0.0 } else { lesser(speed, (2.0 * braking * distance).sqrt()) };
        ((place - sight.position) / greater(distance, 1e-6), speed, distance)
    };
    let straining = |velocity: Vec2, limit: f32, place: Vec2| {
        let speed = velocity.length();
        let (heading, remaining) = (velocity / greater(speed, 1e-6), sight.position.distance(place));
        steer(sight, heading, lesser(speed, limit), (place, remaining), false).0
    };
    let at_ease = if sight.snapshot.phase == Phase::InPlay { GLANCE[0] } else { GLANCE_WHILE_WAITING };
    match run {
        Run::Stand => (Vec2::ZERO, false, at_ease),
        Run::To { place, speed } if speed <= RUNNING_HARD && is_near_enough(sight, place) => {
            (Vec2::ZERO, false, at_ease)
        }
        Run::To { place, speed } => {
            let sharp = speed > RUNNING_HARD;
            let (heading, speed, remaining) = towards(place, speed, if sharp { 3.5 } else { 1.2 });
            let (desired, clear) = steer(sight, heading, speed, (place, remaining), true);
            // He looks again before he is most of the way to his place, or to whoever is ahead.
            let ticks = lesser(
                0.7 * clear / (if desired == Vec2::ZERO { 0.0 } else { speed * DT } + 1e-3),
                if sharp { GLANCE[1] } else { at_ease } as f32,
            );
            (desired, sharp, u32::from(ticks as u8).max(1))
        }
        Run::Track { place, velocity, speed } => {
            let (heading, closing, _) = towards(place, speed, 2.4);
            (straining(heading * closing + velocity, speed, place), true, 2)
        }
        Run::Meet { place, tick } => {
            let seconds = (tick.saturating_sub(sight.tick) + 1) as f32 * DT;
            let running = at_full_speed(seconds);
            let miss = place - sight.position - sight.velocity * (seconds - running);
            let effort = straining(miss / running, sight.top_speed(), place);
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

/// Bends his run round the first body in its way, and gives the metres that are clear, as far as he looks. If he
/// `gives_way`, he stops short of one who has his place.
#[inline(always)]
fn steer(sight: &Sight, heading: Vec2, speed: f32, (place, remaining): (Vec2, f32), gives_way: bool) -> (Vec2, f32) {
    if speed < LOITERING {
        return (heading * speed, remaining + ARRIVED);
    }
    let range = lesser(CLEARANCE + speed * LOOK_AHEAD, remaining + 0.6);
    // Most often nobody is even in a circle round his way.
    let (middle, radius_squared) =
        (sight.position + heading * (range / 2.0), range * range / 4.0 + CLEARANCE * CLEARANCE);
    let sides = [&sight.view.us, &sight.view.them];
    let [ours, theirs] = sides.map(|side| side.within(middle, radius_squared));
    let (mut nearest, mut in_the_way) = (range, None);
    for (side, near) in sides.into_iter().zip([ours.without(sight.index), theirs]) {
        for index in near {
            let offset = side.position(index) - sight.position;
            let along = offset.dot(heading);
            if along > 0.1 && along < nearest && heading.perp_dot(offset).abs() < CLEARANCE {
                (nearest, in_the_way) = (along, Some((side, index)));
            }
        }
    }
    let Some((side, index)) = in_the_way else { return (heading * speed, remaining) };
    let straight_on = (heading * speed, lesser(nearest, remaining));
    if side.position(index).distance(place) < 0.9 {
        return if gives_way && remaining < 2.0 { (Vec2::ZERO, remaining) } else { straight_on };
    }
    let aside = heading.perp_dot(side.position_in(index, lesser(nearest / speed, LOOK_AHEAD)) - sight.position);
    if aside.abs() > CLEARANCE || side.velocity(index).dot(heading) > speed {
        return straight_on;
    }
    let round_him = heading * nearest + heading.perp() * (aside - CLEARANCE.copysign(aside));
    (round_him.normalize() * speed, straight_on.1)
}
