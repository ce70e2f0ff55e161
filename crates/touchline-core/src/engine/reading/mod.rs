//! The reading of the game: facts that follow from a snapshot, worked out once for a whole side.
//!
//! They say where the offside line is, who is first to a loose ball, what shape the side has
//! drilled and who is in whose zone. What to do about them is each player's own decision.

mod marking;
mod race;
mod routine;
pub mod running;
mod set_piece;
mod shape;
pub mod side_bodies;

use glam::Vec2;

pub use self::race::{Arrival, BallPath, HEADABLE};
pub use self::routine::Routine;
pub use self::set_piece::wall;
use self::side_bodies::SideBodies;
use super::Side;
use super::clock::TICKS_PER_MINUTE;
use super::field::zones::OUR_GOAL;
use super::lanes::Points;
use super::lineup::{ELEVEN, Slot};
use super::maths::{bearing, clamped, min_by_cost, ramp};
use super::pitch::HALF_LENGTH;
use super::snapshot::{Phase, Snapshot};

/// The ticks between readings while nothing happens to the ball, in play and out of it.
const LIVE_INTERVAL: u32 = 3;
const DEAD_INTERVAL: u32 = 10;
/// The seconds by which another must be nearer before the man who is pressing leaves it to him.
const PRESSERS_CLAIM: f32 = 0.25;
/// The seconds that it counts against a player, near his goal, that he is not between it and the ball.
const WRONG_SIDE: f32 = 1.34;
/// From which minute to which a side's need for a goal grows to its greatest.
const CLOSING_STAGES: (f32, f32) = (40.0, 80.0);
/// That need, from three goals behind to two ahead.
const NEED: [f32; 6] = [0.35, 0.6, 0.65, 0.45, -0.1, 0.0];
/// With so many opponents behind the ball a break is not on, and with so few it is there for the taking.
const BEHIND_THE_BALL: (f32, f32) = (9.2, 5.2);
/// Beyond this many points, a gap in technique changes nobody's approach any further.
const OUTCLASSED: f32 = 1.5;
/// How far both sides hold back at the kick-off, while they size each other up.
const OPENING_CAUTION: f32 = 0.35;

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub views: [View; 2],
    pub forecast: BallPath,
    /// Whether the ball or the referee has just done something, or another player is now first to the ball.
    pub has_changed: bool,
}

/// The game as one side sees it, in its own frame: it attacks +x.
#[derive(Clone, Debug, Default)]
pub struct View {
    pub us: SideBodies,
    pub them: SideBodies,
    pub ball: Vec2,
    /// Where the ball is, or will next be played.
    pub focus: Vec2,
    /// Whether the ball is ours, or about to be.
    pub attacking: bool,
    /// The tick at which `attacking` last changed, or play restarted.
    pub turnover: u32,
    /// Whether that was the ball changing hands in our own half.
    pub won_deep: bool,
    /// How open they are to a break: 0 with all their men behind the ball, and 1 with few.
    pub opening: f32,
    /// Beyond this `x` a player of ours is in an offside position.
    pub offside_line: f32,
    /// Our first man to a loose ball.
    pub chaser: Option<Arrival>,
    /// The two best placed to close the ball down, while it is theirs.
    pub presser: Option<usize>,
    pub cover: Option<usize>,
    /// Each one's place in the side's shape.
    pub anchors: Points,
    /// The `x` that our back line holds.
    pub back_line: f32,
    /// The opponent in each one's zone.
    pub marks: [Option<u8>; ELEVEN],
    /// By how many points we are the better side on the ball, up to `OUTCLASSED` either way.
    pub class: f32,
    /// Their foremost base position's `x`, in their own frame.
    pub their_front: f32,
    /// Below 0 while we hold back or see out a lead, and up to 1 when we chase the game.
    pub urgency: f32,
}

/// Brings a snapshot's reading up to date. `disturbed` says that the ball or the referee did something.
pub fn update(snapshot: &mut Snapshot, disturbed: bool) {
    let interval = if snapshot.phase == Phase::InPlay { LIVE_INTERVAL } else { DEAD_INTERVAL };
    let due = disturbed || snapshot.tick.is_multiple_of(interval);
    for side in Side::BOTH {
        see_bodies(snapshot, side, due);
    }
    snapshot.reading.has_changed = disturbed;
    if due {
        read_the_game(snapshot, disturbed);
    }
}

fn read_the_game(snapshot: &mut Snapshot, disturbed: bool) {
    let chasers = |reading: &Reading| reading.views.each_ref().map(|view| view.chaser.map(|chaser| chaser.index));
    let before = chasers(&snapshot.reading);
    race::forecast(snapshot, disturbed);
    snapshot.reading.has_changed |= chasers(&snapshot.reading) != before;
    let (attackers, focus) = whose_ball(snapshot);
    for side in Side::BOTH {
        let urgency = urgency(snapshot, side);
        let view = &mut snapshot.reading.views[side];
        if view.attacking != (side == attackers) || snapshot.phase != Phase::InPlay {
            view.turnover = snapshot.tick;
            view.won_deep = snapshot.phase == Phase::InPlay && focus.x * snapshot.direction[side] < 5.0;
        }
        (view.attacking, view.focus, view.urgency) = (side == attackers, focus * snapshot.direction[side], urgency);
        view.their_front = snapshot.lineups[side.other()].front;
        let gap = snapshot.lineups[side].technique - snapshot.lineups[side.other()].technique;
        view.class = clamped(gap, -OUTCLASSED, OUTCLASSED);
        view.opening = ramp(view.them.beyond(view.focus.x), BEHIND_THE_BALL.0, BEHIND_THE_BALL.1);
        let (anchors, back_line) = set_piece::places(snapshot, side).unwrap_or_else(|| shape::places(snapshot, side));
        let (presser, cover) = closers(snapshot, side);
        let view = &mut snapshot.reading.views[side];
        anchors.into_iter().enumerate().for_each(|(index, anchor)| view.anchors.set(index, anchor));
        (view.back_line, view.presser, view.cover) = (back_line, presser, cover);
        snapshot.reading.views[side].marks = marking::pair_off(snapshot, side);
    }
}

/// The `x` of the second-last opponent, in the frame of `side`.
pub fn second_last_opponent(snapshot: &Snapshot, side: Side) -> f32 {
    let (mut last, mut second_last) = (-HALF_LENGTH, -HALF_LENGTH);
    for slot in snapshot.playing_for(side.other()) {
        let x = snapshot.seen_by(side, slot).x.min(HALF_LENGTH);
        second_last = second_last.max(x.min(last));
        last = last.max(x);
    }
    second_last
}

fn see_bodies(snapshot: &mut Snapshot, side: Side, due: bool) {
    let Snapshot { reading, bodies, lineups, frozen_until, direction, ball, tick, .. } = snapshot;
    let [home, away] = &mut reading.views;
    let (view, other) = if side == Side::Home { (home, away) } else { (away, home) };
    let slots = Slot::new(side, 0).of_all()..Slot::new(side, 0).of_all() + ELEVEN;
    if due {
        view.us.note_condition(&lineups[side], &frozen_until[slots.clone()], *tick);
        other.them.copy_condition(&view.us);
    }
    view.us.see(&bodies[slots], direction[side]);
    other.them.mirror(&view.us);
    view.ball = ball.position.truncate() * direction[side];
    other.offside_line = other.them.second_furthest().min(HALF_LENGTH).max(-view.ball.x).max(0.0);
}

/// The side that has the ball or is about to, and where, in the pitch's frame.
fn whose_ball(snapshot: &Snapshot) -> (Side, Vec2) {
    /// The ticks by which the other side must be first before both take the ball for lost.
    const CLEARLY_FIRST: u32 = 5;
    let ball = &snapshot.ball;
    if let Phase::Dead(restart) = snapshot.phase {
        return (restart.side(), restart.spot * snapshot.direction[restart.side()]);
    }
    if let Some(hold) = ball.hold {
        return (hold.by.side(), ball.position.truncate() + ball.velocity.truncate() * 0.5);
    }
    // A clearance or a ricochet is anybody's, so the sides keep the shapes that they had.
    let on_the_attack = if snapshot.reading.views[Side::Away].attacking { Side::Away } else { Side::Home };
    let had_it = ball.meant_for.map_or(on_the_attack, Slot::side);
    let arrival = |side: Side| snapshot.reading.views[side].chaser;
    let tick = |side| arrival(side).map_or(u32::MAX - CLEARLY_FIRST, |arrival| arrival.tick);
    let side = if tick(had_it.other()) + CLEARLY_FIRST < tick(had_it) { had_it.other() } else { had_it };
    let first = arrival(side).or(arrival(side.other())).map(|arrival| arrival.tick);
    (side, snapshot.reading.forecast.at(first.unwrap_or(u32::MAX)).truncate())
}

fn closers(snapshot: &Snapshot, side: Side) -> (Option<usize>, Option<usize>) {
    let view = &snapshot.reading.views[side];
    if view.attacking || snapshot.phase != Phase::InPlay {
        return (None, None);
    }
    let (goalward, danger) = (bearing(view.focus, OUR_GOAL), ramp(view.focus.distance(OUR_GOAL), 55.0, 32.0));
    let times = view.us.times_to(view.focus + goalward * 2.5);
    let behind_the_ball = ramp(-(view.us.positions - view.focus).dot(goalward), -1.0, 1.5);
    // One who would have to leave his own part of the pitch is the second choice.
    let mut costs = times + (view.anchors - view.focus).length() * 0.02 + behind_the_ball * (WRONG_SIDE * danger);
    if let Some(presser) = view.presser {
        costs[presser] -= PRESSERS_CLAIM;
    }
    let outfield = snapshot.lineups[side].outfield();
    let presser = min_by_cost(outfield, |index| costs[index]);
    (presser, min_by_cost(outfield.without(presser), |index| costs[index]))
}

fn urgency(snapshot: &Snapshot, side: Side) -> f32 {
    let minute = (snapshot.clock.regulation_ticks() / TICKS_PER_MINUTE) as f32;
    let need = NEED[(snapshot.lead(side).clamp(-3, 2) + 3) as usize];
    need * ramp(minute, CLOSING_STAGES.0, CLOSING_STAGES.1) - OPENING_CAUTION * ramp(minute, CLOSING_STAGES.0, 0.0)
}
