//! Who suits which place in a formation.

use std::cmp::Reverse;

use super::formation::IN_GOAL;
use super::{Attribute, Formation, Movement, Player, PlayerRole, Position, Role, Tactic};

/// The least goalkeeping at which a player is taken for a keeper.
const NATURAL_KEEPER: u8 = 5;

#[doc(hidden)]
impl Player {
    pub fn is_a_keeper(&self) -> bool {
        self.attributes[Attribute::Goalkeeping] >= NATURAL_KEEPER
    }
}

impl Formation {
    /// A tactic with the best-suited player in each place; a draft if the squad is short.
    pub fn line_up(self, name: String, squad: &[Player]) -> Tactic {
        let mut free: Vec<&Player> = squad.iter().collect();
        let mut take_best = |role, place: Position| {
            let best = (0..free.len()).min_by_key(|&index| Reverse(suitability(free[index], role)))?;
            Some(Position { player: free.remove(best).number, ..place })
        };
        let vacant = |(x, y)| Position { player: 0, x, y };
        let keeper = take_best(PlayerRole::Keeper, vacant(IN_GOAL));
        // Specialists are the hardest to replace, so their places are filled first.
        let mut places = self.outfield.map(vacant);
        places.sort_by_key(|place| (place.outfield_role() == Role::Midfielder, place.is_wide()));
        let mut positions: Vec<_> =
            places.into_iter().filter_map(|place| take_best(PlayerRole::plainest(place), place)).collect();
        positions.extend(keeper);
        positions.sort_by_key(|position| Reverse(position.y));
        let mut tactic = Tactic::new(name, keeper.map(|keeper| keeper.player), positions);
        self.push_up(&mut tactic);
        tactic
    }

    fn nearest_to(positions: &[Position]) -> Self {
        let misfit = |formation: &Self| -> i64 {
            let gap = |position| formation.outfield.iter().map(|&place| gap_squared(position, place)).min();
            positions.iter().filter_map(gap).sum()
        };
        Self::ALL.into_iter().min_by_key(misfit).unwrap_or(Self::ALL[0])
    }
}

#[doc(hidden)]
impl Tactic {
    /// Puts a player in the gap that the others leave. Does nothing if he is picked or eleven are.
    pub fn pick(&mut self, player: &Player) {
        if self.positions.len() >= Self::PLAYERS || self.position_of(player.number).is_some() {
            return;
        }
        let last_place = self.positions.len() + 1 == Self::PLAYERS;
        let (x, y) = if self.goalkeeper.is_none() && (last_place || player.is_a_keeper()) {
            self.put_in_goal(Some(player.number));
            IN_GOAL
        } else {
            let outfield: Vec<_> =
                self.positions.iter().copied().filter(|other| Some(other.player) != self.goalkeeper).collect();
            let room = |&place: &(i16, i16)| outfield.iter().map(|other| gap_squared(other, place)).min();
            Formation::nearest_to(&outfield).outfield.into_iter().max_by_key(room).unwrap_or_default()
        };
        self.positions.push(Position { player: player.number, x, y });
    }

    /// Gives one player's place and duties to another, who is not picked; or, with `None`, to nobody.
    pub fn replace(&mut self, out: u8, newcomer: Option<u8>) {
        self.redirect(out, newcomer);
    }
}

fn gap_squared(position: &Position, (x, y): (i16, i16)) -> i64 {
    (i64::from(position.x) - i64::from(x)).pow(2) + (i64::from(position.y) - i64::from(y)).pow(2)
}

/// How well a player suits a role. Outfield, goalkeeping counts against: a reserve keeper comes last.
pub(crate) fn suitability(player: &Player, role: PlayerRole) -> i32 {
    let definition = role.definition();
    let rating = |(attribute, need): (Attribute, i32)| need * i32::from(player.attributes[attribute]);
    let aerial = i32::from(player.traits.height) / 2 + i32::from(player.traits.heading);
    Attribute::ALL.into_iter().zip(definition.needs).map(rating).sum::<i32>()
        + if definition.movements.contains(&Movement::HoldUp) { aerial } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::plain_team;

    #[test]
    fn every_formation_gives_a_complete_tactic_with_specialists_in_their_places() {
        let mut team = plain_team("Reds");
        for formation in Formation::ALL {
            team.tactics[0] = formation.line_up("4-4-2".to_owned(), &team.players);
            assert_eq!(team.problems(), [], "{}", formation.name);
            assert_eq!(
                formation.outfield.iter().map(|place| place.0).sum::<i16>(),
                0,
                "{} is lopsided",
                formation.name
            );
            let roles = [1, 2, 9, 12].map(|number| team.tactics[0].role_of(number));
            assert_eq!(roles, [Some(Role::Goalkeeper), Some(Role::Defender), Some(Role::Forward), None]);
        }
    }

    #[test]
    fn a_newcomer_fills_the_gap_that_was_left() {
        let team = plain_team("Reds");
        for formation in Formation::ALL {
            let whole = formation.line_up(String::new(), &team.players);
            for left in &whole.positions {
                let mut tactic = whole.clone();
                tactic.replace(left.player, None);
                tactic.pick(team.player(left.player).unwrap());
                assert_eq!((tactic.position_of(left.player), tactic.goalkeeper), (Some(*left), whole.goalkeeper));
            }
        }
    }
}
