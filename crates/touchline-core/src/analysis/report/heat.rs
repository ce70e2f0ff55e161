//! Where somebody spent his time.

use glam::{Vec2, vec2};

use crate::engine::pitch::{HALF_LENGTH, HALF_WIDTH};

/// Ticks spent in each cell of the pitch, with his side attacking +x. Rows run from −y to +y.
#[derive(Clone, Debug, PartialEq)]
pub struct HeatMap(Vec<f32>);

impl Default for HeatMap {
    fn default() -> Self {
        Self(vec![0.0; Self::COLUMNS * Self::ROWS])
    }
}

impl HeatMap {
    /// Cells of about 2 m.
    pub const COLUMNS: usize = 53;
    pub const ROWS: usize = 34;

    pub fn add(&mut self, place: Vec2) {
        let share = place / vec2(2.0 * HALF_LENGTH, 2.0 * HALF_WIDTH) + 0.5;
        let cell = |share: f32, cells: usize| ((share * cells as f32) as usize).min(cells - 1);
        self.0[cell(share.y, Self::ROWS) * Self::COLUMNS + cell(share.x, Self::COLUMNS)] += 1.0;
    }

    pub fn sum<'a>(all: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self::default();
        all.into_iter().for_each(|heat| sum.0.iter_mut().zip(&heat.0).for_each(|(sum, ticks)| *sum += ticks));
        sum
    }

    /// Each cell blurred with its neighbours, as a share of the hottest.
    pub fn smoothed(&self) -> Vec<f32> {
        const WEIGHTS: [(isize, f32); 5] = [(-2, 1.0), (-1, 4.0), (0, 6.0), (1, 4.0), (2, 1.0)];
        let blur = |cells: &[f32], stride: usize, count: usize| -> Vec<f32> {
            let blurred = |cell: usize| {
                let at = cell / stride % count;
                let beside = |step| cell - at * stride + at.saturating_add_signed(step).min(count - 1) * stride;
                WEIGHTS.iter().map(|&(step, weight)| weight * cells[beside(step)]).sum()
            };
            (0..cells.len()).map(blurred).collect()
        };
        let cells = blur(&blur(&self.0, 1, Self::COLUMNS), Self::COLUMNS, Self::ROWS);
        let hottest = cells.iter().copied().fold(1.0, f32::max);
        cells.into_iter().map(|cell| cell / hottest).collect()
    }
}
