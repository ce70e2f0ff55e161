//! Laws 8 and 13–17: the taker of a restart may not play the ball again before somebody else has.

use super::decision::{Award, Offence, Play};
use crate::engine::OffenceKind;

pub fn judge(play: &Play) -> Option<Offence> {
    let by = play.touch()?.by;
    let opponents = by.side().other();
    let award = Award::indirect_free_kick(opponents, play.ball_seen_by(opponents));
    (play.delivery?.taker == by).then_some(Offence { by, kind: OffenceKind::SecondTouch, award })
}
