//! Turns touches of the ball into events, and follows each pass and shot to its end.

use glam::Vec2;

use super::decision::Play;
use crate::engine::action::{BallAction, Contact};
use crate::engine::expected_goals::{PENALTY, expected_goals};
use crate::engine::lineup::Slot;
use crate::engine::{EventKind, KeeperTest, PassOutcome, RestartKind, ShotOutcome, Side, TouchKind};

/// A ball that has slowed below this many m/s is no longer a shot to block.
const SPENT: f32 = 7.0;

#[derive(Clone, Debug, Default)]
pub struct EventLog {
    /// This tick's.
    pub events: Vec<EventKind>,
    open: Option<InFlight>,
}

#[derive(Clone, Copy, Debug)]
enum InFlight {
    Pass(Side),
    /// `so_far` is the outcome if it stays out.
    Shot {
        by: Slot,
        so_far: ShotOutcome,
        keeper: Option<KeeperTest>,
    },
}

impl EventLog {
    pub fn write(&mut self, event: EventKind) {
        self.events.push(event);
    }

    pub fn shot_in_flight(&self) -> bool {
        matches!(self.open, Some(InFlight::Shot { .. }))
    }

    /// Carries the open pass or shot through this tick's touch or rebound.
    pub fn follow(&mut self, play: &Play) {
        match (self.open, play.touch()) {
            (Some(InFlight::Pass(side)), Some(touch)) => {
                let receiver = (touch.by.side() == side).then(|| play.now.man(touch.by).number);
                let outcome = if receiver.is_some() { PassOutcome::Complete } else { PassOutcome::Incomplete };
                self.end_pass(touch.at.truncate(), outcome, receiver);
            }
            (Some(InFlight::Shot { by, mut so_far, keeper }), touch) => {
                let defenders = by.side().other();
                let (was_going_in, going_in) =
                    (play.was.threatens == Some(defenders), play.now.ball.threatens == Some(defenders));
                let mut keeper = play.now.ball.keeper_test.or(keeper);
                match touch {
                    Some(touch) if touch.by == play.now.keeper(defenders) && was_going_in => {
                        (so_far, keeper) = (ShotOutcome::Saved, keeper.or(Some(KeeperTest::Gathered)));
                    }
                    Some(touch) if touch.by == play.now.keeper(defenders) => {}
                    Some(_) if was_going_in || play.was.velocity.length() > SPENT => so_far = ShotOutcome::Blocked,
                    None if play.hit_woodwork && so_far == ShotOutcome::Wide => so_far = ShotOutcome::Woodwork,
                    _ => {}
                }
                self.open = Some(InFlight::Shot { by, so_far, keeper });
                // A shot that was going in is still the shooter's if a defender only helps it on.
                let lives = touch.map_or(going_in || !play.hit_woodwork, |touch| {
                    was_going_in
                        && going_in
                        && touch.by.side() == defenders
                        && matches!(touch.action, BallAction::Touch(_))
                });
                if !lives {
                    self.close(Vec2::ZERO, PassOutcome::Incomplete);
                }
            }
            _ => {}
        }
    }

    /// Writes a touch that was not a tackle. `restart` is what it took, if anything.
    pub fn record(&mut self, play: &Play, contact: Contact, restart: Option<RestartKind>) {
        let (team, player, [x, y]) = (contact.by.side(), play.now.man(contact.by).number, contact.at.truncate().into());
        let event = match contact.action {
            BallAction::Pass { kind, body } => {
                self.open = Some(InFlight::Pass(team));
                EventKind::Pass { team, player, x, y, body, restart, kind }
            }
            BallAction::Shot { body } => {
                self.open = Some(InFlight::Shot { by: contact.by, so_far: ShotOutcome::Wide, keeper: None });
                let from_the_spot = restart == Some(RestartKind::Penalty);
                let xg = if from_the_spot { PENALTY } else { expected_goals(play.ball_seen_by(team), body) };
                EventKind::Shot { team, player, x, y, body, restart, xg }
            }
            BallAction::Clearance { .. } => EventKind::Clearance { team, player, x, y },
            BallAction::Touch(kind) => EventKind::Touch { team, player, x, y, kind },
            BallAction::Tackle(_) => return,
        };
        self.write(event);
    }

    /// Writes a touch at which the whistle went, so that nothing came of it.
    pub fn record_void(&mut self, play: &Play, contact: Contact) {
        let kind = if let BallAction::Touch(kind) = contact.action { kind } else { TouchKind::Deflection };
        self.record(play, Contact { action: BallAction::Touch(kind), ..contact }, None);
    }

    /// Ends whatever is open with the ball at `place`; a pass gets this outcome.
    pub fn close(&mut self, place: Vec2, outcome: PassOutcome) {
        match self.open.take() {
            Some(InFlight::Pass(_)) => self.end_pass(place, outcome, None),
            Some(InFlight::Shot { so_far, keeper, .. }) => {
                self.write(EventKind::ShotEnd {
                    outcome: so_far,
                    keeper: keeper.filter(|_| so_far == ShotOutcome::Saved),
                });
            }
            None => {}
        }
    }

    pub fn record_goal(&mut self, play: &Play, team: Side) {
        let ball = &play.now.ball;
        let scorer = match self.open {
            Some(InFlight::Shot { by, keeper, .. }) if by.side() == team => {
                self.open = None;
                let keeper = keeper.or(Some(KeeperTest::OutOfReach));
                self.write(EventKind::ShotEnd { outcome: ShotOutcome::Goal, keeper });
                Some(by)
            }
            _ => ball.hold.map(|hold| hold.by).or(ball.last_touch.map(|touch| touch.by)),
        };
        self.close(ball.position.truncate(), PassOutcome::Out);
        if let Some(scorer) = scorer {
            self.write(EventKind::Goal { team, player: play.now.man(scorer).number, own_goal: scorer.side() != team });
        }
    }

    fn end_pass(&mut self, place: Vec2, outcome: PassOutcome, receiver: Option<u8>) {
        self.open = None;
        self.write(EventKind::PassEnd { x: place.x, y: place.y, outcome, receiver });
    }
}
