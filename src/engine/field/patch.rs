//! The field's cells, and the rectangles of them that bodies hold.

use glam::{Vec2, vec2};

use super::pitch::{HALF_LENGTH, HALF_WIDTH, RUN_OFF};

/// A cell's side, in metres.
const CELL_SIZE: f32 = 0.5;
/// A body is a disc of this radius, in metres.
const BODY_RADIUS: f32 = 0.3;
const CORNER: Vec2 = vec2(HALF_LENGTH + RUN_OFF, HALF_WIDTH + RUN_OFF);
const COLUMNS: usize = (2.0 * CORNER.x / CELL_SIZE) as usize;
pub const CELLS: usize = COLUMNS * (2.0 * CORNER.y / CELL_SIZE) as usize;
/// The furthest from the centre spot that a body's centre can be.
pub const BODY_LIMIT: Vec2 = vec2(CORNER.x - 2.0 * BODY_RADIUS, CORNER.y - 2.0 * BODY_RADIUS);

/// A rectangle of cells, ends included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patch {
    pub columns: [u8; 2],
    pub rows: [u8; 2],
}

impl Patch {
    /// The cells that a body holds: the least rectangle round its disc. `centre` is within [`BODY_LIMIT`].
    #[inline]
    pub fn under(centre: Vec2) -> Self {
        let cell = |edge: f32| (centre + CORNER + edge) / CELL_SIZE;
        let (low, high) = (cell(-BODY_RADIUS), cell(BODY_RADIUS));
        Self { columns: [low.x as u8, high.x as u8], rows: [low.y as u8, high.y as u8] }
    }

    /// The least rectangle round both, which covers any straight step between them.
    #[inline]
    pub fn spanning(self, other: Self) -> Self {
        let span = |a: [u8; 2], b: [u8; 2]| [a[0].min(b[0]), a[1].max(b[1])];
        Self { columns: span(self.columns, other.columns), rows: span(self.rows, other.rows) }
    }

    /// Each cell's number, below [`CELLS`].
    pub fn cells(self) -> impl Iterator<Item = usize> {
        let range = |[first, last]: [u8; 2]| usize::from(first)..usize::from(last) + 1;
        range(self.rows).flat_map(move |row| range(self.columns).map(move |column| row * COLUMNS + column))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_body_fits_in_every_corner() {
        assert_eq!(Patch::under(BODY_LIMIT).cells().max(), Some(CELLS - 1));
        assert_eq!(Patch::under(-BODY_LIMIT).cells().min(), Some(0));
    }
}
