//! The passes and tackles that are worth a word.

use super::phrases::Phrases;
use crate::analysis::names::Names;
use crate::analysis::passes::Pass;
use crate::engine::{Event, EventKind, PassKind, PassOutcome, Side, TICKS_PER_SECOND, TackleOutcome};

/// The least ticks between two such lines, which would otherwise bury the ones that matter.
const PAUSE: u32 = 45 * TICKS_PER_SECOND;
/// The metres from halfway at which the final third begins, and the danger zone in front of goal.
const FINAL_THIRD: f32 = 17.5;
const DANGER_ZONE: f32 = 32.0;
/// A pass that crosses this many metres switches the play.
const SWITCH: f32 = 35.0;
const LONG_MOVE: u32 = 12;

#[derive(Clone, Debug, Default)]
pub(super) struct BuildUp {
    /// The side that passed last, and how many it has completed in a row.
    run: Option<(Side, u32)>,
    quiet_until: u32,
}

impl BuildUp {
    /// `ended` is the pass that the event ends.
    pub fn remark(
        &mut self,
        event: &Event,
        ended: Option<Pass>,
        names: &Names,
        phrases: &mut Phrases,
    ) -> Option<(Side, String)> {
        let (team, occasion, player, other) = self.follow(event, ended).filter(|_| event.tick >= self.quiet_until)?;
        self.quiet_until = event.tick + PAUSE;
        let (other, passes) = (names.player(other.0, other.1), LONG_MOVE.to_string());
        let slots = [
            ("team", names.team(team)),
            ("player", names.player(team, player)),
            ("receiver", other),
            ("opponent", other),
            ("passes", &passes),
        ];
        Some((team, phrases.say(occasion, &slots)))
    }

    /// The side, the occasion, its player, and the other one who is in it.
    fn follow(&mut self, event: &Event, ended: Option<Pass>) -> Option<(Side, &'static str, u8, (Side, u8))> {
        let upfield = |team: Side, x: f32| x * team.direction(event.clock.period());
        if let Some(pass @ Pass { team, player, from, to, .. }) = ended {
            let so_far = self.run.filter(|run| run.0 == team && pass.restart.is_none()).map_or(0, |run| run.1);
            self.run = pass.is_complete().then_some((team, so_far + 1));
            let occasion = match pass.kind {
                _ if pass.restart.is_some() => return None,
                PassKind::Cross if pass.is_complete() => "cross_found",
                PassKind::Cross if pass.outcome != PassOutcome::Offside => "cross_lost",
                _ if !pass.is_complete() => return None,
                PassKind::Through if upfield(team, to.x) > FINAL_THIRD => "through_ball",
                _ if (to.y - from.y).abs() > SWITCH => "switch_of_play",
                _ if self.run == Some((team, LONG_MOVE)) => "long_move",
                _ => return None,
            };
            return Some((team, occasion, player, (team, pass.receiver.unwrap_or(player))));
        }
        match event.kind {
            EventKind::Tackle { team, player, opponent, x, outcome, .. } => match (outcome, upfield(team, x)) {
                (TackleOutcome::Won, FINAL_THIRD..) => Some((team, "won_high", player, (team.other(), opponent))),
                (TackleOutcome::Won, x) if x < -DANGER_ZONE => {
                    Some((team, "last_ditch", player, (team.other(), opponent)))
                }
                (TackleOutcome::Lost, x) if x < -FINAL_THIRD => {
                    Some((team.other(), "dribble", opponent, (team, player)))
                }
                _ => None,
            },
            _ => None,
        }
    }
}
