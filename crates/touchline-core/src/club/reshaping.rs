//! Changing a whole tactic at a stroke: its eleven, its formation, its sides.

use super::line_up::suitability;
use super::{Formation, Player, Position, Pressing, Role, Tactic};

/// How far an attacking side's defenders and midfielders step up, in a tactic's units.
const STEP_UP: i16 = 90;
/// The `y` at which two of its midfielders join the forwards.
const UP_FRONT: i16 = -340;

#[doc(hidden)]
impl Tactic {
    /// Keeps the places, and fills them from the squad so that no exchange of two players would suit better.
    pub fn pick_the_best(&mut self, squad: &[Player]) {
        self.pick_the_best_by(squad, |player, role, place| suitability(player, role, place.is_wide()));
    }

    /// The same, by another measure of a player in a role and a place, which still names whoever had it.
    pub fn pick_the_best_by(&mut self, squad: &[Player], worth: impl Fn(&Player, Role, Position) -> i32) {
        squad.iter().for_each(|player| self.pick(player));
        let keeper = self.positions.iter().position(|position| Some(position.player) == self.goalkeeper);
        let keeper = keeper.or_else(|| (0..self.positions.len()).max_by_key(|&place| self.positions[place].y));
        // Those who are picked, in the order of their places, and then the bench.
        let mut order: Vec<&Player> = squad.iter().collect();
        order.sort_by_key(|player| {
            self.positions.iter().position(|at| at.player == player.number).unwrap_or(usize::MAX)
        });
        let fit = |player: &Player, place: usize| {
            let role =
                |position: &Position| if Some(place) == keeper { Role::Goalkeeper } else { position.outfield_role() };
            self.positions.get(place).map_or(0, |position| worth(player, role(position), *position))
        };
        let pairs = || (0..self.positions.len()).flat_map(|one| (one + 1..squad.len()).map(move |other| (one, other)));
        while let Some((one, other)) = pairs().find(|&(one, other)| {
            fit(order[one], other) + fit(order[other], one) > fit(order[one], one) + fit(order[other], other)
        }) {
            order.swap(one, other);
        }
        self.positions.iter_mut().zip(order).for_each(|(position, player)| position.player = player.number);
        self.goalkeeper = keeper.map(|place| self.positions[place].player);
    }

    /// Puts the same players in another formation.
    pub fn reshape(&mut self, formation: Formation, squad: &[Player]) {
        let picked: Vec<_> = squad.iter().filter(|player| self.position_of(player.number).is_some()).cloned().collect();
        let mut shaped = formation.line_up(String::new(), &picked);
        shaped.pick_the_best(&picked);
        if let Some((best, chosen)) = shaped.goalkeeper.zip(self.goalkeeper) {
            shaped.swap(best, chosen);
        }
        (self.positions, self.goalkeeper) = (shaped.positions, shaped.goalkeeper);
    }

    /// Two who are picked change places, and the gloves stay with the place.
    pub fn swap(&mut self, one: u8, other: u8) {
        let numbers = self.positions.iter_mut().map(|position| &mut position.player).chain(&mut self.goalkeeper);
        numbers
            .filter(|number| [one, other].contains(number))
            .for_each(|number| *number = if *number == one { other } else { one });
    }

    /// The same men press high and stand higher, with two more up front.
    pub fn go_attacking(&mut self) {
        let keeper = self.goalkeeper;
        let is_behind = |place: &&mut Position| Some(place.player) != keeper && place.outfield_role() != Role::Forward;
        let mut behind: Vec<_> = self.positions.iter_mut().filter(is_behind).collect();
        behind.sort_by_key(|place| place.y);
        for (rank, place) in behind.into_iter().enumerate() {
            place.y = if rank < 2 { UP_FRONT } else { place.y - STEP_UP };
        }
        self.pressing = Pressing::High;
    }

    pub fn mirror(&mut self) {
        self.positions.iter_mut().for_each(|position| position.x = position.x.saturating_neg());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Attributes;
    use crate::club::testing::plain_team;

    #[test]
    fn the_best_eleven_undoes_a_muddle_and_finds_a_star_on_the_bench() {
        let mut team = plain_team("Reds");
        team.players.push(Player::new(77, "Star", Attributes::new([10, 0, 10, 0, 0, 10, 0])));
        let tactic = &mut team.tactics[0];
        tactic.swap(1, 9);
        tactic.swap(4, 10);
        tactic.replace(6, None);
        assert_eq!(tactic.goalkeeper, Some(9));
        tactic.pick_the_best(&team.players);
        assert_eq!(
            [1, 4, 77].map(|number| tactic.role_of(number)),
            [Role::Goalkeeper, Role::Defender, Role::Forward].map(Some)
        );
        assert_eq!(team.problems(), []);
    }

    #[test]
    fn another_formation_keeps_the_eleven_and_the_chosen_keeper() {
        let mut team = plain_team("Reds");
        let tactic = &mut team.tactics[0];
        tactic.swap(1, 9);
        tactic.reshape(Formation::ALL[4], &team.players);
        let forwards = (1..=11).filter(|&number| tactic.role_of(number).unwrap() == Role::Forward);
        assert_eq!((forwards.count(), tactic.goalkeeper, tactic.position_of(9).unwrap().y), (3, Some(9), 640));
    }
}
