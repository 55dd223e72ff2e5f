//! LeetCode 1091: the fewest cells between the corners, with diagonal moves.
//!
//! Either corner may be a wall, and then there is no route at all.
//!
//! A state is a cell. A move goes to an open cell that shares a side or a corner. Every move costs
//! 1, and the answer counts cells, so it is one more than the moves.

use grid_core::{Answer, Distance, Grid, Input, InputError, Neighbours};

/// Answers -1 if there is no route.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let grid = input.json_numbers("grid", 1..=100, 0..=1)?;
    let size = grid.size();
    input.promise("a square grid", size.rows() == size.cols())?;

    let if_open =
        |corner| Grid::from_fn(size, |cell| cell == corner && grid[cell] == 0).region(true);
    let [start, goal] = size.corners().map(if_open);
    let moves = grid.region(0)?.wave(Neighbours::Eight, &start?).in_cells().distance_to(&goal?)?;
    Ok(Answer::or(moves.map(Distance::cells), -1))
}
