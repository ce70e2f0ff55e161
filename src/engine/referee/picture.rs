//! The part of a snapshot that is published: a frame and its events.

use super::Referee;
use crate::engine::clock::ticks;
use crate::engine::snapshot::{Phase, Snapshot};
use crate::engine::{BallFrame, Event, Frame, MatchState, PlayerFrame, RestartKind, Tick};

/// For how many ticks a goal is celebrated before the wait for the kick-off begins.
const CELEBRATION: u32 = ticks(10.0);

impl Referee {
    pub fn publish(&self, now: &Snapshot) -> Tick {
        let events = self.book.events.iter().map(|kind| Event { tick: now.tick, clock: now.clock, kind: kind.clone() });
        Tick { frame: self.frame(now), events: events.collect() }
    }

    fn frame(&self, now: &Snapshot) -> Frame {
        let (ball, live) = (&now.ball, now.phase == Phase::InPlay);
        let carrier = ball.hold.filter(|_| live).map(|hold| (hold.by.side(), now.man(hold.by).number));
        let players = now.playing().map(|slot| {
            let (man, body) = (now.man(slot), &now.bodies[slot]);
            PlayerFrame {
                side: slot.side(),
                number: man.number,
                role: man.role,
                x: body.position.x,
                y: body.position.y,
                facing: body.facing.into(),
                minutes_played: man.minutes_played,
                booked: man.booked,
                frozen: now.is_frozen(slot),
                held_up: body.held_up,
            }
        });
        Frame {
            tick: now.tick,
            clock: now.clock,
            state: self.state(now),
            score: now.score,
            shootout: self.shootout.as_ref().map(|shootout| shootout.scored),
            possession: ball.possession.filter(|_| live),
            ball: BallFrame { x: ball.position.x, y: ball.position.y, z: ball.position.z, carrier },
            tactics: self.coaches.each_ref().map(|coach| coach.status()),
            players: players.collect(),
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
