//! The coach going through his strategy with no match, to find the changes that he could not make.

use std::cmp::Ordering;

use touchline_text::t;

use super::{Coach, HALF_TIME, Squad, Window};
use crate::club::{Switch, TeamSheet};
use crate::engine::clock::TICKS_PER_MINUTE;
use crate::engine::{EventKind, Side, SkipCause, SwitchStatus};

/// Bounds the work for a strategy of very many switches.
const MOST_CASES: usize = 600;

/// A match whose goal difference is `leads[0]` before the minute `turn`, and `leads[1]` from then on.
#[derive(Clone, Copy)]
struct ScoreCase {
    leads: [i32; 2],
    turn: u8,
    men: i32,
}

/// For each switch, a case in which it fires but cannot be carried out in full. Play is taken to stop
/// once a minute, and to bring one goal at most that matters.
pub fn switch_warnings(sheet: &TeamSheet) -> Vec<Option<String>> {
    let (switches, coach) = (&sheet.strategy().switches, Coach::new(Side::Home, sheet.clone()));
    let (mut first_warnings, mut ever_smooth) = (vec![None; switches.len()], vec![false; switches.len()]);
    for case in cases(switches).take(MOST_CASES) {
        for (index, warning) in case.run(coach.clone()) {
            ever_smooth[index] |= warning.is_none();
            first_warnings[index] = first_warnings[index].take().or(warning.map(|warning| (case, warning)));
        }
    }
    let describe = |(warning, smooth): (Option<(ScoreCase, String)>, bool)| {
        warning.map(|(case, warning)| if smooth { case.qualify(&warning) } else { warning })
    };
    first_warnings.into_iter().zip(ever_smooth).map(describe).collect()
}

/// The simplest first, and none that the switches cannot tell from an earlier one.
fn cases(switches: &[Switch]) -> impl Iterator<Item = ScoreCase> {
    let differ = |one: i32, other: i32| {
        switches.iter().any(|switch| switch.goal_difference.holds(one) != switch.goal_difference.holds(other))
    };
    let all = || (0..=9).flat_map(|goals| [-goals, goals]).skip(1);
    let mut leads: Vec<i32> = Vec::new();
    for lead in all() {
        leads.extend(leads.iter().all(|&other| differ(lead, other)).then_some(lead));
    }
    let mut turns: Vec<u8> = switches.iter().flat_map(|switch| [Some(switch.minute), switch.until]).flatten().collect();
    turns.sort_unstable();
    turns.dedup();
    let men: &[i32] = if switches.iter().any(|switch| switch.men.is_some()) { &[0, -1, 1] } else { &[0] };
    let mut scores: Vec<_> = leads.iter().map(|&lead| ([lead; 2], 0)).collect();
    for goal in
        all().flat_map(|lead| [[lead, lead - 1], [lead, lead + 1]]).filter(|&[before, after]| differ(before, after))
    {
        scores.extend(turns.iter().map(|&turn| (goal, turn)));
    }
    scores.into_iter().flat_map(move |(leads, turn)| men.iter().map(move |&men| ScoreCase { leads, turn, men }))
}

impl ScoreCase {
    /// Each switch that came to a stoppage, with what could not be done.
    fn run(self, mut coach: Coach) -> Vec<(usize, Option<String>)> {
        let (mut lineup, mut changes) = (coach.first_eleven(), Vec::new());
        for minute in Switch::MINUTES {
            let squad = Squad { lineup: &lineup, ratings: Default::default() };
            coach.check(minute, self.leads[usize::from(minute >= self.turn)], self.men, &squad);
            if coach.has_orders() {
                let clock = u32::from(minute) * TICKS_PER_MINUTE;
                let stoppage = (minute != HALF_TIME).then_some(clock);
                changes.extend(coach.carry_out(&mut lineup, Window { stoppage, clock }));
            }
        }
        let outcomes = changes.into_iter().filter_map(|change| match change {
            EventKind::Switch { index, status: SwitchStatus::CarriedOut | SwitchStatus::Skipped, causes, .. } => {
                Some((index, SkipCause::in_words(&causes)))
            }
            _ => None,
        });
        outcomes.collect()
    }

    /// The warning, with this case as its condition.
    fn qualify(self, warning: &str) -> String {
        let [before, after] = self.leads.map(|lead| match lead.cmp(&0) {
            Ordering::Less => t!("engine-case-behind", goals = -lead),
            Ordering::Equal => t!("engine-case-level").to_owned(),
            Ordering::Greater => t!("engine-case-ahead", goals = lead),
        });
        let score = if self.leads[0] == self.leads[1] {
            t!("engine-case-throughout", score = before)
        } else {
            t!("engine-case-changing", before, after, minute = self.turn)
        };
        match self.men.cmp(&0) {
            Ordering::Less => t!("engine-warning-with-fewer", score, warning),
            Ordering::Equal => t!("engine-warning", score, warning),
            Ordering::Greater => t!("engine-warning-with-more", score, warning),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::GoalDifference::{self, Any, AtMost};
    use crate::club::testing::plain_team;
    use crate::club::{Order, Player};

    fn snags_of(substitutions: &[(u8, GoalDifference, u8, u8)]) -> Vec<String> {
        let mut team = plain_team("Reds");
        team.players.extend((31..=36).map(|number| Player::new(number, "Sub", Default::default())));
        let switch = |&(minute, score, off, on)| {
            Switch::new(minute, score, Order::Substitution { off: Some(off), on: Some(on) })
        };
        team.strategies[0].switches = substitutions.iter().map(switch).collect();
        switch_warnings(&TeamSheet::new(&team, None).unwrap()).into_iter().map(Option::unwrap_or_default).collect()
    }

    #[test]
    fn a_sixth_substitution_and_a_fourth_stoppage_are_found() {
        let six: Vec<_> = (1..=6).map(|nth| (60, Any, nth + 1, 30 + nth)).collect();
        assert_eq!(snags_of(&six)[4..], ["", "Sub (36) cannot come on, as all five substitutions are made"]);
        let spread = [(45, Any, 2, 31), (60, Any, 3, 32), (65, Any, 4, 33), (70, Any, 5, 34), (75, Any, 6, 35)];
        assert_eq!(snags_of(&spread)[3..], ["", "Sub (35) cannot come on, as all three stoppages are used"]);
    }

    #[test]
    fn a_player_already_taken_off_is_found_with_the_score_that_does_it() {
        let found = snags_of(&[(50, AtMost(-1), 9, 31), (70, Any, 9, 32)]);
        assert_eq!(found, ["", "If behind by 1 throughout: Reds 9 (9) is not on the pitch to be replaced"]);
        let found = snags_of(&[(50, AtMost(-1), 9, 31), (70, GoalDifference::AtLeast(1), 10, 9)]);
        assert_eq!(found[1], "Reds 9 (9) cannot come on, as he is already on the pitch");
    }
}
