//! What a player can see of the game, in his own team's frame.

use glam::{Vec2, Vec3};

use super::{set_piece, shape};
use crate::engine::instructions::{PlayerInstructions, TeamInstructions};
use crate::engine::lanes::PlayerSet;
use crate::engine::lineup::{FieldedPlayer, Lineup, Slot};
use crate::engine::maths::{clamped, lerp};
use crate::engine::reading::View;
use crate::engine::reading::stance::Stance;
use crate::engine::reports::Task;
use crate::engine::snapshot::Snapshot;
use crate::engine::{Side, Tuning};

/// The share sooner that he parts with the ball for each point of passing over 5.
const QUICK_FEET: f32 = 0.012;

pub struct Sight<'a> {
    pub snapshot: &'a Snapshot,
    pub tuning: &'a Tuning,
    pub view: &'a View,
    pub stance: &'a Stance,
    pub lineup: &'a Lineup,
    pub man: &'a FieldedPlayer,
    pub team: &'a TeamInstructions,
    pub orders: &'a PlayerInstructions,
    pub slot: Slot,
    /// His index within his side.
    pub index: usize,
    /// The tick being played.
    pub tick: u32,
    pub direction: f32,
    pub position: Vec2,
    pub velocity: Vec2,
}

impl<'a> Sight<'a> {
    #[inline]
    pub fn new(snapshot: &'a Snapshot, slot: Slot) -> Self {
        let (side, index) = (slot.side(), slot.index());
        let (view, lineup) = (&snapshot.reading.views[side], &snapshot.lineups[side]);
        Self {
            snapshot,
            tuning: &snapshot.tuning,
            view,
            stance: &view.stance,
            lineup,
            man: &lineup.men[index],
            team: &lineup.orders,
            orders: &lineup.men[index].orders,
            slot,
            index,
            tick: snapshot.tick + 1,
            direction: snapshot.direction[side],
            position: view.us.position(index),
            velocity: view.us.velocity(index),
        }
    }

    pub fn side(&self) -> Side {
        self.slot.side()
    }

    pub fn facing(&self) -> Vec2 {
        self.snapshot.bodies.of(self.slot).facing * self.direction
    }

    pub fn top_speed(&self) -> f32 {
        self.view.us.pace[self.index]
    }

    /// Tired legs close down and recover later.
    pub fn freshness(&self) -> f32 {
        1.03 - 0.055 * self.man.tiredness().min(6.0)
    }

    /// His place in his side's shape, or at a set piece.
    pub fn anchor(&self) -> Vec2 {
        set_piece::place(self.snapshot, self.slot)
            .unwrap_or_else(|| shape::places(self.snapshot, self.side()).get(self.index))
    }

    pub fn is_set_piece(&self) -> bool {
        set_piece::under_way(self.snapshot).is_some()
    }

    /// How many times as soon as usual he likes to play the ball on.
    pub fn quickness(&self) -> f32 {
        lerp(1.0, self.tuning.rhythm, self.stance.settled)
            * clamped(1.0 + QUICK_FEET * (self.man.now.passing - 5.0), 0.5, 1.7)
    }

    /// What a team-mate has called.
    pub fn task_of(&self, mate: usize) -> Task {
        self.snapshot.signals[Slot::new(self.side(), mate)].task
    }

    // Of the other side's sheet he knows only what he can see.

    pub fn their_outfield(&self) -> PlayerSet {
        self.snapshot.lineups[self.side().other()].outfield()
    }

    pub fn their_keeper(&self) -> usize {
        self.snapshot.lineups[self.side().other()].keeper
    }

    pub fn their_leap(&self, opponent: usize) -> f32 {
        self.snapshot.lineups[self.side().other()].men[opponent].leap()
    }

    pub fn opponent_wearing(&self, number: u8) -> Option<usize> {
        self.snapshot.lineups[self.side().other()].find(number)
    }

    pub fn their_view(&self) -> &'a View {
        &self.snapshot.reading.views[self.side().other()]
    }

    pub fn is_keeper(&self) -> bool {
        self.index == self.lineup.keeper
    }

    pub fn is_chaser(&self) -> bool {
        self.view.chasers.has(self.index)
    }

    pub fn is_near_the_ball(&self) -> bool {
        self.view.near_the_ball.has(self.index)
    }

    /// Whether he put the ball in play and nobody has touched it since.
    pub fn took_the_restart(&self) -> bool {
        self.snapshot.delivery.is_some_and(|restart| restart.taker == self.slot)
    }

    /// A loose ball's ticks and places from this tick on.
    pub fn ball_path(&self, from: u32) -> impl Iterator<Item = (u32, Vec3)> + Clone {
        let turn = Vec3::new(self.direction, self.direction, 1.0);
        self.snapshot.reading.forecast.from(from).map(move |(tick, ball)| (tick, ball * turn))
    }
}
