//! A player's mark out of ten. docs/report.md gives the weights too.

use super::PlayerLine;
use crate::club::Role;

/// For one who does nothing of note.
const PAR: f32 = 6.0;

impl PlayerLine {
    /// From 3 to 10.
    pub fn rating(&self) -> f32 {
        let his = &self.counts;
        let conceding = match self.role {
            Role::Goalkeeper => -0.35,
            Role::Defender => -0.2,
            Role::Midfielder | Role::Forward => -0.08,
        };
        let clean_sheet = conceding < -0.1 && his.goals_against == 0 && self.minutes >= 60;
        let actions = [
            (his.goals, 1.1),
            (his.assists, 0.55),
            (his.key_passes, 0.13),
            (his.on_target, 0.15),
            (his.passes_completed, 0.012),
            (his.passes - his.passes_completed, -0.025),
            (his.dribbles, 0.1),
            (his.dispossessed, -0.04),
            (his.tackles_won, 0.12),
            (his.tackles_lost, -0.05),
            (his.interceptions, 0.06),
            (his.clearances, 0.04),
            (his.saves, 0.17),
            (his.fouls, -0.05),
            (his.yellow_cards, -0.25),
            (his.sent_off.into(), -1.3),
            (his.own_goals, -0.9),
            (his.goals_for, 0.1),
            (his.goals_against, conceding),
            (clean_sheet.into(), 0.35),
        ];
        let sum: f32 = actions.into_iter().map(|(times, weight): (u32, f32)| times as f32 * weight).sum();
        // A chance is worth less scored, and costs more missed, the easier it was.
        (PAR + sum - 0.5 * his.xg + his.xg_saved).clamp(3.0, 10.0)
    }
}
