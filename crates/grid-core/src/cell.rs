//! Places on a grid, and the steps between them.

use crate::Size;

/// A place on a grid, counted from 0 at the top left. On a flat grid every cell is on floor 0.
/// Cells compare in reading order.
///
/// ```
/// let cell = grid_core::Cell::new(2, 5);
/// assert_eq!((cell.floor(), cell.row(), cell.col()), (0, 2, 5));
/// assert_eq!(cell.on_floor(3).floor(), 3);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    floor: u32,
    row: u32,
    col: u32,
}

impl Cell {
    /// The cell at `row` and `col`. A coordinate too large for any grid stays outside every grid.
    #[inline]
    pub fn new(row: usize, col: usize) -> Self {
        Self { floor: 0, row: narrow(row), col: narrow(col) }
    }

    /// The same row and column on another floor.
    #[inline]
    #[must_use]
    pub fn on_floor(self, floor: usize) -> Self {
        Self { floor: narrow(floor), ..self }
    }

    /// The floor, from 0.
    #[inline]
    pub fn floor(self) -> usize {
        self.floor as usize
    }

    /// The row, from 0 at the top.
    #[inline]
    pub fn row(self) -> usize {
        self.row as usize
    }

    /// The column, from 0 at the left.
    #[inline]
    pub fn col(self) -> usize {
        self.col as usize
    }

    /// The step must [fit](Step::fits).
    #[inline]
    pub(crate) fn after(self, step: Step) -> Self {
        Self {
            floor: self.floor.wrapping_add_signed(step.floors),
            row: self.row.wrapping_add_signed(step.down),
            col: self.col.wrapping_add_signed(step.right),
        }
    }
}

#[inline]
pub(crate) fn narrow(coordinate: usize) -> u32 {
    coordinate.min(u32::MAX as usize) as u32
}

/// A move from one cell to another, for [`Next`](crate::Next) and [`Size::neighbours`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    floors: i32,
    down: i32,
    right: i32,
}

impl Step {
    /// Right, down, left and up.
    pub const FOUR: [Self; 4] = Self::new(0, 1).turns();

    /// The four sides and the four corners.
    pub const EIGHT: [Self; 8] = Self::join(Self::FOUR, Self::new(1, 1).turns());

    /// The four sides, and one floor up or down.
    pub const SIX: [Self; 6] = {
        let [right, down, left, up] = Self::FOUR;
        let stay = Self::new(0, 0);
        [right, down, left, up, Self { floors: 1, ..stay }, Self { floors: -1, ..stay }]
    };

    /// The jumps of a chess knight.
    pub const KNIGHT: [Self; 8] = Self::join(Self::new(1, 2).turns(), Self::new(2, 1).turns());

    /// A step on one floor; negative numbers go up and left.
    pub const fn new(down: i32, right: i32) -> Self {
        Self { floors: 0, down, right }
    }

    /// Whether the step keeps `from` on the grid. For a constant step this is one comparison an axis
    /// that it moves along.
    #[inline(always)]
    pub(crate) fn fits(self, from: Cell, size: Size) -> bool {
        let fits =
            |by: i32, at: usize, side: usize| by == 0 || at.wrapping_add_signed(by as isize) < side;
        fits(self.down, from.row(), size.rows())
            && fits(self.right, from.col(), size.cols())
            && fits(self.floors, from.floor(), size.floors())
    }

    /// How far a step that fits moves in reading order.
    #[inline(always)]
    pub(crate) fn offset(self, size: Size) -> isize {
        (self.floors as isize * size.rows() as isize + self.down as isize) * size.cols() as isize
            + self.right as isize
    }

    const fn turns(self) -> [Self; 4] {
        let (down, right) = (self.down, self.right);
        [self, Self::new(right, -down), Self::new(-down, -right), Self::new(-right, down)]
    }

    const fn join([a, b, c, d]: [Self; 4], [e, f, g, h]: [Self; 4]) -> [Self; 8] {
        [a, b, c, d, e, f, g, h]
    }
}
