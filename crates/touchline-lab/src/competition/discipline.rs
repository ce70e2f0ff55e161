//! Who is suspended.

use std::collections::BTreeMap;

use super::{Absence, Competition, Kind};
use crate::engine::Card;

/// The matches missed for a second yellow card, and for a straight red.
const SECOND_YELLOW_BAN: u32 = 1;
const RED_BAN: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suspension {
    /// His place on his team's roll.
    pub member: usize,
    /// Still to miss.
    pub matches: u32,
    pub cause: Absence,
}

impl Kind {
    /// Each time that a player has this many more, he misses a match.
    fn cautions_to_a_ban(self) -> u32 {
        if self == Self::League { 5 } else { 3 }
    }
}

impl Competition {
    /// Those who must miss its next match.
    pub fn suspensions(&self, entrant: usize) -> Vec<Suspension> {
        let (mut bans, mut cautions) = (Vec::<Suspension>::new(), BTreeMap::<usize, u32>::new());
        for (result, side) in self.matches_of(entrant) {
            bans.iter_mut().for_each(|ban| ban.matches -= 1);
            bans.retain(|ban| ban.matches > 0);
            for his in &result.sides[side].players {
                let count = cautions.entry(his.member).or_default();
                *count += u32::from(his.cautioned);
                let one_too_many = his.cautioned && count.is_multiple_of(self.format.kind.cautions_to_a_ban());
                let (matches, cause) = match his.dismissal {
                    Some(Card::Red) => (RED_BAN + u32::from(one_too_many), Absence::RedCard),
                    Some(_) => (SECOND_YELLOW_BAN, Absence::SecondYellow),
                    None if one_too_many => (1, Absence::YellowCards(*count)),
                    None => continue,
                };
                bans.push(Suspension { member: his.member, matches, cause });
            }
        }
        bans
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::competition::result::Appearance;
    use crate::competition::testing::{LEAGUE, enter, result_of};
    use crate::engine::Side;

    /// Who is out after each of entrant 0's matches, in which its first member gets these cards.
    fn missed(cards: &[(bool, Option<Card>)]) -> Vec<u32> {
        let mut league = enter(LEAGUE, 12, 1);
        let round = |&(cautioned, dismissal)| {
            for pairing in league.due() {
                let mut result = result_of(pairing, [0, 0]);
                for side in Side::BOTH.into_iter().filter(|&side| pairing.teams[side] == 0) {
                    result.sides[side].players.push(Appearance { cautioned, dismissal, ..Appearance::default() });
                }
                league.results.insert(pairing.slot, result.into());
            }
            assert_eq!(league.suspensions(1), []);
            league.suspensions(0).iter().map(|ban| ban.matches).sum()
        };
        cards.iter().map(round).collect()
    }

    const CLEAN: (bool, Option<Card>) = (false, None);
    const BOOKED: (bool, Option<Card>) = (true, None);

    #[test]
    fn a_sending_off_costs_one_match_or_two() {
        assert_eq!(
            missed(&[(false, Some(Card::SecondYellow)), CLEAN, (false, Some(Card::Red)), CLEAN, CLEAN]),
            [1, 0, 2, 1, 0]
        );
    }

    #[test]
    fn every_fifth_caution_costs_one() {
        let five = [BOOKED, BOOKED, BOOKED, BOOKED, BOOKED, CLEAN];
        assert_eq!(missed(&[&five[..], &five[..5]].concat()), [0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 1]);
        assert_eq!(missed(&[BOOKED, BOOKED, BOOKED, BOOKED, (true, Some(Card::Red))]), [0, 0, 0, 0, 3]);
    }
}
