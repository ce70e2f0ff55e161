//! The players that one thread plays: one of them on threads, and all of them inline.

use glam::Vec2;

use super::movement::Movement;
use super::steering::Steering;
use super::{Intention, Player, TeamShape};
use crate::engine::Side;
use crate::engine::field::Field;
use crate::engine::lanes::Lanes;
use crate::engine::lineup::{Slot, SlotSet};
use crate::engine::reports::Reports;
use crate::engine::snapshot::{Phase, Snapshot};

/// Within this many metres a player watches the ball in every tick, since he may have it or be able to tackle.
const ON_TOP_OF_IT: f32 = 3.6;

#[derive(Clone, Debug)]
pub struct Players {
    who: SlotSet,
    /// By slot. Only those of `who` are kept up to date, here and below.
    players: Box<[Player; Slot::COUNT]>,
    /// The tick at which each next looks up, unless something happens first.
    next_looks: [Lanes<1>; Slot::FOURS],
    shapes: [TeamShape; 2],
    movement: Movement,
    pub reports: Reports,
}

impl Players {
    /// All who are on the pitch, as if they had just come on.
    pub fn new(snapshot: &Snapshot) -> Self {
        let players = Box::new(Slot::each(|slot| Player::new(snapshot, slot)));
        let (next_looks, shapes, movement, reports) = Default::default();
        Self { who: snapshot.playing(), players, next_looks, shapes, movement, reports }
    }

    /// One of them, for a thread of his own.
    pub fn only(&self, slot: Slot) -> Self {
        Self { who: SlotSet::default().with(slot), ..self.clone() }
    }

    /// He takes no further part, and his body stays where it is.
    pub fn leave_out(&mut self, slot: Slot) {
        self.who = self.who.without(SlotSet::default().with(slot));
    }

    pub fn who(&self) -> SlotSet {
        self.who
    }

    pub fn of(&self, slot: Slot) -> &Player {
        &self.players[slot]
    }

    /// Takes on the substitutes for any of them, and lets those go who have left the pitch.
    pub fn follow_changes(&mut self, snapshot: &Snapshot) {
        for slot in self.who {
            if !snapshot.man(slot).on_pitch {
                self.leave_out(slot);
            } else if !self.players[slot].is_playing(snapshot) {
                let (four, lane) = slot.place_in_fours();
                (self.players[slot], self.next_looks[four][lane]) = (Player::new(snapshot, slot), 0.0);
                self.movement.forget_detour(slot);
            }
        }
    }

    /// What he has just decided on, and the place on the pitch that he aims for.
    pub fn intention(&self, snapshot: &Snapshot, slot: Slot) -> (Intention, Option<Vec2>) {
        self.players[slot].intention(snapshot)
    }

    /// The first step of a tick: each decides what to do, and bids for the cells that it takes.
    #[inline]
    pub fn decide_and_bid(&mut self, snapshot: &Snapshot, field: &mut impl Field) {
        self.decide(snapshot, self.who);
        self.bid(snapshot, field);
    }

    pub fn decide(&mut self, snapshot: &Snapshot, who: SlotSet) {
        let (tick, ball) = ((snapshot.tick + 1) as f32, snapshot.ball.position.truncate());
        if snapshot.reading.is_fresh {
            Side::BOTH.into_iter().for_each(|side| self.shapes[side].update(snapshot, side));
        }
        let on_the_ball = match snapshot.phase {
            Phase::Dead(restart) if restart.ready => SlotSet::default().with(restart.taker),
            Phase::InPlay if snapshot.ball.hold.is_some() => snapshot.bodies.within(ball, ON_TOP_OF_IT),
            _ => SlotSet::default(),
        };
        let due = SlotSet::by_fours(|four| self.next_looks[four].up_to(tick)).union(on_the_ball);
        let roused = match snapshot.phase {
            _ if !snapshot.reading.has_changed => SlotSet::default(),
            Phase::InPlay if !snapshot.lined_up => {
                SlotSet::of_sides(snapshot.reading.views.each_ref().map(|view| view.near_the_ball.union(view.chasers)))
            }
            _ => SlotSet::ALL,
        };
        for slot in who.among(due.union(roused)) {
            let (player, (four, lane)) = (&mut self.players[slot], slot.place_in_fours());
            self.next_looks[four][lane] =
                player.look_up(snapshot, &self.shapes[slot.side()], &mut self.movement) as f32;
            (self.reports.requests[slot], self.reports.signals[slot]) = player.calls();
        }
    }

    /// In place of deciding: he runs straight at a place on the pitch, whoever is in the way, and stops there.
    pub fn run_at(&mut self, snapshot: &Snapshot, slot: Slot, place: Vec2, speed: f32) {
        let behaviour = &mut self.players[slot].behaviour;
        behaviour.intention = Intention::MakeARun;
        behaviour.run = super::Run::To { place: place * snapshot.direction[slot.side()], speed };
        self.movement.steer(slot, Steering::straight_at(place - snapshot.bodies.of(slot).position, speed));
    }

    /// In place of deciding.
    #[cfg(test)]
    pub fn obey(&mut self, snapshot: &Snapshot, slot: Slot, run: super::Run, request: crate::engine::action::Request) {
        let player = &mut self.players[slot];
        (player.behaviour.run, player.behaviour.request, self.reports.requests[slot]) = (run, request, request);
        player.steer(&super::Sight::new(snapshot, slot), &mut self.movement);
    }

    pub fn bid(&mut self, snapshot: &Snapshot, field: &mut impl Field) {
        self.movement.bid(snapshot, self.who, &mut self.reports.bodies, field);
    }

    /// The second step, once everybody has bid: each moves, if he won his cells.
    #[inline]
    pub fn step(&mut self, snapshot: &Snapshot, field: &mut impl Field) {
        self.movement.step(snapshot, &mut self.reports.bodies, field);
    }
}
