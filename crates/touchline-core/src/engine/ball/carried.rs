//! A ball at a player's feet or in the keeper's hands, and the tackles that try to take it.

use super::{Ball, BallContext, THROWING_HEIGHT, odds, touch};
use crate::engine::BodyPart;
use crate::engine::action::{BallAction, Challenge, Contact, Flight, Request};
use crate::engine::clock::{DT, ticks};
use crate::engine::lineup::Slot;
use crate::engine::maths::{bearing, min_by_cost, ramp};
use crate::engine::pitch::HALF_LENGTH;
use crate::engine::snapshot::Hold;

/// How far from his centre a tackler can get to the ball, in metres.
pub const TACKLE_REACH: f32 = 1.7;
/// The share of clean, well-timed tackles after which the tackler has the ball.
const COMES_AWAY_WITH_IT: f32 = 0.38;
/// The share more of them for each kilogram by which he is the heavier.
const STRENGTH_PER_KG: f32 = 0.015;
/// How far ahead of a standing player the ball lies, in metres, and how much further each m/s of
/// his running knocks it.
const AT_HIS_FEET: f32 = 0.45;
const KNOCK_PER_SPEED: f32 = 0.09;
/// The ticks from one touch of a dribble to the next.
const STRIDE: u32 = ticks(0.8);
/// How fast the ball is drawn in to a player who has just taken it, in m/s.
const GATHERING_SPEED: f32 = 5.0;
/// The height at which a keeper holds it, in metres.
const CHEST_HEIGHT: f32 = 1.0;
/// A keeper throws a pass of up to this many metres, and kicks a longer one.
const KEEPERS_THROW: f32 = 32.0;

impl Ball {
    pub(super) fn stay_with(&mut self, context: &BallContext, hold: Hold) -> Option<Contact> {
        self.follow(context, hold);
        let at = self.state.position.truncate();
        let gap = |slot| context.position(slot).distance(at);
        let tacklers = context.before.playing_for(hold.by.side().other());
        let tacklers = tacklers.filter(|&slot| context.request(slot) == Request::Tackle && context.can_play(slot));
        if let Some(tackler) = min_by_cost(tacklers, gap).filter(|&slot| !hold.in_hands && gap(slot) <= TACKLE_REACH) {
            return Some(self.tackle(context, tackler, hold.by));
        }
        match context.request(hold.by) {
            Request::Strike(strike) if context.tick() >= hold.settled_at => {
                let length = strike.target.distance(at * context.before.direction[hold.by.side()]);
                let thrown = hold.in_hands && length <= KEEPERS_THROW;
                self.state.position.z = match strike.flight {
                    Flight::Air { .. } if thrown => THROWING_HEIGHT,
                    Flight::Air { .. } if hold.in_hands => CHEST_HEIGHT / 2.0,
                    _ => 0.0,
                };
                Some(self.strike(context, hold.by, strike, if thrown { BodyPart::Hands } else { BodyPart::Foot }))
            }
            _ => None,
        }
    }

    fn follow(&mut self, context: &BallContext, hold: Hold) {
        let body = context.players.bodies.of(hold.by);
        let place = if hold.in_hands {
            // One who has caught it on his line holds it out in front of him.
            let held = body.position + body.facing * 0.3;
            held.with_x(held.x.clamp(-HALF_LENGTH, HALF_LENGTH)).extend(CHEST_HEIGHT)
        } else {
            let phase = ((context.tick() - hold.since) % STRIDE) as f32 / STRIDE as f32;
            let knocked = KNOCK_PER_SPEED * body.velocity.length() * 4.0 * phase * (1.0 - phase);
            (body.position + body.facing * (AT_HIS_FEET + knocked)).extend(0.0)
        };
        let from = self.state.position;
        self.state.position = from.move_towards(place, (body.velocity.length() + GATHERING_SPEED) * DT);
        self.state.velocity = body.velocity.extend(0.0);
    }

    fn tackle(&mut self, context: &BallContext, by: Slot, carrier: Slot) -> Contact {
        let (at, body) = (self.state.position, context.players.bodies.of(carrier));
        let won = self.rng.happens(odds::tackle(&context.before.man(by).now, &context.before.man(carrier).now));
        let lateness = ramp(context.position(by).distance(at.truncate()), 0.8, TACKLE_REACH);
        let from_behind = ramp(body.facing.dot(bearing(context.position(by), body.position)), 0.0, 0.9);
        let heavier = context.before.man(by).extra_weight() - context.before.man(carrier).extra_weight();
        if won && self.rng.happens(COMES_AWAY_WITH_IT * (1.0 - 0.5 * lateness) * (1.0 + STRENGTH_PER_KG * heavier)) {
            self.give_to(context, by, false, ticks(0.3));
        } else if won {
            let knocked = touch::poke(bearing(context.position(by), at.truncate()), body.velocity, &mut self.rng);
            self.release(knocked);
        }
        Contact { by, at, action: BallAction::Tackle(Challenge { carrier, won, lateness, from_behind }), rival: None }
    }
}
