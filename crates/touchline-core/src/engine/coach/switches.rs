//! Checking a strategy's switches, and saying what became of each.

use std::cmp::Ordering;

use super::{Coach, HALF_TIME, PendingSubstitution};
use crate::club::{Order, Switch};
use crate::engine::{EventKind, SwitchStatus};

impl Coach {
    /// Fires the switches that hold at this minute. Both differences are his side's less the other's.
    pub fn check(&mut self, minute: u8, goal_difference: i32, men_difference: i32, events: &mut Vec<EventKind>) {
        let last_look = std::mem::replace(&mut self.checked, minute) == minute || minute != HALF_TIME;
        let holds = |switch: &Switch| switch.holds(minute, goal_difference, men_difference);
        let switches = &self.sheet.strategy().switches;
        let winner = switches.iter().rposition(|switch| matches!(switch.order, Order::Tactic(_)) && holds(switch));
        for index in 0..switches.len() {
            let switch = &self.sheet.strategy().switches[index];
            let last_chance = last_look && minute == switch.until.unwrap_or(switch.minute);
            let hindrance = match switch.order {
                _ if !holds(switch) && !last_chance => continue,
                _ if !holds(switch) => unmet(switch, goal_difference, men_difference),
                _ if self.in_charge => "the coach was in charge".to_owned(),
                Order::Substitution { off: Some(off), on: Some(on) } if self.statuses[index].is_none() => {
                    self.called.push(PendingSubstitution { off, on, switch: Some(index) });
                    self.report_status(index, SwitchStatus::Fired, None, events);
                    continue;
                }
                Order::Tactic(Some(ref name)) if winner == Some(index) => match self.sheet.team().tactic_index(name) {
                    Some(tactic) if tactic != self.tactic.in_force => {
                        self.call_for(tactic, index, events);
                        continue;
                    }
                    _ => "that tactic was already in force".to_owned(),
                },
                _ => "a switch further down the list fired too".to_owned(),
            };
            if last_chance && self.statuses[index].is_none() {
                self.report_status(index, SwitchStatus::Skipped, Some(hindrance), events);
            }
        }
    }

    fn call_for(&mut self, tactic: usize, switch: usize, events: &mut Vec<EventKind>) {
        if self.pending_switch != Some(switch) {
            self.overrule("another switch fired before play stopped", events);
            (self.tactic.pending, self.pending_switch) = (Some(tactic), Some(switch));
            self.report_status(switch, SwitchStatus::Fired, None, events);
        }
    }

    /// Drops the switch whose tactic is pending, if there is one.
    pub(super) fn overrule(&mut self, reason: &str, events: &mut Vec<EventKind>) {
        if let Some(switch) = self.pending_switch.take() {
            self.report_status(switch, SwitchStatus::Skipped, Some(reason.to_owned()), events);
        }
    }

    /// Says how a switch ended, with whatever was skipped in the events from `first` on.
    pub(super) fn report_outcome(
        &mut self,
        switch: Option<usize>,
        status: SwitchStatus,
        first: usize,
        events: &mut Vec<EventKind>,
    ) {
        let Some(switch) = switch else { return };
        let reasons = events[first..].iter().filter_map(|event| match event {
            EventKind::OrderSkipped { reason, .. } => Some(reason.clone()),
            _ => None,
        });
        let reason = reasons.reduce(|all, next| format!("{all}; {next}"));
        self.report_status(switch, status, reason, events);
    }

    fn report_status(
        &mut self,
        index: usize,
        status: SwitchStatus,
        reason: Option<String>,
        events: &mut Vec<EventKind>,
    ) {
        self.statuses[index] = Some(status);
        events.push(EventKind::Switch { team: self.side, index, status, reason });
    }
}

/// How things stood, in the part of the condition that failed.
fn unmet(switch: &Switch, goal_difference: i32, men_difference: i32) -> String {
    let goals = goal_difference.abs();
    match (switch.goal_difference.holds(goal_difference), goal_difference.cmp(&0), men_difference.cmp(&0)) {
        (false, Ordering::Less, _) => format!("the side was behind by {goals}"),
        (false, Ordering::Equal, _) => "the score was level".to_owned(),
        (false, Ordering::Greater, _) => format!("the side was ahead by {goals}"),
        (true, _, Ordering::Less) => "the side had fewer men".to_owned(),
        (true, _, Ordering::Equal) => "both sides had as many men".to_owned(),
        (true, _, Ordering::Greater) => "the side had more men".to_owned(),
    }
}
