//! Every actor in turn, on one thread.

use std::sync::Arc;

use super::digest::Digest;
use crate::engine::ball::Ball;
use crate::engine::field::rect_field::RectField;
use crate::engine::player::Players;
use crate::engine::referee::Referee;
use crate::engine::snapshot::Snapshot;
use crate::engine::{Fixture, Tick, Tuning};

#[derive(Clone)]
pub struct Inline {
    pub snapshot: Snapshot,
    pub field: RectField,
    pub players: Players,
    pub ball: Ball,
    pub referee: Referee,
    /// The latest.
    pub tick: Tick,
    /// Whether its frame is given the players.
    pub shows_players: bool,
    pub digest: Digest,
}

impl Inline {
    /// Plays tick 0.
    pub fn new(fixture: &Fixture) -> Self {
        Self::tuned(fixture, Tuning::fitted().clone())
    }

    pub fn tuned(fixture: &Fixture, tuning: Arc<Tuning>) -> Self {
        let mut field = RectField::default();
        let (referee, snapshot) = Referee::open(fixture, tuning, &mut field);
        let players = Players::new(&snapshot);
        let (ball, tick) = (Ball::new(&snapshot), referee.publish(&snapshot));
        let mut digest = Digest::default();
        digest.add(&snapshot, &tick.events);
        Self { ball, tick, snapshot, field, players, referee, shows_players: true, digest }
    }

    pub fn play_tick(&mut self) {
        self.move_the_players();
        self.play_the_ball();
    }

    pub fn move_the_players(&mut self) {
        self.players.decide_and_bid(&self.snapshot, &mut self.field);
        self.players.step(&self.snapshot, &mut self.field);
    }

    /// The ball's step and the referee's, which end a tick.
    pub fn play_the_ball(&mut self) {
        let report = self.ball.play(&self.snapshot, &self.players.reports);
        self.referee.officiate(&mut self.snapshot, &self.players.reports, &report, &mut self.field);
        if self.shows_players {
            self.referee.publish_over(&self.snapshot, &mut self.tick);
        } else {
            self.referee.publish_play(&self.snapshot, &mut self.tick);
        }
        self.digest.add(&self.snapshot, &self.tick.events);
        if self.referee.has_changed_squads() {
            self.players.follow_changes(&self.snapshot);
        }
    }
}
