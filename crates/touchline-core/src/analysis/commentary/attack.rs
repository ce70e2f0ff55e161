//! Following a move as far as its shot, and telling how that ended.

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
    noun: &'static str,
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
                let noun = match (restart, body) {
                    (Some(RestartKind::Penalty), _) => "penalty",
                    (Some(RestartKind::FreeKick), _) => "free kick",
                    (_, BodyPart::Head) => "header",
                    _ => "shot",
                };
                self.attempt = Some(ShotInFlight {
                    team,
                    player,
                    metres: libm::hypotf(to_goal, y).round().max(1.0) as u32,
                    noun,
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
        let ShotInFlight { team, player, metres, noun, set_piece, big_chance, .. } =
            self.attempt.take_if(|_| outcome != ShotOutcome::Goal)?;
        let keeper = frame.players().iter().find(|other| other.side != team && other.role == Role::Goalkeeper);
        let keeper = keeper.map_or("the keeper", |keeper| names.player(keeper.side, keeper.number));
        let from_the_spot = set_piece == Some(RestartKind::Penalty);
        let occasion = match outcome {
            ShotOutcome::Saved if from_the_spot => "penalty_saved",
            ShotOutcome::Saved if test == Some(KeeperTest::Gathered) => "gathered",
            ShotOutcome::Saved if big_chance => "great_save",
            ShotOutcome::Saved => "saved",
            ShotOutcome::Blocked => "blocked",
            ShotOutcome::Woodwork => "woodwork",
            _ if from_the_spot => "penalty_missed",
            _ if big_chance => "sitter",
            _ if frame.ball.z > pitch::GOAL_HEIGHT => "over",
            _ => "wide",
        };
        let slots = [
            ("player", names.player(team, player)),
            ("keeper", keeper),
            ("shot", noun),
            ("metres", &metres.to_string()),
        ];
        Some((team, phrases.say(occasion, &slots)))
    }

    /// How this player has just scored.
    pub fn goal(&mut self, team: Side, player: u8, names: &Names, phrases: &mut Phrases) -> String {
        let scorer = ("player", names.player(team, player));
        let Some(attempt) = self.attempt.take().filter(|attempt| (attempt.team, attempt.player) == (team, player))
        else {
            return phrases.say("last_touch", &[scorer]);
        };
        let occasion = match (attempt.set_piece, attempt.noun, attempt.metres) {
            (Some(RestartKind::Penalty), ..) => "penalty_finish",
            (Some(RestartKind::FreeKick), ..) => "free_kick_finish",
            (_, "header", _) => "headed_finish",
            (.., ..7) => "close_finish",
            (.., 22..) => "long_finish",
            _ => "finish",
        };
        let finish = phrases.say(occasion, &[scorer, ("metres", &attempt.metres.to_string())]);
        let Some(pass) = attempt.key_pass else { return finish };
        let noun = match (pass.restart, pass.kind) {
            (Some(RestartKind::Corner), _) => "corner",
            (Some(RestartKind::FreeKick), _) => "free kick",
            (Some(RestartKind::ThrowIn), _) => "throw",
            (_, PassKind::Cross) => "cross",
            (_, PassKind::Through) => "through ball",
            (_, PassKind::Lofted) => "long ball",
            _ => "pass",
        };
        format!("{finish} {}", phrases.say("made_by", &[("player", names.player(team, pass.player)), ("pass", noun)]))
    }
}
