//! A round robin's fixtures. Stored leagues are resumed by them, so they must never change.

use super::{Pairing, Slot};

pub(super) const MOST_TEAMS: usize = 40;

/// For every pair to meet once. With an odd number, one team rests in each.
pub(super) fn rounds(teams: usize) -> usize {
    teams.next_multiple_of(2).saturating_sub(1)
}

/// The circle method: all but one stand in a ring and meet across it, and the ring turns each round. Later
/// rounds repeat the first ones at the other ground.
pub(super) fn pairings(teams: usize, round: usize) -> Vec<Pairing> {
    let ring = rounds(teams);
    let (turn, is_return) = (round % ring, round >= ring);
    let pair = |reach: usize| {
        let across = if reach == 0 { ring } else { (turn + ring - reach) % ring };
        let (pair, alternation) = ([(turn + reach) % ring, across], if reach == 0 { turn } else { reach });
        if alternation.is_multiple_of(2) == is_return { [pair[1], pair[0]] } else { pair }
    };
    let pairs = (0..=ring / 2).map(pair).filter(|pair| pair.iter().all(|&team| team < teams));
    pairs.enumerate().map(|(nth, teams)| Pairing { slot: Slot { round, nth }, teams }).collect()
}
