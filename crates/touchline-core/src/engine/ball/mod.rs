//! The ball's actor. It settles what the players asked of it, makes the contests' draws, and moves.

mod carried;
mod dead;
pub mod flight;
mod loose;
pub mod odds;
pub mod reach;
mod save;
mod strike;
#[cfg(test)]
mod tests;
mod touch;
pub mod woodwork;

use glam::{Vec2, Vec3};

pub use self::carried::TACKLE_REACH;
use self::flight::Motion;
pub use self::reach::HEAD_HEIGHT;
use self::strike::StrikeContext;
use super::action::{BallAction, Contact, Purpose, Request, Strike};
use super::clock::ticks;
use super::lineup::Slot;
use super::maths::ramp;
use super::reports::{BallReport, Reports};
use super::restart::Restart;
use super::rng::Rng;
use super::snapshot::{BallState, Hold, LastTouch, Phase, Snapshot};
use super::{BodyPart, RestartKind, Side};

/// The height from which a throw leaves the hands, in metres.
const THROWING_HEIGHT: f32 = 2.0;
/// An opponent presses from nothing at the first distance to fully at the second, in metres.
const PRESSURE_RANGE: (f32, f32) = (4.5, 1.2);
/// The share of that which the worst defender fails to put on a man who is attacking, and that each kilogram by which
/// he is the heavier adds.
const POOR_PRESSURE: f32 = 0.5;
const PRESSURE_PER_KG: f32 = 0.008;
/// How far ahead, in ticks, a ball is followed to see whether it is going in.
const FORESIGHT: u32 = ticks(4.0);

#[derive(Clone, Debug)]
pub struct Ball {
    state: BallState,
    rng: Rng,
}

/// What the ball sees: the last snapshot, and where the players have stepped since.
struct BallContext<'a> {
    before: &'a Snapshot,
    players: &'a Reports,
}

impl Ball {
    pub const NAME: &str = "ball";

    pub fn new(snapshot: &Snapshot) -> Self {
        Self { state: snapshot.ball, rng: Rng::new(snapshot.seed, Self::NAME) }
    }

    pub fn play(&mut self, before: &Snapshot, players: &Reports) -> BallReport {
        self.rng.reseed_if_forked(before.seed, || Self::NAME);
        if before.lined_up {
            self.state = before.ball;
        }
        let context = BallContext { before, players };
        let (contact, hit_woodwork) = match (before.phase, self.state.hold) {
            (Phase::Break, _) => (None, false),
            (Phase::Dead(restart), _) => (self.await_restart(&context, &restart), false),
            (Phase::InPlay, Some(hold)) => (self.stay_with(&context, hold), false),
            (Phase::InPlay, None) => self.run_loose(&context),
        };
        if let Some(contact) = contact.filter(Contact::touches_ball) {
            self.state.last_touch = Some(LastTouch { by: contact.by, tick: context.tick(), action: contact.action });
            if !matches!(contact.action, BallAction::Pass { .. }) {
                self.state.meant_for = None;
            }
        }
        // A slow ball may have been too far off, when it was played, to see where it would end.
        let rolling_on = before.phase == Phase::InPlay && before.since_touch() % FORESIGHT == FORESIGHT / 2;
        if hit_woodwork || contact.is_some() || (rolling_on && self.state.threatens.is_none()) {
            self.state.threatens = self.goal_ahead(before);
        }
        BallReport { ball: self.state, contact, hit_woodwork }
    }

    fn await_restart(&mut self, context: &BallContext, restart: &Restart) -> Option<Contact> {
        let spot = restart.spot * context.before.direction[restart.side()];
        self.state = BallState { position: self.state.position, velocity: self.state.velocity, ..BallState::default() };
        if let (true, Request::Strike(strike)) =
            (restart.ready && context.is_clear_for(restart), context.request(restart.taker))
        {
            let thrown = restart.kind == RestartKind::ThrowIn;
            self.state.position = spot.extend(if thrown { THROWING_HEIGHT } else { 0.0 });
            let body = if thrown { BodyPart::Hands } else { BodyPart::Foot };
            return Some(self.strike(context, restart.taker, strike, body));
        }
        let mut motion = self.motion();
        let keeper = context.position(context.before.keeper(restart.side()));
        dead::step(&mut motion, spot, context.tick() - restart.awarded, keeper);
        self.set_motion(motion);
        None
    }

    fn strike(&mut self, context: &BallContext, by: Slot, strike: Strike, body: BodyPart) -> Contact {
        let (before, at) = (context.before, self.state.position);
        let direction = before.direction[by.side()];
        let turn = Vec3::new(direction, direction, 1.0);
        let restart = if let Phase::Dead(restart) = before.phase { Some(restart.kind) } else { None };
        let context = StrikeContext {
            tuning: &before.tuning,
            man: before.man(by),
            ball: at * turn,
            facing: context.players.bodies.of(by).facing * direction,
            body,
            pressure: context.pressure_on(by),
            first_time: restart.is_none() && self.state.hold.is_none(),
            restart,
            keeper: context.position(before.keeper(by.side().other())) * direction,
        };
        let struck = strike::strike(strike, &context, &mut self.rng);
        self.release(struck.velocity * turn);
        self.state.possession = Some(by.side());
        (self.state.keeper_test, self.state.mishit) = (None, !struck.true_strike);
        let action = match strike.purpose {
            Purpose::Pass { to, kind } => {
                self.state.meant_for = Some(Slot::new(by.side(), to));
                BallAction::Pass { kind, body }
            }
            Purpose::Shot => BallAction::Shot { body },
            Purpose::Clearance => BallAction::Clearance { body },
        };
        Contact { by, at, action, rival: None }
    }

    fn give_to(&mut self, context: &BallContext, by: Slot, in_hands: bool, ticks_to_settle: u32) {
        let from = self.state.last_touch.map(|touch| touch.by).filter(|from| from.side() == by.side());
        let since = context.tick();
        self.state.hold = Some(Hold { by, since, in_hands, settled_at: since + ticks_to_settle, from });
        self.state.possession = Some(by.side());
        self.state.velocity = Vec3::ZERO;
    }

    fn release(&mut self, velocity: Vec3) {
        (self.state.hold, self.state.velocity, self.state.mishit) = (None, velocity, false);
    }

    fn goal_ahead(&self, before: &Snapshot) -> Option<Side> {
        if self.state.hold.is_some() {
            return None;
        }
        let exit = self.motion().exit(FORESIGHT).filter(|&exit| woodwork::is_goal(exit))?;
        Side::BOTH.into_iter().find(|&side| before.direction[side] * exit.x < 0.0)
    }

    fn motion(&self) -> Motion {
        Motion { position: self.state.position, velocity: self.state.velocity }
    }

    fn set_motion(&mut self, motion: Motion) {
        (self.state.position, self.state.velocity) = (motion.position, motion.velocity);
    }
}

impl BallContext<'_> {
    /// The tick being played.
    fn tick(&self) -> u32 {
        self.before.tick + 1
    }

    fn position(&self, slot: Slot) -> Vec2 {
        self.players.bodies.of(slot).position
    }

    fn request(&self, slot: Slot) -> Request {
        self.players.requests[slot]
    }

    fn can_play(&self, slot: Slot) -> bool {
        let following_through =
            |touch: LastTouch| touch.by == slot && self.tick() - touch.tick <= reach::FOLLOW_THROUGH;
        self.before.man(slot).on_pitch
            && !self.before.is_frozen(slot)
            && !self.before.ball.last_touch.is_some_and(following_through)
    }

    /// Whether nobody has stepped in since the referee's signal. If somebody has, the taker checks his run.
    fn is_clear_for(&self, restart: &Restart) -> bool {
        let before = self.before;
        let in_the_way = |slot: Slot| {
            let (side, place) = (slot.side(), self.position(slot) * before.direction[slot.side()]);
            slot != restart.taker && restart.forbids(side, slot == before.keeper(side), place)
        };
        before.is_shootout() || restart.can_wait_no_longer(before.tick) || !before.playing().any(in_the_way)
    }

    fn pressure_on(&self, slot: Slot) -> f32 {
        let (before, place) = (self.before, self.position(slot));
        let near = self.players.bodies.within(place, PRESSURE_RANGE.0).among(before.playing());
        let attacking = ramp(place.x * before.direction[slot.side()], -25.0, 0.0);
        let pressure = |other: Slot| {
            let (him, opponent) = (before.man(slot), before.man(other));
            ramp(self.position(other).distance(place), PRESSURE_RANGE.0, PRESSURE_RANGE.1)
                * (1.0 - POOR_PRESSURE * attacking * opponent.poor_defending())
                * (1.0 + PRESSURE_PER_KG * (opponent.extra_weight() - him.extra_weight()))
        };
        near.filter(|&other| other.side() != slot.side() && !before.is_frozen(other)).map(pressure).fold(0.0, f32::max)
    }
}
