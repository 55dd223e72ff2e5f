//! Baekjoon 1261: the fewest walls to break on a route from corner to corner.
//!
//! A level of the search is all that open cells lead to, and the walls around it begin the next
//! level. This is called a 0-1 search.
//!
//! A state is a cell. A move goes to any cell that shares a side. Entering a wall costs 1, and
//! entering an open cell costs nothing.

use grid_core::{Answer, Input, InputError, Size, Wall};

/// There is always a route, since any wall can be broken.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let cols = input.side("M", 1..=100)?;
    let rows = input.side("N", 1..=100)?;
    let maze = input.maze(Size::new(rows, cols), Wall::One)?;

    Ok(Answer::new(maze.fewest_walls()?))
}
