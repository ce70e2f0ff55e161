//! What happened in a match.

use serde::{Deserialize, Serialize};
use touchline_text::Language;

use super::{Call, Clock, Side, SkipCause};

/// Something that happened, known from the tick at which it happened.
///
/// A pass or a shot is two events, struck and later ended. At most one is open at a time, and its
/// end comes before the next is struck and before the period ends.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Event {
    /// 100 ms steps since kick-off.
    pub tick: u32,
    /// The match clock.
    pub clock: Clock,
    /// What happened.
    pub kind: EventKind,
}

impl Event {
    /// Every event that a reader gets is made here, and so has its reason in words.
    #[doc(hidden)]
    pub fn new(tick: u32, clock: Clock, kind: EventKind) -> Self {
        Self { tick, clock, kind: kind.worded() }
    }

    /// The side and shirt of the player who leaves the pitch for good in it.
    #[doc(hidden)]
    pub fn departure(&self) -> Option<(Side, u8)> {
        match self.kind {
            EventKind::Substitution { team, off: player, .. }
            | EventKind::Withdrawal { team, player }
            | EventKind::Card { team, player, colour: Card::Red | Card::SecondYellow } => Some((team, player)),
            _ => None,
        }
    }
}

/// The kinds of event. `player` is a shirt number in `team`, and `x` and `y` are metres from the
/// centre spot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the fields that recur are explained once, above")]
pub enum EventKind {
    /// The players stand ready for a period.
    PeriodStart,
    /// The referee ends a period.
    PeriodEnd,
    /// The referee shows the least time that will be added.
    #[non_exhaustive]
    AddedTime { minutes: u8 },
    /// The referee stops play and gives `team` a restart at `x`, `y`.
    #[non_exhaustive]
    Award { team: Side, kind: RestartKind, x: f32, y: f32, indirect: bool },
    /// The ball is put back in play, by the pass or shot that follows.
    #[non_exhaustive]
    Restart { team: Side, kind: RestartKind },
    /// A pass is struck.
    #[non_exhaustive]
    Pass { team: Side, player: u8, x: f32, y: f32, body: BodyPart, restart: Option<RestartKind>, kind: PassKind },
    /// The open pass is next touched, or goes out, at `x`, `y`. `receiver` is the team-mate it reached.
    #[non_exhaustive]
    PassEnd { x: f32, y: f32, outcome: PassOutcome, receiver: Option<u8> },
    /// A shot is struck, with a chance `xg` of scoring for an average player.
    #[non_exhaustive]
    Shot { team: Side, player: u8, x: f32, y: f32, body: BodyPart, restart: Option<RestartKind>, xg: f32 },
    /// The open shot's outcome is known. `keeper` is how it tested the keeper, if it was on target.
    #[non_exhaustive]
    ShotEnd { outcome: ShotOutcome, keeper: Option<KeeperTest> },
    /// A kick or header away from danger, to no one.
    #[non_exhaustive]
    Clearance { team: Side, player: u8, x: f32, y: f32 },
    /// Any other touch that gains or turns the ball.
    #[non_exhaustive]
    Touch { team: Side, player: u8, x: f32, y: f32, kind: TouchKind },
    /// `team` gains a goal. For an own goal, `player` is of the other side.
    #[non_exhaustive]
    Goal { team: Side, player: u8, own_goal: bool },
    /// `player` tries to take the ball from `opponent`.
    #[non_exhaustive]
    Tackle { team: Side, player: u8, opponent: u8, x: f32, y: f32, draw_won: bool, outcome: TackleOutcome },
    /// `player` fouls `opponent`. With `advantage`, play goes on.
    #[non_exhaustive]
    Foul { team: Side, player: u8, opponent: u8, x: f32, y: f32, advantage: bool },
    /// `player` becomes involved from an offside position.
    #[non_exhaustive]
    Offside { team: Side, player: u8, x: f32, y: f32 },
    /// `player` breaks a law that has no victim.
    #[non_exhaustive]
    Offence { team: Side, player: u8, x: f32, y: f32, kind: OffenceKind },
    /// `player` delays a restart for so long that he is cautioned.
    #[non_exhaustive]
    TimeWasting { team: Side, player: u8 },
    /// The referee shows a card.
    #[non_exhaustive]
    Card { team: Side, player: u8, colour: Card },
    /// A change of tactic takes effect.
    #[non_exhaustive]
    TacticChange { team: Side, tactic: String },
    /// One player replaces another.
    #[non_exhaustive]
    Substitution { team: Side, off: u8, on: u8 },
    /// Another player takes over in goal.
    #[non_exhaustive]
    KeeperChange { team: Side, player: u8 },
    /// A part of a switch could not be carried out.
    #[non_exhaustive]
    OrderSkipped {
        team: Side,
        reason: String,
        #[doc(hidden)]
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        causes: Vec<SkipCause>,
    },
    /// The new status of the strategy's switch at `index`, counted from 0. `reason` is why it, or a part of it, was skipped.
    #[non_exhaustive]
    Switch {
        team: Side,
        index: usize,
        status: SwitchStatus,
        reason: Option<String>,
        #[doc(hidden)]
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        causes: Vec<SkipCause>,
    },
    /// The coach gives a live order.
    #[non_exhaustive]
    Order {
        team: Side,
        #[serde(flatten)]
        call: Call,
    },
    /// A kick of the shoot-out is over.
    #[non_exhaustive]
    ShootoutKick { team: Side, player: u8, scored: bool },
    /// `team` has fewer than seven players, and the match ends.
    #[non_exhaustive]
    Abandoned { team: Side },
    /// `player` is hurt. Unless he `plays_on`, he leaves the pitch before play next restarts.
    #[non_exhaustive]
    Injury { team: Side, player: u8, plays_on: bool },
    /// `player` leaves the pitch injured, and nobody can come on for him.
    #[non_exhaustive]
    Withdrawal { team: Side, player: u8 },
}

#[doc(hidden)]
impl EventKind {
    /// With its `reason` worded from its causes, in English since JSON holds it. One that an older release recorded has
    /// no causes, and keeps its words.
    pub fn worded(self) -> Self {
        self.with_reason(|causes| Language::english().scope(|| SkipCause::in_words(causes)))
    }

    /// As it is stored: without the words that its causes give.
    pub fn unworded(self) -> Self {
        self.with_reason(|_| None)
    }

    fn with_reason(mut self, words: impl FnOnce(&[SkipCause]) -> Option<String>) -> Self {
        match &mut self {
            Self::OrderSkipped { reason, causes, .. } if !causes.is_empty() => {
                *reason = words(causes).unwrap_or_default()
            }
            Self::Switch { reason, causes, .. } if !causes.is_empty() => *reason = words(causes),
            _ => {}
        }
        self
    }

    /// Why it says that an order could not be carried out.
    pub(super) fn skipped_order(&self) -> &[SkipCause] {
        if let Self::OrderSkipped { causes, .. } = self { causes } else { &[] }
    }
}

/// The ways to put the ball back in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum RestartKind {
    /// From the centre spot, to start a period or after a goal.
    KickOff,
    /// After the ball crossed a touchline.
    ThrowIn,
    /// After an attacker put the ball over the goal line.
    GoalKick,
    /// After a defender put the ball over the goal line.
    Corner,
    /// After an offence, direct or indirect.
    FreeKick,
    /// After a foul in the offender's own area.
    Penalty,
    /// After the referee stopped play for an injury.
    #[serde(rename = "drop_ball")]
    DroppedBall,
}

/// What the ball was played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum BodyPart {
    /// A kick.
    Foot,
    /// A header.
    Head,
    /// A throw-in, or a keeper's throw.
    Hands,
}

/// What a pass was meant to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PassKind {
    /// Along the ground, or a short throw or header.
    Short,
    /// Into the space behind the defence.
    Through,
    /// Through the air, over the opponents.
    Lofted,
    /// From wide into the penalty area.
    Cross,
}

/// How a pass ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum PassOutcome {
    /// A team-mate touched it next.
    Complete,
    /// Somebody else touched it next, or play was stopped.
    Incomplete,
    /// It left the pitch.
    Out,
    /// The team-mate that it reached was offside.
    Offside,
}

/// How a shot ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum ShotOutcome {
    /// It went in.
    Goal,
    /// It was on target, and the keeper kept it out.
    Saved,
    /// An outfield player got in its way.
    Blocked,
    /// It was off target.
    Wide,
    /// It hit a post or the bar and stayed out.
    Woodwork,
}

/// How a shot on target tested the keeper.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum KeeperTest {
    /// He had time to get his body behind it.
    Gathered,
    /// It was within his reach, and the fixed draw decided.
    Drawn,
    /// He could not get to it.
    OutOfReach,
}

/// A touch that is not a pass, a shot, a clearance or a tackle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TouchKind {
    /// He has the ball at his feet.
    Control,
    /// He meant to play it, and it ran away from him.
    Miscontrol,
    /// It came off him.
    Deflection,
    /// The keeper has the ball in his hands.
    Catch,
    /// The keeper pushed or punched it away.
    Parry,
}

/// How a tackle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TackleOutcome {
    /// The carrier lost the ball.
    Won,
    /// The carrier kept it.
    Lost,
    /// The referee saw a foul, whoever won the draw.
    Foul,
}

/// An offence that has no victim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum OffenceKind {
    /// The taker of a restart played the ball again before anybody else.
    SecondTouch,
    /// The keeper handled a team-mate's deliberate kick or throw-in.
    BackPass,
    /// The keeper held the ball for over eight seconds.
    HeldTooLong,
    /// An outfield player handled the ball, or the keeper did outside his area.
    Handball,
}

/// A card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Card {
    /// A caution.
    Yellow,
    /// A second caution, and so a sending-off.
    SecondYellow,
    /// A sending-off.
    Red,
}

/// What has become of a switch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum SwitchStatus {
    /// Its condition held, and it waits for a stoppage.
    Fired,
    /// It has taken effect.
    CarriedOut,
    /// It has changed nothing.
    Skipped,
}

impl RestartKind {
    /// Whether a player can be offside from it.
    pub(crate) fn has_offside(self) -> bool {
        !matches!(self, Self::ThrowIn | Self::GoalKick | Self::Corner)
    }
}
