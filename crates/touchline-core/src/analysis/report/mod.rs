//! Everything that the report after a match shows.

mod explanation;
mod heat;
mod players;

mod shots;
mod spells;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;
use std::ops::Range;

use glam::{Vec2, vec2};

pub use self::explanation::Finding;
pub use self::heat::HeatMap;
use self::players::Players;
pub use self::players::{PassLink, PlayerLine};
pub use self::shots::Shot;
use self::shots::Shots;
pub use self::spells::TacticSpell;
use super::advice::Attacks;
use super::passes::Passes;
use super::{MeanPlaces, Statistics};
use crate::engine::{Card, Clock, Event, EventKind, Frame, MatchState, SUBSTITUTIONS, Side, Tick};

/// A shoot-out counts for nothing but its cards.
#[derive(Clone, Debug, Default)]
pub struct MatchReport {
    pub statistics: Statistics,
    /// The goals, cards, injuries that force a player off, substitutions and changes of tactic, in order.
    pub incidents: Vec<Event>,
    pub attacks: Attacks,
    /// For each side, under each of its tactics.
    places: [BTreeMap<usize, MeanPlaces>; 2],
    /// The latest frame before any shoot-out.
    last: Option<Frame>,
    periods: Vec<Range<u32>>,
    passes: Passes,
    shots: Shots,
    players: Players,
    spells: [Vec<TacticSpell>; 2],
}

impl MatchReport {
    pub fn record(&mut self, tick: &Tick) {
        self.statistics.record(tick);
        for event in &tick.events {
            use EventKind::{Card, Goal, Injury, Substitution, TacticChange};
            if matches!(
                event.kind,
                Goal { .. } | Card { .. } | Injury { plays_on: false, .. } | Substitution { .. } | TacticChange { .. }
            ) {
                self.incidents.push(event.clone());
            }
        }
        if tick.frame.clock.period() == Clock::SHOOTOUT {
            return self.players.rate(tick);
        }
        let now = tick.frame.tick;
        self.periods.resize(tick.frame.clock.period().into(), now..now);
        self.periods.last_mut().into_iter().for_each(|period| period.end = now + 1);
        self.players.follow(self.last.as_ref(), &tick.frame);
        self.players.rate(tick);
        let mut ended = Vec::new();
        for event in &tick.events {
            ended.extend(self.passes.follow(event).inspect(|pass| self.players.count_pass(pass)));
            self.shots.count(event, &self.passes);
            self.players.count(event);
        }
        self.attacks.record(tick, &ended);
        for side in Side::BOTH {
            spells::record(&mut self.spells[side], side, tick);
            self.places[side].entry(tick.frame.tactics[side].in_force).or_default().record(&tick.frame);
        }
        self.last = Some(tick.frame.clone());
    }

    pub fn shots(&self) -> &[Shot] {
        &self.shots.all
    }

    /// Everybody who played for a side: the starters from back to front, and then the substitutes.
    pub fn players(&self, side: Side) -> Vec<&PlayerLine> {
        let mut lines: Vec<_> = self.players.lines.iter().filter(|line| line.side == side).collect();
        lines.sort_by_key(|line| {
            (line.came_on.map(|clock| (clock.period(), clock.into_period())), line.role as u8, line.number)
        });
        lines
    }

    /// Whoever has the highest rating.
    pub fn best_player(&self) -> Option<&PlayerLine> {
        self.players.lines.iter().max_by(|a, b| a.rating().total_cmp(&b.rating()))
    }

    /// The completed passes between each two team-mates, either way.
    pub fn links(&self, side: Side) -> impl Iterator<Item = PassLink> {
        self.players.links(side)
    }

    /// The side's time under each tactic, in order.
    pub fn spells(&self, side: Side) -> &[TacticSpell] {
        &self.spells[side]
    }

    /// The index of the tactic that it played longest.
    pub fn main_tactic(&self, side: Side) -> usize {
        let minutes =
            |tactic| self.spells[side].iter().filter(|it| it.tactic == tactic).map(TacticSpell::minutes).sum();
        let tactics = self.spells[side].iter().map(|spell| spell.tactic);
        tactics.max_by(|&a, &b| f32::total_cmp(&minutes(a), &minutes(b))).unwrap_or(0)
    }

    /// Where this player stood on average under a tactic, as if his side attacked +x; or else whoever replaced him.
    pub fn mean_place(&self, side: Side, tactic: usize, number: u8, with_ball: bool) -> Option<Vec2> {
        let successor = |&number: &u8| {
            self.incidents.iter().find_map(|event| match event.kind {
                EventKind::Substitution { team, off, on } if (team, off) == (side, number) => Some(on),
                _ => None,
            })
        };
        let (places, holders) = (self.places[side].get(&tactic)?, std::iter::successors(Some(number), successor));
        holders.take(SUBSTITUTIONS + 1).find_map(|number| places.of(side, number, with_ball))
    }

    /// The ticks of each half that was played.
    pub fn periods(&self) -> &[Range<u32>] {
        &self.periods
    }

    /// The clock at the last whistle, or before a shoot-out.
    pub fn end(&self) -> Clock {
        self.last.as_ref().map_or(Clock::start_of(1), |frame| frame.clock)
    }

    pub(super) fn is_over(&self) -> bool {
        self.last.as_ref().is_some_and(|frame| frame.state == MatchState::FullTime)
    }

    fn score(&self) -> [u16; 2] {
        self.last.as_ref().map_or([0; 2], |frame| frame.score)
    }

    fn sendings_off(&self) -> impl Iterator<Item = (Side, u8, &Event)> {
        self.incidents.iter().filter_map(|event| match event.kind {
            EventKind::Card { team, player, colour: Card::Red | Card::SecondYellow } => Some((team, player, event)),
            _ => None,
        })
    }
}

/// A place as if `side` attacked +x.
fn own_frame(x: f32, y: f32, side: Side, clock: Clock) -> Vec2 {
    vec2(x, y) * side.direction(clock.period())
}
