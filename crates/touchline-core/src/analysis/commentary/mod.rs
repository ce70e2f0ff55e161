//! The match in words.

mod attack;
mod build_up;
mod phrases;
mod referee;
#[cfg(test)]
mod tests;

use touchline_text::{t, t_one_of};

use self::attack::Attack;
use self::build_up::BuildUp;
use self::phrases::Phrases;
use self::referee::{award, card, offence, period_start};
use super::names::Names;
use super::passes::Passes;
use crate::club::Role;
use crate::engine::{Call, Card, Clock, Event, EventKind, Fixture, Frame, MatchState, Side, SkipCause, Tick, pitch};

/// A goal is late with fewer ticks than this to go: five minutes.
const LATE: i32 = 3000;

/// Turns events into short lines. It tells a pass or a shot only once its outcome is known.
#[derive(Clone, Debug)]
pub struct Commentary {
    names: Names,
    phrases: Phrases,
    passes: Passes,
    attack: Attack,
    build_up: BuildUp,
    /// The scorer of each goal so far.
    scorers: Vec<(Side, u8)>,
    first_leg: Option<[u16; 2]>,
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
    /// A pass or a tackle of note.
    Play,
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
    /// A live order.
    Order,
    /// A part of a switch that could not be carried out.
    OrderSkipped,
    /// A kick of the shoot-out.
    ShootoutKick {
        /// Whether it went in.
        scored: bool,
    },
    /// A side has too few players to go on.
    Abandoned,
    /// A player is hurt.
    Injury {
        /// Whether he can go on.
        plays_on: bool,
    },
    /// An injured player leaves, and nobody can come on for him.
    Withdrawal,
    /// The referee stops play for an injury.
    DroppedBall,
}

impl Commentary {
    /// A commentator who knows the players of this fixture.
    pub fn new(fixture: &Fixture) -> Self {
        let (passes, attack, build_up, scorers) = Default::default();
        let (names, phrases) = (Names::new(fixture), Phrases::new(Some(fixture.seed)));
        Self { names, phrases, passes, attack, build_up, scorers, first_leg: fixture.first_leg }
    }

    /// What there is to say about the next tick of the match; for most, nothing.
    pub fn describe(&mut self, tick: &Tick) -> Vec<Line> {
        let frame = &tick.frame;
        let mut lines = Vec::new();
        for event in &tick.events {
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
        let ended = self.passes.follow(event);
        self.attack.follow(event, &self.passes);
        let (names, phrases, period) = (&self.names, &mut self.phrases, event.clock.period());
        let (team, topic, text) = match event.kind {
            EventKind::PeriodStart => return Some((None, Topic::KickOff, period_start(period, phrases))),
            EventKind::AddedTime { minutes: count @ 1.. } => {
                let minutes = t!("count-minutes", count);
                return Some((
                    None,
                    Topic::AddedTime(count),
                    t_one_of!("commentary-added-time", phrases.dealer(), minutes),
                ));
            }
            EventKind::ShootoutKick { team: side, player, scored } => {
                let (team, player) = (names.team(side), names.player(side, player));
                let score = score_in_words(frame.shootout.unwrap_or_default());
                let text = match scored {
                    true => t_one_of!("commentary-kick-scored", phrases.dealer(), player, team, score),
                    false => t_one_of!("commentary-kick-missed", phrases.dealer(), player, team, score),
                };
                (side, Topic::ShootoutKick { scored }, text)
            }
            EventKind::Card { team, player, colour } => {
                (team, Topic::Card(colour), card(colour, names.team(team), names.player(team, player), phrases))
            }
            // Each kick has its one line above.
            _ if period == Clock::SHOOTOUT => return None,
            EventKind::ShotEnd { outcome, keeper } => {
                let (team, text) = self.attack.miss(outcome, keeper, frame, names, phrases)?;
                (team, Topic::Shot, text)
            }
            EventKind::Goal { team, player, own_goal } => (team, Topic::Goal, self.goal(team, player, own_goal, frame)),
            EventKind::Award { team, kind, x, y, indirect } => {
                let metres = libm::hypotf(pitch::HALF_LENGTH - x * team.direction(period), y);
                let (topic, text) = award(kind, indirect, metres, names.team(team), phrases)?;
                (team, topic, text)
            }
            EventKind::Foul { team, player, opponent, advantage, .. } => {
                let (player, opponent) = (names.player(team, player), names.player(team.other(), opponent));
                let (topic, text) = match advantage {
                    true => (Topic::Advantage, t_one_of!("commentary-advantage", phrases.dealer(), player, opponent)),
                    false => (Topic::Foul, t_one_of!("commentary-foul", phrases.dealer(), player, opponent)),
                };
                (team, topic, text)
            }
            EventKind::Offside { team, player, .. } => {
                let player = names.player(team, player);
                (team, Topic::Offside, t_one_of!("commentary-offside", phrases.dealer(), player))
            }
            EventKind::Offence { team, player, kind, .. } => {
                let mut players = frame.players().iter();
                let in_goal = players.any(|it| (it.side, it.number, it.role) == (team, player, Role::Goalkeeper));
                (team, Topic::Offence, offence(kind, in_goal, names.player(team, player), phrases))
            }
            EventKind::TimeWasting { team, player } => {
                let player = names.player(team, player);
                (team, Topic::Offence, t_one_of!("commentary-time-wasting", phrases.dealer(), player))
            }
            EventKind::Injury { team: side, player, plays_on } => {
                let (team, player) = (names.team(side), names.player(side, player));
                let text = match plays_on {
                    true => t_one_of!("commentary-knock", phrases.dealer(), player),
                    false => t_one_of!("commentary-injury", phrases.dealer(), player, team),
                };
                (side, Topic::Injury { plays_on }, text)
            }
            EventKind::Withdrawal { team: side, player } => {
                let (team, player) = (names.team(side), names.player(side, player));
                (side, Topic::Withdrawal, t_one_of!("commentary-withdrawal", phrases.dealer(), player, team))
            }
            EventKind::TacticChange { team, ref tactic } => {
                (team, Topic::Tactic, t_one_of!("commentary-tactic", phrases.dealer(), team = names.team(team), tactic))
            }
            EventKind::KeeperChange { team: side, player } => {
                let (team, player) = (names.team(side), names.player(side, player));
                (side, Topic::Tactic, t_one_of!("commentary-new-keeper", phrases.dealer(), player, team))
            }
            EventKind::Substitution { team: side, off, on } => {
                let (team, off, on) = (names.team(side), names.player(side, off), names.player(side, on));
                (side, Topic::Substitution, t_one_of!("commentary-substitution", phrases.dealer(), team, on, off))
            }
            EventKind::OrderSkipped { team: side, ref reason, ref causes } => {
                // The event's own words are always English.
                let (team, reason) = (names.team(side), SkipCause::in_words(causes).unwrap_or_else(|| reason.clone()));
                (side, Topic::OrderSkipped, t_one_of!("commentary-skipped", phrases.dealer(), team, reason))
            }
            EventKind::Order { team, call: Call::HandBack } => {
                (team, Topic::Order, t_one_of!("commentary-hand-back", phrases.dealer(), team = names.team(team)))
            }
            EventKind::Order { team, .. } => {
                (team, Topic::Order, t_one_of!("commentary-order", phrases.dealer(), team = names.team(team)))
            }
            EventKind::Abandoned { team } => {
                (team, Topic::Abandoned, t_one_of!("commentary-abandoned", phrases.dealer(), team = names.team(team)))
            }
            _ => {
                let (team, text) = self.build_up.remark(event, ended, names, phrases)?;
                (team, Topic::Play, text)
            }
        };
        Some((Some(team), topic, text))
    }

    fn goal(&mut self, side: Side, player: u8, own_goal: bool, frame: &Frame) -> String {
        let score = self.with_aggregate(score_in_words(frame.score), frame);
        let (names, phrases, [home, away]) = (&self.names, &mut self.phrases, frame.score);
        let (team, late) =
            (names.team(side), frame.clock.period().is_multiple_of(2) && frame.clock.ticks_left() < LATE);
        let effect = match i32::from(frame.score[side]) - i32::from(frame.score[side.other()]) {
            1 if late => t_one_of!("commentary-late-lead", phrases.dealer(), team),
            1 if home + away == 1 => t_one_of!("commentary-opener", phrases.dealer(), team),
            1 => t_one_of!("commentary-lead", phrases.dealer(), team),
            0 => t_one_of!("commentary-equaliser", phrases.dealer(), team),
            2.. => t_one_of!("commentary-further-ahead", phrases.dealer(), team),
            _ => t_one_of!("commentary-one-back", phrases.dealer(), team),
        };
        if own_goal {
            let how = t_one_of!("commentary-own-goal", phrases.dealer(), player = names.player(side.other(), player));
            return format!("{effect} {how}. {score}.");
        }
        let how = self.attack.goal(side, player, names, phrases);
        self.scorers.push((side, player));
        let tally = match self.scorers.iter().filter(|&&scorer| scorer == (side, player)).count() {
            2 => t_one_of!("commentary-second-goal", phrases.dealer()) + " ",
            3 => t_one_of!("commentary-hat-trick", phrases.dealer()) + " ",
            _ => String::new(),
        };
        format!("{effect} {how}. {tally}{score}.")
    }

    /// In a second leg, the aggregate follows the score.
    fn with_aggregate(&self, score: String, frame: &Frame) -> String {
        let Some(first_leg) = self.first_leg else { return score };
        let aggregate = Side::BOTH.map(|side| frame.score[side].saturating_add(first_leg[side]));
        t!("commentary-with-aggregate", score, aggregate = score_in_words(aggregate))
    }

    /// The line for a period's last frame.
    fn whistle(&self, frame: &Frame) -> Option<(Topic, String)> {
        let score = || {
            let ([home, away], [home_goals, away_goals]) = (Side::BOTH.map(|side| self.names.team(side)), frame.score);
            self.with_aggregate(t!("commentary-teams-and-score", home, home_goals, away_goals, away), frame)
        };
        let (topic, mut text) = match (frame.state, frame.clock.period()) {
            (MatchState::FullTime, _) => (Topic::FullTime, t!("commentary-full-time", score = score())),
            (MatchState::Interval, 1) => (Topic::Interval, t!("commentary-half-time", score = score())),
            (MatchState::Interval, 2) => (Topic::Interval, t!("commentary-level-after-ninety", score = score())),
            (MatchState::Interval, 3) => (Topic::Interval, t!("commentary-extra-time-interval", score = score())),
            (MatchState::Interval, _) => (Topic::Interval, t!("commentary-level-after-extra-time", score = score())),
            _ => return None,
        };
        if let Some(kicks) = frame.shootout.filter(|kicks| kicks[0] != kicks[1]) {
            let winner = if kicks[0] > kicks[1] { Side::Home } else { Side::Away };
            let (team, score) = (self.names.team(winner), score_in_words([kicks[winner], kicks[winner.other()]]));
            text = format!("{text} {}", t!("commentary-shootout-winner", team, score));
        }
        Some((topic, text))
    }
}

fn score_in_words([home, away]: [u16; 2]) -> String {
    t!("commentary-score", home, away)
}
