//! A value for every cell.

use super::cell::Cell;
use super::size::Size;
use std::ops::{Index, IndexMut};

/// A value for every cell of a grid or box. Indexing panics on a cell outside it.
///
/// ```
/// use grid_core::{Cell, Grid, Size};
///
/// let mut grid = Grid::from_fn(Size::new(2, 2), |cell| cell.row() + cell.col());
/// grid[Cell::new(0, 1)] = 7;
/// assert_eq!(grid.cells_with(1).collect::<Vec<_>>(), [Cell::new(1, 0)]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<T> {
    size: Size,
    pub(crate) values: Vec<T>,
}

impl<T> Grid<T> {
    pub(crate) fn from_values(size: Size, values: Vec<T>) -> Self {
        Self { size, values }
    }

    /// Calls `value` for each cell, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Cell) -> T) -> Self {
        Self::from_values(size, size.cells().map(value).collect())
    }

    /// The extent of the grid.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// A copy with other values in some cells. Of two for one cell, the later stays.
    #[must_use]
    pub fn with(&self, changes: impl IntoIterator<Item = (Cell, T)>) -> Self
    where
        T: Clone,
    {
        let mut copy = self.clone();
        changes.into_iter().for_each(|(cell, value)| copy[cell] = value);
        copy
    }

    /// The cells that hold `value`, in reading order.
    pub fn cells_with(&self, value: T) -> impl Iterator<Item = Cell> + '_
    where
        T: PartialEq,
    {
        let held = self.values.iter().enumerate().filter(move |(_, held)| **held == value);
        held.map(move |(index, _)| self.size.cell_at(index))
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    #[inline]
    #[track_caller]
    fn index(&self, cell: Cell) -> &T {
        &self.values[self.size.index(cell)]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    #[inline]
    #[track_caller]
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        &mut self.values[self.size.index(cell)]
    }
}
