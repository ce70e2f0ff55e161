//! The match as it stood at the end of a tick. Everybody reads it; only the referee's thread writes it.

use std::sync::Arc;

use glam::{Vec2, Vec3};

use super::action::BallAction;
use super::bodies::Bodies;
use super::clock::ticks;
use super::lineup::{FieldedPlayer, Lineup, Slot, SlotSet};
use super::maths::ramp;
use super::reading::Reading;
use super::reports::Signal;
use super::restart::Restart;
use super::{Clock, KeeperTest, Side, TICKS_PER_MINUTE, Tuning};

#[derive(Clone, Debug)]
pub struct Snapshot {
    pub tick: u32,
    pub clock: Clock,
    pub score: [u16; 2],
    /// The goals brought from a first leg.
    pub first_leg: [u16; 2],
    pub phase: Phase,
    /// The restart that put the ball in play, until somebody else touches it.
    pub delivery: Option<Restart>,
    /// 1 if a side attacks +x, otherwise −1. Multiplying by it turns the pitch's frame into the
    /// team's, and back.
    pub direction: [f32; 2],
    pub lineups: [Lineup; 2],
    pub bodies: Bodies,
    pub signals: [Signal; Slot::COUNT],
    /// The last tick in which each cannot move or play the ball.
    pub frozen_until: [u32; Slot::COUNT],
    pub ball: BallState,
    /// Whether the referee has just placed everybody and the ball for a new period.
    pub lined_up: bool,
    /// Settles the ranks of the next tick's bids.
    pub draw: u32,
    /// The source of every actor's random numbers: the fixture's, or one drawn from the latest fork.
    pub seed: u64,
    pub reading: Reading,
    pub tuning: Arc<Tuning>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Phase {
    InPlay,
    Dead(Restart),
    /// Between periods, and after the last.
    Break,
}

/// In the pitch's frame; `z` is the height of its underside.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BallState {
    pub position: Vec3,
    pub velocity: Vec3,
    pub hold: Option<Hold>,
    pub last_touch: Option<LastTouch>,
    /// The side that last controlled it.
    pub possession: Option<Side>,
    /// The player for whom the last touch was meant.
    pub meant_for: Option<Slot>,
    /// Whether the last touch was a strike that was not true, so that it bobbles and spins.
    pub mishit: bool,
    /// The side into whose goal it is heading.
    pub threatens: Option<Side>,
    /// How the last shot has tested the keeper so far.
    pub keeper_test: Option<KeeperTest>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hold {
    pub by: Slot,
    pub since: u32,
    pub in_hands: bool,
    /// The first tick in which he has it well enough under control to play it.
    pub settled_at: u32,
    /// The team-mate who passed it to him.
    pub from: Option<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LastTouch {
    pub by: Slot,
    pub tick: u32,
    pub action: BallAction,
}

impl Snapshot {
    pub fn man(&self, slot: Slot) -> &FieldedPlayer {
        &self.lineups[slot.side()].men[slot.index()]
    }

    pub fn playing(&self) -> SlotSet {
        SlotSet::of_sides(self.lineups.each_ref().map(Lineup::playing))
    }

    pub fn playing_for(&self, side: Side) -> impl Iterator<Item = Slot> + Clone {
        self.lineups[side].playing().map(move |index| Slot::new(side, index))
    }

    pub fn keeper(&self, side: Side) -> Slot {
        Slot::new(side, self.lineups[side].keeper)
    }

    /// Where a player stands in the frame of `side`.
    pub fn seen_by(&self, side: Side, slot: Slot) -> Vec2 {
        self.bodies.of(slot).position * self.direction[side]
    }

    /// Whether he must sit out the tick that follows this snapshot.
    pub fn is_frozen(&self, slot: Slot) -> bool {
        self.frozen_until[slot] > self.tick
    }

    #[inline]
    pub fn frozen(&self) -> SlotSet {
        let anybody =
            self.frozen_until.iter().fold(false, |any, &until| any | (until.cast_signed() > self.tick.cast_signed()));
        if anybody { Slot::all().filter(|&slot| self.is_frozen(slot)).collect() } else { SlotSet::default() }
    }

    pub fn is_shootout(&self) -> bool {
        self.clock.period() == Clock::SHOOTOUT
    }

    /// Goals for less goals against, on aggregate.
    pub fn lead(&self, side: Side) -> i32 {
        let goals = |side| i32::from(self.score[side]) + i32::from(self.first_leg[side]);
        goals(side) - goals(side.other())
    }

    /// How badly a side needs a goal: 0 early on or with a lead, and never more than 1.
    pub fn urgency(&self, side: Side) -> f32 {
        /// From which minute to which that need grows to its greatest.
        const CLOSING_STAGES: (f32, f32) = (30.0, 80.0);
        /// From three goals behind to two ahead.
        const NEED: [f32; 6] = [0.55, 0.7, 0.7, 0.6, 0.0, 0.0];
        if !self.lineups[side].orders.chase_score {
            return 0.0;
        }
        let minute = (self.clock.regulation_ticks() / TICKS_PER_MINUTE) as f32;
        NEED[(self.lead(side).clamp(-3, 2) + 3) as usize] * ramp(minute, CLOSING_STAGES.0, CLOSING_STAGES.1)
    }

    /// Ticks since the ball was last played.
    pub fn since_touch(&self) -> u32 {
        self.ball.last_touch.map_or(u32::MAX, |touch| self.tick - touch.tick)
    }

    /// The same, less the time for which a wall hides a shot.
    pub fn keeper_has_seen_it_for(&self) -> u32 {
        const UNSIGHTED: u32 = ticks(0.6);
        let is_shot = self.ball.last_touch.is_some_and(|touch| matches!(touch.action, BallAction::Shot { .. }));
        let over_a_wall = is_shot && self.delivery.is_some_and(|restart| restart.has_a_wall());
        self.since_touch().saturating_sub(if over_a_wall { UNSIGHTED } else { 0 })
    }
}
