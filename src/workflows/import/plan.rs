//! What storing some teams would do to those already stored.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::char::is_combining_mark;

use super::squad_update::with_new_squad;
use crate::club::{LONGEST_SHORT_NAME, Team, name_key, unused_short_name};
use crate::store::{Change, TeamId};

/// A team on its way into the store.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct IncomingTeam {
    /// As it would be stored, in the place of the team that it clashes with if there is one.
    pub team: Team,
    /// The stored team that has its name, or the short name that its team file gives.
    pub clash: Option<(TeamId, Team)>,
    /// Another stored team that has its name, when the one that it clashes with has only its short name.
    pub namesake: Option<Team>,
    /// As it would be stored beside that team, under names of its own.
    renamed: Option<Team>,
}

impl IncomingTeam {
    /// Whether it is stored already, just as it is.
    pub fn is_unchanged(&self) -> bool {
        self.clash.as_ref().is_some_and(|(_, stored)| *stored == self.team)
    }

    /// The stored team's players whom replacing it would drop.
    pub fn leavers(&self) -> impl Iterator<Item = &str> {
        let stays = |name: &&str| self.team.players.iter().any(|player| name_key(&player.name) == name_key(name));
        let stored = self.clash.iter().flat_map(|(_, stored)| &stored.players);
        stored.map(|player| &*player.name).filter(move |name| !stays(name))
    }
}

/// What to do with a team that differs from the stored one that it clashes with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum OnClash {
    /// A team file replaces the whole team. A squad list replaces the players, and the plans follow them.
    Replace,
    KeepBoth,
    Skip,
}

/// Finds the clashes. A team with no short name is from a squad list, and gets one that is free.
pub(crate) fn plan(teams: Vec<Team>, stored: &[(TeamId, Team)]) -> Vec<IncomingTeam> {
    let mut names = FreeNames::beside(stored.iter().map(|(_, team)| team).chain(&teams));
    let by_short_name: BTreeMap<_, _> = stored.iter().map(|entry| (name_key(&entry.1.short_name), entry)).collect();
    let mut by_name: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in stored {
        by_name.entry(name_key(&entry.1.name)).or_default().push(entry);
    }
    let listed: BTreeSet<_> = teams.iter().map(|team| name_key(&team.name)).collect();
    let plan_one = |mut team: Team| {
        let is_list = team.short_name.is_empty();
        let namesakes = by_name.get(&name_key(&team.name)).map_or(&[][..], Vec::as_slice);
        let namesake = namesakes.iter().find(|(_, stored)| stored.players == team.players).or(namesakes.first());
        // A list may call a team by its short name, as a command does, unless it also has a club of that team's name.
        let nicknamed = || {
            by_short_name
                .get(&name_key(&team.name))
                .filter(|(_, stored)| is_list && !listed.contains(&name_key(&stored.name)))
        };
        let Some(&clash) = by_short_name.get(&name_key(&team.short_name)).or(namesake).or_else(nicknamed) else {
            if is_list {
                team.short_name = names.short_name(&team.name);
            }
            return IncomingTeam { team, clash: None, namesake: None, renamed: None };
        };
        let mut renamed = team.clone();
        if !namesakes.is_empty() {
            renamed.name = names.name(&team.name);
        }
        if is_list || by_short_name.contains_key(&name_key(&team.short_name)) {
            renamed.short_name = names.short_name(&team.name);
        }
        let team = if is_list { with_new_squad(&clash.1, team) } else { team };
        let namesake =
            namesake.map(|(_, other)| other).filter(|other| name_key(&other.name) != name_key(&clash.1.name));
        IncomingTeam { team, clash: Some(clash.clone()), namesake: namesake.cloned(), renamed: Some(renamed) }
    };
    teams.into_iter().map(plan_one).collect()
}

/// For [`Store::apply`](crate::store::Store::apply). A team that is stored already makes no change.
pub(crate) fn changes(incoming_teams: &[IncomingTeam], on_clash: OnClash) -> Vec<Change> {
    let change = |incoming: &IncomingTeam| match (&incoming.clash, on_clash) {
        (None, _) => Some(Change::add(incoming.team.clone())),
        (Some((id, stored)), OnClash::Replace) => Some(Change::replace(*id, stored.clone(), incoming.team.clone())),
        (Some(_), OnClash::KeepBoth) => incoming.renamed.clone().map(Change::add),
        (Some(_), OnClash::Skip) => None,
    };
    incoming_teams.iter().filter(|incoming| !incoming.is_unchanged()).filter_map(change).collect()
}

/// Hands out names that nobody has, without going through the taken ones for each.
struct FreeNames {
    names: BTreeSet<String>,
    short_names: BTreeSet<String>,
    /// How many short names have been tried for each stem.
    tried: BTreeMap<String, usize>,
}

impl FreeNames {
    fn beside<'a>(teams: impl Iterator<Item = &'a Team>) -> Self {
        let (names, short_names) = teams.map(|team| (name_key(&team.name), name_key(&team.short_name))).unzip();
        Self { names, short_names, tried: BTreeMap::new() }
    }

    fn name(&mut self, taken: &str) -> String {
        let mut numbered = (2_usize..).map(|count| format!("{taken} ({count})"));
        numbered.find(|name| self.names.insert(name_key(name))).unwrap_or_default()
    }

    fn short_name(&mut self, name: &str) -> String {
        let letters: String = name.chars().filter(|&c| !is_combining_mark(c)).collect();
        let stem = unused_short_name(&letters, std::iter::empty());
        let tried = self.tried.entry(stem.clone()).or_default();
        loop {
            *tried += 1;
            let suffix = if *tried == 1 { String::new() } else { tried.to_string() };
            let short_name =
                stem.chars().take(LONGEST_SHORT_NAME.saturating_sub(suffix.len())).collect::<String>() + &suffix;
            if self.short_names.insert(name_key(&short_name)) {
                return short_name;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use tap::Tap;

    use super::*;
    use crate::store::Store;

    #[test]
    fn two_listed_clubs_never_claim_one_stored_team() {
        let (_folder, store) = Store::temporary();
        let stored = store.teams().unwrap();
        let clashes = |names: &[&str]| {
            let listed =
                names.iter().map(|&name| Team::new(name, "").tap_mut(|it| it.players = stored[0].1.players.clone()));
            Vec::from_iter(plan(listed.collect(), &stored).iter().map(|incoming| incoming.clash.is_some()))
        };
        assert_eq!((clashes(&["NOR"]), clashes(&["NOR", "Northbridge"])), (vec![true], vec![false, true]));
    }
}
