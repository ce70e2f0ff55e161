//! The field's cells, and the rectangles of them that bodies hold.

use glam::{Vec2, Vec2Swizzles, vec2, vec4};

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
        /// Adding this rounds a float to a whole number in its lowest bits, far sooner than `as` does.
        const ROUNDER: f32 = 8_388_608.0;
        let edges = vec4(-BODY_RADIUS, -BODY_RADIUS, BODY_RADIUS, BODY_RADIUS);
        // Less half a cell, so that rounding finds the cell that an edge is in.
        let origin = vec4(CORNER.x, CORNER.y, CORNER.x, CORNER.y) - CELL_SIZE / 2.0;
        let cells = (centre.xyxy() + (origin + edges)) / CELL_SIZE + ROUNDER;
        Self(cells.to_array().map(|cell| cell.to_bits() as u8))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_fits_in_every_corner() {
        assert_eq!(CellRect::under(BODY_LIMIT).cells().max(), Some(CELLS - 1));
        assert_eq!(CellRect::under(-BODY_LIMIT).cells().min(), Some(0));
    }
}
