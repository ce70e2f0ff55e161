//! How one tactic differs from another, in words.

use crate::club::{Keyword, Role, Tactic, Team, TeamScale};

/// The defenders, midfielders and forwards, such as `4-4-2`.
fn shape(tactic: &Tactic) -> String {
    let count = |role| tactic.positions.iter().filter(|at| tactic.role_of(at.player) == Some(role)).count().to_string();
    [Role::Defender, Role::Midfielder, Role::Forward].map(count).join("-")
}

pub fn differences(team: &Team, old: &Tactic, new: &Tactic) -> Vec<String> {
    let name = |number| team.player(number).map_or("", |player| player.surname());
    let keeper = |tactic: &Tactic| tactic.goalkeeper.map_or("", name);
    let (old_shape, new_shape) = (shape(old), shape(new));
    let pairs = [
        ("Shape", &*old_shape, &*new_shape),
        ("Style", old.style.word(), new.style.word()),
        ("Pressing", old.pressing.word(), new.pressing.word()),
        ("Tackling", old.tackling.word(), new.tackling.word()),
        ("In goal", keeper(old), keeper(new)),
    ];
    let changed = pairs.into_iter().filter(|(_, old, new)| old != new);
    let mut lines: Vec<_> = changed.map(|(what, old, new)| format!("{what}: {new}, not {old}")).collect();

    for &(scale, word) in TeamScale::WORDS {
        let (was, is) = (old.scale(scale), new.scale(scale));
        lines.extend(
            (old.orders.scales.contains_key(&scale) && was != is).then(|| format!("Order {word}: {is}, not {was}")),
        );
    }
    if new.player_orders.values().all(|his| his.role.is_none())
        && old.player_orders.values().any(|his| his.role.is_some())
    {
        lines.push("Everybody has the plainest role for his place".to_owned());
    }
    for (what, one, other) in [("In", new, old), ("Out", old, new)] {
        let missing = one.positions.iter().filter(|at| other.position_of(at.player).is_none());
        let names: Vec<_> = missing.map(|at| format!("{} ({})", name(at.player), at.player)).collect();
        lines.extend((!names.is_empty()).then(|| format!("{what}: {}", names.join(", "))));
    }
    match new.positions.iter().filter(|&&at| old.position_of(at.player).is_some_and(|was| was != at)).count() {
        0 => {}
        1 => lines.push("1 player has a new base position".to_owned()),
        moved => lines.push(format!("{moved} players have new base positions")),
    }
    lines
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::club::Pressing;
    use crate::club::testing::plain_team;

    #[test]
    fn only_what_differs_is_told() {
        let team = plain_team("Reds");
        let mut new = team.tactics[0].clone().tap_mut(|it| it.pressing = Pressing::High);
        new.replace(9, Some(17));
        new.positions[6].y = -300;
        let expected = [
            "Shape: 4-3-3, not 4-4-2",
            "Pressing: high, not mid",
            "In: Reds 17 (17)",
            "Out: Reds 9 (9)",
            "1 player has a new base position",
        ];
        assert_eq!(differences(&team, &team.tactics[0], &new), expected);
        assert_eq!(differences(&team, &new, &new), [""; 0]);
    }
}
