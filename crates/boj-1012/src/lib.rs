//! Baekjoon 1012: how many patches the cabbages of a field form, for each of several fields.
//!
//! A search from one cabbage finds exactly its patch, so the answer is the number of searches that
//! it takes to reach them all. Each test has a set of cells of its own.
//!
//! A state is a cell with a cabbage. A move goes to a cabbage that shares a side. Moves cost
//! nothing here, since only what a search reaches is counted.

use grid_core::{Answer, Input, InputError, Neighbours, Order, Size};

/// Prints a line for each test.
pub fn solve(input: &mut Input) -> Result<Answer, InputError> {
    input.tests("T", 1..=1000, |input, _| {
        let cols = input.side("M", 1..=50)?;
        let rows = input.side("N", 1..=50)?;
        let count = input.number("K", 1..=2500)?;
        let cabbages = input.cells(count, Size::new(rows, cols), Order::ColumnFirst)?;

        Ok(cabbages.groups(Neighbours::Four).sizes()?.len())
    })
}
