//! The part of a snapshot that is published: a frame and its events.

use super::Referee;
use crate::engine::bodies::Body;
use crate::engine::lineup::Slot;
use crate::engine::restart::CELEBRATION;
use crate::engine::snapshot::{Phase, Snapshot};
use crate::engine::{BallFrame, Event, Frame, MatchState, PlayerAction, PlayerFrame, RestartKind, Tick};

impl Referee {
    pub fn publish(&self, now: &Snapshot) -> Tick {
        let mut tick = Tick::new(Frame::empty(now.tick, now.clock), []);
        self.publish_over(now, &mut tick);
        tick
    }

    /// Turns the previous tick into this one, which is far less work while the same men play on.
    pub fn publish_over(&self, now: &Snapshot, tick: &mut Tick) {
        let players = &mut tick.frame.players;
        if self.squads_changed || players.len() < Slot::COUNT {
            players.clear();
            players.extend(now.playing().map(|slot| player_frame(now, slot)));
        } else {
            for (player, slot) in players.iter_mut().zip(Slot::all()) {
                let body = &now.bodies.of(slot);
                ([player.x, player.y], player.facing) = (body.position.into(), body.facing.into());
                (player.held_up, player.frozen) = (body.held_up, now.is_frozen(slot));
                player.velocity = velocity(body);
            }
        }
        self.actions.publish(now, players);
        self.publish_play(now, tick);
    }

    /// Everything but the players.
    pub fn publish_play(&self, now: &Snapshot, Tick { frame, events }: &mut Tick) {
        let (ball, live) = (&now.ball, now.phase == Phase::InPlay);
        let carrier = ball.hold.filter(|_| live).map(|hold| (hold.by.side(), now.man(hold.by).number));
        (frame.tick, frame.clock, frame.state, frame.score) = (now.tick, now.clock, self.state(now), now.score);
        frame.shootout = self.shootout.as_ref().map(|shootout| shootout.scored);
        frame.possession = ball.possession.filter(|_| live);
        frame.ball = BallFrame { x: ball.position.x, y: ball.position.y, z: ball.position.z, carrier };
        frame.tactics = self.coaches.each_ref().map(|coach| coach.status());
        events.clear();
        for kind in &self.log.events {
            events.push(Event::new(now.tick, now.clock, kind.clone()));
        }
    }

    fn state(&self, now: &Snapshot) -> MatchState {
        match (now.phase, self.last_goal) {
            (Phase::Break, _) if self.finished => MatchState::FullTime,
            (Phase::Break, _) => MatchState::Interval,
            _ if now.is_shootout() => MatchState::Shootout,
            (Phase::InPlay, _) => MatchState::InPlay,
            (Phase::Dead(restart), Some((side, tick)))
                if restart.kind == RestartKind::KickOff && restart.awarded == tick && now.tick < tick + CELEBRATION =>
            {
                MatchState::Goal(side)
            }
            (Phase::Dead(restart), _) => MatchState::Restart(restart.side(), restart.kind),
        }
    }
}

fn player_frame(now: &Snapshot, slot: Slot) -> PlayerFrame {
    let (man, body) = (now.man(slot), &now.bodies.of(slot));
    PlayerFrame {
        side: slot.side(),
        number: man.number,
        role: man.role,
        x: body.position.x,
        y: body.position.y,
        base: man.base.into(),
        facing: body.facing.into(),
        minutes_played: man.minutes_played,
        booked: man.booked,
        frozen: now.is_frozen(slot),
        held_up: body.held_up,
        velocity: velocity(body),
        action: PlayerAction::None,
    }
}

/// One who is held up keeps some momentum, but does not move.
fn velocity(body: &Body) -> [f32; 2] {
    if body.held_up == 0 { body.velocity.into() } else { [0.0; 2] }
}
