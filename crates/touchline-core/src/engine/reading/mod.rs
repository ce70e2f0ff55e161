//! The reading of the game: facts that follow from a snapshot, worked out once for a whole side.
//!
//! They say where the offside line is, whose ball it is and how soon anybody can get to a loose one. What to do about
//! them is each player's own decision.

mod race;
pub mod running;
pub mod side_bodies;
pub mod stance;

use glam::Vec2;

pub use self::race::{Arrival, BallPath, HEADABLE, LEAVE_IT};
use self::side_bodies::SideBodies;
use self::stance::Stance;
use super::Side;
use super::action::BallAction;
use super::clock::DT;
use super::lanes::{Lanes, PlayerSet, Points};
use super::lineup::{ELEVEN, Slot, SlotSet};
use super::maths::clamped;
use super::pitch::HALF_LENGTH;
use super::snapshot::{Phase, Snapshot};

/// The ticks between readings while nothing happens to the ball, in play and out of it.
const LIVE_INTERVAL: u32 = 4;
const DEAD_INTERVAL: u32 = 16;
/// Within this many metres of the ball, or of where it will next be played, a player is near it.
const NEAR_THE_BALL: f32 = 25.0;
/// The share by which each reading moves a player's mean place: a memory of some minutes.
const MEMORY: f32 = 0.0025;

#[derive(Clone, Debug, Default)]
pub struct Reading {
    pub views: [View; 2],
    pub forecast: BallPath,
    /// Whether the ball or the referee has just done something, or another player is now first to the ball.
    pub has_changed: bool,
    /// Whether all of it is of this tick. Where the bodies are always is.
    pub is_fresh: bool,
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
    /// Whether that was the ball changing hands in open play; and in our own half.
    pub in_open_play: bool,
    pub won_deep: bool,
    /// Beyond this `x` a player of ours is in an offside position.
    pub offside_line: f32,
    /// The same, leaving out their deepest outfield player.
    pub their_back_line: f32,
    /// How soon our first outfield player, and our keeper, can be at a loose ball.
    pub first_outfield: Option<Arrival>,
    pub keepers_arrival: Option<Arrival>,
    /// The first of our outfield players, and the keeper if he is sooner.
    pub chasers: PlayerSet,
    pub near_the_ball: PlayerSet,
    /// Each one's place in the side's shape, as he last signalled it.
    pub anchors: Points,
    pub record: Record,
    pub stance: Stance,
}

/// What a spectator knows by now of each of a side's players.
#[derive(Clone, Debug, Default)]
pub struct Record {
    shirts: [u8; ELEVEN],
    pub passes: Lanes,
    /// Of late, in open play.
    pub mean_x: Lanes,
}

impl View {
    /// Our first man to a loose ball.
    pub fn first(&self) -> Option<Arrival> {
        match (self.first_outfield, self.keepers_arrival) {
            (Some(outfield), Some(keeper)) if outfield.tick < keeper.tick => Some(outfield),
            (outfield, keeper) => keeper.or(outfield),
        }
    }
}

/// Brings a snapshot's reading up to date. `disturbed` says that the ball or the referee did something.
pub fn update(snapshot: &mut Snapshot, disturbed: bool) {
    let interval = if snapshot.phase == Phase::InPlay { LIVE_INTERVAL } else { DEAD_INTERVAL };
    let due = disturbed || snapshot.tick.is_multiple_of(interval);
    see_bodies(snapshot, Side::Home, due);
    see_bodies(snapshot, Side::Away, due);
    (snapshot.reading.has_changed, snapshot.reading.is_fresh) = (disturbed, due);
    if due {
        read_the_game(snapshot, disturbed);
    }
}

fn read_the_game(snapshot: &mut Snapshot, disturbed: bool) {
    let chasers = |reading: &Reading| reading.views.each_ref().map(|view| view.first().map(|first| first.index));
    let before = chasers(&snapshot.reading);
    race::forecast(snapshot, disturbed);
    snapshot.reading.has_changed |= chasers(&snapshot.reading) != before;
    let (attackers, focus) = whose_ball(snapshot);
    for side in Side::BOTH {
        let view = &mut snapshot.reading.views[side];
        if view.attacking != (side == attackers) || snapshot.phase != Phase::InPlay {
            (view.turnover, view.in_open_play) = (snapshot.tick, snapshot.phase == Phase::InPlay);
            view.won_deep = view.in_open_play && focus.x * snapshot.direction[side] < 5.0;
        }
        (view.attacking, view.focus) = (side == attackers, focus * snapshot.direction[side]);
        view.chasers = view.first_outfield.into_iter().chain(view.first()).map(|first| first.index).collect();
        let near = |place| view.us.within(place, NEAR_THE_BALL * NEAR_THE_BALL);
        view.near_the_ball = near(view.ball).union(near(view.focus));
        (0..ELEVEN).for_each(|index| view.anchors.set(index, snapshot.signals[Slot::new(side, index)].anchor));
        keep_record(snapshot, side);
        snapshot.reading.views[side].stance = Stance::new(snapshot, side);
    }
}

fn keep_record(snapshot: &mut Snapshot, side: Side) {
    let View { record, us, .. } = &mut snapshot.reading.views[side];
    if snapshot.phase != Phase::InPlay {
        for (index, man) in snapshot.lineups[side].men.iter().enumerate() {
            if std::mem::replace(&mut record.shirts[index], man.number) != man.number {
                record.passes[index] = 0.0;
            }
        }
    } else {
        record.mean_x = record.mean_x + (us.positions.x - record.mean_x) * MEMORY;
        let touch = snapshot.ball.last_touch.filter(|touch| touch.tick == snapshot.tick && touch.by.side() == side);
        if let Some(touch) = touch.filter(|touch| matches!(touch.action, BallAction::Pass { .. })) {
            record.passes[touch.by.index()] += 1.0;
        }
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

#[inline(always)]
fn see_bodies(snapshot: &mut Snapshot, side: Side, due: bool) {
    let frozen = if due { snapshot.frozen() } else { SlotSet::default() };
    let Snapshot { reading, bodies, lineups, frozen_until, direction, ball, tick, phase, .. } = snapshot;
    let [home, away] = &mut reading.views;
    let (view, other) = if side == Side::Home { (home, away) } else { (away, home) };
    if due {
        view.us.note_condition(side, &lineups[side], bodies);
        for slot in frozen.filter(|slot| slot.side() == side) {
            view.us.delay[slot.index()] = (frozen_until[slot] - *tick) as f32 * DT;
        }
        other.them.copy_condition(&view.us);
    }
    view.us.see(side, bodies, direction[side]);
    other.them.mirror(&view.us);
    view.ball = ball.position.truncate() * direction[side];
    if due || *phase == Phase::InPlay {
        let (second, third) = other.them.last_lines(None);
        [other.offside_line, other.their_back_line] = [second, third].map(|x| clamped(x, -view.ball.x, HALF_LENGTH));
    }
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
    let arrival = |side: Side| snapshot.reading.views[side].first();
    let tick = |side| arrival(side).map_or(u32::MAX - CLEARLY_FIRST, |arrival| arrival.tick);
    let side = if tick(had_it.other()) + CLEARLY_FIRST < tick(had_it) { had_it.other() } else { had_it };
    let first = arrival(side).or(arrival(side.other())).map(|arrival| arrival.tick);
    (side, snapshot.reading.forecast.at(first.unwrap_or(u32::MAX)).truncate())
}
