//! Picking the players of a substitution that a switch leaves to the coach.

use super::{Coach, Window};
use crate::club::{Off, On, Role};
use crate::engine::lineup::{ELEVEN, Lineup};
use crate::engine::maths::min_by_cost;

/// His side as the coach sees it.
pub struct Squad<'a> {
    pub lineup: &'a Lineup,
    pub ratings: [f32; ELEVEN],
}

impl Coach {
    pub fn goes_by_ratings(&self) -> bool {
        self.sheet
            .strategy()
            .switches
            .iter()
            .any(|switch| matches!(switch.order.players(), Some((Some(Off::Worst), _))))
    }

    /// The shirts that go off and come on; `None` if a rule finds nobody.
    pub(super) fn choose(&self, off: Off, on: On, &Squad { lineup, ratings }: &Squad) -> Option<(u8, u8)> {
        let (men, is_called) = (&lineup.men, |number| self.called.iter().any(|it| [it.off, it.on].contains(&number)));
        let starters = lineup.outfield().filter(|&index| men[index].came_on == 0 && !is_called(men[index].number));
        let pick = |cost: &dyn Fn(usize) -> f32| min_by_cost(starters.clone(), cost).map(|index| men[index].number);
        let off = match off {
            Off::Shirt(number) => number,
            // Of those who are as tired, the one with the most running to do.
            Off::MostTired => pick(&|index| men[index].now.stamina - 0.1 * men[index].orders.runs)?,
            Off::Booked => pick(&|index| if men[index].booked { men[index].base.x } else { f32::INFINITY })?,
            Off::Worst => pick(&|index| ratings[index])?,
        };
        if let On::Shirt(on) = on {
            return Some((off, on));
        }
        let (man, any_time) =
            (&men[lineup.find(off).filter(|_| !is_called(off))?], Window { stoppage: None, clock: 0 });
        let reserves = self.sheet.team().players.iter().filter(|player| {
            player.is_a_keeper() == (man.role == Role::Goalkeeper)
                && !is_called(player.number)
                && self.substitutions.obstacle(lineup, player.number, any_time).is_none()
        });
        let role = man.player_role?;
        Some((off, min_by_cost(reserves, |player| -player.suitability(role, man.base) as f32)?.number))
    }
}
