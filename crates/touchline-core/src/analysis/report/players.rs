//! What each player did.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::{HeatMap, own_frame};
use crate::analysis::passes::Pass;
use crate::club::Role;
use crate::engine::{Clock, Counts, Event, EventKind, Frame, Performances, PlayerFrame, Side, Tick};

/// Nobody runs this many metres in a tick; he was placed.
const LEAP: f32 = 1.5;

#[derive(Clone, Debug, PartialEq)]
pub struct PlayerLine {
    pub side: Side,
    pub number: u8,
    /// The one that he began in.
    pub role: Role,
    /// `None` for a starter.
    pub came_on: Option<Clock>,
    /// When he was replaced or sent off.
    pub went_off: Option<Clock>,
    pub minutes: u8,
    pub metres: f32,
    /// While the ball was in play.
    pub heat: HeatMap,
    pub counts: Counts,
    /// The sum of the places where he passed or received, with his side attacking +x, and how many.
    involvement: (Vec2, u32),
}

/// Two team-mates, and the passes completed between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PassLink {
    pub between: [u8; 2],
    pub passes: u32,
}

impl PlayerLine {
    fn new(player: &PlayerFrame, came_on: Option<Clock>) -> Self {
        let (side, number, role) = (player.side, player.number, player.role);
        let (heat, counts, involvement) = Default::default();
        Self { side, number, role, came_on, went_off: None, minutes: 0, metres: 0.0, heat, counts, involvement }
    }

    /// From 3 to 10.
    pub fn rating(&self) -> f32 {
        self.counts.rating(self.role, self.minutes)
    }

    /// The mean of the places where he passed or received, with his side attacking +x, and how often he did.
    pub fn on_the_ball(&self) -> Option<(Vec2, u32)> {
        let (sum, times) = self.involvement;
        (times > 0).then(|| (sum / times as f32, times))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Players {
    pub lines: Vec<PlayerLine>,
    links: BTreeMap<(Side, [u8; 2]), u32>,

    performances: Performances,
}

impl Players {
    pub fn links(&self, side: Side) -> impl Iterator<Item = PassLink> {
        self.links
            .iter()
            .filter(move |((of, _), _)| *of == side)
            .map(|(&(_, between), &passes)| PassLink { between, passes })
    }

    pub fn follow(&mut self, before: Option<&Frame>, frame: &Frame) {
        for (nth, player) in frame.players().iter().enumerate() {
            let is_he = |side: Side, number: u8| (side, number) == (player.side, player.number);
            let known = self.lines.iter().position(|line| is_he(line.side, line.number));
            let index = known.unwrap_or_else(|| {
                self.lines.push(PlayerLine::new(player, before.map(|_| frame.clock)));
                self.lines.len() - 1
            });
            let line = &mut self.lines[index];
            // After a sending-off he stands earlier in the list than he did.
            let was =
                before.and_then(|before| before.players().iter().skip(nth).find(|was| is_he(was.side, was.number)));
            line.metres += was
                .map(|was| vec2(player.x - was.x, player.y - was.y).length())
                .filter(|&step| step < LEAP)
                .unwrap_or(0.0);
            line.minutes = player.minutes_played;
            if frame.possession.is_some() {
                line.heat.add(own_frame(player.x, player.y, player.side, frame.clock));
            }
        }
    }

    pub fn rate(&mut self, tick: &Tick) {
        if !tick.events.is_empty() {
            self.performances.record(tick);
            self.lines.iter_mut().for_each(|line| line.counts = self.performances.of((line.side, line.number)));
        }
    }

    pub fn count_pass(&mut self, &Pass { team, player, to, clock, receiver, .. }: &Pass) {
        let Some(receiver) = receiver else { return };
        self.involve((team, receiver), own_frame(to.x, to.y, team, clock));
        *self.links.entry((team, [player.min(receiver), player.max(receiver)])).or_default() += 1;
    }

    pub fn count(&mut self, event: &Event) {
        if let EventKind::Pass { team, player, x, y, .. } = event.kind {
            self.involve((team, player), own_frame(x, y, team, event.clock));
        }
        if let Some(line) = event.departure().and_then(|who| self.line(who)) {
            line.went_off = Some(event.clock);
        }
    }

    fn line(&mut self, who: (Side, u8)) -> Option<&mut PlayerLine> {
        self.lines.iter_mut().find(|line| (line.side, line.number) == who)
    }

    fn involve(&mut self, who: (Side, u8), place: Vec2) {
        if let Some(PlayerLine { involvement: (sum, times), .. }) = self.line(who) {
            (*sum, *times) = (*sum + place, *times + 1);
        }
    }
}
