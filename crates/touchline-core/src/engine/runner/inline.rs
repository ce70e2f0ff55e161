//! Every actor in turn, on one thread.

use std::sync::Arc;

use crate::engine::ball::Ball;
use crate::engine::field::rect_field::RectField;
use crate::engine::lineup::Slot;
use crate::engine::player::Player;
use crate::engine::referee::Referee;
use crate::engine::reports::PlayerReport;
use crate::engine::snapshot::Snapshot;
use crate::engine::{Fixture, Tick, Tuning};

#[derive(Clone)]
pub struct Inline {
    pub snapshot: Snapshot,
    pub field: RectField,
    pub players: Vec<Player>,
    pub ball: Ball,
    pub referee: Referee,
    /// The latest.
    pub tick: Tick,
    pub reports: [PlayerReport; Slot::COUNT],
}

impl Inline {
    /// Plays tick 0.
    pub fn new(fixture: &Fixture) -> Self {
        Self::tuned(fixture, Tuning::fitted().clone())
    }

    pub fn tuned(fixture: &Fixture, tuning: Arc<Tuning>) -> Self {
        let mut field = RectField::default();
        let (referee, snapshot) = Referee::open(fixture, tuning, &mut field);
        let players = snapshot.playing().map(|slot| Player::new(&snapshot, slot)).collect();
        let (ball, tick) = (Ball::new(&snapshot), referee.publish(&snapshot));
        Self { ball, tick, snapshot, field, players, referee, reports: Default::default() }
    }

    pub fn play_tick(&mut self) {
        self.move_the_players();
        self.play_the_ball();
    }

    pub fn move_the_players(&mut self) {
        for player in &mut self.players {
            player.decide_and_bid(&self.snapshot, &mut self.field);
        }
        self.step();
    }

    pub fn step(&mut self) {
        for player in &mut self.players {
            player.step(&mut self.field, &mut self.reports[player.slot()]);
        }
    }

    /// The ball's step and the referee's, which end a tick.
    pub fn play_the_ball(&mut self) {
        let report = self.ball.play(&self.snapshot, &self.reports);
        self.referee.officiate(&mut self.snapshot, &self.reports, &report, &mut self.field);
        self.referee.publish_over(&self.snapshot, &mut self.tick);
        if !self.tick.events.is_empty() {
            self.players.retain_mut(|player| {
                if !player.is_playing(&self.snapshot) {
                    *player = Player::new(&self.snapshot, player.slot());
                }
                player.is_playing(&self.snapshot)
            });
        }
    }
}
