//! Law 12: what a keeper may do with his hands.

use super::decision::{Award, Offence, Play};
use crate::engine::OffenceKind;
use crate::engine::clock::ticks;
use crate::engine::field::zones;
use crate::engine::pitch::BALL_RADIUS;

const LONGEST_HOLD: u32 = ticks(8.0);

pub fn judge(play: &Play) -> Option<Offence> {
    let hold = play.now.ball.hold.filter(|hold| hold.in_hands);
    let handled = play.contact.filter(|contact| contact.is_handled());
    let by = handled.map(|contact| contact.by).or(hold.map(|hold| hold.by))?;
    let opponents = by.side().other();
    let ball = play.ball_seen_by(opponents);
    let from_a_team_mate =
        play.was.last_touch.is_some_and(|touch| touch.by.side() == by.side() && touch.action.bars_the_keepers_hands());
    let (kind, award) = if !zones::near_their_area(ball, BALL_RADIUS) {
        (OffenceKind::Handball, Award::direct_free_kick(opponents, ball))
    } else if handled.is_some() && from_a_team_mate {
        (OffenceKind::BackPass, Award::indirect_free_kick(opponents, ball))
    } else if hold.is_some_and(|hold| play.now.tick - hold.since > LONGEST_HOLD) {
        (OffenceKind::HeldTooLong, Award::corner(opponents, ball))
    } else {
        return None;
    };
    Some(Offence { by, kind, award })
}
