//! The fixed first draw of each contest. These define the game: never tune them.

use crate::club::CurrentAttributes;
use crate::engine::clock::ticks;

/// For how many ticks the loser of a tackle cannot move or play the ball.
pub const FREEZE: u32 = ticks(0.6);
/// For how many ticks, at least, a keeper holds a ball that he has caught.
pub const KEEPERS_HOLD: u32 = ticks(2.0);

pub fn true_pass(passer: &CurrentAttributes) -> f32 {
    passer.passing / 10.0
}

pub fn true_shot(shooter: &CurrentAttributes) -> f32 {
    shooter.shooting / 10.0
}

pub fn save(keeper: &CurrentAttributes) -> f32 {
    keeper.goalkeeping / 10.0
}

pub fn tackle(tackler: &CurrentAttributes, carrier: &CurrentAttributes) -> f32 {
    let both = tackler.tackling + carrier.control;
    if both > 0.0 { tackler.tackling / both } else { 0.5 }
}
