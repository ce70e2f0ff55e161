//! A program written against release 0.1. It only has to compile.

#![allow(dead_code, unused_imports, reason = "naming an item is the check")]

mod two_teams;

use touchline::analysis::{Commentary, Line, Scorer, SideStatistics, Statistics, Topic};
#[cfg(feature = "gui")]
use touchline::app::{AppError, Launch, run};
use touchline::cli::main as _;
use touchline::club::{
    Attribute, Attributes, Colour, CurrentAttributes, Field, Foot, GoalDifference, Kit, Men, Order, Player,
    PlayerField, Position, Pressing, Problem, Role, Severity, SheetError, Strategy, StrategyField, Style, Switch,
    SwitchField, Tackling, Tactic, TacticField, Takers, Team, TeamSheet, Traits,
};
use touchline::engine::{
    BallFrame, BodyPart, Call, Card, Clock, Event, EventKind, Fixture, Frame, KeeperTest, LiveOrder, Match, MatchError,
    MatchState, OffenceKind, Outcome, PassKind, PassOutcome, PlayerFrame, RestartKind, Runner, ShotOutcome, Side,
    SwitchStatus, TICKS_PER_SECOND, TackleOutcome, TacticStatus, Tick, TouchKind, VERSION, pitch,
};
use touchline::formats::{
    EptsWriter, EventsWriter, Recording, RecordingError, SpadlWriter, TeamFile, TeamFileError, TrackingWriter,
    sample_teams, team_to_toml,
};
use touchline::store::{MatchId, Store, StoreError, StoredMatch, TeamId};

/// These patterns cover every value, so a new variant or field breaks them.
fn closed_types(attribute: Attribute, foot: Foot, role: Role, card: Card, side: Side) {
    use Attribute::{Control, Goalkeeping, Passing, Shooting, Speed, Stamina, Tackling};
    let (Speed | Stamina | Control | Tackling | Passing | Shooting | Goalkeeping) = attribute;
    let (Foot::Right | Foot::Left | Foot::Both) = foot;
    let (Role::Goalkeeper | Role::Defender | Role::Midfielder | Role::Forward) = role;
    let (Card::Yellow | Card::SecondYellow | Card::Red) = card;
    let (Side::Home | Side::Away) = side;
    let _ = (Position { player: 1_u8, x: 0_i16, y: 0_i16 }, Colour([0_u8; 3]), MatchId(0_i64));
}

/// Open enums whose variants a program can build.
fn closed_variants(name: String, number: u8) {
    let _ = [Call::Tactic { tactic: name.clone() }, Call::Substitution { off: number, on: number }, Call::HandBack];
    let _ = [Order::Tactic(Some(name)), Order::Substitution { off: Some(number), on: None }];
}

fn reasons(event: EventKind) -> Option<String> {
    match event {
        EventKind::OrderSkipped { reason, .. } => Some(reason),
        EventKind::Switch { reason, .. } => reason,
        _ => None,
    }
}

/// A new field can take these away.
fn derived_traits() {
    fn eq<T: Clone + Eq + Send + Sync>() {}
    fn copy<T: Copy>() {}
    eq::<(Fixture, Team, TeamSheet, Tactic, Player, Strategy, Switch, LiveOrder, Line, Scorer, StoredMatch, TeamFile)>(
    );
    copy::<(Attributes, CurrentAttributes, Traits, Position, Takers, Kit, GoalDifference, Field)>();
    copy::<(Clock, Outcome, BallFrame, PlayerFrame, MatchState, TacticStatus, Topic)>();
}

fn main() {}
