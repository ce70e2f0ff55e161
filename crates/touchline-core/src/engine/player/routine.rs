//! The routine that the taker of a restart signals, so that his side can stand for it.

use glam::{Vec2, vec2};

use crate::club::Delivery;
use crate::engine::RestartKind;
use crate::engine::field::zones::{AREA_EDGE, THEIR_GOAL};
use crate::engine::instructions::by_scale;
use crate::engine::lineup::Lineup;
use crate::engine::pitch::HALF_LENGTH;
use crate::engine::restart::Restart;

/// How many times in ten a corner is played short and a goal kick long, and what the ends of `directness` add.
const SHORT_CORNERS: (f32, (f32, f32)) = (1.0, (2.4, -1.0));
const LONG_KICKS: (f32, (f32, f32)) = (5.0, (-5.0, 5.0));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Routine {
    NearPost,
    FarPost,
    ShortCorner,
    /// A goal kick that is sent upfield instead of being played out.
    LongKick,
    /// A free kick that is put into the area.
    IntoTheBox,
    /// A corner or a free kick as the coach ordered it. The target is an index into the side.
    Ordered {
        delivery: Delivery,
        target: Option<usize>,
    },
}

impl Routine {
    /// `lineup` is the taker's. `None` if he will play it as he sees it.
    pub fn of(lineup: &Lineup, restart: &Restart) -> Option<Self> {
        let one_of = |(usual, ends): (f32, _)| {
            f32::from(restart.signal) + 0.5 < usual + by_scale(lineup.orders.directness, ends)
        };
        if restart.kind == RestartKind::GoalKick {
            return one_of(LONG_KICKS).then_some(Self::LongKick);
        }
        let kind = restart.crossed_kind()?;
        let target = lineup
            .outfield()
            .without(restart.taker.index())
            .find(|&index| lineup.men[index].orders.set_pieces[kind].is_target);
        let (delivery, short) = (lineup.orders.deliveries[kind], one_of(SHORT_CORNERS));
        match restart.kind {
            _ if delivery != Delivery::Mixed || target.is_some() => Some(Self::Ordered { delivery, target }),
            RestartKind::Corner if short && lineup.outfield().count() >= 8 => Some(Self::ShortCorner),
            RestartKind::Corner if restart.signal <= 5 => Some(Self::NearPost),
            RestartKind::Corner => Some(Self::FarPost),
            _ => (!short).then_some(Self::IntoTheBox),
        }
    }
}

/// The `x` that a defence holds at a free kick, in the taker's frame.
pub fn free_kick_line(restart: &Restart) -> f32 {
    (restart.spot.x + 12.0).clamp(AREA_EDGE - 2.0, HALF_LENGTH - 5.5)
}

/// Where a delivery is sent, with +y towards the ball; `None` if that depends on where the target stands.
pub fn aim(restart: &Restart, delivery: Delivery) -> Option<Vec2> {
    let (spot, line) = (vec2(restart.spot.x, restart.spot.y.abs()), free_kick_line(restart));
    let at_the_posts = if restart.kind == RestartKind::Corner { 47.0 } else { (line + 6.0).min(47.0) };
    match delivery {
        Delivery::Mixed => None,
        Delivery::Near => Some(vec2(at_the_posts, 4.0)),
        Delivery::Far => Some(vec2(at_the_posts, -4.5)),
        Delivery::Edge => Some(vec2(AREA_EDGE - 1.0, 0.0)),
        Delivery::Short if restart.kind == RestartKind::Corner => Some(vec2(46.0, 26.0)),
        Delivery::Short => Some(spot - (THEIR_GOAL - spot).normalize_or(Vec2::X).perp() * 8.0),
    }
}
