//! Following a move as far as its shot, and telling how that ended.

use touchline_text::{t, t_one_of};

use super::phrases::Phrases;
use crate::analysis::names::Names;
use crate::analysis::passes::{Pass, Passes};
use crate::analysis::report::Shot;
use crate::club::Role;
use crate::engine::{BodyPart, Event, EventKind, Frame, KeeperTest, PassKind, RestartKind, ShotOutcome, Side, pitch};

/// What must be remembered of the play to describe a shot once it has ended.
#[derive(Clone, Debug, Default)]
pub(super) struct Attack {
    attempt: Option<ShotInFlight>,
}

#[derive(Clone, Copy, Debug)]
struct ShotInFlight {
    team: Side,
    player: u8,
    metres: u32,
    body: BodyPart,
    set_piece: Option<RestartKind>,
    big_chance: bool,
    key_pass: Option<Pass>,
}

impl Attack {
    /// `passes` has already followed the event.
    pub fn follow(&mut self, event: &Event, passes: &Passes) {
        match event.kind {
            EventKind::Shot { team, player, x, y, body, restart, xg } => {
                let to_goal = pitch::HALF_LENGTH - x * team.direction(event.clock.period());
                self.attempt = Some(ShotInFlight {
                    team,
                    player,
                    metres: libm::hypotf(to_goal, y).round().max(1.0) as u32,
                    body,
                    set_piece: restart,
                    big_chance: xg >= Shot::BIG_CHANCE,
                    key_pass: passes.key_pass(),
                });
            }
            EventKind::Pass { .. } | EventKind::Restart { .. } => self.attempt = None,
            _ => {}
        }
    }

    /// The side whose shot has just failed, and how it did. A goal is told by its own event.
    pub fn miss(
        &mut self,
        outcome: ShotOutcome,
        test: Option<KeeperTest>,
        frame: &Frame,
        names: &Names,
        phrases: &mut Phrases,
    ) -> Option<(Side, String)> {
        let ShotInFlight { team, player, metres, body, set_piece, big_chance, .. } =
            self.attempt.take_if(|_| outcome != ShotOutcome::Goal)?;
        let keeper = frame.players().iter().find(|other| other.side != team && other.role == Role::Goalkeeper);
        let keeper = keeper.map_or(t!("commentary-unknown-keeper"), |keeper| names.player(keeper.side, keeper.number));
        let from_the_spot = set_piece == Some(RestartKind::Penalty);
        let player = names.player(team, player);
        let shot = match (set_piece, body) {
            (Some(RestartKind::Penalty), _) => t!("commentary-shot-penalty"),
            (Some(RestartKind::FreeKick), _) => t!("commentary-shot-free-kick"),
            (_, BodyPart::Head) => t!("commentary-shot-header"),
            _ => t!("commentary-shot-kick"),
        };
        let text = match outcome {
            ShotOutcome::Saved if from_the_spot => {
                t_one_of!("commentary-penalty-saved", phrases.dealer(), keeper, player)
            }
            ShotOutcome::Saved if test == Some(KeeperTest::Gathered) => {
                t_one_of!("commentary-gathered", phrases.dealer(), keeper, player, shot, metres)
            }
            ShotOutcome::Saved if big_chance => {
                t_one_of!("commentary-great-save", phrases.dealer(), keeper, player, shot, metres)
            }
            ShotOutcome::Saved => t_one_of!("commentary-saved", phrases.dealer(), keeper, player, shot, metres),
            ShotOutcome::Blocked => t_one_of!("commentary-blocked", phrases.dealer(), player, shot, metres),
            ShotOutcome::Woodwork => t_one_of!("commentary-woodwork", phrases.dealer(), player, shot, metres),
            _ if from_the_spot => t_one_of!("commentary-penalty-missed", phrases.dealer(), player),
            _ if big_chance => t_one_of!("commentary-sitter", phrases.dealer(), player, shot, metres),
            _ if frame.ball.z > pitch::GOAL_HEIGHT => {
                t_one_of!("commentary-over", phrases.dealer(), player, shot, metres)
            }
            _ => t_one_of!("commentary-wide", phrases.dealer(), player, shot, metres),
        };
        Some((team, text))
    }

    /// How this player has just scored.
    pub fn goal(&mut self, team: Side, scorer: u8, names: &Names, phrases: &mut Phrases) -> String {
        let player = names.player(team, scorer);
        let attempt = self.attempt.take().filter(|attempt| (attempt.team, attempt.player) == (team, scorer));
        let Some(ShotInFlight { set_piece, body, metres, key_pass, .. }) = attempt else {
            return t_one_of!("commentary-last-touch", phrases.dealer(), player);
        };
        let finish = match (set_piece, body, metres) {
            (Some(RestartKind::Penalty), ..) => t_one_of!("commentary-penalty-finish", phrases.dealer(), player),
            (Some(RestartKind::FreeKick), ..) => {
                t_one_of!("commentary-free-kick-finish", phrases.dealer(), player, metres)
            }
            (_, BodyPart::Head, _) => t_one_of!("commentary-headed-finish", phrases.dealer(), player, metres),
            (.., ..7) => t_one_of!("commentary-close-finish", phrases.dealer(), player, metres),
            (.., 22..) => t_one_of!("commentary-long-finish", phrases.dealer(), player, metres),
            _ => t_one_of!("commentary-finish", phrases.dealer(), player, metres),
        };
        let Some(key_pass) = key_pass else { return finish };
        let pass = match (key_pass.restart, key_pass.kind) {
            (Some(RestartKind::Corner), _) => t!("commentary-pass-corner"),
            (Some(RestartKind::FreeKick), _) => t!("commentary-pass-free-kick"),
            (Some(RestartKind::ThrowIn), _) => t!("commentary-pass-throw-in"),
            (_, PassKind::Cross) => t!("commentary-pass-cross"),
            (_, PassKind::Through) => t!("commentary-pass-through"),
            (_, PassKind::Lofted) => t!("commentary-pass-lofted"),
            _ => t!("commentary-pass-short"),
        };
        t_one_of!("commentary-made-by", phrases.dealer(), finish, player = names.player(team, key_pass.player), pass)
    }
}
