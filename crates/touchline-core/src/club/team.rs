//! A team, and the edits that must keep its tactics and strategies in step.

use super::{Kit, Player, Problem, Severity, Strategy, Tactic, name_key, validation};

/// A club with its squad and its plans.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Team {
    /// The full name.
    pub name: String,
    /// 1–5 letters or digits in any script.
    pub short_name: String,
    /// May be empty.
    pub coach: String,
    /// `None` leaves the colours to the app.
    pub kit: Option<Kit>,
    /// The squad.
    pub players: Vec<Player>,
    /// Complete tactics and drafts.
    pub tactics: Vec<Tactic>,
    /// Complete strategies and drafts.
    pub strategies: Vec<Strategy>,
}

impl Team {
    /// A team with no players yet.
    pub fn new(name: impl Into<String>, short_name: impl Into<String>) -> Self {
        Self { name: name.into(), short_name: short_name.into(), ..Self::default() }
    }

    /// The same, with every player's traits [level](super::Traits::level).
    pub fn with_level_traits(&self) -> Self {
        let mut team = self.clone();
        team.players.iter_mut().for_each(|player| player.traits = player.traits.level());
        team
    }

    /// The player with this shirt number.
    pub fn player(&self, number: u8) -> Option<&Player> {
        self.players.iter().find(|player| player.number == number)
    }

    /// The tactic of this name, in any letter case.
    pub fn tactic(&self, name: &str) -> Option<&Tactic> {
        self.tactic_index(name).map(|index| &self.tactics[index])
    }

    #[doc(hidden)]
    pub fn tactic_index(&self, name: &str) -> Option<usize> {
        let key = name_key(name);
        self.tactics.iter().position(|tactic| name_key(&tactic.name) == key)
    }

    /// Everything that is wrong or unfinished. Forms, files and the database all ask this.
    pub fn problems(&self) -> Vec<Problem> {
        validation::problems(self)
    }

    /// The problems that bar the team from being stored. Drafts are not among them.
    pub fn errors(&self) -> Vec<Problem> {
        self.problems().into_iter().filter(|problem| problem.severity == Severity::Invalid).collect()
    }

    /// Whether this is its name or its short name, in any letter case.
    #[doc(hidden)]
    pub fn is_called(&self, name: &str) -> bool {
        [&self.name, &self.short_name].into_iter().any(|own| name_key(own) == name_key(name))
    }

    /// Removes a player. The tactics and switches that named him become drafts.
    pub fn remove_player(&mut self, number: u8) {
        self.players.retain(|player| player.number != number);

        self.redirect_player(number, None);
    }

    /// Gives a player another shirt, in every tactic and switch too. Does nothing, and returns
    /// false, if there is no such player or somebody else wears it.
    pub fn renumber_player(&mut self, from: u8, to: u8) -> bool {
        if self.player(from).is_none() || (from != to && self.player(to).is_some()) {
            return false;
        }
        self.players.iter_mut().filter(|player| player.number == from).for_each(|player| player.number = to);
        self.redirect_player(from, Some(to));
        true
    }

    /// Removes a tactic. The strategies that named it become drafts.
    pub fn remove_tactic(&mut self, name: &str) {
        if let Some(index) = self.tactic_index(name) {
            self.tactics.remove(index);
            self.redirect_tactic(name, None);
        }
    }

    /// Renames a tactic, in every strategy too. Does nothing, and returns false, if there is no
    /// such tactic or another has the new name.
    pub fn rename_tactic(&mut self, from: &str, to: &str) -> bool {
        let Some(index) = self.tactic_index(from) else { return false };
        if self.tactic_index(to).is_some_and(|other| other != index) {
            return false;
        }
        self.tactics[index].name = to.to_owned();
        self.redirect_tactic(from, Some(to));
        true
    }

    fn redirect_player(&mut self, from: u8, to: Option<u8>) {
        self.tactics.iter_mut().for_each(|tactic| tactic.redirect(from, to));
        for switch in self.strategies.iter_mut().flat_map(|strategy| &mut strategy.switches) {
            switch.order.renumber(|number| if number == from { to } else { Some(number) });
        }
    }

    fn redirect_tactic(&mut self, from: &str, to: Option<&str>) {
        let key = name_key(from);
        for name in self.strategies.iter_mut().flat_map(Strategy::tactics_mut) {
            if name.as_deref().is_some_and(|name| name_key(name) == key) {
                *name = to.map(str::to_owned);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::club::testing::plain_team;
    use crate::club::{GoalDifference, Order, Switch, TeamSheet};

    #[test]
    fn deleting_a_picked_player_leaves_a_draft_that_cannot_play() {
        let mut team = plain_team("Reds");
        team.remove_player(1);
        assert_eq!(team.errors(), []);
        assert_eq!((team.tactics[0].positions.len(), team.tactics[0].goalkeeper), (10, None));
        assert!(TeamSheet::new(&team, None).is_err());
    }

    #[test]
    fn deleting_a_tactic_leaves_its_strategy_as_a_draft() {
        let mut team = plain_team("Reds");
        team.remove_tactic("4-4-2");
        assert_eq!(team.errors(), []);
        assert_eq!(team.strategies[0].start, None);
    }

    #[test]
    fn a_new_number_or_name_is_followed_everywhere() {
        let mut team = plain_team("Reds");
        let order = |off| Order::Substitution { off: Some(off), on: Some(12) };
        team.strategies[0].switches.push(Switch::new(60, GoalDifference::Any, order(1)));
        assert!(team.renumber_player(1, 31) && team.rename_tactic("4-4-2", "Flat"));
        assert_eq!(team.problems(), []);
        assert_eq!(team.tactics[0].goalkeeper, Some(31));
        assert_eq!(team.strategies[0].switches[0].order, order(31));
        assert_eq!(team.strategies[0].start.as_deref(), Some("Flat"));
        assert!(!team.renumber_player(2, 3) && !team.rename_tactic("4-4-2", "Any"));
    }
}
