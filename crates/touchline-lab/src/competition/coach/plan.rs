//! What a medium or hard coach makes of a strategy: his best eleven, fresh legs, and an answer to the score.

use tap::Tap;

use super::player_value::{self, MATCH_MINUTES};
use crate::club::{GoalDifference, Order, Player, Role, Switch, Tactic, Team, unused_name};

/// By how much, in percent, a player must be better to take the place that the tactic gives another.
const CLEARLY_BETTER: i32 = 3;
/// In three stoppages. The starters lose a point of stamina at 54 minutes and at 72.
const SUBSTITUTION_MINUTES: [u8; 5] = [55, 55, 64, 64, 73];
/// The minutes from which he chases a match, and shuts one down.
const CHASE_FROM: u8 = 72;
const HOLD_FROM: u8 = 80;
/// A strategy that has a switch for a score at this minute has its own answer to it.
const LATE: u8 = 85;

/// The team has been repaired, and so has one strategy and no drafts.
pub(super) fn improve(mut team: Team) -> Team {
    let Some(start) = team.strategies[0].start.as_deref().and_then(|name| team.tactic_index(name)) else { return team };
    pick(&mut team.tactics[start], &team.players);
    let eleven = team.tactics[start].clone();
    let (starters, _) = starters_and_bench(&team, &eleven);
    // With the same men in every shape, all five substitutions are left for fresh legs.
    team.tactics.iter_mut().filter(|tactic| tactic.name != eleven.name).for_each(|tactic| pick(tactic, &starters));
    team.strategies[0].switches.retain(|switch| matches!(switch.order, Order::Tactic(_)));
    add_usual_switches(&mut team, 0, &eleven);
    team
}

/// Gives the strategy at this index, which starts with `eleven`, substitutions and an answer to the score.
pub fn add_usual_switches(team: &mut Team, strategy: usize, eleven: &Tactic) {
    answer_the_score(team, strategy, eleven);
    let (starters, bench) = starters_and_bench(team, eleven);
    team.strategies[strategy].switches.extend(fresh_legs(eleven, starters, bench));
}

fn starters_and_bench(team: &Team, eleven: &Tactic) -> (Vec<Player>, Vec<Player>) {
    team.players.iter().cloned().partition(|player| eleven.position_of(player.number).is_some())
}

fn pick(tactic: &mut Tactic, squad: &[Player]) {
    let player_value = |player| Role::ALL.map(|role| player_value::for_a_match(player, role));
    let worths: std::collections::BTreeMap<_, _> =
        squad.iter().map(|player| (player.number, player_value(player))).collect();
    tactic.pick_the_best_by(squad, |player, role, place| {
        player_value::at_place(worths[&player.number][role as usize], player, role, place)
            * if place.player == player.number { 100 + CLEARLY_BETTER } else { 100 }
    });
}

/// Only where the strategy has no answer of its own.
fn answer_the_score(team: &mut Team, strategy: usize, start: &Tactic) {
    let answers = |lead| team.strategies[strategy].switches.iter().any(|it| it.holds(LATE, lead, 0));
    let (mut chasing, mut holding) = (start.clone(), start.clone());
    chasing.go_attacking();
    holding.hold_on();
    let ideas = [
        (!answers(-1)).then_some(("Chasing", chasing, CHASE_FROM, GoalDifference::AtMost(-1))),
        (!answers(1)).then_some(("Holding on", holding, HOLD_FROM, GoalDifference::AtLeast(1))),
    ];
    let answers_a_draw = answers(0);
    let from = |minute, score, name: &str| {
        Switch::new(minute, score, Order::Tactic(Some(name.to_owned())))
            .tap_mut(|it| it.until = Some(*Switch::MINUTES.end()))
    };
    for (name, tactic, minute, score) in ideas.into_iter().flatten() {
        let name = unused_name(name, team.tactics.iter().map(|tactic| &tactic.name));
        team.strategies[strategy].switches.push(from(minute, score, &name));
        team.tactics.push(tactic.tap_mut(|it| it.name = name));
    }
    if !answers_a_draw {
        team.strategies[strategy].switches.insert(0, from(CHASE_FROM, GoalDifference::Exactly(0), &start.name));
    }
}

/// Each time the change that gains most over the minutes left, if any gains.
fn fresh_legs(tactic: &Tactic, mut tiring: Vec<Player>, mut bench: Vec<Player>) -> Vec<Switch> {
    tiring.retain(|player| Some(player.number) != tactic.goalkeeper);
    bench.retain(|player| !player.is_a_keeper());
    let change = |minute: u8| {
        let now = u32::from(minute);
        let fresh = |player| Role::ALL.map(|role| player_value::over(player, role, 0..MATCH_MINUTES - now));
        let fresh = Vec::from_iter(bench.iter().map(fresh));
        let best_change = |(off, tired): (usize, &Player)| {
            let (role, place) = tactic.role_of(tired.number).zip(tactic.position_of(tired.number))?;
            let left = player_value::at_place(player_value::over(tired, role, now..MATCH_MINUTES), tired, role, place);
            let gain = |on: usize| player_value::at_place(fresh[on][role as usize], &bench[on], role, place) - left;
            (0..bench.len()).map(|on| (gain(on), off, on)).max()
        };
        let (_, off, on) = tiring.iter().enumerate().filter_map(best_change).max().filter(|best| best.0 > 0)?;
        let order = Order::Substitution { off: Some(tiring.remove(off).number), on: Some(bench.remove(on).number) };
        Some(Switch::new(minute, GoalDifference::Any, order))
    };
    SUBSTITUTION_MINUTES.into_iter().filter_map(change).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Attributes;
    use crate::club::testing::plain_team;

    fn substitutions(team: &Team) -> Vec<(u8, u8)> {
        let change =
            |switch: &Switch| if let Order::Substitution { off, on } = switch.order { off.zip(on) } else { None };
        team.strategies[0].switches.iter().filter_map(change).collect()
    }

    #[test]
    fn a_star_on_the_bench_starts_but_an_equal_does_not() {
        let mut team = plain_team("Reds");
        assert_eq!(improve(team.clone()).tactics[0], team.tactics[0]);
        team.players[8].attributes = Attributes::new([3, 3, 3, 1, 2, 4, 0]);
        let improved = improve(team);
        assert_eq!(improved.tactics[0].role_of(9), None);
        assert!(substitutions(&improved).iter().all(|&(_, on)| on != 9));
    }

    #[test]
    fn five_come_on_like_for_like_unless_the_bench_is_too_weak() {
        let mut team = plain_team("Reds");
        let changes = substitutions(&improve(team.clone()));
        let attributes = |number| team.player(number).unwrap().attributes;
        assert!(
            changes.len() == 5 && changes.iter().all(|&(off, on)| attributes(off) == attributes(on)),
            "{changes:?}"
        );
        team.players[11..].iter_mut().for_each(|player| player.attributes = Attributes::new([2; 7]));
        assert_eq!(substitutions(&improve(team)), []);
    }

    #[test]
    fn he_chases_when_behind_and_holds_on_when_ahead_unless_the_strategy_has_its_own_answer() {
        let late = |team: &Team, lead| {
            let fires = |switch: &&Switch| switch.holds(LATE, lead, 0);
            improve(team.clone()).strategies[0].switches.iter().rfind(fires).map(|switch| switch.order.clone())
        };
        let play = |name: &str| Order::Tactic(Some(name.to_owned()));
        let mut team = plain_team("Reds");
        assert_eq!([-2, 0, 1].map(|lead| late(&team, lead)), ["Chasing", "4-4-2", "Holding on"].map(play).map(Some));
        team.tactics.push(team.tactics[0].clone().tap_mut(|it| it.name = "Own".to_owned()));
        team.strategies[0]
            .switches
            .push(Switch::new(60, GoalDifference::AtMost(-1), play("Own")).tap_mut(|it| it.until = Some(90)));
        assert_eq!([-1, 1].map(|lead| late(&team, lead)), ["Own", "Holding on"].map(play).map(Some));
    }
}
