//! A recording for unit tests.

use super::{Frames, Recording};
use crate::analysis::testing::fixture;
use crate::engine::{Match, Outcome, Runner};

/// The first ticks of the match that [`fixture`] gives, as if it had ended there.
pub(crate) fn short_recording(ticks: u32) -> Recording {
    let (mut game, mut frames) = (Match::start(&fixture(), Runner::Inline).unwrap(), Frames::default());
    (0..ticks).for_each(|_| frames.push(game.advance().unwrap().unwrap().clone()));
    Recording::new(fixture(), Outcome::new([2, 1], ticks, u64::MAX), frames)
}
