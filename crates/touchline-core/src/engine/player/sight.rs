//! What a player can see of the game, in his own team's frame.

use glam::{Vec2, Vec3};

use super::NEAR_THE_BALL;
use crate::engine::Side;
use crate::engine::lineup::{FieldedPlayer, Lineup, Slot};
use crate::engine::reading::View;
use crate::engine::snapshot::Snapshot;

pub struct Sight<'a> {
    pub snapshot: &'a Snapshot,
    pub view: &'a View,
    pub lineup: &'a Lineup,
    pub man: &'a FieldedPlayer,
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
            view,
            lineup,
            man: &lineup.men[index],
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
        self.snapshot.bodies[self.slot].facing * self.direction
    }

    pub fn top_speed(&self) -> f32 {
        self.view.us.pace[self.index]
    }

    pub fn anchor(&self) -> Vec2 {
        self.view.anchors.get(self.index)
    }

    pub fn opponents(&self) -> &'a Lineup {
        &self.snapshot.lineups[self.side().other()]
    }

    pub fn their_view(&self) -> &'a View {
        &self.snapshot.reading.views[self.side().other()]
    }

    pub fn is_keeper(&self) -> bool {
        self.index == self.lineup.keeper
    }

    pub fn is_chaser(&self) -> bool {
        self.view.chaser.is_some_and(|chaser| chaser.index == self.index)
    }

    pub fn is_near_the_ball(&self) -> bool {
        self.position.distance_squared(self.view.focus) < NEAR_THE_BALL * NEAR_THE_BALL
            || self.position.distance_squared(self.view.ball) < NEAR_THE_BALL * NEAR_THE_BALL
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
