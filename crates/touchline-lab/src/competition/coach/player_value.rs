//! What a coach takes a player to be worth.

use std::ops::Range;

use crate::club::{Player, Position, Role};

/// With added time.
pub const MATCH_MINUTES: u32 = 95;

/// The per cent of his worth that a player loses for being one out of position.
const OUT_OF_POSITION: i32 = 2;

/// Over these minutes of his time on the pitch, in units that mean nothing outside a comparison.
pub fn over(player: &Player, role: Role, minutes: Range<u32>) -> i32 {
    // Speed, control, tackling, passing, shooting and goalkeeping. Across a side they are in proportion to what
    // `touchline balance attributes` finds a point of each to be worth; the split between roles is judgement.
    let weights = match role {
        Role::Goalkeeper => [0.0, 0.0, 0.0, 5.0, 0.0, 60.0],
        Role::Defender => [20.0, 4.0, 12.0, 10.0, 1.0, 0.0],
        Role::Midfielder => [20.0, 7.0, 5.0, 15.0, 5.0, 0.0],
        Role::Forward => [20.0, 10.0, 1.0, 8.0, 18.0, 0.0],
    };
    let in_minute = |minute| {
        let now = player.attributes.after_minutes(minute);
        let values = [now.speed, now.control, now.tackling, now.passing, now.shooting, now.goalkeeping];
        values.into_iter().zip(weights).map(|(value, weight): (f32, f32)| value * weight).sum::<f32>() as i32
    };
    minutes.map(in_minute).sum()
}

pub fn for_a_match(player: &Player, role: Role) -> i32 {
    over(player, role, 0..MATCH_MINUTES)
}

/// What is left of a `worth` when he plays at this place.
pub fn at_place(worth: i32, player: &Player, role: Role, place: Position) -> i32 {
    worth * (100 - OUT_OF_POSITION * i32::from(player.out_of_position(place.in_metres(), role == Role::Goalkeeper)))
        / 100
}
