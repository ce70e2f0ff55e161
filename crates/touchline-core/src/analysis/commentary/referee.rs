//! The referee's decisions in words.

use touchline_text::{decimal, t_one_of};

use super::Topic;
use super::phrases::Phrases;
use crate::engine::{Card, OffenceKind, RestartKind};

/// A direct free kick within this many metres of goal is worth a line of its own.
const SHOOTING_RANGE: f32 = 30.0;

pub(super) fn period_start(period: u8, phrases: &mut Phrases) -> String {
    match period {
        1 => t_one_of!("commentary-first-half", phrases.dealer()),
        2 => t_one_of!("commentary-second-half", phrases.dealer()),
        3 => t_one_of!("commentary-extra-time", phrases.dealer()),
        4 => t_one_of!("commentary-extra-time-second-half", phrases.dealer()),
        _ => t_one_of!("commentary-shootout", phrases.dealer()),
    }
}

/// A restart that is given so many metres from goal, if it is worth a line.
pub(super) fn award(
    kind: RestartKind,
    indirect: bool,
    metres: f32,
    team: &str,
    phrases: &mut Phrases,
) -> Option<(Topic, String)> {
    Some(match kind {
        RestartKind::Corner => (Topic::Corner, t_one_of!("commentary-corner", phrases.dealer(), team)),
        RestartKind::Penalty => (Topic::Penalty, t_one_of!("commentary-penalty", phrases.dealer(), team)),
        RestartKind::DroppedBall => (Topic::DroppedBall, t_one_of!("commentary-dropped-ball", phrases.dealer(), team)),
        RestartKind::FreeKick if !indirect && metres <= SHOOTING_RANGE => {
            (Topic::FreeKick, t_one_of!("commentary-free-kick", phrases.dealer(), team, metres = decimal(metres, 0)))
        }
        _ => return None,
    })
}

pub(super) fn card(colour: Card, team: &str, player: &str, phrases: &mut Phrases) -> String {
    match colour {
        Card::Yellow => t_one_of!("commentary-yellow-card", phrases.dealer(), player, team),
        Card::SecondYellow => t_one_of!("commentary-second-yellow", phrases.dealer(), player, team),
        Card::Red => t_one_of!("commentary-red-card", phrases.dealer(), player, team),
    }
}

pub(super) fn offence(kind: OffenceKind, in_goal: bool, player: &str, phrases: &mut Phrases) -> String {
    match kind {
        OffenceKind::SecondTouch => t_one_of!("commentary-second-touch", phrases.dealer(), player),
        OffenceKind::BackPass => t_one_of!("commentary-back-pass", phrases.dealer(), player),
        OffenceKind::HeldTooLong => t_one_of!("commentary-held-too-long", phrases.dealer(), player),
        OffenceKind::Handball if in_goal => t_one_of!("commentary-keepers-handball", phrases.dealer(), player),
        OffenceKind::Handball => t_one_of!("commentary-handball", phrases.dealer(), player),
    }
}
