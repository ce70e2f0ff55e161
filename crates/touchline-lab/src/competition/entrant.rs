//! A team in a competition, which may be edited between rounds.

use serde::{Deserialize, Serialize};

use super::Coach;
use crate::club::{Player, Team};

#[derive(Clone, Debug, PartialEq)]
pub struct Entrant {
    /// As it was last seen.
    pub team: Team,
    pub coach: Coach,
    /// The one that the user has chosen; `None` for the first.
    pub strategy: Option<String>,
    /// Everybody who has been in the squad. Results name a player by his place here, which never changes.
    pub roll: Vec<Member>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub name: String,
    /// `None` once he has left.
    pub number: Option<u8>,
}

/// The signs that two players are one, the surest first.
const LIKENESSES: [fn(&Player, &Player) -> bool; 3] = [
    |was, is| was.name == is.name && was.number == is.number,
    |was, is| was.name == is.name,
    |was, is| was.number == is.number && was.attributes == is.attributes,
];

impl Entrant {
    pub fn new(team: Team, coach: Coach) -> Self {
        let mut entrant = Self { team: Team::default(), coach, strategy: None, roll: Vec::new() };
        entrant.follow(team);
        entrant
    }

    /// Takes the team as it is now. A player keeps his goals and his cards under a new number or a new name.
    pub fn follow(&mut self, team: Team) {
        let old = std::mem::replace(&mut self.team, team);
        let mut missing: Vec<_> = self.roll.iter_mut().map(|member| old.player(member.number.take()?)).collect();
        let mut strangers: Vec<_> = self.team.players.iter().collect();
        for is_he in LIKENESSES {
            strangers.retain(|player| {
                let Some(id) = missing.iter().position(|was| was.is_some_and(|was| is_he(was, player))) else {
                    return true;
                };
                (missing[id], self.roll[id]) = (None, Member::of(player));
                false
            });
        }
        for player in strangers {
            // Deleting a player and bringing him back wipes out no ban.
            match self.roll.iter_mut().find(|member| member.number.is_none() && member.name == player.name) {
                Some(member) => *member = Member::of(player),
                None => self.roll.push(Member::of(player)),
            }
        }
    }

    /// The place on the roll of whoever wears this shirt.
    pub(super) fn member(&self, number: u8) -> Option<usize> {
        self.roll.iter().position(|member| member.number == Some(number))
    }
}

impl Member {
    fn of(player: &Player) -> Self {
        Self { name: player.name.clone(), number: Some(player.number) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::club::Attributes;
    use crate::club::testing::plain_team;

    #[test]
    fn a_player_is_known_under_a_new_name_or_number_but_a_newcomer_in_his_shirt_is_not_he() {
        let mut team = plain_team("Reds");
        let mut entrant = Entrant::new(team.clone(), Coach::Easy);
        let before = [9, 4, 7].map(|number| entrant.member(number));
        team.renumber_player(9, 40);
        team.players[3].name = "Renamed".to_owned();
        team.players[6] = Player::new(7, "Newcomer", Attributes::new([4; 7]));
        entrant.follow(team);
        assert_eq!([40, 4, 7].map(|number| entrant.member(number)), [before[0], before[1], Some(18)]);
        assert_eq!(entrant.roll[6], Member { name: "Reds 7".to_owned(), number: None });
        entrant.follow(plain_team("Reds"));
        assert_eq!([9, 4, 7].map(|number| entrant.member(number)), before);
    }
}
