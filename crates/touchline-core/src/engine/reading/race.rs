//! Where a loose ball is going, and who can get to it first.

use arrayvec::ArrayVec;
use glam::Vec3;

use crate::engine::Side;
use crate::engine::ball::flight::Motion;
use crate::engine::ball::reach::{ARMS, FOLLOW_THROUGH, FOOT_REACH, REACTION};
use crate::engine::clock::{DT, ticks};
use crate::engine::field::zones;
use crate::engine::lineup::Slot;
use crate::engine::maths::min_by_cost;
use crate::engine::snapshot::{Phase, Snapshot};

const HORIZON: usize = ticks(5.0) as usize;
/// The ticks by which a team-mate must be sooner to take a ball that was meant for another.
pub const LEAVE_IT: u32 = 10;
/// Nobody runs faster than this many m/s.
const FASTEST_RUNNER: f32 = 9.3;
/// Further than this many metres from his goal, nobody counts a keeper in the race.
const KEEPERS_RANGE: f32 = 38.0;
/// The highest ball that a player counts on heading, in metres.
pub const HEADABLE: f32 = 2.25;

/// The path of a loose ball if nobody touches it, in the pitch's frame, as far as it stays in play.
#[derive(Clone, Debug, Default)]
pub struct BallPath {
    /// The tick of the first point.
    from: u32,
    path: ArrayVec<Vec3, HORIZON>,
    /// The ball at the end of the path.
    beyond: Motion,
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

impl BallPath {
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

/// Unless the ball was `disturbed`, what is left of the last forecast still holds.
pub fn forecast(snapshot: &mut Snapshot, disturbed: bool) {
    let forecast = &mut snapshot.reading.forecast;
    let loose = snapshot.phase == Phase::InPlay && snapshot.ball.hold.is_none();
    let gone = (snapshot.tick - forecast.from) as usize;
    if loose && !disturbed && gone < forecast.path.len() {
        forecast.path.drain(..gone);
    } else {
        forecast.beyond = Motion { position: snapshot.ball.position, velocity: snapshot.ball.velocity };
        forecast.path.clear();
        forecast.path.push(snapshot.ball.position);
        forecast.goes_out = false;
    }
    forecast.from = snapshot.tick;
    while loose && !forecast.path.is_full() && !forecast.goes_out {
        forecast.beyond.step();
        forecast.goes_out = !zones::in_play(forecast.beyond.position.truncate());
        if !forecast.goes_out {
            forecast.path.push(forecast.beyond.position);
        }
    }
    for side in Side::BOTH {
        let arrivals = if loose { race(snapshot, side) } else { (None, None) };
        let view = &mut snapshot.reading.views[side];
        (view.first_outfield, view.keepers_arrival) = arrivals;
    }
}

/// A side's first outfield player to the ball, and its keeper if he can play it.
fn race(snapshot: &Snapshot, side: Side) -> (Option<Arrival>, Option<Arrival>) {
    let (us, forecast) = (&snapshot.reading.views[side].us, &snapshot.reading.forecast);
    let (direction, keeper) = (snapshot.direction[side], snapshot.lineups[side].keeper);
    let ours = |slot: Option<Slot>| slot.filter(|slot| slot.side() == side).map(Slot::index);
    let receiver = ours(snapshot.ball.meant_for);
    let reaction = if receiver.is_some() { DT } else { REACTION } - snapshot.since_touch().min(10) as f32 * DT;
    let kicker = ours(snapshot.ball.last_touch.map(|touch| touch.by));
    let followed_through = snapshot.ball.last_touch.map_or(0, |touch| touch.tick + FOLLOW_THROUGH);
    // The taker of a restart may not play it twice.
    let outfield = snapshot.lineups[side].outfield().without(ours(snapshot.delivery.map(|restart| restart.taker)));
    let gaining = (snapshot.ball.velocity.truncate().length() + FASTEST_RUNNER) * DT;

    let (mut first, mut keepers) = (None::<Arrival>, None);
    let (mut tick, end) = (snapshot.tick + 1, forecast.from + forecast.path.len() as u32);
    // Once somebody is there, only the man that it was meant for can still claim it.
    let awaited = |first: Arrival, tick| receiver.is_some_and(|him| him != first.index) && tick < first.tick + LEAVE_IT;
    while tick < end && first.is_none_or(|first| awaited(first, tick)) {
        let ball = forecast.at(tick);
        let place = ball.truncate() * direction;
        let reach = 0.8 * FOOT_REACH + 0.2 * ball.truncate().distance(forecast.at(tick - 1).truncate());
        if ball.z <= HEADABLE + ARMS {
            let shortfalls = us.shortfalls(place, (tick - snapshot.tick) as f32 * DT, reaction);
            let there = shortfalls.up_to(reach).without(kicker.filter(|_| tick <= followed_through));
            let arrival = |index| Arrival { index, tick, in_time: true };
            if there.has(keeper) && (ball.z <= HEADABLE || zones::in_our_area(place)) {
                keepers = keepers.or(Some(arrival(keeper)));
            }
            if ball.z <= HEADABLE {
                let there = there.among(outfield);
                let nearest = || min_by_cost(there, |index| shortfalls[index]).map(arrival);
                first = receiver.filter(|&him| there.has(him)).map(arrival).or(first).or_else(nearest);
            }
            // Nobody can make up the gap in fewer ticks than these.
            tick += u32::from(((shortfalls.least() - reach) / gaining) as u8);
        }
        tick += 1;
    }

    let late = |index| {
        let tick = end + ticks(us.time_to(index, forecast.at(end).truncate() * direction));
        Arrival { index, tick, in_time: !forecast.goes_out }
    };
    let least_late = || {
        let head_start = |index| if Some(index) == receiver { LEAVE_IT } else { 0 };
        min_by_cost(outfield.map(late), |arrival| arrival.tick as f32 - head_start(arrival.index) as f32)
    };
    let can_play = |arrival: &Arrival| {
        let place = forecast.at(arrival.tick).truncate() * direction;
        let took_it = snapshot.delivery.is_some_and(|restart| restart.taker == Slot::new(side, keeper));
        receiver == Some(keeper) || (arrival.in_time && place.distance(zones::OUR_GOAL) < KEEPERS_RANGE && !took_it)
    };
    (first.or_else(least_late), Some(keepers.unwrap_or_else(|| late(keeper))).filter(can_play))
}
