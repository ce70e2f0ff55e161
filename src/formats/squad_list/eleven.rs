//! The best eleven, each in the position that the list gives him.

use std::cmp::Reverse;

use super::position::{Flank, ListedPosition};
use crate::club::{Attribute, Formation, Player, Role, Tactic};

// A stated position outweighs any ability, and a stated flank outweighs a few points.
const OWN_ROLE: i32 = 1_000;
const IN_OR_OUT_OF_GOAL: i32 = 10_000;
const OWN_FLANK: i32 = 12;

/// The formation that the squad fills best, or `None` if it has fewer than eleven.
pub(super) fn pick(squad: &[Player], positions: &[ListedPosition]) -> Option<Tactic> {
    let any_eleven = squad.get(..Tactic::PLAYERS)?;
    let filled = Formation::ALL
        .map(|formation| refill(formation.line_up(formation.name.to_owned(), any_eleven), squad, positions));
    filled.into_iter().min_by_key(|&(_, score)| Reverse(score)).map(|(tactic, _)| tactic)
}

/// Gives out a tactic's places anew, the best matches first, and sums their score.
fn refill(mut tactic: Tactic, squad: &[Player], positions: &[ListedPosition]) -> (Tactic, i32) {
    let roles: Vec<_> = tactic.positions.iter().filter_map(|position| tactic.role_of(position.player)).collect();
    let mut matches = Vec::new();
    for (place, (position, &role)) in tactic.positions.iter().zip(&roles).enumerate() {
        let flank = position.is_wide().then_some(if position.x < 0 { Flank::Left } else { Flank::Right });
        let scores =
            squad.iter().zip(positions).map(|(player, &listed)| score(player, listed, ListedPosition { role, flank }));
        matches.extend(scores.enumerate().map(|(player, score)| (Reverse(score), player, place)));
    }
    matches.sort_unstable();
    let (mut is_picked, mut is_filled, mut total) = (vec![false; squad.len()], vec![false; roles.len()], 0);
    for (Reverse(score), player, place) in matches {
        if !is_picked[player] && !is_filled[place] {
            (is_picked[player], is_filled[place], total) = (true, true, total + score);
            tactic.positions[place].player = squad[player].number;
            if roles[place] == Role::Goalkeeper {
                tactic.goalkeeper = Some(squad[player].number);
            }
        }
    }
    (tactic, total)
}

fn score(player: &Player, stated: ListedPosition, place: ListedPosition) -> i32 {
    let role = match (stated.role, place.role) {
        (stated, place) if stated == place => OWN_ROLE,
        (Role::Goalkeeper, _) | (_, Role::Goalkeeper) => -IN_OR_OUT_OF_GOAL,
        (Role::Midfielder, _) | (_, Role::Midfielder) => 0,
        _ => -OWN_ROLE,
    };
    let flank = match (stated.flank, place.flank) {
        (stated, place) if stated == place => OWN_FLANK,
        (Some(_), Some(_)) => -OWN_FLANK,
        _ => 0,
    };
    let skill = match place.role {
        Role::Goalkeeper => Attribute::Goalkeeping,
        Role::Defender => Attribute::Tackling,
        Role::Midfielder => Attribute::Passing,
        Role::Forward => Attribute::Shooting,
    };
    role + flank + 2 * player.attributes.total() as i32 + i32::from(player.attributes[skill])
}
