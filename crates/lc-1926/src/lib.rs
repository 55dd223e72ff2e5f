//! LeetCode 1926: the fewest moves to an open cell of the edge, other than the entrance.
//!
//! A state is a cell. A move goes to an open cell that shares a side. Every move costs 1.

use grid_core::{Answer, Cell, Distance, Input, InputError, Legend, Neighbours, Region};

/// Answers -1 if no exit can be reached.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let open = input.json_grid("maze", 1..=100, Legend::new(".+"))?.region(b'.')?;
    let [row, col] = input.json_tuple("entrance", 0..=i32::MAX)?;
    let entrance = Cell::new(row as usize, col as usize);
    input.require("an entrance on an open cell", open.contains(entrance))?;

    let start = Region::of(open.size(), [entrance])?;
    let moves = open.wave(Neighbours::Four, &start).distance_to(&(&open.edge()? - &start))?;
    Ok(Answer::or(moves.map(Distance::moves), -1))
}
