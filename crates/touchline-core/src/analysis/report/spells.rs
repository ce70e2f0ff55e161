//! A side's figures under each tactic that it played.

use crate::engine::{Clock, EventKind, Side, TICKS_PER_SECOND, Tick};

/// An unbroken time under one tactic. Pairs are the side's own figure, and then its opponents'.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TacticSpell {
    /// An index into the team's tactics.
    pub tactic: usize,
    pub first_tick: u32,
    pub from: Clock,
    pub to: Clock,
    ticks: u32,
    in_possession: [u32; 2],
    pub goals: [u32; 2],
    pub shots: [u32; 2],
    pub xg: [f32; 2],
}

impl TacticSpell {
    /// With added time.
    pub fn minutes(&self) -> f32 {
        self.ticks as f32 / (60 * TICKS_PER_SECOND) as f32
    }

    /// 0–100.
    pub fn possession(&self) -> f32 {
        100.0 * self.in_possession[0] as f32 / (self.in_possession[0] + self.in_possession[1]).max(1) as f32
    }

    /// Expected goals for less against, at this rate for 90 minutes.
    pub fn edge(&self) -> f32 {
        (self.xg[0] - self.xg[1]) * 90.0 / self.minutes()
    }
}

pub(super) fn record(spells: &mut Vec<TacticSpell>, side: Side, Tick { frame, events }: &Tick) {
    let tactic = frame.tactics[side].in_force;
    if spells.last().is_none_or(|spell| spell.tactic != tactic) {
        let (in_possession, goals, shots, xg) = Default::default();
        let (first_tick, from) = (frame.tick, frame.clock);
        spells.push(TacticSpell { tactic, first_tick, from, to: from, ticks: 0, in_possession, goals, shots, xg });
    }
    let Some(spell) = spells.last_mut() else { return };
    let whose = |team: Side| usize::from(team != side);
    (spell.to, spell.ticks) = (frame.clock, spell.ticks + 1);
    frame.possession.into_iter().for_each(|team| spell.in_possession[whose(team)] += 1);
    for event in events {
        match event.kind {
            EventKind::Goal { team, .. } => spell.goals[whose(team)] += 1,
            EventKind::Shot { team, xg, .. } => {
                spell.shots[whose(team)] += 1;
                spell.xg[whose(team)] += xg;
            }
            _ => {}
        }
    }
}
