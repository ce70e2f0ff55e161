//! The field's cells, and the rectangles of them that bodies hold.

use glam::{Vec2, vec2};
use wide::u32x4;

use crate::engine::lanes::{Lanes, Points};
use crate::engine::maths::Float;
use crate::pitch::{HALF_LENGTH, HALF_WIDTH, RUN_OFF};

/// A cell's side, in metres.
pub const CELL_SIZE: f32 = 0.5;
/// A body is a disc of this radius, in metres.
pub const BODY_RADIUS: f32 = 0.3;
const CORNER: Vec2 = vec2(HALF_LENGTH + RUN_OFF, HALF_WIDTH + RUN_OFF);
const COLUMNS: usize = (2.0 * CORNER.x / CELL_SIZE) as usize;
pub const CELLS: usize = COLUMNS * (2.0 * CORNER.y / CELL_SIZE) as usize;
/// The furthest from the centre spot that a body's centre can be.
pub const BODY_LIMIT: Vec2 = vec2(CORNER.x - 2.0 * BODY_RADIUS, CORNER.y - 2.0 * BODY_RADIUS);

/// A rectangle of cells: its first column and row, and its last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CellRect(pub [u8; 4]);

impl CellRect {
    /// The cells that a body holds: the least rectangle round its disc. `centre` is within [`BODY_LIMIT`].
    #[inline]
    pub fn under(centre: Vec2) -> Self {
        Self(edges(centre.x, centre.y).map(|cell| cell.to_bits() as u8))
    }

    /// That one alone.
    pub fn of_cell(cell: usize) -> Self {
        let [column, row] = [cell % COLUMNS, cell / COLUMNS].map(|it| it as u8);
        Self([column, row, column, row])
    }

    /// The same as [`Self::under`] for four bodies, each as its bytes from the least significant.
    #[inline(always)]
    pub fn under_four(centres: Points<1>) -> u32x4 {
        let [left, bottom, right, top] = edges(centres.x, centres.y).map(Lanes::bits);
        (left | bottom << 8_u32) & u32x4::splat(0xffff) | right << 16 | top << 24
    }

    /// The least rectangle round both, which covers any straight step between them.
    #[inline]
    pub fn spanning(self, Self(b): Self) -> Self {
        let a = self.0;
        Self([a[0].min(b[0]), a[1].min(b[1]), a[2].max(b[2]), a[3].max(b[3])])
    }

    #[inline]
    pub fn overlaps(self, Self(b): Self) -> bool {
        let a = self.0;
        (a[0] <= b[2]) & (a[1] <= b[3]) & (a[2] >= b[0]) & (a[3] >= b[1])
    }

    /// The cells that are in both, if any are.
    pub fn shared_with(self, other: Self) -> Option<Self> {
        let (a, b) = (self.0, other.0);
        self.overlaps(other).then(|| Self([a[0].max(b[0]), a[1].max(b[1]), a[2].min(b[2]), a[3].min(b[3])]))
    }

    /// Its least and greatest corners, in metres from the centre spot.
    pub fn corners(self) -> [Vec2; 2] {
        let [left, bottom, right, top] = self.0.map(f32::from);
        [vec2(left, bottom), vec2(right + 1.0, top + 1.0)].map(|corner| corner * CELL_SIZE - CORNER)
    }

    /// Each cell's number, below [`CELLS`].
    pub fn cells(self) -> impl Iterator<Item = usize> {
        let [left, bottom, right, top] = self.0.map(usize::from);
        (bottom..top + 1).flat_map(move |row| (left..right + 1).map(move |column| row * COLUMNS + column))
    }
}

/// The cell that each edge of a body is in, as the lowest bits of a float.
#[inline(always)]
fn edges<R: Float>(x: R, y: R) -> [R; 4] {
    /// Adding this rounds a float to a whole number of cells, far sooner than `as` does.
    const ROUNDER: f32 = 8_388_608.0 * CELL_SIZE;
    // Less half a cell, so that rounding finds the cell that an edge is in.
    let cell = |centre: R, edge: f32| centre + (edge - CELL_SIZE / 2.0).into() + ROUNDER.into();
    let (low, high) = (CORNER - BODY_RADIUS, CORNER + BODY_RADIUS);
    [cell(x, low.x), cell(y, low.y), cell(x, high.x), cell(y, high.y)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_fits_in_every_corner() {
        assert_eq!(CellRect::under(BODY_LIMIT).cells().max(), Some(CELLS - 1));
        assert_eq!(CellRect::under(-BODY_LIMIT).cells().min(), Some(0));
    }
}
