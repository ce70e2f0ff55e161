//! What a coach could do better, from what a spectator could see. docs/reference/report.md gives the tests, and how often they
//! are right.

mod assistant;
mod attacks;
mod weaknesses;

use glam::Vec2;

pub use self::assistant::{Assistant, Remark};
pub use self::attacks::Attacks;
use self::weaknesses::Evidence;
use super::report::MatchReport;
use crate::club::{Instruction, Tactic};
use crate::engine::{Call, Fixture, Side};

const MOST_FINDINGS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Weakness {
    /// One of our flanks.
    EmptyFlank,
    BallsInBehind,
    /// Theirs, with this shirt.
    UnmarkedPlaymaker(u8),
    CaughtPlayingOut,
    TheirEmptyFlank,
}

impl Weakness {
    /// Whether its evidence is the advised side's own play.
    pub fn shows_our_passes(self) -> bool {
        matches!(self, Self::CaughtPlayingOut | Self::TheirEmptyFlank)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub weakness: Weakness,
    pub heading: String,
    /// The evidence in words.
    pub text: String,
    /// And as the ball's paths, with the advised side attacking +x.
    pub paths: Vec<[Vec2; 2]>,
    /// Where its last defender stood on average, if that is part of the evidence.
    pub line: Option<f32>,
    /// What answers it.
    pub orders: Vec<Instruction>,
    /// The least of its figures, each as a share of what a finding needs.
    strength: f32,
}

impl MatchReport {
    /// For a side that plays this tactic, the clearest first.
    pub fn advice(&self, fixture: &Fixture, side: Side, tactic: &Tactic) -> Vec<Advice> {
        self.signs(fixture, side, tactic).into_iter().filter(|it| it.strength >= 1.0).take(MOST_FINDINGS).collect()
    }

    /// The same, however weak.
    fn signs(&self, fixture: &Fixture, side: Side, tactic: &Tactic) -> Vec<Advice> {
        let mut signs = Evidence::new(self, fixture, side, tactic).all();
        signs.retain(|sign| sign.orders.first().is_some_and(|&order| !was_answered(fixture, side, order)));
        signs.sort_by(|a, b| b.strength.total_cmp(&a.strength));
        signs
    }
}

/// Whether the coach has already given an order to the same end, after which the evidence is out of date.
fn was_answered(fixture: &Fixture, side: Side, answer: Instruction) -> bool {
    fixture.orders.iter().filter(|order| order.side == side).any(|order| match (&order.call, answer) {
        (Call::Instruction { instruction: Instruction::Mark(_, given) }, Instruction::Mark(_, wanted)) => {
            *given == wanted
        }
        (Call::Instruction { instruction }, _) => instruction.key() == answer.key(),
        _ => false,
    })
}
