//! Whole distance maps.

use super::cell::Cell;
use super::distance::Distance;
use super::size::Size;
use super::state::{Space, State};
use crate::memory::{LimitError, zeroed};

/// The distance of everything that a [`Search`](crate::Search) or a [`Wave`](crate::Wave) reaches.
#[derive(Clone, Debug)]
pub struct Distances {
    pub(crate) space: Space,
    /// Counted in cells, which leaves 0 for "not reached".
    table: Vec<u32>,
}

impl Distances {
    pub(crate) fn unreached(space: Space) -> Result<Self, LimitError> {
        Ok(Self { space, table: zeroed(space.state_count())? })
    }

    pub(crate) fn of_cells(size: Size, table: Vec<u32>) -> Self {
        Self { space: Space { size, layers: 1 }, table }
    }

    #[inline]
    pub(crate) fn record(&mut self, state: State, moves: usize) {
        assert!(moves < u32::MAX as usize, "a distance in a map passes 32 bits");
        self.table[self.space.index_inside(state)] = moves as u32 + 1;
    }

    /// The distance of `cell` in the layer where it is nearest; `None` if it is not reached.
    #[inline]
    pub fn get(&self, cell: Cell) -> Option<Distance> {
        if self.space.layers == 1 {
            return self.in_layer(cell.into());
        }
        (0..self.space.layers).filter_map(|layer| self.in_layer(State::new(cell, layer))).min()
    }

    /// The distance of one state; `None` if it is not reached.
    #[inline]
    pub fn in_layer(&self, state: State) -> Option<Distance> {
        if !self.space.size.contains(state.cell()) || state.layer() >= self.space.layers {
            return None;
        }
        (self.table[self.space.index_inside(state)] as usize).checked_sub(1).map(Distance::of_moves)
    }

    /// Every cell that is reached, with what [`get`](Self::get) gives, nearest first.
    pub fn nearest_first(&self) -> impl Iterator<Item = (Cell, Distance)> {
        let size = self.space.size;
        // A distance and an index in one number sort several times as fast as a pair.
        let mut keys = Vec::with_capacity(size.cell_count());
        for (cell, index) in size.cells().zip(0_u64..) {
            keys.extend(self.get(cell).map(|distance| (distance.moves() as u64) << 32 | index));
        }
        keys.sort_unstable();
        keys.into_iter().map(move |key| {
            (size.cell_at(key as u32 as usize), Distance::of_moves((key >> 32) as usize))
        })
    }
}
