//! The formation that a squad fills best.

use std::cmp::Reverse;

use crate::club::{Formation, Player, Tactic};

/// How many times as much it counts that a player is one out of position, and that he has one point more. The
/// roles of two formations need different attributes, so those cannot be compared.
const OUT_OF_POSITION: i32 = 2;
const POINT: i32 = 1;

/// `None` if the squad has fewer than eleven.
pub(super) fn pick(squad: &[Player]) -> Option<Tactic> {
    squad.get(..Tactic::PLAYERS)?;
    let tactics = Formation::ALL.map(|formation| formation.line_up(formation.name.to_owned(), squad));
    tactics.into_iter().min_by_key(|tactic| Reverse(score(tactic, squad)))
}

fn score(tactic: &Tactic, squad: &[Player]) -> i32 {
    let of_player = |player: &Player| {
        let place = tactic.position_of(player.number)?.in_metres();
        let out_of_position = player.out_of_position(place, tactic.goalkeeper == Some(player.number));
        Some(POINT * player.attributes.total() as i32 - OUT_OF_POSITION * i32::from(out_of_position))
    };
    squad.iter().filter_map(of_player).sum()
}
