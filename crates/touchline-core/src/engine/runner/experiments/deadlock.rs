//! Hold and wait: a player keeps his cells while he waits for the next.

use std::time::Duration;

use parking_lot::{Condvar, Mutex, RwLockReadGuard};

use super::Protocol;
use super::free_running::HeldCells;
use crate::engine::field::grid::Grid;
use crate::engine::field::rect::CELLS;
use crate::engine::lineup::Slot;
use crate::engine::runner::barrier::Broken;
use crate::engine::snapshot::Snapshot;
use crate::engine::{Activity, CellRect, Wait};

/// How often a waiting thread looks whether a cure has been applied, or the experiment left.
const LOOK_UP: Duration = Duration::from_millis(20);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cure {
    /// He waits only for a cell whose number is above all that he holds, so no wait can lead back to him.
    LockOrdering,
    /// He never waits: he lets go of what he had taken for the step, and tries another way.
    BackOff,
}

pub(super) struct Waiters {
    /// The cell that each is waiting for.
    wanted: [Mutex<Option<usize>>; Slot::COUNT],
    /// For each cell.
    freed: Box<[Condvar]>,
}

impl HeldCells<'_> {
    pub fn may_wait_for(&self, cell: usize) -> bool {
        self.experiment.protocol == Protocol::Deadlock
            && match self.experiment.controls().cure {
                None => true,
                Some(Cure::LockOrdering) => self.cells.iter().all(|&held| held < cell),
                Some(Cure::BackOff) => false,
            }
    }

    /// Blocks until he has the cell. He lets go of the snapshot first, so that the referee can write the next.
    pub fn wait_for(&mut self, cell: usize, snapshot: RwLockReadGuard<Snapshot>) -> Result<(), Broken> {
        let (shared, Waiters { wanted, freed }, slot) = (&self.experiment.shared, &self.experiment.waiters, self.slot);
        *wanted[slot].lock() = Some(cell);
        drop(snapshot);
        shared.stopwatches[slot].begin(Activity::WaitForLock);
        let mut state = shared.grid.cell(cell).lock();
        while *wanted[slot].lock() == Some(cell) && self.may_wait_for(cell) {
            if state.owner.is_none() {
                state.owner = Some(slot);
                self.cells.insert(cell);
                break;
            }
            freed[cell].wait_for(&mut state, LOOK_UP);
            shared.barrier.check()?;
        }
        wanted[slot].lock().take_if(|wanted| *wanted == cell);
        Ok(())
    }
}

impl Default for Waiters {
    fn default() -> Self {
        Self { wanted: Default::default(), freed: (0..CELLS).map(|_| Condvar::new()).collect() }
    }
}

impl Waiters {
    pub fn wake(&self, cell: usize) {
        self.freed[cell].notify_all();
    }

    pub fn call_off(&self, slot: Slot) {
        *self.wanted[slot].lock() = None;
    }

    /// Call it with the snapshot's write lock. No cell is freed meanwhile, so a cycle that it finds is a real one.
    pub fn graph(&self, snapshot: &Snapshot, grid: &Grid) -> Vec<Wait> {
        let who = |slot: Slot| (slot.side(), snapshot.man(slot).number);
        let wait = |slot: Slot| {
            let cell = (*self.wanted[slot].lock())?;
            let holder = grid.cell(cell).lock().owner.filter(|&holder| holder != slot)?;
            Some(Wait { who: who(slot), cell: CellRect::of_cell(cell), holder: who(holder) })
        };
        snapshot.playing().filter_map(wait).collect()
    }
}
