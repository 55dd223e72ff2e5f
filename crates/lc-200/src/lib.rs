//! LeetCode 200: the number of islands.
//!
//! A state is a cell. A move goes to land that shares a side.

use grid_core::{Answer, Input, InputError, Legend, Neighbours};

/// Answers 0 if there is no land.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let land = input.json_grid("grid", 1..=300, Legend::new("01"))?.region(b'1')?;
    Ok(Answer::new(land.groups(Neighbours::Four).sizes()?.len()))
}
