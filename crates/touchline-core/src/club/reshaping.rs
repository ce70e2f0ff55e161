//! Changing a whole tactic at a stroke: its eleven, its formation, its sides.

use super::line_up::assign;
use super::{Focus, Formation, Player, PlayerRole, Position, Pressing, Role, Style, Tactic, TeamScale};

/// The `y` at which two of an attacking side's midfielders join the forwards, and its mentality.
const UP_FRONT: i16 = -340;
const ATTACKING: u8 = 8;
const HOLDING_ON: [(TeamScale, u8); 3] =
    [(TeamScale::Mentality, 3), (TeamScale::Compactness, 7), (TeamScale::TimeWasting, 6)];

#[doc(hidden)]
impl Tactic {
    /// Keeps the places, and fills them from the squad with the eleven who suit them best.
    pub fn pick_the_best(&mut self, squad: &[Player]) {
        squad.iter().for_each(|player| self.pick(player));
        let before = self.clone();
        self.pick_the_best_by(squad, |player, role, place| {
            let outfield = before.player_role(place.player).filter(|_| role != Role::Goalkeeper);
            player.suitability(outfield.unwrap_or(PlayerRole::Keeper), place.in_metres())
        });
    }

    /// The same, by another measure of a player in a role and a place, which still names whoever had it.
    pub fn pick_the_best_by(&mut self, squad: &[Player], worth: impl Fn(&Player, Role, Position) -> i32) {
        squad.iter().for_each(|player| self.pick(player));
        let keeper = self.positions.iter().position(|position| Some(position.player) == self.goalkeeper);
        let keeper = keeper.or_else(|| (0..self.positions.len()).max_by_key(|&place| self.positions[place].y));
        let fit = |place: usize, player: usize| {
            let (position, player) = (self.positions[place], &squad[player]);
            let role = if Some(place) == keeper { Role::Goalkeeper } else { position.outfield_role() };
            // Among equals, whoever is picked stays in the side, and in his place.
            let stays = [self.position_of(player.number).is_some(), position.player == player.number];
            i64::from(worth(player, role, position)) * (2 * Self::PLAYERS as i64 + 1)
                + stays.map(i64::from).iter().sum::<i64>()
        };
        let picked = assign(self.positions.len(), squad.len(), fit);
        self.give_places_to(&Vec::from_iter(picked.into_iter().map(|index| squad[index].number)));
        self.put_in_goal(keeper.and_then(|place| Some(self.positions.get(place)?.player)));
    }

    /// These shirts take the places in their order. Orders stay with the place, but takers and targets with the player.
    fn give_places_to(&mut self, shirts: &[u8]) {
        let before = self.clone();
        let changes = Vec::from_iter(before.positions.iter().map(|at| at.player).zip(shirts.iter().copied()));
        self.renumber(|number| changes.iter().find(|change| change.0 == number).map(|change| change.1));
        let (corner, free_kick) = (&mut self.orders.corner, &mut self.orders.free_kick);
        for (routine, was) in [corner, free_kick].into_iter().zip(before.set_pieces()) {
            let stays = |&target: &u8| changes.iter().any(|it| it.1 == target) && self.goalkeeper != Some(target);
            routine.target = was.target.filter(stays).or(routine.target);
        }
        self.takers = before.takers;
    }

    /// Puts the same players in another formation, with the plainest roles.
    pub fn reshape(&mut self, formation: Formation, squad: &[Player]) {
        let picked: Vec<_> = squad.iter().filter(|player| self.position_of(player.number).is_some()).cloned().collect();
        let mut shaped = formation.line_up(String::new(), &picked);
        if let Some((best, chosen)) = shaped.goalkeeper.zip(self.goalkeeper) {
            shaped.swap(best, chosen);
        }
        (self.positions, self.player_orders) = (shaped.positions, shaped.player_orders);
        self.put_in_goal(shaped.goalkeeper);
    }

    /// Hands the gloves to one who is picked, and drops the orders that no longer fit him or the last keeper.
    pub fn put_in_goal(&mut self, keeper: Option<u8>) {
        self.goalkeeper = keeper;
        for number in Vec::from_iter(self.player_orders.keys().copied()) {
            self.edit_orders(number, |his| {
                his.role.take_if(|role| role.is_a_keepers() != (keeper == Some(number)));
                his.mark.take_if(|_| keeper == Some(number));
            });
        }
        for routine in [&mut self.orders.corner, &mut self.orders.free_kick] {
            routine.target.take_if(|target| Some(*target) == keeper);
            routine.places.retain(|place| Some(place.player) != keeper);
        }
    }

    /// Two who are picked change places, and the gloves stay with the place.
    pub fn swap(&mut self, one: u8, other: u8) {
        let swapped = |number| {
            if number == one {
                other
            } else if number == other {
                one
            } else {
                number
            }
        };
        self.give_places_to(&Vec::from_iter(self.positions.iter().map(|position| swapped(position.player))));
    }

    /// The same men press high and attack, with two more up front.
    pub fn go_attacking(&mut self) {
        let outfield = self.positions.iter().filter(|place| Some(place.player) != self.goalkeeper);
        let mut behind: Vec<_> = outfield.filter(|place| place.outfield_role() != Role::Forward).copied().collect();
        behind.sort_by_key(|place| place.y);
        for place in behind.into_iter().take(2) {
            self.positions.iter_mut().filter(|at| **at == place).for_each(|at| at.y = UP_FRONT);
            self.player_orders.remove(&place.player);
        }
        self.press(Pressing::High);
        self.orders.scales.insert(TeamScale::Mentality, ATTACKING);
    }

    /// The same shape sits deep, takes few risks and slows the game.
    pub fn hold_on(&mut self) {
        self.press(Pressing::Low);
        self.orders.scales.extend(HOLDING_ON);
    }

    /// Sets the pressing, and drops the scales that would override it.
    pub fn press(&mut self, pressing: Pressing) {
        self.pressing = pressing;
        self.orders
            .scales
            .retain(|scale, _| !matches!(scale, TeamScale::Line | TeamScale::Engage | TeamScale::CounterPress));
    }

    /// Sets the style, and drops the scales that would override it.
    pub fn play(&mut self, style: Style) {
        self.style = style;
        self.orders
            .scales
            .retain(|scale, _| !matches!(scale, TeamScale::Width | TeamScale::Tempo | TeamScale::Directness));
    }

    /// Set pieces are left as they are, since each serves both sides.
    pub fn mirror(&mut self) {
        let with_ball = self.player_orders.values_mut().filter_map(|orders| orders.with_ball.as_mut());
        let across = self.positions.iter_mut().map(|at| &mut at.x).chain(with_ball.map(|at| &mut at.x));
        across.for_each(|x| *x = x.saturating_neg());
        self.orders.focus = match self.orders.focus {
            Focus::Left => Focus::Right,
            Focus::Right => Focus::Left,
            other => other,
        };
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
    fn orders_stay_with_the_place_and_a_target_with_the_player_while_he_is_picked() {
        let mut team = plain_team("Reds");
        let tactic = &mut team.tactics[0];
        tactic.edit_orders(9, |his| his.role = Some(PlayerRole::FalseNine));
        tactic.orders.corner.target = Some(9);
        tactic.swap(9, 10);
        let state =
            |tactic: &Tactic| (Vec::from_iter(tactic.player_orders.keys().copied()), tactic.orders.corner.target);
        assert_eq!(state(tactic), (vec![10], Some(9)));
        tactic.replace(9, Some(17));
        assert_eq!(state(tactic), (vec![10], Some(17)));
        team.renumber_player(10, 30);
        team.remove_player(17);
        assert_eq!((state(&team.tactics[0]), team.errors()), ((vec![30], None), vec![]));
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
