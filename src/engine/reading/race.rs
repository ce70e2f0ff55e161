//! Where a loose ball is going, and who can get to it first.

use arrayvec::ArrayVec;
use glam::{Vec2, Vec3};

use super::eleven::{LANES, least};
use crate::engine::Side;
use crate::engine::ball::flight::Motion;
use crate::engine::ball::reach::{ARMS, FOLLOW_THROUGH, FOOT_REACH, REACTION};
use crate::engine::clock::{DT, ticks};
use crate::engine::field::zones;
use crate::engine::lineup::Slot;
use crate::engine::maths::cheapest;
use crate::engine::snapshot::{Phase, Snapshot};

const HORIZON: usize = ticks(5.0) as usize;
/// The ticks by which a team-mate must be sooner to take a ball that was meant for another.
const LEAVE_IT: f32 = 10.0;
/// The ticks by which a keeper must beat every opponent to come for a ball, in his area and outside it.
const KEEPERS_MARGIN: [u32; 2] = [0, 4];
/// The furthest from his goal that he comes, in metres.
const KEEPERS_RANGE: f32 = 30.0;
/// The highest ball that a player counts on heading, in metres.
pub const HEADABLE: f32 = 2.25;

/// The path of a loose ball if nobody touches it, in the pitch's frame, as far as it stays in play.
#[derive(Clone, Debug, Default)]
pub struct Forecast {
    /// The tick of the first point.
    from: u32,
    path: ArrayVec<Vec3, HORIZON>,
    pub goes_out: bool,
}

/// The soonest that a player can be at the ball.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Arrival {
    pub index: usize,
    pub tick: u32,
    /// False if it will be out of play before he gets there.
    pub in_time: bool,
}

impl Forecast {
    /// Where it will be at this tick, or the last that is known of it.
    pub fn at(&self, tick: u32) -> Vec3 {
        let ahead = tick.saturating_sub(self.from) as usize;
        self.path.get(ahead).or(self.path.last()).copied().unwrap_or_default()
    }

    /// Its ticks and places from this tick on.
    pub fn from(&self, tick: u32) -> impl Iterator<Item = (u32, Vec3)> + Clone {
        (self.from..).zip(self.path.iter().copied()).skip(tick.saturating_sub(self.from) as usize)
    }
}

pub fn forecast(snapshot: &mut Snapshot) {
    let forecast = &mut snapshot.reading.forecast;
    let mut ball = Motion { position: snapshot.ball.position, velocity: snapshot.ball.velocity };
    forecast.path.clear();
    (forecast.from, forecast.goes_out) = (snapshot.tick, false);
    forecast.path.push(ball.position);
    let loose = snapshot.phase == Phase::InPlay && snapshot.ball.hold.is_none();
    while loose && !forecast.path.is_full() && !forecast.goes_out {
        ball.step();
        forecast.goes_out = !zones::in_play(ball.position.truncate());
        if !forecast.goes_out {
            forecast.path.push(ball.position);
        }
    }
    let chasers = if loose { chasers(snapshot) } else { [None; 2] };
    for side in Side::BOTH {
        snapshot.reading.views[side].chaser = chasers[side];
    }
}

fn chasers(snapshot: &Snapshot) -> [Option<Arrival>; 2] {
    let arrivals = Side::BOTH.map(|side| arrivals(snapshot, side));
    let first_outfield = Side::BOTH.map(|side| {
        // The taker of a restart may not play it twice.
        let free = |&index: &usize| snapshot.delivery.is_none_or(|restart| restart.taker != Slot::new(side, index));
        let cost = |arrival: Arrival| {
            let meant = snapshot.ball.meant_for == Some(Slot::new(side, arrival.index));
            (arrival.tick - snapshot.tick) as f32 - if meant { LEAVE_IT } else { 0.0 }
        };
        cheapest(snapshot.lineups[side].outfield().filter(free).map(|index| arrivals[side][index]), cost)
    });
    Side::BOTH.map(|side| {
        let (slot, keeper) = (snapshot.keeper(side), arrivals[side][snapshot.lineups[side].keeper]);
        let place = snapshot.reading.forecast.at(keeper.tick).truncate() * snapshot.direction[side];
        let margin = KEEPERS_MARGIN[usize::from(!zones::in_our_area(place))];
        let beats = |rival: Option<Arrival>, margin| rival.is_none_or(|rival| keeper.tick + margin <= rival.tick);
        let meant_for_him = snapshot.ball.meant_for == Some(slot);
        let his_ball = keeper.in_time
            && place.distance(zones::OUR_GOAL) < KEEPERS_RANGE
            && beats(first_outfield[side], 0)
            && beats(first_outfield[side.other()], margin)
            && snapshot.ball.meant_for.is_none_or(|receiver| receiver.side() != side)
            && snapshot.delivery.is_none_or(|restart| restart.taker != slot);
        if meant_for_him || his_ball { Some(keeper) } else { first_outfield[side] }
    })
}

fn arrivals(snapshot: &Snapshot, side: Side) -> [Arrival; LANES] {
    let (us, forecast) = (&snapshot.reading.views[side].us, &snapshot.reading.forecast);
    let (direction, keeper) = (snapshot.direction[side], snapshot.lineups[side].keeper);
    let expected = snapshot.ball.meant_for.is_some_and(|receiver| receiver.side() == side);
    let reaction = if expected { DT } else { REACTION } - snapshot.since_touch().min(10) as f32 * DT;
    let mut earliest = [0; LANES];
    if let Some(touch) = snapshot.ball.last_touch.filter(|touch| touch.by.side() == side) {
        earliest[touch.by.index()] = touch.tick + FOLLOW_THROUGH + 1;
    }
    let taker = snapshot.delivery.filter(|restart| restart.side() == side).map(|restart| restart.taker.index());
    let mut soonest = [u32::MAX; LANES];
    let mut last = Vec2::ZERO;
    for (tick, ball) in forecast.from(snapshot.tick) {
        let place = ball.truncate() * direction;
        let reach = 0.8 * FOOT_REACH + 0.2 * place.distance(std::mem::replace(&mut last, place));
        if tick == snapshot.tick || ball.z > HEADABLE + ARMS {
            continue;
        }
        let shortfalls = us.shortfalls(place, (tick - snapshot.tick) as f32 * DT, reaction);
        if least(shortfalls) > reach {
            continue;
        }
        for index in 0..LANES {
            let low_enough = ball.z <= HEADABLE || (index == keeper && zones::in_our_area(place));
            if shortfalls[index] <= reach && low_enough && tick >= earliest[index] {
                soonest[index] = soonest[index].min(tick);
            }
        }
        // Whoever is later than this behind the first outfield player will not be the one to go.
        let first =
            (0..LANES).filter(|&index| index != keeper && Some(index) != taker).map(|index| soonest[index]).min();
        if first.is_some_and(|first| tick > first.saturating_add(LEAVE_IT as u32)) {
            break;
        }
    }
    let end = forecast.from + forecast.path.len() as u32;
    let times = us.times_to(forecast.at(end).truncate() * direction);
    std::array::from_fn(|index| match soonest[index] {
        u32::MAX => Arrival { index, tick: end + ticks(times[index]), in_time: !forecast.goes_out },
        tick => Arrival { index, tick, in_time: true },
    })
}
