//! Who suits which place in a formation.

use std::cmp::Reverse;

use glam::Vec2;
use pathfinding::kuhn_munkres::kuhn_munkres;
use pathfinding::matrix::Matrix;

use super::formation::IN_GOAL;
use super::{Attribute, Foot, Formation, Movement, Player, PlayerRole, PlayingPosition, Position, Role, Tactic};

/// The least goalkeeping at which a player with no positions of his own is taken for a keeper.
const NATURAL_KEEPER: u8 = 5;
/// What it counts that a player has a point that his role needs, and that he is one out of position. Against these
/// each of his points counts 1, as do a forward's points of shooting, and standing on the flank of his better foot.
const NEEDED_POINT: i32 = 2;
const OUT_OF_POSITION: i32 = 9;

#[doc(hidden)]
impl Player {
    pub fn is_a_keeper(&self) -> bool {
        let keeps_goal_well = self.attributes[Attribute::Goalkeeping] >= NATURAL_KEEPER;
        self.plays.first().map_or(keeps_goal_well, |&best| best == PlayingPosition::Goalkeeper)
    }

    /// How well he suits a role at a place, in metres with his team attacking +x. Outfield, goalkeeping counts
    /// against him, so that a reserve keeper comes last.
    pub fn suitability(&self, role: PlayerRole, place: Vec2) -> i32 {
        let definition = role.definition();
        let rating = |(attribute, need): (Attribute, i32)| need * i32::from(self.attributes[attribute]);
        let aerial = i32::from(self.traits.height) / 2 + i32::from(self.traits.heading);
        let needed = Attribute::ALL.into_iter().zip(definition.needs).map(rating).sum::<i32>()
            + if definition.movements.contains(&Movement::HoldUp) { aerial } else { 0 };
        let other_foot = if place.y > 0.0 { Foot::Right } else { Foot::Left };
        let has_his_flank = place.y.abs() > Position::WIDE && self.traits.foot != other_foot;
        // A winger is one role, in midfield or up front.
        let is_up_front = -place.x / Position::METRES_PER_Y <= f32::from(Position::FORWARDS);
        let finishing = if is_up_front { self.attributes[Attribute::Shooting] } else { 0 };
        i32::from(finishing) + NEEDED_POINT * needed + self.attributes.total() as i32 + i32::from(has_his_flank)
            - OUT_OF_POSITION * i32::from(self.out_of_position(place, role.is_a_keepers()))
    }
}

/// For each place in turn, as far as the players go round, the index of a player; so that the sum of `worth`, which
/// takes a place and a player, is greatest. Of players who are worth the same, the earlier is picked.
pub fn assign(places: usize, players: usize, worth: impl Fn(usize, usize) -> i64) -> Vec<usize> {
    let (places, all_ties) = (places.min(players), (places * players) as i64);
    if places == 0 {
        return Vec::new();
    }
    kuhn_munkres(&Matrix::from_fn(places, players, |(place, player)| worth(place, player) * all_ties - player as i64)).1
}

impl Formation {
    /// A tactic with the eleven who suit its places best; a draft if the squad is short.
    pub fn line_up(self, name: String, squad: &[Player]) -> Tactic {
        let vacant = |(x, y)| Position { player: 0, x, y };
        // A short squad fills the places that are the hardest to do without.
        let mut places = self.outfield.map(vacant);
        places.sort_by_key(|place| (place.outfield_role() == Role::Midfielder, place.is_wide()));
        let places = std::iter::once(vacant(IN_GOAL)).chain(places);
        let mut positions =
            Vec::from_iter(places.zip(squad).map(|(place, player)| Position { player: player.number, ..place }));
        positions.sort_by_key(|position| Reverse(position.y));
        let mut tactic = Tactic::new(name, squad.first().map(|keeper| keeper.number), positions);
        tactic.pick_the_best(squad);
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::testing::plain_team;
    use crate::club::{Attributes, Keyword};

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
            let roles = [1, 2, 12].map(|number| team.tactics[0].role_of(number));
            assert_eq!(roles, [Some(Role::Goalkeeper), Some(Role::Defender), None]);
            let mut up_front = team.tactics[0].positions.iter().filter(|at| at.outfield_role() == Role::Forward);
            assert!(up_front.all(|at| [9, 10, 17, 18].contains(&at.player)), "{}", formation.name);
        }
    }

    /// Shirts from 1, all with the same attributes.
    fn squad(plays: &str) -> Vec<Player> {
        let player = |(number, plays): (u8, &str)| Player {
            plays: plays.split('/').map(|word| PlayingPosition::from_word(word).unwrap()).collect(),
            ..Player::new(number, plays, Role::Midfielder.typical_attributes())
        };
        (1..).zip(plays.split(' ')).map(player).collect()
    }

    #[test]
    fn everybody_plays_in_his_own_position_and_on_his_own_side() {
        // Picked one by one, the man who can play in two places would take the only centre-back's.
        let mut squad = squad("ST LW RW CM CM DM CB/LB CB CB RB GK ST");
        squad[2].attributes = Attributes::new([7, 7, 3, 8, 5, 0, 0]);
        let tactic = Formation::ALL[1].line_up(String::new(), &squad);
        let place = |number| tactic.position_of(number).map(|at| (at.x, at.y));
        assert_eq!(
            [2, 3, 6, 7, 10].map(place),
            [(-320, -310), (320, -310), (0, 190), (-335, 380), (335, 380)].map(Some)
        );
        assert_eq!((tactic.goalkeeper, place(12)), (Some(11), None));
    }

    #[test]
    fn the_best_eleven_has_its_ball_winner_in_the_holding_role_and_is_then_left_alone() {
        let mut team = plain_team("Reds");
        team.players.push(Player::new(40, "Winner", Attributes::new([4, 7, 4, 7, 8, 0, 0])));
        let mut tactic = Formation::ALL[1].line_up(String::new(), &team.players);
        assert_eq!(tactic.player_role(40), Some(PlayerRole::Holding));
        tactic.swap(2, 3);
        let chosen = tactic.clone();
        tactic.pick_the_best(&team.players);
        assert_eq!(tactic, chosen);
    }

    #[test]
    fn an_assignment_finds_what_no_exchange_of_two_would() {
        let worth = [[5, 6, 0], [0, 5, 6], [6, 0, 5]];
        assert_eq!(assign(3, 3, |place, player| worth[place][player]), [1, 2, 0]);
        assert_eq!(
            (assign(1, 3, |_, _| 1), assign(3, 1, |_, _| 1), assign(3, 0, |_, _| 1)),
            (vec![0], vec![0], vec![])
        );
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
