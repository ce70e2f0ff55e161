//! What each player has done, and his mark out of ten for it. The report shows the mark, and a coach may go by it.
//! docs/reference/report.md gives the weights too.

use std::collections::BTreeMap;

use super::passes::Passes;
use super::{Card, Event, EventKind, Frame, ShotOutcome, Side, TackleOutcome, Tick, TouchKind};
use crate::club::Role;

/// For one who does nothing of note.
const PAR: f32 = 6.0;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Counts {
    pub goals: u32,
    pub own_goals: u32,
    /// Passes that found a player who then shot; and those of them that he scored from.
    pub key_passes: u32,
    pub assists: u32,
    pub shots: u32,
    pub on_target: u32,
    pub xg: f32,
    pub passes: u32,
    pub passes_completed: u32,
    /// Times that he kept the ball in a tackle, and that he lost it in one or by a poor touch.
    pub dribbles: u32,
    pub dispossessed: u32,
    pub tackles_won: u32,
    pub tackles_lost: u32,
    /// Opponents' passes that he brought under control.
    pub interceptions: u32,
    pub clearances: u32,
    pub fouls: u32,
    pub yellow_cards: u32,
    pub sent_off: bool,
    pub saves: u32,
    /// The shots on target while he was in goal.
    pub faced: u32,
    /// The sum of the expected goals of the shots that he saved.
    pub xg_saved: f32,
    /// While he was on the pitch.
    pub goals_for: u32,
    pub goals_against: u32,
}

impl Counts {
    /// From 3 to 10.
    pub fn rating(&self, role: Role, minutes: u8) -> f32 {
        let his = self;
        let conceding = match role {
            Role::Goalkeeper => -0.35,
            Role::Defender => -0.2,
            Role::Midfielder | Role::Forward => -0.08,
        };
        let clean_sheet = conceding < -0.1 && his.goals_against == 0 && minutes >= 60;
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

/// Everybody's counts, by side and shirt.
#[derive(Clone, Debug, Default)]
pub struct Performances {
    counts: BTreeMap<(Side, u8), Counts>,
    passes: Passes,
    /// The side whose pass has just gone astray, and the tick.
    astray: Option<(Side, u32)>,
    /// Who has shot, and its expected goals.
    shot: Option<(Side, u8, f32)>,
}

impl Performances {
    pub fn of(&self, who: (Side, u8)) -> Counts {
        self.counts.get(&who).copied().unwrap_or_default()
    }

    pub fn record(&mut self, tick: &Tick) {
        tick.events.iter().for_each(|event| self.count(event, &tick.frame));
    }

    fn count(&mut self, event: &Event, frame: &Frame) {
        match self.passes.follow(event) {
            Some(pass) if pass.receiver.is_none() => self.astray = Some((pass.team, pass.end_tick)),
            Some(pass) => self.credit((pass.team, pass.player), |his| his.passes_completed += 1),
            None => {}
        }
        match event.kind {
            EventKind::Pass { team, player, .. } => self.credit((team, player), |his| his.passes += 1),
            EventKind::Touch { team, player, kind: TouchKind::Control, .. }
                if self.astray == Some((team.other(), event.tick)) =>
            {
                self.credit((team, player), |his| his.interceptions += 1);
            }
            EventKind::Touch { team, player, kind: TouchKind::Miscontrol, .. } => {
                self.credit((team, player), |his| his.dispossessed += 1);
            }
            EventKind::Shot { team, player, xg, .. } => self.shot = Some((team, player, xg)),
            EventKind::ShotEnd { outcome, .. } => self.count_shot(outcome, frame),
            EventKind::Card { team, player, colour } => self.credit((team, player), |his| {
                his.yellow_cards += u32::from(colour != Card::Red);
                his.sent_off |= colour != Card::Yellow;
            }),
            EventKind::Goal { team, player, own_goal } => {
                match own_goal {
                    true => self.credit((team.other(), player), |his| his.own_goals += 1),
                    false => self.credit((team, player), |his| his.goals += 1),
                }
                for player in frame.players() {
                    let ours = player.side == team;
                    self.credit((player.side, player.number), |his| {
                        *if ours { &mut his.goals_for } else { &mut his.goals_against } += 1
                    });
                }
            }
            EventKind::Tackle { team, player, opponent, outcome: TackleOutcome::Won, .. } => {
                self.credit((team, player), |his| his.tackles_won += 1);
                self.credit((team.other(), opponent), |his| his.dispossessed += 1);
            }
            EventKind::Tackle { team, player, opponent, outcome: TackleOutcome::Lost, .. } => {
                self.credit((team, player), |his| his.tackles_lost += 1);
                self.credit((team.other(), opponent), |his| his.dribbles += 1);
            }
            EventKind::Clearance { team, player, .. } => self.credit((team, player), |his| his.clearances += 1),
            EventKind::Foul { team, player, .. } => self.credit((team, player), |his| his.fouls += 1),
            _ => {}
        }
    }

    fn count_shot(&mut self, outcome: ShotOutcome, frame: &Frame) {
        let Some((side, player, xg)) = self.shot.take() else { return };
        let on_target = matches!(outcome, ShotOutcome::Goal | ShotOutcome::Saved);
        self.credit((side, player), |his| {
            (his.shots, his.xg) = (his.shots + 1, his.xg + xg);
            his.on_target += u32::from(on_target);
        });
        if let Some(pass) = self.passes.key_pass() {
            self.credit((side, pass.player), |his| {
                his.key_passes += 1;
                his.assists += u32::from(outcome == ShotOutcome::Goal);
            });
        }
        let keeper = frame.players().iter().find(|player| player.side != side && player.role == Role::Goalkeeper);
        if let Some(keeper) = keeper.filter(|_| on_target) {
            self.credit((keeper.side, keeper.number), |his| {
                his.faced += 1;
                if outcome == ShotOutcome::Saved {
                    (his.saves, his.xg_saved) = (his.saves + 1, his.xg_saved + xg);
                }
            });
        }
    }

    fn credit(&mut self, who: (Side, u8), count: impl FnOnce(&mut Counts)) {
        count(self.counts.entry(who).or_default());
    }
}
