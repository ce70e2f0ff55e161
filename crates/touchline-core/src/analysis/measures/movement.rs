//! How far and how fast the outfield players run, and how wide they stand.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::{Count, Tally};
use crate::club::Role;
use crate::engine::{Frame, MatchState, PlayerFrame, Side, TICKS_PER_SECOND};

/// A peak speed counts only after this long on the pitch; a late substitute may never need to sprint.
const PEAK_AFTER_SECONDS: u32 = 3600;

#[derive(Default)]
pub(super) struct Movement {
    runs: BTreeMap<(Side, u8), Run>,
}

#[derive(Default)]
struct Run {
    /// The period, tick and place of his last sample.
    last: Option<(u8, u32, Vec2)>,
    seconds: u32,
    /// The most metres in one second.
    peak: f32,
}

impl Movement {
    pub fn record(&mut self, frame: &Frame, sides: &mut [Tally; 2]) {
        if let Some(in_possession) = frame.possession {
            sides[in_possession].add(Count::WidthInPossession, width(frame, in_possession));
            sides[in_possession.other()].add(Count::WidthOutOfPossession, width(frame, in_possession.other()));
        }
        if frame.tick.is_multiple_of(TICKS_PER_SECOND) && frame.state != MatchState::Interval {
            self.sample(frame, sides);
        }
    }

    pub fn finish(&self, sides: &mut [Tally; 2]) {
        for (&(side, _), run) in self.runs.iter().filter(|(_, run)| run.seconds >= PEAK_AFTER_SECONDS) {
            sides[side].count(Count::PeakRunners);
            sides[side].add(Count::PeakSpeeds, run.peak);
        }
    }

    fn sample(&mut self, frame: &Frame, sides: &mut [Tally; 2]) {
        for player in outfield(frame) {
            let run = self.runs.entry((player.side, player.number)).or_default();
            let place = vec2(player.x, player.y);
            // Changing ends is not running.
            if let Some((period, tick, before)) = run.last.replace((frame.clock.period(), frame.tick, place))
                && period == frame.clock.period()
                && tick + TICKS_PER_SECOND == frame.tick
            {
                let metres = place.distance(before);
                run.seconds += 1;
                run.peak = run.peak.max(metres);
                sides[player.side].count(Count::OutfieldSeconds);
                sides[player.side].add(Count::OutfieldMetres, metres);
            }
        }
    }
}

fn outfield(frame: &Frame) -> impl Iterator<Item = &PlayerFrame> {
    frame.players().iter().filter(|player| player.role != Role::Goalkeeper)
}

fn width(frame: &Frame, side: Side) -> f32 {
    let across = outfield(frame).filter(|player| player.side == side).map(|player| player.y);
    let (least, most) = across.fold((f32::INFINITY, f32::NEG_INFINITY), |(least, most), y| (least.min(y), most.max(y)));
    (most - least).max(0.0)
}
