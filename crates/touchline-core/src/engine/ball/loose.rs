//! A ball that nobody has, and the first player to meet it.

use arrayvec::ArrayVec;
use glam::Vec3;

use super::reach::{self, Approach, BLOCK_REACH, FOOT_REACH, HEAD_HEIGHT};
use super::save::{SaveResult, ShotOnTarget};
use super::touch::{self, Reception};
use super::{Ball, BallContext, flight, odds};
use crate::engine::action::{BallAction, Contact, Purpose, Request, Strike};
use crate::engine::clock::DT;
use crate::engine::lineup::Slot;
use crate::engine::maths::{bearing, ramp, rotated};
use crate::engine::pitch::HALF_LENGTH;
use crate::engine::{BodyPart, TouchKind};

/// A ball of this many m/s can only be blocked by a player who has had no time to react, and a shot
/// by anybody but the keeper.
const TOO_HOT: f32 = 9.0;
const SHOT_TOO_HOT: f32 = 14.0;
/// Further than this many metres beyond his reach, he only gets a toe to it.
const A_STRETCH: f32 = 0.2;
/// The share of aerial duels between equals whose winner gets no more than a glancing touch.
const KNOCKED_OFF_IT: f32 = 0.25;
/// The furthest that a header can be aimed, in metres.
const LONGEST_HEADER: f32 = 18.0;
/// How often a keeper holds a high ball that an opponent jumps for: this, and so much for each
/// point of current goalkeeping. Otherwise he punches it.
const CROWDED_CATCH: f32 = 0.2;
const CROWDED_CATCH_PER_POINT: f32 = 0.06;
/// A punch's speed, in m/s.
const PUNCH_SPEED: f32 = 12.0;
/// The furthest `x` at which a keeper meets a shot.
const IN_FRONT_OF_THE_POSTS: f32 = HALF_LENGTH - 0.35;
/// How far past a line the ball goes in the tick that it crosses it, in metres.
const JUST_OVER: f32 = 0.3;

impl Ball {
    /// Gives the contact, if any, and whether the ball hit the woodwork.
    pub(super) fn run_loose(&mut self, context: &BallContext) -> (Option<Contact>, bool) {
        let (from, mut motion) = (self.state.position, self.motion());
        let hit_woodwork = motion.step();
        let mut approaches: ArrayVec<_, { Slot::COUNT }> = reach::approaches(context, from, motion.position).collect();
        approaches.sort_unstable_by(|a, b| {
            a.share.total_cmp(&b.share).then(a.offset.length_squared().total_cmp(&b.offset.length_squared()))
        });
        for approach in &approaches {
            let contact = match context.request(approach.slot) {
                Request::Handle { dive } if self.state.threatens == Some(approach.slot.side()) => {
                    self.meet_keeper(context, approach, dive)
                }
                _ => reach::is_within_reach(context, approach).then(|| self.meet(context, approach)),
            };
            if contact.is_some() {
                return (contact, false);
            }
        }
        // It is shown where it crossed the line, not wherever a whole tick would have taken it.
        if let Some(crossing) = flight::crossing(from, motion.position) {
            motion.position = crossing.move_towards(motion.position, JUST_OVER);
        }
        self.set_motion(motion);
        (None, hit_woodwork)
    }

    fn meet_keeper(&mut self, context: &BallContext, approach: &Approach, dive: f32) -> Option<Contact> {
        let (by, keeper) = (approach.slot, context.before.man(approach.slot));
        let (before, velocity) = (context.before, self.state.velocity);
        let [flight, seen] =
            [before.since_touch(), before.keeper_has_seen_it_for()].map(|ticks| (ticks as f32 + approach.share) * DT);
        let threat = ShotOnTarget { tuning: &before.tuning, approach, velocity, flight, seen, dive };
        let arrived = approach.passing || approach.offset.length() < BLOCK_REACH;
        if !arrived || self.state.keeper_test.is_some() || !threat.is_within_reach(keeper) {
            return None;
        }
        let (test, attempt) = threat.attempt(keeper, &mut self.rng);
        self.state.keeper_test = Some(test);
        let kind = match attempt {
            SaveResult::Beaten => return None,
            SaveResult::Held => self.catch(context, by),
            SaveResult::Parried(velocity) => {
                self.release(velocity);
                TouchKind::Parry
            }
        };
        // On his line he reaches forward for it, so that a save is never already behind the posts.
        let at = approach.at.with_x(approach.at.x.clamp(-IN_FRONT_OF_THE_POSTS, IN_FRONT_OF_THE_POSTS));
        self.state.position = at;
        Some(Contact { by, at, action: BallAction::Touch(kind), rival: None })
    }

    fn meet(&mut self, context: &BallContext, approach: &Approach) -> Contact {
        let duel = reach::aerial_duel(context, approach, &mut self.rng);
        let (by, rival) = duel.map_or((approach.slot, None), |(winner, loser)| (winner, Some(loser)));
        let at = approach.at;
        self.state.position = at;
        self.state.keeper_test = None;

        let speed = (self.state.velocity - context.players.bodies.of(by).velocity.extend(0.0)).length();
        let shot = self.state.last_touch.is_some_and(|touch| matches!(touch.action, BallAction::Shot { .. }));
        let surprised = (reach::readiness(context, by) < 1.0 && speed > TOO_HOT) || (shot && speed > SHOT_TOO_HOT);
        let lunging = approach.offset.length() > FOOT_REACH + A_STRETCH;
        let body = if at.z > HEAD_HEIGHT { BodyPart::Head } else { BodyPart::Foot };
        // He may have meant to kick a ball that has come at head height.
        let can_be_made = |strike: Strike| {
            let length = strike.target.distance(at.truncate() * context.before.direction[by.side()]);
            body == BodyPart::Foot || strike.purpose == Purpose::Clearance || length < LONGEST_HEADER
        };
        let in_the_air = |slot| context.before.man(slot).aerial_strength();
        let knocked_off_it = rival.map(|rival| (KNOCKED_OFF_IT * in_the_air(rival) / in_the_air(by)).min(0.6));
        let kind = match context.request(by) {
            Request::Handle { .. } => self.handle(context, by, rival.is_some(), surprised && !shot),
            Request::Strike(strike)
                if !surprised
                    && !lunging
                    && can_be_made(strike)
                    && !knocked_off_it.is_some_and(|chance| self.rng.happens(chance)) =>
            {
                return Contact { rival, ..self.strike(context, by, strike, body) };
            }
            Request::Take | Request::Strike(_) if !surprised && !lunging && rival.is_none() => {
                self.receive(context, approach, speed)
            }
            _ => {
                let glance =
                    if lunging { self.rng.between(0.1, 0.8) } else { ramp(approach.offset.length(), 0.0, 0.75) };
                let velocity = touch::deflection(self.state.velocity, glance, &mut self.rng);
                self.release(velocity);
                TouchKind::Deflection
            }
        };
        Contact { by, at, action: BallAction::Touch(kind), rival }
    }

    fn receive(&mut self, context: &BallContext, approach: &Approach, speed: f32) -> TouchKind {
        let (by, man) = (approach.slot, context.before.man(approach.slot));
        let reception = Reception {
            tuning: &context.before.tuning,
            speed,
            running: context.players.bodies.of(by).velocity.length(),
            height: approach.at.z,
            stretch: approach.offset.length() / FOOT_REACH,
            pressure: context.pressure_on(by),
            mishit: self.state.mishit,
            intercepted: self.state.last_touch.is_some_and(|touch| touch.by.side() != by.side()),
        };
        if self.rng.happens(reception.chance_of_control(man)) {
            self.give_to(context, by, false, reception.ticks_to_settle(man));
            return TouchKind::Control;
        }
        let runner = context.players.bodies.of(by).velocity;
        let velocity = touch::heavy_touch(self.state.velocity, runner, reception.stretch, &mut self.rng);
        self.release(velocity);
        TouchKind::Miscontrol
    }

    /// The keeper at a ball that is not going in.
    fn handle(&mut self, context: &BallContext, by: Slot, crowded: bool, surprised: bool) -> TouchKind {
        let holds = CROWDED_CATCH + CROWDED_CATCH_PER_POINT * context.before.man(by).now.goalkeeping;
        if !(crowded || surprised) || self.rng.happens(holds) {
            return self.catch(context, by);
        }
        let upfield = bearing(context.position(by), glam::Vec2::ZERO);
        let punch: Vec3 = (rotated(upfield, 0.7 * self.rng.normal()) * PUNCH_SPEED).extend(PUNCH_SPEED / 2.5);
        self.release(punch);
        TouchKind::Parry
    }

    fn catch(&mut self, context: &BallContext, by: Slot) -> TouchKind {
        self.give_to(context, by, true, odds::KEEPERS_HOLD);
        TouchKind::Catch
    }
}
