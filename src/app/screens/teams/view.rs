//! Which form is open, and what is selected in it.

use touchline_text::t;

use super::confirmation::Confirmation;
use super::draft::TeamDraft;
use super::sorting::Sorting;
use super::tactics;
use crate::club::{Field, PlayerField, StrategyField, Team};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Club,
    Players,
    Tactics,
    Strategies,
}

impl Form {
    pub fn all() -> [(Self, &'static str); 4] {
        [
            (Self::Club, t!("teams-club")),
            (Self::Players, t!("players")),
            (Self::Tactics, t!("teams-tactics")),
            (Self::Strategies, t!("teams-strategies")),
        ]
    }
}

/// The numbers are indices into the open team's lists.
#[derive(Default)]
pub struct View {
    pub form: Form,
    pub player: usize,
    pub tactic: usize,
    /// Among the selected tactic's positions.
    pub position: usize,
    pub strategy: usize,
    /// The one of its switches that is being edited.
    pub switch: Option<usize>,
    pub showing_traits: bool,
    pub sorting: Sorting,
    pub tactics: tactics::State,
    pub warnings: super::switches::Warnings,
    pub confirmation: Option<Confirmation>,
    pub scroll_to_team: bool,
    pub scroll_to_player: bool,
    pub scroll_to_switch: bool,
}

impl View {
    /// After a deletion, selects the nearest that is left.
    pub fn keep_within(&mut self, team: &Team) {
        let within = |index: usize, count: usize| index.min(count.saturating_sub(1));
        self.player = within(self.player, team.players.len());
        self.tactic = within(self.tactic, team.tactics.len());
        self.strategy = within(self.strategy, team.strategies.len());
        self.position = within(self.position, team.tactics.get(self.tactic).map_or(0, |tactic| tactic.positions.len()));
    }

    /// Opens the form, and the item in it, in which the two first differ.
    pub fn reveal_change(&mut self, before: &Team, after: &Team) {
        fn difference<T: PartialEq>(before: &[T], after: &[T]) -> Option<usize> {
            (0..before.len().max(after.len())).find(|&index| before.get(index) != after.get(index))
        }
        if let Some(index) = difference(&before.players, &after.players) {
            (self.form, self.player, self.scroll_to_player) = (Form::Players, index, true);
        } else if let Some(index) = difference(&before.tactics, &after.tactics) {
            (self.form, self.tactic) = (Form::Tactics, index);
            if let Some((before, after)) = before.tactics.get(index).zip(after.tactics.get(index)) {
                self.tactics.reveal_change(before, after);
            }
        } else if let Some(index) = difference(&before.strategies, &after.strategies) {
            (self.form, self.strategy) = (Form::Strategies, index);
        } else {
            self.form = Form::Club;
        }
    }

    /// Opens the form that holds whatever keeps the team from being saved.
    pub fn reveal_obstacle(&mut self, draft: &mut TeamDraft) {
        let field = draft.obstacle().and_then(|obstacle| obstacle.field);
        draft.focus = field;
        match field {
            Some(Field::Player(index, part)) => {
                (self.form, self.player, self.scroll_to_player) = (Form::Players, index, true);
                self.showing_traits = matches!(part, PlayerField::Trait(_));
            }
            Some(Field::Tactic(index, field)) => {
                (self.form, self.tactic) = (Form::Tactics, index);
                self.position = self.tactics.reveal(field).unwrap_or(self.position);
            }
            Some(Field::Strategy(index, part)) => {
                (self.form, self.strategy) = (Form::Strategies, index);
                self.switch = if let StrategyField::Switch(place, _) = part { Some(place) } else { None };
            }
            None if draft.store_failed() => {}
            _ => self.form = Form::Club,
        }
    }
}
