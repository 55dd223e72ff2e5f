//! LeetCode 695: the size of the largest island.
//!
//! A state is a cell. A move goes to land that shares a side.

use grid_core::{Answer, Input, InputError, Neighbours};

/// Answers 0 if there is no land.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let land = input.json_numbers("grid", 1..=50, 0..=1)?.region(1)?;
    Ok(Answer::or(land.groups(Neighbours::Four).sizes()?.into_iter().max(), 0))
}
