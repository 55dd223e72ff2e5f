//! Programmers 1844: the fewest cells through a maze, which comes as a function's argument.
//!
//! It is the search of Baekjoon 2178, except that there may be no route.
//!
//! A state is a cell. A move goes to an open cell that shares a side. Every move costs 1, and the
//! answer counts cells, so it is one more than the moves.

use grid_core::{Answer, Input, InputError, Wall};

/// Answers -1 if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let maze = input.json_maze("maps", 1..=100, Wall::Zero)?;
    input.promise("more than one cell", maze.size().cell_count() > 1)?;

    Ok(Answer::or(maze.fewest_cells(0)?, -1))
}
