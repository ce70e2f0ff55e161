//! A match as socceraction's table of on-the-ball actions, SPADL.

mod action;
#[cfg(test)]
mod tests;

use std::io::{self, Write};

use glam::{Vec2, vec2};

use self::action::{Action, ActionResult, Kind};
use crate::analysis::passes::{Pass, Passes};
use crate::engine::{
    BodyPart, Card, Clock, Event, EventKind, HEAD_HEIGHT, OffenceKind, PassKind, PassOutcome, RestartKind, ShotOutcome,
    Side, TackleOutcome, Tick, TouchKind,
};

/// A shorter run with the ball is no action, as in socceraction's own converters. In metres.
const SHORTEST_DRIBBLE: f32 = 3.0;

/// Gathers a match's actions, and then writes them as CSV. It has to wait for the end, since a card
/// is part of a foul that may be long past. A shoot-out is left out.
#[derive(Debug)]
pub struct SpadlWriter {
    seed: u64,
    actions: Vec<Action>,
    passes: Passes,
    /// Where in `actions` the pass, clearance or shot is that nobody has touched since.
    travelling: Option<usize>,
    /// The dribble that is under way, should it turn out long enough.
    carry: Option<Action>,
    /// For each side, its latest touch of the ball; and where in `actions` that is, if it is an action.
    last_touch: [Option<(Action, Option<usize>)>; 2],
}

impl SpadlWriter {
    /// The seed becomes the `game_id`.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            actions: Vec::new(),
            passes: Passes::default(),
            travelling: None,
            carry: None,
            last_touch: [None; 2],
        }
    }

    /// Takes the next tick of the match.
    pub fn record(&mut self, Tick { frame, events, .. }: &Tick) {
        if frame.clock.period() == Clock::SHOOTOUT {
            return;
        }
        let ball = vec2(frame.ball.x, frame.ball.y);
        // In the tick of a touch, the ball is where it was met.
        let body = if frame.ball.z > HEAD_HEIGHT { BodyPart::Head } else { BodyPart::Foot };
        let caught = events.iter().any(|event| matches!(event.kind, EventKind::Touch { kind: TouchKind::Catch, .. }));
        events.iter().for_each(|event| self.translate(event, ball, body));
        if let Some(by) = frame.ball.carrier.filter(|_| !events.is_empty() && !caught) {
            let (tick, clock, kind, result) = (frame.tick, frame.clock, Kind::Dribble, ActionResult::Success);
            let from_here = Action { tick, clock, by, start: ball, end: ball, kind, result, body: BodyPart::Foot };
            self.carry = self.carry.or(Some(from_here));
        }
    }

    /// Writes the table to `out`, and flushes.
    pub fn write(&self, out: impl Write) -> io::Result<()> {
        action::write_table(&self.actions, self.seed, out)
    }

    fn translate(&mut self, event: &Event, ball: Vec2, body: BodyPart) {
        let action = |team, player, kind, success| {
            let (tick, clock, result) = (event.tick, event.clock, ActionResult::of(success));
            Action { tick, clock, by: (team, player), start: ball, end: ball, kind, result, body: BodyPart::Foot }
        };
        if let Some(pass @ Pass { tick, clock, body, .. }) = self.passes.follow(event) {
            let mut action = action(pass.team, pass.player, pass_kind(&pass), pass.is_complete());
            if pass.outcome == PassOutcome::Offside {
                action.result = ActionResult::Offside;
            }
            self.add_kick(Action { tick, clock, start: pass.from, end: pass.to, body, ..action });
        }
        match event.kind {
            EventKind::Shot { team, player, x, y, body, restart, .. } => {
                self.add_kick(Action { start: vec2(x, y), body, ..action(team, player, shot(restart), false) });
            }
            EventKind::Clearance { team, player, .. } => {
                self.add_kick(Action { body, ..action(team, player, Kind::Clearance, true) })
            }
            EventKind::ShotEnd { outcome, .. } => self.end_shot(ball, ActionResult::of(outcome == ShotOutcome::Goal)),
            EventKind::Touch { team, player, kind, .. } => {
                let coming = self.end_kick(ball).filter(|coming| coming.by.0 != team);
                match touch(kind, coming, body) {
                    Some((kind, success, body)) => {
                        self.add_touch(Action { body, ..action(team, player, kind, success) })
                    }
                    None => {
                        self.last_touch[team as usize] =
                            Some((Action { body, ..action(team, player, Kind::Pass, false) }, None))
                    }
                }
            }
            EventKind::Tackle { team, player, outcome: TackleOutcome::Won, .. } => {
                self.add_touch(action(team, player, Kind::Tackle, true));
            }
            EventKind::Offside { team, .. } => self.call_offside(team, ball),
            EventKind::Tackle { team, player, opponent, outcome: TackleOutcome::Lost, .. } => {
                self.add(action(team.other(), opponent, Kind::TakeOn, true));
                self.add(action(team, player, Kind::Tackle, false));
            }
            EventKind::Foul { team, player, .. }
            | EventKind::Offence { team, player, kind: OffenceKind::Handball, .. } => {
                self.add(action(team, player, Kind::Foul, false))
            }
            EventKind::Card { team, player, colour, .. } => self.book((team, player), colour),
            EventKind::Goal { team, player, own_goal: true, .. } => {
                let body = self.last_touch[team.other() as usize].map_or(body, |(touch, _)| touch.body);
                self.add(Action {
                    result: ActionResult::Owngoal,
                    body,
                    ..action(team.other(), player, Kind::BadTouch, false)
                });
            }
            EventKind::Goal { team, player, .. } => self.score(action(team, player, Kind::Shot, true)),
            EventKind::Award { .. } | EventKind::PeriodEnd => {
                self.end_kick(ball);
                self.end_carry(ball, matches!(event.kind, EventKind::PeriodEnd));
            }
            _ => {}
        }
    }

    fn add(&mut self, action: Action) {
        self.end_carry(action.start, true);
        self.actions.push(action);
    }

    fn add_touch(&mut self, action: Action) {
        self.add(action);
        self.last_touch[action.by.0 as usize] = Some((action, Some(self.actions.len() - 1)));
    }

    /// SPADL knows an offside only as the result of whatever sent the ball to the offender.
    fn call_offside(&mut self, team: Side, end: Vec2) {
        match self.last_touch[team as usize].take() {
            Some((_, Some(index))) => self.actions[index].result = ActionResult::Offside,
            Some((touch, None)) => self.add_in_order(Action { end, result: ActionResult::Offside, ..touch }),
            None => {}
        }
    }

    /// For a touch that turns out to be an action only after others have been added.
    fn add_in_order(&mut self, action: Action) {
        self.end_kick(action.end);
        self.end_carry(action.start, true);
        self.actions.insert(self.actions.partition_point(|earlier| earlier.tick <= action.tick), action);
        self.last_touch = [None; 2];
    }

    fn add_kick(&mut self, action: Action) {
        self.end_kick(action.start);
        self.add_touch(action);
        self.travelling = Some(self.actions.len() - 1);
    }

    /// Says how the latest shot ended. It may have been touched on its way.
    fn end_shot(&mut self, end: Vec2, result: ActionResult) {
        let strike = self.travelling.or_else(|| self.actions.iter().rposition(Action::is_a_shot));
        if let Some(strike) = strike.map(|index| &mut self.actions[index]) {
            (strike.end, strike.result) = (end, result);
        }
    }

    /// Gives the ball that was travelling. Only now is it known where a clearance ends.
    fn end_kick(&mut self, place: Vec2) -> Option<Action> {
        let action = &mut self.actions[self.travelling.take()?];
        if action.kind == Kind::Clearance {
            action.end = place;
        }
        Some(*action)
    }

    fn end_carry(&mut self, end: Vec2, kept: bool) {
        if let Some(carry) = self.carry.take().filter(|carry| carry.start.distance(end) >= SHORTEST_DRIBBLE) {
            self.actions.push(Action { end, result: ActionResult::of(kept), ..carry });
        }
    }

    /// SPADL knows a goal only as a shot that succeeds, so one that went in some other way needs a shot added.
    fn score(&mut self, goal: Action) {
        let latest = self.actions.iter_mut().rev().find(|action| action.by.0 == goal.by.0);
        if !latest.is_some_and(|latest| latest.is_a_shot() && latest.result == ActionResult::Success) {
            let touch = self.last_touch[goal.by.0 as usize].map(|(touch, _)| touch).filter(|touch| touch.by == goal.by);
            let Action { tick, clock, start, body, .. } = touch.unwrap_or(goal);
            self.add_in_order(Action { tick, clock, start, body, ..goal });
        }
    }

    fn book(&mut self, player: (Side, u8), colour: Card) {
        let unpunished =
            |foul: &&mut Action| (foul.by, foul.kind, foul.result) == (player, Kind::Foul, ActionResult::Fail);
        if let Some(foul) = self.actions.iter_mut().rev().find(unpunished) {
            foul.result = if colour == Card::Yellow { ActionResult::YellowCard } else { ActionResult::RedCard };
        }
    }
}

fn pass_kind(&Pass { kind, restart, .. }: &Pass) -> Kind {
    let in_the_air = matches!(kind, PassKind::Cross | PassKind::Lofted);
    match restart {
        Some(RestartKind::ThrowIn) => Kind::ThrowIn,
        Some(RestartKind::GoalKick) => Kind::Goalkick,
        Some(RestartKind::Corner) if in_the_air => Kind::CornerCrossed,
        Some(RestartKind::Corner) => Kind::CornerShort,
        Some(RestartKind::FreeKick) if in_the_air => Kind::FreekickCrossed,
        Some(RestartKind::FreeKick) => Kind::FreekickShort,
        _ if kind == PassKind::Cross => Kind::Cross,
        _ => Kind::Pass,
    }
}

fn shot(restart: Option<RestartKind>) -> Kind {
    match restart {
        Some(RestartKind::Penalty) => Kind::ShotPenalty,
        Some(_) => Kind::ShotFreekick,
        None => Kind::Shot,
    }
}

/// The action, whether it came off, and with what; `coming` is the opponents' ball that he met.
fn touch(kind: TouchKind, coming: Option<Action>, body: BodyPart) -> Option<(Kind, bool, BodyPart)> {
    let a_shot = coming.is_some_and(|coming| coming.is_a_shot());
    let a_cross =
        coming.is_some_and(|coming| matches!(coming.kind, Kind::Cross | Kind::CornerCrossed | Kind::FreekickCrossed));
    let a_pass = coming.is_some_and(|coming| !a_shot && coming.kind != Kind::Clearance);
    Some(match kind {
        TouchKind::Catch | TouchKind::Parry if a_shot => (Kind::KeeperSave, true, BodyPart::Hands),
        TouchKind::Catch if a_cross => (Kind::KeeperClaim, true, BodyPart::Hands),
        TouchKind::Catch => (Kind::KeeperPickUp, true, BodyPart::Hands),
        TouchKind::Parry => (Kind::KeeperPunch, true, BodyPart::Hands),
        _ if a_pass => (Kind::Interception, kind == TouchKind::Control, body),
        TouchKind::Miscontrol => (Kind::BadTouch, false, body),
        _ => return None,
    })
}
