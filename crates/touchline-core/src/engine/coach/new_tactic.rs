//! Changing to a tactic that may name other players.

use super::short_handed::close_ranks;
use super::substitutions::why_he_left;
use super::{Coach, Window};
use crate::club::{Role, Tactic};
use crate::engine::instructions::TeamInstructions;
use crate::engine::lineup::{BasePlace, FieldedPlayer, Lineup};
use crate::engine::maths::min_by_cost;
use crate::engine::skip_cause::SubstitutionObstacle::{ForASentOffPlayer, ForAWithdrawnPlayer};
use crate::engine::{EventKind, SkipCause};

/// A place that nobody on the pitch has yet, and the shirt that the tactic wants in it.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Vacancy {
    place: BasePlace,
    wanted: Option<u8>,
}

impl Coach {
    /// Puts the tactic in force into effect.
    pub(super) fn change_tactic(&mut self, lineup: &mut Lineup, window: Window) {
        let tactic = self.sheet.team().tactics[self.tactic.in_force].clone();
        self.events.push(EventKind::TacticChange { team: self.side, tactic: tactic.name.clone() });
        let old = lineup.clone();
        let mut vacancies = Vec::new();
        let mut spare: Vec<usize> = lineup.playing().collect();
        for &position in &tactic.positions {
            let (place, wanted) = (BasePlace::new(&tactic, position), self.holder_of(position.player, &tactic));
            match lineup.find(wanted) {
                Some(index) => {
                    lineup.men[index].take_place(place);
                    spare.retain(|&other| other != index);
                }
                None => vacancies.push(Vacancy { place, wanted: Some(wanted) }),
            }
        }
        if let Some(goal) = vacancies.iter().position(|vacancy| vacancy.place.role == Role::Goalkeeper) {
            let (goal, keeper) = (vacancies.remove(goal), old.keeper);
            let can_come_on = goal.wanted.is_some_and(|on| self.substitutions.obstacle(lineup, on, window).is_none());
            let nearest = min_by_cost(spare.iter().copied(), |index| old.men[index].base.distance(goal.place.base));
            let index = nearest.filter(|_| can_come_on && !spare.contains(&keeper)).unwrap_or(keeper);
            if !spare.contains(&index) {
                // The man in goal has to stay there, so his place outfield is open instead.
                vacancies.push(Vacancy { place: lineup.men[index].place(), wanted: None });
            }
            spare.retain(|&other| other != index);
            self.fill(lineup, index, goal, window);
        }
        while let Some((index, nth)) = best_pair(&old, &spare, &vacancies) {
            spare.retain(|&other| other != index);
            self.fill(lineup, index, vacancies.remove(nth), window);
        }
        for vacancy in vacancies {
            if let Some(wanted) = vacancy.wanted {
                let had_a_red_card = old.men.iter().any(|man| !man.on_pitch && !man.must_leave());
                let no_place = if had_a_red_card { ForASentOffPlayer } else { ForAWithdrawnPlayer };
                let obstacle = unreplaced(&old, wanted).map_or(no_place, why_he_left);
                self.skip(SkipCause::CannotComeOn { name: self.name(wanted), number: wanted, obstacle });
            }
            close_ranks(lineup, vacancy.place);
        }
        lineup.orders = TeamInstructions::new(&tactic);
        lineup.settle();
        self.played = tactic;
    }

    /// The shirt that now has the place of `number`, unless the tactic has another use for him.
    pub(super) fn holder_of(&self, number: u8, tactic: &Tactic) -> u8 {
        let unpicked = self.stand_ins.iter().filter(|(_, on)| tactic.position_of(*on).is_none());
        unpicked.fold(number, |holder, &(off, on)| if holder == off { on } else { holder })
    }

    /// The man at `index` takes the place himself if the one who is wanted cannot come on for him.
    fn fill(&mut self, lineup: &mut Lineup, index: usize, vacancy: Vacancy, window: Window) {
        lineup.men[index].take_place(vacancy.place);
        if let Some(on) = vacancy.wanted {
            self.substitute(lineup, index, on, window);
        }
    }
}

/// The spare man and the vacancy whose base positions are nearest. The place of one who left unreplaced goes last.
fn best_pair(old: &Lineup, spare: &[usize], vacancies: &[Vacancy]) -> Option<(usize, usize)> {
    const LAST: f32 = 1000.0;
    let pairs = spare.iter().flat_map(|&index| (0..vacancies.len()).map(move |nth| (index, nth)));
    min_by_cost(pairs, |(index, nth)| {
        let Vacancy { place, wanted } = vacancies[nth];
        let forfeited = wanted.is_none_or(|wanted| unreplaced(old, wanted).is_some());
        old.men[index].base.distance(place.base) + if forfeited { LAST } else { 0.0 }
    })
}

fn unreplaced(lineup: &Lineup, number: u8) -> Option<&FieldedPlayer> {
    lineup.men.iter().find(|man| man.number == number && !man.on_pitch)
}
