//! The referee's actor. It applies the Laws, keeps the clock and the score, holds the one record of
//! who is on the pitch, and writes the next snapshot.

mod actions;
mod decision;
mod event_log;
mod fouls;
mod handball;
mod handling;
mod injuries;
mod inputs;
mod offside;
mod open_play;
mod out_of_play;
mod periods;
mod players;
mod publish;
mod restarting;
mod second_touch;
mod shootout;
#[cfg(test)]
mod tests;
mod timekeeping;

use std::sync::Arc;

use self::actions::Actions;
pub use self::decision::Award;
use self::decision::Play;
use self::event_log::EventLog;
use self::fouls::Advantage;
use self::fouls::Sanction;
use self::injuries::Injuries;
use self::inputs::Inputs;
use self::offside::OffsidePositions;
use self::open_play::Whistle;
pub use self::players::place;
use self::shootout::Shootout;
use self::timekeeping::Timekeeper;
use super::action::{BallAction, Contact};
use super::ball::odds::FREEZE;
use super::clock::ticks;
use super::coach::{Coach, Window};
use super::field::Field;
use super::lineup::Slot;
use super::reports::{BallReport, Reports};
use super::restart::{CELEBRATION, Restart};
use super::rng::Rng;
use super::snapshot::{Phase, Snapshot};
use super::{Call, Clock, EventKind, Fixture, Performances, PlayerAction, RestartKind, Side, Tuning, reading};

/// The ticks from the whistle to any card or change, and the least that each then holds up the restart.
const AFTER_THE_WHISTLE: u32 = ticks(2.0);
const HELD_UP_BY_A_CHANGE: u32 = ticks(18.0);

#[derive(Clone, Debug)]
pub struct Referee {
    rng: Rng,
    coaches: [Coach; 2],
    inputs: Inputs,
    log: EventLog,
    timekeeper: Timekeeper,
    injuries: Injuries,
    actions: Actions,
    /// Kept only if a coach goes by ratings.
    performances: Option<Performances>,
    offside_positions: OffsidePositions,
    advantage: Option<Advantage>,
    /// Owed, and shown at the next stoppage.
    cards: Vec<(Slot, Sanction)>,
    /// The side that kicked off this period.
    kicked_off: Side,
    /// The side that scored last, and the tick.
    last_goal: Option<(Side, u32)>,
    knockout: bool,
    shootout: Option<Shootout>,
    abandoned: bool,
    finished: bool,
    /// The clock, without added time, at which somebody next completes a minute on the pitch.
    next_tiring: u32,
    /// Whether anything but the players' places may have changed in this tick.
    squads_changed: bool,
}

impl Referee {
    pub const NAME: &str = "referee";

    /// Lines the teams up on an empty field. The snapshot is tick 0.
    pub fn open(fixture: &Fixture, tuning: Arc<Tuning>, field: &mut impl Field) -> (Self, Snapshot) {
        let coaches = Side::BOTH.map(|side| Coach::new(side, fixture.sheets[side].clone()));
        let mut now = Snapshot {
            tick: 0,
            clock: Clock::start_of(1),
            score: [0; 2],
            first_leg: fixture.first_leg.unwrap_or_default(),
            phase: Phase::Break,
            delivery: None,
            direction: [1.0, -1.0],
            lineups: coaches.each_ref().map(Coach::first_eleven),
            bodies: Default::default(),
            signals: Default::default(),
            frozen_until: Default::default(),
            ball: Default::default(),
            lined_up: false,
            draw: 0,
            seed: fixture.seed,
            reading: Default::default(),
            tuning,
        };
        let mut referee = Self {
            rng: Rng::new(fixture.seed, Self::NAME),
            performances: coaches.iter().any(Coach::goes_by_ratings).then(Performances::default),
            coaches,
            inputs: Inputs::since(0, fixture),
            log: EventLog::default(),
            timekeeper: Timekeeper::default(),
            injuries: Injuries::default(),
            actions: Actions::default(),
            offside_positions: OffsidePositions::default(),
            advantage: None,
            cards: Vec::new(),
            kicked_off: Side::Home,
            last_goal: None,
            knockout: fixture.knockout,
            shootout: None,
            abandoned: false,
            finished: false,
            next_tiring: 0,
            squads_changed: false,
        };
        referee.start_period(&mut now, 1, field);
        reading::update(&mut now, true);
        (referee, now)
    }

    /// Whether the snapshot that he last wrote is the match's last.
    pub fn has_finished(&self) -> bool {
        self.finished
    }

    /// Whether anybody may have come on or gone off in the last tick.
    pub fn has_changed_squads(&self) -> bool {
        self.squads_changed
    }

    /// The last step of a tick: turns the snapshot into the next one.
    pub fn officiate(&mut self, now: &mut Snapshot, players: &Reports, report: &BallReport, field: &mut impl Field) {
        self.log.events.clear();
        self.squads_changed = false;
        let was = std::mem::replace(&mut now.ball, report.ball);
        (now.tick, now.lined_up, now.draw) = (now.tick + 1, false, self.rng.next_u32());
        now.clock = now.clock.after(u32::from(!now.is_shootout()));
        (now.bodies, now.signals) = (players.bodies, players.signals);
        self.take_inputs(now);
        self.actions.note(now, &was, report.contact);
        let delivery = now.delivery;
        match (now.phase, report.contact) {
            (Phase::Break, _) => self.start_period(now, now.clock.period() + 1, field),
            (Phase::Dead(restart), None) => self.wait_for(now, restart, field),
            (Phase::Dead(restart), Some(contact)) => {
                (now.phase, now.delivery) = (Phase::InPlay, Some(restart));
                let play = Play { now, was, contact: Some(contact), hit_woodwork: false, delivery: None };
                self.put_in_play(&play, contact, &restart);
            }
            (Phase::InPlay, contact) => {
                let play = Play { now, was, contact, hit_woodwork: report.hit_woodwork, delivery };
                if now.is_shootout() {
                    let verdict = shootout::judge(&Play { delivery: None, ..play });
                    self.settle_kick(now, verdict, field);
                } else {
                    let whistle = self.judge(&play);
                    self.act_on(now, contact, whistle);
                    self.watch_for_injuries(now, contact);
                }
            }
        }
        self.keep_time(now, field);
        self.rate_players(now);
        // A coach's decision changes nothing for the players until it is carried out.
        let on_the_bench = |event: &EventKind| match event {
            EventKind::Order { call, .. } => !matches!(call, Call::Instruction { .. }),
            _ => matches!(event, EventKind::Switch { .. }),
        };
        let has_changed = report.contact.is_some() || report.hit_woodwork || !self.log.events.iter().all(on_the_bench);
        reading::update(now, has_changed);
    }

    fn put_in_play(&mut self, play: &Play, contact: Contact, restart: &Restart) {
        if !play.now.is_shootout() {
            self.log.write(EventKind::Restart { team: restart.side(), kind: restart.kind });
            self.log.record(play, contact, Some(restart.kind));
            self.offside_positions.note(play, Some(restart.kind));
        }
    }

    fn act_on(&mut self, now: &mut Snapshot, contact: Option<Contact>, whistle: Option<Whistle>) {
        if let Some(Contact { by, action: BallAction::Tackle(challenge), .. }) = contact {
            now.frozen_until[if challenge.won { challenge.carrier } else { by }] = now.tick + FREEZE;
        }
        if let Some(contact) = contact {
            // A dropped ball cannot be scored from until a second player has touched it.
            let is_still_his = |restart: &Restart| contact.by == restart.taker || !contact.touches_ball();
            now.delivery = now.delivery.filter(|it| it.kind == RestartKind::DroppedBall && is_still_his(it));
        }
        match whistle {
            Some(Whistle::Goal(side)) => {
                now.score[side] += 1;
                self.last_goal = Some((side, now.tick));
                self.stop_play(now, Award::kick_off(side.other()));
                self.celebrate(now, side);
            }
            Some(Whistle::Restart(award)) => self.stop_play(now, award),
            None => {}
        }
    }

    fn celebrate(&mut self, now: &mut Snapshot, side: Side) {
        for slot in now.playing_for(side) {
            if self.actions.of(slot, now.tick) != PlayerAction::Down {
                self.actions.show(slot, PlayerAction::Celebrating, now.tick + CELEBRATION);
            }
        }
        let scorer = self.log.events.iter().find_map(|event| match *event {
            EventKind::Goal { player, own_goal: false, .. } => now.lineups[side].find(player),
            _ => None,
        });
        if let Phase::Dead(restart) = &mut now.phase {
            restart.scorer = scorer.map(|index| Slot::new(side, index));
        }
    }

    pub fn stop_play(&mut self, now: &mut Snapshot, award: Award) {
        let [x, y] = (award.spot * now.direction[award.side]).into();
        self.log.write(EventKind::Award { team: award.side, kind: award.kind, x, y, indirect: award.indirect });
        (self.offside_positions, self.advantage, now.delivery) = (OffsidePositions::default(), None, None);
        let restart = restarting::arrange(now, award, &mut self.rng);
        self.timekeeper.allow_for_waste(restart.wasted);
        now.phase = Phase::Dead(restart);
    }

    fn wait_for(&mut self, now: &mut Snapshot, mut restart: Restart, field: &mut impl Field) {
        if restarting::is_booked_for_delay(now, &restart, &mut self.rng) {
            self.log.write(EventKind::TimeWasting { team: restart.side(), player: now.man(restart.taker).number });
            self.cards.push((restart.taker, Sanction::Caution));
            restart.wasted = 0;
        }
        let treating = self.wait_for_the_injured(now, &mut restart);
        let business =
            !self.cards.is_empty() || self.coaches.iter().any(Coach::has_orders) || self.injuries.need_treatment();
        let after_a_goal = self.last_goal.is_some_and(|(_, tick)| tick == restart.awarded);
        let pause = if after_a_goal { CELEBRATION } else { AFTER_THE_WHISTLE };
        if business && !treating && now.tick >= restart.awarded + pause && !now.is_shootout() {
            let window = Window::stoppage(now, restart.awarded);
            self.show_cards(now, window, field);
            if !self.abandoned {
                self.allow_changes(now, window, field);
            }
            self.injuries.end_treatment();
            self.actions.note_changes(now);
            let Restart { kind, spot, indirect, .. } = restart;
            restart.taker = restarting::taker(now, Award { side: restart.side(), kind, spot, indirect });
            let takes_time = |event: &EventKind| {
                matches!(event, EventKind::Substitution { .. } | EventKind::Card { .. } | EventKind::Withdrawal { .. })
            };
            if self.log.events.iter().any(takes_time) {
                restart.due = restart.due.max(now.tick + HELD_UP_BY_A_CHANGE);
            }
        }
        now.phase = Phase::Dead(restarting::oversee(now, restart));
    }

    fn settle_kick(&mut self, now: &mut Snapshot, verdict: Option<bool>, field: &mut impl Field) {
        let (Some(scored), Some(shootout), Some(kick)) = (verdict, &mut self.shootout, now.delivery) else { return };
        shootout.record(kick.side(), scored);
        self.log.write(EventKind::ShootoutKick { team: kick.side(), player: now.man(kick.taker).number, scored });
        now.delivery = None;
        if !self.call_next_kicker(now) {
            self.end_period(now, field);
        }
    }

    fn keep_time(&mut self, now: &mut Snapshot, field: &mut impl Field) {
        self.squads_changed |= now.clock.regulation_ticks() >= self.next_tiring;
        if self.squads_changed {
            self.next_tiring = players::tire(now);
        }
        if now.is_shootout() || now.lined_up {
            return;
        }
        self.log.events.iter().for_each(|event| self.timekeeper.allow_for(event));
        if let Some(minute) = now.clock.whole_minute() {
            self.call_minute(now, minute);
        }
        if now.clock.ticks_left() == 0 {
            self.log.write(EventKind::AddedTime { minutes: self.timekeeper.board(now) });
        }
        // Nobody is left lying on the pitch, or in the line-up for a shoot-out.
        if self.abandoned || (self.timekeeper.is_up(now, self.log.shot_in_flight()) && !self.injuries.need_treatment())
        {
            self.end_period(now, field);
        }
    }
}
