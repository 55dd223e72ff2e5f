//! The first question, and the cheapest: do steps right and down alone reach the goal?
//!
//! Such a route never returns to a row, so one row of bits is all the memory that it takes.

use super::Maze;
use crate::Cell;

/// Spreads `seeds` rightward through their runs of `open` cells. Adding a seed to its run carries
/// through the rest of the run and flips it, so the flipped bits are the cells reached.
#[inline]
pub(super) fn flood(seeds: u64, open: u64) -> u64 {
    (open.wrapping_add(seeds & open) ^ open | seeds) & open
}

/// Whether the bottom right corner is reached with no detour and no break.
pub(super) fn reaches_corner(maze: &Maze, start: Cell) -> bool {
    let mut reached = vec![0; maze.stride / 64];
    reached[start.col() / 64] = 1 << (start.col() % 64);
    for row in
        maze.walls.words().chunks_exact(reached.len()).take(maze.size.rows()).skip(start.row())
    {
        let (mut carry, mut any) = (0, 0);
        for (cells, walls) in reached.iter_mut().zip(row) {
            *cells = flood(*cells | carry, !walls);
            carry = *cells >> 63;
            any |= *cells;
        }
        if any == 0 {
            return false;
        }
    }
    let goal = maze.size.cols() - 1;
    reached[goal / 64] >> (goal % 64) & 1 == 1
}
