//! The changes to a generated team whose worth the checks measure.

use std::cmp::Reverse;

use tap::Tap;

use crate::club::{Attribute, Attributes, GoalDifference, Order, Position, Role, Switch, Tactic, Team};

/// A weight beside which no attribute's own counts.
const OVERRIDING: f32 = 1000.0;

/// Gives an outfield player's new place, from his rank (0 to 9, from the back) and his old place.
pub(super) type Shape = fn(i16, (i16, i16)) -> (i16, i16);

/// Takes a point off each of every player's six best attributes.
pub(super) fn weaken(team: &mut Team) {
    for player in &mut team.players {
        let mut best_first = Attribute::ALL;
        best_first.sort_by_key(|&attribute| Reverse(player.attributes[attribute]));
        for &attribute in &best_first[..6] {
            player.attributes[attribute] = player.attributes[attribute].saturating_sub(1);
        }
    }
}

pub(super) fn lower(team: &mut Team, attribute: Attribute, points: u8) {
    for player in &mut team.players {
        player.attributes[attribute] = player.attributes[attribute].saturating_sub(points);
    }
}

/// Spends each outfield player's points again: 10 on `full`, none on `empty`, and the rest in his
/// old proportions.
pub(super) fn rebuild(team: &mut Team, full: &[Attribute], empty: &[Attribute]) {
    for player in team.players.iter_mut().filter(|player| player.attributes[Attribute::Goalkeeping] == 0) {
        let weights = Attribute::ALL.map(|attribute| match attribute {
            _ if full.contains(&attribute) => OVERRIDING,
            _ if empty.contains(&attribute) => 0.0,
            _ => player.attributes[attribute].into(),
        });
        player.attributes = Attributes::in_proportion(weights, player.attributes.total());
    }
}

/// Moves each player's points into stamina, as far as the fixed formulas leave him no worse at anything in any minute.
pub(super) fn free_stamina(team: &mut Team) {
    for player in &mut team.players {
        let old = player.attributes;
        let with_stamina = |stamina: u8| {
            let mut new = old.tap_mut(|it| it[Attribute::Stamina] = stamina);
            while new.total() > old.total() {
                let spare = Attribute::ALL.into_iter().filter(|&it| it != Attribute::Stamina && new[it] > 0);
                let lowered = spare.map(|attribute| new.tap_mut(|it| it[attribute] -= 1));
                new = lowered.rev().find(|&lowered| is_never_worse(lowered, old))?;
            }
            Some(new)
        };
        player.attributes = (old[Attribute::Stamina]..=Attributes::MAX).rev().find_map(with_stamina).unwrap_or(old);
    }
}

fn is_never_worse(new: Attributes, old: Attributes) -> bool {
    (0..=90).all(|minute| {
        let [new, old] = [new, old].map(|it| it.after_minutes(minute));
        let gains = [
            new.speed - old.speed,
            new.control - old.control,
            new.tackling - old.tackling,
            new.passing - old.passing,
            new.shooting - old.shooting,
            new.goalkeeping - old.goalkeeping,
        ];
        gains.into_iter().all(|gain| gain > -1e-4)
    })
}

/// Gives each outfield starter the points in one attribute that `points` names for his shirt and line. He spends
/// the rest of his total in his old proportions.
pub(super) fn spend(team: &mut Team, attribute: Attribute, points: impl Fn(u8, Role) -> Option<u8>) {
    for player in &mut team.players {
        let role = team.tactics[0].role_of(player.number).filter(|&role| role != Role::Goalkeeper);
        let Some(points) = role.and_then(|role| points(player.number, role)) else { continue };
        let weights =
            Attribute::ALL.map(|other| if other == attribute { 0.0 } else { player.attributes[other].into() });
        player.attributes = Attributes::in_proportion(weights, player.attributes.total() - u32::from(points));
        player.attributes[attribute] = points;
    }
}

pub(super) fn reshape(team: &mut Team, shape: Shape) {
    for tactic in &mut team.tactics {
        for (rank, place) in (0..).zip(outfield(tactic)) {
            (place.x, place.y) = shape(rank, (place.x, place.y));
        }
        tactic.player_orders.clear();
    }
}

/// From `minute`, whatever the score, the side goes attacking.
pub(super) fn go_attacking(team: &mut Team, minute: u8) {
    let Some(start) = team.tactics.first() else { return };
    let mut attacking = start.clone().tap_mut(|it| it.name = "Attacking".to_owned());
    attacking.go_attacking();
    for strategy in &mut team.strategies {
        strategy.switches.push(Switch::new(minute, GoalDifference::Any, Order::Tactic(Some(attacking.name.clone()))));
    }
    team.tactics.push(attacking);
}

fn outfield(tactic: &mut Tactic) -> impl Iterator<Item = &mut Position> {
    let keeper = tactic.goalkeeper;
    tactic.positions.iter_mut().filter(move |place| Some(place.player) != keeper)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::plain_team;
    use crate::club::{Formation, generate_team};

    /// The keeper's and a forward's attributes after a change.
    fn after(change: impl FnOnce(&mut Team)) -> [[u8; 7]; 2] {
        let mut team = plain_team("Reds");
        change(&mut team);
        [1, 9].map(|number| Attribute::ALL.map(|attribute| team.player(number).unwrap().attributes[attribute]))
    }

    #[test]
    fn a_weakened_player_has_exactly_six_points_fewer() {
        assert_eq!(after(weaken), [[2, 5, 3, 1, 4, 0, 9], [5, 4, 5, 0, 3, 7, 0]]);
        for seed in 0..60 {
            let mut team = generate_team(Formation::ALL[seed % 6], 30, seed as u64);
            weaken(&mut team);
            assert!(team.players.iter().all(|player| player.attributes.total() == 24));
        }
    }

    #[test]
    fn an_attribute_is_lowered_as_far_as_it_goes() {
        assert_eq!(after(|team| lower(team, Attribute::Shooting, 3)), [[3, 6, 4, 2, 5, 0, 10], [6, 5, 6, 1, 4, 5, 0]]);
    }

    #[test]
    fn stamina_is_had_for_nothing() {
        assert_eq!(after(free_stamina)[1], [6, 10, 6, 0, 2, 6, 0]);
    }

    #[test]
    fn a_rebuild_keeps_the_thirty_points_and_the_keeper() {
        let rebuilt = after(|team| rebuild(team, &[Attribute::Speed], &[Attribute::Stamina]));
        assert_eq!(rebuilt, [[3, 6, 4, 2, 5, 0, 10], [10, 0, 6, 1, 4, 9, 0]]);
    }

    #[test]
    fn going_attacking_puts_two_more_of_the_same_eleven_up_front() {
        for formation in Formation::ALL {
            let mut team = generate_team(formation, 30, 1);
            go_attacking(&mut team, 60);
            let forwards =
                |tactic: &Tactic| (1..=11).filter(|&shirt| tactic.role_of(shirt) == Some(Role::Forward)).count();
            assert!(forwards(&team.tactics[1]) >= forwards(&team.tactics[0]) + 2, "{}", formation.name);
            assert_eq!(team.tactics[1].position_of(1), team.tactics[0].position_of(1));
        }
    }
}
