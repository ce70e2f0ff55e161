//! What a strategy would do, minute by minute, if the score stood still.

use super::{Order, Strategy};

/// A strategy's course at one goal difference, with equal numbers on the pitch.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Outlook<'a> {
    /// Each tactic with the minute from which it is in force; `None` if it is not chosen.
    pub spells: Vec<(u8, Option<&'a str>)>,
    /// The minutes at which a substitution is called for.
    pub substitutions: Vec<u8>,
}

impl Strategy {
    pub(crate) fn outlook(&self, goal_difference: i32, last_minute: u8) -> Outlook<'_> {
        let mut outlook = Outlook { spells: vec![(0, self.start.as_deref())], substitutions: Vec::new() };
        for minute in 1..=last_minute {
            let firing = self.switches.iter().filter(|switch| switch.holds(minute, goal_difference, 0));
            let mut tactic = None;
            for switch in firing {
                match &switch.order {
                    Order::Tactic(name) => tactic = Some(name.as_deref()),
                    Order::Substitution { .. } if minute == switch.minute => outlook.substitutions.push(minute),
                    Order::Substitution { .. } => {}
                }
            }
            if let Some(tactic) = tactic.filter(|&tactic| outlook.spells.last().is_some_and(|last| last.1 != tactic)) {
                outlook.spells.push((minute, tactic));
            }
        }
        outlook
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::{GoalDifference, Switch};

    #[test]
    fn the_last_listed_switch_wins_and_its_tactic_stays() {
        let play = |name: &str| Order::Tactic(Some(name.to_owned()));
        let mut strategy = Strategy::new("Plan", "A");
        strategy.switches = vec![
            Switch { until: Some(70), ..Switch::new(60, GoalDifference::AtMost(-1), play("B")) },
            Switch::new(70, GoalDifference::Exactly(-2), play("C")),
            Switch {
                until: Some(90),
                ..Switch::new(80, GoalDifference::Any, Order::Substitution { off: None, on: None })
            },
        ];
        assert_eq!(strategy.outlook(0, 90), Outlook { spells: vec![(0, Some("A"))], substitutions: vec![80] });
        assert_eq!(strategy.outlook(-2, 90).spells, [(0, Some("A")), (60, Some("B")), (70, Some("C"))]);
    }
}
