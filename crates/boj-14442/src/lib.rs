//! Baekjoon 14442: the fewest cells through a maze, breaking at most K walls.
//!
//! This is 2206 with K + 1 layers. An arrival matters only if it has more breaks left than every
//! earlier one, so `Maze` keeps just that number for each cell, however large K is.

use grid_core::{Answer, Input, InputError, Size, Wall};

/// Prints -1 if K broken walls open no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let rows = input.side("N", 1..=1000)?;
    let cols = input.side("M", 1..=1000)?;
    let breaks = input.number("K", 1..=10)?;
    let maze = input.maze(Size::new(rows, cols), Wall::One)?;

    Ok(Answer::or(maze.fewest_cells(breaks)?, -1))
}
