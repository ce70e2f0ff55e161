//! A player's legs: accelerating, turning, braking, and finding a way round other bodies.

use glam::{Vec2, vec2};

use super::Sight;
use crate::engine::clock::DT;
use crate::engine::field::Field;
use crate::engine::field::claim::{Bid, Claim};
use crate::engine::field::patch::BODY_LIMIT;
use crate::engine::maths::{bearing, lesser};
use crate::engine::reading::eleven::{Eleven, LANES, each, least};
use crate::engine::reading::running::{LAG, at_full_speed};
use crate::engine::snapshot::Body;

/// The most that his velocity changes, in m/s²: flat out, and when there is no hurry.
const HARDEST_TURN: f32 = 7.5;
const EASY_TURN: f32 = 2.8;
/// The most that he speeds up with the ball at his feet, in m/s².
const WITH_THE_BALL: f32 = 3.0;
/// The share of his acceleration that each kilogram over 75 costs.
const DRAG_PER_KG: f32 = 0.003;
/// The cosine and sine of the most that he turns in a tick.
const SWIVEL: Vec2 = vec2(0.796, 0.605);
/// Faster than this many m/s he faces the way that he runs; otherwise the ball.
const FORWARD_RUNNING: f32 = 3.0;
/// Within this many metres he has arrived.
const ARRIVED: f32 = 0.2;
/// He steers to pass another body this many metres off, looking this many seconds ahead.
const BERTH: f32 = 1.25;
const LOOK_AHEAD: f32 = 0.7;
/// The ticks between his looks at where he is going, when there is no hurry.
const GLANCE: u32 = 4;
/// Slower than this many m/s he is not trying to get anywhere.
const LOITERING: f32 = 0.3;
/// The ways round a body, as the cosine and sine of a turn: the first few for a step that is
/// merely in the way, the rest once he has been held up.
#[rustfmt::skip]
const SIDESTEPS: [Vec2; 9] = [vec2(0.87, 0.5), vec2(0.87, -0.5), vec2(0.5, 0.87), vec2(0.5, -0.87),
    vec2(0.0, 1.0), vec2(0.0, -1.0), vec2(-0.7, 0.7), vec2(-0.7, -0.7), vec2(-1.0, 0.0)];

/// Where he wants to go, in his team's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Run {
    Stand,
    /// To a place, at up to `speed`, and stop there.
    To {
        place: Vec2,
        speed: f32,
    },
    /// As sharply as he can to a place that is itself moving, at up to `speed`.
    Track {
        place: Vec2,
        velocity: Vec2,
        speed: f32,
    },
    /// Through a place at a given tick.
    Meet {
        place: Vec2,
        tick: u32,
    },
    /// With the ball, facing `heading`.
    Carry {
        heading: Vec2,
        speed: f32,
    },
}

#[derive(Clone, Debug)]
pub struct Legs {
    /// In the pitch's frame.
    body: Body,
    /// The step that he has bid for, and where it ends.
    claim: Option<(Claim, Vec2)>,
    trying: bool,
    course: Course,
}

/// The velocity that he would like, in his team's frame, and whether he will strain for it.
#[derive(Clone, Copy, Debug)]
struct Course {
    run: Run,
    wish: Vec2,
    sharp: bool,
    /// The tick at which he looks again.
    until: u32,
}

impl Course {
    fn new(sight: &Sight, run: Run) -> Self {
        let (wish, sharp) = wish(sight, run);
        let ticks = match run {
            Run::To { .. } if wish == Vec2::ZERO => 2 * GLANCE,
            Run::To { place, .. } if place.distance_squared(sight.position) > 1.0 => GLANCE - u32::from(sharp) * 2,
            _ => 1,
        };
        Self { run, wish, sharp, until: sight.tick + ticks }
    }
}

impl Legs {
    pub fn new(body: Body) -> Self {
        Self {
            body,
            claim: None,
            trying: false,
            course: Course { run: Run::Stand, wish: Vec2::ZERO, sharp: false, until: 0 },
        }
    }

    pub fn bid(&mut self, sight: &Sight, run: Run, field: &mut impl Field) {
        if sight.snapshot.lined_up {
            self.body = sight.snapshot.bodies[sight.slot];
        }
        (self.claim, self.trying) = (None, false);
        if sight.snapshot.is_frozen(sight.slot) {
            return;
        }
        if run != self.course.run || sight.tick >= self.course.until {
            self.course = Course::new(sight, run);
        }
        let Course { wish, sharp, .. } = self.course;
        let velocity = accelerate(sight, wish, sharp) * sight.direction;
        let look = match run {
            Run::Carry { heading, .. } => heading * sight.direction,
            _ if velocity.length_squared() > FORWARD_RUNNING * FORWARD_RUNNING => velocity,
            _ => (sight.view.ball - sight.position) * sight.direction,
        };
        self.body.facing = swivel(self.body.facing, look.normalize_or(self.body.facing));
        self.trying = wish.length_squared() > LOITERING * LOITERING;
        if velocity == Vec2::ZERO {
            return;
        }

        let (from, bid) = (self.body.position, Bid::new(sight.tick, sight.snapshot.lot, sight.slot));
        let mut attempt = |velocity: Vec2| {
            let to = (from + velocity * DT).clamp(-BODY_LIMIT, BODY_LIMIT);
            Claim::bid(field, sight.slot, bid, from, to).map(|claim| (claim, to))
        };
        self.claim = attempt(velocity);
        if self.claim.is_none() && self.trying {
            // Squeezing past costs speed, the more the sharper the turn. He tries the side that he wants first.
            let side = vec2(1.0, velocity.perp_dot(wish * sight.direction).signum());
            let ways = if self.body.held_up < 3 { &SIDESTEPS[..6] } else { &SIDESTEPS[..] };
            let shuffle = velocity.clamp_length_min(0.8);
            self.claim =
                ways.iter().find_map(|&turn| attempt((turn * side).rotate(shuffle) * (0.5 + 0.45 * turn.x.max(0.0))));
        }
    }

    pub fn step(&mut self, field: &mut impl Field) -> Body {
        let body = &mut self.body;
        match self.claim.take().filter(|(claim, _)| claim.settle(field)) {
            Some((_, to)) => *body = Body { position: to, velocity: (to - body.position) / DT, held_up: 0, ..*body },
            None => {
                // One who is only checked for a moment keeps some of his momentum.
                body.velocity *= if self.trying { 0.5 } else { 0.0 };
                body.held_up = if self.trying { body.held_up.saturating_add(1) } else { 0 };
            }
        }
        *body
    }
}

fn wish(sight: &Sight, run: Run) -> (Vec2, bool) {
    let towards = |place: Vec2, speed: f32, braking: f32| {
        let distance = sight.position.distance(place);
        let speed = lesser(speed, (2.0 * braking * distance).sqrt());
        if distance < ARRIVED { Vec2::ZERO } else { (place - sight.position) * (speed / distance) }
    };
    match run {
        Run::Stand => (Vec2::ZERO, false),
        Run::To { place, speed } => {
            let sharp = speed > 4.5;
            (steer(sight, towards(place, speed, if sharp { 3.5 } else { 1.2 }), place, true), sharp)
        }
        Run::Track { place, velocity, speed } => {
            (steer(sight, (towards(place, speed, 2.4) + velocity).clamp_length_max(speed), place, false), true)
        }
        Run::Meet { place, tick } => {
            let seconds = (tick.saturating_sub(sight.tick) + 1) as f32 * DT;
            let running = at_full_speed(seconds);
            let miss = place - sight.position - sight.velocity * (seconds - running);
            let effort = (miss / running).clamp_length_max(sight.top_speed());
            (sight.velocity + (steer(sight, effort, place, false) - sight.velocity) * (DT / LAG), true)
        }
        Run::Carry { heading, speed } => {
            let change = heading * speed - sight.velocity;
            let slowing = change.dot(sight.velocity) < 0.0;
            (sight.velocity + change.clamp_length_max(DT * if slowing { HARDEST_TURN } else { WITH_THE_BALL }), true)
        }
    }
}

#[inline]
fn accelerate(sight: &Sight, wish: Vec2, sharp: bool) -> Vec2 {
    let (velocity, top_speed) = (sight.velocity, sight.top_speed());
    let nimbleness = 1.0 - DRAG_PER_KG * (f32::from(sight.man.traits.weight) - 75.0);
    let change = if sharp {
        // The faster he already runs, the less he can add.
        let effort = (velocity + (wish - velocity) * (LAG / DT)).clamp_length_max(top_speed);
        ((effort - velocity) * (1.0 / LAG)).clamp_length_max(HARDEST_TURN)
    } else {
        ((wish - velocity) * (1.0 / DT)).clamp_length_max(EASY_TURN)
    };
    let next = velocity + change * (nimbleness * DT);
    if wish == Vec2::ZERO && next.length_squared() < 0.01 { Vec2::ZERO } else { next }
}

/// Bends his run round the first body in its way. If he `gives_way`, he stops short of one who has his place.
fn steer(sight: &Sight, wish: Vec2, place: Vec2, gives_way: bool) -> Vec2 {
    let speed = wish.length();
    if speed < LOITERING {
        return wish;
    }
    let (heading, remaining) = (wish / speed, sight.position.distance(place));
    let range = lesser(BERTH + speed * LOOK_AHEAD, remaining + 0.6);
    let in_the_way = |eleven: &Eleven| {
        each(|index| {
            let offset = eleven.position(index) - sight.position;
            let along = offset.dot(heading);
            if (along > 0.1) & (offset.perp_dot(heading).abs() < BERTH) { along } else { f32::MAX }
        })
    };
    let lanes = [in_the_way(&sight.view.us), in_the_way(&sight.view.them)];
    let nearest = lesser(least(lanes[0]), least(lanes[1]));
    let Some(found) =
        (nearest < range).then(|| lanes.as_flattened().iter().position(|&along| along == nearest)).flatten()
    else {
        return wish;
    };
    let (eleven, index) = ([&sight.view.us, &sight.view.them][found / LANES], found % LANES);
    let obstacle = eleven.position(index);
    if obstacle.distance(place) < 0.9 {
        return if gives_way && remaining < 2.0 { Vec2::ZERO } else { wish };
    }
    let obstacle = eleven.position_in(index, lesser(nearest / speed, LOOK_AHEAD));
    let aside = heading.perp_dot(obstacle - sight.position);
    if aside.abs() > BERTH || eleven.velocity(index).dot(heading) > speed {
        return wish;
    }
    bearing(sight.position, sight.position + heading * nearest + heading.perp() * (aside - BERTH.copysign(aside)))
        * speed
}

fn swivel(facing: Vec2, towards: Vec2) -> Vec2 {
    if facing.dot(towards) >= SWIVEL.x {
        return towards;
    }
    vec2(SWIVEL.x, SWIVEL.y.copysign(facing.perp_dot(towards))).rotate(facing).normalize_or(towards)
}

/// The ticks that it takes to turn from one heading until another is within a kick's sweep.
pub fn ticks_to_turn(facing: Vec2, towards: Vec2) -> u32 {
    match facing.dot(towards) {
        0.3.. => 0,
        -0.3.. => 1,
        -0.8.. => 2,
        _ => 3,
    }
}
