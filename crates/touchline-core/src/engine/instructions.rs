//! A tactic's orders as the players carry them: presets and roles worked out, and each scale from −1 to 1.

use glam::{Vec2, vec2};

use super::lineup::centred;
use crate::club::{
    Delivery, Focus, Mark, Movement, PlayerRole, PlayerScale, Position, SCALE, SetPiece, SetPieceDefence, Tackling,
    Tactic, Takers, TeamScale,
};

#[derive(Clone, Copy, Debug, Default)]
pub struct TeamInstructions {
    pub line: f32,
    pub engage: f32,
    pub counter_press: f32,
    pub width: f32,
    pub compactness: f32,
    pub tempo: f32,
    pub directness: f32,
    pub mentality: f32,
    /// From 0 to 1.
    pub time_wasting: f32,
    pub focus: Focus,
    pub offside_trap: bool,
    pub chase_score: bool,
    /// A corner's, and a free kick's.
    pub deliveries: [Delivery; 2],
    pub set_piece_defence: SetPieceDefence,
    pub tackling: Tackling,
    pub takers: Takers,
}

impl TeamInstructions {
    pub fn new(tactic: &Tactic) -> Self {
        let scale = |scale| centred(tactic.scale(scale));
        Self {
            line: scale(TeamScale::Line),
            engage: scale(TeamScale::Engage),
            counter_press: scale(TeamScale::CounterPress),
            width: scale(TeamScale::Width),
            compactness: scale(TeamScale::Compactness),
            tempo: scale(TeamScale::Tempo),
            directness: scale(TeamScale::Directness),
            mentality: scale(TeamScale::Mentality),
            time_wasting: f32::from(tactic.scale(TeamScale::TimeWasting)) / f32::from(*SCALE.end()),
            focus: tactic.orders.focus,
            offside_trap: tactic.orders.offside_trap,
            chase_score: tactic.orders.chase_score,
            deliveries: tactic.set_pieces().map(|routine| routine.delivery),
            set_piece_defence: tactic.orders.defend_set_pieces,
            tackling: tactic.tackling,
            takers: tactic.takers,
        }
    }
}

/// They go with a place in the tactic, so a substitute takes them over.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PlayerInstructions {
    /// In metres in the team's frame.
    pub with_ball: Vec2,
    pub runs: f32,
    pub dribbling: f32,
    pub shooting: f32,
    pub crossing: f32,
    pub risk: f32,
    pub closing_down: f32,
    pub movements: [f32; Movement::COUNT],
    pub mark: Option<Mark>,
    /// At a corner, and at a free kick.
    pub set_pieces: [SetPieceDuty; 2],
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct SetPieceDuty {
    /// With +y towards the ball.
    pub place: Option<Vec2>,
    pub is_target: bool,
}

impl PlayerInstructions {
    pub fn new(tactic: &Tactic, position: Position) -> Self {
        let (number, orders) = (position.player, tactic.orders_of(position.player));
        let roles = match orders.role.or((tactic.goalkeeper == Some(number)).then_some(PlayerRole::Keeper)) {
            Some(role) => vec![(role, 1.0)],
            None => PlayerRole::plain_mixture(position).into(),
        };
        let scale = |scale: PlayerScale| match orders.scales.get(&scale) {
            Some(&given) => centred(given),
            None => roles.iter().map(|&(role, share)| share * centred(role.definition().scale(scale))).sum(),
        };
        let mut movements = [0.0; Movement::COUNT];
        for &(role, share) in &roles {
            role.definition().movements.iter().for_each(|&movement| movements[movement as usize] += share);
        }
        let duty = |routine: &SetPiece| SetPieceDuty {
            place: routine.places.iter().find(|at| at.player == number).map(|at| at.in_metres() * vec2(1.0, -1.0)),
            is_target: routine.target == Some(number),
        };
        Self {
            with_ball: tactic.with_ball(number).unwrap_or(position).in_metres(),
            runs: scale(PlayerScale::Runs),
            dribbling: scale(PlayerScale::Dribbling),
            shooting: scale(PlayerScale::Shooting),
            crossing: scale(PlayerScale::Crossing),
            risk: scale(PlayerScale::Risk),
            closing_down: scale(PlayerScale::ClosingDown),
            movements,
            mark: orders.mark,
            set_pieces: tactic.set_pieces().map(duty),
        }
    }

    /// How far his role has this movement, from 0 to 1.
    #[inline(always)]
    pub fn does(&self, movement: Movement) -> f32 {
        self.movements[movement as usize]
    }
}

/// What a scale comes to: 0 in its middle, `ends.0` at its foot and `ends.1` at its top.
#[inline(always)]
pub fn by_scale(scale: f32, ends: (f32, f32)) -> f32 {
    if scale < 0.0 { -scale * ends.0 } else { scale * ends.1 }
}

/// The same for a factor, which is 1 in the middle.
#[inline(always)]
pub fn times_by_scale(scale: f32, ends: (f32, f32)) -> f32 {
    1.0 + by_scale(scale, (ends.0 - 1.0, ends.1 - 1.0))
}
