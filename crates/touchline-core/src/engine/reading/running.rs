//! How far a player gets in a given time.
//!
//! His velocity closes on the one that he strives for by a fixed share each second, so the places
//! that he can reach form a disc, carried along by his momentum (Fujimura and Sugihara's model).

use crate::engine::maths::{Float, greater};

/// The seconds in which he closes 63% of the gap to the velocity that he strives for.
pub const LAG: f32 = 1.2;
/// With this lag, the square roots below stay within a few percent of the exponential.
const ROOT_LAG: f32 = 1.15 * LAG;

/// From a standstill, he covers in `seconds` what he would in this many at full speed. For the
/// rest of the time he is, in effect, carried by the velocity that he had.
#[inline(always)]
pub fn at_full_speed<R: Float>(seconds: R) -> R {
    let seconds = greater(seconds, 0.0);
    (seconds * seconds + (ROOT_LAG * ROOT_LAG).into()).root() - ROOT_LAG.into()
}

/// The seconds to cover `distance` at up to `pace`, for one who already closes on it at `closing` m/s.
#[inline(always)]
pub fn time_to_cover<R: Float>(distance: R, pace: R, closing: R) -> R {
    let flying = greater(distance, 0.0) / pace;
    let standing = (flying * (flying + (2.0 * ROOT_LAG).into())).root();
    standing - (standing - flying) * closing / pace
}
