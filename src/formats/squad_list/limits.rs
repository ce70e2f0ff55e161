//! How big a file may be. A game's whole database is about 20,000 rows of 110 columns, in 15 MB.

use touchline_text::{t, whole};

use super::Fault;

const MIB: usize = 1 << 20;

pub(crate) const MOST_BYTES: usize = 64 * MIB;
pub(super) const MOST_ROWS: usize = 200_000;
pub(super) const MOST_COLUMNS: usize = 1_000;
/// Empty cells count too, where they stand before a filled one.
pub(super) const MOST_CELLS: usize = 10_000_000;
/// A workbook stores a text once, however many cells show it.
const MOST_TEXT: usize = 128 * MIB;
pub(super) const MOST_UNPACKED: usize = 512 * MIB;
/// Real workbooks unpack to 5–100 times their size.
const MOST_TIMES_UNPACKED: usize = 250;
/// Up to this size, any rate of packing is harmless.
const ALWAYS_UNPACKED: usize = 16 * MIB;

/// The most that a zip of this size may unpack to.
pub(super) fn most_unpacked(packed: usize) -> usize {
    packed.saturating_mul(MOST_TIMES_UNPACKED).clamp(ALWAYS_UNPACKED, MOST_UNPACKED)
}

pub(super) fn too_many_columns() -> Fault {
    Fault::new(t!("import-limit-columns", most = whole(MOST_COLUMNS)))
}

pub(super) fn too_many_cells() -> Fault {
    Fault::new(t!("import-limit-cells", most = whole(MOST_CELLS)))
}

pub(super) fn too_big() -> Fault {
    Fault::new(t!("import-limit-size", most = MOST_BYTES / MIB))
}

pub(super) fn unpacks_too_far(packed: usize) -> Fault {
    let most = most_unpacked(packed) / MIB;
    Fault::new(t!("import-limit-unpacked", most))
}

/// What a file has used of the limits, over all its sheets.
#[derive(Default)]
pub(super) struct Usage {
    rows: usize,
    cells: usize,
    text: usize,
}

impl Usage {
    pub fn spend_text(&mut self, bytes: usize) -> Result<(), Fault> {
        self.text += bytes;
        if self.text > MOST_TEXT {
            Err(Fault::new(t!("import-limit-text", most = whole(MOST_TEXT / MIB))))
        } else {
            Ok(())
        }
    }

    pub fn spend_row(&mut self, cells: usize) -> Result<(), Fault> {
        self.rows += 1;
        self.cells += cells;
        if cells > MOST_COLUMNS {
            Err(too_many_columns())
        } else if self.rows > MOST_ROWS {
            Err(Fault::new(t!("import-limit-rows", most = whole(MOST_ROWS))))
        } else if self.cells > MOST_CELLS {
            Err(too_many_cells())
        } else {
            Ok(())
        }
    }
}
