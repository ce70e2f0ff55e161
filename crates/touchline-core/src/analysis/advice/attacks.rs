//! How each side has attacked, as a spectator could see it.

use glam::{Vec2, vec2};

use crate::analysis::passes::Pass;
use crate::club::Role;
use crate::engine::pitch::HALF_LENGTH;
use crate::engine::{EventKind, Frame, Side, TICKS_PER_SECOND, Tick};

/// Where the last third begins.
const LAST_THIRD: f32 = HALF_LENGTH / 3.0;
/// A shot comes from a pass that ended no more than so many ticks before it.
const LEADS_TO_A_SHOT: u32 = 8 * TICKS_PER_SECOND;

/// A pass in open play. Places are as if its side attacked +x.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SeenPass {
    pub tick: u32,
    pub passer: u8,
    /// `None` if it went astray.
    pub receiver: Option<u8>,
    pub from: Vec2,
    pub to: Vec2,
    /// From the passer to the nearest opponent, and from where it ended to the nearest then.
    pub room: [f32; 2],
    /// The opponents' last outfield player as it was struck, and as it ended.
    pub line: [f32; 2],
    /// The expected goals of the shots that came from it.
    pub led_to: f32,
}

/// The ball's way into the last third, from where it was last passed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attack {
    pub tick: u32,
    pub from: Vec2,
    pub entry: Vec2,
}

#[derive(Clone, Debug, Default)]
pub struct Attacks {
    pub passes: [Vec<SeenPass>; 2],
    pub attacks: [Vec<Attack>; 2],
    /// Of the latest pass: where it was struck, the passer's room and the line.
    struck: (Vec2, f32, f32),
    /// The side that has had the ball short of the last third since its last attack.
    building: Option<Side>,
}

impl Attacks {
    /// `ended` are the passes that end in the tick.
    pub fn record(&mut self, Tick { frame, events }: &Tick, ended: &[Pass]) {
        let own = |side: Side, place: Vec2| place * side.direction(frame.clock.period());
        for pass in ended.iter().filter(|pass| pass.restart.is_none()) {
            let (room, line) = opposition(frame, pass.team, own(pass.team, pass.to));
            self.passes[pass.team].push(SeenPass {
                tick: pass.end_tick,
                passer: pass.player,
                receiver: pass.receiver.filter(|_| pass.is_complete()),
                from: own(pass.team, pass.from),
                to: own(pass.team, pass.to),
                room: [self.struck.1, room],
                line: [self.struck.2, line],
                led_to: 0.0,
            });
        }
        for event in events {
            match event.kind {
                EventKind::Pass { team, x, y, .. } => {
                    let (room, line) = opposition(frame, team, own(team, vec2(x, y)));
                    self.struck = (vec2(x, y), room, line);
                }
                EventKind::Shot { team, xg, restart: None, .. } => {
                    let recent = self.passes[team].iter_mut().rev();
                    let recent = recent.take_while(|pass| pass.tick + LEADS_TO_A_SHOT >= event.tick);
                    recent.take_while(|pass| pass.receiver.is_some()).for_each(|pass| pass.led_to += xg);
                }
                _ => {}
            }
        }
        let Some((side, _)) = frame.ball.carrier.filter(|_| frame.possession.is_some()) else { return };
        let ball = own(side, vec2(frame.ball.x, frame.ball.y));
        if ball.x < LAST_THIRD / 2.0 {
            self.building = Some(side);
        } else if ball.x > LAST_THIRD && self.building.take() == Some(side) {
            self.attacks[side].push(Attack { tick: frame.tick, from: own(side, self.struck.0), entry: ball });
        }
    }
}

/// How far the nearest outfield opponent is from a place, and where the last of them stands.
fn opposition(frame: &Frame, side: Side, place: Vec2) -> (f32, f32) {
    let opponents = frame.players().iter().filter(|man| man.side != side && man.role != Role::Goalkeeper);
    let places = opponents.map(|man| vec2(man.x, man.y) * side.direction(frame.clock.period()));
    places.fold((HALF_LENGTH, -HALF_LENGTH), |(room, line), at| (room.min(at.distance(place)), line.max(at.x)))
}
