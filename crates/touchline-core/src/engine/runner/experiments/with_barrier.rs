//! A player's thread in the experiments that keep the barrier.

use std::thread;
use std::time::Duration;

use super::{Experiment, Protocol};
use crate::engine::Activity;
use crate::engine::lineup::Slot;
use crate::engine::player::Players;
use crate::engine::runner::barrier::{Broken, Step};
use crate::engine::runner::trace::{BidTrace, Traced};

/// How much longer the slow thread takes in each tick.
pub const SLOW_STEP: Duration = Duration::from_millis(300);

impl Experiment {
    pub(super) fn play_with_barrier(&self, mut player: Players, slot: Slot, first_tick: u32) -> Result<(), Broken> {
        let (shared, stopwatch) = (&self.shared, &self.shared.stopwatches[slot]);
        for tick in first_tick.. {
            shared.barrier.wait_for(tick, Step::Bid)?;
            let (snapshot, mut bidding) = (shared.snapshot.read(), BidTrace::default());
            if !player.of(slot).is_playing(&snapshot) {
                break;
            }
            if self.controls().slow == Some((slot.side(), snapshot.man(slot).number)) {
                stopwatch.begin(Activity::Sleep);
                thread::sleep(SLOW_STEP);
            }
            self.decide(&mut player, slot, &snapshot);
            match self.protocol {
                Protocol::LocksOff => self.check_then_move(&mut player, slot, &snapshot, &mut bidding),
                _ => player.bid(&snapshot, &mut Traced(shared.grid_for(slot), &mut bidding)),
            }
            stopwatch.begin(Activity::WaitAtBarrier);
            shared.barrier.finish(tick, Step::Bid);

            shared.barrier.wait_for(tick, Step::Move)?;
            if self.protocol != Protocol::LocksOff {
                stopwatch.begin(Activity::Move);
                player.step(&snapshot, &mut Traced(shared.grid_for(slot), &mut bidding));
            }
            shared.report(&snapshot, &player, slot, bidding);
            drop(snapshot);
            stopwatch.begin(Activity::WaitAtBarrier);
            shared.barrier.finish(tick, Step::Move);
        }
        Ok(())
    }
}
