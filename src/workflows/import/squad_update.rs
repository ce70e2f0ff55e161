//! A stored team takes a new squad, and keeps all that a squad list does not speak of.

use std::collections::BTreeMap;

use crate::club::{Player, Strategy, Team, TeamSheet, name_key, unused_name};
use crate::competition::add_usual_switches;
use crate::formats::squad_list::likely_role;

/// The stored team with the listed players. A plan that named someone who has left becomes a draft;
/// if that leaves nothing to play with, the list's own tactic is added.
pub(super) fn with_new_squad(stored: &Team, mut listed: Team) -> Team {
    for player in &mut listed.players {
        let known = stored.players.iter().find(|known| name_key(&known.name) == name_key(&player.name));
        player.shirt_name = known.map(|known| known.shirt_name.clone()).unwrap_or_default();
    }
    if stored.players == listed.players {
        return stored.clone();
    }
    let successors = successors(&stored.players, &listed.players);
    let mut team = stored.clone();
    renumber_plans(&mut team, &successors);
    team.players = listed.players;
    if let (Err(_), Some(mut tactic)) = (TeamSheet::new(&team, None), listed.tactics.into_iter().next()) {
        tactic.name = unused_name(&tactic.name, team.tactics.iter().map(|tactic| &tactic.name));
        let name = unused_name("Default", team.strategies.iter().map(|strategy| &strategy.name));
        team.strategies.push(Strategy::new(name, &tactic.name));
        team.tactics.push(tactic.clone());
        let strategy = team.strategies.len() - 1;
        add_usual_switches(&mut team, strategy, &tactic);
    }
    team
}

/// For each old shirt, the new one that takes over its duties: that of the same player, or else of
/// a newcomer of his kind who wears his number.
fn successors(old: &[Player], new: &[Player]) -> BTreeMap<u8, u8> {
    type Test = fn(&Player, &Player) -> bool;
    let tests: [Test; 3] = [
        |old, new| old.number == new.number && name_key(&old.name) == name_key(&new.name),
        |old, new| name_key(&old.name) == name_key(&new.name),
        |old, new| old.number == new.number && likely_role(old.attributes) == likely_role(new.attributes),
    ];
    let (mut successors, mut free) = (BTreeMap::new(), new.iter().collect::<Vec<_>>());
    for succeeds in tests {
        for player in old {
            if !successors.contains_key(&player.number)
                && let Some(index) = free.iter().position(|heir| succeeds(player, heir))
            {
                successors.insert(player.number, free.remove(index).number);
            }
        }
    }
    successors
}

/// All at once, since two players may have swapped shirts. A shirt with no successor drops out.
fn renumber_plans(team: &mut Team, successors: &BTreeMap<u8, u8>) {
    let follow = |number| successors.get(&number).copied();
    team.tactics.iter_mut().for_each(|tactic| tactic.renumber(follow));
    for switch in team.strategies.iter_mut().flat_map(|strategy| &mut strategy.switches) {
        switch.order.renumber(follow);
    }
}
