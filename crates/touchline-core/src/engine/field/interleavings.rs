//! A model check of bidding and moving: `loom` runs them under every order of taking the locks.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use glam::{Vec2, vec2};

use super::claim::{self, Claim, Ranks};
use super::grid::{Cell, Locks};
use super::rect::CellRect;
use crate::engine::lineup::Slot;

/// Only the cells that were visited.
#[derive(Clone, Debug, Default, PartialEq)]
struct SparseCells(BTreeMap<usize, Cell>);

impl Locks for SparseCells {
    fn with<R>(&mut self, index: usize, visit: impl FnOnce(&mut Cell) -> R) -> R {
        visit(self.0.entry(index).or_default())
    }
}

#[derive(Clone)]
struct LoomCells(Arc<BTreeMap<usize, loom::sync::Mutex<Cell>>>);

impl Locks for LoomCells {
    fn with<R>(&mut self, index: usize, visit: impl FnOnce(&mut Cell) -> R) -> R {
        let mut cell = self.0[&index].lock().unwrap();
        let before = cell.owner;
        let result = visit(&mut cell);
        assert!(before.is_none() || cell.owner.is_none() || before == cell.owner, "a cell was taken from its owner");
        result
    }
}

/// Runs each job on its own thread. Joining them all is the barrier.
fn at_once<T: 'static>(jobs: impl Iterator<Item = impl FnOnce() -> T + 'static>) -> Vec<T> {
    let threads: Vec<_> = jobs.map(loom::thread::spawn).collect();
    threads.into_iter().map(|thread| thread.join().unwrap()).collect()
}

fn bid(field: &mut impl Locks, slot: Slot, draw: u32, (from, to): (Vec2, Vec2)) -> Option<Claim> {
    Claim::bid(field, slot, Ranks::new(0, draw), CellRect::under(from), CellRect::under(to))
}

/// Checks that every interleaving leaves the field as one thread would, and says who moved.
fn who_moves(steps: [(Vec2, Vec2); 2], draw: u32) -> Vec<bool> {
    let players: Vec<_> = Slot::all().zip(steps).collect();
    let mut start = SparseCells::default();
    for &(slot, (from, to)) in &players {
        assert_eq!(claim::place(&mut start, slot, from, 1.0), from);
        CellRect::under(from).spanning(CellRect::under(to)).cells().for_each(|cell| start.with(cell, |_| ()));
    }
    let mut end = start.clone();
    let claims: Vec<_> = players.iter().map(|&(slot, step)| bid(&mut end, slot, draw, step)).collect();
    let moved: Vec<_> =
        Slot::all().zip(claims).map(|(slot, claim)| claim.is_some_and(|claim| claim.settle(&mut end, slot))).collect();
    for (&(slot, (from, to)), &moved) in players.iter().zip(&moved) {
        assert!(CellRect::under(if moved { to } else { from }).cells().all(|cell| end.0[&cell].owner == Some(slot)));
    }

    let runs = Arc::new(AtomicUsize::new(0));
    let (counted, expected) = (Arc::clone(&runs), moved.clone());
    loom::model(move || {
        counted.fetch_add(1, Ordering::Relaxed);
        let field =
            LoomCells(Arc::new(start.0.iter().map(|(&at, &cell)| (at, loom::sync::Mutex::new(cell))).collect()));
        let claims = at_once(players.iter().map(|&(slot, step)| {
            let mut field = field.clone();
            move || bid(&mut field, slot, draw, step)
        }));
        let moved = at_once(Slot::all().zip(claims).map(|(slot, claim)| {
            let mut field = field.clone();
            move || claim.is_some_and(|claim| claim.settle(&mut field, slot))
        }));
        assert_eq!(moved, expected);
        assert_eq!(SparseCells(field.0.iter().map(|(&at, cell)| (at, *cell.lock().unwrap())).collect()), end);
    });
    assert!(runs.load(Ordering::Relaxed) > 1, "the threads never met at a lock");
    moved
}

#[test]
fn of_two_who_want_one_cell_the_higher_rank_moves_in_every_interleaving() {
    let head_on = [(vec2(0.0, 0.0), vec2(0.4, 0.0)), (vec2(1.5, 0.5), vec2(1.1, 0.5))];
    assert_eq!(who_moves(head_on, 0), [false, true]);
    assert_eq!(who_moves(head_on, 22 * 22), [true, false]);
}

#[test]
fn a_cell_that_is_being_left_is_not_entered_in_any_interleaving() {
    let following = [(vec2(0.0, 0.0), vec2(0.4, 0.0)), (vec2(1.0, 0.0), vec2(1.4, 0.0))];
    assert_eq!(who_moves(following, 0), [false, true]);
}
