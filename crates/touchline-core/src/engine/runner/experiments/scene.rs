//! A few players who run across one spot, again and again. A scene says only where each starts and where he is
//! going; who gets a cell is up to the threads.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::engine::Side;
use crate::engine::clock::ticks;
use crate::engine::field::{Field, claim};
use crate::engine::lineup::{ELEVEN, Slot};
use crate::engine::player::Players;
use crate::engine::referee::place;
use crate::engine::reports::Reports;
use crate::engine::runner::inline::Inline;
use crate::engine::snapshot::Snapshot;

#[derive(Clone, Copy, Debug)]
pub struct Scene {
    /// They stand evenly round [`Self::CENTRE`], of each side in turn.
    runners: usize,
    /// Where the first starts, from the centre. He runs along +x, to as far beyond it.
    start: Vec2,
    /// In m/s.
    speed: f32,
    /// After so many ticks they are put back.
    pub round: u32,
}

impl Scene {
    /// A corner of four cells, clear of the lines.
    pub const CENTRE: Vec2 = vec2(-21.0, 0.0);
    /// Two who reach the same cells in the same tick.
    pub const HEAD_ON: Self = Self { runners: 2, start: vec2(-5.6, 0.0), speed: 7.0, round: ticks(2.4) };
    /// Four in lanes, each of whom crosses in front of the next.
    pub const CROSSROADS: Self = Self { runners: 4, start: vec2(-4.0, -0.5), speed: 1.5, round: ticks(10.0) };
    /// Eight whose ways cross near the middle.
    pub const CIRCLE: Self = Self { runners: 8, start: vec2(-5.0, -0.8), speed: 3.0, round: ticks(7.0) };

    /// Each runner, with where he starts and where he is going.
    fn runs(self) -> impl Iterator<Item = (Slot, [Vec2; 2])> {
        (0..self.runners).map(move |nth| {
            let (sine, cosine) = libm::sincosf(TAU * nth as f32 / self.runners as f32);
            let ends =
                [self.start, self.start.with_x(-self.start.x)].map(|end| Self::CENTRE + vec2(cosine, sine).rotate(end));
            (Slot::new(Side::BOTH[nth % 2], ELEVEN - 1 - nth / 2), ends)
        })
    }

    /// In place of the kick-off.
    pub(super) fn set(self, Inline { snapshot, field, referee, tick, .. }: &mut Inline) {
        for slot in Slot::all().filter(|&slot| self.runs().all(|run| run.0 != slot)) {
            claim::remove(field, slot, snapshot.bodies.of(slot).position);
            snapshot.lineups[slot.side()].remove(slot.index());
        }
        self.line_up(snapshot, field);
        *tick = referee.publish(snapshot);
    }

    fn line_up(self, now: &mut Snapshot, field: &mut impl Field) {
        self.runs().for_each(|(slot, _)| claim::remove(field, slot, now.bodies.of(slot).position));
        self.runs().for_each(|(slot, [start, _])| place(now, slot, start, field));
    }

    /// In place of a player's thinking.
    pub(super) fn direct(self, player: &mut Players, slot: Slot, snapshot: &Snapshot) {
        let his = self.runs().filter(|run| run.0 == slot);
        his.for_each(|(_, [_, end])| player.run_at(snapshot, slot, end, self.speed));
    }

    /// In place of the Laws.
    pub(super) fn end_tick(self, now: &mut Snapshot, players: &Reports, field: &mut impl Field) {
        (now.tick, now.bodies) = (now.tick + 1, players.bodies);
        now.draw = xxh3_64_with_seed(&now.tick.to_le_bytes(), now.seed) as u32;
        if now.tick.is_multiple_of(self.round) {
            self.line_up(now, field);
        }
    }
}
