//! Checking a strategy's switches, and saying what became of each.

use super::{Coach, HALF_TIME, PendingSubstitution, Squad};
use crate::club::{Order, Switch};
use crate::engine::{EventKind, SkipCause, SwitchStatus};

impl Coach {
    /// Fires the switches that hold at this minute. Both differences are his side's less the other's.
    pub fn check(&mut self, minute: u8, goal_difference: i32, men_difference: i32, squad: &Squad) -> Vec<EventKind> {
        let last_look = std::mem::replace(&mut self.checked, minute) == minute || minute != HALF_TIME;
        self.ratings = squad.ratings;
        let holds = |switch: &Switch| switch.holds(minute, goal_difference, men_difference);
        let switches = &self.sheet.strategy().switches;
        let winner = switches.iter().rposition(|switch| matches!(switch.order, Order::Tactic(_)) && holds(switch));
        for index in 0..switches.len() {
            let switch = &self.sheet.strategy().switches[index];
            let last_chance = last_look && minute == switch.until.unwrap_or(switch.minute);
            let cause = match (&switch.order, switch.order.players()) {
                _ if !holds(switch) && !last_chance => continue,
                _ if !switch.goal_difference.holds(goal_difference) => SkipCause::WrongScore { goal_difference },
                _ if !holds(switch) => SkipCause::WrongNumberOfMen { difference: men_difference },
                _ if self.in_charge => SkipCause::CoachInCharge,
                (_, Some((Some(off), Some(on)))) if self.statuses[index].is_none() => match self.choose(off, on, squad)
                {
                    Some(shirts) => {
                        let rule = off.shirt().and(on.shirt()).is_none().then_some((off, on));
                        self.called.push(PendingSubstitution {
                            off: shirts.0,
                            on: shirts.1,
                            switch: Some(index),
                            rule,
                        });
                        self.report_status(index, SwitchStatus::Fired, Vec::new());
                        continue;
                    }
                    None => SkipCause::NobodyFound,
                },
                (Order::Tactic(Some(name)), _) if winner == Some(index) => match self.sheet.team().tactic_index(name) {
                    Some(tactic) if tactic != self.tactic.in_force => {
                        self.call_for(tactic, index);
                        continue;
                    }
                    _ => SkipCause::AlreadyInForce,
                },
                _ => SkipCause::LaterSwitchFired,
            };
            if last_chance && self.statuses[index].is_none() {
                self.report_status(index, SwitchStatus::Skipped, vec![cause]);
            }
        }
        std::mem::take(&mut self.events)
    }

    fn call_for(&mut self, tactic: usize, switch: usize) {
        if self.pending_switch != Some(switch) {
            self.overrule(SkipCause::OverruledBySwitch);
            (self.tactic.pending, self.pending_switch) = (Some(tactic), Some(switch));
            self.report_status(switch, SwitchStatus::Fired, Vec::new());
        }
    }

    /// Drops the switch whose tactic is pending, if there is one.
    pub(super) fn overrule(&mut self, cause: SkipCause) {
        if let Some(switch) = self.pending_switch.take() {
            self.report_status(switch, SwitchStatus::Skipped, vec![cause]);
        }
    }

    /// Says how a switch ended, with whatever was skipped in the events from `first` on.
    pub(super) fn report_outcome(&mut self, switch: Option<usize>, status: SwitchStatus, first: usize) {
        let Some(switch) = switch else { return };
        let causes = self.events[first..].iter().flat_map(EventKind::skipped_order).cloned().collect();
        self.report_status(switch, status, causes);
    }

    fn report_status(&mut self, index: usize, status: SwitchStatus, causes: Vec<SkipCause>) {
        self.statuses[index] = Some(status);
        self.events.push(EventKind::Switch { team: self.side, index, status, reason: None, causes });
    }
}
