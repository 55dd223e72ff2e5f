//! A grid of walls at one bit a cell, and the fastest way across it.
//!
//! Two engines share the work. `words` moves 64 cells at a time, and wins wherever there is room.
//! In corridors a word holds one live cell; `words` notices, gives up, and `cells` takes over.
//!
//! Tested against `Search` and a naive solver, each engine alone and the two together.

mod board;
mod cells;
mod straight;
mod sweep;
#[cfg(test)]
mod tests;
mod words;

use crate::bits::Bits;
use crate::{Cell, Distance, LimitError, Search, Size, Step, Trace, Unit};
use board::{Blocked, Tolls};
use words::Outcome;

/// A flat grid of open cells and walls, with a start and a goal. Moves go up, down, left and right.
///
/// ```
/// use grid_core::{Distance, Input, Size, Wall};
///
/// let maze = Input::new("010\n110\n000".as_bytes()).maze(Size::new(3, 3), Wall::One)?;
/// assert_eq!(maze.distance(0)?, None);
/// assert_eq!(maze.distance(1)?.map(Distance::moves), Some(4));
/// assert_eq!(maze.search(1).distance()?, maze.distance(1)?);
/// # Ok::<(), grid_core::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Maze {
    size: Size,
    /// Row after row, each padded with walls to `stride` bits.
    walls: Bits,
    stride: usize,
    ends: [Cell; 2],
}

/// The bits that a row takes: at least one more than its cells, and whole words unless it is narrow.
pub(crate) fn stride_for(cols: usize) -> usize {
    if cols < 16 { cols + 1 } else { (cols / 64 + 1) * 64 }
}

impl Maze {
    pub(crate) fn from_walls(size: Size, walls: Bits, ends: [Cell; 2]) -> Self {
        Self { size, walls, stride: stride_for(size.cols()), ends }
    }

    /// The extent of the maze.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// Where routes begin. It is open.
    pub fn start(&self) -> Cell {
        self.ends[0]
    }

    /// Where routes end. It is open.
    pub fn goal(&self) -> Cell {
        self.ends[1]
    }

    /// Whether `cell` is a wall. Everything outside the maze is.
    #[inline]
    pub fn is_wall(&self, cell: Cell) -> bool {
        !self.size.contains(cell) || self.walls.get(cell.row() * self.stride + cell.col())
    }

    /// The distance from the start to the goal, breaking at most `breaks` walls on the way.
    ///
    /// Takes O(cells × (`breaks` + 1)) time at worst, and about a byte a cell; four once `breaks`
    /// passes 125.
    pub fn distance(&self, breaks: usize) -> Result<Option<Distance>, LimitError> {
        self.distance_between(self.start(), self.goal(), breaks)
    }

    /// As [`distance`](Self::distance), between any two cells. `None` if either is a wall.
    pub fn distance_between(
        &self,
        start: Cell,
        goal: Cell,
        breaks: usize,
    ) -> Result<Option<Distance>, LimitError> {
        if self.is_wall(start) || self.is_wall(goal) {
            return Ok(None);
        }
        let straight = straight_moves(start, goal);
        if straight <= breaks.saturating_add(1) {
            return Ok(Some(Distance::of_moves(straight)));
        }
        let is_to_corner = goal == Cell::new(self.size.rows() - 1, self.size.cols() - 1);
        let outcome = if !is_to_corner || self.stride % 64 != 0 {
            Outcome::GaveUp
        } else if straight::reaches_corner(self, start) {
            Outcome::Detours(0)
        } else {
            let patience = self.size.cell_count() / 256 * (breaks.min(15) + 1);
            words::count_detours(self, start, breaks, patience as isize)?
        };
        let moves = match outcome {
            Outcome::Detours(detours) => Some(straight + 2 * detours),
            Outcome::NoRoute => None,
            Outcome::GaveUp => self.moves_by_cells(start, goal, breaks)?,
        };
        Ok(moves.map(Distance::of_moves))
    }

    fn moves_by_cells(
        &self,
        start: Cell,
        goal: Cell,
        breaks: usize,
    ) -> Result<Option<usize>, LimitError> {
        let power = 2 * (breaks as u32 + 1);
        Ok(match breaks {
            0 => cells::count_moves(Blocked::of(self)?, start, goal, power),
            1..=125 => cells::count_moves(Tolls::<u8>::of(self)?, start, goal, power),
            _ => cells::count_moves(Tolls::<u32>::of(self)?, start, goal, power),
        })
    }

    /// The question of [`distance`](Self::distance) as a general search, for routes and maps.
    /// A state's layer is the number of walls broken.
    pub fn search(&self, breaks: usize) -> Search<'_> {
        // A straight route needs no more, and no route is shorter. A lone cell keeps two layers to draw.
        let breaks = breaks.min(straight_moves(self.start(), self.goal()).max(1));
        let search = Search::new(self.size, move |here, next| {
            next.step_into(Step::FOUR, |cell| {
                let broken = here.layer() + usize::from(self.is_wall(cell));
                (broken <= breaks).then_some(broken)
            });
        });
        search.layers(breaks + 1).from([self.start()]).to([self.goal()])
    }

    /// The trace of [`search`](Self::search), ready to draw.
    pub fn trace(&self, breaks: usize, unit: Unit) -> Result<Trace, LimitError> {
        let trace = Trace::of(&self.search(breaks), unit)?.with_walls(|cell| self.is_wall(cell));
        Ok(trace.with_titles(|broken| match (breaks, broken) {
            (0, _) => String::new(),
            (1, 0) => "before the break".into(),
            (1, _) => "after the break".into(),
            _ => format!("walls broken: {broken}"),
        }))
    }
}

fn straight_moves(from: Cell, to: Cell) -> usize {
    from.row().abs_diff(to.row()) + from.col().abs_diff(to.col())
}
