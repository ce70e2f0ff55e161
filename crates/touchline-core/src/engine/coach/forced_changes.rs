//! Replacing a player who cannot go on.

use std::cmp::Reverse;

use super::{Coach, Window};
use crate::club::Role;
use crate::engine::lineup::{FieldedPlayer, Lineup};

impl Coach {
    /// Leaves on the pitch those whom a waiting order takes off, and those for whom nobody can come on.
    pub(super) fn replace_the_injured(&mut self, lineup: &mut Lineup, window: Window) {
        for index in lineup.playing() {
            let man = lineup.men[index];
            if man.must_leave()
                && !self.is_ordered_off(man.number)
                && let Some(on) = self.reserve_for(&man, lineup, window)
                && self.substitute(lineup, index, on, window)
            {
                self.stand_ins.push((man.number, on));
            }
        }
    }

    fn is_ordered_off(&self, number: u8) -> bool {
        let leaves_him_out = |index: usize| {
            let tactic = &self.sheet.team().tactics[index];
            tactic.positions.iter().all(|position| self.holder_of(position.player, tactic) != number)
        };
        self.called.iter().any(|pending| pending.off == number) || self.tactic.pending.is_some_and(leaves_him_out)
    }

    /// Keeper for keeper, and one whom no waiting order names, if there is a choice: anybody is better than nobody.
    fn reserve_for(&self, man: &FieldedPlayer, lineup: &Lineup, window: Window) -> Option<u8> {
        let squad = self.sheet.team().players.iter();
        let reserves = squad.filter(|player| self.substitutions.obstacle(lineup, player.number, window).is_none());
        let best = reserves.min_by_key(|player| {
            (
                player.is_a_keeper() != (man.role == Role::Goalkeeper),
                self.called.iter().any(|pending| pending.on == player.number),
                Reverse(man.player_role.map(|role| player.suitability(role, man.base))),
            )
        });
        best.map(|player| player.number)
    }
}
