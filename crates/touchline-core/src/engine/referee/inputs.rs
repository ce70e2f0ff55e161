//! What reaches a match from outside, each at its tick: the coaches' live orders, and forks.

use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Referee;
use crate::engine::coach::{SideAsOrdered, Window};
use crate::engine::snapshot::{Phase, Snapshot};
use crate::engine::{Call, EventKind, Fixture, Fork, LiveOrder, Side, SkipCause};

/// Those still to come, the next one last.
#[derive(Clone, Debug)]
pub struct Inputs {
    orders: Vec<LiveOrder>,
    forks: Vec<Fork>,
}

impl Inputs {
    /// Those of the fixture that have yet to be taken once `tick` is played.
    pub fn since(tick: u32, fixture: &Fixture) -> Self {
        fn to_come<T: Clone>(all: &[T], since: u32, tick_of: fn(&T) -> u32) -> Vec<T> {
            let mut inputs: Vec<_> = all.iter().filter(|input| tick_of(input) >= since).cloned().collect();
            inputs.sort_by_key(tick_of);
            inputs.reverse();
            inputs
        }
        Self {
            orders: to_come(&fixture.orders, tick, |order| order.tick),
            forks: to_come(&fixture.forks, tick, |fork| fork.tick),
        }
    }
}

impl Referee {
    /// From here on he takes this fixture's inputs, in place of those that were to come.
    pub fn expect(&mut self, fixture: &Fixture, now: &Snapshot) {
        self.inputs = Inputs::since(now.tick, fixture);
    }

    /// Takes those that were given before this tick. A shoot-out takes no orders.
    #[inline]
    pub(super) fn take_inputs(&mut self, now: &mut Snapshot) {
        while let Some(order) = self.inputs.orders.pop_if(|order| order.tick < now.tick && !now.is_shootout()) {
            self.log.events.extend(self.coaches[order.side].obey(&order.call, &mut now.lineups[order.side]));
            self.squads_changed = true;
        }
        while let Some(fork) = self.inputs.forks.pop_if(|fork| fork.tick < now.tick) {
            // With its tick, so that even the match's own seed leads somewhere new.
            self.fork(now, xxh3_64_with_seed(&fork.tick.to_le_bytes(), fork.seed));
        }
    }

    /// From here on every actor draws from this seed.
    pub fn fork(&mut self, now: &mut Snapshot, seed: u64) {
        now.seed = seed;
        self.rng.reseed_if_forked(seed, || Self::NAME);
    }

    pub fn side_as_ordered<'a>(
        &self,
        now: &Snapshot,
        side: Side,
        calls: impl Iterator<Item = &'a Call>,
    ) -> SideAsOrdered {
        self.coaches[side].clone().into_side_as_ordered(now.lineups[side].clone(), calls, next_window(now))
    }

    /// Why one of these orders would come to nothing if play stopped now, if one would.
    pub fn obstacle<'a>(&self, now: &Snapshot, orders: impl Iterator<Item = &'a LiveOrder>) -> Option<SkipCause> {
        let (mut coaches, mut lineups) = (self.coaches.clone(), now.lineups.clone());
        let skipped = |event: &EventKind| event.skipped_order().first().cloned();
        orders.into_iter().find_map(|&LiveOrder { side, ref call, .. }| {
            coaches[side].obey(call, &mut lineups[side]).iter().find_map(skipped).or_else(|| {
                let events = coaches[side].carry_out(&mut lineups[side], next_window(now));
                // A tactic stands even if it names somebody who cannot come on.
                let &Call::Substitution { off, on } = call else { return None };
                let made = events.contains(&EventKind::Substitution { team: side, off, on });
                events.iter().rev().find_map(skipped).filter(|_| !made)
            })
        })
    }
}

/// The chance to make changes that there would be if play stopped now.
fn next_window(now: &Snapshot) -> Window {
    match now.phase {
        Phase::Break => Window::interval(now),
        Phase::Dead(restart) => Window::stoppage(now, restart.awarded),
        Phase::InPlay => Window::stoppage(now, now.tick),
    }
}
