//! Baekjoon 14442: the fewest cells through a maze, breaking at most K walls.
//!
//! This is 2206 with K + 1 layers. An arrival matters only if it has more breaks left than every
//! earlier one, so `Maze` keeps just that number for each cell, however large K is.
//!
//! A state is a cell and the number of walls broken, from 0 to K. A move goes to a cell that shares
//! a side, and adds one to that number if the cell is a wall. Every move costs 1, and the answer
//! counts cells, so it is one more than the moves.

use grid_core::{Answer, Input, InputError, Size, Wall};

/// Prints -1 if K broken walls open no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let rows = input.side("N", 1..=1000)?;
    let cols = input.side("M", 1..=1000)?;
    let breaks = input.number("K", 1..=10)?;
    let maze = input.maze(Size::new(rows, cols), Wall::One)?;

    Ok(Answer::or(maze.fewest_cells(breaks)?, -1))
}
