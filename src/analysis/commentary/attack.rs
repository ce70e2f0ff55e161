//! Following a move as far as its shot, and telling how that ended.

use crate::analysis::names::Names;
use crate::club::Role;
use crate::engine::{
    BodyPart, Event, EventKind, Frame, KeeperTest, PassKind, RestartKind, ShotOutcome, Side, TouchKind, pitch,
};

/// A shot with at least this chance of scoring is a big chance.
const BIG_CHANCE_XG: f32 = 0.3;

/// What must be remembered of the play to tell a shot's story once it has ended.
#[derive(Clone, Debug, Default)]
pub(super) struct Attack {
    supply: Option<Supply>,
    attempt: Option<Attempt>,
}

/// The latest pass, while its side still has the ball.
#[derive(Clone, Copy, Debug)]
struct Supply {
    team: Side,
    passer: u8,
    receiver: Option<u8>,
    noun: &'static str,
}

#[derive(Clone, Copy, Debug)]
struct Attempt {
    team: Side,
    player: u8,
    metres: u32,
    noun: &'static str,
    set_piece: Option<RestartKind>,
    big_chance: bool,
    supply: Option<Supply>,
}

impl Attack {
    pub fn follow(&mut self, event: &Event) {
        match event.kind {
            EventKind::Pass { team, player, restart, kind, .. } => {
                let noun = match (restart, kind) {
                    (Some(RestartKind::Corner), _) => "corner",
                    (Some(RestartKind::FreeKick), _) => "free kick",
                    (Some(RestartKind::ThrowIn), _) => "throw",
                    (_, PassKind::Cross) => "cross",
                    (_, PassKind::Through) => "through ball",
                    (_, PassKind::Lofted) => "long ball",
                    _ => "pass",
                };
                *self = Self { supply: Some(Supply { team, passer: player, receiver: None, noun }), attempt: None };
            }
            EventKind::PassEnd { receiver, .. } => {
                self.supply = self.supply.map(|supply| Supply { receiver, ..supply })
            }
            EventKind::Shot { team, player, x, y, body, restart, xg } => {
                let to_goal = pitch::HALF_LENGTH - x * team.direction(event.clock.period());
                let noun = match (restart, body) {
                    (Some(RestartKind::Penalty), _) => "penalty",
                    (Some(RestartKind::FreeKick), _) => "free kick",
                    (_, BodyPart::Head) => "header",
                    _ => "shot",
                };
                self.attempt = Some(Attempt {
                    team,
                    player,
                    metres: libm::hypotf(to_goal, y).round().max(1.0) as u32,
                    noun,
                    set_piece: restart,
                    big_chance: xg >= BIG_CHANCE_XG,
                    supply: self.supply.take().filter(|supply| supply.team == team && supply.receiver == Some(player)),
                });
            }
            EventKind::Touch { team, kind: TouchKind::Control | TouchKind::Catch, .. } => {
                self.supply = self.supply.filter(|supply| supply.team == team);
            }
            EventKind::Restart { .. } => *self = Self::default(),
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
    ) -> Option<(Side, String)> {
        let Attempt { team, player, metres, noun, set_piece, big_chance, .. } =
            self.attempt.take_if(|_| outcome != ShotOutcome::Goal)?;
        let shooter = names.player(team, player);
        let keeper = frame.players().iter().find(|other| other.side != team && other.role == Role::Goalkeeper);
        let keeper = keeper.map_or("The keeper", |keeper| names.player(keeper.side, keeper.number));
        let from_the_spot = set_piece == Some(RestartKind::Penalty);
        let effort =
            if from_the_spot { format!("{shooter}'s penalty") } else { format!("{shooter}'s {noun} from {metres} m") };
        let text = match outcome {
            ShotOutcome::Saved if from_the_spot => format!("{keeper} saves {effort}!"),
            ShotOutcome::Saved if test == Some(KeeperTest::Gathered) => format!("{keeper} gathers {effort}."),
            ShotOutcome::Saved if big_chance => format!("What a save! {keeper} keeps out {effort}."),
            ShotOutcome::Saved => format!("{keeper} saves {effort}."),
            ShotOutcome::Blocked => format!("{effort} is blocked."),
            ShotOutcome::Woodwork => format!("{effort} hits the woodwork!"),
            _ if big_chance && !from_the_spot => format!("A big chance goes begging: {effort} is off target."),
            _ if frame.ball.z > pitch::GOAL_HEIGHT => format!("{effort} flies over."),
            _ => format!("{effort} goes wide."),
        };
        Some((team, text))
    }

    /// How this player has just scored.
    pub fn goal(&mut self, team: Side, player: u8, names: &Names) -> String {
        let scorer = names.player(team, player);
        let Some(attempt) = self.attempt.take().filter(|attempt| (attempt.team, attempt.player) == (team, player))
        else {
            return format!("{scorer} gets the last touch");
        };
        let metres = attempt.metres;
        let finish = match (attempt.set_piece, attempt.noun) {
            (Some(RestartKind::Penalty), _) => format!("{scorer} scores from the spot"),
            (Some(RestartKind::FreeKick), _) => format!("{scorer} scores a free kick from {metres} m"),
            (_, "header") => format!("{scorer} heads in from {metres} m"),
            _ => format!("{scorer} scores from {metres} m"),
        };
        match attempt.supply {
            Some(supply) => format!("{finish} after {}'s {}", names.player(team, supply.passer), supply.noun),
            None => finish,
        }
    }
}
