//! What a strategy would do, minute by minute.

use std::collections::BTreeSet;

use touchline_text::t;

use super::{GoalDifference, Order, Strategy, Switch, name_key};

/// What a strategy does at one goal difference, with equal numbers on the pitch.
#[derive(Debug, PartialEq, Eq)]
pub struct StrategyTimeline<'a> {
    /// Each tactic with the minute from which it is in force; `None` if it is not chosen.
    pub spells: Vec<(u8, Option<&'a str>)>,
    /// The minutes at which a substitution is called for.
    pub substitutions: Vec<u8>,
}

#[doc(hidden)]
impl Strategy {
    pub fn timeline(&self, goal_difference: i32, last_minute: u8) -> StrategyTimeline<'_> {
        let mut timeline = StrategyTimeline { spells: vec![(0, self.start.as_deref())], substitutions: Vec::new() };
        for minute in 1..=last_minute {
            let firing = self.switches.iter().filter(|switch| switch.holds(minute, goal_difference, 0));
            let mut tactic = None;
            for switch in firing {
                match &switch.order {
                    Order::Tactic(name) => tactic = Some(name.as_deref()),
                    _ if minute == switch.minute => timeline.substitutions.push(minute),
                    _ => {}
                }
            }
            if let Some(tactic) = tactic.filter(|&tactic| timeline.spells.last().is_some_and(|last| last.1 != tactic)) {
                timeline.spells.push((minute, tactic));
            }
        }
        timeline
    }

    /// For each switch of tactic, why it can never fire, however the score goes.
    pub fn dead_switches(&self) -> Vec<Option<&'static str>> {
        let tactic_of =
            |switch: &Switch| if let Order::Tactic(Some(name)) = &switch.order { Some(name_key(name)) } else { None };
        let tactics: Vec<_> = self.switches.iter().map(tactic_of).collect();
        let (outranked, needless) = (t!("problem-switch-outranked"), t!("problem-switch-needless"));
        let mut causes: Vec<_> = tactics.iter().map(|tactic| tactic.as_ref().map(|_| outranked)).collect();
        let bounds = self.switches.iter().map(|switch| match switch.goal_difference {
            GoalDifference::Any => 0,
            GoalDifference::Exactly(goals) | GoalDifference::AtMost(goals) | GoalDifference::AtLeast(goals) => {
                i32::from(goals)
            }
        });
        let leads: BTreeSet<_> = bounds.flat_map(|goals| [goals - 1, goals, goals + 1]).collect();
        // The tactics that could be in force.
        let mut possible = BTreeSet::from([self.start.as_deref().map(name_key)]);
        for minute in Switch::MINUTES {
            let mut next = BTreeSet::new();
            for (&lead, men) in leads.iter().flat_map(|lead| (-1..=1).map(move |men| (lead, men))) {
                let winner = (0..tactics.len())
                    .rfind(|&index| tactics[index].is_some() && self.switches[index].holds(minute, lead, men));
                let Some(winner) = winner else {
                    next.extend(possible.iter().cloned());
                    continue;
                };
                let changes = possible.iter().any(|tactic| *tactic != tactics[winner]);
                causes[winner] = causes[winner].filter(|_| !changes).and(Some(needless));
                next.insert(tactics[winner].clone());
            }
            possible = next;
        }
        causes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_switch_is_dead_only_if_no_run_of_scores_could_fire_it() {
        let play = |minute, until, score, name: &str| Switch {
            until,
            ..Switch::new(minute, score, Order::Tactic(Some(name.to_owned())))
        };
        let switches = vec![
            play(30, None, GoalDifference::Any, "flat"),
            play(60, Some(70), GoalDifference::AtMost(-2), "Wild"),
            play(50, Some(80), GoalDifference::AtMost(-1), "Bold"),
            play(75, None, GoalDifference::AtLeast(0), "Flat"),
        ];
        let causes = Strategy { switches, ..Strategy::new("Plan", "Flat") }.dead_switches();
        assert!(causes[0].unwrap().contains("already in use") && causes[1].unwrap().contains("further down"));
        assert_eq!(causes[2..], [None, None]);
    }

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
        assert_eq!(
            strategy.timeline(0, 90),
            StrategyTimeline { spells: vec![(0, Some("A"))], substitutions: vec![80] }
        );
        assert_eq!(strategy.timeline(-2, 90).spells, [(0, Some("A")), (60, Some("B")), (70, Some("C"))]);
    }
}
