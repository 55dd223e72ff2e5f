//! A state as one number, so that a queue of states is small and a step is one addition.

use super::cell::Cell;
use super::size::Size;
use super::state::{Space, State};
use super::step::Step;

/// The layer, floor, row and column side by side, from the highest bits to the lowest.
pub(crate) type Key = usize;

/// The bit at which each part of a [`Key`] begins. The column begins at 0.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Keys {
    row: u32,
    floor: u32,
    layer: u32,
}

impl Keys {
    pub fn of(size: Size) -> Self {
        let bits = |side: usize| usize::BITS - side.saturating_sub(1).leading_zeros();
        let (row, floor) = (bits(size.cols()), bits(size.cols()) + bits(size.rows()));
        Self { row, floor, layer: floor + bits(size.floors()) }
    }

    /// Enough for every key of `space`.
    pub fn count(self, Space { size, layers }: Space) -> usize {
        let shifted = |count: usize, bit| {
            1_usize.checked_shl(bit).map_or(!0, |one| one.saturating_mul(count))
        };
        match (layers, size.floors()) {
            (1, 1) => shifted(size.rows(), self.row),
            _ => shifted(layers, self.layer),
        }
    }

    #[inline(always)]
    pub fn key(self, State { cell, layer }: State) -> Key {
        let key = cell.floor() << self.floor | cell.row() << self.row | cell.col();
        self.in_layer(key, layer as usize)
    }

    #[inline(always)]
    pub fn in_layer(self, key: Key, layer: usize) -> Key {
        layer << self.layer | below(self.layer, key)
    }

    #[inline(always)]
    pub fn state(self, key: Key) -> State {
        let (floor, row) =
            (below(self.layer, key) >> self.floor, below(self.floor, key) >> self.row);
        let cell = Cell::at(floor as u32, row as u32, below(self.row, key) as u32);
        State { cell, layer: (key >> self.layer) as u32 }
    }

    /// The key after `step`. It means nothing if the step leaves the grid.
    #[inline(always)]
    pub fn after(self, key: Key, step: Step) -> Key {
        let up_or_down = (step.floors as Key) << self.floor;
        let offset = up_or_down.wrapping_add((step.down as Key) << self.row);
        key.wrapping_add(offset.wrapping_add(step.right as Key))
    }
}

#[inline(always)]
fn below(bit: u32, key: Key) -> Key {
    key & !(!0 << bit)
}
