//! What shows whether a side, and each of its players, did as the coach ordered.

use std::collections::BTreeMap;

use glam::{Vec2, vec2};

use super::{Count, Measurer, Tally, seconds};
use crate::analysis::MeanPlaces;
use crate::analysis::passes::{Pass, Passes};
use crate::club::Role;
use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};
use crate::engine::{
    Counts, EventKind, Frame, PassKind, Performances, PlayerFrame, RestartKind, Side, TICKS_PER_SECOND, Tick,
};

/// In metres.
const LONG_PASS: f32 = 30.0;
const PRESSING_DISTANCE: f32 = 3.0;
const QUICK_REGAIN_SECONDS: f64 = 5.0;

/// One side's match.
#[derive(Clone, Default)]
pub struct Observed {
    pub tally: Tally,
    pub players: BTreeMap<u8, ObservedPlayer>,
}

#[derive(Clone, Debug, Default)]
pub struct ObservedPlayer {
    pub counts: Counts,
    /// Without the ball and with it, as if his side attacked +x.
    pub mean_places: [Option<Vec2>; 2],
    pub metres_carried: f32,
    pub crosses: u32,
    pub passes_received: u32,
    /// Opponents whom he closed down while they had the ball.
    pub pressures: u32,
    /// By shirt: the sum of his distances from each opponent while they had the ball, and how many.
    pub distances: BTreeMap<u8, (f32, f32)>,
}

/// Measures one match, a tick at a time.
#[derive(Default)]
pub struct Observer {
    measurer: Measurer,
    players: [BTreeMap<u8, ObservedPlayer>; 2],
    performances: Performances,
    places: MeanPlaces,
    passes: Passes,
    /// The last pass, if it found a team-mate.
    reception: Option<Pass>,
    possession: Option<Side>,
    /// When the ball last changed hands in open play.
    turnover: Option<u32>,
    /// Whether this spell of possession has reached the final third, or began there.
    in_the_final_third: bool,
    /// Who has the ball, where he was a tick ago, and who has closed him down.
    carry: Option<((Side, u8), Vec2, Vec<u8>)>,
}

impl Observer {
    pub fn record(&mut self, tick: &Tick) {
        let frame = &tick.frame;
        self.measurer.record(tick);
        self.performances.record(tick);
        self.places.record(frame);
        for event in &tick.events {
            self.passes.follow(event).into_iter().for_each(|pass| self.count_pass(pass));
            if let EventKind::Shot { team, x, restart: None, .. } = event.kind {
                let way = team.direction(frame.clock.period());
                let alone = outfield(frame, team.other()).all(|defender| defender.x * way < x * way);
                self.measurer.sides[team].count_if(Count::OneOnOnes, alone);
            }
        }
        self.follow_possession(frame);
        self.follow_carrier(frame);
        if let Some(attackers) = frame.possession.filter(|_| frame.tick.is_multiple_of(2 * TICKS_PER_SECOND)) {
            self.measure_the_block(frame, attackers.other());
        }
    }

    /// Home first.
    pub fn finish(mut self) -> [Observed; 2] {
        for side in Side::BOTH {
            for (&number, player) in &mut self.players[side] {
                player.counts = self.performances.of((side, number));
                player.mean_places = [false, true].map(|with_ball| self.places.of(side, number, with_ball));
            }
        }
        let ([home, away], [hosts, visitors]) = (self.measurer.finish(), self.players);
        [Observed { tally: home, players: hosts }, Observed { tally: away, players: visitors }]
    }

    fn count_pass(&mut self, pass: Pass) {
        let (side, players) = (&mut self.measurer.sides[pass.team], &mut self.players[pass.team]);
        pass.receiver.into_iter().for_each(|receiver| players.entry(receiver).or_default().passes_received += 1);
        let before = std::mem::replace(&mut self.reception, Some(pass).filter(Pass::is_complete));
        let length = pass.from.distance(pass.to);
        if pass.restart.is_none() {
            players.entry(pass.player).or_default().crosses += u32::from(pass.kind == PassKind::Cross);
            side.count_if(Count::LongPasses, length >= LONG_PASS);
            if let Some(before) =
                before.filter(|before| (before.team, before.receiver) == (pass.team, Some(pass.player)))
            {
                side.count(Count::PassesOn);
                side.add(Count::SecondsOnTheBall, seconds(before.end_tick, pass.tick));
            }
        } else if pass.restart == Some(RestartKind::Corner) {
            let (out, across) = (HALF_LENGTH - pass.to.x.abs(), pass.to.y * pass.from.y.signum());
            let in_front = across.abs() < 13.0;
            side.count_if(Count::ShortCorners, length < 15.0);
            side.count_if(Count::NearPostCorners, in_front && out < 11.0 && across > 0.0);
            side.count_if(Count::FarPostCorners, in_front && out < 11.0 && across <= 0.0);
            side.count_if(Count::EdgeCorners, in_front && (12.0..23.0).contains(&out));
        }
    }

    fn follow_possession(&mut self, frame: &Frame) {
        let before = std::mem::replace(&mut self.possession, frame.possession);
        let Some(side) = frame.possession else { return self.turnover = None };
        let (ball, tally) =
            (vec2(frame.ball.x, frame.ball.y) * side.direction(frame.clock.period()), &mut self.measurer.sides[side]);
        let upfield = ball.x > HALF_LENGTH / 3.0;
        if before == Some(side.other()) {
            let lost = self.turnover.replace(frame.tick);
            tally.count_if(
                Count::QuickRegains,
                lost.is_some_and(|lost| seconds(lost, frame.tick) <= QUICK_REGAIN_SECONDS),
            );
        }
        if before != Some(side) {
            self.in_the_final_third = upfield;
        } else if upfield && !std::mem::replace(&mut self.in_the_final_third, true) {
            tally.count(Count::Attacks);
            tally.count_if(Count::AttacksOnTheLeft, ball.y > HALF_WIDTH / 3.0);
            tally.count_if(Count::AttacksOnTheRight, ball.y < -HALF_WIDTH / 3.0);
        }
    }

    fn follow_carrier(&mut self, frame: &Frame) {
        let Some(who @ (side, number)) = frame.ball.carrier else { return self.carry = None };
        let Some(here) = frame.players().iter().find(|player| (player.side, player.number) == who).map(place) else {
            return;
        };
        self.carry.take_if(|carry| carry.0 != who);
        let (_, was, pressers) = self.carry.get_or_insert_with(|| (who, here, Vec::new()));
        self.players[side].entry(number).or_default().metres_carried += std::mem::replace(was, here).distance(here);
        for presser in outfield(frame, side.other()).filter(|player| place(player).distance(here) < PRESSING_DISTANCE) {
            if !pressers.contains(&presser.number) {
                pressers.push(presser.number);
                self.players[presser.side].entry(presser.number).or_default().pressures += 1;
            }
        }
    }

    fn measure_the_block(&mut self, frame: &Frame, side: Side) {
        let heights = outfield(frame, side).map(|player| player.x * side.direction(frame.clock.period()) + HALF_LENGTH);
        let (deepest, foremost) = heights.fold((f32::MAX, 0.0), |(least, most), x| (x.min(least), x.max(most)));
        let tally = &mut self.measurer.sides[side];
        tally.count(Count::BlockSamples);
        tally.add(Count::LineHeight, deepest);
        tally.add(Count::BlockLength, foremost - deepest);
        for player in outfield(frame, side) {
            let distances = &mut self.players[side].entry(player.number).or_default().distances;
            for opponent in outfield(frame, side.other()) {
                let (sum, count) = distances.entry(opponent.number).or_default();
                (*sum, *count) = (*sum + place(player).distance(place(opponent)), *count + 1.0);
            }
        }
    }
}

fn place(player: &PlayerFrame) -> Vec2 {
    vec2(player.x, player.y)
}

fn outfield(frame: &Frame, side: Side) -> impl Iterator<Item = &PlayerFrame> {
    frame.players().iter().filter(move |player| player.side == side && player.role != Role::Goalkeeper)
}
