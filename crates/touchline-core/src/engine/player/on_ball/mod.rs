//! With the ball. Every option is scored as its chance of coming off × what it leads to, less the
//! cost of losing the ball there, and he takes the best as he sees it.

mod carrying;
mod clearing;
mod lofting;
mod options;
mod passing;
mod shooting;
mod valuation;

use glam::{Vec2, Vec3};

pub use self::options::Technique;
use self::options::{Choice, Options};
use super::movement::ticks_to_turn;
use super::{Behaviour, Intention, Run, Sight};
use crate::engine::action::{Flight, Purpose, Request, Strike};
use crate::engine::clock::{DT, ticks};
use crate::engine::field::zones::{self, THEIR_GOAL};
use crate::engine::maths::{bearing, ramp};
use crate::engine::reading::Routine;
use crate::engine::restart::Restart;
use crate::engine::rng::Rng;
use crate::engine::snapshot::Hold;
use crate::engine::{PassKind, RestartKind};

/// The ticks between his looks at the options.
const LOOKING_UP: u32 = 3;
/// The ticks from choosing a kick to making it, once he faces the right way.
const BACKSWING: u32 = 1;
/// The seconds for which a keeper holds the ball before he looks to use it, when his side is in a hurry
/// and when it is not.
const KEEPERS_PAUSE: (f32, f32) = (2.0, 6.0);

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
            if hold.in_hands {
                let hurry = sight.view.urgency.max(self.rng.between(0.0, 0.7));
                self.next_thought = hold.since + ticks(KEEPERS_PAUSE.1 + (KEEPERS_PAUSE.0 - KEEPERS_PAUSE.1) * hurry);
            }
        }
        if hold.in_hands && self.planned.is_none() {
            let room = zones::near_their_area(-sight.position, -4.0);
            self.run = Run::Carry { heading: Vec2::X, speed: if room { 1.3 } else { 0.0 } };
        }
        if self.planned.is_none() && sight.tick >= self.next_thought {
            self.next_thought = sight.tick + LOOKING_UP;
            self.choose(sight, hold);
        }
        if let Some(planned) = self.planned.filter(|planned| sight.tick >= planned.tick) {
            self.request = Request::Strike(planned.strike);
        }
    }

    fn choose(&mut self, sight: &Sight, hold: Hold) {
        let technique = if hold.in_hands { Technique::KeepersHands } else { Technique::Foot };
        let mut options = Options::new(sight, sight.view.ball, technique, &mut self.rng);
        let held = (sight.tick - hold.since) as f32 * DT;
        options.passer = hold.from.map(|slot| slot.index());
        if !hold.in_hands {
            options.carries(held);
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
    options.passer =
        sight.snapshot.ball.last_touch.filter(|touch| touch.by.side() == sight.side()).map(|touch| touch.by.index());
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
    let technique = if restart.kind == RestartKind::ThrowIn { Technique::ThrowIn } else { Technique::Foot };
    let mut options = Options::new(sight, restart.spot, technique, rng);
    (options.restart, options.routine) = (Some(*restart), Routine::of(sight.snapshot, restart));
    options.pressure = options::pressure(sight.view.them.nearest(restart.spot, 0.0)) / 2.0;
    options.strikes();
    match options.best() {
        Choice::Strike(strike) if strike.purpose != Purpose::Clearance => strike,
        _ => hopeful_ball(sight, clearing::upfield(restart.spot, technique)),
    }
}

/// A restart is never a clearance, so with nobody free it is meant for whoever is nearest to where it will land.
fn hopeful_ball(sight: &Sight, strike: Strike) -> Strike {
    let distance = |mate: &usize| sight.view.us.position(*mate).distance(strike.target);
    let mates = sight.lineup.playing().filter(|&mate| mate != sight.index);
    let to = mates.min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or(sight.index);
    Strike { purpose: Purpose::Pass { to, kind: PassKind::Lofted }, ..strike }
}
