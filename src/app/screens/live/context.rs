//! What every part of the view draws from.

use super::MatchOrigin;
use crate::analysis::Line;
use crate::app::preferences::Preferences;
use crate::app::screens::broadcast::Sides;
use crate::engine::{Call, Clock, Side, SideAsOrdered};
use crate::store::MatchId;
use crate::workflows::viewing::{MatchLog, Moment, Status, Viewing};

pub(super) struct LiveContext<'a> {
    pub sides: Sides<'a>,
    pub origin: MatchOrigin,
    /// The side that the viewer coaches, or would.
    pub mine: Side,
    pub viewing: &'a Viewing,
    pub moment: &'a Moment,
    pub log: &'a MatchLog,
    pub preferences: Preferences,
    pub stored: Option<&'a Result<MatchId, String>>,
    pub in_excerpt: bool,
    pub seen: u32,
}

impl LiveContext<'_> {
    /// The commentary up to the scoreboard's time.
    pub fn commentary(&self) -> &[Line] {
        let lines = &self.log.lines;
        &lines[..lines.partition_point(|line| line.tick <= self.moment.board.tick)]
    }

    pub fn is_playing(&self) -> bool {
        matches!(self.moment.status, Status::Playing)
    }

    pub fn is_over(&self) -> bool {
        matches!(self.moment.status, Status::Finished(_))
    }

    pub fn is_at_the_furthest(&self) -> bool {
        self.moment.board.tick == self.moment.furthest.tick
    }

    pub fn keeps_secrets(&self) -> bool {
        self.sides.are_secret()
            || (matches!(self.origin, MatchOrigin::Duel | MatchOrigin::Competition(_)) && !self.is_over())
    }

    /// Whether this side's strategy and orders are kept from the viewer.
    pub fn hides(&self, side: Side) -> bool {
        self.keeps_secrets() && self.origin != MatchOrigin::Competition(Some(side))
    }

    pub fn can_order(&self, side: Side) -> bool {
        let is_anothers = matches!(self.origin, MatchOrigin::Competition(yours) if yours != Some(side));
        self.is_playing() && self.moment.furthest.clock.period() != Clock::SHOOTOUT && !is_anothers
    }

    /// After the orders so far and `further` ones, if the viewer can give it any.
    pub fn side_as_ordered(&self, side: Side, further: &[Call]) -> Option<SideAsOrdered> {
        self.can_order(side).then(|| self.viewing.side_as_ordered(side, further)).flatten()
    }
}
