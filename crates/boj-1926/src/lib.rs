//! Baekjoon 1926: how many shapes a picture has, and the area of the largest.
//!
//! A search from one painted cell finds exactly its shape. Starting again from each painted cell
//! that no search has seen finds them all, and visits every cell once.
//!
//! A state is a painted cell. A move goes to a painted cell that shares a side. Moves cost nothing
//! here, since only what a search reaches is counted.

use grid_core::{Answer, Input, InputError, Neighbours, Size};

const PAINTED: i8 = 1;

/// A picture with no shape has a largest area of 0.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let rows = input.side("n", 1..=500)?;
    let cols = input.side("m", 1..=500)?;
    let picture = input.digits(Size::new(rows, cols), 0..=PAINTED)?;

    let areas = picture.region(PAINTED)?.groups(Neighbours::Four).sizes()?;
    Ok(Answer::lines([areas.len(), areas.into_iter().max().unwrap_or(0)]))
}
