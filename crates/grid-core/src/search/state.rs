//! The nodes of a search, and their dense numbering.

use crate::cell::narrow;
use crate::{Cell, Size};
use std::fmt;

/// A cell, and a layer for whatever else matters on arrival: walls broken, keys held, jumps made.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    place: u64,
    /// The layer above the floor. As two numbers, a state travels in registers.
    depth: u64,
}

impl State {
    /// Being on `cell` in `layer`.
    #[inline]
    pub fn new(cell: Cell, layer: usize) -> Self {
        Self { place: cell.place, depth: u64::from(narrow(layer)) << 32 | u64::from(cell.floor) }
    }

    /// Where the state is.
    #[inline]
    pub fn cell(self) -> Cell {
        Cell { place: self.place, floor: self.depth as u32 }
    }

    /// The layer, from 0.
    #[inline]
    pub fn layer(self) -> usize {
        (self.depth >> 32) as usize
    }
}

impl fmt::Debug for State {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} in layer {}", self.cell(), self.layer())
    }
}

/// A bare cell is that cell in layer 0.
impl From<Cell> for State {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::new(cell, 0)
    }
}

/// All the states of one search: `visited[row][col][layer]`, flattened.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Space {
    pub size: Size,
    pub layers: usize,
}

impl Space {
    pub fn state_count(self) -> usize {
        self.size.cell_count().saturating_mul(self.layers)
    }

    #[inline]
    #[track_caller]
    pub fn index(self, state: State) -> usize {
        self.index_in(self.size.index(state.cell()), state.layer())
    }

    /// The index of the cell with index `cell`, in `layer`.
    #[inline]
    #[track_caller]
    pub fn index_in(self, cell: usize, layer: usize) -> usize {
        assert!(layer < self.layers, "the search has no such layer");
        cell * self.layers + layer
    }

    pub fn state_at(self, index: usize) -> State {
        State::new(self.size.cell_at(index / self.layers), index % self.layers)
    }
}
