//! Laws 7, 8 and 10: starting and ending each period, and the match.

use super::decision::Award;
use super::shootout::Shootout;
use super::{Referee, players, restarting};
use crate::engine::clock::ticks;
use crate::engine::coach::Window;
use crate::engine::field::Field;
use crate::engine::field::claim;
use crate::engine::field::zones::OUR_GOAL;
use crate::engine::lineup::Slot;
use crate::engine::player::set_piece;
use crate::engine::restart::{KEEPER_AT_KICK_OFF, Restart};
use crate::engine::snapshot::{BallState, Phase, Snapshot};
use crate::engine::{Clock, EventKind, PassOutcome, Side, reading};

/// The ticks from lining up to the kick-off, and from one kick of a shoot-out to the next.
const BEFORE_KICK_OFF: u32 = ticks(1.5);
const BETWEEN_KICKS: u32 = ticks(20.0);

impl Referee {
    /// Lines everybody up. Nobody is ever placed otherwise, but for a substitute.
    pub(super) fn start_period(&mut self, now: &mut Snapshot, period: u8, field: &mut impl Field) {
        now.clock = Clock::start_of(period);
        now.direction = Side::BOTH.map(|side| side.direction(period));
        (self.timekeeper, self.injuries, self.actions) = Default::default();
        self.squads_changed = true;
        self.log.write(EventKind::PeriodStart);
        if period == 2 {
            self.call_minute(now, 45);
        }
        if period != Clock::SHOOTOUT {
            self.allow_changes(now, Window::interval(now), field);
        }
        let toss = if self.rng.happens(0.5) { Side::Home } else { Side::Away };
        self.kicked_off = if period.is_multiple_of(2) { self.kicked_off.other() } else { toss };
        if period == Clock::SHOOTOUT {
            self.shootout = Some(Shootout::new(&now.lineups, toss));
            self.call_next_kicker(now);
        } else {
            self.stop_play(now, Award::kick_off(self.kicked_off));
        }
        if let Phase::Dead(restart) = &mut now.phase {
            restart.due = now.tick + BEFORE_KICK_OFF;
            let restart = *restart;
            line_up(now, &restart, field);
        }
    }

    pub(super) fn end_period(&mut self, now: &mut Snapshot, field: &mut impl Field) {
        self.log.close(now.ball.position.truncate(), PassOutcome::Incomplete);
        let level = self.knockout && now.lead(Side::Home) == 0;
        let goes_on = match now.clock.period() {
            1 | 3 => true,
            2 | 4 => level,
            _ => false,
        };
        self.finished = !goes_on;
        self.show_cards(now, Window::interval(now), field);
        self.log.write(EventKind::PeriodEnd);
        self.finished |= self.abandoned;
        now.phase = Phase::Break;
    }

    /// Sets up the shoot-out's next kick, and says whether there is one. Both sides kick towards +x.
    pub(super) fn call_next_kicker(&mut self, now: &mut Snapshot) -> bool {
        let Some(taker) = self.shootout.as_ref().and_then(Shootout::next_kicker) else { return false };
        now.direction = Side::BOTH.map(|side| if side == taker.side() { 1.0 } else { -1.0 });
        let restart = restarting::arrange(now, Award::penalty(taker.side()), &mut self.rng);
        now.phase = Phase::Dead(Restart { taker, due: now.tick + BETWEEN_KICKS, ..restart });
        true
    }
}

fn line_up(now: &mut Snapshot, restart: &Restart, field: &mut impl Field) {
    now.ball =
        BallState { position: (restart.spot * now.direction[restart.side()]).extend(0.0), ..BallState::default() };
    now.lined_up = true;
    reading::update(now, true);
    let mut everybody: Vec<Slot> = now.playing().collect();
    everybody.sort_by_key(|&slot| slot != restart.taker);
    for &slot in &everybody {
        claim::remove(field, slot, now.bodies.of(slot).position);
    }
    for slot in everybody {
        let (side, is_keeper) = (slot.side(), slot == now.keeper(slot.side()));
        let anchor = set_piece::place(now, slot).unwrap_or_default();
        let desired = match () {
            () if slot == restart.taker => restart.takers_place(),
            () if now.is_shootout() && is_keeper && side != restart.side() => OUR_GOAL,
            () if now.is_shootout() => anchor,
            () if is_keeper => KEEPER_AT_KICK_OFF,
            () => restart.lawful_place(side, false, anchor),
        };
        players::place(now, slot, desired * now.direction[side], field);
    }
}
