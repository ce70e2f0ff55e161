//! Law 5: injuries. Who is hurt, when play stops for him, and how long the restart waits.
//!
//! The chances are set for these figures:
//! - 0.9 injuries a match: 27.5 that cost playing time in 1,000 match hours (Ekstrand, Hägglund and Waldén,
//!   Br J Sports Med 45, 2011).
//! - 63% of them from contact, as at the 2014 World Cup (FIFA's survey, Br J Sports Med 49, page 599).
//! - 0.56 forced changes a match: 27.3% of the 132 players treated in the 64 matches of the 2018 World Cup were
//!   replaced (Biology of Sport, 2025, pages 233–241).
//!
//! Joining the three studies is our own choice, and so are the split between the kinds of contact, the effect of
//! tiredness and every duration.

use super::Referee;
use super::decision::Award;
use crate::engine::action::{BallAction, Contact};
use crate::engine::clock::{TICKS_PER_SECOND, ticks};
use crate::engine::lineup::{Injury, Slot};
use crate::engine::restart::Restart;
use crate::engine::snapshot::{Phase, Snapshot};
use crate::engine::{EventKind, PassOutcome, PlayerAction};

/// The chance of an injury when he is fouled, and in a fair tackle or aerial duel.
const WHEN_FOULED: f32 = 0.013;
const IN_A_FAIR_CHALLENGE: f32 = 0.0035;
/// The chance in each second above so many m/s, and the share that each point of stamina he has lost adds to it.
const A_SECOND_OF_SPRINTING: f32 = 0.00015;
const SPRINTING: f32 = 6.0;
const PER_STAMINA_LOST: f32 = 0.25;
/// The share of injuries that he cannot play on with.
const FORCES_HIM_OFF: f32 = 0.6;
/// The seconds for which a knock keeps him down, and then slows him.
const DOWN_WITH_A_KNOCK: (f32, f32) = (5.0, 15.0);
const SLOWED_BY_A_KNOCK: (f32, f32) = (180.0, 480.0);
/// The ticks that a restart leaves him to get up and into place.
const GETTING_UP: u32 = ticks(6.0);
/// The ticks before the referee sees that a man is not getting up, and after which he waits no longer for a lull.
const NOTICED: u32 = ticks(2.0);
const WAITING_FOR_A_LULL: u32 = ticks(10.0);
/// A ball beyond this `x` is an attack, and no lull.
const ATTACKING_THIRD: f32 = 17.5;
/// The ticks from the whistle until he has left the pitch.
const TREATMENT: u32 = ticks(45.0);
/// Longer than he can lie there before that.
const UNTIL_HE_LEAVES: u32 = ticks(180.0);

/// Who is down.
#[derive(Clone, Debug, Default)]
pub struct Injuries {
    /// The tick at which the last man with a knock gets up.
    knock_until: u32,
    /// The tick since which somebody who must leave has been lying on the pitch.
    serious_since: Option<u32>,
}

impl Injuries {
    pub fn need_treatment(&self) -> bool {
        self.serious_since.is_some()
    }

    pub fn end_treatment(&mut self) {
        self.serious_since = None;
    }
}

impl Referee {
    /// Ends a tick that began with the ball in play.
    #[inline]
    pub(super) fn watch_for_injuries(&mut self, now: &mut Snapshot, contact: Option<Contact>) {
        if let Some((slot, chance)) = contact.and_then(|contact| self.risk_in(contact)) {
            self.draw_for_injury(now, slot, chance);
        }
        if now.tick.is_multiple_of(TICKS_PER_SECOND) && now.phase == Phase::InPlay {
            for slot in Slot::all() {
                if now.bodies.of(slot).velocity.length_squared() > SPRINTING * SPRINTING {
                    let man = now.man(slot);
                    let stamina_lost = man.attributes.after_minutes(0).stamina - man.now.stamina;
                    self.draw_for_injury(now, slot, A_SECOND_OF_SPRINTING * (1.0 + PER_STAMINA_LOST * stamina_lost));
                }
            }
        }
        if let (Some(since), Phase::InPlay, None) = (self.injuries.serious_since, now.phase, contact) {
            self.stop_for_treatment(now, now.tick - since);
        }
    }

    /// Who could be hurt in this contact, and the chance of it.
    fn risk_in(&mut self, contact: Contact) -> Option<(Slot, f32)> {
        let other =
            if let BallAction::Tackle(challenge) = contact.action { challenge.carrier } else { contact.rival? };
        let foul = self.log.events.iter().find_map(|event| match *event {
            EventKind::Foul { team, .. } => Some(if contact.by.side() == team { other } else { contact.by }),
            _ => None,
        });
        Some(match foul {
            Some(victim) => (victim, WHEN_FOULED),
            None if contact.rival.is_some() && self.rng.happens(0.5) => (contact.by, IN_A_FAIR_CHALLENGE),
            None => (other, IN_A_FAIR_CHALLENGE),
        })
    }

    fn draw_for_injury(&mut self, now: &mut Snapshot, slot: Slot, chance: f32) {
        // While play goes on, neither the man with the ball nor a keeper goes down.
        let stays_up = now.phase == Phase::InPlay
            && (now.ball.hold.is_some_and(|hold| hold.by == slot) || slot == now.keeper(slot.side()));
        if self.rng.happens(chance) && now.man(slot).on_pitch && !now.man(slot).must_leave() && !stays_up {
            let plays_on = !self.rng.happens(FORCES_HIM_OFF);
            self.injure(now, slot, plays_on);
        }
    }

    pub(super) fn injure(&mut self, now: &mut Snapshot, slot: Slot, plays_on: bool) {
        self.log.write(EventKind::Injury { team: slot.side(), player: now.man(slot).number, plays_on });
        let (injury, up_again) = if plays_on {
            let [down, slowed] = [DOWN_WITH_A_KNOCK, SLOWED_BY_A_KNOCK].map(|(low, high)| self.rng.between(low, high));
            self.injuries.knock_until = self.injuries.knock_until.max(now.tick + ticks(down));
            (Injury::Knock { until: now.tick + ticks(down + slowed) }, now.tick + ticks(down))
        } else {
            self.injuries.serious_since.get_or_insert(now.tick);
            self.timekeeper.allow(TREATMENT);
            (Injury::MustLeave, now.tick + UNTIL_HE_LEAVES)
        };
        now.lineups[slot.side()].men[slot.index()].injury = Some(injury);
        now.lineups[slot.side()].note_speeds();
        now.frozen_until[slot] = up_again;
        self.actions.show(slot, PlayerAction::Down, up_again);
    }

    /// He lets a shot or an advantage run its course, and an attack for a while.
    fn stop_for_treatment(&mut self, now: &mut Snapshot, waited: u32) {
        let ball = now.ball;
        let Some(last) = ball.hold.map(|hold| hold.by).or(ball.last_touch.map(|touch| touch.by)) else { return };
        let place = ball.position.truncate() * now.direction[last.side()];
        let lull = ball.hold.is_some() && place.x < ATTACKING_THIRD;
        let undecided = self.log.shot_in_flight() || ball.threatens.is_some() || self.advantage.is_some();
        if !undecided && waited >= if lull { NOTICED } else { WAITING_FOR_A_LULL } {
            self.log.close(ball.position.truncate(), PassOutcome::Incomplete);
            self.stop_play(now, Award::dropped_ball(last.side(), place));
        }
    }

    /// Holds the restart up for whoever is down, and says whether a man is still being treated.
    pub(super) fn wait_for_the_injured(&mut self, now: &Snapshot, restart: &mut Restart) -> bool {
        if self.injuries.knock_until > now.tick {
            let delay = (self.injuries.knock_until + GETTING_UP).saturating_sub(restart.due);
            restart.due += delay;
            self.timekeeper.allow(delay);
        }
        if !self.injuries.need_treatment() {
            return false;
        }
        let treated = restart.awarded + TREATMENT;
        restart.due = restart.due.max(treated + GETTING_UP);
        now.tick < treated
    }
}
