//! With the ball. Every option is scored as its chance of coming off × what it leads to, less the
//! cost of losing the ball there, and he takes the best as he sees it.

mod carrying;
mod clearing;
mod lofting;
mod options;
mod passing;
mod preferences;
mod shooting;
mod valuation;

use glam::{Vec2, Vec3, vec2};

pub use self::options::Technique;
use self::options::{Choice, Options};
pub use self::valuation::chance_from;
use super::movement::ticks_to_turn;
use super::{Behaviour, Intention, Run, Sight};
use crate::club::Delivery;
use crate::engine::action::{Flight, Purpose, Request, Strike};
use crate::engine::clock::{DT, ticks};
use crate::engine::field::zones::{self, OUR_GOAL, THEIR_GOAL};
use crate::engine::maths::{bearing, min_by_cost, ramp};
use crate::engine::player::routine::{self, Routine};
use crate::engine::restart::Restart;
use crate::engine::rng::Rng;
use crate::engine::snapshot::Hold;
use crate::engine::{PassKind, RestartKind};

/// The ticks between his looks at the options: with an opponent within so many metres, and with none.
const LOOKING_UP: (u32, u32) = (3, 5);
const CLOSED_DOWN: f32 = 4.0;
/// The ticks from choosing a kick to making it, once he faces the right way.
const BACKSWING: u32 = 1;
/// The seconds for which a keeper holds the ball before he looks to use it, when his side is in a hurry
/// and when it is not.
const KEEPERS_PAUSE: (f32, f32) = (2.0, 6.0);

/// The share by which his patience varies from one turn on the ball to the next.
const PATIENCE_SPREAD: f32 = 0.55;

/// A kick that he has chosen and not yet made.
#[derive(Clone, Copy, Debug)]
pub struct PlannedStrike {
    pub strike: Strike,
    tick: u32,
}

impl Behaviour {
    pub(super) fn use_the_ball(&mut self, sight: &Sight, hold: Hold) {
        (self.intention, self.sprint) = (Intention::Carry, None);
        if hold.since == sight.snapshot.tick {
            (self.planned, self.request, self.next_thought) = (None, Request::Leave, sight.tick);
            self.haste = sight.quickness() * libm::expf(PATIENCE_SPREAD * self.rng.normal());
            if hold.in_hands {
                let ahead = sight.snapshot.lead(sight.side()) > 0;
                let hurry =
                    sight.snapshot.urgency(sight.side()).max(self.rng.between(0.0, 0.7) + 0.3 * sight.team.tempo)
                        * if ahead { 1.0 - sight.team.time_wasting } else { 1.0 };
                self.next_thought =
                    hold.since + ticks(KEEPERS_PAUSE.1 + (KEEPERS_PAUSE.0 - KEEPERS_PAUSE.1) * hurry.max(0.0));
            }
        }
        if hold.in_hands && self.planned.is_none() {
            let room = zones::near_their_area(-sight.position, -4.0) || sight.position.x < OUR_GOAL.x;
            self.run = Run::Carry { heading: Vec2::X, speed: if room { 1.3 } else { 0.0 } };
        }
        if self.planned.is_none() && sight.tick >= self.next_thought {
            let is_free = sight.view.them.nearest(sight.position, 0.4) > CLOSED_DOWN && sight.tick >= hold.settled_at;
            self.next_thought = sight.tick + if is_free { LOOKING_UP.1 } else { LOOKING_UP.0 };
            self.choose(sight, hold);
        }
        if let Some(planned) = self.planned.filter(|planned| sight.tick >= planned.tick) {
            self.request = Request::Strike(planned.strike);
        }
    }

    #[inline(never)]
    fn choose(&mut self, sight: &Sight, hold: Hold) {
        let technique = if hold.in_hands { Technique::KeepersHands } else { Technique::Foot };
        let mut options = Options::new(sight, sight.view.ball, technique, &mut self.rng);
        let held = (sight.tick - hold.since) as f32 * DT;
        options.held = held;
        options.came_from(hold.from);
        if !hold.in_hands {
            options.carries(held * self.haste);
        }
        if sight.tick + BACKSWING + 1 >= hold.settled_at {
            options.strikes();
        }
        match options.best() {
            Choice::Carry { heading, speed } => self.run = Run::Carry { heading, speed },
            Choice::Strike(strike) => {
                let heading = bearing(sight.position, strike.target);
                let tick = sight.tick + BACKSWING + ticks_to_turn(sight.facing(), heading);
                self.planned = Some(PlannedStrike { strike, tick: tick.max(hold.settled_at) });
                let speed = if hold.in_hands { 0.0 } else { sight.velocity.dot(heading).max(0.5) };
                self.run = Run::Carry { heading, speed };
            }
        }
    }
}

/// What to do with a ball that will come to him at `place`, with an opponent `marked` metres away.
pub fn first_time(sight: &Sight, place: Vec3, technique: Technique, marked: f32, rng: &mut Rng) -> Request {
    let mut options = Options::new(sight, place.truncate(), technique, rng);
    options.pressure = options::pressure(marked);
    options.came_from(sight.snapshot.ball.last_touch.map(|touch| touch.by).filter(|by| by.side() == sight.side()));
    // A high ball cannot be brought down with an opponent jumping for it.
    let contested =
        if technique == Technique::Head { 0.1 + 0.9 * ramp(marked, 5.0, 2.0) } else { 0.3 * ramp(marked, 3.0, 1.0) };
    options.first_touch(1.0 - contested);
    options.strikes();
    match options.best() {
        Choice::Strike(strike) => Request::Strike(strike),
        Choice::Carry { .. } => Request::Take,
    }
}

/// How he puts the ball back in play.
pub fn restart(sight: &Sight, restart: &Restart, rng: &mut Rng) -> Strike {
    if restart.kind == RestartKind::Penalty {
        return Strike { purpose: Purpose::Shot, target: THEIR_GOAL, flight: Flight::Driven };
    }
    let routine = Routine::of(sight.lineup, restart);
    if let Some(Routine::Ordered { delivery, target }) = routine {
        return as_ordered(sight, restart, delivery, target);
    }
    let technique = if restart.kind == RestartKind::ThrowIn { Technique::ThrowIn } else { Technique::Foot };
    let mut options = Options::new(sight, restart.spot, technique, rng);
    (options.restart, options.routine) = (Some(*restart), routine);
    options.pressure = options::pressure(sight.view.them.nearest(restart.spot, 0.0)) / 2.0;
    options.strikes();
    match options.best() {
        Choice::Strike(strike) if strike.purpose != Purpose::Clearance => strike,
        _ => hopeful_ball(sight, clearing::upfield(restart.spot, technique)),
    }
}

fn as_ordered(sight: &Sight, restart: &Restart, delivery: Delivery, target: Option<usize>) -> Strike {
    let us = &sight.view.us;
    let aim = routine::aim(restart, delivery).map(|aim| aim * vec2(1.0, restart.spot.y.signum()));
    let nearest =
        |aim: Vec2| min_by_cost(sight.lineup.outfield().without(sight.index), |mate| us.position(mate).distance(aim));
    let to = target.or_else(|| aim.and_then(nearest)).unwrap_or(sight.lineup.keeper);
    let target = match aim {
        _ if delivery == Delivery::Short => us.position(to),
        Some(aim) => aim,
        None => us.position(to).move_towards(THEIR_GOAL, lofting::RUN_AT_A_SET_PIECE),
    };
    let seconds = lofting::cross_seconds(restart.spot.distance(target));
    let (kind, flight) = match delivery {
        Delivery::Short => (PassKind::Short, Flight::Ground { arriving_at: 7.0 }),
        _ if zones::in_their_area(target) => {
            (PassKind::Cross, Flight::Air { seconds, height: lofting::cross_height(&sight.lineup.men[to]) })
        }
        _ => (PassKind::Lofted, Flight::Air { seconds, height: 0.5 }),
    };
    Strike { purpose: Purpose::Pass { to, kind }, target, flight }
}

/// A restart is never a clearance, so with nobody free it is meant for whoever is nearest to where it will land.
fn hopeful_ball(sight: &Sight, strike: Strike) -> Strike {
    let distance = |mate: &usize| sight.view.us.position(*mate).distance(strike.target);
    let mates = sight.lineup.playing().filter(|&mate| mate != sight.index);
    let to = mates.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(sight.index);
    Strike { purpose: Purpose::Pass { to, kind: PassKind::Lofted }, ..strike }
}
