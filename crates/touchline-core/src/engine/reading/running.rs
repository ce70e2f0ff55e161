//! How far a player gets in a given time.
//!
//! His velocity closes on the one that he strives for by a fixed share each second, so the places
//! that he can reach form a disc, carried along by his momentum (Fujimura and Sugihara's model).

use crate::engine::clock::DT;
use crate::engine::maths::{Float, clamped, greater};

/// The seconds in which he closes 63% of the gap to the velocity that he strives for.
pub const LAG: f32 = 1.2;
/// With this lag, the square roots below stay within a few percent of the exponential.
const ROOT_LAG: f32 = 1.15 * LAG;

/// Up to this many m/s, running costs him nothing.
const JOGGING: f32 = 3.0;
/// The seconds in which he gets 63% of his breath back.
const RECOVERY: f32 = 300.0;
/// The exertion that he can keep up, the m/s of top speed that each unit more costs him, and the most that it can.
const SUSTAINABLE: f32 = 1.5;
const OUT_OF_BREATH: (f32, f32) = (0.65, 1.3);

/// A tick later: the recent mean of how far the square of his speed is above a jog's, in m²/s².
#[inline(always)]
pub fn exertion<R: Float>(before: R, speed_squared: R) -> R {
    before + (greater(speed_squared - (JOGGING * JOGGING).into(), 0.0) - before) * (DT / RECOVERY).into()
}

/// The m/s that he is short of his top speed until he has recovered. It is the price of every order to run more.
pub fn pace_lost<R: Float>(exertion: R) -> R {
    clamped((exertion - SUSTAINABLE.into()) * OUT_OF_BREATH.0.into(), 0.0, OUT_OF_BREATH.1)
}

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
