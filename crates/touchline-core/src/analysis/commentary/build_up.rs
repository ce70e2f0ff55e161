//! The passes and tackles that are worth a word.

use touchline_text::t_one_of;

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

#[derive(Clone, Copy)]
enum Occasion {
    ThroughBall,
    CrossFound,
    CrossLost,
    SwitchOfPlay,
    LongMove,
    WonHigh,
    LastDitch,
    Dribble,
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
        let (player, other) = (names.player(team, player), names.player(other.0, other.1));
        let text = match occasion {
            Occasion::ThroughBall => t_one_of!("commentary-through-ball", phrases.dealer(), player, receiver = other),
            Occasion::CrossFound => t_one_of!("commentary-cross-found", phrases.dealer(), player, receiver = other),
            Occasion::CrossLost => t_one_of!("commentary-cross-lost", phrases.dealer(), player),
            Occasion::SwitchOfPlay => {
                t_one_of!("commentary-switch-of-play", phrases.dealer(), player, receiver = other)
            }
            Occasion::LongMove => {
                t_one_of!("commentary-long-move", phrases.dealer(), team = names.team(team), passes = LONG_MOVE)
            }
            Occasion::WonHigh => t_one_of!("commentary-won-high", phrases.dealer(), player, opponent = other),
            Occasion::LastDitch => t_one_of!("commentary-last-ditch", phrases.dealer(), player, opponent = other),
            Occasion::Dribble => t_one_of!("commentary-dribble", phrases.dealer(), player, opponent = other),
        };
        Some((team, text))
    }

    /// The side, the occasion, its player, and the other one who is in it.
    fn follow(&mut self, event: &Event, ended: Option<Pass>) -> Option<(Side, Occasion, u8, (Side, u8))> {
        let upfield = |team: Side, x: f32| x * team.direction(event.clock.period());
        if let Some(pass @ Pass { team, player, from, to, .. }) = ended {
            let so_far = self.run.filter(|run| run.0 == team && pass.restart.is_none()).map_or(0, |run| run.1);
            self.run = pass.is_complete().then_some((team, so_far + 1));
            let occasion = match pass.kind {
                _ if pass.restart.is_some() => return None,
                PassKind::Cross if pass.is_complete() => Occasion::CrossFound,
                PassKind::Cross if pass.outcome != PassOutcome::Offside => Occasion::CrossLost,
                _ if !pass.is_complete() => return None,
                PassKind::Through if upfield(team, to.x) > FINAL_THIRD => Occasion::ThroughBall,
                _ if (to.y - from.y).abs() > SWITCH => Occasion::SwitchOfPlay,
                _ if self.run == Some((team, LONG_MOVE)) => Occasion::LongMove,
                _ => return None,
            };
            return Some((team, occasion, player, (team, pass.receiver.unwrap_or(player))));
        }
        match event.kind {
            EventKind::Tackle { team, player, opponent, x, outcome, .. } => match (outcome, upfield(team, x)) {
                (TackleOutcome::Won, FINAL_THIRD..) => {
                    Some((team, Occasion::WonHigh, player, (team.other(), opponent)))
                }
                (TackleOutcome::Won, x) if x < -DANGER_ZONE => {
                    Some((team, Occasion::LastDitch, player, (team.other(), opponent)))
                }
                (TackleOutcome::Lost, x) if x < -FINAL_THIRD => {
                    Some((team.other(), Occasion::Dribble, opponent, (team, player)))
                }
                _ => None,
            },
            _ => None,
        }
    }
}
