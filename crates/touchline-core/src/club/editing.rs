//! What a form needs to know or do to build a team: sensible additions, and the cost of a deletion.

use touchline_text::{Language, t};

use super::{
    Attributes, Field, Formation, GoalDifference, Order, Player, ReadyTactic, Role, Severity, Strategy, Switch, Tactic,
    Team, unused_name,
};

/// The roles of a 4-4-2, in the order of their usual shirts.
const FIRST_ELEVEN: [Role; Tactic::PLAYERS] = {
    use Role::{Defender as D, Forward as F, Goalkeeper as G, Midfielder as M};
    [G, D, D, D, D, M, M, M, F, F, M]
};

impl Role {
    fn most_like(attributes: Attributes) -> Self {
        let unlikeness = |role: &Self| -> u32 {
            let typical = role.typical_attributes();
            super::Attribute::ALL.iter().map(|&each| u32::from(typical[each].abs_diff(attributes[each])).pow(2)).sum()
        };
        Self::ALL.into_iter().min_by_key(unlikeness).unwrap_or_default()
    }
}

/// What a deletion would do to the rest of a team, each named like `the tactic “4-4-2”`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct DeletionEffects {
    pub new_drafts: Vec<String>,
    /// Those that change, but are no less playable.
    pub also_changed: Vec<String>,
}

#[doc(hidden)]
impl Team {
    pub fn free_number(&self) -> Option<u8> {
        Player::NUMBERS.into_iter().find(|&number| self.player(number).is_none())
    }

    /// Adds a typical player in the lowest free shirt, if there is one.
    pub fn add_player(&mut self, role: Role) {
        if let Some(number) = self.free_number() {
            // It is stored, so it does not depend on the language.
            let name = format!("{} {number}", Language::english().scope(|| role.title()));
            self.players.push(Player::new(number, name, role.typical_attributes()));
        }
    }

    /// Adds the kinds of player that the squad lacks, until it has eleven.
    pub fn make_up_eleven(&mut self) {
        let mut wanted = FIRST_ELEVEN.to_vec();
        for player in &self.players {
            if let Some(index) = wanted.iter().position(|&role| role == Role::most_like(player.attributes)) {
                wanted.remove(index);
            }
        }
        wanted.truncate(Tactic::PLAYERS.saturating_sub(self.players.len()));
        wanted.into_iter().for_each(|role| self.add_player(role));
    }

    pub fn add_tactic(&mut self, formation: Formation) {
        let name = unused_name(formation.name, self.tactics.iter().map(|tactic| &tactic.name));
        self.tactics.push(formation.line_up(name, &self.players));
    }

    pub fn add_ready_tactic(&mut self, ready: &ReadyTactic) {
        let name = unused_name(&ready.name, self.tactics.iter().map(|tactic| &tactic.name));
        self.tactics.push(ready.line_up(name, &self.players));
    }

    /// Adds a strategy that starts with the first complete tactic.
    pub fn add_strategy(&mut self) {
        let wanted = if self.strategies.is_empty() { "Default" } else { "Plan B" };
        let name = unused_name(wanted, self.strategies.iter().map(|strategy| &strategy.name));
        let drafts = self.drafts();
        let start = self.tactics.get(drafts.tactics.iter().position(|draft| !draft).unwrap_or(0));
        self.strategies.push(Strategy { name, start: start.map(|tactic| tactic.name.clone()), switches: Vec::new() });
    }

    /// Adds the commonest switch: another tactic when behind after an hour.
    pub fn add_switch(&mut self, strategy: usize) {
        let drafts = self.drafts();
        let strategy = &mut self.strategies[strategy];
        let complete = self.tactics.iter().zip(drafts.tactics).filter(|(_, draft)| !draft);
        let unused_first = complete.min_by_key(|(tactic, _)| strategy.tactics().any(|used| used == tactic.name));
        let order = Order::Tactic(unused_first.map(|(tactic, _)| tactic.name.clone()));
        strategy.switches.push(Switch { until: Some(90), ..Switch::new(60, GoalDifference::AtMost(-1), order) });
    }

    pub fn drafts(&self) -> Drafts {
        let mut drafts =
            Drafts { tactics: vec![false; self.tactics.len()], strategies: vec![false; self.strategies.len()] };
        for problem in self.problems().iter().filter(|problem| problem.severity == Severity::Incomplete) {
            match problem.field {
                Field::Tactic(index, _) => drafts.tactics[index] = true,
                Field::Strategy(index, _) => drafts.strategies[index] = true,
                _ => {}
            }
        }
        drafts
    }

    /// The names of the strategies that a [`super::TeamSheet`] can be made for.
    pub fn playable_strategies(&self) -> Vec<&str> {
        let is_valid = self.errors().is_empty();
        let strategies = self.strategies.iter().zip(self.drafts().strategies);
        strategies.filter(|(_, is_draft)| is_valid && !is_draft).map(|(strategy, _)| strategy.name.as_str()).collect()
    }

    /// Tries the removal of a player or a tactic on a copy.
    pub fn deletion_effects(&self, remove: impl FnOnce(&mut Self)) -> DeletionEffects {
        let mut after = self.clone();
        remove(&mut after);
        let (were, are) = (self.drafts(), after.drafts());
        let mut deletion_effects = DeletionEffects::default();
        let mut note = |title, was_draft: bool, is_draft: bool, changed: bool| match () {
            () if is_draft && !was_draft => deletion_effects.new_drafts.push(title),
            () if changed => deletion_effects.also_changed.push(title),
            () => {}
        };
        for (tactic, is_draft) in after.tactics.iter().zip(are.tactics) {
            if let Some(old) = self.tactic_index(&tactic.name) {
                let changed = *tactic != self.tactics[old];
                note(t!("deletion-tactic", name = tactic.name), were.tactics[old], is_draft, changed);
            }
        }
        for (index, (old, new)) in self.strategies.iter().zip(&after.strategies).enumerate() {
            note(t!("deletion-strategy", name = new.name), were.strategies[index], are.strategies[index], old != new);
        }
        deletion_effects
    }
}

/// For each of a team's tactics and strategies, whether it is a draft.
pub struct Drafts {
    pub tactics: Vec<bool>,
    pub strategies: Vec<bool>,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::TeamSheet;
    use crate::club::testing::plain_team;
    use crate::club::unused_short_name;

    #[test]
    fn making_up_the_numbers_adds_what_is_missing_and_gives_a_team_that_can_play() {
        let mut team = Team::new("Reds", "RED");
        [Role::Forward, Role::Goalkeeper].into_iter().for_each(|role| team.add_player(role));
        team.make_up_eleven();
        let count = |role: Role| team.players.iter().filter(|player| player.name.starts_with(role.title())).count();
        assert_eq!(Role::ALL.map(count), [1, 4, 4, 2]);
        team.add_tactic(Formation::ALL[0]);
        team.add_tactic(Formation::ALL[0]);
        team.add_strategy();
        team.add_switch(0);
        assert_eq!(
            TeamSheet::new(&team, None).unwrap().strategy().tactics().collect::<Vec<_>>(),
            ["4-4-2", "4-4-2 (2)"]
        );
    }

    #[test]
    fn a_deletion_names_what_it_would_spoil() {
        let mut team = plain_team("Reds");
        team.tactics[0].takers.corners = Some(13);
        let without = |number| team.deletion_effects(|team| team.remove_player(number));
        assert_eq!(without(1).new_drafts, ["the tactic “4-4-2”", "the strategy “Default”"]);
        assert_eq!(
            without(13),
            DeletionEffects { new_drafts: vec![], also_changed: vec!["the tactic “4-4-2”".to_owned()] }
        );
        assert_eq!(without(14), DeletionEffects::default());
    }

    #[test]
    fn a_suggested_short_name_is_legal_and_free() {
        let taken = ["nor".to_owned(), "NOR2".to_owned()];
        let suggestions = ["Norwood", "F. C. Évora", "?"].map(|name| unused_short_name(name, taken.iter()));
        assert_eq!(suggestions, ["NOR3", "FCÉ", "1"]);
    }
}
