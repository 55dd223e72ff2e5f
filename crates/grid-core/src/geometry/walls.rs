//! The walls of a flat grid, at one bit a cell.

use super::cell::Cell;
use super::size::Size;
use crate::bits::Bits;

#[derive(Clone, Debug)]
pub(crate) struct Walls {
    pub size: Size,
    /// Row after row, each padded with walls to `stride` bits.
    pub bits: Bits,
    pub stride: usize,
}

impl Walls {
    /// Walls with no rows yet. A row takes at least one bit more than its cells, so that a step off
    /// its side meets a wall. It takes whole words unless it is narrow.
    pub fn expecting(size: Size) -> Self {
        let stride = if size.cols() < 16 { size.cols() + 1 } else { (size.cols() / 64 + 1) * 64 };
        Self { size, bits: Bits::expecting(size.rows().saturating_mul(stride)), stride }
    }

    /// Everything outside the grid counts as a wall.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.size.contains(cell) || self.bits.get(cell.row() * self.stride + cell.col())
    }
}
