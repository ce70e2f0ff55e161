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
    /// From where it ended to the nearest opponent.
    pub room: f32,
    /// The opponents' last outfield player as it was struck, and as it ended.
    pub line: [f32; 2],
    /// How far out the six deepest opponents reached as it was struck, on the passer's left and on his right.
    pub cover: [f32; 2],
    pub led_to_a_shot: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Attacks {
    pub passes: [Vec<SeenPass>; 2],
    /// For each attack, how far to the left of the middle it entered the last third.
    pub entries: [Vec<f32>; 2],
    /// Of the latest pass: the line and the cover as it was struck.
    struck: (f32, [f32; 2]),
    /// The side that has had the ball short of the last third since its last attack.
    building: Option<Side>,
}

impl Attacks {
    /// `ended` are the passes that end in the tick.
    pub fn record(&mut self, Tick { frame, events }: &Tick, ended: &[Pass]) {
        let own = |side: Side, place: Vec2| place * side.direction(frame.clock.period());
        for pass in ended.iter().filter(|pass| pass.restart.is_none()) {
            let (opponents, to) = (opponents(frame, pass.team), own(pass.team, pass.to));
            self.passes[pass.team].push(SeenPass {
                tick: pass.end_tick,
                passer: pass.player,
                receiver: pass.receiver.filter(|_| pass.is_complete()),
                from: own(pass.team, pass.from),
                to,
                room: opponents.iter().map(|at| at.distance(to)).fold(HALF_LENGTH, f32::min),
                line: [self.struck.0, line(&opponents)],
                cover: self.struck.1,
                led_to_a_shot: false,
            });
        }
        for event in events {
            match event.kind {
                EventKind::Pass { team, .. } => {
                    let opponents = opponents(frame, team);
                    let reach = |flank: f32| opponents.iter().take(6).map(|at| at.y * flank).fold(0.0, f32::max);
                    self.struck = (line(&opponents), [1.0, -1.0].map(reach));
                }
                EventKind::Shot { team, restart: None, .. } => {
                    let recent = self.passes[team].iter_mut().rev();
                    let recent = recent.take_while(|pass| pass.tick + LEADS_TO_A_SHOT >= event.tick);
                    recent.take_while(|pass| pass.receiver.is_some()).for_each(|pass| pass.led_to_a_shot = true);
                }
                _ => {}
            }
        }
        let Some((side, _)) = frame.ball.carrier.filter(|_| frame.possession.is_some()) else { return };
        let ball = own(side, vec2(frame.ball.x, frame.ball.y));
        if ball.x < LAST_THIRD / 2.0 {
            self.building = Some(side);
        } else if ball.x > LAST_THIRD && self.building.take() == Some(side) {
            self.entries[side].push(ball.y);
        }
    }
}

/// The outfield ones, the deepest first, as if `side` attacked +x.
fn opponents(frame: &Frame, side: Side) -> Vec<Vec2> {
    let opponents = frame.players().iter().filter(|man| man.side != side && man.role != Role::Goalkeeper);
    let mut places = Vec::from_iter(opponents.map(|man| vec2(man.x, man.y) * side.direction(frame.clock.period())));
    places.sort_by(|a, b| b.x.total_cmp(&a.x));
    places
}

fn line(opponents: &[Vec2]) -> f32 {
    opponents.first().map_or(HALF_LENGTH, |last| last.x)
}
