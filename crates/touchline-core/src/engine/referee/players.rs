//! Law 3: who is on the pitch. Cards, the coaches' changes, and the bodies that come and go with them.

use glam::{Vec2, vec2};

use super::Referee;
use super::fouls::Sanction;
use crate::engine::bodies::Body;
use crate::engine::clock::TICKS_PER_MINUTE;
use crate::engine::coach::{Squad, Window};
use crate::engine::field::Field;
use crate::engine::field::claim;
use crate::engine::lineup::{FieldedPlayer, Injury, Lineup, Slot};
use crate::engine::pitch::HALF_WIDTH;
use crate::engine::snapshot::Snapshot;
use crate::engine::{Card, EventKind, Side};

const FEWEST_PLAYERS: usize = 7;
/// A substitute comes on at the halfway line, on the side of the benches.
const TECHNICAL_AREA: Vec2 = vec2(0.0, -HALF_WIDTH);

impl Referee {
    /// Shows the cards that are owed.
    pub(super) fn show_cards(&mut self, now: &mut Snapshot, window: Window, field: &mut impl Field) {
        let before = now.lineups.clone();
        self.squads_changed = true;
        for (slot, sanction) in std::mem::take(&mut self.cards) {
            let (team, lineup) = (slot.side(), &mut now.lineups[slot.side()]);
            let man = &mut lineup.men[slot.index()];
            // He may have gone already, for another card at the same stoppage.
            if !man.on_pitch || man.number != before[team].men[slot.index()].number || self.abandoned {
                continue;
            }
            let colour = match sanction {
                Sanction::SendingOff => Card::Red,
                Sanction::Caution if man.booked => Card::SecondYellow,
                Sanction::Caution => Card::Yellow,
            };
            man.booked = true;
            self.log.write(EventKind::Card { team, player: man.number, colour });
            if colour != Card::Yellow {
                // He leaves for the card, whatever state he is in.
                man.injury = None;
                self.play_short(lineup, slot, window);
            }
        }
        exchange_bodies(now, &before, field);
    }

    /// Lets the coaches make the changes that they have called for, or that an injury forces.
    pub(super) fn allow_changes(&mut self, now: &mut Snapshot, window: Window, field: &mut impl Field) {
        let before = now.lineups.clone();
        self.squads_changed = true;
        for side in Side::BOTH {
            self.log.events.extend(self.coaches[side].carry_out(&mut now.lineups[side], window));
        }
        for slot in Slot::all() {
            let man = now.man(slot);
            if man.on_pitch && man.must_leave() && !self.abandoned {
                self.log.write(EventKind::Withdrawal { team: slot.side(), player: man.number });
                self.play_short(&mut now.lineups[slot.side()], slot, window);
            }
        }
        exchange_bodies(now, &before, field);
    }

    /// The man in this slot leaves, and nobody takes his place.
    fn play_short(&mut self, lineup: &mut Lineup, slot: Slot, window: Window) {
        lineup.remove(slot.index());
        if lineup.playing().count() < FEWEST_PLAYERS {
            self.abandoned = true;
            self.log.write(EventKind::Abandoned { team: slot.side() });
        } else if !self.finished {
            self.log.events.extend(self.coaches[slot.side()].cover_for(lineup, slot.index(), window));
        }
    }

    /// Tells the coaches that the clock has reached a whole minute.
    pub(super) fn call_minute(&mut self, now: &Snapshot, minute: u8) {
        let men = now.lineups.each_ref().map(|lineup| lineup.playing().count() as i32);
        for side in Side::BOTH {
            let rating = |man: &FieldedPlayer| {
                let counts = self.performances.as_ref().map(|all| all.of((side, man.number))).unwrap_or_default();
                counts.rating(man.role, man.minutes_played)
            };
            let squad = Squad { lineup: &now.lineups[side], ratings: now.lineups[side].men.each_ref().map(rating) };
            let events = self.coaches[side].check(minute, now.lead(side), men[side] - men[side.other()], &squad);
            self.log.events.extend(events);
        }
    }

    pub(super) fn rate_players(&mut self, now: &Snapshot) {
        if self.performances.is_some() && !self.log.events.is_empty() {
            let tick = self.publish(now);
            self.performances.iter_mut().for_each(|performances| performances.record(&tick));
        }
    }
}

/// Keeps everybody's current attributes in step with his minutes on the pitch and lets knocks wear off.
/// Says when that is next needed.
pub fn tire(now: &mut Snapshot) -> u32 {
    let (clock, mut next) = (now.clock.regulation_ticks(), u32::MAX);
    for man in now.lineups.iter_mut().flat_map(|lineup| &mut lineup.men) {
        let minutes = (clock - man.came_on) / TICKS_PER_MINUTE;
        if minutes as u8 != man.minutes_played {
            (man.minutes_played, man.now) = (minutes as u8, man.attributes.after_minutes(minutes));
        }
        man.injury.take_if(|injury| matches!(*injury, Injury::Knock { until } if until <= now.tick));
        next = next.min(man.came_on + (minutes + 1) * TICKS_PER_MINUTE);
    }
    now.lineups.iter_mut().for_each(Lineup::note_speeds);
    next
}

/// Puts a body at the nearest free place to `desired`, in the pitch's frame.
pub fn place(now: &mut Snapshot, slot: Slot, desired: Vec2, field: &mut impl Field) {
    let direction = now.direction[slot.side()];
    let position = claim::place(field, slot, desired, direction);
    now.bodies.set(slot, Body { position, facing: vec2(direction, 0.0), ..Body::default() });
    now.frozen_until[slot] = 0;
}

fn exchange_bodies(now: &mut Snapshot, before: &[Lineup; 2], field: &mut impl Field) {
    for slot in Slot::all() {
        let (was, is) = (&before[slot.side()].men[slot.index()], *now.man(slot));
        let replaced = was.number != is.number;
        if was.on_pitch && (replaced || !is.on_pitch) {
            claim::remove(field, slot, now.bodies.of(slot).position);
        }
        if replaced && is.on_pitch {
            place(now, slot, TECHNICAL_AREA, field);
        }
    }
}
