//! The fewest moves between two cells of a grid, by default from corner to corner.
//!
//! The grid is a graph whose nodes are its open cells, and a breadth-first search measures it.
//!
//! A state is an open cell. A move goes to an open cell that shares a side, or with `--diagonal` a
//! corner too. Every move costs 1.

use grid_core::{Answer, Cell, Distance, Input, InputError, Maze, Size, Wall};

/// From the top left to the bottom right, in four directions; -1 if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    four_ways(read(input, None, None)?)
}

/// Reads the grid. An end that is not given is a corner.
pub fn read(input: &mut Input, from: Option<Cell>, to: Option<Cell>) -> Result<Maze, InputError> {
    let rows = input.side("R", 1..=30)?;
    let cols = input.side("C", 1..=30)?;
    input.maze_between(Size::new(rows, cols), Wall::Zero, from, to)
}

/// Moving up, down, left and right.
pub fn four_ways(maze: Maze) -> Result<Answer, InputError> {
    Ok(Answer::or(maze.distance(0)?.map(Distance::moves), -1))
}

/// Moving diagonally too, even between two walls.
pub fn eight_ways(maze: Maze) -> Result<Answer, InputError> {
    Ok(Answer::or(maze.diagonal_distance()?.map(Distance::moves), -1))
}
