//! Programmers 250136: the most oil that a drill down one column gets.
//!
//! A pool lies in every column from its leftmost to its rightmost, and adds its size to each.
//!
//! A state is a cell. A move goes to oil that shares a side.

use grid_core::{Answer, Input, InputError, Neighbours};

/// Answers 0 if there is no oil.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    let oil = input.json_numbers("land", 1..=500, 0..=1)?.region(1)?;

    let mut totals = vec![0; oil.size().cols()];
    for pool in oil.groups(Neighbours::Four).cells()? {
        let cols = pool.iter().map(|cell| cell.col());
        let (left, right) =
            cols.fold((usize::MAX, 0), |(left, right), col| (left.min(col), right.max(col)));
        totals[left..=right].iter_mut().for_each(|total| *total += pool.len());
    }
    Ok(Answer::or(totals.into_iter().max(), 0))
}
