//! A side's coach: he watches for his strategy's switches, and carries them out at a stoppage.

#[doc(hidden)]
mod as_ordered;
mod choosing;
pub mod dry_run;
mod forced_changes;
mod new_tactic;
mod short_handed;
mod single_orders;
#[doc(hidden)]
pub(super) mod substitutions;
mod switches;
#[cfg(test)]
mod tests;

use std::mem::take;

pub use self::as_ordered::{PlayerAsOrdered, SideAsOrdered};
pub use self::choosing::Squad;
use self::substitutions::Substitutions;
pub use self::substitutions::Window;
use super::instructions::TeamInstructions;
use super::lineup::{BasePlace, ELEVEN, FieldedPlayer, Lineup};
use super::skip_cause::SubstitutionObstacle;
use super::{Call, EventKind, Side, SkipCause, SwitchStatus, TacticStatus};
use crate::club::{Instruction, Off, On, Tactic, TeamSheet};

/// This minute is checked twice: as the clock reaches it, and in the interval.
const HALF_TIME: u8 = 45;

#[derive(Clone, Debug)]
pub struct Coach {
    side: Side,
    sheet: TeamSheet,
    tactic: TacticStatus,
    /// The one in force, with the single orders.
    played: Tactic,
    /// The single orders that follow a change which is waiting.
    waiting: Vec<Instruction>,
    /// The switch that asked for the pending tactic; `None` for a live order.
    pending_switch: Option<usize>,
    /// The substitutions that wait for a stoppage.
    called: Vec<PendingSubstitution>,
    /// For each switch, the last that was heard of it.
    statuses: Vec<Option<SwitchStatus>>,
    /// The minute at which the switches were last checked.
    checked: u8,
    /// His players' ratings then.
    ratings: [f32; ELEVEN],
    /// Whether a live order has suspended the switches.
    in_charge: bool,
    /// Who took whose place by a named substitution, and so has it in any later tactic.
    stand_ins: Vec<(u8, u8)>,
    substitutions: Substitutions,
    /// Of the step that he is taking, at whose end they are handed over.
    events: Vec<EventKind>,
}

#[derive(Clone, Copy, Debug)]
struct PendingSubstitution {
    off: u8,
    on: u8,
    /// `None` for a live order.
    switch: Option<usize>,
    /// If a rule picked either, it picks again at the stoppage, once the other changes are made.
    rule: Option<(Off, On)>,
}

impl Coach {
    pub fn new(side: Side, sheet: TeamSheet) -> Self {
        let start = sheet.strategy().start.as_deref().and_then(|name| sheet.team().tactic_index(name)).unwrap_or(0);
        Self {
            side,
            tactic: TacticStatus { in_force: start, pending: None },
            played: sheet.team().tactics[start].clone(),
            waiting: Vec::new(),
            called: Vec::new(),
            pending_switch: None,
            statuses: vec![None; sheet.strategy().switches.len()],
            checked: 0,
            ratings: [0.0; ELEVEN],
            in_charge: false,
            stand_ins: Vec::new(),
            substitutions: Substitutions::default(),
            events: Vec::new(),
            sheet,
        }
    }

    pub fn first_eleven(&self) -> Lineup {
        let (team, mut lineup) = (self.sheet.team(), Lineup::default());
        let tactic = &self.played;
        for (man, &position) in lineup.men.iter_mut().zip(&tactic.positions) {
            *man = team.player(position.player).map(|player| FieldedPlayer::new(player, 0)).unwrap_or_default();
            man.take_place(BasePlace::new(tactic, position));
        }
        lineup.orders = TeamInstructions::new(tactic);
        lineup.settle();
        lineup
    }

    pub fn status(&self) -> TacticStatus {
        self.tactic
    }

    pub fn has_orders(&self) -> bool {
        self.tactic.pending.is_some() || !self.called.is_empty() || !self.waiting.is_empty()
    }

    /// Takes a live order.
    pub fn obey(&mut self, call: &Call, lineup: &mut Lineup) -> Vec<EventKind> {
        self.events.push(EventKind::Order { team: self.side, call: call.clone() });
        self.in_charge = *call != Call::HandBack;
        match *call {
            Call::Tactic { ref tactic } => match self.sheet.tactic_fit_to_play(tactic) {
                Some(index) => {
                    self.overrule(SkipCause::OverruledByOrder);
                    self.waiting.clear();
                    let is_played = index == self.tactic.in_force && self.played == self.sheet.team().tactics[index];
                    self.tactic.pending = (!is_played).then_some(index);
                }
                None => self.skip(SkipCause::NoSuchTactic(tactic.clone())),
            },
            Call::Substitution { on, .. } if self.sheet.team().player(on).is_none() => {
                self.skip(SkipCause::NoSuchShirt(on));
            }
            // To take off one who was only about to come on is to bring on another instead.
            Call::Substitution { off, on } => {
                match self.called.iter_mut().find(|it| it.on == off && it.switch.is_none()) {
                    Some(pending) => pending.on = on,
                    None => self.called.push(PendingSubstitution { off, on, switch: None, rule: None }),
                }
            }
            Call::Instruction { instruction } => self.take_instruction(instruction, lineup),
            Call::HandBack => {}
        }
        take(&mut self.events)
    }

    /// Makes the changes that are waiting: for the injured first, then the tactic, named substitutions, those by
    /// rule, and single orders.
    pub fn carry_out(&mut self, lineup: &mut Lineup, window: Window) -> Vec<EventKind> {
        let keeper = lineup.men[lineup.keeper].number;
        self.replace_the_injured(lineup, window);
        if let Some(index) = self.tactic.pending.take() {
            let (before, switch) = (self.events.len(), self.pending_switch.take());
            self.tactic.in_force = index;
            self.change_tactic(lineup, window);
            self.report_outcome(switch, SwitchStatus::CarriedOut, before);
        }
        let is_injured = |number| lineup.find(number).is_some_and(|index| lineup.men[index].must_leave());
        self.called.iter_mut().filter(|pending| is_injured(pending.off)).for_each(|pending| pending.rule = None);
        self.called.sort_by_key(|pending| (!is_injured(pending.off), pending.rule.is_some()));
        for PendingSubstitution { off, on, switch, rule } in take(&mut self.called) {
            let (before, mut status) = (self.events.len(), SwitchStatus::Skipped);
            let squad = Squad { lineup, ratings: self.ratings };
            let players = rule.map_or(Some((off, on)), |(off, on)| self.choose(off, on, &squad));
            match players.map(|(off, on)| (off, on, lineup.find(off))) {
                Some((off, on, Some(index))) if self.substitute(lineup, index, on, window) => {
                    self.stand_ins.push((off, on));
                    status = SwitchStatus::CarriedOut;
                }
                Some((_, _, Some(_))) => {}
                Some((off, _, None)) => self.skip(SkipCause::NotOnThePitch { name: self.name(off), number: off }),
                None => self.skip(SkipCause::NobodyFound),
            }
            self.report_outcome(switch, status, before);
        }
        // An order that was to take one of them off may have come to nothing.
        self.replace_the_injured(lineup, window);
        lineup.settle();
        take(&mut self.waiting).into_iter().for_each(|instruction| self.instruct(instruction, lineup));
        self.name_keeper(lineup, keeper);
        take(&mut self.events)
    }

    /// Brings on the shirt `on` in the place of the man at `index`, or reports why not.
    fn substitute(&mut self, lineup: &mut Lineup, index: usize, on: u8, window: Window) -> bool {
        let off = lineup.men[index];
        let just_on =
            self.substitutions.has_just_come_on(off.number, window).then_some(SubstitutionObstacle::ForANewcomer);
        if let Some(obstacle) = self.substitutions.obstacle(lineup, on, window).or(just_on) {
            self.skip(SkipCause::CannotComeOn { name: self.name(on), number: on, obstacle });
            return false;
        }
        let Some(player) = self.sheet.team().player(on) else { return false };
        self.substitutions.record(off.number, on, window);
        lineup.men[index] = FieldedPlayer::new(player, window.clock);
        lineup.men[index].take_place(off.place());
        self.events.push(EventKind::Substitution { team: self.side, off: off.number, on });
        true
    }

    /// Tells the referee if the man in goal is no longer the shirt `before`.
    fn name_keeper(&mut self, lineup: &Lineup, before: u8) {
        let player = lineup.men[lineup.keeper].number;
        if player != before {
            self.events.push(EventKind::KeeperChange { team: self.side, player });
        }
    }

    fn skip(&mut self, cause: SkipCause) {
        self.events.push(EventKind::OrderSkipped { team: self.side, reason: String::new(), causes: vec![cause] });
    }

    fn name(&self, number: u8) -> String {
        self.sheet.team().player(number).map(|player| player.name.clone()).unwrap_or_default()
    }
}
