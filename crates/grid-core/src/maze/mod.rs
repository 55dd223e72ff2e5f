//! A grid of walls at one bit a cell, and the fastest way across it.
//!
//! Wherever there is room, the search counts detours and moves 64 cells at a time: by `words` to
//! the bottom right corner, with any budget, and by a `Region`'s tiles to any other goal. In
//! corridors a word holds one live cell; either notices, gives up, and `cells` takes over.
//!
//! Tested against `Search` and a naive solver, each engine alone and all together.

mod board;
mod cells;
mod jumps;
mod straight;
mod sweep;
#[cfg(test)]
mod tests;
mod words;

use crate::bits::Bits;
use crate::drawing::Easel;
use crate::region::Detours;
use crate::{Cell, Distance, LimitError, Neighbours, Region, Search, Size, Step};
use board::{Blocked, Tolls};
use std::sync::OnceLock;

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
    /// The open cells as tiles, once a question has needed them.
    open: OnceLock<Region>,
    pub(crate) easel: Easel,
}

/// The bits that a row takes: at least one more than its cells, and whole words unless it is narrow.
pub(crate) fn stride_for(cols: usize) -> usize {
    if cols < 16 { cols + 1 } else { (cols / 64 + 1) * 64 }
}

impl Maze {
    pub(crate) fn from_walls(size: Size, walls: Bits, ends: [Cell; 2], easel: Easel) -> Self {
        Self { size, walls, stride: stride_for(size.cols()), ends, open: OnceLock::new(), easel }
    }

    /// A copy that keeps no studio alive.
    #[cfg(not(bundled))]
    pub(crate) fn unwatched(&self) -> Self {
        Self::from_walls(self.size, self.walls.clone(), self.ends, Easel::default())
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
        let is_inside = cell.row() < self.size.rows() && cell.col() < self.size.cols();
        !is_inside || cell.floor() > 0 || self.walls.get(cell.row() * self.stride + cell.col())
    }

    /// The distance from the start to the goal, breaking at most `breaks` walls on the way.
    ///
    /// Takes O(cells × (`breaks` + 1)) time at worst, and about a byte a cell; four once `breaks`
    /// passes 125.
    pub fn distance(&self, breaks: usize) -> Result<Option<Distance>, LimitError> {
        self.distance_between(self.start(), self.goal(), breaks)
    }

    /// The cells of the route that [`distance`](Self::distance) measures, both ends counted. A view
    /// counts as it does.
    pub fn fewest_cells(&self, breaks: usize) -> Result<Option<usize>, LimitError> {
        #[cfg(not(bundled))]
        self.draw(self.ends, breaks, crate::Unit::Cells);
        Ok(self.measure(self.ends, breaks)?.map(Distance::cells))
    }

    /// As [`distance`](Self::distance), between any two cells. `None` if either is a wall.
    pub fn distance_between(
        &self,
        start: Cell,
        goal: Cell,
        breaks: usize,
    ) -> Result<Option<Distance>, LimitError> {
        #[cfg(not(bundled))]
        self.draw([start, goal], breaks, crate::Unit::Moves);
        self.measure([start, goal], breaks)
    }

    /// The distance from the start to the goal for a king, who may step between two walls.
    pub fn diagonal_distance(&self) -> Result<Option<Distance>, LimitError> {
        let [start, goal] = self.ends.map(|end| {
            let mut only = Region::empty(self.size, &self.easel)?;
            only.insert(end);
            Ok(only)
        });
        self.open()?.wave(Neighbours::Eight, &start?).distance_to(&goal?)
    }

    /// The distance from the start to the goal, if at most `jumps` moves may be a knight's, which
    /// pass over walls. Takes O(cells × (`jumps` + 1)) time at worst.
    #[inline]
    pub fn distance_jumping(&self, jumps: usize) -> Result<Option<Distance>, LimitError> {
        #[cfg(not(bundled))]
        self.draw_search(|| self.jumping(jumps), crate::Unit::Moves);
        if jumps > jumps::MOST_JUMPS {
            return self.jumping(jumps).distance();
        }
        Ok(jumps::count_moves(self, jumps)?.map(Distance::of_moves))
    }

    /// The fewest walls that a route from the start to the goal breaks, however long it is.
    /// Takes O(cells) time.
    #[inline]
    pub fn fewest_walls(&self) -> Result<usize, LimitError> {
        #[cfg(not(bundled))]
        self.draw_breaking();
        self.open()?.fewest_gaps(self.start(), self.goal())
    }

    fn open(&self) -> Result<&Region, LimitError> {
        if let Some(open) = self.open.get() {
            return Ok(open);
        }
        let window = |row: usize, col: usize| !self.walls.window(row * self.stride + col);
        let open = Region::from_rows(self.size, &self.easel, window)?;
        Ok(self.open.get_or_init(|| open))
    }

    fn measure(&self, ends: [Cell; 2], breaks: usize) -> Result<Option<Distance>, LimitError> {
        let [start, goal] = ends;
        if self.is_wall(start) || self.is_wall(goal) {
            return Ok(None);
        }
        let straight = straight_moves(start, goal);
        if straight <= breaks.saturating_add(1) {
            return Ok(Some(Distance::of_moves(straight)));
        }
        let patience = (self.size.cell_count() / 256 * (breaks.min(15) + 1)) as isize;
        let detours = if self.stride % 64 != 0 {
            Detours::GaveUp
        } else if goal == self.size.corners()[1] {
            match straight::reaches_corner(self, start) {
                true => Detours::Exactly(0),
                false => words::count_detours(self, start, breaks, patience)?,
            }
        } else if breaks == 0 && self.size.rows() >= 8 {
            self.open()?.detours(start, goal, patience)?
        } else {
            Detours::GaveUp
        };
        let moves = match detours {
            Detours::Exactly(detours) => Some(straight + 2 * detours),
            Detours::NoRoute => None,
            Detours::GaveUp => self.moves_by_cells(start, goal, breaks)?,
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
        let mut search = self.breaking(self.ends, breaks);
        search.easel = self.easel.clone();
        search
    }

    #[inline]
    fn jumping(&self, jumps: usize) -> Search<'_> {
        let search = Search::new(self.size, move |here, next| {
            next.step_where(Step::FOUR, |cell| !self.is_wall(cell));
            if here.layer() < jumps {
                next.step_into(Step::KNIGHT, |cell| {
                    (!self.is_wall(cell)).then_some(here.layer() + 1)
                });
            }
        });
        let search = search.budget(jumps).layer_titles(|made| format!("counted jumps: {made}"));
        search.from([self.start()]).to([self.goal()])
    }

    pub(crate) fn breaking(&self, [start, goal]: [Cell; 2], breaks: usize) -> Search<'_> {
        // A straight route needs no more, and no route is shorter. A lone cell keeps two layers to draw.
        let (rows, cols) = (self.size.rows() - 1, self.size.cols() - 1);
        let farthest = start.row().max(rows - start.row()) + start.col().max(cols - start.col());
        let most = breaks.min(farthest.max(1));
        let search = Search::new(self.size, move |here, next| {
            next.step_into(Step::FOUR, |cell| {
                let is_wall = self.walls.get(cell.row() * self.stride + cell.col());
                Some(here.layer() + usize::from(is_wall)).filter(|&broken| broken <= most)
            });
        });
        search.budget(most).from([start]).to([goal]).layer_titles(move |broken| {
            match (breaks, broken) {
                (0, _) => String::new(),
                (1, 0) => "before the break".into(),
                (1, _) => "after the break".into(),
                _ => format!("walls broken: {broken}"),
            }
        })
    }
}

fn straight_moves(from: Cell, to: Cell) -> usize {
    from.row().abs_diff(to.row()) + from.col().abs_diff(to.col())
}
