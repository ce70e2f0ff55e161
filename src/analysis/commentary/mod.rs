//! The match in words.

mod attack;
#[cfg(test)]
mod tests;

use self::attack::Attack;
use super::names::Names;
use crate::engine::{
    Card, Clock, Event, EventKind, Fixture, Frame, MatchState, OffenceKind, RestartKind, Side, Tick, pitch,
};

/// A direct free kick within this many metres of goal is worth a line of its own.
const SHOOTING_RANGE: f32 = 30.0;

/// Turns events into short lines. It tells a shot only once its outcome is known, and no passes.
#[derive(Clone, Debug)]
pub struct Commentary {
    names: Names,
    attack: Attack,
}

/// One remark.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// The tick at which it could first be said.
    pub tick: u32,
    /// The match clock then.
    pub clock: Clock,
    /// The side that it is about.
    pub team: Option<Side>,
    /// What it is about.
    pub topic: Topic,
    /// A sentence or two.
    pub text: String,
}

/// What a line is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Topic {
    /// A period starts.
    KickOff,
    /// This many minutes will be added.
    AddedTime(u8),
    /// A period ends and another follows.
    Interval,
    /// The match is over.
    FullTime,
    /// A goal.
    Goal,
    /// A shot that stayed out.
    Shot,
    /// A corner is given.
    Corner,
    /// A free kick is given within shooting range.
    FreeKick,
    /// A penalty is given.
    Penalty,
    /// A foul that stops play.
    Foul,
    /// A foul after which play goes on.
    Advantage,
    /// An offside.
    Offside,
    /// An offence that has no victim.
    Offence,
    /// A card.
    Card(Card),
    /// A change of tactic or of keeper.
    Tactic,
    /// A substitution.
    Substitution,
    /// A part of a switch that could not be carried out.
    OrderSkipped,
    /// A kick of the shoot-out.
    ShootoutKick {
        /// Whether it went in.
        scored: bool,
    },
    /// A side has too few players to go on.
    Abandoned,
}

impl Commentary {
    /// A commentator who knows the players of this fixture.
    pub fn new(fixture: &Fixture) -> Self {
        Self { names: Names::new(fixture), attack: Attack::default() }
    }

    /// What there is to say about the next tick of the match; for most, nothing.
    pub fn describe(&mut self, tick: &Tick) -> Vec<Line> {
        let frame = &tick.frame;
        let mut lines = Vec::new();
        for event in &tick.events {
            self.attack.follow(event);
            if let Some((team, topic, text)) = self.remark(event, frame) {
                lines.push(Line { tick: event.tick, clock: event.clock, team, topic, text });
            }
        }
        if let Some((topic, text)) = self.whistle(frame) {
            lines.push(Line { tick: frame.tick, clock: frame.clock, team: None, topic, text });
        }
        lines
    }

    fn remark(&mut self, event: &Event, frame: &Frame) -> Option<(Option<Side>, Topic, String)> {
        let names = &self.names;
        let period = event.clock.period();
        let (team, topic, text) = match event.kind {
            EventKind::PeriodStart => return Some((None, Topic::KickOff, period_start(period).to_owned())),
            EventKind::AddedTime { minutes: minutes @ 1.. } => {
                let unit = if minutes == 1 { "minute" } else { "minutes" };
                return Some((None, Topic::AddedTime(minutes), format!("At least {minutes} {unit} will be added.")));
            }
            EventKind::ShootoutKick { team, player, scored } => {
                let [home, away] = frame.shootout.unwrap_or_default();
                let (taker, verb) = (names.player(team, player), if scored { "scores" } else { "fails to score" });
                (
                    team,
                    Topic::ShootoutKick { scored },
                    format!("{taker} {verb} for {}: {home}–{away}.", names.team(team)),
                )
            }
            EventKind::Card { team, player, colour } => {
                let (player, side) = (names.player(team, player), names.team(team));
                let text = match colour {
                    Card::Yellow => format!("{player} of {side} is booked."),
                    Card::SecondYellow => format!("A second yellow card: {player} of {side} is sent off."),
                    Card::Red => format!("{player} of {side} is sent off."),
                };
                (team, Topic::Card(colour), text)
            }
            // Each kick has its one line above.
            _ if period == Clock::SHOOTOUT => return None,
            EventKind::ShotEnd { outcome, keeper } => {
                let (team, text) = self.attack.miss(outcome, keeper, frame, names)?;
                (team, Topic::Shot, text)
            }
            EventKind::Goal { team, player, own_goal } => {
                let how = if own_goal {
                    format!("{} puts it in his own net", names.player(team.other(), player))
                } else {
                    self.attack.goal(team, player, names)
                };
                let [home, away] = frame.score;
                (team, Topic::Goal, format!("Goal for {}! {how}. {home}–{away}.", names.team(team)))
            }
            EventKind::Award { team, kind, x, y, indirect } => {
                let side = names.team(team);
                let metres = libm::hypotf(pitch::HALF_LENGTH - x * team.direction(period), y);
                match kind {
                    RestartKind::Corner => (team, Topic::Corner, format!("Corner to {side}.")),
                    RestartKind::Penalty => (team, Topic::Penalty, format!("Penalty to {side}!")),
                    RestartKind::FreeKick if !indirect && metres <= SHOOTING_RANGE => {
                        (team, Topic::FreeKick, format!("Free kick to {side}, {metres:.0} m from goal."))
                    }
                    _ => return None,
                }
            }
            EventKind::Foul { team, player, opponent, advantage, .. } => {
                let foul = format!("{} fouls {}", names.player(team, player), names.player(team.other(), opponent));
                if advantage {
                    (team, Topic::Advantage, format!("{foul}, but the referee plays advantage."))
                } else {
                    (team, Topic::Foul, format!("{foul}."))
                }
            }
            EventKind::Offside { team, player, .. } => {
                (team, Topic::Offside, format!("{} is caught offside.", names.player(team, player)))
            }
            EventKind::Offence { team, player, kind, .. } => {
                (team, Topic::Offence, format!("{} {}.", names.player(team, player), offence(kind)))
            }
            EventKind::TacticChange { team, ref tactic } => {
                (team, Topic::Tactic, format!("{} switch to {tactic}.", names.team(team)))
            }
            EventKind::KeeperChange { team, player } => {
                (team, Topic::Tactic, format!("{} goes in goal for {}.", names.player(team, player), names.team(team)))
            }
            EventKind::Substitution { team, off, on } => {
                let (off, on) = (names.player(team, off), names.player(team, on));
                (team, Topic::Substitution, format!("{} bring on {on} for {off}.", names.team(team)))
            }
            EventKind::OrderSkipped { team, ref reason } => {
                let reason = reason.trim_end_matches('.');
                (team, Topic::OrderSkipped, format!("{} cannot make a change: {reason}.", names.team(team)))
            }
            EventKind::Abandoned { team } => {
                let text = format!("{} have fewer than seven players, and the match is abandoned.", names.team(team));
                (team, Topic::Abandoned, text)
            }
            _ => return None,
        };
        Some((Some(team), topic, text))
    }

    /// The line for a period's last frame.
    fn whistle(&self, frame: &Frame) -> Option<(Topic, String)> {
        let (topic, moment) = match (frame.state, frame.clock.period()) {
            (MatchState::FullTime, _) => (Topic::FullTime, "Full time"),
            (MatchState::Interval, 1) => (Topic::Interval, "Half-time"),
            (MatchState::Interval, 2) => (Topic::Interval, "Level after ninety minutes"),
            (MatchState::Interval, 3) => (Topic::Interval, "Half-time in extra time"),
            (MatchState::Interval, _) => (Topic::Interval, "Still level after extra time"),
            _ => return None,
        };
        let [home, away] = Side::BOTH.map(|side| self.names.team(side));
        let mut text = format!("{moment}: {home} {}–{} {away}.", frame.score[0], frame.score[1]);
        if let Some(kicks) = frame.shootout.filter(|kicks| kicks[0] != kicks[1]) {
            let winner = if kicks[0] > kicks[1] { Side::Home } else { Side::Away };
            text +=
                &format!(" {} win {}–{} on penalties.", self.names.team(winner), kicks[winner], kicks[winner.other()]);
        }
        Some((topic, text))
    }
}

fn period_start(period: u8) -> &'static str {
    match period {
        1 => "The teams line up for the kick-off.",
        2 => "The teams are back for the second half.",
        3 => "Extra time begins.",
        4 => "The second half of extra time begins.",
        _ => "It goes to penalties.",
    }
}

fn offence(kind: OffenceKind) -> &'static str {
    match kind {
        OffenceKind::SecondTouch => "plays the ball twice from the restart",
        OffenceKind::BackPass => "handles a back-pass",
        OffenceKind::HeldTooLong => "holds the ball for too long",
        OffenceKind::Handball => "handles the ball outside his area",
    }
}
