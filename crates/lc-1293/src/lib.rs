//! LeetCode 1293: the fewest moves between the corners, breaking at most k walls.
//!
//! A later arrival at a cell matters only if it has broken fewer walls, so one number a cell is
//! enough, however large k is.
//!
//! A state is a cell and the number of walls broken. A move goes to a cell that shares a side, and
//! adds one to that number if the cell is a wall. Every move costs 1.

use grid_core::{Answer, Distance, Input, InputError, Wall};

/// Answers -1 if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let maze = input.json_maze("grid", 1..=40, Wall::One)?;
    let breaks = input.json_number("k", 1..=1600)?;
    input.promise("k to be at most the number of cells", breaks <= maze.size().cell_count())?;

    Ok(Answer::or(maze.distance(breaks)?.map(Distance::moves), -1))
}
